"""Installs and builds the Node package that holds the peers and the load generator."""

import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

PEERS = Path(__file__).parent.parent / "peers"


def script(name: str) -> list[str]:
    """The command that runs one of the package's programs, which is built first if need be."""
    installed = PEERS / "node_modules" / ".package-lock.json"
    if _stale(installed, [PEERS / "package-lock.json"]):
        _npm("ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
    built = PEERS / "build" / f"{name}.js"
    if _stale(built, [installed, *(PEERS / "src").rglob("*.ts")]):
        _npm("run", "--silent", "build")
    return ["node", str(built)]


def _stale(product: Path, sources: Iterable[Path]) -> bool:
    return not product.exists() or any(
        source.stat().st_mtime > product.stat().st_mtime for source in sources
    )


def _npm(*arguments: str) -> None:
    subprocess.run(["npm", *arguments], cwd=PEERS, check=True, stdout=sys.stderr)
