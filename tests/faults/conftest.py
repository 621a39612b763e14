import pytest

from tests.faults.relay import Relay


@pytest.fixture
def new_server(new_server):
    """No fault may end in a traceback."""
    started = []

    def start(*arguments, **settings):
        started.append(new_server(*arguments, **settings))
        return started[-1]

    yield start
    for server in started:
        assert "Traceback" not in server.log, server.log


@pytest.fixture
def relay(postgres, closing):
    return closing(Relay(postgres))
