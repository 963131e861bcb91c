"""What `verify` has found, as `--json` gives it and in the order of the report."""

from attrs import Attribute, asdict

from .._presenting import words
from .._presenting.findings import Findings
from ..lab import Tone, Verdict
from .results_data import comparison_data, measurement_data, simulation_data


def findings_data(found: Findings) -> dict[str, object]:
    report, odds = found.report, found.odds
    return {
        "headline": found.headline.sentence,
        "tone": found.headline.tone,
        "game": report.game,
        "files": found.files,
        "seed": report.seed,
        "verdict": report.verdict,
        "meaning": words.MEANINGS[report.verdict],
        "reasons": report.reasons,
        "evidence": [
            {"players": one.players, "won": bool(one.won), "lost": bool(one.lost)}
            for one in report.evidence
        ],
        "records": found.records,
        "rules": [
            asdict(rule) | {"name": found.name(key), "text": found.text(key)}
            for key, rule in report.rules.items()
        ],
        "clauses": {key: asdict(clause) for key, clause in report.clauses.items()},
        "failures": [asdict(failure, filter=_is_public) for failure in report.failures],
        "odds": odds and measurement_data(odds),
        "comparisons": [*map(comparison_data, odds.comparisons if odds else ())],
        "simulations": [*map(simulation_data, odds.simulations if odds else ())],
    }


def _is_public(field: "Attribute[object]", _: object) -> bool:
    return not field.name.startswith("_")


def worst_first(found: list[Findings]) -> list[Findings]:
    """A game that is fine must not hide one that is not."""
    verdicts = (Verdict.BROKEN, Verdict.UNPLAYABLE, Verdict.NOT_TESTED, Verdict.SOUND)

    def rank(one: Findings) -> tuple[int, bool]:
        return verdicts.index(one.report.verdict), one.headline.tone is Tone.FINE

    return sorted(found, key=rank)
