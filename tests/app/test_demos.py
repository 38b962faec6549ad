"""Watching, solving and recording demos, with the mouse."""

import threading

import pytest
from PIL import Image

from game.app.demos.chapters import ChaptersScene
from game.render import demo_export
from game.session.demo.reading import load_demo
from tests.app.player import Player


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
    job.result()
    assert not player.app.dialogs and not list(tmp_path.iterdir())
