"""A whole rule set: counters take turns to roll a die and run east, and the first to the edge wins."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.core.events import Event, Refusal, Roll
from game.core.ground import Board
from game.core.problems import BadCall
from game.core.ruleset import RuleSet, Step
from game.core.schema import Flaw, Placement, Setup, UnitType
from game.core.state import Outcome, Piece, State


class Runner(Placement, UnitType):
    at: tuple[int, int]


class Course(Setup):
    units: Sequence[Runner]


@dataclass(frozen=True, kw_only=True)
class Standing(State[Piece]):
    units: tuple[Piece, ...]
    turn: int = 0


class Race(RuleSet):
    name, ground_kind = "race", Board
    setup_model, unit_model, state_model = Course, Runner, Standing
    sections = conditions = ()

    def __init__(self, setup, ground):
        self.setup, self.ground = setup, ground

    def flaws(self):
        for index, unit in enumerate(self.setup.units):
            if refusal := self.misplaced(None, unit):
                yield Flaw(("units", index, "at"), refusal.text)

    def start(self, dice):
        return Standing(units=tuple(map(self.enlist, self.setup.units)), dice=dice)

    def as_setup(self, state):
        units = [Runner(id=unit.id, type=unit.type, side=unit.side, at=unit.at) for unit in state.units]
        return self.setup.model_copy(update={"units": units})

    def parse(self, text):
        if text.split()[1:] != ["run"]:
            raise BadCall("write it as: UNIT run")
        return text

    def act(self, state, action):
        runner = state.unit(action.split()[0])
        if runner.id not in self.to_act(state):
            return Refusal("race.turn", f"It is not {runner.name}'s turn.")
        die, dice = state.dice.roll()
        edge = self.ground.bounds[0][-1]
        at = min(runner.at[0] + die, edge), runner.at[1]
        outcome = Outcome("won", runner.side, "First to the edge.") if at[0] == edge else Outcome()
        lap, turn = divmod(state.turn + 1, len(state.units))
        state = replace(state, dice=dice, turn=turn, round=state.round + lap, outcome=outcome)
        text = f"{runner.name} runs {die}."
        event = Event("race.run", text, runner.id, path=(runner.at, at), rolls=(Roll(die, "Run"),))
        return Step(state.with_unit(replace(runner, at=at)), (event,))

    def to_act(self, state):
        return () if state.outcome.over else (state.units[state.turn].id,)

    def offers(self, state):
        return [f"{unit_id} run" for unit_id in self.to_act(state)]

    def choose(self, state):
        return self.offers(state)[0]

    def holders(self, state):
        return [None for _ in self.setup.objectives]

    def describe(self, state, unit_id):
        return {"at": list(state.unit(unit_id).at)}

    def reach_report(self, state, unit_id, mode, to):
        return {"budget": 6}

    def enlist(self, unit):
        stats = UnitType(token=unit.token)
        return Piece(
            id=unit.id, name=unit.name or unit.id, type=unit.type, side=unit.side, stats=stats, at=unit.at
        )

    def misplaced(self, state, piece):
        on_board = self.ground.terrain_at(tuple(map(round, piece.at)))
        return None if on_board else Refusal("race.run", "That is off the board.")

    def give_turn(self, state, unit_id):
        return replace(state, turn=state.units.index(state.unit(unit_id)))

    def settle(self, before, edited):
        return replace(edited, turn=edited.turn % len(edited.units))
