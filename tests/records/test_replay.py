import pickle

import pytest

from app.games import GAMES
from app.records import deal_of, positions
from tests.records.recorded import finished, record_of


@pytest.mark.parametrize("name", GAMES)
def test_a_replay_shows_what_live_play_showed_and_every_hand(name):
    match = finished(name, players=3)
    record, game = record_of(match), match.game
    replay = pickle.loads(pickle.dumps(positions(record)))
    assert deal_of(record) == match.deal
    assert len(replay) == len(record["moves"]) + 1
    for shown, live in zip(replay, match.history(), strict=True):
        assert shown == {
            "to_act": live.to_act,
            "table": game.table(live.state),
            "events": live.events,
            "hands": [game.hand(live.state, seat) for seat in range(3)],
            "revealed": game.revealed(live.state),
        }
