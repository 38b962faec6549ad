"""A shot: whether it may be taken, its odds, and its dice."""

import math
from dataclasses import dataclass, replace

from game.core import ending
from game.core.dice import Dice, chance_of
from game.core.events import Event, Refusal, Roll
from game.core.lengths import cm
from game.core.ruleset import Accepted
from game.geometry.plane import Point, between
from game.movement.table.shapes import EPSILON
from game.movement.table.sight import Cover, TableSight
from game.rulesets.infantry.rule_ids import BROKEN, FIRE, RALLY, SAVE, SHOOTING
from game.rulesets.infantry.schema import InfantrySetup, Mode, Numbers
from game.rulesets.infantry.state import InfantryState, Squad
from game.rulesets.infantry.wording import count

_WHERE = {"open": "in the open", "soft": "in soft cover", "hard": "in hard cover"}


@dataclass(frozen=True)
class Shot:
    refusal: Refusal | None
    distance: float
    """From base edge to base edge."""
    dice: int
    cover: Cover
    save: int
    """What a saving throw's die must show, with the target's modifier counted in."""
    chance: float
    """Of at least one casualty."""
    blocked_at: Point | None


def save_modifier(setup: InfantrySetup, squad: Squad) -> int:
    return setup.modes[squad.mode].save_modifier if squad.mode else 0


def save_in(numbers: Numbers, cover: Cover) -> int:
    return {
        "open": numbers.save_in_the_open,
        "soft": numbers.save_in_soft_cover,
        "hard": numbers.save_in_hard_cover,
    }[cover]


def deadliness(numbers: Numbers, save: int) -> float:
    """The chance that one die hits and the save against it fails."""
    return chance_of(numbers.hit) * (1 - chance_of(save))


def gap(squad: Squad, target: Squad) -> float:
    """From base edge to base edge."""
    return max(math.dist(squad.at, target.at) - squad.radius - target.radius, 0)


def rate_of_fire(squad: Squad, mode: Mode) -> int:
    if mode.shooting == "none":
        return 0
    return squad.stats.rof if mode.when(squad.broken).shooting == "full" else squad.stats.moving_rof


def aim(setup: InfantrySetup, sight: TableSight, squad: Squad, target: Squad, mode_name: str) -> Shot:
    """The shot as it would be in this mode, whoever's turn it is."""
    mode = setup.modes[mode_name]
    distance = gap(squad, target)
    share = float(sight.blocked([squad.at], [target.at])[0, 0])
    blocked_at = between(squad.at, target.at, share) if share <= 1 else None
    dice, (cover,) = rate_of_fire(squad, mode), sight.cover([target.at])
    save = save_in(setup.numbers, cover) - save_modifier(setup, target)
    reach = squad.stats.range_cm

    refusal = None
    if mode.shooting == "none":
        refusal = Refusal(FIRE, f"{squad.name} may not shoot after declaring {mode_name}.")
    elif not target.in_play:
        refusal = Refusal(SHOOTING, f"{target.name} is already out.")
    elif not target.is_enemy_of(squad):
        refusal = Refusal(SHOOTING, f"{target.name} is not an enemy.")
    elif distance > reach + EPSILON:
        away = cm(distance, apart_from=reach)
        refusal = Refusal(SHOOTING, f"{target.name} is {away} away, and the range is {cm(reach)}.")
    elif blocked_at:
        refusal = Refusal(SHOOTING, f"{squad.name} has no line of sight to {target.name}.")
    chance = 0.0 if refusal else 1 - (1 - deadliness(setup.numbers, save)) ** dice
    return Shot(refusal, distance, dice, cover, save, chance, blocked_at)


def fire(
    setup: InfantrySetup, state: InfantryState, squad: Squad, target: Squad, shot: Shot
) -> Accepted[InfantryState]:
    numbers = setup.numbers
    rolls, dice = _roll(state.dice, shot.dice, numbers.hit, "To hit")
    hits = _passes(rolls)
    result = count(hits, "hit") if hits else "no hits"
    said = _said(rolls, numbers.hit)
    text = f"{squad.name} fires at {target.name}, {cm(shot.distance)} away: {said}, {result}."
    events = [Event(SHOOTING, text, squad.id, target.id, rolls=rolls, callout=result if hits else "Miss")]

    rolls, dice = _roll(dice, hits, shot.save, "Save")
    lost = min(hits - _passes(rolls), target.figures)
    target = replace(target, figures=target.figures - lost)
    if hits:
        modifier = save_modifier(setup, target)
        where = _WHERE[shot.cover] + f" ({modifier:+} for {target.mode})" * bool(modifier)
        result = f"{count(lost, 'figure')} lost" if lost else "nobody is hurt"
        text = f"{target.name} saves {where}: {_said(rolls, shot.save)}, {result}."
        events.append(Event(SAVE, text, target.id, rolls=rolls, callout=f"-{lost}" if lost else "Saved"))

    if not target.in_play:
        events.append(Event(SHOOTING, f"{target.name} is out of the fight.", target.id, callout="Out"))
    elif lost and not target.broken:
        rolls, dice = _roll(dice, 1, numbers.morale, "Morale")
        target = replace(target, broken=not _passes(rolls))
        result, callout = ("breaks", "Broken") if target.broken else ("stands firm", "Steady")
        text = f"{target.name} {result}: {_said(rolls, numbers.morale)}."
        events.append(
            Event(BROKEN if target.broken else SHOOTING, text, target.id, rolls=rolls, callout=callout)
        )

    state = replace(state.with_unit(target), dice=dice, fired=True)
    if not target.in_play:
        state = replace(state, outcome=ending.last_side_standing(state.units))
    return Accepted(state, tuple(events))


def rally(numbers: Numbers, state: InfantryState, squad: Squad) -> Accepted[InfantryState] | Refusal:
    if not squad.broken:
        return Refusal(RALLY, f"{squad.name} is not broken, so it has no need to rally.")
    if state.fired:
        return Refusal(RALLY, f"{squad.name} has already shot or tried to rally.")
    rolls, dice = _roll(state.dice, 1, numbers.rally, "Rally")
    squad = replace(squad, broken=not _passes(rolls))
    result, callout = ("fails to rally", "Still broken") if squad.broken else ("rallies", "Rallied")
    text = f"{squad.name} {result}: {_said(rolls, numbers.rally)}."
    event = Event(RALLY, text, squad.id, rolls=rolls, callout=callout)
    return Accepted(replace(state.with_unit(squad), dice=dice, fired=True), (event,))


def _roll(dice: Dice, number: int, needed: int, label: str) -> tuple[tuple[Roll, ...], Dice]:
    rolls = []
    for _ in range(number):
        value, dice = dice.roll()
        rolls.append(Roll(value, label, value >= needed))
    return tuple(rolls), dice


def _passes(rolls: tuple[Roll, ...]) -> int:
    return sum(bool(roll.passed) for roll in rolls)


def _said(rolls: tuple[Roll, ...], needed: int) -> str:
    return f"{', '.join(str(roll.value) for roll in rolls) or 'no dice'} against {max(needed, 1)}+"
