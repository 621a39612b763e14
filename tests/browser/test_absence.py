"""What the table decides together, what it does for someone who is away, and what they are told."""

from playwright.sync_api import expect

from tests.browser.rabbit_chase.turns import shorten_round_ends
from tests.browser.seat_steps import (
    close_notice,
    dialog,
    from_menu,
    go_offline,
    leave,
    notice,
    told,
    viewer,
)
from tests.browser.steps import button
from tests.support.server import eventually


def propose(table, seat, what="takeback"):
    table.do(seat, "propose", what=what, step=table.match["step"])
    return table.seats[seat].state["room"]["proposal"]["id"]


def test_a_move_is_taken_back_when_the_others_agree(table_of, phone_at):
    table = table_of()
    before = table.match["table"]
    table.move()
    table.move()
    asker, other = phone_at(table, 0), phone_at(table, 1)
    from_menu(asker, "Take my move back")
    expect(dialog(asker)).to_contain_text(told("may have shown a card", "Max", "will be asked"))
    button(asker, "Yes").tap()
    expect(dialog(other)).to_contain_text(told("undoes 2\u00a0moves", "Аня", "Max", "shown a card"))
    button(other, "No").tap()
    expect(notice(asker)).to_contain_text(told("was not agreed", "Max", "said no"))

    from_menu(asker, "Take my move back")
    button(asker, "Yes").tap()
    button(other, "Yes").tap()
    expect(notice(other)).to_contain_text("took a move back")
    back = table.seats[0].until(lambda state: "taken_back" in state["match"])
    assert back["match"]["table"] == before


def test_a_proposal_that_is_withdrawn_or_lapses_is_not_called_refused(table_of, phone_at):
    table = table_of()
    table.move()
    page = phone_at(table, 1)
    proposal = propose(table, 0)
    expect(dialog(page)).to_be_visible()
    table.do(0, "vote", proposal=proposal, agree=False)
    expect(notice(page)).to_contain_text(told("Аня", "has withdrawn"))

    propose(table, 0)
    expect(dialog(page)).to_be_visible()
    table.move()
    expect(notice(page)).to_contain_text("Play went on before everyone had answered")


def test_a_bot_is_put_in_only_after_a_question_and_its_owner_is_told(table_of, phone_at):
    table = table_of(options={})
    absent = phone_at(table, 0)
    link = leave(absent)
    go_offline(table, 0)
    page = phone_at(table, 1)
    expect(notice(page)).to_contain_text("is offline")
    button(page, "Put a bot in").tap()
    expect(dialog(page)).to_contain_text(told("Put a bot in for", "Аня"))
    assert table.connect().state["room"]["players"][0]["bot"] is None
    button(page, "Yes").tap()
    expect(page.locator(".match")).to_have_attribute("data-turn", "mine")

    absent.goto(link)
    expect(notice(absent)).to_contain_text(told("Max", "put a bot in for you. It made 1\u00a0move"))
    close_notice(absent)
    eventually(lambda: "notices" not in table.connect().state["room"]["players"][0])
    from_menu(absent, "Moves so far")
    expect(absent.locator(".missed li")).to_contain_text(["A bot made this move"])


def test_the_host_vanishes_and_a_guest_plays_on_and_again(table_of, phone_at):
    table = table_of()
    page, left = phone_at(table, 1), table.seats[1]
    shorten_round_ends(page)
    table.seats[0].close()
    button(page, "Put a bot in").tap()
    button(page, "Yes").tap()
    while left.until(lambda state: state["match"]["to_act"] != 0)["match"]["legal"]:
        left.do("move", step=left.match["step"], move=table.rng.choice(left.match["legal"]))
    button(page, "Play again").tap()
    button(page, "Start now").tap()
    left.until(lambda state: state["match"]["number"] == 2)
    expect(page.locator(".result")).to_have_count(0)


def test_abandoning_says_who_is_not_asked_and_they_are_told_later(table_of, phone_at):
    table = table_of(players=3)
    go_offline(table, 0)
    asker, other = phone_at(table, 1), phone_at(table, 2)
    from_menu(asker, "Abandon the match")
    expect(dialog(asker)).to_contain_text(told("Ёжик", "will be asked", "Аня", "will not be asked"))
    button(asker, "Yes").tap()
    button(other, "Yes").tap()
    expect(asker.locator(".lobby")).to_be_visible()
    expect(notice(phone_at(table, 0))).to_contain_text(told("Max", "abandoned the match"))


def test_the_most_urgent_notice_shows_and_a_closed_one_stays_closed(table_of, phone_at, server):
    table = table_of(players=3)
    table.move()
    page = phone_at(table, 0)
    code = table.seats[1].do("offer_seat")["code"]
    server.http.post(f"/api/rooms/{table.room}/transfers", json={"code": code})
    expect(button(page, "Put a bot in")).to_be_visible()

    table.seats[0].until(lambda state: "moved" in state["room"]["players"][1])
    table.seats[0].do("propose", what="takeback", step=table.match["step"])
    expect(notice(page)).to_contain_text("Waiting for an answer")
    button(page, "Put a bot in").tap()
    button(page, "Yes").tap()
    expect(notice(page)).to_contain_text("the question is dropped")
    close_notice(page)
    expect(notice(page)).to_contain_text(told("Max", "another device"))
    close_notice(page)
    page.reload()
    expect(viewer(page)).to_have_text("Аня")
    expect(notice(page).filter(has_text="another device")).to_have_count(0)


def test_someone_at_a_lit_phone_takes_their_seat_back_from_the_bot(table_of, phone_at, new_server):
    table = table_of(options={}, on=new_server(waiting_seconds=1))
    dreamer, other = phone_at(table, 0), phone_at(table, 1)
    expect(notice(other)).to_contain_text(told("Аня", "stepped away"))
    button(other, "Put a bot in").tap()
    button(other, "Yes").tap()
    expect(other.locator(".match")).to_have_attribute("data-turn", "mine")
    button(dreamer, "I'm back").tap()
    expect(notice(dreamer)).to_contain_text("put a bot in for you. It made 1\u00a0move")
