import pytest

from tests.back_in_time.laws.staging import (
    ATTEMPTING,
    rolling,
    triggering,
    with_a_pair_of_love_dice,
    with_the_townsfolk,
)


def upon(moment, *effects):
    return {moment: {"on": moment, "do": list(effects)}}


def convert(symbol, into):
    return {"convert": {symbol: into}}


@pytest.mark.clause("bit.effect.add-symbol", "bit.effect.add-die")
def test_symbols_and_dice_are_added_to_an_attempt(prove):
    die = {"add-die": "speed"}
    symbols = [{"add-symbol": "wild"}, {"add-symbol": "biff"}]
    rules = upon("attempt", die) | upon("first-roll", die, die, *symbols)
    prove(
        rolling(with_the_townsfolk, ("single", "biff"), rule=rules, steps=8),
        triggering(die, *symbols, steps=0),
    )


@pytest.mark.clause("bit.modify.convert")
def test_one_symbol_counts_as_another(prove):
    def with_modifiers(luck, rules, position):
        layout = with_a_pair_of_love_dice(luck, rules, position)
        layout["tiles"][position["active"]] += ["swerve", "charm"]
        return layout

    tiles = {
        "swerve": {"move": 1, "modifier": "convert", **convert("love", "biff")},
        "charm": {"move": 1, "modifier": "to-wild", "symbol": "love"},
    }
    chain = upon("first-roll", convert("biff", "speed"), convert("speed", "love"))
    modifying = ATTEMPTING | {"modify": 600}
    prove(
        rolling(with_modifiers, ["single"], tile=tiles, prefer=modifying, steps=7),
        rolling(with_a_pair_of_love_dice, ["biff"], rule=chain, steps=5),
        triggering(convert("wild", "love"), steps=0),
    )
