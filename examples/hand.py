"""Cards as data: a hand, the cards on the board, and the love to expect from each."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import product
from typing import assert_never

import bttf_rules as bttf
from bttf_rules import back_in_time as bit
from bttf_rules.back_in_time import effects as fx
from bttf_rules.back_in_time.components import OpportunityCard


def love_in(effect: bit.Effect) -> int:
    """The love that an effect itself gives. Leave a case out, and mypy says which."""
    match effect:
        case fx.Love(love=amount):
            return amount
        case fx.Either(either=options):
            return max(love_in(option) for option in options)
        case fx.Photo() | fx.LoveChecks() | fx.Delorean() | fx.GainPart():
            return 0
        case fx.BiffSymbols() | fx.KnockDown() | fx.StandUp() | fx.RerollBiffs():
            return 0
        case fx.Rotate() | fx.Place() | fx.Pull() | fx.Push() | fx.RemoteAttempt():
            return 0
        case fx.Tiles() | fx.GainItem() | fx.Exhaust() | fx.Refresh() | fx.Trade():
            return 0
        case fx.MovementCards() | fx.NewTrouble() | fx.RemoveCard() | fx.Manual():
            return 0
        case fx.AddSymbol() | fx.AddDie() | fx.Convert() | fx.Count() | fx.Win() | fx.Lose():
            return 0
        case fx.Steps() | fx.Cancel() | fx.Change() | fx.Cap():
            return 0
        case fx.All(all=parts) | fx.May(may=parts) | fx.Try(first=parts):
            return sum(love_in(part) for part in parts)
        case fx.If() | fx.ForEach() | fx.EachPlayer():
            return 0  # It depends on the position.
        case _:
            assert_never(effect)


def best_pool(state: bit.State, need: Iterable[bit.Kind]) -> list[bit.Kind]:
    """The most dice that the active player's ready tiles give, favoring those needed."""
    tiles = [state.rules.tiles[held.id] for held in state.player.tiles if held.ready]
    wanted, limit = set(need), state.settings.dice_per_color
    pools = ([*sum(parts, ())] for parts in product(*([*tile.pools, ()] for tile in tiles)))
    allowed = (pool for pool in pools if all(pool.count(kind) <= limit for kind in pool))
    return max(allowed, key=lambda pool: (len(pool), sum(kind in wanted for kind in pool)))


def expected_love(state: bit.State, card: OpportunityCard) -> Fraction:
    """The card's love, times the chance of rolling its cost with the active player's hand."""
    dice = best_pool(state, card.cost)
    if not dice:
        return Fraction(0)
    chance = bit.odds(dice=dice, need=card.cost, rules=state.rules).success
    return chance * sum(love_in(effect) for effect in card.reward)


def show(state: bit.State) -> None:
    print(bttf.describe(state.player, state))
    for held in state.player.tiles:
        print(f"  {state.rules.tiles[held.id].name}{'' if held.ready else ' (exhausted)'}")
    for card in (state.rules.opportunities[one] for one in state.opportunities):
        print(card.name)
        print("  Cost:", bttf.describe(card.cost, state))
        print("  Reward:", bttf.describe(card.reward, state))
        print(f"  Expected love: {float(expected_love(state, card)):.2f}")


if __name__ == "__main__":
    show(bit.new_game(["marty", "doc"], seed=1))
