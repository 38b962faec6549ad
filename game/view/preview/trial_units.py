"""A scenario with the designer's test units on it."""

from itertools import count

from game.content.scenario import Scenario
from game.core import referee
from game.core.dice import Dice
from game.core.events import Refusal
from game.core.problems import BadCall, Place, Problem
from game.core.schema import NEUTRAL
from game.core.state import AnyState
from game.geometry.plane import Point
from game.view.panel import Switch
from game.view.ruleset_view import presenter_for

_SPARE_SIDES = ("blue", "red")


class TrialUnits:
    """Each change is kept as a referee's action, so that it can be made again after a reload."""

    def __init__(self, scenario: Scenario) -> None:
        self._orders: dict[str, str] = {}
        """The latest action on each subject: a unit's id, or a switch."""
        self.load(scenario)

    def load(self, scenario: Scenario) -> None:
        self.scenario, self.presenter = scenario, presenter_for(scenario)
        self._start = scenario.rules.start(Dice(0))
        own = [side for side in dict.fromkeys([*self._start.sides, *scenario.setup.sides]) if side != NEUTRAL]
        self.sides = list(dict.fromkeys([*own, *_SPARE_SIDES]))[: max(len(own), 2)]
        self.presenter.sides = tuple(dict.fromkeys([*self.presenter.sides, *self.sides]))
        self.state, self._refused = self._replay(self._orders)

    def _replay(self, orders: dict[str, str]) -> tuple[AnyState, dict[str, str]]:
        """The state after the orders, and the reason why each refused order was refused."""
        state, refused = self._start, dict.fromkeys(orders, "")
        # A unit may be waiting for another to leave its spot.
        for _ in range(2):
            for subject in list(refused):
                try:
                    step = referee.perform(self.scenario.rules, state, orders[subject])
                except BadCall as error:
                    step = Refusal(referee.RULE, str(error))
                if isinstance(step, Refusal):
                    refused[subject] = step.text
                else:
                    state = step.state
                    del refused[subject]
        return state, refused

    def _order(self, subject: str, action: str) -> str | None:
        """Carries out an order. Returns the reason if it is refused."""
        orders = self._orders | {subject: action}
        state, refused = self._replay(orders)
        if subject not in refused:
            self._orders, self.state, self._refused = orders, state, refused
        return refused.get(subject)

    @property
    def edited(self) -> bool:
        return bool(self._orders)

    @property
    def problems(self) -> list[Problem]:
        """Test units that the map no longer has room for. They come back when it has."""
        return [
            Problem(Place(self.scenario.path), f"a test unit is left out. {why}", "warning")
            for subject, why in self._refused.items()
            if self.is_test(subject)
        ]

    def is_test(self, unit_id: str) -> bool:
        return self._orders.get(unit_id, "").startswith("@add")

    def fresh_id(self, kind: str) -> str:
        taken = {name.casefold() for name in (*self._orders, *(unit.id for unit in self.state.units))}
        stem = "".join(letter if letter.isalnum() else "-" for letter in kind[:60])
        return next(name for n in count(1) if (name := f"{stem}-{n}") not in taken)

    def add(self, unit_id: str, kind: str, side: str, pixel: Point, facing: str | None = None) -> str | None:
        fields = [f"facing={facing}"] if facing else []
        return self._order(
            unit_id, referee.order("add", unit_id, kind, side, self.presenter.place(pixel), *fields)
        )

    def move(self, unit_id: str, pixel: Point | None = None, rotations: int = 0) -> str | None:
        unit = self.state.unit(unit_id)
        pixel, facing = (
            pixel or self.presenter.ground.pixel(unit.at),
            self.presenter.rotated_facing(unit, rotations),
        )
        if self.is_test(unit_id):
            return self.add(unit_id, unit.type, unit.side, pixel, facing)
        words = [self.presenter.place(pixel), *([facing] if facing else [])]
        return self._order(unit_id, referee.order("place", unit_id, *words))

    def flip(self, switch: Switch) -> str | None:
        """Switches an option, an obstacle or a phase. The last word of the action is the new value."""
        return self._order(switch.action.rpartition(" ")[0], switch.action)

    def reset(self, unit_id: str | None = None) -> None:
        """Takes back what was done to one unit, or else everything."""
        self._orders = {key: action for key, action in self._orders.items() if unit_id not in (key, None)}
        self.state, self._refused = self._replay(self._orders)

    def playable(self) -> Scenario:
        """The scenario with the test units and the switches applied."""
        rules = self.scenario.rules
        return self.scenario.with_setup(rules.as_setup(self.state)) if self.edited else self.scenario
