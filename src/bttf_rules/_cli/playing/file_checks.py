"""Whether a game may use the files that it was given, and asking where they hold another."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from ..._api.documents import as_saved
from ..._api.record import Record, setup_of
from ..._engine.abilities import HouseRule
from ..._engine.state import State
from ..._terminal.printing import show
from ..._terminal.voice import Speaker
from ..._text.errors import ArgumentError, SaveError
from ..._text.phrases import N_, Name, Phrase, say
from ..claims import Claim, claim
from ..saved_files import NeedsPython, opened
from .session import Session
from .storage import Notes, Storage, notes_path

T = TypeVar("T")


class Declined(Exception):
    """The players would rather keep what a file holds."""


def refusal(voice: Speaker, phrase: Phrase) -> ArgumentError:
    return ArgumentError(voice.text(phrase))


def _name(claimed: Claim) -> Name:
    return Name(str(claimed.path))


def check_apart(voice: Speaker, save: Path, record: str | None, cards: str | None) -> None:
    """Refuse to write two things to one file."""
    # A folder such as "/" has no name to give its notes; `claim` refuses it.
    notes = notes_path(save) if save.name else None
    written = [os.path.realpath(file) for file in (save, notes, record, cards) if file]
    if len(set(written)) < len(written):
        raise refusal(voice, say("--save, --record and --cards each need their own file"))


def held(voice: Speaker, claimed: Claim, kind: type[T], python: Iterable[HouseRule]) -> T | None:
    """What a file that is about to be written holds. Anything of another kind is left alone."""
    try:
        return opened(str(claimed.path), claimed.content, kind, python) if claimed.content else None
    except NeedsPython:
        raise
    except SaveError as error:
        template = N_("{path} is left as it is ({reason}); name another file")
        reason = error.problems[0].message
        raise refusal(voice, say(template, path=_name(claimed), reason=reason)) from None


def saved_game(
    voice: Speaker, save: Claim, python: Iterable[HouseRule], *, resume: bool, new: bool
) -> State | None:
    """A game with other Python rules cannot be opened, so it is replaced only under `--new`."""
    try:
        return held(voice, save, State, python)
    except NeedsPython as error:
        if new:
            return None
        if resume:
            raise
        template = N_("{path} is left as it is ({reason}); or else use --new or --save")
        reason = error.problems[0].message
        raise refusal(voice, say(template, path=_name(save), reason=reason)) from None


def storage_for(voice: Speaker, save: Claim, *, resume: bool) -> Storage:
    """A saved game can go on without its notes, but a new one has no need to."""
    notes = claim(notes_path(save.path))
    if not notes.content or Notes.read(notes.content):
        return Storage(save, notes)
    if not resume:
        template = N_("{path} is in the way of this game's notes; name another file with --save")
        raise refusal(voice, say(template, path=_name(notes)))
    template = N_("{path} holds no game's notes. It is left as it is, and no notes are kept.")
    voice.tell(say(template, path=_name(notes)), "yellow")
    return Storage(save, None)


def wants_to_resume(voice: Speaker, save: Claim, saved: State, game: str, lost: list[str]) -> bool:
    """Whether to go on with a saved game or replace it. `lost` are the options that it lacks."""
    name = _name(save)
    if saved.outcome:
        question = say("{path} holds a finished game. Overwrite it?", path=name)
        unasked = say("{path} holds a finished game; use --new or --save", path=name)
    else:
        question = say("Overwrite the unfinished game in {path}?", path=name)
        unasked = say("{path} holds an unfinished game; use --resume, --new or --save", path=name)
        template = N_("{path} holds an unfinished game. Go on with it?")
        if lost:
            template = N_(
                "{path} holds an unfinished game that was set up otherwise. "
                "Go on with it, and do without {options}?"
            )
        go_on = say(template, path=name, options=tuple(map(Name, lost)))
        if saved.rules.game == game and _confirm(voice, go_on, unasked):
            return True
    if _confirm(voice, question, unasked):
        return False
    voice.tell(say("Nothing is changed. To keep both games, use --save with another file."))
    raise Declined


def differences(new: State, saved: State) -> Iterator[str]:
    """The options in which a new game is not the saved one."""
    ours, theirs = setup_of(new), setup_of(saved)
    yield from (f"--{key}" for key in ("players", "difficulty") if ours.get(key) != theirs.get(key))
    yield from ["--seed"] * (new._seed != saved._seed)
    yield from ["--rules", "--cards"] * (
        not as_saved(saved.rules.game, new.rules, saved.rules.digest)
    )


def record_for(voice: Speaker, session: Session, *, is_named: bool, force: bool) -> Claim | None:
    """Where the record goes. A file that only the notes name never keeps a game from going on."""
    if session.record is None:
        return None
    path = Name(session.record)
    try:
        claimed = claim(session.record)
        is_ours = _is_this_game(voice, claimed, session)
    except (SaveError, ArgumentError):
        if is_named:
            raise
    else:
        if is_ours or force:
            return claimed
        if is_named:
            question = say("{path} holds the record of other play. Overwrite it?", path=path)
            unasked = say("{path} holds the record of other play; use --force", path=path)
            if _confirm(voice, question, unasked):
                return claimed
            voice.tell(say("Nothing is changed. To keep both, use --record with another file."))
            raise Declined
    template = N_("{path} is left as it is. For this game's record, name a file with --record.")
    voice.tell(say(template, path=path), "yellow")
    session.record = None
    return None


def _is_this_game(voice: Speaker, claimed: Claim, session: Session) -> bool:
    """Whether writing the game's record, if it has one, would lose nothing of this file."""
    python = [rule for rule in session.state.rules.house_rules.values() if rule._code]
    try:
        old = held(voice, claimed, Record, python)
    except NeedsPython:
        return False
    ours = session.as_record()
    return old is None or ours is None or _leads_to(old, ours)


def _leads_to(old: Record[State], new: Record[State]) -> bool:
    """Whether `new` holds all that `old` does. At a table, cards may have been entered since."""
    is_same_rules = old.start.rules == new.start.rules or bool(old.actions)
    is_same_start = is_same_rules and setup_of(old.start) == setup_of(new.start)
    return is_same_start and new.actions[: len(old.actions)] == old.actions


def _confirm(voice: Speaker, question: Phrase, unasked: Phrase) -> bool:
    try:
        return voice.confirm(question)
    except EOFError:
        show()
        raise refusal(voice, unasked) from None
