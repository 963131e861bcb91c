"""`bttf-rules replay`."""

from typing import Annotated

from typer import Argument, Exit, Option

from ..._api.record import Record
from ..._api.saves import content_of
from ..._engine.state import State
from ..._presenting import words
from ..._terminal.printing import note, show
from ..._text.errors import ReplayError
from .. import options
from ..inputs import Inputs
from ..pages import claim_page, write_page
from ..replay_page import is_page_of, replay_page
from ..saved_files import opened
from ..story import decisions, ending


def replay(
    file: Annotated[str, Argument(metavar="FILE", help="A saved record of a game.")],
    python: options.Python = None,
    html: Annotated[
        str | None, Option(metavar="PAGE", help="Write a page that steps through the game instead.")
    ] = None,
    force: options.Force = False,
) -> None:
    """Tell a recorded game again, move by move.

    Steps are numbered as in the record, where each die and card is one too. If a step no longer
    holds under the rules, it is named, no page is written, and the exit code is 1.
    """
    content = content_of(file)
    with Inputs() as inputs:
        rules = inputs.python(python)
    record: Record[State] = opened(file, content, Record, rules)
    with Inputs() as inputs:
        page = None
        if html is not None:
            page = claim_page(inputs, html, [file], lambda old: force or is_page_of(record, old))
    try:
        if page is None:
            _narrate(record)
        else:
            write_page(page, replay_page(record))
    except ReplayError as error:
        note(f"error: {file}: {error}")
        raise Exit(1) from None


def _narrate(record: Record[State]) -> None:
    show((words.TITLES[record.start.rules.game], "bold"))
    for decision in decisions(record):
        show((f"{decision.number or '':>5}  ", "dim"), (decision.headline, "bold"))
        for line in decision.lines:
            show(line, indent=9)
    show((ending(record.final), "bold"))
