"""Small games for tests. Alpha starts at (30, 40), and bases are 2 cm across."""

from functools import cache
from itertools import count

from ruamel.yaml import YAML

from game.core import referee
from game.core.bundled import CONFIG
from game.core.dice import Dice
from game.core.events import Refusal
from game.core.ground import Feature, Outline, Table
from game.rulesets.infantry.rules import Infantry
from game.rulesets.infantry.schema import InfantrySetup

STATS = {"base_cm": 2, "figures": 5, "rof": 3, "moving_rof": 1, "range_cm": 40}

_ids = count(1)


@cache
def bundled():
    return YAML(typ="safe").load(CONFIG / "rules" / "infantry.yaml")


def line(marks, *points, closed=False):
    return Feature(next(_ids), "", frozenset(marks.split()), (Outline(points, closed),))


def box(marks, x, y, width, height):
    return line(marks, (x, y), (x + width, y), (x + width, y + height), (x, y + height), closed=True)


def hedge(x):
    return line("obstacle", (x, 0), (x, 80))


def squad(name, side, at, **fields):
    return {"id": name, "type": "squad", "side": side, "at": at} | STATS | fields


def alpha(at=(30, 40), **fields):
    return squad("alpha", "us", at, **fields)


def bravo(at=(30, 70), **fields):
    return squad("bravo", "them", at, **fields)


class Play:
    def __init__(self, *features, units=None, seed=0, **fields):
        units = units or [alpha(), bravo()]
        setup = InfantrySetup(**bundled() | {"map": "", "units": units, "types": {"squad": STATS}} | fields)
        self.rules = Infantry(setup, Table(120, 80, 10, features))
        self.state = self.rules.start(Dice(seed))
        self.events = []

    def do(self, *actions, dice=""):
        """Takes the actions, which must use up exactly these dice."""
        drawn = self.state.dice.drawn + len(dice.split())
        for action in [f"@dice {dice}"] * bool(dice) + list(actions):
            step = referee.perform(self.rules, self.state, action)
            assert not isinstance(step, Refusal), (action, step)
            self.state = step.state
            self.events += step.events
        assert self.state.dice.drawn == drawn
        return self

    def refused(self, action):
        """The rule that refuses the action, without `infantry.`; None if it would be accepted."""
        step = referee.perform(self.rules, self.state, action)
        return step.rule.removeprefix("infantry.") if isinstance(step, Refusal) else None

    def idle(self, *units):
        return self.do(*(f"{unit} {verb}" for unit in units for verb in ("declare hold", "end")))

    def planner(self, mode=None, waypoints=()):
        return self.rules.planner(self.state, "alpha", mode, waypoints)

    @property
    def alpha(self):
        return self.state.unit("alpha")

    @property
    def bravo(self):
        return self.state.unit("bravo")

    @property
    def to_act(self):
        return self.rules.to_act(self.state)
