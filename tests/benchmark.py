"""How fast the library is, beside three other rules engines. Not part of the test run.

    pip install chess catanatron open_spiel
    python tests/benchmark.py [steps lab saves memory import scaling]

A step is: list the legal actions, pick one at random, apply it with validation, and keep the old
state. The engines take turns in short slices, so that a busy moment slows them all alike.
"""

import gc
import os
import random
import subprocess
import sys
import tempfile
import time
import tracemalloc
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from itertools import count, islice
from pathlib import Path
from statistics import median
from timeit import repeat

import chess

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules import dice_through_time as dtt
from bttf_rules import lab

GAMES = {"Back in Time": bit, "Dice Through Time": dtt}
HOUSE_RULES = Path(__file__).parent.parent / "examples/house_rules"
LONGEST_GAME = 200
"""Random chess and Catan can go on very long, so they start again after so many steps."""


def our_games(game):
    """The steps taken in each of an endless series of random games, setup included."""
    choice, legal_actions, apply = random.Random(0).choice, bttf.legal_actions, bttf.apply
    for seed in count():
        state, steps = game.new_game(2 + seed % 3, seed=seed), 0
        while state.outcome is None:
            state, steps = apply(state, choice(legal_actions(state))), steps + 1
        yield steps


def chess_games(longest=LONGEST_GAME):
    choice = random.Random(0).choice
    while True:
        board, steps = chess.Board(), 0
        while steps < longest and (moves := list(board.legal_moves)):
            board, steps = board.copy(stack=False), steps + 1
            board.push(choice(moves))
        yield steps


def catan_games():
    from catanatron import Color, Game, RandomPlayer

    choice = random.Random(0).choice
    for seed in count(1):
        game = Game([RandomPlayer(color) for color in Color], seed=seed)
        for _ in range(LONGEST_GAME):
            game = game.copy()
            game.execute(choice(game.state.playable_actions), validate_action=True)
        yield LONGEST_GAME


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


def steps():
    engines = {"python-chess": chess_games(), "Catanatron": catan_games()}
    # Late positions have few moves, so the longer chess is played on, the cheaper its steps are.
    engines |= {"python-chess, to 1,000 plies": chess_games(1000)}
    engines |= {"OpenSpiel backgammon": backgammon_games()}
    engines |= {name: our_games(game) for name, game in GAMES.items()}
    for games in engines.values():
        rate(games, 3)  # Caches fill during the first games.
    rounds = [{name: rate(games) for name, games in engines.items()} for _ in range(31)]
    for name in engines:
        speed, whole = (median(one[name][n] for one in rounds) for n in (0, 1))
        ratio = median(one[name][0] / one["python-chess"][0] for one in rounds)
        games = f", {whole:,.0f} games/s" * (name in GAMES)
        print(f"{name}: {speed:,.0f} steps/s, {ratio:.2f}x python-chess{games}")


def in_chess_steps(label, call, per=1):
    games = chess_games()
    before = rate(games, 0.5)[0]
    seconds = cpu_seconds(call) / per
    chess_steps = seconds * (before + rate(games, 0.5)[0]) / 2
    print(f"{label}: {seconds:.3f} s, or {chess_steps:,.0f} chess steps")


def lab_():
    with ThreadPoolExecutor(1) as one:
        for (name, game), rule in zip(GAMES.items(), ("heart-heals", "trade"), strict=True):
            for players in game.STANDARD.player_counts:
                in_chess_steps(
                    f"{name}, a default-bot game with {players} players",
                    lambda g=game, p=players: lab.simulate(g.STANDARD, p, 20, executor=one),
                    per=20,
                )
            rules = bttf.load_rules(HOUSE_RULES / f"{rule}.toml", base=game.STANDARD)
            in_chess_steps(f"{name}, verify {rule}", lambda r=rules: lab.verify(r, executor=one))
    for need in (["love"] * 6, [*bit.Kind] * 2):
        seconds = cpu_seconds(lambda need=need: bit.odds(dice=[*bit.Kind] * 2, need=need))
        print(
            f"Odds of eight dice for {len(need)} symbols of {len(set(need))} kinds: {seconds:.2f} s"
        )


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
    part.__name__.rstrip("_"): part
    for part in (steps, lab_, saves, triggers, import_, scaling, memory)
}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
