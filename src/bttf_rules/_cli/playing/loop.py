"""Playing a game to its end, or until the players leave."""

from collections.abc import Iterator

from ..._engine.actions import Action
from ..._engine.calls import actor, apply, legal_actions, with_seed
from ..._engine.pending import AwaitedCard, AwaitedDie, Choice, Pending
from ..._engine.state import State
from ..._terminal.printing import show
from ..._terminal.voice import Voice
from ..._text.phrases import Name, say
from ...lab._bots import BOTS
from .prompt import Prompt, is_manual, show_position
from .session import Session


class Loop:
    def __init__(self, session: Session, voice: Voice) -> None:
        self.session, self.voice = session, voice
        self._shown: object = None
        """The turn for which the whole position was last shown."""
        self._withheld: set[str] = set()
        """The tiles and the like that their owners have refused a bot."""

    def run(self) -> None:
        session, voice = self.session, self.voice
        while True:
            voice.state = state = session.state
            if state.outcome is None:
                self._next(state)
                continue
            show_position(session, voice, whole=True)
            show()
            show((voice.describe(state.outcome), "bold green" if state.outcome.won else "bold red"))
            if state.score is not None:
                voice.tell(say("Score: {n}", n=state.score), "bold")
            # On a real table, the ending may come of a die that was mistyped.
            if not (session.at_table and self._take_back()):
                return

    def _take_back(self) -> bool:
        return not self.voice.confirm(say("Does the real game end so too?")) and self.session.undo()

    def _next(self, state: State) -> None:
        if not self.session.terminal.is_help_open(state):
            self._withheld.clear()
        if isinstance(state.pending, AwaitedDie):
            return self._ask(say("rolled"))
        if isinstance(state.pending, AwaitedCard):
            return self._ask(say("drawn"))
        if forced := _only_way(state, self.session.terminal.payments):
            return self._play(forced)
        seat = _decider(state)
        bot = self._bot(seat)
        watched = self.session.at_table or len(self.session.bots) < len(state.players)
        if bot is None or (is_manual(state) and watched):
            turn = (state._clock, state.active)
            show_position(self.session, self.voice, whole=turn != self._shown)
            self._shown = turn
            return self._ask(state.players[seat].id)
        action = self._bot_action(bot)
        owner = actor(state, action)
        if owner is None or self._bot(owner):
            return self._play(action)
        show_position(self.session, self.voice, whole=False)
        self._ask(state.players[owner].id, action)

    def _bot(self, seat: int) -> str | None:
        return self.session.bots.get(self.session.state.players[seat].id)

    def _bot_action(self, bot: str) -> Action[State]:
        """What a bot does if it cannot have the help that was refused."""
        terminal, withheld = self.session.terminal, self._withheld
        seen = with_seed(self.session.state, None)
        action = BOTS[bot](terminal.without(seen, withheld) if withheld else seen)
        allowed = [one for one in legal_actions(seen) if terminal.spent_by(one) not in withheld]
        return action if action in allowed or not allowed else allowed[-1]

    def _play(self, action: Action[State]) -> None:
        state = self.session.state
        line = say("{seat}: {id}", seat=actor(state, action), id=Name(str(action)))
        self.voice.tell(line, "dim")
        self.session.terminal.narrate(self.voice, state, self.session.play(action, typed=False))

    def _ask(self, who: object, request: Action[State] | None = None) -> None:
        prompt = Prompt(self.session, self.voice, request)
        prompt.run(who)
        if prompt.refused and request:
            self._withheld.add(self.session.terminal.spent_by(request))
        if prompt.rearranged:
            self._shown = None
            self._withheld.clear()


def _decider(state: State) -> int:
    """The active seat, unless all that is open is for another to decide."""
    seats = [actor(state, action) for action in legal_actions(state)]
    others = [seat for seat in seats if seat is not None]
    return others[0] if others and state.active not in others else state.active


def _only_way(state: State, payments: tuple[type[Pending], ...]) -> Action[State] | None:
    """The next action of a choice or a payment that can come out just one way."""
    if not isinstance(state.pending, (Choice, *payments)) or is_manual(state):
        return None
    legal = legal_actions(state)
    if isinstance(state.pending, Choice) or len(legal) < 2:
        return legal[0] if len(legal) == 1 else None
    endings = _paid(with_seed(state, None), payments)
    first = next(endings)
    return legal[0] if all(ending == first for ending in endings) else None


def _paid(state: State, payments: tuple[type[Pending], ...]) -> Iterator[State]:
    if not isinstance(state.pending, payments):
        yield state
        return
    for action in legal_actions(state):
        yield from _paid(apply(state, action), payments)
