"""The time to bring every side's knowledge, and the ground that the mover's side sees, up to date."""

import math
import random
import statistics
import time
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import pygame

from benchmarks import sight
from game.content.library import Library
from game.core.area import CellSet
from game.core.dice import Dice
from game.core.events import Refusal
from game.core.ground import Feature, Ground, Outline, Table
from game.core.ruleset import AnyRules
from game.core.secrets import play
from game.core.secrets.witness import witnessed
from game.core.state import AnyState, Piece
from game.geometry.grid import Grid
from game.geometry.plane import towards
from game.rulesets import rule_set
from game.view.secrets.fog import lookers

MOVES = 40
_TRIES = 200


class Update(NamedTuple):
    """Seconds after a move."""

    knowledge: float
    with_ground: float
    """With the ground that the mover's side sees, from which its fog is drawn."""


def blit() -> float:
    """The median seconds for one full-screen copy."""
    screen, picture = pygame.Surface((1920, 1080)), pygame.Surface((1920, 1080))
    picture.fill("green")
    times = []
    for _ in range(200):
        began = time.process_time()
        screen.blit(picture)
        times.append(time.process_time() - began)
    return statistics.median(times)


def on_a_board(units_a_side: int = 50) -> Update:
    """Moves of six steps, on 200x200 hexes with woods, hills and walls."""
    rng = random.Random(1)
    board = sight.hilly_board(Grid("flat"), np.random.default_rng(1))
    cells = rng.sample([(x, y) for x in range(10, 190) for y in range(10, 190)], 2 * units_a_side)
    units = [{"at": at, "facing": "N", "spd_rating": 12} for at in cells]
    return _median_update(
        _rules("animals", "rabbit", board, units),
        lambda unit: [f"{unit.id} move {rng.choice(('', 'L', 'R', 'LL', 'RR'))}FFFFFF"],
    )


def on_a_table(units_a_side: int = 20, pieces: int = 500) -> Update:
    """Sprints of 20 cm, on a table of 180 by 120 cm where every piece blocks sight."""
    rng = random.Random(1)
    features = []
    for number in range(pieces):
        at, angle = (rng.uniform(0, 180), rng.uniform(0, 120)), rng.uniform(0, math.tau)
        corners = 4 if number % 3 == 0 else 2
        outline = Outline(
            tuple(towards(at, angle + n * math.tau / corners, 1.5) for n in range(corners)), corners > 2
        )
        features.append(Feature(number, "", frozenset(["blocks_sight"]), (outline,)))
    places = rng.sample([(x, y) for x in range(10, 175, 8) for y in range(10, 115, 8)], 2 * units_a_side)
    rules = _rules(
        "infantry", "rifle_squad", Table(180, 120, 10, tuple(features)), [{"at": at} for at in places]
    )

    def sprint(unit: Piece) -> list[str]:
        x, y = towards(unit.at, rng.uniform(0, math.tau), 19.9)
        return [f"{unit.id} declare sprint", f"{unit.id} move {x:.2f},{y:.2f}"]

    return _median_update(rules, sprint)


def _rules(name: str, unit_type: str, ground: Ground, units: list[dict[str, Any]]) -> AnyRules:
    kind = rule_set(name)
    config = Library(kind, []).resolved().plain()
    placed = [
        config["types"][unit_type] | {"id": f"u{n}", "type": unit_type, "side": ("us", "them")[n % 2]} | unit
        for n, unit in enumerate(units)
    ]
    return kind(
        kind.setup_model.model_validate(config | {"map": "", "rules": name, "fog": True, "units": placed}),
        ground,
    )


def _median_update(rules: AnyRules, actions_of: Callable[[Piece], list[str]]) -> Update:
    """Each unit in turn tries a move. Only the update after one that is accepted is timed."""
    state: AnyState = play.start(rules, Dice())
    times: list[Update] = []
    for number in range(_TRIES):
        unit = state.units[number % len(state.units)]
        state = rules.give_turn(state, unit.id)
        for text in actions_of(unit):
            result = play.act(rules, state, rules.parse(text))
            if isinstance(result, Refusal):
                break
            began = time.process_time()
            state = witnessed(rules, state, result, by_unit=True).state
            known = time.process_time()
            CellSet().painted(*rules.secret_support.ground_seen(state, lookers(state, unit.side)))
            if any(event.path for event in result.events):
                times.append(Update(known - began, time.process_time() - began))
        if len(times) == MOVES:
            break
    return Update(*map(statistics.median, zip(*times, strict=True)))
