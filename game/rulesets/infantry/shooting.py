"""Whether a shot may be taken, and its odds."""

import math
from dataclasses import dataclass

from game.core.dice import chance_of
from game.core.events import Refusal
from game.core.lengths import cm
from game.geometry.plane import Point
from game.movement.table.cover import Cover, TableCover
from game.movement.table.shapes import EPSILON
from game.movement.table.sight import TableSight
from game.rulesets.infantry.rule_ids import FIRE, SHOOTING
from game.rulesets.infantry.schema import InfantrySetup, Mode, Numbers
from game.rulesets.infantry.state import Squad


@dataclass(frozen=True)
class Shot:
    """One squad's shot at another, before any die is rolled."""

    refusal: Refusal | None
    distance: float
    """From base edge to base edge."""
    dice: int
    cover: Cover
    save: int
    """What a saving throw's die must show, with the target's modifier counted in."""
    chance: float
    """The chance of at least one casualty."""
    blocked_at: Point | None
    """Where the line of sight is blocked, if it is."""
    hit: int
    """What a die must show to hit, with the shooter's one-off modifier counted in."""


def save_modifier(setup: InfantrySetup, squad: Squad) -> int:
    """What the squad's last declared mode adds to its saving throws."""
    return setup.modes[squad.mode].save_modifier if squad.mode else 0


def save_in(numbers: Numbers, cover: Cover) -> int:
    """The roll that saves in a kind of cover, before any modifier."""
    return {
        "open": numbers.save_in_the_open,
        "soft": numbers.save_in_soft_cover,
        "hard": numbers.save_in_hard_cover,
    }[cover]


def casualty_chance(numbers: Numbers, save: int, modifier: int = 0) -> float:
    """The chance that one die hits and the save against that hit fails."""
    return chance_of(numbers.hit - modifier) * (1 - chance_of(save))


def gap(squad: Squad, target: Squad) -> float:
    """The distance from base edge to base edge."""
    return max(math.dist(squad.at, target.at) - squad.radius - target.radius, 0)


def in_range(squad: Squad, target: Squad) -> bool:
    return gap(squad, target) <= squad.stats.range_cm + EPSILON


def cover_reach(numbers: Numbers, target: Squad) -> float:
    """How near to the target's centre a shape must cross the line of fire to give cover; 0 if none does."""
    return target.radius + numbers.cover_cm if numbers.cover_cm else 0


def rate_of_fire(squad: Squad, mode: Mode) -> int:
    """The number of dice that the squad rolls to hit in a mode."""
    if mode.shooting == "none":
        return 0
    return squad.stats.rof if mode.as_used(squad.broken).shooting == "full" else squad.stats.moving_rof


def aim(
    setup: InfantrySetup, sight: TableSight, covers: TableCover, squad: Squad, target: Squad, mode_name: str
) -> Shot:
    """The shot as it would be in a mode, whoever's turn it is."""
    mode, distance = setup.modes[mode_name], gap(squad, target)
    dice, blocked_at = rate_of_fire(squad, mode), sight.blocked_at(squad.at, target.at)
    cover = covers.against(squad.at, target.at, cover_reach(setup.numbers, target))
    save = save_in(setup.numbers, cover) - save_modifier(setup, target)

    refusal = None
    if mode.shooting == "none":
        refusal = Refusal(FIRE, f"{squad.name} may not shoot after declaring {mode_name}.")
    elif not target.in_play:
        refusal = Refusal(SHOOTING, f"{target.name} is already out.")
    elif not target.is_enemy_of(squad):
        refusal = Refusal(SHOOTING, f"{target.name} is not an enemy.")
    elif not in_range(squad, target):
        reach = squad.stats.range_cm
        away = cm(distance, apart_from=reach)
        refusal = Refusal(SHOOTING, f"{target.name} is {away} away, and the range is {cm(reach)}.")
    elif blocked_at:
        refusal = Refusal(SHOOTING, f"{squad.name} has no line of sight to {target.name}.")
    chance = 0.0 if refusal else 1 - (1 - casualty_chance(setup.numbers, save, squad.attack_modifier)) ** dice
    return Shot(
        refusal, distance, dice, cover, save, chance, blocked_at, setup.numbers.hit - squad.attack_modifier
    )
