"""Writing files so that an interruption never leaves half of one."""

import errno
import os
import shutil
from pathlib import Path


def write_atomically(path: str | os.PathLike[str], text: str) -> None:
    """Save `text` as UTF-8. Whatever happens, the file holds all the old text or all the new."""
    target, draft = _target_and_draft(path)
    try:
        with open(draft, "x", encoding="utf-8", newline="\n") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    finally:
        draft.unlink(missing_ok=True)


def check_writable(path: str | os.PathLike[str]) -> None:
    """Raise now the `OSError` that `write_atomically` would, and leave nothing behind."""
    _, draft = _target_and_draft(path)
    draft.touch(exist_ok=False)
    draft.unlink()


def _target_and_draft(path: str | os.PathLike[str]) -> tuple[Path, Path]:
    # A rename would replace a link, a device or a read-only file without complaint.
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise OSError(errno.EINVAL, "Not a regular file", os.fspath(path))
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), os.fspath(path))
    return target, target.with_name(f".{os.urandom(8).hex()}.tmp")
