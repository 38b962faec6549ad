"""Infantry, played with the mouse. A rifle squad's base is 4 cm across."""

import pytest

from game.view.overlay import Area, Tag
from tests.app.places import squad, table
from tests.app.player import Player

TWO_HEDGES = [[(25, 0), (25, 60)], [(32, 0), (32, 60)]]


@pytest.fixture
def play(tmp_path):
    def start(hedges=(), dice=(), **alpha):
        units = [squad("alpha", "allies", [20, 30], **alpha), squad("bravo", "axis", [50, 30])]
        player = Player(table(tmp_path, units, hedges))
        player.game.queue_dice(dice)
        player.frame()
        return player

    return start


def tags(player):
    return [tag.text for tag in player.overlay(Tag)]


def test_a_mode_is_previewed_before_it_is_declared(play):
    player = play()
    player.move(player.pos_of("Sprint"))
    player.settle()
    (clear,) = [area for area in player.overlay(Area) if area.rings]
    assert max(x for x, _ in clear.rings[0]) == pytest.approx(400, abs=1)
    player.click((25, 30))
    assert tags(player) == ["Crawl · 5 cm · no test"] and not player.actions


def test_a_move_bends_and_snaps_at_its_limit(play):
    player = play()
    player.press("Normal")
    player.click((26, 30), ctrl=True)
    player.point((26, 45))
    assert tags(player) == ["10 cm · no test"]
    player.go((26, 45))
    assert player.unit("alpha").at == pytest.approx((26, 34), abs=0.01)


@pytest.mark.parametrize("goal", [24.6, 35])
def test_a_crawl_over_a_hedge_is_refused(play, goal):
    player = play([[(22.2, 0), (22.2, 60)]])
    player.press("Crawl")
    player.go((goal, 30))
    assert player.refusal.rule == "infantry.obstacle" and player.unit("alpha").at == (20, 30)


@pytest.mark.parametrize("goal", [(24, 30), (26.5, 30), (35, 30), (60, 45)])
def test_a_crawler_that_points_at_a_hedge_or_past_it_is_told_that_it_cannot_cross(play, goal):
    player = play([[(24, 0), (24, 60)]])
    player.press("Crawl")
    player.point(goal)
    assert "cannot cross" in player.ui.tip.title


def test_a_walker_whose_limit_lies_on_a_hedge_is_told_that_it_cannot_end_there(play):
    player = play([[(30, 0), (30, 60)]])
    player.press("Normal")
    player.point((40, 30))
    assert "may not end on an obstacle" in player.ui.tip.title


def test_only_a_unit_s_own_modes_have_buttons(play):
    player = play(modes=["crawl", "normal"])
    assert "Crawl" in player.words and "Sprint" not in player.words and "Hold" not in player.words
    player.keys("1")
    assert player.actions == ["alpha declare crawl"]


def test_a_sprint_at_two_hedges_fails_at_the_second(play):
    player = play(TWO_HEDGES, dice=(3, 1, 2))
    player.press("Sprint")
    player.point((36, 30))
    assert tags(player) == ["89%", "89%", "16 cm · 2 tests · 79%"]
    player.go((36, 30))
    assert player.unit("alpha").at == pytest.approx((30, 30), abs=0.02)
    assert "Sprint −1" in player.scene.client.tokens()[0].badges
    player.click((50, 30))
    assert player.refusal.rule == "infantry.fire"


def test_a_unit_that_fails_a_test_at_a_normal_move_still_shoots(play):
    player = play(TWO_HEDGES, dice=(1,))
    player.press("Normal")
    player.drag((20, 30), (28, 30))
    player.press("Move")
    player.point((50, 30))
    # Two dice, each hitting on 4+ and beating a 5+ save: 1 - (2/3)^2.
    assert player.ui.tip.title == "56% chance of a casualty"
    player.click((50, 30))
    assert player.actions[-1] == "alpha fire bravo"


def test_a_way_round_is_offered_beside_the_crossing(play):
    player = play([[(25, 28), (25, 32)]])
    player.press("Sprint")
    player.click((30, 30))
    assert player.spot("Cross")
    player.press("Go round")
    assert player.unit("alpha").at == (30, 30) and player.game.state.dice.drawn == 0


def test_a_broken_unit_is_refused_its_move_and_rallies(play):
    player = play(dice=(4,), broken=True)
    player.press("Normal")
    assert player.refusal.rule == "infantry.broken"
    player.press("Hold")
    assert "reduced rate" in player.words
    player.press("Rally")
    assert player.unit("alpha").status == "active"


def test_distances_can_be_shown_in_inches(play):
    player = play()
    player.press("Menu")
    player.press("Settings")
    player.press("Inches")
    player.keys("escape")
    player.press("Sprint")
    assert "7.9 in" in player.words and " cm" not in player.words
