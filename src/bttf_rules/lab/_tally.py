"""Adding games up, in memory that does not grow with their number unless rows are kept."""

from collections import Counter
from itertools import accumulate

from .._engine.frozen_map import FrozenMap
from .._engine.ruleset import Ruleset
from .._games import game_for
from ._line_ups import Seating
from ._playing import Fixture, Played, is_counted
from ._results import Simulation, Usage, stand_ins_of
from ._rows import Row


class Tally:
    """The games of one ruleset so far."""

    def __init__(self, rules: Ruleset) -> None:
        self.games = self.wins = self._length = self._actions = 0
        self._rules, self._losses, self._rows = rules, Counter[str](), list[Row]()
        self._uses = {key: Usage(0, 0) for key, one in rules.house_rules.items() if is_counted(one)}
        self._moves = {gauge.key: Counter[int]() for gauge in game_for(rules).gauges}
        """By turn, how far a gauge moved in all. So a finished game keeps its last value."""

    def add(self, game: Played) -> None:
        self.games += 1
        self.wins += game.won
        if game.ending and not game.won:
            self._losses[game.ending] += 1
        self._length += game.length
        self._actions += game.actions
        for rule, times in game.uses:
            self._uses[rule] = Usage(self._uses[rule].times + times, self._uses[rule].games + 1)
        for moves, values in zip(self._moves.values(), game.readings, strict=True):
            for turn, (before, after) in enumerate(zip((0, *values), values, strict=False)):
                moves[turn] += after - before

    def keep(self, number: int, box: int | None, fixture: Fixture, game: Played) -> None:
        readings = zip(self._moves, game.readings, strict=True)
        row = Row(
            number=number,
            seed=fixture.seed,
            box=box,
            line_up=fixture.seating.players(fixture.rules, fixture.line_up),
            result="won" if game.won else "lost" if game.ending else "cut-off",
            ending=game.ending,
            length=game.length,
            actions=game.actions,
            score=game.score,
            final=FrozenMap((key, values[-1]) for key, values in readings if values),
            uses=FrozenMap(dict.fromkeys(self._uses, 0) | dict(game.uses)),
        )
        self._rows.append(row)

    def summary(self, seating: Seating, bot: str, seed: int) -> Simulation:
        return Simulation(
            game=self._rules.game,
            players=seating.count,
            line_up=seating.line_up,
            difficulty=seating.difficulty,
            from_position=seating.start is not None,
            bot=bot,
            seed=seed,
            games=self.games,
            wins=self.wins,
            losses=FrozenMap(sorted(self._losses.items())),
            cut_off=self.games - self.wins - self._losses.total(),
            mean_length=self._length / self.games,
            mean_actions=self._actions / self.games,
            stand_ins=stand_ins_of(self._rules),
            uses=FrozenMap(self._uses),
            by_turn=FrozenMap(
                (key, tuple(total / self.games for total in accumulate(moves.values())))
                for key, moves in self._moves.items()
            ),
            rows=tuple(sorted(self._rows, key=lambda row: row.number)),
        )
