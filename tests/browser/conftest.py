import pytest

from tests.browser.phones import Phones, chromium, playwright
from tests.browser.steps import holding
from tests.support.client import Table


# Playwright keeps an event loop running in this thread, which the async tests cannot share,
# so it must not outlive this folder's tests.
@pytest.fixture(scope="package", autouse=True)
def _one_driver():
    with playwright():
        yield


@pytest.fixture(scope="package")
def browser():
    with chromium(frugal=True) as running:
        yield running


@pytest.fixture(scope="package")
def spare_phones():
    return {}


@pytest.fixture
def new_phone(browser, spare_phones):
    """Makes a phone with storage of its own. A script error or a CSP violation fails the test."""
    with Phones(browser, spare_phones) as phones:
        yield phones
    assert phones.complaints == []


@pytest.fixture
def table_of(server, closing):
    """A room whose players are programs, until a phone takes their tokens."""
    return lambda *args, on=server, **kwargs: closing(Table(on, *args, **kwargs))


@pytest.fixture
def phone_at(new_phone):
    """A phone that has these seats of a table; with none, a stranger's."""

    def opened(table, *seats, site=None, **phone):
        tokens = [table.tokens[seat] for seat in seats]
        return holding(new_phone, site or table.server.url, table.room, tokens, **phone)

    return opened
