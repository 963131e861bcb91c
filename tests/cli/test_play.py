from pathlib import Path

import pytest

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules.lab._bots import BOTS
from tests.cli.running import rules_file

BIT, DTT = Path("back-in-time.json"), Path("dice-through-time.json")
OWN = Path("my-cards.toml")
EVENT = "new [bold red]Café Brawl|  |no|1955|clock tower|flux fi|no|yes"


def brawl(seed=1):
    """Marty and Doc stand with Biff, and Marty is to act."""
    state = bit.arrange(bit.new_game(["marty", "doc"], seed=1), phase="actions", trouble=None)
    state = bit.arrange(state, locations={"marty": state.biff, "doc": state.biff}, biff_down=False)
    return bttf.with_seed(state, seed)


def gathered(state):
    """Every die that can be had for a fight."""
    for kind in (bit.Attempt, *[bit.AddDice] * 7):
        options = [a for a in bttf.legal_actions(state) if isinstance(a, kind)]
        options = [a for a in options if getattr(a, "challenge", "fight-biff") == "fight-biff"]
        state = bttf.apply(state, options[0]) if options else state
    return state


@pytest.mark.parametrize("game", ["bit", "dtt"])
def test_bots_play_to_the_end_and_leave_a_record(play, game):
    assert play(f"{game} --bot all=random --seed 2 --record r.json --save s.json").code == 0
    *_, (_, last, _) = bttf.replay(bttf.load("r.json"))
    assert last.outcome
    assert last == bttf.with_seed(bttf.load("s.json"), None)


@pytest.mark.parametrize("game", ["bit", "dtt"])
def test_resuming_keeps_the_position_the_bots_and_the_past(play, game):
    play(f"{game} --seed 4 --bot 2=random --save whole.json", "END-turn|1")
    play(f"{game} --seed 4 --bot 2=random --save parts.json", "End Turn")
    play(f"{game} --resume --save parts.json --record r.json", "1")
    assert bttf.load("parts.json") == bttf.load("whole.json")
    assert bttf.load("r.json").final == bttf.with_seed(bttf.load("whole.json"), None)
    play(f"{game} --resume --save parts.json", "undo|undo")
    assert bttf.load("parts.json") == {"bit": bit, "dtt": dtt}[game].new_game(2, seed=4)


@pytest.mark.parametrize(("typed", "code"), [("", 2), ("no|no", 0), ("yes", 0)])
def test_an_unfinished_game_is_not_overwritten_unasked(play, typed, code):
    play("bit --seed 1", "1")
    before = BIT.read_bytes()
    assert play("bit --seed 2", typed).code == code
    assert BIT.read_bytes() == before


@pytest.mark.parametrize("option", ["--save", "--record"])
def test_other_files_are_left_alone(play, option):
    Path("diary").write_text("dear diary")
    assert play(f"bit --new {option} diary").code == 2
    assert Path("diary").read_text() == "dear diary"


@pytest.mark.parametrize(
    "wrong",
    [
        "chess",
        "bit --resume",
        "bit --players 9",
        "bit --players=",
        "bit --bot biff",
        "bit --cards misspelled.toml",
        "bit --save /",
        "bit --save game.json --record game.json.notes",
        "dtt --difficulty=",
        "dtt --table --seed 1",
    ],
)
def test_bad_options_start_nothing(play, wrong):
    assert play(wrong).code == 2
    assert not list(Path().iterdir())


def test_a_bot_without_a_seat_is_told_what_to_type(play):
    ran = play("bit --players marty,doc --bot Search")
    assert ran.code == 2
    assert "type --bot all=search for every seat, or --bot doc=search for one" in ran.err


def test_ctrl_c_leaves_the_game_saved(play, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    assert play("bit --seed 1").code == 130
    assert bttf.load(BIT) == bit.new_game(2, seed=1)


def test_questions_and_mistakes_change_nothing(play):
    state = gathered(brawl())
    typed = "help|look|hint|odds|why end-turn|rule love check|card marty|99|xyzzy|set love 999|undo"
    out = play("bit", typed, state).out
    assert bttf.load(BIT) == state
    for said in ("Hint:", "to succeed", bttf.why_not(state, "end-turn").clause, "bit.love.check"):
        assert said in out


def test_the_table_counts_from_one_and_shows_what_to_type(play):
    state = bttf.apply(brawl(None), "attempt fight-biff rolling love from marty-love")
    out = play("bit", "odds", bttf.apply(bttf.apply(state, "roll"), "rolled single")).out
    for said in ("die 1 [0], Love", "Best: reroll die 1 (", "type: reroll 0"):
        assert said in out
    assert play("dtt --seed 1").out.count("1 [0]") == 1


def test_hundreds_of_rerolls_do_not_flood_the_screen(play):
    state = bttf.apply(gathered(brawl(None)), "roll")
    while state.pending:
        state = bttf.apply(state, "rolled single")
    out = play("bit", "reroll", state).out
    assert len(bttf.legal_actions(state)) > 100
    assert len(out.splitlines()) < 80


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_a_bot_asks_before_it_spends_a_helpers_tile(play, monkeypatch, answer):
    def greedy(state):
        return max(bttf.legal_actions(state), key=lambda action: bttf.actor(state, action))

    monkeypatch.setitem(BOTS, "default", greedy)
    state = brawl()
    state = bttf.apply(state, next(a for a in bttf.legal_actions(state) if "fight" in str(a)))
    out = play("bit --bot marty", answer, state).out
    spent = [tile for tile in bttf.load(BIT).players[1].tiles if not tile.ready]
    assert len(spent) == (answer == "yes")
    assert len({line for line in out.splitlines() if "Marty asks Doc" in line}) == 2


def test_a_payment_with_one_way_is_taken(play):
    state = dtt.arrange(dtt.new_game(2, seed=1), phase="turn", specials=[], einstein=[])
    play("dtt", "time-travel 2015", dtt.arrange(state, dice={0: ["flux"]}))
    assert bttf.load(DTT).players[0].space.year == 2015


def test_a_whole_roll_goes_on_one_line_or_not_at_all(play):
    state = bttf.apply(gathered(brawl(None)), "roll")
    play("bit", f"1 2 nonsense|{'w' * 20}|12WB", state)
    faces = [die.face for die in bttf.load(BIT).attempt.dice]
    assert faces[:5] == ["single", "double", "wild", "biff", None]


def test_a_card_is_found_by_name_or_suggested(play):
    one, other, *_ = dtt.STANDARD.events.values()
    play("dtt --table", f"1|{one.name.upper().replace('E', 'É')}|{other.name}x|1")
    assert [card.id for card in bttf.load(DTT).event_cards] == [one.id, other.id]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_new_card_is_played_and_appended_to_the_owners_file(play, encoding):
    before = "# Mine\r\nformat = 1".encode(encoding)
    OWN.write_bytes(before)
    out = play("dtt --table --record r.json", EVENT).out
    state = bttf.load(DTT)
    assert "[bold red]Café Brawl lands on Clock Tower in 1955" in out
    assert OWN.read_bytes().startswith(before)
    assert bttf.load_rules(OWN, base=dtt.STANDARD) == state.rules
    assert len(state.rules.decks["event-deck"]) == len(dtt.STANDARD.decks["event-deck"])
    assert bttf.load("r.json").final == state


def test_a_reward_may_bring_a_new_item_and_a_mistake_is_asked_again(play):
    card = "new Dance||clock tower|george|love love|love much"
    play("bit --table", f"{card}|love 2, item Big Hat|yes||reroll-all|yes|yes")
    state = bttf.load(BIT)
    assert state.opportunities == ("dance",)
    assert state.rules.items["big-hat"].modifier == "reroll-all"
    assert bttf.load_rules(OWN) == state.rules


def test_a_starter_tile_can_be_entered(play):
    tile = brawl().player.tiles[0].id
    play("bit", f"new tile|{tile}|9|love speed|yes", brawl(None))
    assert bttf.load(BIT).rules.tiles[tile].move == bttf.load_rules(OWN).tiles[tile].move == 9


def test_a_manual_effect_waits_and_suggests_a_correction(play):
    typed = "new Storm||yes|manual Lose time, a lot|yes|set outatime 5|set paradoxes +1955:1|1"
    out = play("dtt --table", typed).out
    state = bttf.load(DTT)
    assert "Correct the position" in out
    assert (state.outatime, state.paradoxes) == (5, ((1955, 1),))
    assert isinstance(state.pending, bttf.AwaitedCard)


@pytest.mark.parametrize("state", [brawl(), dtt.new_game(4, seed=1)])
def test_every_line_that_set_lists_is_accepted(play, state):
    listed = play(state.rules.game, "set", state).out.splitlines()
    lines = [line.strip() for line in listed if line.startswith("  set ")]
    assert play(state.rules.game, "|".join(lines), state).out.count("Corrected.") == len(lines) > 9
    assert bttf.load(f"{state.rules.game}.json") == state


def test_markup_in_names_stay_text(play, tmp_path):
    name = "[/b][red]{x}"
    rules_file(tmp_path, f'[back-in-time.location.clock-tower]\nname = "{name}"')
    out = play("bit --seed 1 --rules rules.toml", "card clock-tower|\x1b[2J").out
    assert f"{name}.  clock-tower" in out
    assert "\x1b" not in out
