"""What a match costs a phone where permessage-deflate is not agreed: in Firefox and Safari."""

from tests.support.client import Table
from tests.support.server import PATIENCE

FRAME_HEADER = 4


def test_a_hedgehog_match_of_four_costs_at_most_250_kb(server, closing):
    table = closing(Table(server, "hedgehog", players=4, options={}))
    phone, frames = table.connect(hello=False, compression=None), []
    phone.send({"type": "hello", "token": table.tokens[3], "deflate": True})
    frames.append(phone.socket.recv(PATIENCE, decode=False))
    while table.match["outcome"] is None:
        table.move()
        frames.append(phone.socket.recv(PATIENCE, decode=False))
    assert len(frames) > 100
    assert sum(FRAME_HEADER + len(frame) for frame in frames) <= 250_000
