import os
import shutil
import subprocess
import sys

from tests.support.server import ROOT


def test_the_pages_types_are_the_servers():
    compared = subprocess.run(
        [shutil.which("node"), ROOT / "web/tools/types.mjs", "--check"],
        env=os.environ | {"PYTHON": sys.executable},
        capture_output=True,
        text=True,
    )
    assert compared.returncode == 0, compared.stderr
