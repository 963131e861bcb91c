"""Whole games from setup, as a stateful machine, with every law watching."""

import pytest
from attrs import evolve
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules._audit.audit import Audit, Violation
from bttf_rules._audit.scene import pick_action
from bttf_rules._games import game_named
from bttf_rules._laws.luck import Luck
from tests.laws.claims import explain
from tests.laws.scenes import scenes


def whole_games(game, finished):
    class WholeGame(RuleBasedStateMachine):
        @initialize(
            scene=scenes(game, from_setup=True, steps=0)
            | scenes(game, from_setup=True, steps=0, variants=True)
        )
        def set_up(self, scene):
            self.scene, self.audit = scene, Audit(game_named(game.STANDARD.game).laws())
            self.state = self.audit.play(scene)

        @rule(seed=st.integers(0, 2**32), actions=st.sampled_from([40, 1, 10]))
        def play(self, seed, actions):
            luck = Luck.seeded(seed)
            for _ in range(actions):
                if action := pick_action(luck, self.state, {"end-turn": 15}):
                    self.take(action)

        def take(self, action):
            self.scene = evolve(self.scene, actions=(*self.scene.actions, action))
            try:
                self.state = self.audit.apply(self.state, action)
                self.audit.check_state(self.state)
            except Violation as violation:
                raise AssertionError(explain(violation, self.scene)) from None

        @invariant()
        def note_the_end(self):
            if self.state.outcome:
                finished.add(self.state.outcome.clause)

    return WholeGame


@pytest.mark.parametrize("game", [bit, dtt], ids=["bit", "dtt"])
def test_every_law_holds_from_setup_to_the_end(game):
    finished = set()
    few = settings(max_examples=settings().max_examples // 4, stateful_step_count=40)
    run_state_machine_as_test(whole_games(game, finished), settings=few)
    assert finished, "no game was played to its end"
