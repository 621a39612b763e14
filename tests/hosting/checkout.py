"""The files of this checkout, as a fresh clone would have them."""

import shutil
import subprocess
from pathlib import Path

from tests.support.server import ROOT


def tracked_files():
    """With those not yet committed, so that the tests judge the work in hand."""
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output(command, cwd=ROOT, text=True).split("\0")
    return [Path(name) for name in names if (ROOT / name).is_file()]


def copy_checkout(folder):
    for name in tracked_files():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    return folder
