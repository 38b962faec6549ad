"""What the window shows of a game with secrets, and to whom."""

import pygame
import pytest

from game.app import thumbnails
from game.content.catalogue import bundled_scenarios
from game.content.scenario import load_scenario
from game.core.secrets.known import knowledge_of
from game.session.requests import AssignSide
from game.view.overlay import Tag, Token
from game.view.secrets.veil import Glow
from tests.app.player import Player
from tests.secrets.games import RULE_SETS, game_of, unit

SIZE = 1024, 640


def window(folder, rule_set="animals", speed=0, foe=(10, 2), hidden=False, **fields):
    """Ann stands at 1,8 facing north and sees 3 cells, and acts first. Eve is her enemy."""
    units = [unit(rule_set, "ann", "us", (1, 8)), unit(rule_set, "eve", "them", foe, hidden=hidden)]
    game_of(folder, rule_set, units, **fields)
    player = Player(folder / "scenario.yaml", SIZE, secrets=True, speed=speed)
    act(player, "@next ann")
    return player


def as_ann(*args, **fields):
    player = window(*args, **fields)
    player.scene.viewpoint.choose("us")
    player.frame()
    return player


def act(player, *actions):
    assert player.scene.client.act(*actions), player.refusal
    player.frame()


def painted(player, kind, seconds=0.02):
    """The items of a kind that the next frame draws over the map."""
    found, paint = [], player.map_view.paint
    player.map_view.paint = lambda ui, items: (found.append(items), paint(ui, items))
    player.frame(seconds)
    del player.map_view.paint
    return [item for item in found[-1] if isinstance(item, kind)]


def shown(player):
    return {token.id for token in painted(player, Token) if token.opacity == 1}


def colour_at(player, at):
    player.map_view.fit()
    player.frame()
    player.settle()
    return player.surface.get_at([round(part) for part in player.pos(at)])[:3]


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_unseen_ground_is_dimmed_and_unexplored_ground_is_dark(tmp_path, rule_set):
    near, far = (unit(rule_set, "", "", cell)["at"] for cell in ((2, 9), (10, 9)))
    player = as_ann(tmp_path, rule_set, hidden=True)
    act(player, "@next eve")  # So that nothing of Ann's is lit.
    plain = colour_at(player, near), colour_at(player, far)
    act(player, "@fog on")
    assert colour_at(player, near) == plain[0]
    assert 0.4 * max(plain[1]) < max(colour_at(player, far)) < 0.6 * max(plain[1])
    act(player, "@shroud on")
    assert (colour_at(player, near), colour_at(player, far)) == (plain[0], pygame.Color("#14171c")[:3])


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_two_people_get_a_cover_between_their_turns(tmp_path, rule_set):
    player = window(tmp_path, rule_set, fog=True)
    assert "Us" in player.words and "Ann" not in player.words
    player.press("Show my view")
    assert shown(player) == {"ann"}
    act(player, *(["ann declare normal"] if rule_set == "infantry" else []), "ann end")
    assert "Them" in player.words and not {"Ann", "Eve"} & set(player.ui.words)
    player.keys("enter")
    assert shown(player) == {"eve"}


def test_a_turn_that_ends_by_itself_waits_for_the_player_to_hand_over(tmp_path):
    player = window(tmp_path, foe=(1, 6), fog=True)
    player.keys("enter")
    act(player, "@next eve")
    assert "Seen by Us" in player.words and not player.scene.controls.acting
    player.press("Hand over the screen")
    assert "Show my view" in player.words


def test_against_the_computer_only_the_persons_side_is_shown(tmp_path):
    player = window(tmp_path, fog=True)
    player.scene.client.submit(AssignSide("them", True))
    player.frame()
    assert shown(player) == {"ann"}
    act(player, "ann end")
    player.until(lambda: "Show my view" in player.words or player.game.to_act == ("ann",))
    assert "Seen by Us" in player.words


def test_an_enemy_appears_when_the_mover_comes_within_sight_of_it(tmp_path):
    player = as_ann(tmp_path, "custom", speed=1, foe=(1, 2), fog=True)
    player.settle()
    act(player, "ann move N N N N")
    rows = {}
    while player.scene.client.animating:
        tokens = {token.id: token for token in painted(player, Token)}
        rows[player.game.scenario.ground.locate(tokens["ann"].at)[1]] = "eve" in tokens
    assert rows == {8: False, 7: False, 6: False, 5: True, 4: True}


def test_an_enemy_that_walks_into_view_appears_where_it_is_first_seen(tmp_path):
    player = as_ann(tmp_path, "custom", speed=1, foe=(1, 2), fog=True)
    act(player, "@place eve 1,2 S", "@next eve")
    player.settle()
    assert player.scene.client.act("eve move S S S S")
    (eve,) = (token for token in painted(player, Token, 0.001) if token.id == "eve")
    assert player.game.scenario.ground.locate(eve.at) == (1, 5) and player.scene.client.animating


def test_a_mark_fades_and_tells_its_age(tmp_path):
    player = as_ann(tmp_path, foe=(1, 5), fog=True)
    act(player, "@place eve 10,2")
    (fresh,) = (token for token in painted(player, Token) if token.id == "eve")
    while player.game.state.round < 3:
        act(player, f"{player.game.to_act[0]} end")
    (older,) = (token for token in painted(player, Token) if token.id == "eve")
    assert 1 > fresh.opacity > older.opacity > 0 and older.at == player.game.scenario.ground.pixel((1, 5))
    player.point((1, 5))
    assert "Eve was last seen here 2 rounds ago." in (player.ui.tip.title, *player.ui.tip.lines)


def test_pointing_at_a_moves_end_tells_who_would_see_it_there(tmp_path):
    player = as_ann(tmp_path, foe=(1, 5), fog=True)
    act(player, "@set eve sight 2")
    for cell, sentence in (((1, 7), "Seen there by Eve."), ((2, 8), "No known enemy would see it there.")):
        player.point(cell)
        (glow,) = painted(player, Glow, 0.3)
        assert sentence in player.ui.tip.lines
        assert ((1, 4) in glow.area) == (cell == (1, 7))


def test_the_referee_moves_by_the_sides_knowledge_and_an_ambush_holds_the_game(tmp_path):
    player = window(tmp_path, speed=1, foe=(1, 6), hidden=True)
    player.press("I am the referee")
    assert [token.id for token in painted(player, Token) if token.hidden] == ["eve"]
    player.settle()
    player.go((1, 6))
    player.until(lambda: any(tag.text == "Ambush!" for tag in painted(player, Tag)), 20)
    assert player.scene.client.animating and player.unit("ann").at == (1, 7)
    player.settle()
    assert any(area.label.startswith("Eve springs an ambush") for area in player.ui.hit_areas)


def test_the_referee_hides_a_unit_and_the_players_window_loses_it(tmp_path):
    player = window(tmp_path, foe=(1, 5))
    player.keys("f10")
    player.press("Players' window…")
    player.press("Us")
    theirs = player.scene.players_window.app
    player.keys("h")
    player.click((1, 5))
    player.press("Hide")
    theirs.draw(pygame.Surface(SIZE), 0)
    assert shown(player) == {"ann", "eve"} and "Referee's view" in player.words
    assert [token.id for token in theirs.scene.client.tokens()] == ["ann"]
    assert not {"Undo", "Save", "The referee's hand"} & {area.label for area in theirs.ui.hit_areas}


def test_a_stroke_of_the_brush_reveals_ground_and_one_undo_takes_it_back(tmp_path):
    player = window(tmp_path, shroud=True)
    player.press("I am the referee")
    player.keys("h")
    player.move(player.pos_of("Exploration"))
    player.wheel(-3)  # In this small window the button is further down the panel.
    player.press("Reveal or cover ground")
    player.map_view.fit()
    player.frame()
    stroke = [(8, row) for row in range(6, 10)]
    player.drag(stroke[0], stroke[-1])
    assert all(cell in knowledge_of(player.game.state, "us").explored for cell in stroke)
    player.keys("ctrl+z")
    assert not any(cell in knowledge_of(player.game.state, "us").explored for cell in stroke)


def test_the_history_shows_what_was_known_then_until_the_game_is_replayed(tmp_path):
    player = as_ann(tmp_path, hidden=True, round_limit=1)
    act(player, "@set eve hidden false")
    player.scene.client.review(0)
    assert shown(player) == {"ann"}
    player.keys("end")
    while player.game.to_act:
        act(player, f"{player.game.to_act[0]} end")
    player.press("Replay, showing all")
    assert player.game.cursor == 0 and shown(player) == {"ann", "eve"}


def test_the_set_up_shows_no_secret_and_loses_none():
    player = Player(opening="menu", size=SIZE)
    player.app.navigator.set_up(load_scenario(bundled_scenarios()["outpost"]))
    player.frame()
    assert not shown(player)
    act(player, "@fog off")
    assert shown(player) == {"easy", "george", "item", "thresher", "quill"}
    player.press("Start")
    assert sum(squad.hidden for squad in player.game.state.units) == 3 and not player.game.state.fog


def test_a_thumbnail_does_not_tell_where_a_hidden_unit_is(tmp_path):
    pictures = []
    for foe in ((10, 2), (4, 4)):
        window(tmp_path, foe=foe, hidden=True)
        pictures.append(pygame.image.tobytes(thumbnails._SCENARIOS.draw(tmp_path / "scenario.yaml"), "RGB"))
    assert pictures[0] == pictures[1]
