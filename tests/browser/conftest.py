import pytest

from tests.browser.phones import Phones, chromium


# Playwright keeps an event loop running in this thread, which the async tests cannot share,
# so it must not outlive a module.
@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def new_phone(browser):
    """Makes a phone with storage of its own. A script error or a CSP violation fails the test."""
    with Phones(browser) as phones:
        yield phones
    assert phones.complaints == []
