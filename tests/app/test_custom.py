"""Games written in YAML, played with the mouse. Cells are 64 by 56 pixels, and north is up a column."""

from itertools import chain

import pygame
import pytest

from game.session.requests import AssignSide
from game.view import palette
from game.view.overlay import Area, CellNumbers, RangeLabel, Ring, Tag, Token, outline
from tests.app.places import board
from tests.app.player import Player

MODES = {
    "walk": {"points": 4, "steps": {"ahead": {}, "ahead_side": {}}, "zones": {"stop": True}},
    "dash": {"extends": "walk", "points": 6},
}
ATTACKS = {"bow": {"range": 4, "roll": "2d6", "needs": 8, "damage": "1d6"}}
SOLDIER = {
    "modes": ["walk", "dash"],
    "counters": {"life": 6, "arrows": 3},
    "attacks": ["bow"],
    "stats": {"nerve": 2},
}
TYPES = {
    "soldier": SOLDIER,
    "pawn": SOLDIER | {"faces": False},
    "guard": SOLDIER | {"faces": False, "zone": True},
    "ogre": SOLDIER | {"faces": False, "size": 2},
    "wyrm": SOLDIER | {"length": 3},
}


def unit(unit_id, kind, at, side="blue", **more):
    return {"id": unit_id, "type": kind, "side": side, "at": at, **more}


FAR = unit("far", "pawn", [11, 0], "red")


@pytest.fixture
def play(tmp_path):
    def start(*units, lines=(), shape="square", rules_of_play=(), opening="play", **fields):
        """Each line is its kind and its two ends, in cells from the map's top left corner."""
        sections = {"modes": MODES, "attacks": ATTACKS, "types": TYPES, "game": dict(rules_of_play), **fields}
        path = board(tmp_path, list(units), shape=shape, rules="custom", **sections)
        objects = "".join(
            f'<object id="{number}" x="0" y="0"><properties>'
            f'<property name="edge" value="{kind}"/></properties>'
            f'<polyline points="{" ".join(f"{x * 64},{y * 56}" for x, y in ends)}"/></object>'
            for number, (kind, *ends) in enumerate(lines, 1)
        )
        tmx = tmp_path / "map.tmx"
        tmx.write_text(
            tmx.read_text().replace("</map>", f'<objectgroup id="2">{objects}</objectgroup></map>')
        )
        return Player(path, opening=opening)

    return start


def lit(player):
    (numbers,) = player.overlay(CellNumbers)
    return {cell: cost for cell, cost, _ in numbers.entries}


def test_a_unit_with_no_facing_moves_with_one_click_and_may_move_again(play):
    player = play(unit("ann", "pawn", [4, 6]), FAR)
    player.click((4, 3))
    assert player.actions == ["ann move N N N"] and not player.overlay(Ring)
    assert set(lit(player).values()) == {"1"} and len(lit(player)) == 8
    player.click((5, 3))
    assert player.unit("ann").at == (5, 3) and not player.overlay(CellNumbers)
    assert "Choose an attack, or end the turn" in player.words


def test_a_unit_that_faces_gets_the_ring_and_buttons_for_its_side_steps(play):
    player = play(unit("ann", "soldier", [4, 6], facing="N"), FAR)
    assert [(choice.icon, choice.tip) for choice in player.scene.tool.bar()[:5]] == [
        ("turn_left", "Rotate left"),
        ("arrow_315", "Step ahead and left (NW)"),
        ("arrow_0", "Step ahead"),
        ("arrow_45", "Step ahead and right (NE)"),
        ("turn_right", "Rotate right"),
    ]
    player.keys("d", "w")
    player.click((5, 3))
    player.tap(player.wedge("NE"))
    assert player.actions == ["ann move NE N N R"]


def test_a_mode_is_declared_with_the_move_and_the_card_follows_it(play):
    player = play(unit("ann", "pawn", [4, 8]), FAR)
    assert [label.text for label in player.overlay(RangeLabel)] == ["Walk", "Dash"]
    player.point((4, 2))
    assert "In reach with Dash." in player.ui.tip.lines
    player.press("Dash")
    assert player.actions == [] and ("MP", "6") in [row[:2] for row in card(player, "ann").stats]
    player.click((4, 2))
    assert player.actions == ["ann declare dash", "ann move N N N N N N"]


def card(player, unit_id):
    return player.scene.tool.card(player.scene.client.state, unit_id)


def test_a_tip_adds_up_the_price_in_the_games_own_words(play):
    river = ("river", (0, 6), (12, 6))
    player = play(
        unit("ann", "pawn", [4, 6]),
        FAR,
        lines=[river],
        ground={(4, 5): "woods"},
        rules_of_play={"points": "AP"},
    )
    player.point((4, 5))
    assert (player.ui.tip.title, player.ui.tip.lines[0]) == ("Move: 4 AP, 0 left", "woods 2 + river 2")


def test_fractions_are_shown_exactly(play):
    player = play(
        unit("ann", "pawn", [4, 6]),
        FAR,
        lines=[("road", (4.5, 6.5), (4.5, 0.5))],
        edges={"road": {"cost": "1/3"}},
    )
    assert [lit(player)[4, row] for row in (5, 3, 2)] == ["1/3", "1", "1 1/3"]


def test_a_wall_is_named_and_its_door_opens_with_a_click(play):
    lines = [("wall", (0, 6), (4, 6)), ("door", (4, 6), (5, 6)), ("wall", (5, 6), (12, 6))]
    player = play(unit("ann", "pawn", [4, 6]), FAR, lines=lines)
    player.point((2, 5))
    assert player.ui.tip.rule == "board.edge" and (4, 5) not in lit(player)
    door = player.map_view.camera.to_screen((4.5 * 64, 6 * 56))
    player.move(door)
    assert player.ui.tip.lines == ("Shut. Click to open it.",)
    player.tap(door)
    assert player.actions == ["@obstacle 2 off"] and lit(player)[4, 5] == "1"


def test_the_computer_opens_a_door_and_one_undo_passes_over_its_whole_turn(play):
    lines = [("wall", (0, 6), (4, 6)), ("door", (4, 6), (5, 6)), ("wall", (5, 6), (12, 6))]
    player = play(unit("ann", "pawn", [9, 9]), unit("bob", "pawn", [4, 4], "red"), lines=lines)
    player.scene.client.connection.submit(AssignSide("red", True))
    player.press("End turn")
    player.until(lambda: player.game.state.round == 2)
    assert "@obstacle 2 off" in player.actions and player.unit("bob").at[1] >= 6
    player.keys("ctrl+z")
    assert player.actions == []


def test_an_enemys_zone_is_shown_and_named(play):
    ground = {(x, 5): "rock" for x in range(12) if x != 4}
    player = play(unit("ann", "pawn", [4, 7]), unit("gus", "guard", [5, 4], "red"), ground=ground)
    (zone,) = (area for area in player.overlay(Area) if area.colour == palette.DANGER)
    open_neighbours = {(4, 3), (5, 3), (6, 3), (4, 4), (6, 4), (4, 5)}
    corners = outline(player.game.scenario.ground.layout, open_neighbours)
    assert set(chain(*zone.rings)) == set(chain(*corners))
    player.point((3, 4))
    assert player.ui.tip.rule in ("custom.zone", "custom.step") and "zone" in player.ui.tip.title


def test_a_ranged_attack_shows_its_odds_and_says_why_it_cannot_reach(play):
    player = play(unit("ann", "pawn", [4, 6]), unit("bob", "pawn", [4, 2], "red"), FAR)
    player.game.queue_dice((4, 4, 5))
    player.press("Bow")
    # 15 of the 36 throws of two dice come to 8 or more.
    assert [tag.text for tag in player.overlay(Tag)] == ["42%"]
    player.point((11, 0))
    assert player.ui.tip.rule == "custom.attack"
    player.click((4, 2))
    (bob,) = (token for token in player.scene.client.tokens() if token.id == "bob")
    assert player.actions[-1] == "ann attack bob bow" and bob.health == (1, 6)


def test_a_label_written_for_the_log_has_a_capital_on_its_button(play):
    player = play(unit("ann", "pawn", [4, 6]), FAR, attacks={"bow": {"label": "long bow"}})
    assert "Long bow" in player.ui.words


def test_a_counter_is_changed_from_the_panel_and_shows_on_the_token(play):
    player = play(unit("ann", "pawn", [4, 6]), FAR)
    player.press("Lower Arrows")
    assert player.actions == ["ann set arrows 2"]
    assert player.scene.client.tokens()[0].badges == ("Arrows 2",)


def test_a_whole_side_moves_in_any_order_and_stacks_by_dragging(play):
    units = unit("ann", "pawn", [4, 6]), unit("amy", "pawn", [6, 6]), FAR
    player = play(*units, rules_of_play={"order": "side", "stacking": 2})
    assert not player.overlay(CellNumbers)
    player.click((6, 6))
    player.click((6, 5))
    player.click((4, 6))
    player.drag((4, 6), (6, 5))
    assert player.unit("ann").at == player.unit("amy").at == (6, 5)
    player.press("End turn: Blue")
    assert player.actions[-1].endswith("end all") and player.game.to_act == ("far",)


def test_a_click_on_a_friend_picks_it_and_offers_to_stack_on_it(play):
    units = unit("ann", "pawn", [4, 6]), unit("amy", "pawn", [6, 6]), unit("abe", "pawn", [11, 9]), FAR
    player = play(*units, rules_of_play={"order": "side", "stacking": 2})
    player.click((11, 9))
    player.click((4, 6))
    assert "Move Abe here" not in player.words
    player.click((6, 6))
    assert player.actions == [] and player.scene.controls.selected == "amy"
    player.press("Move Ann here")
    assert player.actions == ["ann move E E"] and "Move Ann here" not in player.words


def test_a_wind_is_shown_with_its_costs_for_the_chosen_mode(play):
    modes = MODES | {"dash": {"points": 6, "headings": {"west": "impassable", "NW": 0.5, "SW": 0.5}}}
    player = play(unit("ann", "pawn", [4, 6]), FAR, modes=modes, rules_of_play={"wind": "current"})
    assert "Current from W" in player.words and "+0.5" not in player.words
    player.press("Dash")
    assert player.spot("Current").tip.lines == (
        "A step SW costs 0.5 more.",
        "No step heads W.",
        "A step NW costs 0.5 more.",
    )


def test_the_card_gives_the_games_points_a_capital(play):
    player = play(unit("ann", "pawn", [4, 6]), FAR, rules_of_play={"points": "knots"})
    assert ("Knots", "4") in [row[:2] for row in card(player, "ann").stats] and "Wind" not in player.words


def test_a_wide_unit_is_centred_on_its_cells_and_moved_by_its_centre(play):
    player = play(unit("og", "ogre", [4, 6]), FAR)
    token = player.scene.client.tokens()[0]
    assert token.at == (5 * 64, 7 * 56) and token.radius > 0.8 * 56
    player.click((5, 7))
    assert player.actions == []
    player.tap(player.map_view.camera.to_screen((5 * 64 + 3, 4 * 56 - 3)))
    assert player.unit("og").at == (4, 3)


def test_a_long_unit_has_a_tail_and_is_picked_by_any_cell(play):
    player = play(unit("ann", "pawn", [0, 0]), unit("wyrm", "wyrm", [6, 4], "red", facing="N"))
    token = player.scene.client.tokens()[1]
    assert token.tail * token.radius == pytest.approx(2 * 56)
    player.point((6, 6))
    assert player.ui.tip.title == "Bow at Wyrm: 42% to hit"


def test_the_ruler_uses_the_games_own_cell(play):
    player = play(unit("ann", "pawn", [4, 6]), FAR, rules_of_play={"cell": "30 m"})
    player.press("Ruler")
    player.drag((1, 1), (1, 4))
    assert [tag.text for tag in player.overlay(Tag)] == ["3 cells: 90 m"]


def test_why_shows_the_page_of_the_mode_in_hand(play):
    player = play(unit("ann", "pawn", [4, 8]), FAR)
    player.click((4, 0))
    player.press("Why?")
    assert "Walk" in player.words and "4" in player.words and "rabbit" not in player.words.casefold()


def test_the_referee_drags_a_wide_unit_and_edits_its_counters_and_stats(play):
    player = play(unit("og", "ogre", [4, 6]), FAR)
    player.press("The referee's hand")
    player.drag((4, 6), (1.5, 1.5))
    assert not player.overlay(Token) and player.unit("og").at in [(1, 1), (2, 2)]
    fields = {field.label: field for field in player.scene.tool.sheet().main_fields()}
    fields["Life"].edit("4")
    fields["Nerve"].edit("5")
    assert {("Life", "4/6"), ("Nerve", "5")} <= {
        row[:2] for row in player.scene.client.presenter.card(player.scene.client.state, "og").stats
    }


def test_a_die_with_more_than_six_sides_is_shown(play):
    attacks = {"bow": {"range": 4, "roll": "1d20", "needs": 11, "damage": 1}}
    player = play(unit("ann", "pawn", [4, 6]), unit("bob", "pawn", [4, 2], "red"), attacks=attacks)
    player.scene.client.act("@dice 17")
    player.press("Bow")
    player.click((4, 2))
    player.frame(0.5)
    assert [roll.value for roll, _ in player.scene.client.dice()] == [17] and "To hit" in player.words


def test_counters_that_have_no_room_in_the_panel_are_edited_from_the_card(play):
    player = play(unit("ann", "soldier", [4, 6]), FAR)
    assert "Edit…" not in player.ui.words
    player.surface = pygame.Surface((960, 540))
    player.frame()
    assert not {"Scroll", "Lower Life"} & {area.label for area in player.ui.hit_areas}
    for label in ("Edit…", "Lower Arrows", "Lower Arrows", "Done"):
        player.press(label)
    assert player.actions == ["ann set arrows 2", "ann set arrows 1"] and not player.app.dialogs
