import gc
from contextlib import ExitStack

import pytest

from tests.support.client import Table
from tests.support.postgres import Postgres
from tests.support.server import SEEDED, Server

DATABASES = ("sqlite", "postgresql")

Server.forks = True


def pytest_collection_finish():
    # The libraries and the collected tests stay, so the collector need not look through them again.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def postgres():
    with Postgres(fsync=False) as running:
        yield running


def _new_database(request, folder):
    if request.param == "sqlite":
        return f"sqlite:///{folder / 'polyanka.sqlite3'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(params=DATABASES)
def database(request, tmp_path):
    """The URL of an empty database, of each kind in turn."""
    return _new_database(request, tmp_path)


def _serving(folder, database=None):
    with Server(folder, database, SEEDED) as running:
        yield running
    assert "Traceback" not in running.log, running.log


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A server on SQLite that tests share, so none may stop it. Its deals repeat."""
    yield from _serving(tmp_path_factory.mktemp("server"))


@pytest.fixture(scope="session", params=DATABASES)
def each_server(request, tmp_path_factory):
    """A shared server on each kind of database in turn."""
    folder = tmp_path_factory.mktemp("server")
    yield from _serving(folder, _new_database(request, folder))


@pytest.fixture
def closing():
    """Enters a context manager for the rest of the test."""
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def new_server(tmp_path, closing):
    """Starts a server of this test's own, with the given settings."""
    return lambda database=None, **settings: closing(Server(tmp_path, database, **settings))


@pytest.fixture
def new_table(each_server, closing):
    return lambda *args, **kwargs: closing(Table(each_server, *args, **kwargs))
