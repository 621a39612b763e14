"""A record from a file, which may have been through an editor since it was downloaded."""

import json
from typing import Any, BinaryIO

from pydantic import TypeAdapter, ValidationError

from app.records.record import Record

MAX_MEBIBYTES = 4
_MAX_BYTES = MAX_MEBIBYTES << 20


class BadRecord(ValueError):
    """Not the true record of a finished match. The message names what is wrong."""


def read_record(file: BinaryIO) -> Record:
    data = file.read(_MAX_BYTES + 1)
    if len(data) > _MAX_BYTES:
        raise BadRecord(f"the file is larger than {MAX_MEBIBYTES} MiB, the limit for a record")
    # Only names, which nothing depends on, can be other than ASCII. So a file saved in a
    # legacy code page loses nothing by the replacement.
    text = data.decode(json.detect_encoding(data), errors="replace").strip()
    if not text:
        raise BadRecord("the file is empty")
    if not text.startswith("{"):
        raise BadRecord("the file is not a match record, which is a JSON object")
    try:
        return TypeAdapter(Record).validate_python(_parsed(text), strict=True)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        field = ".".join(map(str, error["loc"]))
        if error["type"] == "missing":
            raise BadRecord(f"the record has no field {field}") from None
        raise BadRecord(f"the field {field} is wrong: {error['msg'].lower()}") from None


def _parsed(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_object, parse_int=_integer)
    except RecursionError:
        raise BadRecord("the file is nested far deeper than any record") from None
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        if error.msg == "Extra data":
            raise BadRecord(f"something follows the record at {where}") from None
        if text.count("{") > text.count("}") and _is_near_end(error):
            raise BadRecord(f"the file is cut off at {where}") from None
        raise BadRecord(f"the file is not valid JSON at {where}") from None


def _is_near_end(error: json.JSONDecodeError) -> bool:
    """The parser points at the start of an unfinished string, escape or word."""
    return error.msg.startswith("Unterminated") or len(error.doc) - error.pos <= len(r"\u0000")


def _object(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    # A reader would see one value of a repeated field while another was checked.
    read: dict[str, Any] = {}
    for name, value in fields:
        if name in read:
            raise BadRecord(f"the field {name!r} is given twice")
        read[name] = value
    return read


def _integer(digits: str) -> int:
    if len(digits) > 18:
        raise BadRecord("the file has a number far longer than any in a record")
    return int(digits)
