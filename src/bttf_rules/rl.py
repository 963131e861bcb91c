"""A game, under any ruleset, as a PettingZoo environment. Needs the `rl` extra."""

import operator
from typing import TYPE_CHECKING, Generic

from . import svg
from ._engine.actions import Action
from ._engine.calls import apply, with_seed
from ._engine.chance import MASK, mix
from ._engine.ruleset import Ruleset
from ._engine.state import S, State, checked_seed
from ._games import game_for
from ._text.errors import ArgumentError, RunawayError, no_such
from ._text.extras import needs
from ._text.phrases import quoted
from .lab._arguments import RulesetOf, checked_count, checked_rules
from .lab._line_ups import Players, Seating, checked_seating

with needs("rl"):
    import numpy as np
    from gymnasium import logger, spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from ._rl_spaces import ActionSpace, Observer

__all__ = ["Environment", "env"]


class Environment(OrderEnforcingWrapper, Generic[S]):  # type: ignore[misc]
    """What `env` returns: a PettingZoo AEC environment that knows which game it is of."""

    actions: tuple[Action[S], ...]
    """Every action that the ruleset could allow. An agent's action is an index into this."""
    position: S
    """The game as it stands, without its seed."""

    if not TYPE_CHECKING:
        # The wrapper would forward these itself, at more than a step's cost. Before a reset there
        # is nothing to get, so it is still asked then, and says so.
        agents = property(operator.attrgetter("env.agents"))
        agent_selection = property(operator.attrgetter("env.agent_selection"))
        rewards = property(operator.attrgetter("env.rewards"))
        terminations = property(operator.attrgetter("env.terminations"))
        truncations = property(operator.attrgetter("env.truncations"))
        infos = property(operator.attrgetter("env.infos"))
        _cumulative_rewards = property(operator.attrgetter("env._cumulative_rewards"))

    def __str__(self) -> str:
        return str(self.env)


def env(
    rules: RulesetOf[S],
    players: Players | None = None,
    *,
    difficulty: str | None = None,
    start: S | None = None,
    render_mode: str | None = None,
    max_actions: int = 5000,
) -> Environment[S]:
    """An AEC environment whose agents are `player_0`, `player_1` and so on.

    `players` is a line-up, or a count, which moves to the next line-up at each unseeded reset.
    It is 2 by default. With `start`, each episode goes on from that position with new luck.

    An action is an index into `env.actions`, and an observation a dict of `observation` and
    `action_mask`. Everyone gets 1 for a win and -1 for a loss. The game is truncated after
    `max_actions`. `render_mode` is "ansi", "human" or "svg". `env.position` is the seedless state.
    """
    checked, most = checked_rules(rules), checked_count("max_actions", max_actions)
    seating = checked_seating(checked, players, difficulty, start)
    return Environment(_Episodes(checked, seating, render_mode, most))


class _Episodes(AECEnv):  # type: ignore[misc]
    def __init__(self, rules: Ruleset, seating: Seating, mode: str | None, most: int) -> None:
        super().__init__()
        modes, name = ["ansi", "human", "svg"], f"{rules.game.replace('-', '_')}_v0"
        if mode not in (None, *modes):
            raise no_such("render mode", mode, modes)
        self.metadata = {"name": name, "render_modes": modes, "is_parallelizable": False}
        self.render_mode, self._max_actions = mode, most
        self._rules, self._seating = rules, seating
        self._next_seed: int | None = None
        self._episode = -1
        self._game = self._seating.new_game(rules, 0, None)
        encoding, ids = game_for(rules).encoding, list(self._seating.cast(rules))
        self.actions = tuple(dict.fromkeys(encoding.actions(rules, ids)))
        self._observer = Observer(self._game, self.actions)
        self.possible_agents = [f"player_{seat}" for seat in range(self._seating.count)]
        size = len(self._observer.numbers(self._game, 0))
        self.action_spaces = {a: ActionSpace(len(self.actions)) for a in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def position(self) -> State:
        return with_seed(self._game, None)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """With a seed, the game that `new_game` or `with_seed` gives; later resets follow."""
        self._episode = self._episode + 1 if seed is None else 0
        seed = self._next_seed if seed is None else checked_seed(seed)
        if seed is None:
            seed = int(np.random.default_rng().integers(MASK, dtype=np.uint64))
        self._next_seed = mix(seed)
        self._game = self._seating.new_game(self._rules, self._episode, seed)
        self._taken = 0
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._take_stock(must_stop=False)

    def step(self, action: int | None) -> None:
        """An illegal action raises `IllegalAction` and changes nothing."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        try:
            self._game = apply(self._game, self._action_at(action))
        except RunawayError:
            # The mask allowed it, so the fault is the house rules' and not the agent's.
            self._take_stock(must_stop=True)
        else:
            self._taken += 1
            self._take_stock(must_stop=self._taken >= self._max_actions)
        if self.render_mode == "human":
            self.render()

    def _action_at(self, index: int | None) -> Action[State]:
        """The state's own copy of a legal action, which `apply` need not check again."""
        try:
            number = -1 if index is None else operator.index(index)
        except TypeError:
            number = -1
        if 0 <= number < len(self.actions):
            return self._legal.get(number) or self.actions[number]
        raise ArgumentError(f"an action is from 0 to {len(self.actions) - 1}, not {quoted(index)}")

    def _take_stock(self, *, must_stop: bool) -> None:
        outcome, self._legal = self._game.outcome, self._observer.legal(self._game)
        is_cut_off = outcome is None and (must_stop or not self._legal)
        self.agent_selection = self.possible_agents[self._game.active]
        reward = (1.0 if outcome.won else -1.0) if outcome else 0.0
        self.rewards = dict.fromkeys(self.agents, reward)
        self.terminations = dict.fromkeys(self.agents, outcome is not None)
        self.truncations = dict.fromkeys(self.agents, is_cut_off)
        if reward:
            self._accumulate_rewards()

    def observe(self, agent: str) -> dict[str, NDArray[np.float32 | np.int8]]:
        state, seat = self._game, self.possible_agents.index(agent)
        mask = self._observer.mask(self._legal if seat == state.active else ())
        return {"observation": self._observer.numbers(state, seat), "action_mask": mask}

    def render(self) -> str | None:
        if self.render_mode is None:
            logger.warn("there is nothing to render, since no render_mode was given")
            return None
        if self.render_mode == "svg":
            return svg.board(self._game)
        layout = game_for(self._rules).layout(self._game)
        text = "\n".join([repr(self._game), *(f"{key}: {value}" for key, value in layout.items())])
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""
