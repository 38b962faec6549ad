"""Nothing that matters is hidden: by the bars over the map, by a full roster or by the result's dialog."""

import pygame
import pytest

from tests.app.places import animal, board, squad, table
from tests.app.player import Player

TOOLBAR_BOTTOM = 50


def top_of(me, unit_id):
    token = next(token for token in me.scene.client.tokens() if token.id == unit_id)
    return me.map_view.camera.to_screen(token.at)[1] - token.radius * me.map_view.camera.zoom


def rabbit_and_fox(folder, at):
    units = [animal("hazel", "rabbit", "warren", at), animal("fox", "fox", "hunters", [6, at[1] + 2], "S")]
    return board(folder, units, size=(16, 24))


def test_a_unit_at_the_top_of_the_map_does_not_start_under_the_toolbar(tmp_path):
    assert top_of(Player(rabbit_and_fox(tmp_path, [2, 0])), "hazel") >= TOOLBAR_BOTTOM


@pytest.mark.parametrize("speed", [0, 1])
def test_the_view_follows_a_move_under_the_toolbar(tmp_path, speed):
    me = Player(rabbit_and_fox(tmp_path, [2, 12]), speed=speed)
    me.map_view.move_camera(me.map_view.camera.panned(0, TOOLBAR_BOTTOM - me.pos((2, 10))[1]))
    me.keys("w", "w", "enter")
    me.settle()
    assert me.actions == ["hazel move FF"] and top_of(me, "hazel") >= TOOLBAR_BOTTOM


def test_the_view_holds_still_for_a_move_in_plain_sight(tmp_path):
    me = Player(rabbit_and_fox(tmp_path, [2, 12]), speed=1)
    before = me.map_view.camera
    me.keys("w", "enter")
    me.settle()
    assert me.actions == ["hazel move F"] and me.map_view.camera == before


def warren(folder, count):
    rabbits = [
        animal(f"r{n}", "rabbit", "warren", [n % 12, 3 + n // 12], name=f"R{n}") for n in range(count - 1)
    ]
    return board(folder, [*rabbits, animal("fox", "fox", "hunters", [0, 0], name="Fox")])


def test_the_roster_shows_all_of_21_units(tmp_path):
    me = Player(warren(tmp_path, 21), size=(1024, 640))
    assert {unit.name for unit in me.game.state.units} <= {area.label for area in me.ui.hit_areas}


def test_a_long_roster_scrolls_to_the_unit_whose_turn_it_is(tmp_path):
    me = Player(warren(tmp_path, 60), size=(1024, 640))
    last = me.unit(me.game.state.order[-1])
    assert last.name not in {area.label for area in me.ui.hit_areas}
    me.scene.client.act(f"@next {last.id}")
    me.frame()
    assert me.spot(last.name)


def test_the_result_lists_every_unit_and_fades_the_fallen_alone(tmp_path):
    blue = [squad(f"b{n}", "blue", [10 + 6 * n, 50], name=f"Blue {n}") for n in range(9)]
    me = Player(table(tmp_path, [*blue, squad("r", "red", [40, 10], name="Red")]))
    portraits, image = [], me.ui.image
    me.scene.client.act("b0 declare normal", "b0 end", "@set b1 figures 0", "@set r figures 0")
    me.frame()
    assert me.game.state.outcome.over and all(f"Blue {n}" in me.ui.words for n in range(9))
    me.ui.image = lambda picture, centre: (portraits.append(picture), image(picture, centre))
    me.frame()

    def brightness(picture):
        black = pygame.Surface(picture.size)
        black.blit(picture)
        return pygame.surfarray.array3d(black).mean()

    acted, fallen, idle = map(brightness, portraits[-10:-7])
    assert acted == idle > 2 * fallen
