import pytest
from playwright.sync_api import expect

from tests.browser.steps import check_access, check_fits, resize
from tests.browser.tour import LEGS, Tour


@pytest.mark.parametrize("leg", LEGS)
def test_every_screen_passes_axe_and_fits_the_smallest_phone(new_phone, server, leg):
    # Russian is the longer, and so the harder to fit.
    with Tour(new_phone, server, language="ru") as tour:
        for screen, page in LEGS[leg](tour):
            print(screen)
            for theme, size, rules in (
                ("dark", (568, 320), ["color-contrast", "scrollable-region-focusable"]),
                ("light", (320, 568), None),
            ):
                page.emulate_media(color_scheme=theme)
                resize(page, *size)
                expect(page.locator("html")).to_have_attribute("data-theme", theme)
                check_fits(page)
                check_access(page, rules)


def test_the_checks_notice_a_fault(new_phone):
    page = new_phone()
    page.set_content("<button></button>")
    for check, fault in ((check_access, "button-name"), (check_fits, "<button>")):
        with pytest.raises(AssertionError, match=fault):
            check(page)
