"""How fast the library is, beside three other rules engines. Not part of the test run.

    pip install chess catanatron open_spiel
    python tests/benchmark.py [PART ...]

The parts are steps, house-rules, rl, odds, lab, verify, saves, triggers, import, scaling, memory.

A step is: list the legal actions, pick one at random, apply it with validation, and keep the old
state. The engines take turns in short slices, so that a busy moment slows them all alike. The one
baseline is python-chess, playing whole random games.
"""

import gc
import os
import random
import subprocess
import sys
import tempfile
import time
import tomllib
import tracemalloc
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from itertools import count, islice
from pathlib import Path
from statistics import mean, median
from timeit import repeat

import chess

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import lab, rl

GAMES = {"Back in Time": bit, "Dice Through Time": dtt}
HOUSE_RULES = Path(__file__).parent.parent / "examples/house_rules"
LONGEST_CATAN = 200
"""Random Catan can go on very long, so it starts again after so many steps."""
TYPICAL_RULES = {
    bit: {
        "a ban": 'ban = "fight-biff"',
        "a trigger": 'on = "knockdown"\ndo.love = -3',
        "a trigger on a rare action": 'on = "fight-biff"\ndo.love = -1',
        "a trigger on a common action": 'on = "walk"\nif.love = 15\ndo.photo = 1',
        "a trigger that sees": 'on = "love-falls"\nif.amount.at-least = 2\ndo.love = 1',
        "before": 'before = "biff-symbol"\ndo.cap = 2',
        "decide.biff-target": 'decide.biff-target = "nearest-player"',
        "decide.cost": "decide.cost.fight-biff.more = 1",
        "decide.face-worth": 'decide.face-worth.wild = ["wild", "wild"]',
        "decide.draw": "decide.draw.tile-stack = 2",
        "decide.outcome": 'if.love = 15\ndecide.outcome = "win"',
    },
    dtt: {
        "a ban": 'ban = "move-biff"',
        "an offer": 'offer = "own-turn"\ndo = [{ outatime = 1 }, { einstein = 1 }]\n'
        'limit = { times = 1, per = "turn" }',
        "a trigger on an action": 'on = "time-travel"\nif.round = 1\ndo.einstein = 1',
        "a trigger that sees": 'on = "cleared"\nif.amount.at-least = 2\ndo.einstein = 1',
        "before": 'before = "outatime-advances"\ndo.cap = 3',
        "decide.cost": 'decide.cost.drive.add = "any"',
        "decide.wild": 'decide.wild.clear = ["wrench", "doc"]',
        "decide.draw": "decide.draw.einstein-tokens = 2",
        "decide.outcome": 'if.returned = 5\ndecide.outcome = "win"',
    },
}


def our_games(game, rules=None):
    """The steps taken in each of an endless series of random games, setup included."""
    choice, legal_actions, apply = random.Random(0).choice, bttf.legal_actions, bttf.apply
    for seed in count():
        state, steps = game.new_game(2 + seed % 3, seed=seed, rules=rules or game.STANDARD), 0
        while state.outcome is None:
            state, steps = apply(state, choice(legal_actions(state))), steps + 1
        yield steps


def chess_games():
    """To mate, stalemate, too little material or 75 quiet moves: the ends that need no history."""
    choice = random.Random(0).choice
    while True:
        board, steps = chess.Board(), 0
        while board.halfmove_clock < 150 and (moves := list(board.legal_moves)):
            board, steps = board.copy(stack=False), steps + 1
            board.push(choice(moves))
            if not board.halfmove_clock and board.is_insufficient_material():
                break
        yield steps


def episodes(game, players):
    """The loop of PettingZoo's own guide. Only the steps that take an action count."""
    env = rl.env(game.STANDARD, players)
    for seed, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(seed)
    for seed in count():
        env.reset(seed=seed)
        steps = 0
        for agent in env.agent_iter():
            seen, _, is_over, is_cut_off, _ = env.last()
            if is_over or is_cut_off:
                env.step(None)
            else:
                env.step(env.action_space(agent).sample(seen["action_mask"]))
                steps += 1
        yield steps


def catan_games():
    from catanatron import Color, Game, RandomPlayer

    choice = random.Random(0).choice
    for seed in count(1):
        game = Game([RandomPlayer(color) for color in Color], seed=seed)
        for _ in range(LONGEST_CATAN):
            game = game.copy()
            game.execute(choice(game.state.playable_actions), validate_action=True)
        yield LONGEST_CATAN


def backgammon_games():
    import pyspiel

    choice, game = random.Random(0).choice, pyspiel.load_game("backgammon")
    while True:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            state, steps = state.child(choice(state.legal_actions())), steps + 1
        yield steps


def rate(games, seconds=0.1):
    """Steps and games a second, over one slice."""
    steps, start = 0, time.process_time()
    for played, taken in enumerate(games, 1):
        steps += taken
        if (spent := time.process_time() - start) >= seconds:
            return steps / spent, played / spent


def cpu_seconds(call, repeats=1):
    start = time.process_time()
    for _ in range(repeats):
        call()
    return (time.process_time() - start) / repeats


def race(engines, rounds=31, warm_up=3):
    """Print the median speed of each, and its median ratio to python-chess in the same round."""
    engines = {"python-chess": chess_games()} | engines
    for games in engines.values():
        rate(games, warm_up)  # Caches fill during the first games.
    rates = [{name: rate(games) for name, games in engines.items()} for _ in range(rounds)]
    for name in engines:
        speed, whole = (median(one[name][n] for one in rates) for n in (0, 1))
        ratio = median(one[name][0] / one["python-chess"][0] for one in rates)
        print(f"{name}: {speed:,.0f} steps/s, {ratio:.2f}x python-chess, {whole:,.0f} games/s")


def steps():
    peers = {"Catanatron": catan_games(), "OpenSpiel backgammon": backgammon_games()}
    race(peers | {name: our_games(game) for name, game in GAMES.items()})


def house_rules():
    for name, game in GAMES.items():
        engines = {f"{name}, as printed": our_games(game)}
        for label, text in TYPICAL_RULES[game].items():
            section = {game.STANDARD.game: {"rule": {"typical": tomllib.loads(text)}}}
            rules = bttf.load_rules(section, base=game.STANDARD)
            engines[f"{name}, {label}"] = our_games(game, rules)
        listening, pricing = game.Rule("typical", version=1), game.Rule("typical", version=1)
        listening.on(game.events.Moved)(lambda state, event: [])
        pricing.decides(game.decisions.cost)(lambda state, *question: question[-1])
        for label, rule in (("Python after each move", listening), ("Python cost", pricing)):
            engines[f"{name}, {label}"] = our_games(game, bttf.load_rules(rule, base=game.STANDARD))
        race(engines, rounds=15, warm_up=0.5)


def rl_():
    engines = {
        f"rl.env, {name}, {players} players": episodes(game, players)
        for name, game in GAMES.items()
        for players in game.STANDARD.player_counts
    }
    race(engines, rounds=11, warm_up=0.5)


def in_chess_steps(label, call, per=1):
    games = chess_games()
    gc.collect()  # Or the garbage of earlier parts may be charged to this one.
    before = rate(games, 0.5)[0]
    seconds = cpu_seconds(call) / per
    chess_steps = seconds * (before + rate(games, 0.5)[0]) / 2
    print(f"{label}: {seconds:.3f} s, or {chess_steps:,.0f} chess steps")


def lab_():
    with ThreadPoolExecutor(1) as one:
        for name, game in GAMES.items():
            lab.simulate(game.STANDARD, 2, 100, seed=1, executor=one)  # To fill the caches.
            for players in game.STANDARD.player_counts:
                in_chess_steps(
                    f"{name}, a default-bot game with {players} players",
                    lambda g=game, p=players: lab.simulate(g.STANDARD, p, 100, executor=one),
                    per=100,
                )


VERIFIED = ("pacifists", "heart-heals", "trade", "doc-is-wild", "thick-skin")


def verify():
    """The whole command with its defaults, on one worker. Chess is sampled while it runs."""
    for rule in VERIFIED:
        (path,) = HOUSE_RULES.parent.glob(f"*/{rule}.toml")
        command = [sys.executable, "-m", "bttf_rules", "verify", path, "--workers", "1"]
        games, speeds, before = chess_games(), [], os.times()
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as run:
            while run.poll() is None:
                speeds.append(rate(games)[0])
                time.sleep(2)
        assert run.returncode == 0
        after = os.times()
        seconds = after.children_user - before.children_user
        seconds += after.children_system - before.children_system
        print(f"verify {rule}: {seconds:.0f} s, or {seconds * mean(speeds):,.0f} chess steps")


def odds():
    dice, second = [*bit.Kind] * 2, {"rule": {"again": {"set": {"second-reroll-all": True}}}}
    again = bttf.load_rules({"back-in-time": second})
    for need in (["love"] * 6, dice, [*dice, *dice[:2], "any"]):
        for spares, rules in ((0, bit.STANDARD), (1, bit.STANDARD), (3, again), (8, again)):
            in_chess_steps(
                f"Odds of eight dice for {len(need)} symbols of {len(set(need))} kinds, "
                f"with {spares} Reroll Alls",
                partial(bit.odds, dice=dice, need=need, reroll_alls=spares, rules=rules),
            )
    pairs = [f"{kind}-pair" for kind in bit.Kind]
    cards = [*pairs, *(tile.id for tile in bit.STANDARD.tiles.values() if tile.modifier)]
    roomy = bttf.load_rules({"back-in-time": {"rule": {"roomy": {"set": {"tile-limit": 20}}}}})
    state = bit.new_game(2, seed=1, rules=roomy)
    state = bit.arrange(state, phase="actions", active=0, tiles={0: cards}, trouble=None)
    state = bit.arrange(state, locations={0: state.biff})
    state = bttf.apply(state, "attempt fight-biff rolling courage,courage from courage-pair")
    while more := [one for one in bttf.legal_actions(state) if isinstance(one, bit.AddDice)]:
        state = bttf.apply(state, max(more, key=lambda one: len(one.dice)))
    label = f"Odds of {len(state.attempt.dice)} dice with every modifier tile ready"
    in_chess_steps(label, partial(bit.odds, state, need=[*dice, *dice[:3], "any", "any"]))


def history(game, states):
    choice, kept = random.Random(0).choice, []
    for seed in count():
        kept.append(game.new_game(3, seed=seed))
        while kept[-1].outcome is None:
            kept.append(bttf.apply(kept[-1], choice(bttf.legal_actions(kept[-1]))))
        if len(kept) >= states:
            return kept


def saves():
    for name, game in GAMES.items():
        state = history(game, 50)[40]
        for embed in (True, False):
            text = bttf.dumps(state, embed_rules=embed)
            out = cpu_seconds(lambda s=state, e=embed: bttf.dumps(s, embed_rules=e), 200)
            back = cpu_seconds(lambda text=text: bttf.loads(text), 200)
            label = f"{name}, {'with' if embed else 'without'} its rules"
            print(
                f"{label}: {len(text):,} bytes, dumps {out * 1e3:.2f} ms, loads {back * 1e3:.2f} ms"
            )


def resident_megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def memory():
    for name, game in GAMES.items():
        history(game, 20_000)
        tracemalloc.start()
        kept = history(game, 20_000)
        gc.collect()
        print(f"{name}: {tracemalloc.get_traced_memory()[0] / len(kept):,.0f} bytes a kept state")
        tracemalloc.stop()
        del kept
        games, sizes = our_games(game), []
        for _ in range(10):
            sum(islice(games, 10_000))
            sizes.append(f"{resident_megabytes():.0f}")
        print(f"{name}: resident MB after each 10,000 games: {' '.join(sizes)}")


def import_():
    programs = {"attrs and cattrs": "import attrs, cattrs"}
    for name, game in GAMES.items():
        programs[name] = f"import bttf_rules, {game.__name__} as game; game.new_game(2, seed=0)"
    programs["both games"] = "; ".join(list(programs.values())[1:])
    # An installed package has its bytecode, whatever this checkout is set to do.
    with tempfile.TemporaryDirectory() as cache:
        env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}

        def seconds(program):
            timed = f"from time import process_time as t; s = t(); {program}; print(t() - s)"
            return float(subprocess.check_output([sys.executable, "-c", timed], env=env))

        rounds = [
            {name: seconds(program) for name, program in programs.items()} for _ in range(22)
        ][1:]
    for name in programs:
        ratio = median(one[name] / one["attrs and cattrs"] for one in rounds)
        print(f"Import, {name}: {median(one[name] for one in rounds) * 1e3:.0f} ms, {ratio:.2f}x")


def triggers():
    for many in (100, 1000):
        rules = {f"rule-{n}": {"on": "turn-end", "do": {"love": 0}} for n in range(many)}
        state = bit.new_game(2, seed=1, rules=bttf.load_rules({"back-in-time": {"rule": rules}}))
        seconds = min(repeat(partial(bttf.apply, state, "end-turn"), number=1, repeat=21))
        print(f"Ending a turn with {many} triggers: {seconds * 1e3:.2f} ms")


def scaling():
    seconds = []
    for cores in (1, 2):
        with ProcessPoolExecutor(cores) as pool:
            start = time.perf_counter()
            lab.simulate(dtt.STANDARD, games=200, executor=pool)
            seconds.append(time.perf_counter() - start)
    print(f"simulate on two cores: {seconds[0] / seconds[1]:.2f}x as fast as on one")


PARTS = {
    part.__name__.rstrip("_").replace("_", "-"): part
    for part in (
        steps,
        house_rules,
        rl_,
        odds,
        lab_,
        verify,
        saves,
        triggers,
        import_,
        scaling,
        memory,
    )
}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
