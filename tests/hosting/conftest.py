from tests.browser.conftest import browser, new_phone

__all__ = ["browser", "new_phone"]
