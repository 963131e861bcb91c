"""`bttf-rules play`."""

import io
import os
import shlex
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Option

from ..._api.describing import describe
from ..._api.record import Record, replay
from ..._api.saves import dumps
from ..._games import GAMES
from ..._terminal.printing import show
from ..._terminal.voice import Speaker, Voice, language
from ..._text.errors import HouseRuleError, SaveError
from ..._text.phrases import N_, Name, say
from .. import options
from ..claims import Claim, claim
from ..inputs import Inputs
from ..playing import file_checks, game_setup
from ..playing.card_entry import OWN_CARDS
from ..playing.loop import Loop
from ..playing.prompt import Quit, narrate
from ..playing.session import Session


def play(
    game: options.Game,
    players: Annotated[
        str | None,
        Option(
            metavar="WHO",
            help="How many play, or their characters or colors with commas.  [default: 2]",
        ),
    ] = None,
    bot: Annotated[
        list[str] | None,
        Option(
            metavar="SEAT[=BOT]",
            help="Give a seat to a bot; several with commas. SEAT is a character, a color, "
            "a number from 1, all or none. BOT is random, default or search.",
        ),
    ] = None,
    difficulty: options.Difficulty = None,
    seed: Annotated[
        int | None, Option(metavar="N", help="The same seed gives the same dice and cards.")
    ] = None,
    rules: Annotated[
        list[str] | None, Option(metavar="FILE", help="A rules file; repeat for more.")
    ] = None,
    python: options.Python = None,
    table: Annotated[
        bool, Option("--table", help="Follow a real game: ask what was rolled and drawn.")
    ] = False,
    cards: Annotated[
        str | None,
        Option(metavar="FILE", help=f"Your own cards.  [default with --table: {OWN_CARDS}]"),
    ] = None,
    save: Annotated[
        str | None, Option(metavar="FILE", help="Where to save.  [default: GAME.json]")
    ] = None,
    resume: Annotated[bool, Option("--resume", help="Go on with the saved game.")] = False,
    new: Annotated[bool, Option("--new", help="Overwrite the saved game.")] = False,
    record: Annotated[
        str | None, Option(metavar="FILE", help="Also write the whole game, for `replay`.")
    ] = None,
    force: Annotated[bool, Option("--force", help="Overwrite another game's record.")] = False,
    lang: options.Lang = None,
) -> None:
    """Play in the terminal, or follow a game on a real table.

    The game is saved after every move. Type help at any prompt.
    """
    voice = Speaker(language(lang))
    with Inputs() as inputs:
        game = inputs.game("GAME", game)
        python_rules = inputs.python(python, [game] if game else GAMES)
        if table and seed is not None:
            inputs.refuse("--seed", voice.text(say("cannot go with --table")))
        setup = {"--players": players, "--difficulty": difficulty, "--rules": rules, "--seed": seed}
        for option, value in (setup | {"--new": new or None}).items():
            if resume and value is not None:
                inputs.refuse(option, voice.text(say("cannot go with --resume")))
    path = Path(save or f"{game}.json")
    file_checks.check_apart(voice, path, record, cards)
    save_file = claim(path)
    saved = file_checks.saved_game(voice, save_file, python_rules, resume=resume, new=new)
    default_cards = OWN_CARDS if table else None
    _prepare_input()
    with suppress(file_checks.Declined):
        if not resume:
            files = game_setup.with_cards(game, rules or (), cards or default_cards, table=table)
            state = game_setup.new_state(
                game, players, difficulty, files, inputs, seed=seed, table=table
            )
            if saved and not new:
                given = setup | {"--cards": cards}
                lost = [o for o in file_checks.differences(state, saved) if given[o] is not None]
                resume = file_checks.wants_to_resume(voice, save_file, saved, game, lost)
        if resume:
            session = game_setup.saved_session(voice, save_file, saved, game, table=table)
        else:
            session = Session(state, file_checks.storage_for(voice, save_file, resume=False))
        if bot:
            session.bots = game_setup.seated_bots(bot, session.state)
        if own := cards or session.cards or default_cards:
            session.cards = os.path.abspath(own)
        if record:
            session.record = os.path.abspath(record)
        record_file = file_checks.record_for(voice, session, is_named=bool(record), force=force)
        _run(session, Voice(voice.lang, session.state, describe), resume, record_file, python or [])


def _prepare_input() -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    if sys.stdin.isatty():
        # Importing it gives `input` line editing and a history, where the platform has them.
        with suppress(ImportError):
            import readline  # noqa: F401


def _run(
    session: Session, voice: Voice, resume: bool, record_file: Claim | None, python: list[str]
) -> None:
    try:
        session.save()
        session.wants_retry = partial(_wants_retry, voice)
        _greet(session, voice, resume)
        Loop(session, voice).run()
    except Quit:
        pass
    except EOFError:
        show()
    except (KeyboardInterrupt, HouseRuleError):
        show()
        _take_leave(session, voice, record_file, python)
        raise
    _take_leave(session, voice, record_file, python)


def _wants_retry(voice: Voice, error: SaveError) -> bool:
    voice.complain(error)
    with suppress(EOFError):
        return voice.confirm(say("This move could not be saved. Try again?"))
    return False


def _greet(session: Session, voice: Voice, resume: bool) -> None:
    voice.tell(say("Unofficial. Most bundled cards are stand-ins, not the published ones."), "dim")
    seats = tuple(
        say("{who} ({bot} bot)", who=one.id, bot=Name(session.bots[one.id]))
        if one.id in session.bots
        else one.id
        for one in session.state.players
    )
    template = N_("Resuming with {seats}.") if resume else N_("A new game for {seats}.")
    voice.tell(say(template, seats=seats), "bold")
    path = Name(str(session.storage.save.path))
    voice.tell(say("Saving to {path}. Type help at any prompt.", path=path))
    for rule in session.state.rules.house_rules.values():
        voice.tell(say("House rule: {rule}", rule=rule))
    if not resume and not session.at_table:
        voice.tell(say("Seed: {n}", n=session.state._seed), "dim")
        opening_events = [e for _, _, events in replay(Record(session.state)) for e in events]
        narrate(session, voice, opening_events)


def _take_leave(
    session: Session, voice: Voice, record_file: Claim | None, python: list[str]
) -> None:
    if record_file and (record := session.as_record()):
        record_file.write(dumps(record) + "\n")
        voice.tell(say("The record is in {path}.", path=Name(str(record_file.path))))
    elif record_file:
        voice.tell(say("No record is written: the moves alone do not lead to this position."))
    if session.state.outcome is None:
        game, path = session.state.rules.game, str(session.storage.save.path)
        where = [] if path == f"{game}.json" else ["--save", path]
        where += [word for file in python for word in ("--python", file)]
        where += [] if voice.lang == "en" else ["--lang", voice.lang]
        voice.tell(say("The game is saved. To go on:"))
        show(shlex.join(["bttf-rules", "play", game, "--resume", *where]), indent=2, wrap=False)
