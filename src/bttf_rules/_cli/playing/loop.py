"""Playing a game to its end, or until the players leave."""

from ..._engine.actions import Action
from ..._engine.calls import actor
from ..._engine.pending import AwaitedCard, AwaitedDie
from ..._engine.state import State
from ..._hosting.turns import bot_action, decider, is_manual, only_way
from ..._terminal.printing import show
from ..._terminal.voice import Voice
from ..._text.phrases import Name, say
from ...lab._bots import BOTS
from .prompt import Prompt, narrate, show_position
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
        if not self.session.host.is_help_open(state):
            self._withheld.clear()
        if isinstance(state.pending, AwaitedDie):
            return self._ask(say("rolled"))
        if isinstance(state.pending, AwaitedCard):
            return self._ask(say("drawn"))
        if forced := only_way(state, self.session.host.payments):
            return self._play(forced)
        seat = decider(state)
        bot = self._bot(seat)
        watched = self.session.at_table or len(self.session.bots) < len(state.players)
        if bot is None or (is_manual(state) and watched):
            turn = (state._clock, state.active)
            show_position(self.session, self.voice, whole=turn != self._shown)
            self._shown = turn
            return self._ask(state.players[seat].id)
        action = bot_action(self.session.host, BOTS[bot], state, self._withheld)
        owner = actor(state, action)
        if owner is None or self._bot(owner):
            return self._play(action)
        show_position(self.session, self.voice, whole=False)
        self._ask(state.players[owner].id, action)

    def _bot(self, seat: int) -> str | None:
        return self.session.bots.get(self.session.state.players[seat].id)

    def _play(self, action: Action[State]) -> None:
        state = self.session.state
        line = say("{seat}: {id}", seat=actor(state, action), id=Name(str(action)))
        self.voice.tell(line, "dim")
        narrate(self.session, self.voice, self.session.play(action, typed=False))

    def _ask(self, who: object, request: Action[State] | None = None) -> None:
        prompt = Prompt(self.session, self.voice, request)
        prompt.run(who)
        if prompt.refused and request:
            self._withheld.add(self.session.host.spent_by(request))
        if prompt.rearranged:
            self._shown = None
            self._withheld.clear()
