"""Items and Einstein tokens."""

from tests.dice_through_time.misreadings.legality import forbid, permit
from tests.misreadings.entries import misreading, other_reading, prepend, replace

# A state does not say who earned a token, so the First Player stands for the earner.
EARNED = "OLD if table.active == table.first_player else ()"


def company(table):
    """The other seats at the active player's location."""
    seats = [n for n, player in enumerate(table.players) if player.space == table.player.space]
    return [seat for seat in seats if seat != table.active]


MISREADINGS = [
    misreading(
        "dtt.item.draw",
        "one Item is drawn for each card of a stack",
        replace("clear", "(DrawItem(), Moment('cleared'))", "OLD[:1] * len(cards) + OLD[1:]"),
        traps=["one-item-for-a-whole-stack"],
    ),
    other_reading(
        "dtt.item.draw-first",
        "with full hands, an Item that belongs here is returned to make room for the draw",
        replace(
            "clear",
            "return (DrawItem(), Moment('cleared'))",
            "due = [item for item in draft.player.items if draft.rules.home(item) == space]\n"
            "if due and len(draft.player.items) >= draft.settings.item_limit:\n"
            "    return (*give_back(draft, ReturnItem(due[0])), DrawItem(), Moment('cleared'))\n"
            "OLD",
        ),
        traps=["full-hands-miss-the-draw"],
    ),
    other_reading(
        "dtt.item.draw-first",
        "the draw may be declined",
        replace("clear", "DrawItem()", "Either((DrawItems(1), Manual('Draw nothing.')))"),
    ),
    other_reading(
        "dtt.item.keep",
        "players who meet may trade Items",
        *permit(
            "[UseRule('swap')] * bool(not table.pending and table.player.items and company(table))",
            "return (Play('swap', (Trade('items'),), company(draft)[0]),)",
            company=company,
        ),
    ),
    misreading(
        "dtt.item.return",
        "an Item is returned on arrival, unasked",
        replace(
            "_arrive",
            "draft.set_space(seat, to)",
            "OLD\nif seat == draft.active:\n"
            "    for action in _returns(draft): give_back(draft, action)",
        ),
    ),
    misreading(
        "dtt.item.blocked",
        "Biff does not block a return",
        replace("_refusal", "home in table.biffs", "False"),
        traps=["biff-blocks-a-return"],
    ),
    misreading(
        "dtt.item.blocked",
        "an Event does not block a return",
        replace("_refusal", "table.events_at(home)", "False"),
        traps=["an-event-blocks-a-return"],
    ),
    other_reading(
        "dtt.item.free",
        "a return takes a die",
        *forbid("dtt.item.free", "type(action) is ReturnItem and not table.player.dice"),
        prepend("give_back", "draft.set_dice(draft.active, draft.player.dice[1:])"),
        traps=["returning-is-free"],
    ),
    other_reading(
        "dtt.einstein.empty",
        "spent tokens are shuffled into a new supply",
        prepend(
            "Draws._reshuffle",
            "if pile.id == EINSTEIN and draft.einstein_spent:\n"
            "    draft.discard(EINSTEIN, *map(str, draft.einstein_spent))\n"
            "    pile, draft.einstein_spent = draft.pile(EINSTEIN), ()",
        ),
    ),
    misreading(
        "dtt.einstein.spend",
        "a token can be used again",
        replace("_take", "spend_token(draft, resource.face)", "pass"),
        replace("_less", "tokens = without(tokens, resource.face)", "pass"),
        traps=["einstein-helps-anyone-once"],
    ),
    other_reading(
        "dtt.einstein.pool",
        "a token belongs to the player who earned it",
        replace("purse", "table.einstein", EARNED),
        replace("_holdings", "table.einstein", EARNED),
        traps=["einstein-helps-anyone-once"],
    ),
    other_reading(
        "dtt.einstein.timing",
        "a teammate spends a token during your turn",
        prepend(
            "Waits.actor",
            "if type(action) is Pay and action.resources[0].origin == TOKEN:\n"
            "    return (table.active + 1) % len(table.players)",
        ),
    ),
]
