"""The build lowers script syntax for Chrome 80 and Safari 14, and tsc knows only ES2020.

Nothing lowers a stylesheet, so the features that are easiest to reach for are looked for here.
"""

import re

import pytest

from tests.support.server import ROOT

SOURCE = ROOT / "web/src"
TOO_NEW = re.compile(
    r"(?<![\w-])(inset|aspect-ratio|translate|rotate|scale|container-type|\w+-(inline|block))\s*:"
    r"|:(is|where|has)\(|color-mix\(|oklch\(|@(container|layer)|\d(dv|sv|lv|cq)[hw]"
)


def too_new(css):
    css = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)
    rules = re.findall(r"\{([^{}]*)\}", css)
    gaps = [r for r in rules if re.search(r"display: (inline-)?flex", r) and "gap:" in r]
    return [found[0] for found in TOO_NEW.finditer(css)] + gaps


@pytest.mark.parametrize(
    "css", ["a { inset: 0; }", "a { display: flex; gap: 1px; }", ":is(a) {}", "a { top: 9dvh; }"]
)
def test_what_is_too_new_is_found(css):
    assert too_new(css)


def test_no_stylesheet_needs_a_newer_browser():
    sheets = {path: too_new(path.read_text("utf-8")) for path in SOURCE.rglob("*.css")}
    assert sheets
    assert {name: found for name, found in sheets.items() if found} == {}
