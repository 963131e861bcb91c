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
        raise MissingExtra(
            f"this needs {error.name}, from the {extra!r} extra: pip install 'bttf-rules[{extra}]'"
        ) from error
