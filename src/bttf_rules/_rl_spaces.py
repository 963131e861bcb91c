"""What an environment's agents see and choose from, as NumPy arrays."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._engine.actions import Action
from ._engine.calls import legal_actions
from ._engine.encoding_parts import one_of
from ._engine.speed import KEPT
from ._engine.state import State
from ._games import game_for


class Observer:
    """Turns the states of one environment into arrays. No two arrays share their memory."""

    def __init__(self, start: State, actions: Sequence[Action[State]]) -> None:
        self._start, self._actions = start, actions
        self._seat = one_of(range(len(start.players)))
        self._parts = [*game_for(start.rules).encoding.parts(start)]
        self._indexes = {action: index for index, action in enumerate(actions)}
        # The engine lists the same objects again and again, and they are slow to hash. Each is
        # kept, so that its id stays its own.
        self._by_id: dict[int, int] = {}
        self._kept: list[Action[State]] = []

    def __reduce__(self) -> tuple[object, ...]:
        """Neither the parts nor the ids would survive a copy."""
        return Observer, (self._start, self._actions)

    def numbers(self, state: State, seat: int) -> NDArray[np.float32]:
        numbers = bytearray().join([self._seat(seat), *[part(state) for part in self._parts]])
        return np.frombuffer(numbers, np.float32)

    def legal(self, state: State) -> dict[int, Action[State]]:
        """The legal actions, by index."""
        known = self._by_id.get
        return {known(id(one)) or self._index(one): one for one in legal_actions(state)}

    def _index(self, action: Action[State]) -> int:
        if id(action) not in self._by_id:
            if len(self._kept) >= KEPT:
                self._by_id.clear()
                self._kept.clear()
            self._by_id[id(action)] = self._indexes[action]
            self._kept.append(action)
        return self._by_id[id(action)]

    def mask(self, indexes: Iterable[int]) -> NDArray[np.int8]:
        mask = bytearray(len(self._actions))
        for index in indexes:
            mask[index] = 1
        return np.frombuffer(mask, np.int8)


class ActionSpace(spaces.Discrete):
    """`Discrete`, giving the same masked samples in a third of the time."""

    def sample(self, mask: Any = None, *others: Any, **options: Any) -> Any:
        is_mask = type(mask) is np.ndarray and mask.dtype == np.int8 and mask.shape == (self.n,)
        if is_mask and not others and not options:
            (allowed,) = (mask == 1).nonzero()
            if 0 < len(allowed) == np.count_nonzero(mask):
                return self.start + allowed[self.np_random.integers(len(allowed))]
        return super().sample(mask, *others, **options)
