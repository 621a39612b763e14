import pytest

from tests.browser.steps import check_access, check_fits, resize
from tests.browser.tour import LEGS, Tour


# Russian is the longer, and so the harder to fit.
@pytest.mark.parametrize(("language", "theme"), [("ru", "light"), ("en", "dark")])
@pytest.mark.parametrize("leg", LEGS)
def test_every_screen_passes_axe_and_fits_the_smallest_phone(
    new_phone, server, leg, language, theme
):
    with Tour(new_phone, server, language=language, color_scheme=theme) as tour:
        for screen, page in LEGS[leg](tour):
            print(screen)
            for size in ((568, 320), (320, 568)):
                resize(page, *size)
                check_fits(page)
            check_access(page)
