"""Writing files so that a failure or an interruption never leaves half of one."""

import errno
import os
import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
"""On Windows a virus scanner or an indexer may hold a file for a moment."""


def write_atomically(path: str | os.PathLike[str], content: str | bytes) -> None:
    """Save text as UTF-8. Whatever happens, the file holds all the old content or all the new."""
    write_together({Path(path): content})


def write_together(files: Mapping[Path, str | bytes]) -> None:
    """Replace several files, in order. After an error, all of them are as they were."""
    with ExitStack() as drafts, ExitStack() as undoing:
        *firsts, last = [drafts.enter_context(_drafted(*file)) for file in files.items()]
        for draft, target in firsts:
            if target.exists():
                old = drafts.enter_context(_drafted(target, target.read_bytes()))
                _replace(draft, target)
                undoing.callback(_replace, *old)
            else:
                _replace(draft, target)
                undoing.callback(target.unlink)
        _replace(*last)
        undoing.pop_all()


def check_writable(path: str | os.PathLike[str]) -> None:
    """Raise now the `OSError` that `write_atomically` would, and leave nothing behind."""
    with _drafted(Path(path), b""):
        pass


@contextmanager
def _drafted(path: Path, content: str | bytes) -> Iterator[tuple[Path, Path]]:
    """A new file with this content, and the file beside it that it is to replace."""
    # A rename would replace a link, a device or a read-only file without complaint.
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise OSError(errno.EINVAL, "Not a regular file", os.fspath(path))
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), os.fspath(path))
    draft = target.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        yield draft, target
    finally:
        with suppress(OSError):
            draft.unlink()


def _replace(draft: Path, target: Path) -> None:
    for pause in _PAUSES:
        with suppress(PermissionError):
            return os.replace(draft, target)
        time.sleep(pause)
    os.replace(draft, target)
