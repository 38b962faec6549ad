"""A setup on its board: what each animal can do from where it stands."""

from dataclasses import dataclass

from game.core.events import Refusal
from game.core.ground import Board
from game.core.problems import BadCall, unknown
from game.core.schema import keyword
from game.geometry.grid import Cell, Grid
from game.rulesets.animals.manner import Manner
from game.rulesets.animals.mover import Footing, Mover
from game.rulesets.animals.schema import NORMAL, AnimalSetup, Arc, Speed, Tactic
from game.rulesets.animals.state import Animal, AnimalState


def arc_facings(grid: Grid, facing: int, arc: Arc) -> list[int]:
    """The directions of the cells in an arc.

    >>> arc_facings(Grid("square"), 0, "behind")
    [3, 4, 5]
    """
    if arc == "around":
        return list(range(len(grid.facings)))
    middle = grid.opposite(facing) if arc.endswith("behind") else facing
    return [middle] if arc.startswith("directly") else [grid.turned(middle, side) for side in (-1, 0, 1)]


@dataclass(frozen=True, eq=False)
class Arena:
    setup: AnimalSetup
    board: Board

    @property
    def grid(self) -> Grid:
        return self.board.grid

    def arc(self, cell: Cell, facing: int, arc: Arc) -> list[Cell]:
        return [self.grid.neighbour(cell, way) for way in arc_facings(self.grid, facing, arc)]

    def struck(self, cell: Cell, facing: int, tactic: Tactic) -> list[Cell]:
        """The cells that a tactic can hit: its arc, and the attacker's own."""
        return [*self.arc(cell, facing, tactic.arc), cell] if tactic.arc else []

    def tactics(self, animal: Animal) -> dict[str, Tactic]:
        return {name: self.setup.tactics[name] for name in animal.stats.tactics}

    def first_tactic(self, animal: Animal, cell: Cell) -> str | None:
        """The first of its tactics that reaches the cell."""
        tactics = self.tactics(animal).items()
        return next((name for name, it in tactics if cell in self.struck(animal.at, animal.facing, it)), None)

    def speeds(self, state: AnimalState, animal: Animal) -> dict[str, Speed]:
        """None in combat."""
        return {} if state.phase == "combat" else dict(self.setup.profile(animal.stats).speeds)

    def budget(self, state: AnimalState, animal: Animal, speed: str = NORMAL) -> int:
        profile = self.setup.profile(animal.stats)
        formula = (profile.combat if state.phase == "combat" else profile.travel).points
        points: int = formula.base + sum(getattr(animal.stats, stat) for stat in formula.stats)
        if state.phase != "combat":
            points = points // profile.speeds[speed].divide + profile.speeds[speed].add
        return max(points, 0)

    def speed_named(self, state: AnimalState, animal: Animal, speed: str | None) -> str:
        """A speed as typed; by default the one that it moves at now. Raises `BadCall` for a stranger."""
        if speed is None:
            return state.turn_of(animal).speed or NORMAL
        speeds = self.setup.profile(animal.stats).speeds
        if keyword(speed) not in speeds:
            raise BadCall(unknown("speed", speed, speeds))
        return str(keyword(speed))

    def bar_to_speed(self, state: AnimalState, animal: Animal, speed: str) -> Refusal | None:
        """Why it may not go at this speed in its present turn, or else its next."""
        turn = state.turn_of(animal)
        if speed == (turn.speed or NORMAL):
            return None
        if state.phase == "combat":
            return Refusal("animals.allowance", "Speeds belong to pursuit and exploration.")
        if turn.speed or turn.moved:
            return Refusal("animals.allowance", "The speed is chosen once, before the move.")
        if animal.winded and self.speeds(state, animal)[speed].winds:
            return Refusal("animals.winded", f"{animal.name} is winded: no {speed} in two turns in a row.")
        return None

    def manner(self, state: AnimalState, animal: Animal, attacked: bool) -> Manner:
        profile = self.setup.profile(animal.stats)
        if state.phase == "combat":
            return Manner.fighting(profile.combat, state.options, attacked)
        return Manner.travelling(profile.travel)

    def mover(self, state: AnimalState, animal: Animal, speed: str | None = None) -> Mover:
        """The animal about to move: in the present turn if that is its own, and otherwise in a fresh one."""
        speed = self.speed_named(state, animal, speed)
        turn = state.turn_of(animal)
        held = self.bar_to_speed(state, animal, speed)
        if not animal.in_play:
            held = Refusal("animals.turn", f"{animal.name} is no longer on the board.")
        elif turn.moved:
            held = Refusal("animals.turn", f"{animal.name} has already moved in this turn.")
        role = state.role_of(animal)
        small = [
            unit for unit in state.units if unit.in_play and not unit.stats.large and unit.at != animal.at
        ]
        return Mover(
            animal,
            Footing.of(self.board, animal.stats, role),
            self.manner(state, animal, turn.attacked),
            self.budget(state, animal, speed),
            no_passing={unit.at: unit for unit in small if unit.hostile_to(animal)},
            no_stopping={unit.at: unit for unit in small if (role, unit.role) != ("pursuer", "fugitive")},
            watchers=self._watchers(state, animal),
            held=held,
        )

    def _watchers(self, state: AnimalState, animal: Animal) -> dict[Cell, list[str]]:
        watchers: dict[Cell, list[str]] = {}
        if state.phase == "combat" and state.options.opportunity:
            for enemy in state.animals:
                if enemy.hostile_to(animal) and not enemy.reacted:
                    for cell in self.arc(enemy.at, enemy.facing, "ahead"):
                        if self.first_tactic(enemy, cell):
                            watchers.setdefault(cell, []).append(enemy.id)
        return watchers
