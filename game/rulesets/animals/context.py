"""A setup and its board, with the questions about one animal that many of the rules ask."""

from dataclasses import dataclass

from game.core.events import Refusal
from game.core.ground import Board
from game.core.painted_ground import board_in_play
from game.core.problems import BadCall, unknown
from game.core.schema import keyword
from game.geometry.grid import Cell, Grid
from game.movement.board.mover import Mover, Pose
from game.movement.board.pose_rules import NotOnUnits
from game.movement.board.unit_layers import NoWayThrough, shroud_layers
from game.rulesets.animals.move_grammar import AnimalMoveRules
from game.rulesets.animals.schema import NORMAL, AnimalSetup, Arc, Speed, Tactic
from game.rulesets.animals.state import Animal, AnimalState
from game.rulesets.animals.step_costs import step_costs

OCCUPIED = "animals.occupied"


def arc_facings(grid: Grid, facing: int, arc: Arc) -> list[int]:
    """Return the directions of the cells in an arc.

    >>> arc_facings(Grid("square"), 0, "behind")
    [3, 4, 5]
    """
    if arc == "around":
        return list(range(len(grid.facings)))
    middle = grid.opposite(facing) if arc.endswith("behind") else facing
    return [middle] if arc.startswith("directly") else [grid.rotated(middle, side) for side in (-1, 0, 1)]


@dataclass(frozen=True, eq=False)
class AnimalContext:
    setup: AnimalSetup
    ground: Board
    """The board as the map has it, with every line on."""

    @property
    def grid(self) -> Grid:
        return self.ground.grid

    def board(self, state: AnimalState) -> Board:
        return board_in_play(self.ground, self.setup, state.painting).switched(state.obstacles_off)

    def arc(self, cell: Cell, facing: int, arc: Arc) -> list[Cell]:
        return [self.grid.neighbour(cell, way) for way in arc_facings(self.grid, facing, arc)]

    def struck(self, state: AnimalState, animal: Animal, tactic: Tactic) -> list[Cell]:
        """Return the cells that a tactic can hit: the attacker's own, and its arc short of walls."""
        if tactic.arc is None:
            return []
        board, directions = self.board(state), arc_facings(self.grid, animal.facing, tactic.arc)
        open_ways = (way for way in directions if not board.crossing(animal.at, way).impassable)
        return [*(self.grid.neighbour(animal.at, way) for way in open_ways), animal.at]

    def tactics(self, animal: Animal) -> dict[str, Tactic]:
        return {name: self.setup.tactics[name] for name in animal.stats.tactics}

    def first_tactic(self, state: AnimalState, animal: Animal, cell: Cell) -> str | None:
        """Return the first of an animal's tactics that reaches a cell."""
        tactics = self.tactics(animal).items()
        return next((name for name, it in tactics if cell in self.struck(state, animal, it)), None)

    def speeds(self, state: AnimalState, animal: Animal) -> dict[str, Speed]:
        """Return the speeds that an animal has, which in combat is none."""
        return {} if state.phase == "combat" else dict(self.setup.profile(animal.stats).speeds)

    def budget(self, state: AnimalState, animal: Animal, speed: str = NORMAL) -> int:
        profile = self.setup.profile(animal.stats)
        formula = (profile.combat if state.phase == "combat" else profile.travel).points
        points: int = formula.base + sum(getattr(animal.stats, stat) for stat in formula.stats)
        if state.phase != "combat":
            points = points // profile.speeds[speed].divide + profile.speeds[speed].add
        return max(points, 0)

    def speed_named(self, state: AnimalState, animal: Animal, speed: str | None) -> str:
        """Return the speed that was typed, or else the present one. Raises `BadCall` for an unknown one."""
        if speed is None:
            return state.turn_of(animal).speed or NORMAL
        speeds = self.setup.profile(animal.stats).speeds
        if keyword(speed) not in speeds:
            raise BadCall(unknown("speed", speed, speeds))
        return str(keyword(speed))

    def speed_refusal(self, state: AnimalState, animal: Animal, speed: str) -> Refusal | None:
        """Return why an animal may not go at a speed in its present turn, or else its next."""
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

    def move_rules(self, state: AnimalState, animal: Animal, attacked: bool) -> AnimalMoveRules:
        profile, directions = self.setup.profile(animal.stats), len(self.grid.facings)
        if state.phase == "combat":
            return AnimalMoveRules.fighting(directions, profile.combat, state.options, attacked)
        return AnimalMoveRules.travelling(directions, profile.travel)

    def mover(self, state: AnimalState, animal: Animal, speed: str | None = None) -> Mover:
        """Return an animal about to move: in the present turn if that is its own, or else in a fresh one."""
        speed = self.speed_named(state, animal, speed)
        turn = state.turn_of(animal)
        held = self.speed_refusal(state, animal, speed)
        if not animal.in_play:
            held = Refusal("animals.turn", f"{animal.name} is no longer on the board.")
        elif turn.moved:
            held = Refusal("animals.turn", f"{animal.name} has already moved in this turn.")
        role = state.role_of(animal)
        small = [
            unit for unit in state.units if unit.in_play and not unit.stats.large and unit.at != animal.at
        ]
        blockers = {unit.at: unit.name for unit in small if unit.hostile_to(animal)}
        occupants = {unit.at: unit.name for unit in small if (role, unit.role) != ("pursuer", "fugitive")}
        costs = step_costs(self.board(state), animal.stats, role)
        others = ((NoWayThrough(blockers, OCCUPIED),) if blockers else ()) + shroud_layers(state, animal)
        rules = self.move_rules(state, animal, turn.attacked)
        return Mover(
            animal.name,
            Pose(animal.at, animal.facing, rules.start),
            costs.among(others),
            rules,
            self.budget(state, animal, speed),
            "MP" if rules.combat else "MA",
            (NotOnUnits(occupants, OCCUPIED, "{} is in that cell, so there is no room to stop."),),
            watchers=self._watchers(state, animal),
            held=held,
            on_board=animal.in_play,
        )

    def _watchers(self, state: AnimalState, animal: Animal) -> dict[Cell, list[str]]:
        watchers: dict[Cell, list[str]] = {}
        if state.phase == "combat" and state.options.opportunity and not animal.hidden:
            for enemy in state.animals:
                if enemy.hostile_to(animal) and not enemy.reacted:
                    for cell in self.arc(enemy.at, enemy.facing, "ahead"):
                        if self.first_tactic(state, enemy, cell):
                            watchers.setdefault(cell, []).append(enemy.id)
        return watchers
