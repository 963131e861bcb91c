"""What the vocabulary page says that the code does not. A word with no note stops the page."""

INTRODUCTION = """\
Every word of a rules file's house rules and cards. [House rules](house-rules.md) explains how they
combine, and the [cookbook](cookbook.md) shows them at work. "You" are the active player.

A clause's id leads to the exact definition: run `bttf-rules rule ID`, or search `spec/` for it.
A *range* is a number, or a table of `at-least`, `at-most` or both. A list of words or of effects
may be given as its only entry, without the brackets."""

KEYS = {
    "name": "What to call it.",
    "text": "The rule in your own words. House rules only.",
    "on": "The moment after which `do` happens.",
    "before": "What is about to happen when `do` does. `cancel`, `change` and `cap` work here.",
    "offer": "When the active player may choose `do`, as the action `UseRule`.",
    "cost": "The icons to pay for an `offer`: die faces, or `any`.",
    "do": "Effects, in order. On a card with no `on`, `before` or `offer`, they happen once.",
    "if": "Tests that must all hold, for everything in the rule but `set` and `counter`.",
    "each": 'Each of these players for whom the `if` holds carries out `do`, as "you".',
    "with": "Choose a `partner` for `do` first: one who fits `player`, and all of `also`.",
    "ban": "Actions that are forbidden.",
    "must": "Actions that come first: while one of them is legal, nothing else is.",
    "action": "Actions that share the `limit`.",
    "limit": "`{ times = 1, per = PERIOD }` rations a trigger, an offer, an `action` or a `must`.",
    "set": "New values for settings, for the whole game. House rules only.",
    "adjust": "Amounts to add to settings, while the rule is in force and its `if` holds.",
    "decide": "Named answers to the rulebook's decisions.",
    "counter": "`counter.NAME = { per = PERIOD, start = 0, at-most = 5 }`, or just the period. It "
    "returns to `start` as each period ends. One that is not declared starts at 0 and lasts.",
    "score": "Points for each unit of a number or counter. `state.score` is the sum.",
    "changes": "Clauses that `verify` should not report as side effects. House rules only.",
    "source": "Where the entry comes from. See [your own box](your-box.md).",
    "sources": "The same, for single keys.",
    "python-version": "Marks a [rule in Python](python-rules.md) in a save. Do not write it.",
}

TESTS = {
    "any": "at least one of these conditions holds",
    "all": "all of these conditions hold",
    "not": "this condition does not hold",
    "more": 'each number or counter is more than the other one named: `more.items = "players"`',
    "counter": "each counter is in its range: `counter.tries = 0`",
    "won": "the game is over, and won or lost; for `score` and `decide.outcome`",
    "amount": "the amount that the trigger saw is in the range",
    "cause": "one of these set the trigger off",
    "face": "the die or token that the trigger saw shows this face",
}

# For the settings that have no docstring.
SETTINGS = {
    "love-min": "The lowest value of the Love Meter.",
    "love-max": "The highest value of the Love Meter.",
    "love-start": "Where the Love Meter starts.",
    "photo-sections": "The sections of the McFly Photo.",
    "double-fade": "The sections that a love check turns in the Double Photo Zone.",
    "knockdown-tokens": "The most Knockdown Tokens that Biff can have.",
    "opportunities": "The Opportunity Cards on the board.",
    "dice-per-color": "The most dice of one color in an attempt.",
    "tile-limit": "The most Power Tiles that a player may keep.",
    "items-mid-roll": "Whether Items may be used during an attempt (`bit.item.mid-roll`).",
    "powers-mid-roll": "Whether powers may be used during an attempt (`bit.power.mid-roll`).",
    "second-reroll-all": "Whether an attempt may have several (`bit.modify.second-reroll-all`).",
    "items-per-year": "The Items to return from each year, by difficulty.",
    "dice": "The dice that each player has.",
    "item-limit": "The most Items that a player may hold.",
    "encounter-penalty": "How far an encounter advances the OUTATIME marker.",
    "paradox-tokens": "The Paradox tokens in the supply.",
    "paradoxes-removed": "The Paradox tokens that one Doc Brown removes.",
    "events-per-round": "The Events drawn each round, for each legal player count.",
    "mixed-pairs": "Whether tokens and rippled dice may be in a pair (`dtt.fusion.mixed-pairs`).",
    "penalty-per-delorean": "Whether each DeLorean met costs it (`dtt.encounter.several`).",
}

# For the effects that no bundled card has, or that both games have.
EFFECTS = {
    "either": '{ either = [{ count = "ours" }, { count = "theirs" }] }',
    "manual": '{ manual = "Swap seats" }',
    "if": '{ if.players = 2, then.count = "ours", otherwise.count = "theirs" }',
    "try": '{ try = { count = "lives", by = -1 }, otherwise.lose = true }',
    "may": '{ may.count = "ours" }',
    "all": '{ all = [{ count = "ours" }, { count = "theirs", to = 0 }] }',
    "for-each": '{ for-each = "players", do.count = "ours" }',
    "each": '{ each = "other-player", if.items = 0, do.count = "ours" }',
    "count": '{ count = "ours", by = 2 }',
    "cancel": "{ cancel = true }",
    "change": "{ change = -1 }",
    "cap": '{ cap = 1, per = "turn" }',
    "win": "{ win = true }",
    "lose": "{ lose = true }",
    "trade": '{ trade = "items", only = "give" }',
    "convert": '{ convert.wild = "love" }',
}

_PRICE = (
    "An answer is the whole cost, or `free`, or a table whose keys apply in this order: `needs` "
    "(the whole cost), `remove`, `more` (of the cost's first symbol, or fewer off its end), `add`."
)
# What a decision takes, and sample answers. One whose answers are an enum lists them by itself.
DECISIONS = {
    "bit.biff-target": (
        "It also takes `george`, `lorraine`, a character, `delorean` or a location.",
        (
            *(' = "nearest-parent"', ' = "farthest-parent"', ' = "nearest-player"'),
            *(' = "active-player"', ' = "george"'),
        ),
    ),
    "bit.face-worth": (
        "By face (`single`, `double`, `wild`, `biff`), a list of symbols: a color's, `wild`, "
        "`biff`, or `own` for the die's color.",
        ('.double = ["own"]', '.wild = ["wild", "biff"]'),
    ),
    "bit.wild": ("A list of the four symbols.", (' = ["love", "courage"]', " = []")),
    "bit.locks": ("A list of faces.", (' = ["biff", "wild"]', " = []")),
    "bit.cost": (
        f"By challenge, or `attempt` for all six. A symbol is a color's, or `any`. {_PRICE}",
        ('.fight-biff = ["courage", "speed"]', '.attempt.add = "any"', ".trouble.more = -1"),
    ),
    "bit.draw": (
        "By pile: {piles}. An answer is a number, or a table of `cards` and `discard`.",
        (".tile-stack = 2", ".movement-deck = { cards = 2, discard = true }"),
    ),
    "dtt.cost": (
        "By action: `walk`, `drive`, `time-travel`, `move-biff`, `reroll`, `remove-paradoxes`, "
        f"`clear`, `return-item` or `use-rule`. An icon is a face, or `any`. {_PRICE}",
        ('.move-biff = "free"', '.time-travel.add = "any"', '.clear.remove = "fist"'),
    ),
    "dtt.wild": (
        "By action, as for `cost`, a list of faces.",
        ('.clear = ["wrench", "doc"]', '.drive = ["wrench"]'),
    ),
    "dtt.ripple-reach": (
        "`years` is a range: how many rows later than the die you may be, or earlier if negative. "
        "`columns` is how far to its side.",
        (".years = { at-least = 0, at-most = 1 }", ".columns = 1"),
    ),
    "dtt.draw": (
        "By pile: {piles}. An answer is a number, or a table of `cards` and `discard`. Only the "
        "Event deck has discards.",
        (".einstein-tokens = 2", ".event-deck = { cards = 2, discard = true }"),
    ),
}
