"""Files open in a worker thread, behind a progress card that can cancel them."""

import gc
import threading
import weakref

import pygame
import pytest

from game.app import window
from game.app.application import Scene
from game.app.collector import CollectorSchedule
from game.app.demos.player import DemoScene
from game.app.menu import MenuScene
from game.app.opening import OpeningScene
from game.app.play import PlayScene
from game.app.setup import SetupScene
from game.app.waiting import WaitingScene
from game.content.catalogue import bundled_scenarios
from game.content.scenario import load_scenario
from game.core import progress
from game.core.bundled import MAPS
from game.core.cancellation import Cancelled
from game.core.problems import BadFile
from game.session.jobs import ReportingJob
from tests.app.player import Player


class Watcher(Player):
    """Sees the frames of an opening, which other tests skip."""

    def frame(self, seconds=0.02):
        self.now += seconds
        self.app.draw(self.surface, self.now)


class SlowFile:
    """Is read half-way, and then waits to be let go on."""

    def __init__(self, me):
        self.app, self.half_way, self.go_on = me.app, threading.Event(), threading.Event()
        me.app.push(OpeningScene(me.app, "vast.tmx", self.read))
        self.job = me.scene.job
        assert self.half_way.wait(30)

    def read(self):
        with progress.stage("Reading the map", 0, 1):
            progress.report(0.4)
            self.half_way.set()
            self.go_on.wait(30)
            progress.report(0.8)
        return Scene(self.app)


def test_progress_is_shown_only_for_a_slow_file_and_cancel_stops_its_work():
    me = Watcher(opening="menu")
    file = SlowFile(me)
    me.frame()
    assert me.words == ""
    me.frame(0.3)
    assert me.ui.words == ["vast.tmx", "30%", "Reading the map…", "Cancel"]
    me.press("Cancel")
    assert isinstance(me.scene, MenuScene)
    file.go_on.set()
    with pytest.raises(Cancelled):
        file.job.result()


def test_a_file_that_is_dropped_while_another_opens_takes_its_place():
    me = Watcher(opening="menu")
    file = SlowFile(me)
    me.app.drop(MAPS / "meadow.tmx")
    file.go_on.set()
    me.finish_opening()
    assert [scene.title for scene in me.app.scenes] == ["", "meadow.tmx"]


@pytest.mark.parametrize("name", ["skirmish", "bocage"])
def test_a_scene_is_whole_before_its_first_frame(name):
    me = Watcher(opening="menu")
    me.app.drop(bundled_scenarios()[name])
    me.finish_opening()
    assert isinstance(me.scene, SetupScene) and me.map_view.whole
    version, camera = me.map_view.painter.version, me.map_view.camera
    me.frame()
    assert (me.map_view.painter.version, me.map_view.camera) == (version, camera)


def test_cancelling_a_start_goes_back_to_the_set_up():
    me = Watcher(bundled_scenarios()["skirmish"], opening="open")
    set_up = me.scene
    me.keys("enter", "escape")
    assert me.scene is set_up
    me.keys("enter")
    me.finish_opening()
    assert [type(scene) for scene in me.app.scenes] == [MenuScene, PlayScene]


def test_a_demo_opens_in_the_background(home):
    me = Watcher(opening="menu")
    me.press("First lesson")
    assert isinstance(me.scene, OpeningScene)
    me.finish_opening()
    assert [type(scene) for scene in me.app.scenes] == [MenuScene, DemoScene]


@pytest.mark.parametrize(("key", "results"), [("a", [42]), ("escape", [])])
def test_a_result_is_handed_over_unless_the_wait_is_cancelled(key, results):
    me, handed = Watcher(opening="menu"), []
    me.app.push(WaitingScene(me.app, "vast.yaml", ReportingJob(lambda: 42, "Opening"), handed.append))
    me.frame()
    me.keys(key)
    me.finish_opening()
    assert handed == results and isinstance(me.scene, MenuScene)


def test_a_cancelled_file_is_not_listed_as_recent():
    me = Watcher(opening="menu")
    me.app.drop(MAPS / "meadow.tmx")
    me.frame()
    me.scene.job.wait()
    me.scene.poll()
    me.keys("escape")
    me.finish_opening()
    assert isinstance(me.scene, MenuScene) and me.app.settings.recent == []


@pytest.mark.parametrize("quiet_seconds", [0, 30], ids=["after the window opens", "before"])
@pytest.mark.parametrize("opening", ["play", "demo"])
def test_a_bad_file_on_the_command_line_is_reported_there(
    tmp_path, home, monkeypatch, quiet_seconds, opening
):
    monkeypatch.setattr("game.app.opening.QUIET_SECONDS", quiet_seconds)
    monkeypatch.setattr(window.Window, "_schedule_collector", lambda self: None)
    monkeypatch.setattr("sys.setswitchinterval", lambda seconds: None)
    (bad := tmp_path / "bad.yaml").write_text("name: x\n\tmap: y\n")
    with pytest.raises(BadFile, match=r"bad\.yaml:2"):
        window.launch(opening, str(bad))
    pygame.display.init()


def test_loading_a_scenario_reports_its_stages_in_order():
    told = []
    with progress.listening(lambda words, done: told.append(words)):
        load_scenario(bundled_scenarios()["bocage"])
    assert list(dict.fromkeys(told)) == [
        "Reading the file",
        "Reading the map",
        "Checking the units and the ground",
    ]


def test_the_collector_pauses_for_an_opening_and_frees_a_closed_scene_when_the_user_is_idle():
    schedule, scene = CollectorSchedule(), Scene(None)
    scene.app, closed = scene, weakref.ref(scene)
    try:
        schedule.update([scene], opening=True, idle_seconds=0)
        assert not gc.isenabled()
        schedule.update([scene], opening=False, idle_seconds=0)
        assert gc.isenabled()
        del scene
        schedule.update([], opening=False, idle_seconds=0.5)
        assert closed() is not None
        schedule.update([], opening=False, idle_seconds=1)
        assert closed() is None
    finally:
        gc.enable()
        gc.unfreeze()
