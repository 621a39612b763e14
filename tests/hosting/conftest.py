import pytest

from tests.browser.phones import Phones, chromium


# Playwright keeps an event loop running in this thread, which the async tests cannot share.
@pytest.fixture(scope="module")
def browser():
    with chromium(frugal=True) as running:
        yield running


@pytest.fixture
def new_phone(browser):
    with Phones(browser) as phones:
        yield phones
    assert phones.complaints == []
