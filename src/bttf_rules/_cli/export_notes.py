"""What the comments of an exported rules file say. Keys and their values come from the schema."""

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
    "do": "its effects. Without `on` or `offer` they happen once, as the card comes into play.",
    "on": "`do` happens at each such moment:",
    "offer": "a player may choose to `do` it:",
    "if": "tests that must all hold, as in `if = { players = 2 }`. A range is a number, or"
    " `{ at-least = 1, at-most = 3 }`:",
    "with": 'who may be the partner, as in `with = { player = "any" }`:',
    "ban": "what may not be done:",
    "action": "what `limit` limits, in the words of `ban`.",
    "limit": 'as in `limit = { times = 1, per = "turn" }`, per:',
    "adjust": "numbers to add while it is in force, as in `adjust.SETTING = -1`:",
}
_RULE = "House rules: cards that are always in play. `set.SETTING = VALUE` changes a setting."
_SHARED = {
    "either": "the active player picks one",
    "manual": "anything else: the game shows the text, and you correct the position by hand",
}
TABLES = {
    "back-in-time": {
        "settings": "The game's numbers. `tracker-start` is the cube's first space, from 0, by"
        " player count.",
        "board": "The outer locations clockwise, those that adjoin Town Square, and where George,"
        " Lorraine and Biff start.",
        "track": "The location of each spot of the DeLorean Track, and the spot, from 0, where the"
        " car waits for its parts.",
        "location": 'The name of each place on the ring. The centre is always "town-square".',
        "tracker": "The sides of the Turn Tracker: each space's icons from top to bottom, without"
        " the final 10:04 p.m. space.",
        "die": "The four kinds of dice.",
        "part": "The DeLorean's parts: where each lies, and its cost in Knowledge.",
        "character": "The characters and their powers. `order` seats them in a default game.",
        "tile": 'Power Tiles. `dice` is one or two kinds, or "any". `starter` is the character who'
        " starts with the tile. The modifiers to-wild and all-to-wild need a `symbol`.",
        "item": "Items. Each has an `offer`, a `modifier` or a lasting effect.",
        "movement": "Movement Cards, with their effects from top to bottom.",
        "opportunity": "Opportunity Cards. `requires` is who must be there, and `cost` the symbols"
        " to roll.",
        "trouble": "Trouble Cards. `cost` is the symbols that end the Trouble.",
        "rule": _RULE,
    },
    "dice-through-time": {
        "settings": "The game's numbers. `events-per-round` goes by player count. `game-over` is"
        " the losing space of the OUTATIME tracker, from 0.",
        "die": "The faces of every die.",
        "einstein": "How many Einstein tokens show each face.",
        "year": "The board's rows: the year's DeLorean, its locations from left to right, and"
        " where the DeLorean and Biff start.",
        "location": "The name of each place on the board.",
        "event": "Location Events: where each lands, the icons that clear it, and whether it"
        " brings Biff.",
        "special": "Special Events. A lasting one stays for `rounds` rounds, this one included.",
        "item": "Items. Each is found in the year `deck`, and belongs at `location` in `year`.",
        "rule": _RULE,
    },
}
EFFECTS = {
    "back-in-time": {
        "love": "raise the Love Meter, or lower it if negative",
        "photo": "turn photo sections face up, or face down if negative",
        "love-check": "check the Love Meter so many times",
        "biff": "resolve Biff symbols",
        "knock-down": "knock Biff down, and add so many tokens",
        "stand-up": "stand Biff up; only `true` is allowed",
        "delorean": "move the DeLorean forward, or back if negative",
        "part": 'gain this part, or "any"',
        "move": "move someone around the ring; give one of the two directions",
        "place": 'put someone at a location, with someone else, at the "delorean" or "anywhere"',
        "pull": "move someone toward you",
        "push": "move someone in any direction",
        "tiles": "draw Power Tiles; `give = 1` goes with `tiles = 2`, and gives one away",
        "item": "gain this Item",
        "exhaust": "exhaust tiles",
        "refresh": "refresh tiles",
        "movement": "draw Movement Cards",
        "trouble": "draw a Trouble Card of this level",
        "remove": "discard the Trouble Card, or replace an Opportunity Card",
        "attempt": "attempt this challenge from wherever you are",
        "reroll-biffs": "reroll any of the Biff dice; only `true` is allowed",
        "trade": 'trade "tiles" or "items" with the partner',
        **_SHARED,
    },
    "dice-through-time": {
        "outatime": "advance the OUTATIME marker, or move it back if negative",
        "events": "draw more Events",
        "discard-event": "discard Events from the board",
        "paradox": "add Paradox tokens, or remove them if negative; `where` is optional",
        "einstein": "draw Einstein tokens, or lose them if negative",
        "item": "draw Items from your year",
        "shift-biff": "move Biff right, or left if negative; without `year`, every Biff",
        "place": 'move someone to a year, to a location or "anywhere", or both',
        "spend": "spend some of your dice",
        "turn-die": "turn one of your dice to this face",
        "reroll": "reroll any of your dice; only `true` is allowed",
        "recall": "send every rippled die back to its owner; only `true` is allowed",
        "trade": 'trade "items" with the partner',
        **_SHARED,
    },
}
