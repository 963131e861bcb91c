"""Every card, tile, Item and power does what its data says.

`foresee` reads effects by logic of its own, so these tests outlast a change of stand-ins.
"""

from itertools import combinations

import pytest
from attrs import asdict

from bttf_rules import AwaitedCard, Choice, apply, legal_actions, load_rules, why_not
from bttf_rules import back_in_time as bit
from tests.shorthand import each, play

RULES = bit.STANDARD
RING = list(RULES.ring)
PARTS = list(RULES.parts)
HOLDABLE = [*RULES.tiles.values(), *RULES.items.values()]
CAFE, SQUARE = "lous-cafe", "town-square"
TOGETHER = {"george": CAFE, "lorraine": CAFE, "locations": {0: CAFE, 1: CAFE}}
LOVE = "attempt influence-love rolling love from marty-love"


def game(icon=None, players=("marty", "doc"), **position):
    """A first turn whose only icon, if any, is `icon`. A love check comes two turns later."""
    side = {"players": [2, 4], "columns": [[icon] if icon else [], [], ["love-check"]]}
    changes = {"settings": {"tracker-start": {"2": 0}}, "tracker": {"two-or-four": side}}
    state = bit.new_game(players, seed=None, rules=load_rules({"back-in-time": changes}))
    usual = {"love": 5, "parts": PARTS, "delorean": RULES.track.driveway}
    return bit.arrange(state, phase="tracker", **usual | position)


def answered(state):
    """Answer every draw and choice with its first option."""
    while isinstance(state.pending, AwaitedCard | Choice):
        state = apply(state, legal_actions(state)[0])
    return state


def seen(state):
    """Whatever an effect can change."""
    names = ("george", "lorraine", "biff", "biff_down", "knockdown_tokens", "love", "photo")
    me, other = state.players
    return {name: getattr(state, name) for name in (*names, "delorean")} | {
        "you": me.location,
        "partner": other.location,
        "parts": len(state.parts),
        "tiles": (len(me.tiles), len(other.tiles)),
        "items": [item.id for item in me.items],
    }


def around(location, steps):
    return RING[(RING.index(location) + steps) % len(RING)]


def gap(a, b):
    return min(steps for steps in range(len(RING)) if b in (around(a, steps), around(a, -steps)))


def after_biff_symbol(now):
    if now["knockdown_tokens"]:
        return {"knockdown_tokens": now["knockdown_tokens"] - 1}
    if now["biff_down"]:
        return {"biff_down": False}
    biff = now["biff"]
    quarry = min(now["lorraine"], now["george"], key=lambda at: gap(biff, at))
    if quarry == biff:
        return {"love": max(-4, now["love"] - 1)}
    return {"biff": min(around(biff, 1), around(biff, -1), key=lambda at: gap(at, quarry))}


def foresee(state, effects):
    """What should be `seen` after `effects`. Whoever a choice moves is left out."""
    now = seen(state)
    for effect in map(asdict, effects):
        match effect:
            case {"biff": symbols}:
                for _ in range(symbols):
                    now |= after_biff_symbol(now)
            case {"move": who, "clockwise": forward, "counter_clockwise": back}:
                now[who] = around(now[who], forward - back)
            case {"place": who, "at": "delorean"}:
                now[who] = RULES.track.spots[now["delorean"]]
            case {"place": who, "at": at}:
                now[who] = now.get(at, at)
            case {"pull": who} | {"push": who}:
                del now[who]
            case {"love": by}:
                now["love"] = max(-4, min(now["love"] + by, 15))
            case {"photo": by}:
                now["photo"] = min(now["photo"] + by, 6)
            case {"delorean": by}:
                last = len(RULES.track.spots) - 1 if now["parts"] == 3 else RULES.track.driveway
                now["delorean"] = max(0, min(now["delorean"] + by, last))
            case {"knock_down": tokens}:
                now["biff_down"] = True
                now["knockdown_tokens"] = min(now["knockdown_tokens"] + tokens, 3)
            case {"stand_up": _}:
                now |= {"biff_down": False, "knockdown_tokens": 0}
            case {"tiles": drawn, "give": given}:
                now["tiles"] = (now["tiles"][0] + drawn - given, now["tiles"][1] + given)
            case {"item": item}:
                now["items"].append(item)
            case {"part": _}:
                now["parts"] += 1
            case _:
                pytest.fail(f"teach `foresee` about {effect}")
    return now


def assert_done(effects, before, after):
    expected, actual = foresee(before, effects), seen(after)
    assert {key: actual[key] for key in expected} == expected
    for effect in map(asdict, effects):
        if who := effect.get("pull") or effect.get("push"):
            start, end, you = seen(before)[who], actual[who], before.player.location
            distance = RULES.distance if who in ("you", "partner") else gap
            assert 1 <= distance(start, end) <= effect["up_to"]
            if "pull" in effect:
                assert distance(end, you) == distance(start, you) - distance(start, end)


def attempt(state, challenge, card, short=False):
    """Roll just the symbols that `card` asks for, or one too few, and resolve them."""
    cost, dice = card.cost[short:], []
    for kind in sorted(set(cost)):
        pairs, odd = divmod(cost.count(kind), 2)
        faces = ["double"] * pairs + ["single"] * odd
        dice += [
            (f"{kind} from {who}-{kind}", face)
            for who, face in zip(("marty", "doc"), faces, strict=False)
        ]
    spare = next(kind for kind in bit.Kind if kind not in card.cost[:1])
    (first, _), *others = dice = dice or [(f"{spare} from marty-{spare}", "single")]
    state = play(state, f"attempt {challenge} on {card.id} rolling {first}")
    state = play(state, *(f"add-dice {die}" for die, _ in others), "roll")
    return answered(play(state, *(f"rolled {face}" for _, face in dice), "resolve"))


def at_card(card, **position):
    """Marty stands at `card` with whoever it requires. The others are far off."""
    here, needed = card.location, getattr(card, "requires", ())
    far = around(here if here in RING else CAFE, 4)
    people = {who: here if who in needed else far for who in ("george", "lorraine", "biff")}
    tiles = {0: [f"{who}-{kind}" for kind in bit.Kind for who in ("marty", "doc")], 1: []}
    return game(locations={0: here}, tiles=tiles, parts=[], delorean=0, **people | position)


@pytest.mark.parametrize("biff", RING)
@each("card", RULES.movements.values())
def test_a_movement_card_moves_people_as_it_says(card, biff):
    before = game("movement", george="south-shops", lorraine="school-parking-lot", biff=biff)
    after = play(before, f"drawn {card.id}")
    assert_done(card.do, before, after)
    assert after.pile("movement-deck").discards == (card.id,)


@each("card", RULES.opportunities.values())
def test_an_opportunity_gives_its_reward_and_is_replaced(card):
    before = at_card(card, opportunities=[card.id])
    after = attempt(before, "opportunity", card)
    assert_done(card.reward, before, after)
    assert len(after.opportunities) == 3
    assert card.id not in after.opportunities


@each("card", RULES.opportunities.values())
def test_an_opportunity_gives_nothing_for_one_symbol_too_few(card):
    before = at_card(card, opportunities=[card.id])
    after = attempt(before, "opportunity", card, short=True)
    assert (seen(after), after.opportunities) == (seen(before), (card.id,))


@each("card", RULES.opportunities.values(), lambda card: card.requires)
def test_an_opportunity_needs_everyone_it_lists(card):
    action = f"attempt opportunity on {card.id} rolling love from marty-love"
    for who in card.requires:
        state = at_card(card, opportunities=[card.id], **{who: around(card.location, 1)})
        assert why_not(state, action).clause == "bit.opportunity.characters"


@each("card", RULES.troubles.values())
def test_trouble_arrives_from_its_own_level_with_its_one_off_effect(card):
    before = game(f"trouble-{card.level}", biff_down=True, knockdown_tokens=1)
    after = play(before, f"drawn {card.id}")
    assert after.trouble == card.id
    assert_done(() if card.on else card.do, before, after)


@each("card", RULES.troubles.values())
def test_trouble_is_ended_for_its_reward_by_its_whole_cost(card):
    before = at_card(card, trouble=card.id)
    after = attempt(before, "trouble", card)
    assert_done(card.reward, before, after)
    assert after.trouble is None
    assert attempt(before, "trouble", card, short=True).trouble == card.id


@each("card", RULES.troubles.values(), lambda card: card.on)
def test_recurring_trouble_strikes_as_each_turn_ends(card):
    assert card.on == "turn-end"
    before = game(trouble=card.id)
    assert_done(card.do, before, play(before, "end-turn"))


LINK, CAR = RULES.board.square_links[0], RULES.track.spots[0]
DIE = "rolling love from marty-love"
# For each thing that a card can forbid: a position, and actions of which the last does it.
DEEDS = {
    "influence-love": (TOGETHER, [LOVE]),
    "fight-biff": ({"biff": CAFE, **TOGETHER}, [f"attempt fight-biff {DIE}"]),
    "move-delorean": ({"delorean": 0, "locations": {0: CAR}}, [f"attempt move-delorean {DIE}"]),
    "prepare-delorean": (
        {"parts": [], "locations": {0: "clock-tower"}},
        [f"attempt prepare-delorean on hook {DIE}"],
    ),
    "enter-square": ({"locations": {0: LINK}}, ["move marty-love", f"walk {SQUARE}"]),
    "escort": (TOGETHER, ["move marty-love", "walk clock-tower with george"]),
    "assist": (TOGETHER, [LOVE, "add-dice speed from doc-speed"]),
    "use-power": ({"locations": {0: CAFE}}, ["use-power"]),
    "use-item": (
        {"locations": {0: CAFE}, "items": {0: ["georges-notebook"]}},
        ["use-item georges-notebook"],
    ),
}


@each("card", RULES.troubles.values(), lambda card: card.ban)
def test_trouble_forbids_what_is_otherwise_allowed(card):
    for position, (*first, last) in (DEEDS[ban] for ban in card.ban):
        assert why_not(play(game(**position), *first), last) is None
        troubled = play(game(trouble=card.id, **position), *first)
        assert why_not(troubled, last).clause == "bit.trouble.effect"


@each("card", RULES.troubles.values(), lambda card: card.limit)
def test_trouble_rations_rerolls(card):
    assert card.action == ("reroll",)
    state = play(game(trouble=card.id, **TOGETHER), LOVE, "roll", "rolled single")
    state = play(state, *["reroll 0", "rolled single"] * card.limit.times)
    assert why_not(state, "reroll 0").clause == "bit.trouble.effect"


def steps_taken(state, tile):
    state, steps = play(state, f"move {tile}"), 0
    while walks := [action for action in legal_actions(state) if isinstance(action, bit.Walk)]:
        state, steps = apply(state, walks[0]), steps + 1
    return steps


def love_lost_to_biff(trouble):
    state = game(trouble=trouble, biff=CAFE, **TOGETHER)
    return state.love - play(state, LOVE, "roll", "rolled biff", "resolve").love


def love_dice_allowed(trouble):
    state = play(game(trouble=trouble, tiles={0: ["marty-love", "any-die"]}, **TOGETHER), LOVE)
    return 1 + (why_not(state, "add-dice love from any-die") is None)


def sections_faded(trouble, love):
    return 6 - play(game(trouble=trouble, love=love), "end-turn", "end-turn").photo


MEASURES = {
    "move-bonus": lambda trouble: steps_taken(game(trouble=trouble), "marty-love"),
    "biff-damage": love_lost_to_biff,
    "dice-per-color": love_dice_allowed,
    "fade": lambda trouble: sections_faded(trouble, 5),
    "double-fade": lambda trouble: sections_faded(trouble, -2),
}


@each("card", RULES.troubles.values(), lambda card: card.adjust)
def test_trouble_changes_a_number_by_as_much_as_it_says(card):
    for setting, by in card.adjust.items():
        assert MEASURES[setting](card.id) == MEASURES[setting](None) + by


def holding(card):
    """Marty is with George and Lorraine, holding `card` and a tile for any die."""
    if card.id in RULES.items:
        return game(tiles={0: ["any-die"]}, items={0: [card.id]}, **TOGETHER)
    return game(tiles={0: sorted({card.id, "any-die"}), 1: []}, **TOGETHER)


def rolled(card, kind, face):
    action = f"attempt influence-love rolling {kind} from any-die"
    return play(holding(card), action, "roll", f"rolled {face}")


def is_exhausted(state, card):
    return bit.Held(card.id, False) in state.player.tiles + state.player.items


@each("tile", RULES.tiles.values())
def test_a_tile_moves_as_far_as_it_says(tile):
    assert steps_taken(holding(tile), tile.id) == tile.move


@each("tile", RULES.tiles.values())
def test_a_tile_gives_the_dice_it_shows_and_no_others(tile):
    state, kinds = holding(tile), sorted(tile.dice)
    shown = {*combinations(kinds, 1), *combinations(kinds, 2)}
    shown = {(kind,) for kind in bit.Kind} if kinds == ["any"] else shown
    attempts = [a for a in legal_actions(state) if isinstance(a, bit.Attempt) and a.tile == tile.id]
    assert {action.dice for action in attempts} == shown
    for action in attempts:
        after = apply(state, action)
        assert tuple(die.kind for die in after.attempt.dice) == action.dice
        assert is_exhausted(after, tile)


@each("card", HOLDABLE, lambda card: card.modifier == "to-wild")
def test_a_modifier_turns_its_symbol_on_one_die_into_wilds(card):
    state = play(rolled(card, card.symbol, "double"), f"modify 0 with {card.id}")
    assert (state.attempt.wilds, state.attempt.symbols(card.symbol)) == (2, 0)
    assert is_exhausted(state, card)


@each("card", HOLDABLE, lambda card: card.modifier == "all-to-wild")
def test_a_modifier_turns_its_symbol_and_no_other_into_wilds(card):
    for kind in bit.Kind:
        state = play(rolled(card, kind, "double"), f"modify with {card.id}")
        assert state.attempt.wilds == (2 if kind == card.symbol else 0)
        assert is_exhausted(state, card)


@each("card", HOLDABLE, lambda card: card.modifier == "double-wild")
def test_a_modifier_makes_one_wild_worth_two(card):
    before = rolled(card, "speed", "wild")
    after = play(before, f"modify 0 with {card.id}", "resolve")
    assert after.love == before.love + 2
    assert is_exhausted(after, card)


@each("card", HOLDABLE, lambda card: card.modifier == "reroll-all")
def test_a_modifier_rerolls_a_biff(card):
    before = rolled(card, "love", "biff")
    after = play(before, f"modify with {card.id}", "choose 0", "rolled single", "resolve")
    assert (after.love, after.biff) == (before.love + 1, before.biff)
    assert is_exhausted(after, card)


def endings(state):
    """Every position that the pending choices can lead to."""
    if not isinstance(state.pending, Choice):
        return [state]
    return [end for action in legal_actions(state) for end in endings(apply(state, action))]


def assert_every_choice_works(card, before, action):
    ends = endings(play(before, action))
    for after in ends:
        assert_done(card.do, before, after)
        assert why_not(after, action)
    for effect in map(asdict, card.do):
        if who := effect.get("pull") or effect.get("push"):
            distance = RULES.distance if who in ("you", "partner") else gap
            furthest = max(distance(seen(before)[who], seen(end)[who]) for end in ends)
            assert furthest == effect["up_to"]


APART = {"locations": {0: "north-shops", 1: "lorraines-house"}, "biff": "clock-tower"}


@each("character", RULES.characters.values())
def test_a_power_moves_someone_once_a_turn_for_no_tile(character):
    players = (character.id, "doc" if character.id == "marty" else "marty")
    before = game(players=players, **APART)
    assert_every_choice_works(character, before, "use-power")
    assert answered(play(before, "use-power")).player.tiles == before.player.tiles


def first_effect(item):
    return next(iter(asdict(item.do[0]))) if item.do else None


TESTED_APART = ("attempt", "refresh", "remove")


@each("item", RULES.items.values(), lambda item: item.do and first_effect(item) not in TESTED_APART)
def test_an_item_does_what_it_says_once_a_turn(item):
    assert_every_choice_works(item, game(items={0: [item.id]}, **APART), f"use-item {item.id}")


@each("item", RULES.items.values(), lambda item: first_effect(item) == "attempt")
def test_an_item_drives_the_delorean_from_afar(item):
    before, drive = game(items={0: [item.id]}), f"attempt {item.do[0].attempt} {DIE}"
    assert why_not(before, drive)
    after = play(before, f"use-item {item.id}", drive, "roll", "rolled wild", "resolve")
    assert after.delorean == before.delorean + 1
    assert is_exhausted(after, item)


@each("item", RULES.items.values(), lambda item: first_effect(item) == "refresh")
def test_an_item_refreshes_tiles(item):
    tiles = [f"marty-{kind}" for kind in bit.Kind]
    before = game(items={0: [item.id]}, tiles={0: tiles}, exhausted=tiles)
    after = answered(play(before, f"use-item {item.id}"))
    assert sum(tile.ready for tile in after.player.tiles) == item.do[0].refresh
    assert is_exhausted(after, item)


@each("item", RULES.items.values(), lambda item: first_effect(item) == "remove")
def test_an_item_replaces_an_opportunity_without_its_reward(item):
    unwanted, *others = cards = list(RULES.opportunities)[:3]
    before = game(items={0: [item.id]}, opportunities=cards)
    after = answered(play(before, f"use-item {item.id}", f"choose {unwanted}"))
    assert seen(after) == seen(before)
    assert set(others) < set(after.opportunities) - {unwanted}


@each("item", RULES.items.values(), lambda item: item.is_passive)
def test_an_item_raises_the_tile_limit(item):
    tiles = RULES.decks["tile-stack"][: 8 + item.adjust["tile-limit"] + 1]
    state = play(game(items={0: [item.id]}, tiles={0: tiles}), "end-turn")
    assert state.pending == bit.Discarding(1)
