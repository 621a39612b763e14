"""Takebacks, and abandoning a match."""


def proposal(table):
    return table.seats[0].state["room"]["proposal"]


def test_a_takeback_needs_everyone_and_returns_to_before_my_move(new_table):
    table = new_table(players=3)
    before = table.match
    _, sent = table.move()
    table.move()
    table.do(0, "propose", what="takeback", step=table.match["step"])
    asked = proposal(table)
    assert (asked["what"], asked["by"], asked["waiting"]) == ("takeback", 0, [1, 2])
    assert (
        table.seats[1].refused("propose", what="abandon", step=table.match["step"])
        == "proposal_open"
    )
    assert table.connect().refused("vote", proposal=asked["id"], agree=True) == "not_seated"

    table.do(0, "vote", proposal=asked["id"], agree=True)
    table.do(1, "vote", proposal=asked["id"], agree=True)
    table.do(1, "vote", proposal=asked["id"], agree=True)
    assert proposal(table)["waiting"] == [2]
    table.do(2, "vote", proposal=asked["id"], agree=True)

    assert proposal(table) is None
    assert table.match == before | {"step": before["step"] + 3, "taken_back": 0}
    version = table.seats[0].state["version"]
    assert table.do(0, "move", **sent)["version"] == version
    table.finish()
    assert "taken_back" not in table.match
    record = table.server.http.get(f"/api/rooms/{table.room}/matches/1").json()
    assert len(record["moves"]) == table.match["step"] - before["step"] - 3


def test_one_refusal_or_a_move_ends_a_proposal(new_table):
    table = new_table(players=3)
    assert table.seats[0].refused("propose", what="takeback", step=1) == "nothing_to_take_back"
    table.move()
    assert table.seats[0].refused("propose", what="takeback", step=1) == "stale"
    for refused in True, False:
        table.do(0, "propose", what="takeback", step=table.match["step"])
        asked = proposal(table)["id"]
        if refused:
            table.do(2, "vote", proposal=asked, agree=False)
        else:
            table.move()
        assert proposal(table) is None
        assert table.seats[1].refused("vote", proposal=asked, agree=True) == "stale"
    assert table.match["step"] == 3


def test_a_finished_match_cannot_be_taken_back(new_table):
    table = new_table()
    table.finish()
    assert (
        table.seats[0].refused("propose", what="takeback", step=table.match["step"])
        == "not_playing"
    )


def test_against_bots_alone_a_takeback_undoes_their_answer_too(new_table):
    table = new_table(players=1, start=False)
    table.do(0, "seat_bot", seat=1, level="easy")
    table.do(0, "start", first=0)
    before = table.match
    table.move()
    table.seats[0].until(lambda state: state["match"]["step"] == 3)
    table.do(0, "propose", what="takeback", step=3)
    assert table.match == before | {"step": 4, "taken_back": 0}


def test_those_who_are_left_can_abandon_a_match_whose_seed_then_stays_secret(new_table):
    table = new_table(players=3)
    table.seats.pop().close()
    table.seats[0].until(lambda state: not state["room"]["players"][2]["online"])
    table.do(1, "propose", what="abandon", step=table.match["step"])
    assert proposal(table)["waiting"] == [0]
    table.do(0, "vote", proposal=proposal(table)["id"], agree=True)
    assert (table.seats[0].state["room"]["status"], table.match) == ("lobby", None)
    record = table.server.http.get(f"/api/rooms/{table.room}/matches/1")
    assert (record.status_code, record.json()["error"]) == (409, "not_finished")
    table.do(0, "start")
    assert table.match["number"] == 2
