"""The laws catch a fault in the play that users get: seeded, and with nobody watching."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

import bttf_rules as bttf
from bttf_rules import lab
from bttf_rules._audit.audit import Audit, Violation
from bttf_rules._audit.scene import opening, played
from bttf_rules._games import game_named
from bttf_rules._laws.luck import Luck
from tests.laws.claims import GAMES
from tests.laws.writing import limit
from tests.misreadings.editing import edited, replace
from tests.misreadings.own_tests import own_tests, run

ONE_FACE = replace("Rolls._roll", "zip(tasks, faces)", "zip(tasks, [faces[0]] * len(tasks))")
FAULTS = {
    "every die of a batch shows the first one's face": ONE_FACE,
    "a batch does not count its rolls": replace(
        "Rolls._roll",
        "faces, draft._rolls = chance.roll(draft._seed, draft._clock, dice, draft._rolls)",
        "faces, _ = chance.roll(draft._seed, draft._clock, dice, draft._rolls)",
    ),
    "the last die of a batch is rolled twice": replace(
        "Rolls._roll", "len(tasks) - 1", "max(0, len(tasks) - 2)"
    ),
    "a batch is reported backward": replace("Rolls._roll", "zip(tasks, faces)", "[*OLD][::-1]"),
    "a batch never lands": replace(
        "Rolls._roll", "self._land(draft, zip(tasks, faces))", "(first,)"
    ),
    "a batch crashes": replace("Rolls._roll", "tasks.append(task)", "tasks.append(None)"),
    "a draw takes the first card": replace(
        "Draws._draw", "_seeded_card(draft, pile, draft._seed)", "pile._bag[0]"
    ),
    "a drawn card stays in its pile": replace(
        "Draws._draw",
        "self._take_from(draft, task, pile, _seeded_card(draft, pile, draft._seed))",
        "self._take(draft, task, _seeded_card(draft, pile, draft._seed))",
    ),
    "the seed draws a card that is already out": replace(
        "_seeded_card", "pile._bag", "table.rules.decks[pile.id][:1]"
    ),
    "a new seed is not the one given": replace(
        "Machine.start", "checked_seed(seed)", "seed and seed + 1"
    ),
}
EACH_GAME = pytest.mark.parametrize("game", GAMES.values())


def from_setup(game):
    """Seedless scenes, long enough to get past the first rolls."""
    for number in range(10):
        luck = Luck.seeded(number)
        yield played(luck, opening(luck, game_named(game).standard, from_setup=True), 60, {})


@EACH_GAME
@pytest.mark.parametrize("fault", FAULTS)
def test_a_seedless_scene_shows_a_seeded_fault(game, fault):
    audit = Audit(game_named(game).laws())
    with edited(game, [FAULTS[fault]]), pytest.raises(Violation, match="with_seed"):
        for scene in from_setup(game):
            audit.play(scene)


@EACH_GAME
def test_the_seed_in_a_complaint_shows_the_fault_again(game):
    audit = Audit(game_named(game).laws())
    with edited(game, [FAULTS["a batch crashes"]]):
        with pytest.raises(Violation) as caught:
            for scene in from_setup(game):
                audit.play(scene)
        (seed,) = re.findall(r"with_seed\(state, (\d+)\)", caught.value.complaint)
        at = audit.actions_played - 1
        with pytest.raises(AttributeError):
            bttf.apply(bttf.with_seed([*scene.states()][at], int(seed)), scene.actions[at])


@EACH_GAME
def test_a_seeded_game_is_audited_as_it_stands(game):
    audit, state = Audit(game_named(game).laws()), game_named(game).new_game(2, seed=1)
    luck = Luck.seeded(0)
    with edited(game, [ONE_FACE]), pytest.raises(Violation, match="unwatched play gives"):
        while state.outcome is None:
            state = audit.apply(state, luck.pick(bttf.legal_actions(state)))


@EACH_GAME
def test_a_fault_that_only_unwatched_play_has_needs_no_seed(game):
    unrecorded = replace(
        "Machine.apply", "draft._log = log", "OLD; draft._rolls += (0,) * (not watch)"
    )
    with edited(game, [unrecorded]), pytest.raises(Violation, match=r"^[a-z.]+: _rolls should be"):
        Audit(game_named(game).laws()).play(next(from_setup(game)))


@pytest.mark.parametrize("clause", ["bit.dice.roll", "dtt.roll.together"])
def test_the_test_of_rolling_together_runs_the_batch(clause):
    with edited(GAMES[clause[:3]], [ONE_FACE]), pytest.raises(AssertionError, match="unwatched"):
        for test in own_tests()[clause]:
            run(test)


@EACH_GAME
def test_verify_runs_the_batch(game):
    calm = {game: {"rule": {"calm": {"action": "reroll", "limit": limit(3, "turn")}}}}
    rules = bttf.load_rules(calm, base=game_named(game).standard)
    with edited(game, [ONE_FACE]), ThreadPoolExecutor(1) as here:
        report = lab.verify(rules, scenes=10, executor=here)
    assert any("unwatched play gives" in failure.message for failure in report.failures)
