"""PostgreSQL as servers really have it: behind the real PgBouncer, and over TLS under systemd."""

import os
import re
import socket
import subprocess

import psycopg
import pytest
from sqlalchemy import make_url, text

from app.storage import engines
from tests.hosting.proxies import DEPLOY, program
from tests.hosting.terminal import contents, refusal, succeeds
from tests.support.client import Table
from tests.support.postgres import USER
from tests.support.server import eventually, free_port

PASSWORD = "p@ss:w0rd#@"
PGBOUNCER = """
[databases]
* = host=127.0.0.1 port={upstream} user={user}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_file = users
auth_type = scram-sha-256
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
{more}
"""


@pytest.fixture
def pooled(postgres, tmp_path, request):
    """An empty database's URL through PgBouncer, with its password as a person would type it."""
    port, more = free_port(), ["user = nobody"] * (os.geteuid() == 0)
    more += getattr(request, "param", [])
    certify = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes"
    certify += " -subj /CN=localhost -keyout key.pem -out cert.pem"
    subprocess.run(certify.split(), cwd=tmp_path, check=True, capture_output=True)
    (tmp_path / "users").write_text(f'"{USER}" "{PASSWORD}"\n')
    (tmp_path / "pgbouncer.ini").write_text(
        PGBOUNCER.format(upstream=postgres.port, user=USER, port=port, more="\n".join(more))
    )

    def listens():
        assert pooler.poll() is None
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    name = make_url(postgres.new_database()).database
    with subprocess.Popen([program("pgbouncer"), "pgbouncer.ini"], cwd=tmp_path) as pooler:
        try:
            eventually(listens)
            yield f"postgresql://{USER}:{PASSWORD}@127.0.0.1:{port}/{name}"
        finally:
            pooler.kill()


def test_two_processes_play_back_up_and_restore_through_pgbouncer(pooled, new_server, tmp_path):
    first, second = new_server(pooled), new_server(pooled)
    for server in first, second:
        with Table(server, "hedgehog") as table:
            watcher = table.connect(server=first)
            table.finish()
            assert watcher.until(lambda state: state["match"]["outcome"])
    for server in first, second:
        assert server.stop() == 0
        assert not re.search("failing|Traceback|p@ss|w0rd", server.log), server.log

    played = contents(pooled)
    succeeds("backup", tmp_path / "backup", "--database", pooled)
    succeeds("restore", tmp_path / "backup", "--database", pooled, "--overwrite")
    assert contents(pooled) == played
    wrong = refusal("rooms", "list", "--database", pooled.replace("p@ss", "gue@ss"))
    assert "authentication failed" in wrong
    assert not re.search("gue|w0rd", wrong)


def test_statements_are_prepared_only_on_a_direct_connection(postgres, pooled):
    def prepares(url):
        engine = engines.connect(engines.read_url(url), connections=1, writes=True)
        with engine.connect() as connection:
            count = text("SELECT count(*) FROM pg_prepared_statements")
            counts = [connection.scalar(count) for _ in range(20)]
        engine.dispose()
        return any(counts)

    assert prepares(postgres.new_database())
    assert not prepares(pooled)


TLS = [
    "client_tls_sslmode = allow",
    "client_tls_key_file = key.pem",
    "client_tls_cert_file = cert.pem",
]


@pytest.mark.parametrize("pooled", [TLS], indirect=True)
def test_the_systemd_units_home_lets_postgresql_use_tls(pooled, tmp_path, monkeypatch):
    """A link to itself stands in for ProtectHome: unlike a mode, it stops root too."""
    unit = (DEPLOY / "polyanka.service").read_text()
    (tmp_path / "home").symlink_to("home")
    (tmp_path / "var/lib" / re.search("^StateDirectory=(.*)", unit, re.M)[1]).mkdir(parents=True)

    def uses_tls(home):
        monkeypatch.setenv("HOME", f"{tmp_path}{home}")
        with psycopg.connect(pooled.replace(f":{PASSWORD}", ""), password=PASSWORD) as connection:
            return connection.pgconn.ssl_in_use

    assert not uses_tls("/home/polyanka")
    assert uses_tls(re.search("^Environment=HOME=(.*)", unit, re.M)[1])
