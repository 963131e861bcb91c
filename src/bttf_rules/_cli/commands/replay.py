"""`bttf-rules replay`."""

import os
from typing import Annotated, Any

from typer import Argument, Exit, Option

from ..._core.errors import ArgumentError, ReplayError
from ..._core.writing import check_writable, write_atomically
from ..._saving.calls import load
from ..._saving.record import Record
from .. import words
from ..inputs import Inputs
from ..replay_page import replay_page
from ..story import beats, ending
from ..terminal import note, show


def replay(
    file: Annotated[str, Argument(metavar="FILE", help="A saved record of a game.")],
    html: Annotated[
        str | None, Option(metavar="OUT", help="Write a page that steps through the game instead.")
    ] = None,
) -> None:
    """Tell a recorded game again, move by move.

    Steps are numbered as in the record, where each die and card is one too. If a step no longer
    holds under the rules, it is named, no page is written, and the exit code is 1.
    """
    with Inputs() as inputs:
        if html is not None:
            _check_page(inputs, html, file)
    record: Record[Any] = load(file, Record)
    try:
        if html is None:
            _narrate(record)
        else:
            _write_page(html, replay_page(list(beats(record))))
    except ReplayError as error:
        note(f"error: {file}: {error}")
        raise Exit(1) from None


def _narrate(record: Record[Any]) -> None:
    show((words.TITLES[record.start.rules.game], "bold"))
    for beat in beats(record):
        show((f"{beat.number or '':>5}  ", "dim"), (beat.headline, "bold"))
        for line in beat.lines:
            show(line, indent=9)
    show((ending(record.final), "bold"))


def _check_page(inputs: Inputs, path: str, record: str) -> None:
    is_record = os.path.realpath(path) == os.path.realpath(record)
    if is_record or path.lower().endswith((".json", ".toml")):
        inputs.refuse("--html", f"{path} names a save or rules file; give a name such as game.html")
        return
    try:
        check_writable(path)
    except OSError as error:
        inputs.refuse("--html", f"cannot write {path}: {error.strerror}")


def _write_page(path: str, page: str) -> None:
    try:
        write_atomically(path, page)
    except OSError as error:
        raise ArgumentError(f"--html: cannot write {path}: {error.strerror}") from None
    note(f"Wrote {path}")
