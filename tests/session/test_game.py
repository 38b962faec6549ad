import pytest

from game.core.events import Refusal
from game.session.game import UNDO_NOTE
from tests.helpers import DUEL, FIREFIGHT, new_game, played

HOMEBREW = DUEL.replace("facing: N", "facing: N\n    hp: 999").replace("facing: S", "facing: S, hp: 999")
HOMEBREW += "options: {pivot: yes, run: yes, running_attack: yes}\n"
ANIMAL_ROUND = (
    "@place hazel 6,5 N",
    "@place fox 6,1 S",
    "hazel move FF+ attack fox bite",
    "fox move LFRF",
    "fox end",
)
INFANTRY_ROUND = (
    "@place alpha 10,20",
    "@set bravo figures 5",
    "alpha declare normal",
    "alpha move 19,20",
    "alpha fire bravo",
    "alpha end",
    "bravo declare hold",
    "bravo end",
)


@pytest.mark.parametrize(
    ("text", "actions"), [(HOMEBREW, ANIMAL_ROUND), (FIREFIGHT, INFANTRY_ROUND)], ids=["board", "table"]
)
def test_fifty_rounds_of_act_undo_and_redo_leave_the_state_equal(tmp_path, text, actions):
    game, unbroken = new_game(tmp_path, text), new_game(tmp_path, text)
    for action in actions * 50:
        before, after = game.state, played(unbroken, action).state
        played(game, action).undo()
        assert game.state == before
        game.redo()
        assert game.state == after
        game.undo()
        assert played(game, action).state == after
    assert game.state.round == 51
    assert game.state.dice.drawn >= 100


def test_the_log_notes_an_undo_past_a_roll_and_no_other(tmp_path):
    game = new_game(tmp_path, DUEL, "hazel move R")
    game.undo()
    assert UNDO_NOTE not in game.play("hazel attack fox bite").log
    game.undo()
    assert game.play("hazel dodge").log[0] == UNDO_NOTE
    assert not game.can_redo


def test_a_refusal_keeps_what_can_be_redone(tmp_path):
    game = new_game(tmp_path, DUEL, "hazel end")
    game.undo()
    assert isinstance(game.play("fox end"), Refusal)
    assert game.can_redo


def test_the_turn_starts_after_the_last_unit_s_end(tmp_path):
    assert new_game(tmp_path, DUEL, "hazel dodge", "hazel end", "fox move L", "fox dodge").turn_start == 2
