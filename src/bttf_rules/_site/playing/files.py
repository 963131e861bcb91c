"""Games as the library's own files: a record, or a save if the game's beginning is unknown."""

import secrets
from collections.abc import Iterable
from contextlib import suppress

from attrs import evolve

from ..._api.record import Record
from ..._api.saves import dumps, loads
from ..._engine.actions import Action, Drawn, Rolled
from ..._engine.calls import with_seed
from ..._engine.state import State
from ..._hosting.turns import only_way
from ..._text.errors import Error, Problem, SaveError
from ..visit import Upload, Visit
from .course import By, Course, moves_from
from .keeping import Unreadable, game_in


def new_seed() -> int:
    return secrets.randbelow(10**9)


def download(visit: Visit, course: Course) -> None:
    if course.opening is None:
        saved: object = with_seed(course.state, None if course.awaits_luck else course.seed)
    else:
        saved = Record(course.start, [one for move in course.moves for one in move.notations])
    visit.download(f"{course.start.rules.game}.json", dumps(saved) + "\n")


def lines_of(actions: Iterable[Action[State]]) -> list[tuple[By, list[str]]]:
    """Each decision, with the dice and cards that follow it."""
    lines: list[tuple[By, list[str]]] = []
    for action in actions:
        if lines and isinstance(action, Rolled | Drawn):
            lines[-1][1].append(str(action))
        else:
            lines.append((By.PERSON, [str(action)]))
    return lines


def _from_record(record: Record[State]) -> Course:
    course = Course(start=record.final, seed=new_seed())
    with suppress(Error):
        moves = tuple(
            move._replace(by=By.RULES)
            if not move.decision or only_way(move.before, course.host.payments)
            else move
            for move in moves_from(record.start, lines_of(record.actions))
        )
        if (whole := evolve(course, start=record.start, moves=moves)).state == record.final:
            return whole
    return course


def game_from(visit: Visit, upload: Upload) -> Course:
    """Raises `SaveError`."""
    with suppress(Unreadable, UnicodeDecodeError):  # It may be one that was once unreadable here.
        return game_in(upload.data.decode("utf-8-sig"))
    match loads(upload.data):
        case Record() as record:
            return _from_record(record).settled()
        case State(_seed=seed) as state:
            seed = new_seed() if seed is None else seed
            return Course(start=with_seed(state, None), seed=seed).settled()
    raise SaveError([Problem("", "", visit.say("It is one of our files, but holds no game."))])
