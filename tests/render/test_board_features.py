import pygame
import pytest

from game.movement.board.footprint import Footprint
from game.render.overlay import OverlayPainter
from game.rulesets.custom.schema import Mode
from game.rulesets.custom.step_costs import mode_on_board
from game.view.board_features import feature_items, hidden_line_items, line_at
from game.view.camera import Camera
from game.view.preview.feature_legend import feature_legend
from tests.lines import DOOR, RIVER, ROAD, WALL, board, hidden

GREY = (128, 128, 128, 255)
GAP = (64, 32), (64, 64)


def colour_at(items, pixel):
    surface = pygame.Surface((400, 400))
    surface.fill(GREY)
    OverlayPainter({}).paint(surface, Camera((0, 0), 2), items)
    return tuple(surface.get_at((2 * pixel[0], 2 * pixel[1])))


@pytest.mark.parametrize("kind", [WALL, RIVER, ROAD])
def test_a_line_is_drawn_unless_the_map_has_art_for_it(kind):
    ground = board(lines=[(kind, *GAP)])
    assert colour_at(feature_items(ground, ()), (64, 48)) != GREY
    assert colour_at(feature_items(ground, ()), (80, 48)) == GREY
    assert colour_at(feature_items(hidden(ground), ()), (64, 48)) == GREY
    assert colour_at(hidden_line_items(hidden(ground), ()), (64, 48)) != GREY


def test_a_door_is_always_drawn_and_looks_different_when_open():
    ground = hidden(board(lines=[(DOOR, *GAP)]))
    shut, opened = (colour_at(feature_items(ground, off), (64, 52)) for off in ((), (1,)))
    assert len({GREY, shut, opened}) == 3


def test_high_ground_is_paler_and_a_pit_is_darker():
    items = feature_items(board(["-.12"]), ())
    pit, flat, hill, peak = (colour_at(items, (16 + 32 * x, 12))[0] for x in range(4))
    assert pit < flat == 128 < hill < peak


def test_the_legend_lists_each_kind_and_level_once():
    ground = board([".11"], lines=[(RIVER, *GAP), (DOOR, *GAP), (RIVER, *GAP)])
    labels = ["Door: impassable, blocks sight", "Door, open", "River: +2 to cross", "Elevation 1"]
    assert [entry.label for entry in feature_legend(ground)] == labels


@pytest.mark.parametrize(
    ("knobs", "size", "river", "road"),
    [
        ({}, 1, "+2 to cross", "costs 1 a step"),
        ({"edges": {"river": "impassable", "road": "1/3"}}, 1, "impassable", "costs 1/3 a step"),
        ({"edges": {"river": 5, "road": "impassable"}}, 1, "+5 to cross", "not used"),
        ({"flies": True}, 1, "free to cross", "not used"),
        ({}, 2, "+2 to cross", "not used"),
    ],
)
def test_the_legend_gives_what_the_unit_pays(knobs, size, river, road):
    ground = board(lines=[(RIVER, *GAP), (ROAD, *GAP)])
    costs = mode_on_board(ground, Mode(points=4, **knobs), Footprint(size=size)).costs
    assert [entry.label for entry in feature_legend(ground, costs)] == [f"River: {river}", f"Road: {road}"]


def test_pointing_finds_a_door_before_the_wall_that_it_is_in():
    ground = board(lines=[(WALL, (64, 0), (64, 99)), (DOOR, (65, 32), (65, 64))])
    assert [line_at(ground, pixel, 3).kind for pixel in ((63, 40), (63, 10))] == [DOOR, WALL]
    assert line_at(ground, (70, 40), 3) is None
