"""Asking the people at the table for one thing, and answering whatever else they type."""

from collections.abc import Sequence
from typing import Any

from ... import back_in_time as bit
from ..._engine.actions import Action, verb_of
from ..._engine.calls import actor, legal_actions, parse_action
from ..._engine.events import Event
from ..._engine.pending import AwaitedCard, AwaitedDie
from ..._text.errors import Error, NotationError, SaveError
from ..._text.phrases import N_, Name, say, slug
from ...dice_through_time._vocabulary import EINSTEIN
from ..terminal import show
from . import asides, chance, correcting
from .entering import UNDRAWN, enter, fix
from .forms import Cancelled
from .menu import Menu
from .names import named, one_of, resembling
from .narration import narrate, show_position
from .seats import is_manual
from .session import Session
from .voice import Mistake, Voice


class Quit(Exception):
    """The players are leaving."""


class Prompt:
    """One question. With a `request`, it is whether a bot may spend a helper's tile."""

    def __init__(self, session: Session, voice: Voice, request: Action[Any] | None = None) -> None:
        self.session, self.voice, self.state = session, voice, session.state
        self.request, self.refused = request, False
        self.rearranged = False
        """Whether the position changed by other means than play."""
        self._by_chance = isinstance(self.state.pending, AwaitedDie | AwaitedCard)
        self._menu = Menu(voice, [request] if request else legal_actions(self.state))
        self._done, self._unknown = False, ""

    def run(self, who: object) -> None:
        self._pose()
        while not self._done:
            line = self.voice.ask(who)
            try:
                self._answer(line)
            except SaveError:
                raise
            except (Mistake, Error) as error:
                self.voice.complain(error)
            except Cancelled:
                self._done = True

    def _pose(self) -> None:
        state, voice = self.state, self.voice
        if isinstance(state.pending, AwaitedDie):
            voice.tell(chance.roll_question(state), "bold")
        elif isinstance(state.pending, AwaitedCard):
            voice.tell(chance.draw_question(state), "bold")
        elif self.request:
            template = N_("{seat} asks {owner} for help: {action}. Allow it? (yes or no)")
            owner = actor(state, self.request)
            voice.tell(say(template, seat=state.active, owner=owner, action=self.request), "bold")
        else:
            if state.pending:
                show((voice.describe(state.pending), "bold"))
            if is_manual(state):
                example = "set love 7" if isinstance(state, bit.State) else "set outatime 3"
                template = N_("Correct the position to match, as in {example}; then choose 1.")
                voice.tell(say(template, example=Name(example)), "yellow")
            self._open(legal_actions(state))

    def _open(self, actions: Sequence[Action[Any]]) -> None:
        self._menu = Menu(self.voice, actions)
        self._menu.show()

    def _answer(self, line: str) -> None:
        first, *words = line.split() or [""]
        drawing = isinstance(self.state.pending, AwaitedCard)
        # A card may be called "Help Doc", so its name comes before any command.
        if drawing and (cards := named(self.voice, line, chance.drawable(self.state))):
            self._play(self.state._machine.drawn(cards[0]))
        elif self._command(first.lower(), " ".join(words)):
            pass
        elif self.request:
            self._consent(self.request, line)
        elif self._by_chance and first.lower() in ("rolled", "drawn"):
            self._play(parse_action(self.state, line))
        elif isinstance(self.state.pending, AwaitedDie):
            self._play(*chance.read_roll(self.voice, line))
        elif line.isdecimal():
            self._take(self._menu.entry(line))
        elif drawing:
            self._guess_card(line)
        else:
            self._notation(line)

    def _command(self, word: str, rest: str) -> bool:
        voice = self.voice
        match word:
            case "" | "back":
                self._pose()
            case "help" | "?":
                asides.show_help(voice)
            case "look":
                show_position(voice, whole=True)
                self._pose()
            case "list" if isinstance(self.state.pending, AwaitedCard):
                self._open(legal_actions(self.state))
            case "more" if not isinstance(self.state.pending, AwaitedDie):
                self._menu.show(onward=True)
            case "why":
                asides.why(voice, self._meant(rest))
            case "odds":
                asides.odds(voice, self._meant(rest))
            case "rule":
                asides.rule(voice, rest)
            case "card":
                asides.card(voice, rest)
            case "hint":
                asides.hint(voice)
            case "undo":
                if not self.session.undo():
                    raise Mistake(say("There is nothing to take back."))
                voice.tell(say("Taken back."))
                self._done = self.rearranged = True
            case "set" if rest:
                self.session.correct(**correcting.changes(voice, rest))
                voice.tell(say("Corrected."))
                self._done = self.rearranged = True
            case "set":
                correcting.show_settable(voice)
            case "new":
                self._new(rest)
            case "fix":
                fix(self.session, voice, rest)
                self._done = self.rearranged = True
            case "quit" | "exit" | "q":
                raise Quit
            case _:
                return False
        return True

    def _meant(self, typed: str) -> Action[Any] | str:
        return self._menu.entry(typed)[0] if typed.isdecimal() else typed

    def _take(self, actions: Sequence[Action[Any]]) -> None:
        if len(actions) == 1:
            self._play(actions[0])
        else:
            self._open(actions)
            self.voice.tell(say("Enter goes back to all the options."), "dim", 5)

    def _notation(self, line: str) -> None:
        """An action, or else the start of some: "move" lists the ways to move."""
        try:
            action = parse_action(self.state, line)
        except NotationError as error:
            legal = legal_actions(self.state)
            if begun := [one for one in legal if f"{slug(str(one))}-".startswith(f"{slug(line)}-")]:
                return self._take(begun) if len(begun) > 1 else self._open(begun)
            if slug(line.split()[0]) in map(verb_of, self.state._machine.actions):
                raise
            template = N_("“{typed}” is no action or command. Type a number, or help.")
            raise Mistake(say(template, typed=Name(line))) from error
        self._play(action)

    def _play(self, *actions: Action[Any]) -> None:
        events: list[Event] = []
        for n, action in enumerate(actions):
            events += self.session.play(action, typed=not n)
            self._done = True
        narrate(self.voice, events)

    def _consent(self, request: Action[Any], line: str) -> None:
        answer = self.voice.yes_or_no(line)
        if answer is None:
            raise Mistake(say("Answer yes or no."))
        if answer:
            self._play(request)
        else:
            self._done = self.refused = True

    def _guess_card(self, line: str) -> None:
        cards, drawn = chance.drawable(self.state), self.state._machine.drawn
        if self.state.pending.pile == EINSTEIN:
            return self._play(drawn(one_of(self.voice, line, cards)))
        self._unknown = line
        if not (near := resembling(self.voice, line, cards)):
            raise Mistake(chance.unknown_card(line))
        self.voice.tell(say("Is it one of these? Type its number, or new to enter your own."))
        self._open([drawn(card) for card in near])

    def _new(self, rest: str) -> None:
        pending, session = self.state.pending, self.session
        if session.at_table and slug(rest) in UNDRAWN and isinstance(self.state, bit.State):
            enter(session, self.voice, slug(rest), "")
            self._done = True
        elif isinstance(pending, AwaitedCard) and pending.pile != EINSTEIN:
            card = enter(session, self.voice, pending.pile, rest or self._unknown)
            self._play(self.state._machine.drawn(card))
        else:
            raise Mistake(say("With --table, type new when you are asked what was drawn."))
