"""Spending dice, Mr. Fusion, and clearing Events."""

from tests.dice_through_time.misreadings.legality import permit
from tests.misreadings.entries import misreading, other_reading, prepend, replace

IS_CLEARING = "type(table.pending) is Payment and type(table.pending.action) is Clear"
IS_PART_PAID = f"{IS_CLEARING} and table.pending.icons != icons_here(table)"

MISREADINGS = [
    misreading(
        "dtt.action.spend",
        "a die that matches an icon may be half of a pair too",
        replace("Purse._covers", "held - wanted", "held"),
        replace("Purse._covers", "len(icons) + max(0, owed)", "len(icons)"),
        traps=["no-die-pays-twice"],
    ),
    other_reading(
        "dtt.action.pay",
        "a die may be rippled in the middle of a payment",
        *permit(
            f"[Ripple(face) for face in table.player.dice if {IS_PART_PAID}]",
            "draft._purse = UNCOUNTED; return _leave_die(draft, action)",
        ),
    ),
    misreading(
        "dtt.action.wrench",
        "a Wrench is wild for actions too",
        replace("printed_wild", "type(action) is Clear", "True"),
        replace(
            "Purse._single_icons",
            "self.can_pay((_ON_NO_DIE,), wild=())",
            "self.can_pay((_ON_NO_DIE,), wild=(Face.WRENCH,))",
        ),
        traps=["a-wrench-is-wild-only-on-events"],
    ),
    other_reading(
        "dtt.fusion.wrenches",
        "a Wrench makes a pair with any face",
        replace("_payments", "one[0] is other[0]", "OLD or Face.WRENCH in (one[0], other[0])"),
        replace(
            "_pair_refusal",
            "one.face is not other.face",
            "OLD and Face.WRENCH not in (one.face, other.face)",
        ),
    ),
    other_reading(
        "dtt.fusion.at-once",
        "a pair may be fused into a die that is kept for later",
        *permit(
            "[Pay([face, face]) for face in table.player.dice"
            " if table.pending is None and table.player.dice.count(face) > 1]",
            "_pick_up(draft, [one.face for one in action.resources]); "
            "draft.set_dice(draft.active, tuple(sorted((*draft.player.dice, Face.FLUX)))); "
            "return ()",
        ),
    ),
    other_reading(
        "dtt.fusion.mixed-pairs",
        "only two of your own dice make a pair",
        replace("purse", "table._in_force.settings.mixed_pairs", "False"),
    ),
    misreading(
        "dtt.clear.cost",
        "the Events of a stack are cleared one at a time",
        replace("icons_here", "icons += printed[card.id]", "OLD; break"),
        replace("clear", "draft.events_at(space)", "OLD[:1]"),
        replace("clear", "card.space != space", "card.id not in cards"),
        traps=["a-stack-is-all-or-nothing"],
    ),
    misreading(
        "dtt.clear.cost",
        "a cost that needs both a Wrench and a pair cannot be met",
        replace(
            "Purse._covers",
            "most_fusions = self.allowances[0]",
            "OLD\nif Face.WRENCH in wild and Face.WRENCH in faces: most_fusions = 0",
        ),
        traps=["look-for-every-way-to-pay"],
    ),
    other_reading(
        "dtt.clear.exact",
        "a clearing may be part paid, and left for later",
        replace(
            "_shortfall",
            "purse.can_pay(icons, wild=WILD_ON_EVENTS)",
            "purse.can_pay(icons[:1], wild=WILD_ON_EVENTS)",
        ),
        replace("_terms_refusal", "payment.icons[1:]", "()"),
        *permit(
            f"[EndTurn()] * ({IS_PART_PAID})",
            "draft._tasks = draft._tasks[2:]; return _AFTER_TURN",
        ),
        traps=["no-paying-in-parts"],
    ),
    misreading(
        "dtt.clear.result",
        "clearing moves the marker back",
        prepend("clear", "move_marker(draft, -1, 'dtt.clear.result')"),
        traps=["only-items-win-back-time"],
    ),
]
