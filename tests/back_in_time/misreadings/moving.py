"""Moving, escorting, powers and the Items that are used on your turn."""

from tests.back_in_time.misreadings.memory import note, notes
from tests.misreadings.entries import misreading, other_reading, prepend, replace


def is_with_the_car(table, player):
    is_driving = table.attempt and table.attempt.challenge == "move-delorean"
    return is_driving and player.location == table.delorean_location


def bring_a_parent(draft, start, to):
    company = [who for who in ("george", "lorraine") if getattr(draft, who) == start]
    if company and to != "town-square":
        setattr(draft, company[0], to)


MISREADINGS = [
    misreading(
        "bit.move.step",
        "a move cannot double back",
        prepend("_start_move", "note(draft, None)", note=note),
        prepend("_take_step", "note(draft, draft.player.location)", note=note),
        replace(
            "_walk_refusal",
            "action.to not in table.rules.neighbors(here)",
            "OLD or notes(table)[-1:] == (action.to,)",
            notes=notes,
        ),
        prepend("_surroundings", "return None"),
        traps=["a-move-is-a-path"],
    ),
    other_reading(
        "bit.move.any-tile",
        "a tile with a modifier cannot move",
        replace("_moves", "held.ready", "OLD and not table.rules.tiles[held.id].modifier"),
        prepend(
            "_move_refusal",
            "if action.tile in table.rules._modifiers"
            " and not own_tile_refusal(table, action.tile):\n"
            "    return refuse('bit.move.any-tile', 'it has no movement')",
        ),
    ),
    other_reading(
        "bit.move.at-least-one",
        "a tile may be spent on no steps",
        replace("_start_move", "_FIRST_STEP", "()"),
    ),
    misreading(
        "bit.escort.step",
        "a move has one companion, and ends when they arrive",
        replace(
            "_take_step",
            "relocate(draft, action.escort, action.to, 'bit.escort.step')",
            "OLD; draft.steps_left = 0",
        ),
        traps=["a-move-is-a-path"],
    ),
    misreading(
        "bit.move.forfeit",
        "a power leaves you your steps",
        replace("_use_power", "draft.steps_left = 0", "pass"),
        traps=["a-power-ends-your-move"],
    ),
    misreading(
        "bit.escort.town-square",
        "George or Lorraine can be escorted into Town Square",
        replace("_walk_refusal", "action.to == TOWN_SQUARE", "False"),
        replace(
            "Ruleset.ring_distance",
            "look_up('ring location', end, look_up('ring location', start, self._ring_distances))",
            "self.distance(start, end) if TOWN_SQUARE in (start, end) else OLD",
        ),
        prepend("Ruleset.around", "if location == TOWN_SQUARE: return self.board.square_links[0]"),
        traps=["no-escort-across-the-square"],
    ),
    other_reading(
        "bit.escort.tile-only",
        "whoever is pulled brings George or Lorraine along",
        prepend(
            "Pull._take",
            "if self.pull == 'partner': bring(draft, location_of(draft, 'partner'), to)",
            bring=bring_a_parent,
        ),
    ),
    other_reading(
        "bit.power.must-move",
        "a power may be used to no effect",
        replace("use_refusal", "_can_do(table, ability)", "OLD or futile"),
    ),
    other_reading(
        "bit.power.mid-roll",
        "a power waits until the attempt is over",
        replace("_power_gate", "_mid_roll_gate(table)", "_MID_ROLL"),
    ),
    other_reading(
        "bit.item.mid-roll",
        "an Item works whenever a power does",
        prepend("_item_gate", "return _mid_roll_gate(table)"),
        replace("Waits._free_plan", "v.is_ever_legal(force)", "OLD or v.name == 'use-item'"),
    ),
    misreading(
        "bit.power.mid-roll",
        "it is too late for a power once the dice have landed",
        replace(
            "_power_gate", "_mid_roll_gate(table)", "_MID_ROLL if table.attempt.rolled else OLD"
        ),
        traps=["power-mid-roll-allowed"],
    ),
    other_reading(
        "bit.power.jennifer-target",
        "she may share her two spaces between characters",
        replace(
            "Pull._take",
            "relocate(draft, self.pull, to, self.clause)",
            "is_half = self.up_to == 2"
            " and to in draft.rules.neighbors(location_of(draft, self.pull))\n"
            "OLD\n"
            "others = [n for n in range(len(draft.players))"
            " if n not in (draft.active, draft._partner)]\n"
            "if is_half and others and draft._causes[-1].id == 'jennifer':\n"
            "    return (Play('jennifer', (Pull(self.pull, 1),), others[0]),)",
        ),
    ),
    other_reading(
        "bit.power.jennifer-target",
        "the other player is asked first",
        replace(
            "_play_with",
            "(Play(ability.id, ability.do, draft._seat_of(player), task.seen),)",
            "(Manual('Agree.'),) * (ability.id == 'jennifer') + OLD",
        ),
    ),
    misreading(
        "bit.power.jennifer-target",
        "she cannot call anyone through Town Square",
        replace(
            "_toward",
            "on_ring and step == TOWN_SQUARE",
            "step == TOWN_SQUARE and (on_ring or goal != step)",
        ),
        traps=["jennifer-calls-across-the-square"],
    ),
    other_reading(
        "bit.power.einstein-range",
        "Biff must be exactly one space away",
        replace(
            "Condition._is",
            "table.rules.distance(table.player.location, table.biff) <= wanted",
            "table.rules.distance(table.player.location, table.biff) == wanted",
        ),
    ),
    other_reading(
        "bit.power.toward",
        "any route will do if it ends nearer",
        replace("_toward", "distance(step, goal) < distance(here, goal)", "True"),
        replace(
            "_toward",
            "tuple(reached)",
            "tuple(dict.fromkeys(end for end in reached"
            " if distance(end, goal) < distance(start, goal)))",
        ),
    ),
    other_reading(
        "bit.power.toward-town-square",
        "George and Lorraine cannot be called from there",
        prepend("_toward", "if on_ring and goal == TOWN_SQUARE: return ()"),
    ),
    other_reading(
        "bit.power.toward-town-square",
        "from there, they may go either way",
        prepend(
            "_toward",
            "if on_ring and goal == TOWN_SQUARE:\n"
            "    return tuple(end for end in rules.ring"
            " if 0 < rules.ring_distance(start, end) <= most)",
        ),
    ),
    other_reading(
        "bit.item.remote-limits",
        "players who are with the DeLorean may assist",
        replace(
            "present",
            "player.location == here",
            "OLD or is_with_the_car(table, player)",
            is_with_the_car=is_with_the_car,
        ),
        replace(
            "lending_refusal",
            "table.players[seat].location != table.player.location",
            "OLD and not is_with_the_car(table, table.players[seat])",
            is_with_the_car=is_with_the_car,
        ),
    ),
    other_reading(
        "bit.item.passive",
        "only the Backpack arrives face up",
        replace(
            "GainItem._run", "draft.rules.items[self.item].is_passive", "self.item == 'backpack'"
        ),
    ),
    misreading(
        "bit.item.once",
        "an Item can be used again and again",
        replace(
            "_play_item", "holdings.flip(draft, draft.active, item.id, 'bit.item.use')", "pass"
        ),
    ),
]
