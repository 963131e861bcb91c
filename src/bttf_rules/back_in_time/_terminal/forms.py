"""The questions for entering a real card, tile or Item of Back in Time."""

from ..._engine.components import Source
from ..._engine.tasks import effects_of
from ..._terminal.effects import Entry, read_conversion, spelled
from ..._terminal.forms import Form, answers_for
from ..._terminal.names import one_of
from ..._terminal.voice import Mistake
from ..._text.phrases import Name, say, slug
from .._state import State
from .._vocabulary import MOVEMENT, OPPORTUNITY, TILES, TOWN_SQUARE, TOWNSFOLK, Kind, Modifier

_WORDS = ("name", "location", "requires", "cost", "move", "dice", "modifier", "symbol", "convert")


def ask_card(form: Form, state: State, pile: str, is_new: bool) -> tuple[str, str, Entry]:
    if pile == "tile" and is_new:
        return "tile", *_starter_tile(form, state)
    if pile in ("tile", TILES):
        return "tile", "", _tile(form)
    if pile == "item":
        return "item", "", _item(form)
    if pile == MOVEMENT:
        example = "move george clockwise 2, place lorraine at clock tower, biff 1"
        return "movement", "", {"do": form.effects("do", say("What it does"), example)}
    entry: Entry = {"name": form.name()}
    entry["location"] = form.one("location", say("Location"), (*state.rules.ring, TOWN_SQUARE))
    if pile == OPPORTUNITY:
        question = say("Who must be there (george, lorraine, biff, or none)")
        if requires := form.some("requires", question, (*TOWNSFOLK, *state.rules.characters)):
            entry["requires"] = requires
    else:
        entry["level"] = int(pile.rpartition("-")[2])
        entry |= form.ability("ban fight-biff, adjust move-bonus -1, love -1")
    entry["cost"] = form.some("cost", say("Symbols to roll (such as love love speed)"), Kind)
    return "opportunity" if pile == OPPORTUNITY else "trouble", "", entry | _reward(form)


def _reward(form: Form) -> Entry:
    effects = form.effects("reward", say("Reward"), "tiles 1, love 2, item backpack")
    for effect in effects:
        item = effect.get("item")
        if isinstance(item, str) and slug(item) not in form.voice.state.rules._data["item"]:
            question = say("There is no Item “{name}”. Enter it now?", name=Name(item))
            if form.voice.confirm(question):
                effect["item"] = form.enter("item", item)
    return {"reward": effects}


def _tile(form: Form) -> Entry:
    entry: Entry = {"move": form.number("move", say("Spaces it moves"))}
    dice = form.some("dice", say("Its dice (love speed, any, or none)"), [*Kind, "any"])
    return entry | ({"dice": dice} if dice else _modifier(form))


def _starter_tile(form: Form, state: State) -> tuple[str, Entry]:
    """The id of the stand-in that a real Starter Power Tile takes over, and its entry."""
    tiles = [state.rules.tiles[held.id] for player in state.players for held in player.tiles]
    spare = {tile.id: tile.starter for tile in tiles if tile.starter and tile.has_stand_ins}
    if not spare:
        raise Mistake(say("Nobody holds a Starter Power Tile that is a stand-in."))
    form.voice.tell(say("Stand-ins: {ids}", ids=Name(", ".join(spare))), "dim")
    id = form.one("replaces", say("Which one it replaces"), spare)
    return id, {"starter": spare[id]} | _tile(form)


def _item(form: Form) -> Entry:
    entry: Entry = {"name": form.name()}
    entry |= _modifier(form) or form.ability("pull george up-to 2")
    return entry | ({"offer": "own-turn"} if "do" in entry else {})


def _modifier(form: Form) -> Entry:
    kinds = [str(kind) for kind in Modifier]
    question = say("Modifier ({kinds}, or none)", kinds=Name(", ".join(kinds)))
    modifier = form.ask("modifier", question, lambda word: word and one_of(form.voice, word, kinds))
    if modifier in (Modifier.TO_WILD, Modifier.ALL_TO_WILD):
        return {"modifier": modifier, "symbol": form.one("symbol", say("Which symbol"), Kind)}
    if modifier == Modifier.CONVERT:
        question = say("Which symbol turns into which (such as wild knowledge)")
        return {"modifier": modifier, "convert": form.ask("convert", question, read_conversion)}
    return {"modifier": modifier} if modifier else {}


def answers(table: str, entry: Entry) -> dict[str, str] | None:
    found = answers_for(entry, _WORDS, "reward", "level", "starter", "offer")
    if found is None or entry.get("offer") not in (None, None if "level" in entry else "own-turn"):
        return None
    return found | {"reward": spelled({"do": entry.get("reward", [])})}


def spare_items(state: State) -> list[str]:
    """The Items that nobody holds, and that neither a card in play nor a real card gives."""
    used = {held.id for player in state.players for held in player.items}
    for card in (*state.rules.opportunities.values(), *state.rules.troubles.values()):
        if card.source is not Source.STAND_IN or card.id in (*state.opportunities, *state.troubles):
            used |= {getattr(effect, "item", "") for effect in effects_of(card)}
    return [item for item in state.rules.items if item not in used]
