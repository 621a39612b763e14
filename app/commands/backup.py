"""`polyanka backup` and `polyanka restore`."""

import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from app.commands.setup import DatabaseOption, fail, read_settings

PIPE = Path("-")


def backup(
    file: Annotated[
        Path, typer.Argument(help="The file to write, or - for standard output.", readable=False)
    ],
    database: DatabaseOption = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace FILE if it exists.")
    ] = False,
) -> None:
    """Save every room into one file. Safe while people play."""
    from app.storage.backup import back_up

    url = read_settings(database=database).database
    if file == PIPE and sys.stdout.isatty():
        fail("a backup is not text; send it to a file or a pipe")
    with _copying("backup") as progress, _on_disk(file) as path:
        rooms = back_up(url, path, progress, overwrite=overwrite)
        if file == PIPE:
            with path.open("rb") as written:
                shutil.copyfileobj(written, sys.stdout.buffer)
            sys.stdout.buffer.flush()
    typer.echo(f"Rooms backed up: {rooms}", err=True)


def restore(
    file: Annotated[
        Path,
        typer.Argument(
            help="A backup, a SQLite database, or - for standard input.", readable=False
        ),
    ],
    database: DatabaseOption = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace all the rooms that the database holds.")
    ] = False,
) -> None:
    """Put a backup into the database, or move a site from SQLite to PostgreSQL."""
    from app.storage import backup

    url = read_settings(database=database).database
    with _copying("restore") as progress, _on_disk(file) as path:
        if file == PIPE:
            with path.open("wb") as received:
                shutil.copyfileobj(sys.stdin.buffer, received)
        rooms = backup.restore(path, url, progress, overwrite=overwrite)
    typer.echo(f"Rooms restored: {rooms}", err=True)


@contextmanager
def _on_disk(file: Path) -> Iterator[Path]:
    """SQLite cannot work on a pipe, so a file stands in for one."""
    if file != PIPE:
        yield file.expanduser()
        return
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder, "piped")


@contextmanager
def _copying(job: str) -> Iterator[Callable[[int, int], None]]:
    """Shows a bar from the first word of progress on, and ends any failure in one line."""
    from rich.console import Console
    from rich.progress import Progress

    from app.storage.backup import WouldOverwrite
    from app.storage.errors import CannotOpen, cause
    from app.storage.snapshot import FAILURES

    bar = Progress(console=Console(stderr=True), redirect_stdout=False)
    task = bar.add_task(job.capitalize())

    def progress(done: int, total: int) -> None:
        bar.start()
        bar.update(task, completed=done, total=total)

    try:
        try:
            yield progress
        finally:
            if bar.live.is_started:
                bar.stop()
    except WouldOverwrite as error:
        fail(f"{error}; add --overwrite to replace it")
    except CannotOpen as error:
        fail(error)
    except FAILURES as error:
        fail(f"the {job} failed: {cause(error)}")
