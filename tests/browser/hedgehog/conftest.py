import pytest

from tests.support.client import Table


@pytest.fixture
def hedgehog_table(server, closing):
    return lambda players=2, options=None: closing(Table(server, "hedgehog", players, options))
