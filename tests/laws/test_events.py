"""The laws never trust events, so events are checked here: they must tell the whole story."""

from collections import Counter
from functools import cache

import pytest

from bttf_rules._audit.audit import Audit
from bttf_rules._games import game_named
from bttf_rules._laws.game_facts import facts_of
from tests.laws.claims import GAMES
from tests.laws.scenes import seeded_scenes

each_game = pytest.mark.parametrize("game", GAMES.values())
each_batch = pytest.mark.parametrize("first", range(1000, 1300, 100))


@cache
def told(game, first):
    """Each task carried out in some scenes, with the events that it reported."""
    found = []
    game_named(game).laws()
    for scene in seeded_scenes(game, range(first, first + 100)):
        state = scene.start
        for action in scene.actions:
            log, steps = [], []

            def watch(step, log=log, steps=steps):
                steps.append((step, log[sum(len(events) for _, events in steps) :]))

            state = state._machine.apply(state, action, log, watch)
            found += steps
    return found


UNTOLD = ("discards", "power_used", "active", "first_player", "turn", "round", "played", "delays")
UNTOLD += ("biffs_away", "counters")


def facts(table):
    """A position as a bag of small facts, so that a change is a few taken out and put in."""
    found = Counter()
    for key, value in game_named(table.rules.game).layout(table).items():
        if key in UNTOLD:
            continue
        if key in ("trouble", "older_trouble"):
            key, value = "trouble", [] if key != "trouble" else list(table.troubles)
        for owner, held in value.items() if isinstance(value, dict) else [(None, value)]:
            many = isinstance(held, list) and key != "spaces"
            found.update((key, owner, str(one)) for one in (held if many else [held]))
    for name in table.rules._counters:
        is_shared = table._counter(name).per != "player"
        seats = [table.active] if is_shared else range(len(table.players))
        found.update(
            (name, None if is_shared else s, str(table._as(s)._count(name))) for s in seats
        )
    return found


def changes(event, before):
    """The facts that an event says have gone, and those that it says have come."""
    kind, ids = type(event).__name__, [player.id for player in before.players]
    who = ids[event.seat] if hasattr(event, "seat") else None
    if kind == "Given":
        held = "tiles" if event.card in getattr(before.rules, "tiles", ()) else "items"
        return [(held, ids[event.giver], event.card)], [(held, ids[event.receiver], event.card)]
    if kind == "Counted":
        owner = before.active if before._counter(event.counter).per == "player" else None
        return [(event.counter, owner, event.before)], [(event.counter, owner, event.after)]
    if hasattr(event, "before") and kind not in ("DieTurned", "AmountChanged"):
        key = kind.removesuffix("Changed").removesuffix("Moved").lower()
        assert event.before != event.after
        return [(key, None, event.before)], [(key, None, event.after)]
    game = back_in_time if before.rules.game == "back-in-time" else dice_through_time
    return game(kind, event, before, who) or ([], [])


def back_in_time(kind, event, before, who):
    rules, card = before.rules, getattr(event, "card", None)
    match kind:
        case "Moved":
            key = ("locations", event.who) if event.who in rules.characters else (event.who, None)
            assert event.start != event.to
            return [(*key, event.start)], [(*key, event.to)]
        case "BiffChanged":
            old = [
                ("biff_down", None, before.biff_down),
                ("knockdown_tokens", None, before.knockdown_tokens),
            ]
            return old, [("biff_down", None, event.down), ("knockdown_tokens", None, event.tokens)]
        case "Flipped":
            assert card in [
                h.id for h in before.players[event.seat].tiles + before.players[event.seat].items
            ]
            return ([("exhausted", None, card)], [])[:: 1 if event.ready else -1]
        case "Gained" if card in rules.parts:
            return [], [("parts", None, card)]
        case "Gained":
            is_ready = event.clause == "bit.effect.draw" or (
                card in rules.items and not (rules.items[card].offer or rules.items[card].modifier)
            )
            gained = [("tiles" if card in rules.tiles else "items", who, card)]
            return [], gained + [("exhausted", None, card)] * (not is_ready)
        case "CardDiscarded" if card in rules.tiles:
            return [("tiles", before.player.id, card)], []
        case "CardDrawn" | "CardDiscarded" if card not in rules.movements:
            placed = [("trouble" if card in rules.troubles else "opportunities", None, card)]
            return ([], placed)[:: 1 if kind == "CardDrawn" else -1]


def dice_through_time(kind, event, before, who):
    def ripple(owner, face, space):
        return ("ripples", None, [owner, str(face), list(space)])

    def resource(one):
        if one.year is not None:
            column, reach = before.player.space.column, before.pending.reach
            named = (one.origin, one.face, one.year)
            columns = [
                die.space.column
                for die in before.ripples
                if (before.players[die.owner].color, die.face, die.space.year) == named
                if not die.fresh and (die.space in reach if reach else die.space.column == column)
            ]
            nearest = min(columns, key=lambda other: abs(other - column))
            return ripple(one.origin, one.face, (one.year, nearest))
        return ("dice", who, one.face) if one.origin == "own" else ("einstein", None, one.face)

    match kind:
        case "Moved":
            return [("spaces", who, list(event.start))], [("spaces", who, list(event.to))]
        case "BiffMoved":
            assert event.start != event.to
            return [("biffs", None, list(event.start))], [("biffs", None, list(event.to))]
        case "EventPlaced":
            return [], [("event_cards", None, event.card)]
        case "SpecialRevealed" if event.clause == "dtt.special.lasting":
            return [], [("specials", None, event.card)]
        case "CardDiscarded":
            return [
                ("specials" if event.card in before.specials else "event_cards", None, event.card)
            ], []
        case "Cleared":
            return [("event_cards", None, card) for card in event.cards], []
        case "BiffChanged":
            return ([], [("biffs", None, list(event.space))])[:: 1 if event.present else -1]
        case "DieRolled" | "DieGained":
            return [], [("dice", who, event.face)]
        case "DieTurned":
            return [("dice", who, event.before)], [("dice", who, event.after)]
        case "Spent":
            return list(map(resource, event.resources)), []
        case "ItemDrawn":
            return [], [("items", who, event.item)]
        case "ItemReturned":
            return [("items", who, event.item)], [("returned", None, event.item)]
        case "EinsteinChanged":
            return ([], [("einstein", None, event.face)])[:: 1 if event.gained else -1]
        case "DieRippled":
            return [("dice", who, event.face)], [ripple(who, event.face, event.space)]
        case "DieReclaimed":
            return [ripple(who, event.face, event.space)], []
        case "ParadoxChanged":
            return ([], [("paradoxes", None, list(event.space))])[:: 1 if event.added else -1]


def is_picking_up_dice(step):
    """Dice leave a hand silently just before they are rolled."""
    name = type(step.task).__name__
    rerolled = name == "Perform" and type(step.task.action).__name__ == "Reroll"
    return rerolled or name in ("StartRound", "FreeReroll")


def starts_afresh(step, name):
    """A counter goes back to its start silently, as its period ends."""
    ended = facts_of(step.before).endings.get(type(step.task))
    return name in step.before.rules._counters and step.before._counter(name).per is ended


@each_game
@each_batch
def test_the_events_account_for_every_change(game, first):
    for step, events in told(game, first):
        story = facts(step.before)
        for event in events:
            gone, come = changes(event, step.before)
            story.subtract((key, owner, str(value)) for key, owner, value in gone)
            story.update((key, owner, str(value)) for key, owner, value in come)
        story.subtract(facts(step.after))
        untold = {fact for fact, n in story.items() if n and not starts_afresh(step, fact[0])}
        assert not untold or (is_picking_up_dice(step) and {key for key, *_ in untold} == {"dice"})


def clauses_about(step, book):
    """The clauses with a law on this task or action, and those that state the card being used."""
    laws = book.changes + book.restrictions
    about = {
        law.clause
        for law in laws
        if (isinstance(step.task, law.on) or isinstance(step.answer, law.on))
        and not law.clause.endswith(".end.over")
    }
    task, prefix = step.task, book.prefix
    if type(task).__name__ == "Happen":  # A marker moves under the clause that set it going.
        about.add(task.clause)
    elif type(getattr(task, "action", None)).__name__ == "UseRule":
        about.add(f"{prefix}rule.offer")
    elif getattr(task, "ready", False):
        about.add(f"{prefix}effect.draw")
    cards = step.before.rules._abilities.values()
    stated = {getattr(card, "clause", None) for card in cards} | {"bit.turn.order"}
    is_announced = type(step.answer or step.task).__name__ in ("UsePower", "UseItem", "StartTurn")
    return about | stated if is_announced else about


@each_game
@each_batch
def test_an_event_cites_a_clause_about_its_step_and_names_its_cause(game, first):
    for step, events in told(game, first):
        cause = step.before._causes[-1].id if step.before._causes else None
        for event in events:
            is_ending = step.after.outcome and event.clause == step.after.outcome.clause
            assert is_ending or event.clause in clauses_about(step, game_named(game).laws()), event
            assert event.cause == cause


# Of each of these sets, exactly one clause applies to a step, so its law must have seen it.
RIVALS = (
    {"bit.biff.chase", "bit.biff.tie", "bit.biff.lower-love", "bit.biff.remove-token"},
    {"bit.biff.card-token", "bit.biff.card-knockdown"},
    {"bit.challenge.fail", "bit.opportunity.result", "bit.trouble.result", "bit.prepare.result"},
    {"dtt.action.spend", "dtt.einstein.spend", "dtt.ripple.return"},
    {"dtt.special.immediate", "dtt.special.lasting"},
)


@each_game
@each_batch
def test_of_rival_clauses_an_event_cites_the_one_that_applied(game, first):
    audit, rivals = Audit(game_named(game).laws()), set().union(*RIVALS)
    for step, events in told(game, first):
        if cited := rivals.intersection(event.clause for event in events):
            audit.seen.clear()
            audit.check_step(step)
            rules, seen = step.before.rules, {clause for clause, _ in audit.seen}
            is_a_rules_doing = seen & {"bit.rule.decision", "bit.rule.before"}
            assert cited <= seen or (is_a_rules_doing and (rules._decided or rules._foreseen))


def announcements(step):
    """The events that change nothing, which a step must still report: their kinds and fields."""
    task, action, before, after = step.task, step.answer, step.before, step.after
    seat, attempt = {"seat": after.active}, getattr(after, "attempt", None)
    moments = [getattr(one, "name", None) for one in step.follow]
    match type(action or task).__name__:
        case "StartTurn":
            yield "TurnStarted", seat | ({"turn": after.turn} if hasattr(after, "turn") else {})
        case "StartRound":
            yield "RoundStarted", seat | {"round": after.round}
        case "CheckLove":
            yield "LoveChecked", {"love": before.love}
        case "Attempt" | "AddDice" as verb:
            if verb == "Attempt":
                yield (
                    "AttemptDeclared",
                    seat | {"challenge": action.challenge, "target": action.target},
                )
            yield "DiceAdded", {"dice": action.dice}
        case "ApplyResult":
            yield (
                "AttemptResolved",
                {"challenge": attempt.challenge, "success": "success" in moments},
            )
        case "Rolled" if attempt:
            yield (
                "DieRolled",
                {"index": task.index, "kind": before.pending.die, "face": action.face},
            )
        case "Drawn" if type(task).__name__ == "TurnUp":
            yield "LookedAt", {"card": action.card, "pile": task.pile}
        case "Drawn" if type(task).__name__ == "DrawMovement":
            yield "CardDrawn", {"card": action.card, "pile": before.pending.pile}
        case "Drawn" if action.card in getattr(after.rules, "specials", ()):
            yield "SpecialRevealed", {"card": action.card}
        case "UseRule" if any(type(one).__name__ == "Payment" for one in step.follow):
            pass
        case "UsePower" | "UseItem" | "UseRule":
            used = getattr(action, "item", None) or getattr(action, "rule", before.player.id)
            yield "AbilityUsed", seat | {"card": used}
        case "Moment":
            for fired in (one for one in step.follow if type(one) is not type(task)):
                yield "Triggered", {"card": getattr(fired, "cause", None) or fired.ability}
    for old, new in zip(before.piles, after.piles, strict=True):
        if new.size > old.size and type(task).__name__ != "Keep":
            yield "Reshuffled", {"pile": new.id}
    if after.outcome and not before.outcome:
        yield "GameEnded", {"won": after.outcome.won, "clause": after.outcome.clause}


@each_game
@each_batch
def test_what_changes_nothing_is_still_announced(game, first):
    for step, events in told(game, first):
        for kind, fields in announcements(step):
            said = [e for e in events if type(e).__name__ == kind]
            assert fields in [{name: getattr(e, name) for name in fields} for e in said]
