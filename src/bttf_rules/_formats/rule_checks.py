"""The words of cards and house rules that a game or a ruleset does not have."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any

from .._engine.abilities import Ability
from .._engine.combining import EachPlayer
from .._engine.conditions import SEEING, Condition
from .._engine.counting import Count
from .._engine.decisions import Unfit
from .._engine.fields import Between, Path, file_keys, to_data
from .._engine.prices import ANY, Price
from .._engine.ruleset import Ruleset
from .._engine.tasks import Effect, Trade, each_effect
from .._engine.upcoming import Amendment, Cap, Change
from .._text.phrases import fault, quoted, say
from .schema import Mistakes, Schema, unknown
from .strict import Invalid

_STRANGE = say("is not known here")
_NO_COUNTER = say("is no counter that a rule declares or changes")


def conditions_of(path: Path, entry: object) -> Iterator[tuple[Path, Condition]]:
    """Every condition of a card or house rule, however deep, with its path."""
    lists = (each_effect((*path, key), getattr(entry, key, ())) for key in ("do", "reward"))
    for at, holder in [(path, entry), *(found for effects in lists for found in effects)]:
        if isinstance(when := getattr(holder, "when", None), Condition):
            yield from when._within((*at, "if"))


def check_entry(schema: Schema, rules: Ruleset, path: Path, entry: object) -> Mistakes:
    is_ability = isinstance(entry, Ability)
    if isinstance(entry, Ability):
        yield from ((path + at, message) for at, message in _in_ability(schema, rules, entry))
    for key in ("do", "reward"):
        is_own = is_ability and key == "do"
        effects, at = getattr(entry, key, ()), (*path, key)
        has_partner = is_own and bool(getattr(entry, "partner", None))
        is_before = is_own and bool(getattr(entry, "before", None))
        yield from check_effects(schema, rules, at, effects, has_partner, is_before)
        for place, effect in () if is_own else each_effect(at, effects):
            if effect._sees():
                yield place, fault("only a trigger sees an `amount`, a `cause` or a `face`")
    for at, when in conditions_of(path, entry):
        yield from unknown((*at, "face"), when.face, schema.faces, say("is no face"))
        for name in when.counter or ():
            yield from _counter(rules, (*at, "counter"), name, ())
        for name in (*(when.more or ()), *(when.more or {}).values()):
            yield from _counter(rules, (*at, "more"), name, (*schema.condition.numbers, "amount"))
        for cause in when.cause or ():
            known = (*schema.causes, *rules._kinds)
            yield from unknown((*at, "cause"), cause, known, say("is no cause, card or rule"))


def _counter(rules: Ruleset, path: Path, name: str, others: Iterable[str]) -> Mistakes:
    if not rules._codes:  # Python may count anything.
        complaint = say("is no number or counter") if others else _NO_COUNTER
        yield from unknown(path, name, (*others, *rules._counters), complaint)


def _in_ability(schema: Schema, rules: Ruleset, ability: Ability) -> Mistakes:
    limit, partner = ability.limit, ability.partner
    slots: list[tuple[Path, Iterable[str | None], Iterable[str]]] = [
        (("on",), [ability.on], schema.moments),
        (("before",), [ability.before], schema.upcoming),
        (("offer",), [ability.offer], schema.times),
        (("each",), [ability.each], schema.each),
        (("ban",), ability.ban, schema.tags),
        (("must",), ability.must, schema.tags),
        (("action",), ability.action, schema.tags),
        (("with", "player"), [partner.player if partner else None], schema.relations),
        (("with", "also"), partner.also if partner else (), schema.relations),
        (("limit", "per"), [limit.per if limit else None], schema.periods),
        (("adjust",), ability.adjust, schema.adjustable),
        (("decide", "draw"), getattr(ability.decide, "draw", None) or (), rules.decks),
        *((("counter", k, "per"), [one.per], schema.periods) for k, one in ability.counter.items()),
    ]
    for path, words, known in slots:
        for word in words:
            yield from unknown(path, word, tuple(known), _STRANGE)
    for at, effect in (
        each_effect(("do",), ability.do) if ability.before in schema.indivisible else ()
    ):
        if isinstance(effect, Change) and effect.change > 0:
            yield (
                at,
                fault(
                    "`{before}` has no amount to raise; add to it with an effect instead",
                    before=ability.before,
                ),
            )
    for name in ability.score:
        yield from _counter(rules, ("score",), name, schema.condition.numbers)
    for name, counter in ability.counter.items():
        yield from _counter_name(schema, ("counter", name), name)
        if counter != rules._counters[name]:
            yield ("counter", name), fault("another card or rule declares it differently")


def _counter_name(schema: Schema, path: Path, name: str) -> Mistakes:
    if name in schema.condition.numbers or name in SEEING or name.endswith("-so-far"):
        yield path, fault("{name} cannot be a counter's name; choose another", name=quoted(name))


def check_prices(
    path: Path, prices: Mapping[str, Price] | None, actions: Iterable[str], icons: Iterable[str]
) -> Mistakes:
    for action, price in (prices or {}).items():
        yield from unknown(path, action, tuple(actions), say("has no cost"))
        for icon in price._named():
            yield from unknown(
                (*path, action), icon, (*icons, ANY), say("cannot be part of a cost")
            )


def check_effects(
    schema: Schema,
    rules: Any,
    path: Path,
    effects: Iterable[Effect],
    has_partner: bool,
    is_before: bool,
) -> Mistakes:
    """The effects that lack their `with` or their `before`, and what they name that rules lack."""
    for n, effect in enumerate(effects):
        at = (*path, n)
        if not has_partner and _needs_partner(effect):
            example = 'with = { player = "any" }'
            yield at, fault("this needs a partner: add `{example}` or the like", example=example)
        if isinstance(effect, Amendment) and not is_before:
            yield (
                at,
                fault("this changes what is about to happen, so it needs a rule with `before`"),
            )
        if isinstance(effect, Cap):
            yield from unknown((*at, "per"), effect.per, schema.periods, _STRANGE)
        elif isinstance(effect, Count):
            yield from _counter_name(schema, (*at, "count"), effect.count)
        elif isinstance(effect, EachPlayer):
            yield from unknown((*at, "each"), effect.each, schema.each, _STRANGE)
        for key, (known, complaint) in effect._references(rules).items():
            value = getattr(effect, file_keys(type(effect))[key].name)
            for one in value if type(value) is tuple else (value,):
                yield from unknown((*at, key), one, known, complaint)
        shared = has_partner and not isinstance(effect, EachPlayer)
        for key, inner in effect._inner().items():
            yield from check_effects(schema, rules, (*at, key), inner, shared, is_before)


def _needs_partner(effect: Effect) -> bool:
    is_free_text = effect._key() in ("manual", "count", "for-each")
    return isinstance(effect, Trade) or (not is_free_text and "partner" in to_data(effect).values())


def vetted(schema: Schema, rules: Ruleset, given: object, is_before: bool) -> tuple[Effect, ...]:
    """What a Python rule returned, checked as the `do` of a file would be."""
    if given is None or (isinstance(given, list | tuple) and not given):
        return ()
    if not isinstance(given, list | tuple) or not all(type(e) in schema.effects for e in given):
        raise Unfit(f"expected a list of the game's own effects, `{schema.prefix}effects`")
    try:
        effects: tuple[Effect, ...] = schema.read(to_data(tuple(given)), _EFFECTS)
        entry = type(rules.house_rules[next(iter(rules._codes))])(do=effects)
        mistakes = [*check_effects(schema, rules, (), effects, False, is_before)]
        mistakes += schema.check_conditions(rules, (), entry)
    except Invalid as error:
        mistakes = error.problems
    if mistakes:
        raise Unfit(mistakes[0][1])
    return effects


_EFFECTS = Annotated[tuple[Effect, ...], Between(0, 100)]
