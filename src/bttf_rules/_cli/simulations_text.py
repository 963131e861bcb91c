"""What `simulate` found, for the terminal."""

import sys
from collections import Counter
from collections.abc import Sequence

from .._engine.ruleset import Ruleset
from .._games import game_for
from .._presenting import words
from .._terminal.printing import show, show_table
from ..lab import Simulation
from ..lab._measurement import mean_by_turn, total_uses, wins_in_100
from ..lab._misplay import seldom_taken

_BARS = "▁▂▃▄▅▆▇█"
_MOST_BARS = 40


def show_simulations(runs: Sequence[Simulation], rules: Ruleset) -> None:
    first, game, total = runs[0], game_for(rules), sum(run.games for run in runs)
    fewest, most = min(run.win_rate for run in runs), max(run.win_rate for run in runs)
    least = wins_in_100(fewest)
    odds = least if least == wins_in_100(most) else f"from {least} to {wins_in_100(most)}"
    names = ", ".join(rule.name for rule in rules.house_rules.values())
    where = f" with {names}" * bool(names) + ", from the saved game" * first.from_position
    show((f"{game.title}{where}: {odds}.", "bold"))
    show()
    rows = [
        {
            "Players": words.row_name(run),
            **({"Difficulty": run.difficulty} if run.difficulty else {}),
            "Games": f"{run.games:,}",
            "Won": words.rate(run),
            "Range": words.rate_interval(run),
            f"Average {game.period}s": f"{run.mean_length:.1f}",
        }
        for run in runs
    ]
    show_table(list(rows[0]), (list(row.values()) for row in rows))
    _show_endings(runs, total)
    uses = total_uses(runs)
    if uses:
        show()
    for rule, usage in uses.items():
        show(f"{rules.house_rules[rule].name} was used in {words.usage(usage, total)}.")
    show()
    show(f"On average, {game.period} by {game.period}:")
    for gauge, means in zip(game.gauges, mean_by_turn(runs).values(), strict=True):
        if means:
            show(f"{gauge.label} from {means[0]:.1f} to {means[-1]:.1f}  {_bars(means)}", indent=2)
    show()
    rotation = " Every line-up of players had its share." * any(not run.line_up for run in runs)
    show(words.ranges(len(runs)))
    for line in seldom_taken(rules, uses, total):
        show(line)
    show(f"The {first.bot} bot played every seat (seed {first.seed}).{rotation}")
    show(first.stand_ins.caveat)


def _show_endings(runs: Sequence[Simulation], total: int) -> None:
    endings = Counter({"Won": sum(run.wins for run in runs)})
    for run in runs:
        endings.update({f"Lost: {words.cause_of_loss(c)}": n for c, n in run.losses.items()})
        endings["Never ended, and so were cut off"] += run.cut_off
    show()
    show(f"Of all {words.counted(total, 'game')}:")
    for ending, games in (+endings).most_common():
        show(f"{games / total:6.1%}  {ending}", indent=2)


def _bars(means: Sequence[float]) -> str:
    """A chart in one line, where the terminal can show one."""
    if not (sys.stdout.encoding or "utf").lower().startswith("utf"):
        return ""
    least, span = min(means), max(means) - min(means) or 1
    shown = means[:: len(means) // _MOST_BARS + 1]
    return "".join(_BARS[round((len(_BARS) - 1) * (mean - least) / span)] for mean in shown)
