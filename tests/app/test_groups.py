"""Selecting several units and moving them together, and journeys."""

import pygame
import pytest

from game.session.requests import AssignSide, UseRealDice
from game.session.seats import Seat
from game.view.overlay import Circle, Token
from game.view.secrets.viewpoint import Showing
from tests.app.places import animal, board, squad, table
from tests.app.player import Player

PLATOON = {f"a{n}": (10 + 5 * (n // 5), 20 + 5 * (n % 5)) for n in range(10)}
"""Two ranks of five, facing east."""
RABBITS = {"hazel": (2, 3), "fiver": (2, 4), "pipkin": (1, 3), "bigwig": (1, 4)}


def platoon(tmp_path, group="First platoon", enemy_at=(78, 55), hedges=(), **settings):
    units = [squad(name, "allies", at, group=group, range_cm=25) for name, at in PLATOON.items()]
    enemies = [squad("bravo", "axis", enemy_at, figures=99), squad("baker", "axis", [78, 5])]
    return Player(table(tmp_path, [*units, *enemies], hedges), **settings)


def party(tmp_path, *others, size=(90, 8), **fields):
    units = [animal(name, "rabbit", "warren", at, "SE") for name, at in RABBITS.items()]
    player = Player(board(tmp_path, [*units, *others], size=size, **{"phase": "exploration", **fields}))
    player.keys("0")
    return player


def with_shift(player, gesture, *places):
    player.send(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=pygame.KMOD_LSHIFT)
    gesture(*places)
    player.send(pygame.KEYUP, key=pygame.K_LSHIFT, mod=0)


def box(player):
    with_shift(player, player.drag, (6, 16), (19, 44))


def places(player, names=PLATOON):
    return {name: player.unit(name).at for name in names}


def moved(east):
    return {name: pytest.approx((x + east, y), abs=0.02) for name, (x, y) in PLATOON.items()}


def travel(player, cell):
    player.click(cell)
    player.until(lambda: "travelling" not in player.words)


def test_a_box_and_a_drag_move_a_platoon_in_formation_and_one_undo_takes_it_back(tmp_path):
    player = platoon(tmp_path)
    box(player)
    player.drag((10, 30), (18, 30))
    assert places(player) == moved(8) and player.game.to_act == ("bravo", "baker")
    assert {player.unit(name).mode for name in PLATOON} == {"normal"}
    player.keys("ctrl+z")
    assert not player.actions
    player.keys("ctrl+y")
    assert places(player) == moved(8)


def test_with_the_mouse_alone_it_takes_four_clicks_even_with_a_mode(tmp_path):
    player = platoon(tmp_path)
    player.press("Select several units")
    player.drag((6, 16), (19, 44))
    player.press("Sprint")
    player.drag((10, 30), (18, 30))
    assert places(player) == moved(8) and {player.unit(name).mode for name in PLATOON} == {"sprint"}


def test_a_plain_drag_still_pans(tmp_path):
    player = platoon(tmp_path)
    before = player.pos((0, 0))
    player.drag((30, 10), (34, 14))
    assert player.pos((0, 0)) != before and not player.scene.group_tool.gesture


def test_shift_clicks_add_and_remove_units_and_never_an_enemy(tmp_path):
    player = platoon(tmp_path)
    player.click(PLATOON["a5"])
    for at in (PLATOON["a6"], PLATOON["a7"], PLATOON["a6"], (78, 55)):
        with_shift(player, player.click, at)
    player.drag(PLATOON["a5"], (19, 20))
    assert [name for name, at in PLATOON.items() if player.unit(name).at != at] == ["a5", "a7"]


def test_ghosts_show_where_each_will_end_and_which_cannot(tmp_path):
    player = platoon(tmp_path, enemy_at=(24, 20))
    player.click(PLATOON["a0"])
    player.press("Select First platoon")
    player.click((18, 30))
    player.settle()
    pixel = player.game.scenario.ground.pixel
    ghosts = {ghost.id: ghost.at for ghost in player.overlay(Token)}
    assert ghosts["a9"] == pytest.approx(pixel((23, 40)), abs=1) and len(ghosts) == 10 and not player.actions
    assert pytest.approx(pixel((23, 20)), abs=1) in [ring.centre for ring in player.overlay(Circle)]
    assert "a5: " in player.ui.tip.lines[0] and "bravo" in player.ui.tip.lines[0]


def test_each_rolls_for_itself_and_those_behind_stop_short_of_one_that_fails(tmp_path):
    player = platoon(tmp_path, hedges=[[(20, 0), (20, 60)]])
    player.game.queue_dice((1, 6, 6, 6, 6))
    box(player)
    player.drag((10, 30), (17.5, 30))
    assert player.game.state.dice.drawn == 5
    assert player.unit("a5").at == pytest.approx((18, 20), abs=0.02)
    assert player.unit("a0").at == pytest.approx((14, 20), abs=0.05)
    assert player.unit("a6").at == pytest.approx((22.5, 25), abs=0.02)


@pytest.mark.parametrize(("button", "shots"), [("Fire at will", 10), ("Hold fire", 0)])
def test_a_group_that_comes_in_range_is_asked_once_whether_it_shoots(tmp_path, button, shots):
    player = platoon(tmp_path, enemy_at=(40, 30))
    box(player)
    player.drag((10, 30), (18, 30))
    assert len(player.actions) == 2
    player.press(button)
    assert places(player) == moved(8) and sum(" fire " in action for action in player.actions) == shots
    player.keys("ctrl+z")
    assert not player.actions


def test_with_no_group_activation_the_other_side_still_acts_in_between(tmp_path):
    player = platoon(tmp_path, group="")
    player.scene.client.submit(AssignSide("axis", True))
    box(player)
    player.drag((10, 30), (14, 30))
    player.until(lambda: all(player.unit(name).at != at for name, at in PLATOON.items()))
    actors = list(dict.fromkeys(action.split()[0] for action in player.actions))
    assert [name in PLATOON for name in actors[:5]] == [True, False, True, False, True]
    assert places(player) == moved(4)
    player.keys("ctrl+z")
    player.frame()
    assert not player.actions


def test_a_group_is_animated_as_one(tmp_path):
    player = platoon(tmp_path, speed=1)
    box(player)
    player.drag((10, 30), (18, 30))
    player.frame(0.1)
    ground = player.game.scenario.ground
    gone = [ground.locate(it.at)[0] - PLATOON[it.id][0] for it in player.scene.client.tokens()[-10:]]
    assert 0 < gone[0] < 8 and gone == pytest.approx(gone[:1] * 10)


def test_on_a_board_a_group_keeps_its_formation_in_turn_order(tmp_path):
    player = party(tmp_path, size=(12, 8), shape="square")
    with_shift(player, player.drag, (0, 2), (3, 5))
    player.drag((2, 3), (4, 5))
    assert places(player, RABBITS) == {name: (x + 2, y + 2) for name, (x, y) in RABBITS.items()}
    assert player.game.state.round == 2


def test_one_click_takes_a_party_81_cells_together(tmp_path):
    player = party(tmp_path, ground={(40, y): "rock" for y in range(7)})
    travel(player, (83, 3))
    grid = player.game.scenario.ground.grid
    assert max(grid.distance(at, (83, 3)) for at in places(player, RABBITS).values()) == 1
    assert "The party has arrived" in player.words
    player.keys("ctrl+z")
    assert not player.actions


def test_on_open_ground_a_party_keeps_together_and_near_the_straight_line(tmp_path):
    units = [animal(name, "rabbit", "warren", [x, y + 12]) for name, (x, y) in RABBITS.items()]
    player = Player(board(tmp_path, units, size=(50, 30), phase="exploration"))
    player.press("Fit the map")
    travel(player, (47, 15))
    grid = player.game.scenario.ground.grid
    for cells in ([unit.at for unit in moment.state.units] for moment in player.game.moments):
        assert all(
            abs(row - 15) <= 5 and grid.distance(cells[0], (column, row)) <= 7 for column, row in cells
        )
    assert "The party has arrived" in player.words


def test_one_click_on_a_burrow_has_the_fugitives_run_for_it_and_leaves_the_pursuer_its_turns(tmp_path):
    units = [
        animal("hazel", "rabbit", "warren", [2, 9], role="fugitive"),
        animal("fiver", "rabbit", "warren", [2, 1], role="fugitive"),
        animal("fox", "fox", "hunters", [11, 11], role="pursuer"),
    ]
    player = Player(board(tmp_path, units, {(2, 1): "burrow"}, phase="pursuit"))
    player.click((2, 1))
    player.settle()
    # Running is 5 cells, and the next turn's Normal is the other 3.
    assert (player.unit("hazel").at, player.unit("fiver").status) == ((2, 4), "escaped")
    assert player.game.to_act == ("fox",)
    player.press("End turn")
    player.settle()
    assert player.game.state.outcome.winner == "warren"


def test_a_fast_animal_waits_for_the_rest(tmp_path):
    player = party(tmp_path, animal("hare", "rabbit", "warren", [3, 3], "SE", base_move=20), size=(50, 8))
    travel(player, (48, 3))
    states = [moment.state for moment in player.game.moments]
    assert max(it.unit("hare").at[0] - it.unit("bigwig").at[0] for it in states) < 12
    assert player.unit("hare").at[0] > 45


@pytest.mark.parametrize("fog", [False, True])
def test_a_journey_stops_when_an_enemy_comes_into_sight(tmp_path, fog):
    player = party(tmp_path, animal("fox", "fox", "hunters", [50, 3]), fog=fog)
    if fog:
        player.scene.viewpoint.choose(Showing.EVERYTHING)
        player.frame()
        player.keys("0")
    travel(player, (83, 3))
    assert "The party stops: Fox is in sight" in player.words
    assert 30 <= max(x for x, _ in places(player, RABBITS).values()) < 35


def test_a_journey_can_be_stopped_and_an_unreachable_place_is_not_set_out_for(tmp_path):
    player = party(tmp_path, ground={(60, y): "rock" for y in range(8)})
    player.click((83, 3))
    assert "finds no way there" in player.words and not player.actions
    player.click((55, 3))
    player.keys("escape")
    taken = len(player.actions)
    player.frame()
    assert 0 < taken == len(player.actions) and player.unit("hazel").at[0] < 30


def test_real_dice_are_asked_for_unit_by_unit_and_cancelling_one_halts_the_group(tmp_path):
    player = platoon(tmp_path, hedges=[[(20, 0), (20, 60)]])
    player.scene.client.submit(UseRealDice(True))
    box(player)
    player.drag((10, 30), (17.5, 30))
    for answer in ("6", "5", "Cancel"):
        player.press(answer)
    player.frame()
    assert [name for name, at in PLATOON.items() if player.unit(name).at != at] == ["a5", "a6"]
    assert not player.scene.client.view.die_question and "Halt the group" not in player.words


def test_a_seat_for_some_units_selects_and_moves_only_those(tmp_path):
    player = platoon(tmp_path)
    player.scene.viewpoint.screen = None
    player.scene.client.connection.seat = Seat.for_side("allies", frozenset({"a5", "a6"}))
    player.frame()
    box(player)
    player.drag(PLATOON["a5"], (19, 20))
    assert [name for name, at in PLATOON.items() if player.unit(name).at != at] == ["a5", "a6"]
    assert player.refusal is None


def test_a_pursuer_is_offered_no_run_to_a_burrow_and_is_told_why(tmp_path):
    units = [
        animal("hazel", "rabbit", "warren", [2, 9], role="fugitive"),
        animal("fox", "fox", "hunters", [11, 11], role="pursuer"),
    ]
    player = Player(board(tmp_path, units, {(2, 1): "burrow"}, phase="pursuit"))
    player.press("End turn")
    player.settle()
    player.keys("0")
    player.point((3, 1))
    assert player.game.to_act == ("fox",) and player.ui.tip.title == "Click to run here"
    player.click((2, 1))
    assert player.actions == ["hazel end"] and player.refusal.rule == "animals.pursuit"
