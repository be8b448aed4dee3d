"""Reads and writes a file for a command, so that every failure names the file."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from carnival.core.errors import BadFile, CarnivalError
from carnival.formats import exports
from carnival.site.project import write_whole

T = TypeVar("T")
# No reader takes more. One byte past it is enough for the reader to refuse the file.
LARGEST_FILE = exports.LARGEST


@contextmanager
def naming(place: str) -> Iterator[None]:
    """Bad input met within says first where it was."""
    try:
        yield
    except CarnivalError as error:
        raise type(error)(f"{place}: {error}") from None


def read_file(path: str, reader: Callable[[bytes], T]) -> T:
    """What `reader` makes of the file's bytes; `-` is standard input."""
    try:
        with naming(path):
            if path == "-":
                return reader(sys.stdin.buffer.read(LARGEST_FILE + 1))
            with open(path, "rb") as file:
                return reader(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise BadFile(f"{path}: {error.strerror or 'Cannot be read'}.") from None


def write_file(path: Path, text: str) -> None:
    """An interruption never leaves half of it."""
    try:
        path.parent.stat()  # a misspelt folder is an error, not one to make
        write_whole(path, text.encode())
    except OSError as error:
        raise BadFile(f"{path}: {error.strerror or 'Cannot be written'}.") from None
