"""Asking the people at the table for one thing, and answering whatever else they type."""

import re
from collections.abc import Sequence

from ..._engine.actions import Action, verb_of
from ..._engine.calls import actor, legal_actions, parse_action, with_seed
from ..._engine.events import Event
from ..._engine.pending import AwaitedCard, AwaitedDie
from ..._engine.refusal import namer
from ..._engine.state import State
from ..._hosting.turns import is_manual
from ..._terminal.forms import Cancelled
from ..._terminal.names import named, one_of, resembling, several_of
from ..._terminal.printing import show
from ..._terminal.voice import Mistake, Voice
from ..._text.errors import Error, NotationError, SaveError
from ..._text.phrases import N_, Name, bind, count, say, sentence, slug
from . import info_commands, set_command
from .card_entry import drawable, enter, fix
from .menu import Menu
from .session import Session

_SHORT_FACES = {"1": " single ", "2": " double ", "x": " flux "}


class Quit(Exception):
    """The players are leaving."""


def narrate(session: Session, voice: Voice, events: Sequence[Event]) -> None:
    for words, _, kind in session.host.story(session.state, events):
        if kind != "routine":
            line = sentence(bind(words, namer(voice.state.rules, voice.state)), voice.lang)
            show((line, "bold" * (kind == "headline")), indent=4 if kind == "reading" else 2)


def show_position(session: Session, voice: Voice, *, whole: bool) -> None:
    show()
    if whole:
        session.terminal.show_position(voice, session.state)
    session.terminal.show_moment(voice, session.state)


class Prompt:
    """One question. With a `request`, it is whether a bot may spend a helper's tile."""

    def __init__(
        self, session: Session, voice: Voice, request: Action[State] | None = None
    ) -> None:
        self.session, self.voice, self.state = session, voice, session.state
        self.request, self.refused = request, False
        self.rearranged = False
        """Whether the position changed by other means than play."""
        self._terminal = session.terminal
        actions = [request] if request else legal_actions(self.state)
        self._menu = Menu(session.host, voice, actions)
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
            voice.tell(self._terminal.roll(state, state.pending).question, "bold")
        elif isinstance(state.pending, AwaitedCard):
            pile = state.pending.pile
            question = say("What is drawn from {pile}? Type its name, list, or new.", pile=pile)
            voice.tell(self._terminal.token_piles.get(pile, question), "bold")
        elif self.request:
            template = N_("{seat} asks {owner} for help: {action}. Allow it? (yes or no)")
            owner = actor(state, self.request)
            voice.tell(say(template, seat=state.active, owner=owner, action=self.request), "bold")
        else:
            if state.pending:
                show((voice.describe(state.pending), "bold"))
            if is_manual(state):
                template = N_("Correct the position to match, as in {example}; then choose 1.")
                voice.tell(say(template, example=Name(self._terminal.set_example)), "yellow")
            self._open(legal_actions(state))

    def _open(self, actions: Sequence[Action[State]]) -> None:
        self._menu = Menu(self.session.host, self.voice, actions)
        self._menu.show()

    def _answer(self, line: str) -> None:
        first, *words = line.split() or [""]
        pending = self.state.pending
        # A card may be called "Help Doc", so its name comes before any command.
        if cards := named(self.voice, line, drawable(self.state)):
            self._play(self.state._machine.drawn(cards[0]))
        elif self._command(first.lower(), " ".join(words)):
            pass
        elif self.request:
            self._consent(self.request, line)
        elif isinstance(pending, AwaitedDie | AwaitedCard) and first.lower() in ("rolled", "drawn"):
            self._play(parse_action(self.state, line))
        elif isinstance(pending, AwaitedDie):
            self._roll(pending, line.lower())
        elif line.isdecimal():
            self._take(self._menu.entry(line))
        elif isinstance(pending, AwaitedCard):
            self._guess_card(pending.pile, line)
        else:
            self._notation(line)

    def _command(self, word: str, rest: str) -> bool:
        voice = self.voice
        match word:
            case "" | "back":
                self._pose()
            case "help" | "?":
                info_commands.show_help(voice)
            case "look":
                show_position(self.session, voice, whole=True)
                self._pose()
            case "list" if isinstance(self.state.pending, AwaitedCard):
                self._open(legal_actions(self.state))
            case "more" if not isinstance(self.state.pending, AwaitedDie):
                self._menu.show(onward=True)
            case "why":
                info_commands.why(voice, self._meant(rest))
            case "odds":
                self._terminal.show_odds(voice, with_seed(self.state, None), self._meant(rest))
            case "rule":
                info_commands.rule(voice, rest)
            case "card":
                info_commands.card(voice, rest)
            case "hint":
                info_commands.hint(voice)
            case "undo":
                if not self.session.undo():
                    raise Mistake(say("There is nothing to take back."))
                voice.tell(say("Taken back."))
                self._done = self.rearranged = True
            case "set" if rest:
                self.session.correct(**set_command.changes(self.session, voice, rest))
                voice.tell(say("Corrected."))
                self._done = self.rearranged = True
            case "set":
                set_command.show_settable(self.session, voice)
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

    def _meant(self, typed: str) -> Action[State] | str:
        return self._menu.entry(typed)[0] if typed.isdecimal() else typed

    def _take(self, actions: Sequence[Action[State]]) -> None:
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

    def _play(self, *actions: Action[State]) -> None:
        events: list[Event] = []
        for n, action in enumerate(actions):
            events += self.session.play(action, typed=not n)
            self._done = True
        narrate(self.session, self.voice, events)

    def _consent(self, request: Action[State], line: str) -> None:
        if self.voice.agrees(line):
            self._play(request)
        else:
            self._done = self.refused = True

    def _roll(self, awaited: AwaitedDie, line: str) -> None:
        """The whole line is checked before any die lands."""
        roll = self._terminal.roll(self.state, awaited)
        line = " ".join(line) if set(line) <= set(roll.initials) else line
        line = re.sub(r"\b[12x]\b", lambda short: _SHORT_FACES[short[0]], line)
        faces = several_of(self.voice, line, roll.faces)
        if not 0 < len(faces) <= roll.dice:
            template = N_("That is {n} faces, but the roll has {dice}.")
            raise Mistake(say(template, n=len(faces), dice=count(roll.dice, "{n} die", "{n} dice")))
        self._play(*map(self.state._machine.rolled, faces))

    def _guess_card(self, pile: str, line: str) -> None:
        cards, drawn = drawable(self.state), self.state._machine.drawn
        if pile in self._terminal.token_piles:
            return self._play(drawn(one_of(self.voice, line, cards)))
        self._unknown = line
        if not (near := resembling(self.voice, line, cards)):
            template = N_("No face-down card is called “{typed}”. Type new to enter it, or list.")
            raise Mistake(say(template, typed=Name(line)))
        self.voice.tell(say("Is it one of these? Type its number, or new to enter your own."))
        self._open([drawn(card) for card in near])

    def _new(self, rest: str) -> None:
        pending, session = self.state.pending, self.session
        if session.at_table and slug(rest) in self._terminal.undrawn:
            enter(session, self.voice, slug(rest), "")
            self._done = True
        elif isinstance(pending, AwaitedCard) and pending.pile not in self._terminal.token_piles:
            card = enter(session, self.voice, pending.pile, rest or self._unknown)
            self._play(self.state._machine.drawn(card))
        else:
            raise Mistake(say("With --table, type new when you are asked what was drawn."))
