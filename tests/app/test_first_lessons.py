"""The first lessons, played with the mouse as their captions say; and the progress that is kept."""

import pytest

from game.app.settings import Settings
from tests.app.player import Player

# For each step, what the learner does: a button's label, a click, or a click on the ring's wedge ("face NE").
# A place that stands alone is clicked twice, and one in a list once.
LESSONS = {
    "first-animals": [
        [(11, 6)],
        [(9, 4)],
        [[(11, 6)], "face NE"],
        [],
        [(8, 11)],
        [(10, 6), "Bite", [(11, 6)]],
        [[(9, 6)], "face E"],
        ["Kick", [(9, 6)]],
        [],
        ["Running", (11, 5)],
        [(15, 4)],
        ["Running", (14, 5)],
    ],
    "first-infantry": [
        ["Normal"],
        [(40, 26)],
        ["Sprint", (49, 25)],
        ["Crawl", (38.5, 33.5)],
        [],
        ["Normal", (23, 24)],
        [],
        ["Sprint", (32, 24)],
        ["Sprint", [(42, 15)], "Go round"],
        ["Hold", [(62, 26.5)]],
        ["Normal", [(62, 26.5)], (41.5, 33.5)],
        ["Hold", "Rally"],
        ["End activation"],
    ],
    "first-custom": [
        [(6, 6)],
        [[(5, 6)], "face SE"],
        [(5, 9)],
        [],
        ["Run", (8, 5)],
        [],
        ["Walk", (9, 6)],
        ["Jump", (11, 7)],
        [(11, 5)],
        ["Cannon", [(14, 7)]],
        [[(11, 5)], "face SE", "Cannon", [(15, 7)]],
        ["End turn"],
    ],
}


def perform(player, gesture):
    player.settle()
    if isinstance(gesture, tuple):
        player.go(gesture)
    elif isinstance(gesture, list):
        player.click(*gesture)
    elif gesture.startswith("face "):
        player.tap(player.wedge(gesture.removeprefix("face ")))
    else:
        player.press(gesture)


@pytest.mark.parametrize("name", LESSONS)
def test_the_learner_makes_most_of_the_moves_and_each_caption_leads_to_its_goal(name):
    player = Player(name, opening="demo", size=(1024, 640))
    steps = player.scene.demo_player.demo.steps
    assert [bool(played.puzzle) for played in steps] == [bool(gestures) for gestures in LESSONS[name]]
    assert sum(bool(played.puzzle) for played in steps) >= 0.8 * len(steps)
    for index, gestures in enumerate(LESSONS[name]):
        for gesture in gestures:
            assert "Solved" not in player.words, index
            perform(player, gesture)
        if gestures:
            assert "Solved" in player.words, index
            assert steps[index].solved_caption in player.words
        player.press("Next" if index < len(steps) - 1 else "Next chapter")


def test_what_was_done_is_ticked_and_a_lesson_carries_on_in_the_next_run():
    player = Player(opening="demo")
    player.until(lambda: "Start" in player.ui.words)
    player.press("Start")
    player.go((11, 6))
    for label in ("Next", "Skip", "Back", "Facing and arcs", "Next", "Next", "Next"):
        player.press(label)
    player = Player(opening="demo", demo_steps_done=Settings.load().demo_steps_done)
    player.until(lambda: "Carry on" in player.words)
    assert "1 of 12" in player.ui.words and player.ui.words.count("Done") == 1
    player.press("Carry on")
    assert player.scene.demo_player.index == 1


def test_the_menu_leads_a_newcomer_to_the_first_lesson_and_a_player_back_to_the_game(home):
    newcomer = Player(opening="menu")
    newcomer.press("First lesson")
    newcomer.until(lambda: "Your first rabbit" in newcomer.words)
    Player("skirmish").press("End turn")
    words = Player(opening="menu").words
    assert "Continue" in words
    assert "First lesson" not in words
