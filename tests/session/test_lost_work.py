"""Ways in which a game could be lost with nobody told."""

import json
import zipfile

import pytest

from game.core import limits
from game.core.problems import BadFile
from game.session import autosave, saves
from game.session.archive import zipped
from game.session.autosave import Autosaver, autosaves, resume
from game.session.export import log_text
from game.session.local import host_autosave, host_file, host_game
from game.session.opening import open_game
from tests.helpers import DUEL, FIREFIGHT, new_game, played

pytestmark = pytest.mark.usefixtures("home")


def take_turns(connection, count):
    for _ in range(count):
        assert not connection.submit(f"{connection.view().to_act[0]} end").refusal
    return connection


def kept_lengths():
    return sorted(resume(kept).cursor for kept in autosaves())


@pytest.fixture
def journal(tmp_path, home):
    """Of a game of 30 actions."""
    take_turns(host_game(new_game(tmp_path)), 30)
    (path,) = home.glob("data/autosaves/*.journal")
    return path


def test_two_windows_that_continue_one_game_keep_a_game_each(tmp_path):
    take_turns(host_game(new_game(tmp_path)), 1)
    first, second = host_autosave(), host_autosave()
    take_turns(first, 21)
    take_turns(second, 2)
    assert kept_lengths() == [3, 22]
    for _ in range(autosave.GENERATIONS + 1):
        take_turns(host_autosave(), 1)
    assert kept_lengths() == [7, 22]


@pytest.mark.parametrize("newcomer_first", [True, False])
def test_continuing_a_game_that_is_still_being_played_forks_it(tmp_path, newcomer_first):
    playing = take_turns(host_game(new_game(tmp_path)), 4)
    turns = [(host_autosave(), 1), (playing, 5)]
    for connection, count in (turns if newcomer_first else turns[::-1]) * 2:
        take_turns(connection, count)
    assert kept_lengths() == [6, 14]


@pytest.mark.parametrize("offset", [0, 8, 40])
def test_one_flipped_bit_is_mended_and_told(journal, offset):
    data = bytearray(journal.read_bytes())
    data[data.index(b"\n") + 1 + offset] ^= 4
    journal.write_bytes(data)
    game = resume()
    assert game.cursor == 30 and "mended" in game.notices[0]


@pytest.mark.parametrize("last", [False, True])
def test_a_flipped_bit_in_a_line_break_is_mended(journal, last):
    data = bytearray(journal.read_bytes())
    data[data.rindex(b"\n") if last else data.index(b"\n")] ^= 1
    journal.write_bytes(data)
    game = resume()
    assert game.cursor == 30 and "mended" in game.notices[0]


def test_a_flipped_bit_that_makes_a_line_break_is_mended(tmp_path, home):
    take_turns(host_game(new_game(tmp_path, DUEL.replace("id: fox", "id: fox, name: Jay"))), 6)
    (journal,) = home.glob("data/autosaves/*.journal")
    journal.write_bytes(journal.read_bytes().replace(b"Jay", b"\nay", 1))  # J is 0x4A, and a break 0x0A.
    game = resume()
    assert game.cursor == 6 and "mended" in game.notices[0]


def test_damage_past_mending_is_told_with_what_it_cost(journal):
    lines = journal.read_bytes().splitlines(keepends=True)
    journal.write_bytes(b"".join([lines[0], b"\0" * 50 + lines[1][50:], *lines[2:]]))
    for game in (resume(), open_game(journal.with_suffix(".hexside"))):
        (notice,) = game.notices
        assert game.cursor == 2 and notice.startswith(f"{journal}:2:") and "last 28 changes" in notice


def test_falling_back_on_an_earlier_generation_is_told(journal):
    newest = Autosaver(resume()).checkpoint()
    newest.write_bytes(b"PK")
    assert str(newest) in resume().notices[0]


def test_a_game_that_was_undone_to_its_start_is_not_pruned_as_empty(tmp_path):
    game = new_game(tmp_path, DUEL.replace("Duel", "Evening"), "@next fox", "fox end")
    game.go_to(0)
    Autosaver(game).save()
    Autosaver(new_game(tmp_path)).save()
    assert [kept.name for kept in autosaves()] == ["Duel", "Evening"]


def test_a_continued_game_remembers_its_file_until_something_else_is_written_there(tmp_path):
    path = tmp_path / "evening.hexside"
    take_turns(host_game(new_game(tmp_path)), 2).save(path)
    assert take_turns(host_autosave(), 1).file == path
    assert host_autosave().file == path and b"evening" not in zipfile.ZipFile(path).read("game.json")
    take_turns(host_file(path), 0).save(path)
    saves.write_save(new_game(tmp_path), path)
    assert host_autosave().file is None


def test_saving_over_a_generation_is_not_undone_by_its_journal(journal):
    path = journal.with_suffix(".hexside")
    assert host_file(path).file is None
    game = open_game(path)
    saves.write_save(played(game, f"{game.to_act[0]} end"), path)
    assert open_game(path).cursor == 31


def test_a_save_past_the_limit_is_refused_before_any_state_is_built(tmp_path, monkeypatch):
    path = tmp_path / "long.hexside"
    saves.write_save(new_game(tmp_path), path)
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    members["history.jsonl"] += (json.dumps({"action": "@dice"}) + "\n").encode() * 51
    path.write_bytes(zipped(members))
    monkeypatch.setattr(limits, "SAVE_POSITIONS", 102)
    assert len(saves.read_save(path).moments) == 52
    monkeypatch.setattr(limits, "SAVE_POSITIONS", 101)
    monkeypatch.setattr(saves, "extend", lambda *_: pytest.fail("the history was replayed"))
    with pytest.raises(BadFile, match="actions times its units"):
        saves.read_save(path)


def test_names_put_no_control_characters_in_the_log(tmp_path):
    text = DUEL.replace("Duel", '"Du\\ael"').replace(
        "id: fox,", 'id: fox, name: "\\e[31mRed\\nRound 9\\u2028",'
    )
    log = log_text(new_game(tmp_path, text, "@next fox", "fox end"))
    assert (
        all(line.isprintable() for line in log.split("\n"))
        and "\nRound 9" not in log
        and "Red Round 9" in log
    )


@pytest.mark.parametrize(
    ("text", "actions"),
    [
        (DUEL, ["@set hazel side neutral", "@set hazel status escaped", "@remove fox"]),
        (FIREFIGHT, ["@set alpha figures 0", "@remove bravo"]),
    ],
)
def test_a_game_with_nobody_left_to_act_is_over(tmp_path, text, actions):
    game = new_game(tmp_path, text, *actions)
    assert (game.to_act, game.state.outcome.result) == ((), "drawn")
