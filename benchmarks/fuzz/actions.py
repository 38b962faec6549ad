"""Mutates actions, the referee's too. Each is turned down, or leads to a game that plays and saves."""

import random
import sys
from pathlib import Path

from benchmarks.fuzz.runner import NUMBERS, ODD_TEXT, main, play_on, scenarios
from game.core.events import Refusal
from game.core.problems import BadCall
from game.session.game import Game
from game.session.saves import pack, unpack

_WORDS = (
    *(
        "move",
        "attack",
        "end",
        "declare",
        "fire",
        "rally",
        "dodge",
        "bite",
        "running",
        "sprint",
        "hold",
        "on",
        "off",
    ),
    *(
        "F",
        "FF++",
        "B",
        "L" * 6000,
        "NE",
        "out",
        "escaped",
        "caught",
        "active",
        "fugitive",
        "pursuer",
        "vehicle",
    ),
    *(
        "@",
        "'",
        '"',
        "\\",
        ",",
        "=",
        "1,2,3",
        "combat",
        "pursuit",
        "exploration",
        "pivot",
        "run",
        "opportunity",
    ),
)


def trial(chance: random.Random, folder: Path) -> bool:
    game, accepted = Game(chance.choice(scenarios()), seed=1), False
    for _ in range(30):
        before = game.state
        try:
            taken = not isinstance(game.play(_action(game, chance)), Refusal)
        except BadCall:
            taken = False
        if taken:
            accepted = True
            play_on(game, chance, 1)
        else:
            assert game.state is before
    assert unpack(pack(game), folder / "game.hexside").moments == game.moments
    return accepted


def _action(game: Game, chance: random.Random) -> str:
    def point() -> str:
        return ",".join(
            chance.choice(NUMBERS) if chance.random() < 0.2 else str(chance.randrange(14)) for _ in "xy"
        )

    def word() -> str:
        return chance.choice(
            chance.choice((NUMBERS, NUMBERS[:8], ODD_TEXT, _WORDS, _WORDS, [point(), unit.id]))
        )

    unit = chance.choice(game.state.units)
    field = chance.choice(
        (*game.rules.conditions, *game.rules.unit_model.model_fields, "full_hp", "full_figures")
    )
    kind = chance.choice(list(game.scenario.setup.types))
    forms = [
        *[f"@set {unit.id} {field} {word()}"] * 4,
        f"@set {unit.id} {chance.choice(game.rules.conditions)} {word()}",
        f"@add new{chance.randrange(9)} {kind} {unit.side} {point()} {field}={word()}",
        f"@place {unit.id} {point()}",
        f"@{chance.choice(('next', 'remove'))} {unit.id}",
        f"@{chance.choice(('dice', 'phase'))} {word()}",
        f"@{chance.choice(('option', 'obstacle'))} {word()} on",
        "@combat",
        *[str(chance.choice(game.rules.offers(game.state) or ["@combat"]))] * 4,
    ]
    words = chance.choice(forms).split(" ")
    if chance.random() < 0.4:
        index = chance.randrange(len(words) + 1)
        words[index : index + chance.randrange(2)] = [word()] * chance.randrange(3)
    return " ".join(words)


if __name__ == "__main__":
    sys.exit(main(trial, __doc__))
