"""The command line as an operator types it, and the database as they would look into it."""

from sqlalchemy import text
from typer.testing import CliRunner

from app.cli import cli
from app.storage import engines


def polyanka(*words, **options):
    return CliRunner().invoke(cli, list(map(str, words)), catch_exceptions=False, **options)


def succeeds(*words, **options):
    result = polyanka(*words, **options)
    assert result.exit_code == 0, result.stderr
    return result


def refusal(*words, **options):
    """The one line with which the command fails."""
    result = polyanka(*words, **options)
    assert result.exit_code == 1, result.output
    (line,) = result.stderr.splitlines()
    return line


def sql(database, statement, **values):
    """Only a SELECT may be run while a server has a SQLite file open."""
    writes = not statement.startswith("SELECT")
    engine = engines.connect(engines.read_url(database), connections=1, writes=writes)
    try:
        with engine.connect() as connection:
            result = connection.execute(text(statement), values)
            return None if writes else [tuple(row) for row in result]
    finally:
        engine.dispose()


def contents(database):
    return {
        table: sql(database, f"SELECT * FROM {table} ORDER BY 1, 2")
        for table in ("entries", "reviews")
    }
