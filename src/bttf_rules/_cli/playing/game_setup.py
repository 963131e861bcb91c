"""From the command's options and the files on disk to a game that is ready to play."""

import os
import secrets
from collections.abc import Sequence

from ..._engine.state import State
from ..._games import game_named
from ..._terminal.voice import Speaker
from ..._text.phrases import Name, say, slug
from ...lab._bots import BOTS
from ..claims import Claim
from ..inputs import Inputs
from .file_checks import refusal, storage_for
from .session import Session, resumed


def saved_session(
    voice: Speaker, save: Claim, saved: State | None, game: str, *, table: bool
) -> Session:
    if saved is None or saved.rules.game != game:
        raise refusal(voice, say("{path} holds no such game", path=Name(str(save.path))))
    if table and saved._seed is not None:
        raise refusal(voice, say("the saved game has its own dice; leave out --table"))
    return resumed(saved, storage_for(voice, save, resume=True))


def with_cards(game: str, files: Sequence[str], cards: str | None, *, table: bool) -> Sequence[str]:
    """The rules files, and last the owner's cards if some are for this game."""
    # Cards are entered only at a table, so only there may their file be still to come.
    is_to_come = cards and table and not (os.path.exists(cards) and os.path.getsize(cards))
    if not cards or is_to_come:
        return files
    with Inputs() as inputs:
        sections = inputs.sections([cards], needed=())
    if game not in sections:
        return files
    return [*(file for file in files if os.path.realpath(file) != os.path.realpath(cards)), cards]


def new_state(
    game: str,
    players: str | None,
    difficulty: str | None,
    files: Sequence[str],
    inputs: Inputs,
    *,
    seed: int | None,
    table: bool,
) -> State:
    """`inputs` has the rules of `--python`."""
    with inputs:
        rules = inputs.rules(game, inputs.sections(files, [game]))
        levels = inputs.difficulties([] if difficulty is None else [difficulty], [game])
    if seed is None and not table:
        seed = secrets.randbelow(10**9)
    level = {"difficulty": levels[0]} if levels else {}
    state: State = game_named(game).new_game(_seats(players), rules=rules, seed=seed, **level)
    return state


def _seats(typed: str | None) -> int | list[str]:
    if typed is None:
        return 2
    is_count = typed.strip().isdecimal() and len(typed) < 9
    return int(typed) if is_count else typed.replace(",", " ").split()


def seated_bots(typed: Sequence[str], state: State) -> dict[str, str]:
    """The bot in each seat, from values such as "doc", "2=search" and "all"."""
    ids = [player.id for player in state.players]
    bots: dict[str, str] = {}
    seats = {id: [id] for id in ids} | {str(n): [id] for n, id in enumerate(ids, 1)}
    seats |= {"all": ids, "none": []}
    with Inputs() as inputs:
        for one in ",".join(typed).split(","):
            who, _, bot = one.partition("=")
            if (name := slug(one)) in BOTS and name not in seats:
                hint = f"--bot all={name} for every seat, or --bot {ids[-1]}={name} for one"
                inputs.refuse("--bot", f"{name!r} needs a seat; type {hint}")
                continue
            chosen = seats.get(inputs.word("--bot", who, seats), [])
            bots |= dict.fromkeys(chosen, inputs.bot(bot or "default"))
    return bots
