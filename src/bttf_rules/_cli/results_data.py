"""The lab's results as JSON. A figure that is withheld is null, though its counts remain."""

from attrs import asdict

from ..lab import Comparison, Measurement, Simulation, Tuning

Data = dict[str, object]


def _unless(withheld: str | None, **figures: object) -> Data:
    return dict.fromkeys(figures) if withheld else figures


def simulation_data(run: Simulation, withheld: str | None = None) -> Data:
    return asdict(run, filter=lambda field, _: field.name != "rows") | {
        "losses": dict(run.losses),
        "uses": {rule: asdict(usage) for rule, usage in run.uses.items()},
        "by_turn": {key: [round(n, 3) for n in means] for key, means in run.by_turn.items()},
        **_unless(withheld, win_rate=run.win_rate, interval=run.interval),
    }


def comparison_data(pair: Comparison) -> Data:
    return {
        "players": pair.rules.players,
        "withheld": pair.withheld,
        **_unless(pair.withheld, difference=pair.difference, interval=pair.interval),
        "gained": pair.gained,
        "lost": pair.lost,
        "rules": simulation_data(pair.rules, pair.withheld),
        "base": simulation_data(pair.base),
    }


def measurement_data(odds: Measurement) -> Data:
    figures = {"win_rate": odds.win_rate, "difference": odds.difference, "interval": odds.interval}
    return {
        "change": odds.change,
        "withheld": odds.withheld,
        "base_win_rate": odds.base_win_rate,
        **_unless(odds.withheld, **figures),
        "games": odds.games,
        "boxes": odds.boxes,
        "agreement": odds.agreement,
        "unknowns": [asdict(unknown) for unknown in odds.unknowns],
        "uses": {rule: asdict(usage) for rule, usage in odds.uses.items()},
        "notes": odds.notes,
        "basis": odds.basis,
    }


def tuning_data(found: Tuning) -> Data:
    names = ("advice", "number", "value", "current", "target", "win_rate", "interval", "reached")
    return {name: getattr(found, name) for name in (*names, "notes")} | {
        "result": simulation_data(found.result),
        "base": found.base and simulation_data(found.base),
        "curve": [
            {"value": value, "games": run.games, "win_rate": run.win_rate, "interval": run.interval}
            for value, run in found.curve.items()
        ],
    }
