"""What a form or a page calls the words of a rules file, for those that both games have."""

from collections.abc import Mapping

from attrs import field, frozen

from .._text.phrases import N_


@frozen(kw_only=True)
class Labels:
    tables: Mapping[str, str]
    settings: Mapping[str, str] = field(factory=dict)
    keys: Mapping[str, str]
    """By "table.key", or by the key alone where it means the same wherever it is."""
    effects: Mapping[str, str]
    contents: Mapping[str, str]
    """What to ask for once an effect ("do.love") is chosen, or a key of a table ("adjust")."""
    tests: Mapping[str, str]
    decisions: Mapping[str, str]
    values: Mapping[str, str]
    """By "key value" or by the value alone, for those whose words in a sentence make no label."""


SHARED = Labels(
    tables={
        "settings": N_("Numbers and options"),
        "location": N_("Locations"),
        "item": N_("Items"),
        "totals": N_("Counts from your box"),
        "rule": N_("House rules"),
    },
    keys={
        "name": N_("Name"),
        "source": N_("Source"),
        "sources": N_("Sources of single values"),
        "replaces": N_("Which one it replaces"),
        "location": N_("Location"),
        "cost": N_("Cost"),
        "color": N_("Color"),
        "faces": N_("Faces"),
        "text": N_("In your own words"),
        "on": N_("After what"),
        "before": N_("Just before what"),
        "offer": N_("When it may be used"),
        "each": N_("For which players"),
        "if": N_("Only if"),
        "with": N_("With another player"),
        "do": N_("What it does"),
        "ban": N_("What is forbidden"),
        "must": N_("What must come first"),
        "action": N_("What is limited"),
        "limit": N_("How often"),
        "set": N_("Changes for the whole game"),
        "adjust": N_("Changes while it holds"),
        "decide": N_("What it decides differently"),
        "counter": N_("Counters"),
        "score": N_("Points"),
        "changes": N_("Clauses that it means to change"),
        "python-version": N_("Version of its Python code"),
        "player": N_("Which player"),
        "also": N_("Who must also be"),
        "times": N_("Times"),
        "per": N_("Counted over"),
        "start": N_("Starts at"),
        "at-least": N_("At least"),
        "at-most": N_("At most"),
        "needs": N_("The whole cost"),
        "remove": N_("Take off the cost"),
        "more": N_("More of its first symbol"),
        "add": N_("Add to the cost"),
        "cards": N_("Cards to look at"),
        "discard": N_("Discard the rest"),
        "then": N_("Then"),
        "otherwise": N_("Otherwise"),
        "by": N_("By how much (minus for less)"),
        "to": N_("Or set it to"),
        "at": N_("Where"),
        "only": N_("Which way"),
    },
    effects={
        "either": N_("Choose one of several effects"),
        "manual": N_("Something that the players do themselves"),
        "if": N_("Do something only if…"),
        "try": N_("Do something, or else another thing"),
        "may": N_("Offer something optional"),
        "all": N_("Several effects together"),
        "for-each": N_("Repeat, as often as a number says"),
        "each": N_("Do something for each player"),
        "count": N_("Change a counter"),
        "cancel": N_("Cancel what is about to happen"),
        "change": N_("Change its amount"),
        "cap": N_("Cap its amount"),
        "win": N_("Win the game"),
        "lose": N_("Lose the game"),
        "trade": N_("Trade with another player"),
        "add-die": N_("Add a die"),
        "place": N_("Put someone somewhere"),
    },
    contents={
        "adjust": N_("By how much (minus for less)"),
        "score": N_("Points for each"),
        "if.more": N_("Is more than"),
        "do.either": N_("The choices"),
        "do.manual": N_("What to do"),
        "do.for-each": N_("As many times as"),
        "do.each": N_("Who"),
        "do.count": N_("The counter's name"),
        "do.change": N_("By how much (minus for less)"),
        "do.cap": N_("At most"),
        "do.place": N_("Who"),
    },
    tests={
        "any": N_("At least one of these holds"),
        "all": N_("All of these hold"),
        "not": N_("This does not hold"),
        "more": N_("One number is more than another"),
        "counter": N_("A counter"),
        "won": N_("The game is won"),
        "amount": N_("The amount of what happened"),
        "cause": N_("What set it off"),
        "face": N_("The face that came up"),
        "players": N_("Number of players"),
        "items": N_("Your Items"),
        "at": N_("Your location"),
        "showing": N_("Dice that show a face"),
    },
    decisions={
        "cost": N_("What something costs"),
        "draw": N_("How many cards to look at in a draw"),
        "next-player": N_("Who plays next"),
        "outcome": N_("Winning or losing at once"),
    },
    values={
        "color black": N_("Black"),
        "color blue": N_("Blue"),
        "color brown": N_("Brown"),
        "color green": N_("Green"),
        "color orange": N_("Orange"),
        "color pink": N_("Pink"),
        "color purple": N_("Purple"),
        "color red": N_("Red"),
        "color yellow": N_("Yellow"),
        "give": N_("Only give"),
        "take": N_("Only take"),
        "swap": N_("Swap, one for one"),
        "any-order": N_("In any order"),
        "clockwise": N_("Clockwise"),
        "counter-clockwise": N_("Counter-clockwise"),
        "win": N_("Win the game"),
        "lose": N_("Lose the game"),
        "free": N_("Free"),
        "source rulebook": N_("Rulebook"),
        "source reported": N_("Reported"),
        "source ruling": N_("Our ruling"),
        "source stand-in": N_("Stand-in"),
        "source owner": N_("From your box"),
        "per attempt": N_("An attempt"),
        "per turn": N_("A turn"),
        "per round": N_("A round"),
        "per game": N_("The game"),
        "per player": N_("The game, for each player"),
    },
)
