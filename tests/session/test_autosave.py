import random
import subprocess
import sys

import pytest

from game.core.bundled import ROOT
from game.core.problems import BadFile
from game.session import autosave
from game.session.autosave import Autosaver, autosaves, latest, resume
from game.session.opening import open_game
from game.session.saves import read_save
from tests.helpers import DUEL, new_game, played, scenario_file

pytestmark = pytest.mark.usefixtures("home")


def take_turns(saver, count):
    for _ in range(count):
        played(saver.game, f"{saver.game.to_act[0]} end")
        saver.save()
    return saver


def test_there_is_nothing_to_continue_at_first():
    assert (latest(), resume()) == (None, None)


def test_every_change_is_resumed(tmp_path, monkeypatch):
    monkeypatch.setattr(autosave, "JOURNAL_LINES", 4)
    game, chance = new_game(tmp_path), random.Random(1)
    saver = Autosaver(game)
    changes = [
        game.undo,
        game.redo,
        lambda: game.marks.append(((1, 1),)),
        lambda: game.computer.add("warren"),
    ]
    for _ in range(25):
        chance.choice(changes + [lambda: played(game, f"{game.to_act[0]} end")] * 4)()
        saver.save()
        again = resume()
        assert (again.moments, again.cursor) == (game.moments, game.cursor)
        assert (again.marks, again.computer) == (game.marks, game.computer)
    assert (latest().name, latest().round) == ("Duel", game.state.round)
    assert len(list(saver.path.parent.glob("*.hexside"))) == autosave.GENERATIONS
    assert open_game(saver.path).moments == game.moments


def test_an_action_adds_a_short_line_and_rewrites_nothing(tmp_path):
    saver = take_turns(Autosaver(new_game(tmp_path)), 1)
    before = saver.path.stat()
    take_turns(saver, 10)
    assert (saver.path.stat().st_ino, saver.path.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)
    assert 0 < saver.path.with_suffix(".journal").stat().st_size < 10_000


def test_a_torn_line_loses_only_its_own_action(tmp_path):
    saver = take_turns(Autosaver(new_game(tmp_path)), 5)
    journal = saver.path.with_suffix(".journal")
    journal.write_bytes(journal.read_bytes()[:-20])
    assert resume().moments == saver.game.moments[:-1]


def test_a_damaged_generation_gives_way_to_the_one_before(tmp_path):
    saver = take_turns(Autosaver(new_game(tmp_path)), 3)
    played(saver.game, "fox end")
    saver.checkpoint().write_bytes(b"PK")
    assert resume().moments == saver.game.moments[:-1]


def test_new_games_do_not_push_out_the_one_that_was_played(tmp_path):
    evening = take_turns(Autosaver(new_game(tmp_path, DUEL.replace("Duel", "Evening"))), 3).game
    for _ in range(autosave.GAMES + 2):
        Autosaver(new_game(tmp_path)).save()
    assert [found.name for found in autosaves()] == ["Duel", "Evening"]
    assert resume(list(autosaves())[1]).moments == evening.moments


def test_only_the_last_games_are_kept_and_a_resumed_game_is_not_a_new_one(tmp_path, monkeypatch):
    monkeypatch.setattr(autosave, "GAMES", 2)
    for name in "ABC":
        take_turns(Autosaver(new_game(tmp_path, DUEL.replace("Duel", name))), 2)
    take_turns(Autosaver(resume()), 2)
    assert [found.name for found in autosaves()] == ["C", "B"]


def test_a_failure_is_reported_and_then_made_good(tmp_path):
    saver = take_turns(Autosaver(new_game(tmp_path)), 1)
    saver.path.with_suffix(".journal").mkdir()
    with pytest.raises(BadFile, match="cannot be written"):
        take_turns(saver, 1)
    take_turns(saver, 1)
    assert resume().moments == saver.game.moments


SAVING_FOR_EVER = """
import os, sys
from pathlib import Path
from game.session import autosave, saves
from game.session.opening import open_game

autosave.JOURNAL_LINES = 2
game = autosave.resume() or open_game(sys.argv[1])
saver = autosave.Autosaver(game)
sync, countdown = os.fsync, int(sys.argv[3])

def stall(handle):
    global countdown
    if (countdown := countdown - 1) == 0:
        if os.path.isfile(handle):
            os.ftruncate(handle, os.fstat(handle).st_size - 30)
        print("stalled", flush=True)
        sys.stdin.read()
    sync(handle)

while True:
    game.play(game.to_act[0] + " end")
    saver.save()
    saves.write_save(game, Path(sys.argv[2]))
    print(game.cursor, flush=True)
    os.fsync = stall
"""


def test_the_last_good_game_opens_after_a_kill_at_each_step_of_saving(tmp_path):
    """The child stalls with a write unfinished, a step later each time, and is killed there."""
    scenario, save = scenario_file(tmp_path), tmp_path / "game.hexside"
    for step in range(1, 10):
        command = [sys.executable, "-c", SAVING_FOR_EVER, scenario, save, str(step)]
        with subprocess.Popen(
            command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        ) as child:
            while (line := child.stdout.readline()) != "stalled\n":
                saved = int(line)
            child.kill()
        assert read_save(save).cursor in (saved, saved + 1)
        assert resume().cursor in (saved, saved + 1)
