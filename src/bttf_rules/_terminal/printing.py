"""Printing. All that is printed passes through here, and is never read as markup or escapes."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn
from rich.table import Table
from rich.text import Text

from .text import escaped

Part = str | tuple[str, str]
"""Some text, or some text and its Rich style."""

WIDTH = 80
_UNLIMITED = 1000


def _console() -> Console:
    return Console(width=None if sys.stdout.isatty() else _UNLIMITED, highlight=False)


def _text(*parts: Part) -> Text:
    return Text.assemble(
        *(escaped(p) if isinstance(p, str) else (escaped(p[0]), p[1]) for p in parts)
    )


def show(*parts: Part, indent: int = 0, wrap: bool = True) -> None:
    """Print one line. It is wrapped only on a terminal, so that a pipe can search it."""
    if wrap and parts and sys.stdout.isatty():
        _console().print(Padding(_text(*parts), (0, 0, 0, indent), expand=False))
    else:
        _console().print(_text(" " * indent, *parts), soft_wrap=True)


def show_table(
    headings: Sequence[str], rows: Iterable[Sequence[str]], *, left: bool = False
) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in headings:
        table.add_column(_text(heading), justify="left" if left else "right", overflow="fold")
    for row in rows:
        table.add_row(*map(_text, row))
    _console().print(table)


def show_json(data: object) -> None:
    print(json.dumps(data, indent=2), flush=True)


def note(text: str) -> None:
    """Say something that is no part of the result."""
    print(escaped(text), file=sys.stderr)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None] | None]:
    """A `progress` callback for the lab, if stderr is a terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    with Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task(escaped(label))
        yield lambda done, total: bar.update(task, completed=done, total=total, refresh=True)
