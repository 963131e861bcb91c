"""The one rule for writing: nothing that another game or program put in a file is replaced unasked.

A command looks at what a file holds, decides or asks whether that may go, and claims it. It then
writes only for as long as the file holds what it last saw there.
"""

from collections.abc import Mapping
from pathlib import Path

from attrs import define

from .._formats.writing import check_writable, write_together
from .._text.errors import Problem, SaveError

_MOST_READ = 64 * 1024 * 1024


class FileChanged(SaveError):
    """Something else has written a file since it was claimed."""


@define(eq=False)
class Claim:
    path: Path
    content: bytes
    """What the file held when it was last read or written here. Empty if there was none."""

    def write(self, content: str | bytes) -> None:
        write_claimed({self: content})


def claim(path: str | Path) -> Claim:
    """Raises `SaveError` now if the file could not be written later."""
    try:
        check_writable(path)
        return Claim(Path(path), _content(Path(path)))
    except (OSError, ValueError) as error:
        raise _unwritable(path, error) from None


def write_claimed(files: Mapping[Claim, str | bytes]) -> None:
    """Write all of these files or none."""
    new = {one: text.encode() if isinstance(text, str) else text for one, text in files.items()}
    try:
        for one in new:
            if _content(one.path) not in (one.content, b""):
                reason = "was changed by another game or program, so it is left as it is"
                raise FileChanged([Problem(str(one.path), "", reason)])
        write_together({one.path: content for one, content in new.items()})
    except OSError as error:
        raise _unwritable(one.path, error) from error
    for one, content in new.items():
        one.content = content


def _content(path: Path) -> bytes:
    if not path.exists():
        return b""
    with path.open("rb") as file:
        return file.read(_MOST_READ)


def _unwritable(path: str | Path, error: Exception) -> SaveError:
    reason = getattr(error, "strerror", None) or error
    return SaveError([Problem(str(path), "", f"cannot be written: {reason}")])
