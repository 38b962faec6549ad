"""`custom.attack`: who can be attacked, and the dice."""

from dataclasses import replace

from game.core.dice import Dice, DiceFormula
from game.core.events import Event, Refusal, Roll
from game.core.phrases import counted
from game.core.problems import BadCall, unknown
from game.core.ruleset import Accepted
from game.core.wording import Fact
from game.geometry.grid import Cell
from game.movement.board.ground_layers import EDGE_RULE
from game.movement.board.rules import Aim, hostile
from game.movement.board.sight import view_from
from game.rulesets.custom.context import CustomContext
from game.rulesets.custom.odds import chance_to_hit
from game.rulesets.custom.rule_ids import ATTACK
from game.rulesets.custom.state import CustomPiece, CustomState
from game.rulesets.custom.targeting import firing_lines

ARC_WORDS = {
    "around": "all around",
    "ahead": "ahead",
    "behind": "behind",
    "left": "to the left",
    "right": "to the right",
}


def cells_in_reach(context: CustomContext, state: CustomState, unit: CustomPiece, name: str) -> set[Cell]:
    """Return the cells that an attack reaches from any of a unit's cells."""
    board, attack, reached = context.board(state), context.setup.attacks[name], set()
    for cell in context.cells(unit):
        lines = firing_lines(board, cell, attack, unit.stats.sight, unit.stats.faces)
        reached.update(lines.cells(lines.outward[unit.facing or 0]))
    return reached


def poses_reaching(
    context: CustomContext, state: CustomState, unit: CustomPiece, target: CustomPiece, name: str
) -> dict[Cell, set[int]]:
    """Return the cells from which a unit's attack reaches any of a target's, each with the facings."""
    board, attack, poses = context.board(state), context.setup.attacks[name], dict[Cell, set[int]]()
    for cell in context.cells(target):
        lines = firing_lines(board, cell, attack, unit.stats.sight, unit.stats.faces)
        for facing, flags in enumerate(lines.inward):
            for origin in lines.cells(flags):
                poses.setdefault(origin, set()).add(facing)
    return poses


def attack_refusal(context: CustomContext, unit: CustomPiece, name: str) -> Refusal | None:
    """Return why a unit may not use an attack, whoever the target. Raises `BadCall` for an unknown one."""
    if name not in context.setup.attacks:
        raise BadCall(unknown("attack", name, unit.stats.attacks or context.setup.attacks))
    if name not in unit.stats.attacks:
        return Refusal(ATTACK, f"{unit.name} has no attack called {context.setup.attack_label(name)}.")
    if unit.progress.attacked:
        return Refusal(ATTACK, f"{unit.name} has already attacked in this turn.")
    return None


def target_refusal(
    context: CustomContext, state: CustomState, unit: CustomPiece, target: CustomPiece, name: str
) -> Refusal | None:
    if not target.in_play:
        return Refusal(ATTACK, f"{target.name} is out.")
    if not hostile(unit, target):
        return Refusal(ATTACK, f"{target.name} is not an enemy.")
    if cells_in_reach(context, state, unit, name).intersection(context.cells(target)):
        return None

    board, attack, label = context.board(state), context.setup.attacks[name], context.setup.attack_label(name)
    pairs = [(own, theirs) for own in context.cells(unit) for theirs in context.cells(target)]
    distance = min(context.grid.distance(*pair) for pair in pairs)
    if distance > attack.range:
        text = (
            f"{target.name} is {counted(distance, 'cell')} away, and the range of {label} is {attack.range}."
        )
        return Refusal(ATTACK, text)
    pairs = [pair for pair in pairs if context.grid.distance(*pair) <= attack.range]
    if attack.range == 1:
        crossings = [
            board.crossing(own, context.grid.neighbours(own).index(it)) for own, it in pairs if own != it
        ]
        if crossings and all(crossing.impassable for crossing in crossings):
            wall = next(kind for kind in crossings[0].edges if kind.impassable)
            return Refusal(EDGE_RULE, f"The {wall.label} is between {unit.name} and {target.name}.")
    radius = min(attack.range, unit.stats.sight)
    if not any(theirs in view_from(board, own, radius) for own, theirs in pairs):
        return Refusal(ATTACK, f"{unit.name} cannot see {target.name}.")
    return Refusal(ATTACK, f"{target.name} is outside the arc of {label}, which is {ARC_WORDS[attack.arc]}.")


def aim(context: CustomContext, state: CustomState, unit: CustomPiece, name: str) -> Aim:
    refusal = attack_refusal(context, unit, name)
    reached = cells_in_reach(context, state, unit, name)
    targets = (it for it in state.on_board if hostile(unit, it) and not reached.isdisjoint(context.cells(it)))
    chance = chance_to_hit(context.setup.attacks[name], unit.attack_modifier)
    chances = {} if refusal else dict.fromkeys((it.id for it in targets), chance)
    return Aim(tuple(sorted(reached.difference(context.cells(unit)))), chances, refusal)


def with_counter(unit: CustomPiece, counter: str, value: int) -> CustomPiece:
    """Return a unit with one counter changed. The first stops at 0, and the unit is out while it is there."""
    if counter != unit.health:
        return replace(unit, counters={**unit.counters, counter: value})
    return replace(
        unit, counters={**unit.counters, counter: max(value, 0)}, status="active" if value > 0 else "out"
    )


def strike(
    context: CustomContext, state: CustomState, unit: CustomPiece, target: CustomPiece, name: str
) -> Accepted[CustomState]:
    """Roll an attack that has been allowed: first to hit, and then for damage.

    A one-off modifier goes to the roll to hit, or to the damage of an attack that always hits.
    """
    attack, dice = context.setup.attacks[name], state.dice
    wording = "{unit} attacks {target}[ with {unit_attack}][ at {unit_modifier:+}]"
    facts: dict[str, Fact] = {"unit_attack": context.setup.attack_label(name)}
    rolls: list[Roll] = []
    hit, modifier = True, unit.attack_modifier
    if modifier:
        facts["unit_modifier"] = modifier
    if attack.roll and attack.needs is not None:
        total, values, dice = _roll(attack.roll, dice, unit, "attack")
        total, modifier = total + modifier, 0
        hit = total >= attack.needs
        rolls += [Roll(value, "To hit", hit, attack.roll.sides) for value in values]
        wording += "[: rolls {unit_roll}, and needs {unit_needs}]"
        facts |= {"unit_roll": total, "unit_needs": attack.needs}
    callout = "Miss"
    if hit:
        total, values, dice = _roll(attack.damage, dice, unit, "damage")
        rolls += [Roll(value, "Damage", None, attack.damage.sides) for value in values]
        facts["target_damage"] = damage = max(total + modifier, 0)
        wording, callout = wording + ". A hit[ for {target_damage}]", f"-{damage}"
        if target.health:
            target = with_counter(target, target.health, target.counters[target.health] - damage)
            left = f"{target.counters[target.health or '']} {(target.health or '').replace('_', ' ')}"
            facts["target_left"] = left
            wording += (
                "[, and {target} has {target_left} left]" if target.in_play else ", and {target} is out"
            )
    else:
        wording += ". A miss"
    event = Event.of(
        ATTACK,
        wording + ".",
        unit,
        target,
        path=(),
        facings=(),
        rolls=rolls,
        callout=callout,
        attack=True,
        **facts,
    )
    return Accepted(replace(state.with_unit(target), dice=dice), (event,))


def _roll(
    formula: DiceFormula, dice: Dice, unit: CustomPiece, purpose: str
) -> tuple[int, tuple[int, ...], Dice]:
    values, dice = formula.roll(dice, unit=unit.id, purpose=purpose)
    return sum(values) + formula.bonus, values, dice
