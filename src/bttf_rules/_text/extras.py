"""Naming the extra that an optional import belongs to."""

from collections.abc import Iterator
from contextlib import contextmanager

from .errors import MissingExtra


@contextmanager
def needs(extra: str) -> Iterator[None]:
    """Turn a failed import inside the block into an error that says what to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        what = f"this needs {error.name}, from the {extra!r} extra"
        raise MissingExtra(f"{what}; in your clone, run: pip install '.[{extra}]'") from error
