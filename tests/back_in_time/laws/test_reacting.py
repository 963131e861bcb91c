import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from tests.back_in_time.laws.staging import ATTEMPTING, file, rolling, with_the_townsfolk
from tests.laws.scenes import scenes
from tests.laws.writing import offer

TALLY = {"count": "seen"}


def reacting(rules, steps=4, prefer=None):
    prefer = prefer or {"use-rule": 999}
    return scenes(bit, rules_file=file(rule=rules), prefer=prefer, steps=steps)


def on(*moments, **more):
    return {f"on-{moment}": {"on": moment, "do": TALLY, **more} for moment in moments}


def before(name, *effects):
    return {"before": name, "do": list(effects)}


@pytest.mark.clause("bit.rule.moments")
def test_further_moments_wait_only_for_what_is_urgent(prove):
    gifts = offer({"tiles": 2}, {"item": "backpack"}, {"biff": 1}, {"delorean": 1})
    moments = on("tile-gained", "item-gained", "biff-symbol", "biff-moves", "delorean-advances")
    prove(
        reacting({"gifts": gifts} | moments),
        reacting(on("move", "moved", "escort"), prefer={"move": 200}),
        rolling(with_the_townsfolk, rule=on("die-rolled", "attempt", "reroll"), steps=5),
    )


@pytest.mark.clause("bit.rule.seen")
def test_a_trigger_sees_what_set_it_off(prove):
    fussy = {"if": {"any": [{"cause": "biff"}, {"face": "wild"}], "amount": {"at-least": 1}}}
    sights = on("love-falls", "success", "die-rolled", "game-start", **fussy)
    prove(
        reacting({"quarrel": offer({"love": -2}, {"biff": 2})} | sights, steps=2),
        rolling(with_the_townsfolk, rule=sights, steps=6),
        scenes(bit, rules_file=file(rule=sights), from_setup=True, steps=3),
    )


@pytest.mark.clause("bit.rule.before", "bit.effect.amend")
def test_a_trigger_amends_what_is_about_to_happen(prove):
    markers = {
        "swing": offer({"love": 2}, {"love": -1}, {"love": -3}, {"photo": -1}, {"delorean": 2}),
        "eager": before("love-rises", {"change": 1}),
        "patient": before("love-falls", {"cap": 2, "per": "turn"}),
        "framed": before("photo-fades", {"may": {"cancel": True}}),
        "slow": before("delorean-advances", {"cap": 1}),
    }
    runs = {
        "storm": offer({"biff": 3}, {"love-check": 1}, {"trouble": 2}, {"movement": 1}),
        "calm": before("biff-symbol", {"change": -1}),
        "blind": before("love-check", {"cancel": True}),
        "worse": before("trouble-placed", {"change": 1}),
        "still": before("movement-card", {"cap": 0}),
    }
    prove(reacting(markers, steps=2), reacting(runs, steps=3))


echo = bit.Rule("echo", version=1)


@echo.on(bit.events.LoveChanged)
def once_more(state, event):
    return [bit.effects.Love(1 if event.after > event.before else -1)]


@echo.on("love-rises")
def drive(state, seen):
    return [bit.effects.Delorean(seen.amount), bit.effects.Love(1)]


@echo.on(bit.events.DieRolled)
def stroll(state, event):
    return [bit.effects.Steps(1)] if event.face == "wild" else []


@echo.before("love-falls")
def soften(state, seen):
    return [bit.effects.Change(-1)] if seen.amount > 1 else []


@echo.decides(bit.decisions.biff_target)
def the_car(state, printed):
    return "delorean" if state.parts else printed


@echo.decides(bit.decisions.face_worth)
def wilds_in_company(state, die, printed):
    return ("wild", "wild") if die.face == "wild" and state.attempt.wilds == 2 else printed


@pytest.mark.clause("bit.rule.python")
def test_a_rule_in_python_is_in_force_like_any_other(prove):
    swing = file(rule={"swing": offer({"love": 1}, {"love": -2}, {"biff": 1})})
    rules = bttf.load_rules(swing, echo)
    prove(scenes(rules, prefer=ATTEMPTING | {"use-rule": 300}, steps=8))
