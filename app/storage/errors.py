"""What can go wrong with a database, in words that hold no stored value or password."""

from sqlalchemy.exc import DBAPIError


class CannotOpen(Exception):
    """The database cannot be used. The message is one line for the operator."""


class InUse(CannotOpen):
    """Another process is writing this SQLite file."""


class Unavailable(Exception):
    """The database did not answer. If this was a write, it may yet have happened."""


def cause(error: BaseException) -> str:
    """The driver's first line: later ones can quote the row that was being written."""
    reason = error.orig if isinstance(error, DBAPIError) else error
    return str(reason).partition("\n")[0] or type(reason).__name__
