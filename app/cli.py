"""The `polyanka` command."""

import sys

import typer

from app.commands.arena import arena
from app.commands.backup import backup, restore
from app.commands.rooms import rooms
from app.commands.serve import serve
from app.commands.verify import verify

cli = typer.Typer(
    help="Rabbit Chase and Hedgehog, played from phones by a room link. With no command, serves.",
    add_completion=False,
    # Typer's own tracebacks can show local variables, and those hold hands and seeds.
    pretty_exceptions_enable=False,
)
cli.command()(serve)
cli.command()(backup)
cli.command()(restore)
cli.add_typer(rooms)
cli.command()(verify)
cli.command()(arena)


def main() -> None:
    words = sys.argv[1:]
    if not words or (words[0].startswith("-") and words[0] != "--help"):
        words = ["serve", *words]
    cli(words, prog_name="polyanka")
