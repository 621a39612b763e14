"""docs/hosting.md is the one reference for operators, so it has to keep up with the code."""

import re

from typer.main import get_command

from app.cli import cli
from app.settings import Settings
from tests.support.server import ROOT

MANUAL = (ROOT / "docs" / "hosting.md").read_text()


def rows(*headings):
    """The first two cells of each row of the tables under these headings."""
    sections = [part for part in MANUAL.split("\n## ") if part.startswith(headings)]
    return dict(re.findall(r"^\| `([^`]+)` \| ([^|]*) \|", "\n".join(sections), re.MULTILINE))


def test_every_setting_is_there_with_its_default():
    documented = rows("Settings", "Limits")
    assert set(documented) == set(Settings.model_fields)
    for name, field in Settings.model_fields.items():
        if isinstance(field.default, bool):
            assert documented[name] == ("`on`" if field.default else "`off`"), name
        elif isinstance(field.default, int | float):
            assert float(documented[name]) == field.default, name


def test_every_metric_is_there(server):
    page = server.http.get("/metrics", headers={"authorization": "Bearer test"}).text
    served = set(re.findall(r"^# TYPE (polyanka_\w+)", page, re.MULTILINE))
    assert served == {name for name in rows("Metrics") if name.startswith("polyanka_")}


def test_every_command_is_there():
    documented = {words.split()[1] for words in rows("Command line")}
    assert documented == set(get_command(cli).commands)
