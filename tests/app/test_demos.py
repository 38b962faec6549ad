"""Watching, solving and recording demos, with the mouse."""

import json
import threading
from itertools import pairwise

import pytest
from PIL import Image

from game.app.demos.chapters import ChaptersScene
from game.core.cancellation import Cancelled
from game.render import demo_export
from game.session.demo.reading import load_demo
from tests.app.player import Player
from tests.helpers import write_field


def watch(name=None, **options):
    player = Player(name, opening="demo", **options)
    player.until(lambda: name or "CHAPTERS" in player.words)
    return player


def test_from_the_list_through_a_chapter_to_the_next_and_back():
    player = watch()
    player.press("Infantry")
    player.press("Broken units")
    assert "Scripted dice" in player.words and player.unit("able").status == "broken"
    player.press("Next")
    assert "can only declare hold" in player.words
    player.press("Step 4")
    assert player.unit("able").at == (27, 49)
    player.keys("left")
    assert player.unit("able").at == (36, 48.5)
    player.keys("right")
    player.press("Next chapter")
    assert player.scene.title == "Crossing obstacles"
    player.keys("escape")
    assert isinstance(player.scene, ChaptersScene)


def test_play_goes_on_by_itself_and_stops_at_a_puzzle():
    player = watch("moving", size=(960, 540))
    player.press("Play")
    for _ in range(12):
        player.frame(30)
    demo_player = player.scene.demo_player
    assert (demo_player.index, demo_player.playing, "Hint" in player.words) == (5, False, True)


def test_taking_over_leaves_the_demo_as_it_was():
    player = watch("moving")
    player.press("Try it")
    player.go((10, 6))
    assert player.actions == ["sorrel move FF"]
    player.press("Back to the demo")
    assert player.unit("sorrel").at == (8, 6) and player.scene.demo_player.index == 0


def test_a_steps_own_move_can_be_undone_and_played_otherwise():
    player = watch("moving")
    for label in ("Next", "Try it", "Undo"):
        player.press(label)
    player.go((9, 6))
    assert player.actions == ["sorrel move F"]


def test_a_step_that_stands_still_asks_for_no_frames():
    player = watch("obstacles")
    player.press("Next")
    for _ in range(30):
        player.frame(1)
    player.settle()
    assert player.ui.wait is None


def test_compare_counts_the_cells_that_an_option_adds():
    player = watch("moving")
    player.press("Compare")
    player.press("Run")
    player.until(player.scene.demo_player.illustration)
    assert "Only with Run: 6 cells" in [key.text for key in player.scene.demo_player.illustration().legend]


def test_a_puzzle_explains_a_refusal_and_takes_two_solutions():
    player = watch("to-the-burrow")
    player.keys("w", "q", "w")
    assert player.refusal.rule == "animals.rotate" and "Why?" in player.words
    player.keys("escape", "escape")
    for burrow, facing in (((4, 2), "S"), ((4, 4), "N")):
        assert "Solved" not in player.words
        player.click(burrow)
        player.tap(player.wedge(facing))
        assert "Solved" in player.words
        player.press("Start again")


def test_a_missed_puzzle_lets_nobody_else_act():
    player = watch("to-the-burrow")
    player.press("End turn")
    player.go((5, 3))
    assert "Not this time" in player.words and player.actions == ["gorse end"]


@pytest.mark.parametrize(("name", "first"), [("keep-your-guard", "Backing"), ("shoot-and-hide", "Shooting")])
def test_hints_lead_to_a_solution(name, first):
    player = watch(name, size=(1024, 640))
    player.press("Hint")
    player.until(lambda: "Another hint" in player.words)
    assert first in player.scene.demo_player.attempt.advice()
    player.press("Another hint")
    player.press("Show me")
    assert "Solved" in player.words


def test_a_refusal_leads_to_its_demo_and_back_to_the_game():
    player = Player("skirmish")
    scene = player.scene
    player.keys("w", "q", "w")
    player.press("Why?")
    player.press("Watch it")
    demo_player = player.scene.demo_player
    assert (demo_player.demo.title, demo_player.index, demo_player.current.rule) == (
        "Moving and rotating",
        3,
        "animals.rotate",
    )
    player.press("Back")
    assert player.scene is scene and scene.controls.planning


def test_record_export_and_watch_three_steps(tmp_path, home):
    player = Player("skirmish", folder=str(tmp_path))
    player.press("Menu")
    player.press("Record a demo")

    def add(caption):
        player.press("Add a step…")
        player.type(caption)
        player.keys("enter")

    player.press("Draw arrows and marks for this step")
    player.drag((14, 9), (12, 8))
    add("The stoat will come this way")
    player.press("Done")
    (mover,) = player.game.to_act
    player.keys("w", "enter")
    add("One step")
    player.press("End turn")
    add("And it ends")
    assert len(load_demo(home / "data/recordings/last-recording.yaml").steps) == 3
    player.press("Finish…")
    player.type("lesson")
    player.keys("enter")
    player.press("Watch it")
    first, second, third = player.scene.demo_player.demo.steps
    assert first.step.arrows == (((14, 9), (12, 8)),) and not second.step.arrows
    assert (second.step.do, third.caption) == ((f"{mover} move F",), "And it ends")
    player.press("Export as a GIF")
    player.keys("enter")
    player.until(lambda: not player.app.dialogs)
    with Image.open(tmp_path / "lesson.gif") as gif:
        assert gif.n_frames > 3


def test_a_comparison_starts_from_the_mode_that_was_declared():
    player = watch("three-moves")
    player.keys("right", "right")
    demo_player = player.scene.demo_player
    assert player.unit("able").mode == "crawl" and demo_player.comparable() == ["normal", "sprint", "hold"]
    player.press("Compare")
    player.press("Normal")
    player.until(demo_player.illustration)
    assert [key.text for key in demo_player.illustration().legend] == ["Either way", "Only with Normal"]


def test_a_cancelled_export_writes_nothing(tmp_path, monkeypatch):
    go, real = threading.Event(), demo_export.DemoExport.still
    monkeypatch.setattr(demo_export.DemoExport, "still", lambda *args: go.wait() and real(*args))
    player = watch("moving", folder=str(tmp_path))
    player.press("Export as a GIF")
    player.keys("enter")
    job = player.app.dialogs[-1]._job
    player.press("Cancel")
    go.set()
    with pytest.raises(Cancelled):
        job.result()
    assert not player.app.dialogs and not list(tmp_path.iterdir())


def record(scenario, tmp_path):
    player = Player(scenario, folder=str(tmp_path))
    player.press("Fit the map")
    player.press("Menu")
    player.press("Record a demo")
    return player


def finish_recording(player, tmp_path):
    player.press("Finish…")
    player.type("own")
    player.keys("enter")
    return load_demo(tmp_path / "own.yaml", solve=True).steps


def duel(tmp_path, **fields):
    write_field(tmp_path, ["." * 9] * 13)
    units = [
        {"id": "hazel", "type": "rabbit", "side": "a", "at": [2, 8], "facing": "N"},
        {"id": "fox", "type": "fox", "side": "b", "at": [7, 7], "facing": "N"},
    ]
    scenario = {"map": "field.tmx", "rules": "animals", "units": units, **fields}
    (tmp_path / "duel.yaml").write_text(json.dumps(scenario))
    return tmp_path / "duel.yaml"


def test_the_recorder_keeps_refusals_of_keys_clicks_and_wedges(tmp_path):
    player = record(duel(tmp_path), tmp_path)
    player.keys("w", "q", "w", "escape", "escape")
    player.click((2, 11))
    player.click((2, 4))
    player.tap(player.wedge("NE"))
    player.click((2, 4))
    assert "3 refused" in player.words
    steps = finish_recording(player, tmp_path)
    assert [(played.step.do, played.step.refused) for played in steps] == [
        (("hazel move FLF",), "animals.rotate"),
        (("hazel move RRRFFF",), "animals.budget"),
        (("hazel move FFFFR",), "animals.budget"),
        (("hazel move FFFF",), None),
    ]


def test_a_refusal_at_a_speed_that_was_only_chosen_leaves_it_undeclared(tmp_path):
    player = record(duel(tmp_path, phase="exploration"), tmp_path)
    player.press("Stealth")
    player.click((2, 6))
    player.press("Normal")
    player.go((2, 6))
    refused, moved = finish_recording(player, tmp_path)
    assert refused.step.do == ("hazel declare stealth", "hazel move FF") and refused.refusal
    assert moved.state.unit("hazel").at == (2, 6)


def test_the_recorder_keeps_a_refused_move_on_a_table_unless_it_is_switched_off(tmp_path):
    player = record("bocage", tmp_path)
    squad = player.unit(player.game.to_act[0])
    player.click(squad.at)
    player.press("Hold")
    for keep in (False, True):
        player.click((squad.at[0] + 5, squad.at[1] + 3))
        shown = player.refusal
        player.press("Add a step…")
        if not keep:
            player.press(f"Show the refusal: {shown.text}")
        player.press("Add")
    assert [played.refusal for played in finish_recording(player, tmp_path)] == [None, shown]


def test_a_recorded_puzzle_is_solved_another_way_and_the_demo_goes_on_from_the_authors(tmp_path):
    player = record(duel(tmp_path), tmp_path)
    player.click((2, 6))
    player.tap(player.wedge("NE"))
    for label in ("Add a step…", "Make it a puzzle", "Goal: Hazel is facing NE", "Add", "End turn"):
        player.press(label)
    puzzle, after = finish_recording(player, tmp_path)
    assert (puzzle.step.goal, puzzle.step.solution) == ({"hazel.at": "2,6"}, ("hazel move FFR",))
    assert (after.before.unit("hazel").at, after.step.do) == ((2, 6), ("hazel end",))
    player.press("Watch it")
    player.go((2, 6))
    assert "Solved" in player.words


def test_the_camera_glides_to_the_next_view():
    player = watch("rough-ground", speed=1)
    player.press("Next")
    player.settle()
    player.press("Next")
    player.until(player.scene.demo_player.illustration)
    places = []
    for _ in range(16):
        player.frame(0.05)
        places.append(player.pos((9, 9))[0])
    jumps = [abs(after - before) for before, after in pairwise(places)]
    assert sum(jumps) > 100 and max(jumps) < sum(jumps) / 4 and jumps[-1] == 0


def test_the_camera_widens_for_a_reach_that_the_script_left_out(tmp_path):
    steps = [{"caption": "Far", "reach": "hazel"}]
    demo = {"scenario": str(duel(tmp_path)), "camera": [[2, 8], [2, 8]], "steps": steps}
    (tmp_path / "close.yaml").write_text(json.dumps(demo))
    player = watch(tmp_path / "close.yaml")
    player.settle()
    view = player.map_view.viewport
    assert all(view.holds(player.pos(cell)) for cell in ((2, 4), (2, 9), (5, 6)))
    assert player.pos((2, 4))[1] > player.spot("Back").rect.bottom


def test_a_caption_shows_its_own_origin_and_not_its_rules_others():
    player = watch("backing")
    assert "Published" in player.ui.words and "Ruling" not in player.ui.words
    player.press("Step 5")
    assert "Paid Backing" in player.words and "Ruling" in player.ui.words
    assert "Published" not in player.ui.words
