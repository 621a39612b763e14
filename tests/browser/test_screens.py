from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from tests.browser.steps import check_access, check_fits, check_in_reach, check_marked, resize
from tests.browser.tour import LEGS
from tests.browser.tour.guide import Tour
from tests.browser.tour.whole import hidden_parts


class Sizes(NamedTuple):
    """Russian is the harder to fit, so it is tried at more sizes."""

    usual: tuple[int, int]
    english: tuple[int, int]
    english_zoomed: tuple[int, int]
    zoomed: tuple[int, int]
    other: tuple[int, int]


# Zoomed to 200%, a 360×640 phone has room for 180×320.
PHONE = Sizes((320, 568), (320, 568), (320, 180), (180, 320), (568, 320))
TELEVISION = Sizes((1280, 720), (1280, 720), (1280, 720), (1280, 720), (960, 540))
TABLET = Sizes((768, 1024), (1024, 768), (1024, 768), (768, 1024), (1366, 1024))

_ROOT_ATTRIBUTES = {"language": "lang", "theme": "data-theme"}

_EXPLANATION = "\nassert "
"""Where pytest begins to repeat a complaint."""

# What people have typed is isolated, by an element or by two invisible marks.
_RUSSIAN_WORDS = """() => {
    const page = document.body.cloneNode(true);
    for (const typed of page.querySelectorAll("bdi, [lang=ru], noscript")) typed.remove();
    return page.textContent.replace(/\\u2068.*?\\u2069/g, "").match(/[а-яё]+/gi) ?? [];
}"""


_SHOWN = """() => document.body.innerText + [...document.body.querySelectorAll("*")]
    .map((part) => part.tagName + part.checkVisibility({visibilityProperty: true}))"""

_VISUAL_RULES = (
    "color-contrast",
    "link-in-text-block",
    "scrollable-region-focusable",
    "target-size",
)
"""The rules of axe that depend on size or colour, beyond which elements and words are shown."""


def access_of_one_screen():
    """`check_access`, which repeats only the visual rules while the same things are shown."""
    checked = set()

    def check(page):
        shown = page.evaluate(_SHOWN)
        only = _VISUAL_RULES if shown in checked else None
        checked.add(shown)
        check_access(page, only)

    return check


def choose(page, preference, value):
    """As if in another tab, so that the screen stays as it is."""
    page.evaluate(
        """([preference, value]) => {
            localStorage[`polyanka.${preference}`] = JSON.stringify(value);
            dispatchEvent(new StorageEvent("storage"));
        }""",
        [preference, value],
    )
    expect(page.locator("html")).to_have_attribute(_ROOT_ATTRIBUTES[preference], value)


def check_translated(page):
    assert (left := page.evaluate(_RUSSIAN_WORDS)) == [], left


def faults_of(page):
    """Every check's complaint, so that one run tells all that is wrong with a screen."""
    television = page.url.endswith("/table")
    sizes = TELEVISION if television else TABLET if page.locator(".flat").count() else PHONE

    check_axe = access_of_one_screen()

    def check_whole(page):
        assert not (hidden := hidden_parts(page, television)), hidden

    def complaints(size, *checks):
        resize(page, *size)
        for check in checks:
            try:
                check(page)
            except AssertionError as fault:
                language = page.locator("html").get_attribute("lang")
                yield f"{language} {size}: {str(fault).partition(_EXPLANATION)[0]}"

    # Each change of size, colours or language draws the page anew, and this order needs fewest.
    yield from complaints(sizes.usual, check_fits, check_whole, check_axe)
    choose(page, "language", "en")
    yield from complaints(sizes.english, check_fits, check_whole, check_translated)
    page.emulate_media(forced_colors="active")
    yield from complaints(sizes.english_zoomed, check_in_reach)
    choose(page, "language", "ru")
    yield from complaints(sizes.zoomed, check_in_reach, check_marked)
    page.emulate_media(forced_colors="none")
    choose(page, "theme", "dark")
    yield from complaints(sizes.other, check_fits, check_whole, check_axe)
    choose(page, "theme", "light")
    resize(page, *sizes.usual)


@pytest.mark.parametrize("leg", LEGS)
def test_every_screen_passes_axe_and_is_whole(new_phone, server, leg):
    with Tour(new_phone, server, language="ru", width=320, height=568) as tour:
        faults = [
            f"{screen} {fault}" for screen, page in LEGS[leg](tour) for fault in faults_of(page)
        ]
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)


def test_what_is_cut_off_or_covered_is_noticed(new_phone):
    page = new_phone(touch=False)
    page.set_content("""
        <p style="width: 30px; overflow: hidden">Clipped</p>
        <p style="width: 30px; overflow: hidden; text-overflow: ellipsis">Shortened</p>
        <p style="height: 20px; overflow: auto">Whole<br>Scrolled</p>
        <p><b>Hidden</b><i class="pile" style="position: absolute; left: 0; width: 30px;
            height: 20px; background: red; pointer-events: none"></i></p>
        <p data-points="7" style="position: fixed; left: -9px; width: 20px; height: 20px"></p>""")
    on_a_phone = {"cut off: Clipped", "under .pile: Hidden", "cut off: figure 7"}
    assert set(hidden_parts(page)) == on_a_phone
    on_a_television = on_a_phone | {"cut off: Shortened", "cut off: Scrolled"}
    assert set(hidden_parts(page, television=True)) == on_a_television


def test_the_checks_notice_a_fault(new_phone):
    page = new_phone()
    page.set_content("<p><bdi>Аня</bdi>, твой ход</p><button></button>")
    for check, fault in (
        (check_access, "button-name"),
        (check_fits, "<button>"),
        (check_translated, "ход"),
    ):
        with pytest.raises(AssertionError, match=fault):
            check(page)
    page.set_content('<p class="card" style="width: 20px">Overlong</p>')
    with pytest.raises(AssertionError, match="Overlong"):
        check_fits(page)


@pytest.mark.parametrize(
    ("sideways", "fault"), [("display: none", "button-name"), ("color: #ddd", "color-contrast")]
)
def test_a_fault_that_only_a_screens_second_size_has_is_noticed(new_phone, sideways, fault):
    page, check = new_phone(touch=False), access_of_one_screen()
    page.set_content(f"""<html lang="en"><title>Screen</title>
        <style>@media (orientation: landscape) {{ b {{ {sideways} }} }}</style>
        <main><h1>Screen</h1><button style="padding: 20px"><b>Done</b></button></main>""")
    check(page)
    resize(page, 640, 360)
    with pytest.raises(AssertionError, match=fault):
        check(page)


def test_a_button_shown_in_place_of_its_like_is_checked_too(new_phone):
    page, check = new_phone(touch=False), access_of_one_screen()
    page.set_content("""<html lang="en"><title>Screen</title>
        <style>
            button { padding: 20px }
            @media (orientation: portrait) { button:not([title]) { display: none } }
            @media (orientation: landscape) { button[title] { display: none } }
        </style>
        <main><h1>Screen</h1><button title="Done"></button><button></button></main>""")
    check(page)
    resize(page, 640, 360)
    with pytest.raises(AssertionError, match="button-name"):
        check(page)


def test_the_checks_of_zoom_and_forced_colours_notice_a_fault(new_phone):
    page = new_phone(touch=False, forced_colors="active")
    page.set_content("""
        <style>[aria-pressed=true] { box-shadow: 0 0 0 4px gold }</style>
        <div style="overflow: hidden; height: 50px">
            <button aria-pressed="true" style="margin-top: 90px">Done</button>
        </div>""")
    for check in (check_in_reach, check_marked):
        with pytest.raises(AssertionError, match="Done"):
            check(page)
