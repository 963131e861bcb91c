"""Playing a game to its end, or until the players leave."""

from typing import Any

from ..._engine.actions import Action
from ..._engine.calls import actor
from ..._engine.pending import AwaitedCard, AwaitedDie
from ..._text.phrases import Name, say
from ..terminal import show
from .narration import narrate, show_position
from .prompt import Prompt
from .seats import bot_action, decider, is_manual, only_way, spent_by
from .session import Session
from .voice import Voice


class Loop:
    def __init__(self, session: Session, voice: Voice) -> None:
        self.session, self.voice = session, voice
        self._shown: object = None
        """The turn for which the whole table was last shown."""
        self._withheld: set[str] = set()
        """What the helpers have refused a bot in this attempt."""

    def run(self) -> None:
        session, voice = self.session, self.voice
        while True:
            voice.state = state = session.state
            if state.outcome is None:
                self._next(state)
                continue
            show_position(voice, whole=True)
            show()
            show((voice.describe(state.outcome), "bold green" if state.outcome.won else "bold red"))
            # On a real table, the ending may come of a die that was mistyped.
            if not (session.at_table and self._take_back()):
                return

    def _take_back(self) -> bool:
        return not self.voice.confirm(say("Does the real game end so too?")) and self.session.undo()

    def _next(self, state: Any) -> None:
        if getattr(state, "attempt", None) is None:
            self._withheld.clear()
        if isinstance(state.pending, AwaitedDie):
            return self._ask(say("rolled"))
        if isinstance(state.pending, AwaitedCard):
            return self._ask(say("drawn"))
        if forced := only_way(state):
            return self._play(forced)
        seat = decider(state)
        bot = self._bot(seat)
        watched = self.session.at_table or len(self.session.bots) < len(state.players)
        if bot is None or (is_manual(state) and watched):
            turn = (state._clock, state.active)
            show_position(self.voice, whole=turn != self._shown)
            self._shown = turn
            return self._ask(state.players[seat].id)
        action = bot_action(bot, state, self._withheld)
        owner = actor(state, action)
        if owner is None or self._bot(owner):
            return self._play(action)
        show_position(self.voice, whole=False)
        self._ask(state.players[owner].id, action)

    def _bot(self, seat: int) -> str | None:
        return self.session.bots.get(self.session.state.players[seat].id)

    def _play(self, action: Action[Any]) -> None:
        state = self.session.state
        line = say("{seat}: {id}", seat=actor(state, action), id=Name(str(action)))
        self.voice.tell(line, "dim")
        narrate(self.voice, self.session.play(action, typed=False))

    def _ask(self, who: object, request: Action[Any] | None = None) -> None:
        prompt = Prompt(self.session, self.voice, request)
        prompt.run(who)
        if prompt.refused and request:
            self._withheld.add(spent_by(request))
        if prompt.rearranged:
            self._shown = None
            self._withheld.clear()
