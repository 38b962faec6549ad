import shutil
from dataclasses import replace

import pytest

from game.session.demo.reading import load_demo
from game.session.demo.recording import Recording
from game.session.opening import open_game
from tests.helpers import DUEL, write_field


def position(state):
    return replace(state, dice=None)


def play(game, count):
    for _ in range(count):
        game.play(str(game.rules.choose(game.state)))


@pytest.mark.parametrize("scenario", ["skirmish", "farm"])
def test_a_recording_begun_in_mid_game_replays_it(scenario, tmp_path):
    game = open_game(scenario, seed=5)
    play(game, 20)
    recording, seen = Recording(game), []
    for undone, count in ((1, 3), (0, 6), (11, 4), (0, 0)):
        game.go_to(game.cursor - undone)
        play(game, count)
        recording.add_step("Look")
        seen.append(position(game.state))
    assert game.state.dice.drawn
    recording.write(tmp_path / "lesson.yaml")
    assert [position(played.state) for played in load_demo(tmp_path / "lesson.yaml").steps] == seen
    assert [path.name for path in tmp_path.iterdir()] == ["lesson.yaml"]


def test_it_opens_from_another_folder_once_the_map_is_gone(tmp_path):
    write_field(tmp_path / "own")
    (tmp_path / "own/duel.yaml").write_text(DUEL)
    game = open_game(tmp_path / "own/duel.yaml")
    recording, caption = Recording(game), "Braces {hazel.hp}: 'stay' # text, 兎"
    game.play("@dice 6,1,3")
    game.play("hazel attack fox bite")
    recording.add_step(caption, [((1, 1), (3, 1)), ((2, 2),)])
    (tmp_path / "here").mkdir()
    recording.write(tmp_path / "here/lesson.yaml")
    shutil.rmtree(tmp_path / "own")
    (played,) = load_demo((tmp_path / "here").rename(tmp_path / "there") / "lesson.yaml").steps
    assert (played.caption, played.state.unit("fox").hp) == (caption, 15)
    assert (played.step.arrows, played.step.marks) == ((((1, 1), (3, 1)),), ((2, 2),))


def test_a_step_that_is_taken_back_leaves_its_actions_to_the_next():
    game = open_game("skirmish")
    recording = Recording(game)
    play(game, 2)
    recording.add_step("Oops")
    assert recording.pending == 0
    recording.drop_step()
    assert (recording.steps, recording.pending) == ([], 2)
