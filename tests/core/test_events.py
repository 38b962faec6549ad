import hashlib

import pytest

from game.core.dice import Dice, DiceFormula
from game.core.events import Event
from game.core.problems import BadCall
from game.core.schema import UnitType
from game.core.state import Piece
from game.session import saves
from game.session.opening import open_game


def piece(name):
    return Piece(id="a", name=name, type="t", side="s", stats=UnitType(), at=(0, 0))


def test_names_stay_text_whatever_brackets_they_hold():
    event = Event.of("r", "{unit} hits[ for {damage}].", piece("[{damage}]"), damage=3)
    assert event.text == "[{damage}] hits for 3."
    assert (event.unit, dict(event.facts)) == ("a", {"unit": "[{damage}]", "damage": 3})


def test_a_die_of_any_size_is_the_hash_modulo_its_sides():
    number = int.from_bytes(hashlib.sha256(b"7:0").digest()[:8], "big")
    assert [Dice(7).roll(sides)[0] for sides in (6, 20)] == [number % 6 + 1, number % 20 + 1]


def test_a_queued_die_must_fit_the_die_that_is_rolled():
    assert Dice(queued=(15,)).roll(20)[0] == 15
    with pytest.raises(BadCall, match="only 6 sides"):
        Dice(queued=(15,)).roll()


@pytest.mark.parametrize("text", ["", "6", "0d6", "2d1", "101d6", "d1001", "2d6+", "2d6+1d4"])
def test_bad_formulas_are_bad_calls(text):
    with pytest.raises(BadCall):
        DiceFormula.parse(text)


def test_an_open_roll_is_logged_and_saved(tmp_path):
    game = open_game("skirmish", 1)
    game.queue_dice((17, 3))
    moment = game.play("@roll 2d20 + 1")
    assert moment.events[0].text == "A roll of 2d20+1: 17, 3, for a total of 21."
    assert moment.dice_since(game.moments[0]) == [17, 3]
    saves.write_save(game, tmp_path / "game.hexside")
    assert saves.read_save(tmp_path / "game.hexside").moments[-1] == moment
