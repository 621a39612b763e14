"""What a child who cannot read is told during a match, and when."""

import pytest
from playwright.sync_api import expect

from tests.browser.hedgehog import turns as hedgehog
from tests.browser.rabbit_chase import turns as rabbit_chase
from tests.browser.steps import button, reach, stop_clock, stop_long_timers
from tests.browser.test_phones import CHIME_SECONDS, SPEAKER

# A voice that goes on with each utterance until it is cancelled, or the test ends it.
_SLOW_VOICE = """
localStorage["polyanka.reading"] = "true";
speechSynthesis.speak = ({text, onstart}) => {
    heard.push(text);
    speechSynthesis.speaking = true;
    onstart();
};
speechSynthesis.cancel = () => { speechSynthesis.speaking = false; };
"""


@pytest.fixture
def listener(phone_at):
    def opened(table, seat):
        table.do(seat, "seen", step=table.match["step"])
        page = phone_at(table, seat, script=SPEAKER + _SLOW_VOICE)
        page.wait_for_function("() => heard.length > 0")
        stop_long_timers(page)
        return page

    return opened


def hears(page, words):
    page.wait_for_function("words => heard.at(-1).includes(words)", arg=words)


def test_a_walks_gains_are_heard_to_the_end_and_then_the_prompt(table_of, listener):
    table = table_of("hedgehog", 2, {})
    hedgehog.play_until(table, lambda _, legal: "path" in legal[0])
    page = listener(table, 0)
    stop_clock(page)
    table.move()
    reach(page, table.match["step"])
    page.clock.run_for(400)
    assert "leads the Hedgehog" in page.evaluate("heard.at(-1)")
    while table.match["to_act"] != 0:
        table.move()
    reach(page, table.match["step"])
    page.clock.run_for(400)
    assert "+" in page.evaluate("heard.at(-1)")
    assert page.evaluate("speechSynthesis.speaking")

    page.evaluate("speechSynthesis.speaking = false")
    page.clock.run_for(400)
    assert page.locator(".prompt-line").text_content() in page.evaluate("heard.at(-1)")
    assert page.evaluate("heard.filter((text) => text.includes('leads')).length") == 1


def test_a_rounds_end_is_told_and_the_chime_waits_for_the_new_deal(table_of, listener):
    table = table_of(options={"goal": 20})
    page = listener(table, rabbit_chase.play_until(table, rabbit_chase.last_card)["to_act"])
    page.touchscreen.tap(2, 2)
    page.evaluate("notes.length = 0")
    table.move()
    hears(page, "+")
    assert CHIME_SECONDS not in page.evaluate("notes")
    rabbit_chase.skip_round_end(page)
    page.wait_for_function("chime => notes.includes(chime)", arg=CHIME_SECONDS)


def test_a_question_and_what_came_of_it_are_read_aloud(table_of, listener):
    table = table_of()
    table.move()
    page = listener(table, 1)
    table.do(0, "propose", what="takeback", step=table.match["step"])
    hears(page, "asks to take their last move back. Take a move back?")
    assert not any("Waiting" in text for text in page.evaluate("heard"))
    button(page, "Yes").tap()
    expect(page.locator(".notice")).to_contain_text("took a move back")
    page.wait_for_function("() => heard.some((text) => text.includes('took a move back'))")
