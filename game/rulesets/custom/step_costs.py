"""What the ground costs in one mode. The judge, every search and the computer obey the layers listed here."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.ground import Board
from game.core.schema import keyword
from game.movement.board.cost_array import CostLayer
from game.movement.board.footprint import Footprint
from game.movement.board.ground_layers import (
    Climb,
    Corners,
    EdgeCosts,
    Headings,
    OwnCosts,
    Roads,
    TerrainCosts,
)
from game.movement.board.pose_rules import NotAcrossEdges, OnPassableGround, PoseRule
from game.movement.board.step_costs import GroundCosts, StepCosts
from game.movement.board.unit_layers import MustFit
from game.rulesets.custom import rule_ids
from game.rulesets.custom.schema import Mode
from game.rulesets.custom.values import cost_of


class ModeOnBoard(NamedTuple):
    """One mode for units of one footprint, on the empty board."""

    costs: StepCosts
    resting: tuple[PoseRule, ...]
    """Where such a unit fits. A walker is held to this at every step, and a flyer only where it stops."""


def mode_on_board(board: Board, mode: Mode, footprint: Footprint) -> ModeOnBoard:
    terrain = _terrain_costs(board, mode)
    own: OwnCosts = tuple((name, cost_of(price)) for name, price in mode.edges.items())
    resting: list[PoseRule] = [OnPassableGround(terrain)] if footprint.extent or mode.flies else []
    if footprint.extent and board.lines:
        resting.append(NotAcrossEdges(EdgeCosts.of(board, own)))
    if mode.flies:
        air = TerrainCosts((None, *(1 for _ in board.terrains)), rule_ids.TERRAIN, word="flight")
        ground = GroundCosts(board, air, tuple(_headings(board, mode)))
        on_the_way: list[PoseRule] = [OnPassableGround(air)] if footprint.extent else []
    else:
        layers = (*ground_layers(board, mode, terrain, own, footprint), *_headings(board, mode))
        ground, on_the_way = GroundCosts(board, terrain, layers), resting
    return ModeOnBoard(StepCosts(ground, footprint, tuple(map(MustFit, on_the_way))), tuple(resting))


def ground_layers(
    board: Board, mode: Mode, terrain: TerrainCosts, own: OwnCosts, footprint: Footprint
) -> Iterator[CostLayer]:
    """Yield the layers that follow the terrain for a unit that does not fly, in order."""
    if board.grid.shape == "square":
        yield Corners(tuple(cost is None for cost in terrain.costs), rule_ids.TERRAIN, mode.cut_corners)
    if board.lines:
        yield EdgeCosts.of(board, own)
    if mode.climb.up or mode.climb.down or mode.climb.most is not None:
        yield Climb(mode.climb.up, mode.climb.down, mode.climb.most, rule_ids.CLIMB)
    if board.lines and not footprint.extent:
        yield Roads.of(board, own)


def _terrain_costs(board: Board, mode: Mode) -> TerrainCosts:
    names = [keyword(terrain.name) for terrain in board.terrains]
    costs = (
        cost_of(mode.terrain[name]) if name in mode.terrain else None if terrain.impassable else terrain.cost
        for name, terrain in zip(names, board.terrains, strict=True)
    )
    # The cheapest terrain bounds the search, so one that no cell has must not count.
    present = (cost if number in board.numbers_in_use else None for number, cost in enumerate(costs, 1))
    return TerrainCosts(
        (None, *present), rule_ids.TERRAIN, (False, *(name in mode.stop_in for name in names))
    )


def _headings(board: Board, mode: Mode) -> Iterator[CostLayer]:
    if by_direction := mode.heading_costs:
        yield Headings(tuple(by_direction.get(name, 0) for name in board.grid.facings), rule_ids.STEP)
