"""What the comments of an exported rules file say. The rest comes from the classes."""

OPENING = (
    "Most cards below are stand-ins, made up so that the game can be played. Type over them, or"
    " add your cards under new ids, and run `bttf-rules components check` on this file.",
    "",
    "  - `only-changes = true` makes an entry that you leave alone count as not given: it keeps"
    " its bundled source, and you may delete it. An entry that you edit is yours. In the settings,"
    " the board and their like this goes key by key.",
    "  - Leave `exported-from` as it is. It tells later releases which entries you have edited.",
    '  - If a bundled entry happens to be right, add `source = "owner"` to it.',
    "  - A card with a new id displaces one stand-in, so the box keeps its counts. Add"
    ' `replaces = "an-id"` to say which, or `replaces = false` for an extra card.',
    "  - On another board, give each new place a `location` entry. Bundled cards follow by"
    " position.",
    '  - Letter case, accents and spaces do not matter in an id: "Clock Tower" is "clock-tower".',
)
ABILITIES = {
    "do": "its effects. Without `on`, `before` or `offer` they happen once, as the card comes"
    " into play.",
    "on": "`do` happens at each such moment:",
    "before": "`do` happens first, and may `cancel`, `change` or `cap` what is about to happen:",
    "offer": "a player may choose to `do` it:",
    "each": 'who does the `do`, one after another, as "you":',
    "if": "tests that must all hold, as in `if = { players = 2 }`. A range is a number, or"
    " `{ at-least = 1, at-most = 3 }`:",
    "with": 'who may be the partner, as in `with = { player = "any" }`; `also` lists'
    " more that they must be:",
    "ban": "what may not be done:",
    "must": "what has to come first whenever it is possible, in the words of `ban`.",
    "action": "what `limit` limits, in the words of `ban`.",
    "limit": 'as in `limit = { times = 1, per = "turn" }`, per:',
    "adjust": "numbers to add while it is in force, as in `adjust.SETTING = -1`:",
    "decide": 'other answers to what the rulebook decides, as in `decide.outcome = "win"`. See'
    " DECISIONS, below.",
    "counter": "declares a number that `count` changes, as in `counter.NAME = { start = 3 }`:",
    "score": "points for each of a counter or a number, as in `score.NAME = 5`. The numbers, which"
    " `for-each` and `more` read too, are:",
}
CAUSES = "A trigger's `if.cause` names a card, a house rule, or one of:"
LOCATIONS = "The name of each place on the board."
