"""The computer player. It weighs the same legal moves that a person is shown, and never looks at the dice."""

from game.rulesets.animals.actions import Action
from game.rulesets.animals.computer.fight import fight
from game.rulesets.animals.computer.travel import travel
from game.rulesets.animals.context import AnimalContext
from game.rulesets.animals.state import Animal, AnimalState


def choose(context: AnimalContext, state: AnimalState, animal: Animal) -> Action:
    return fight(context, state, animal) if state.phase == "combat" else travel(context, state, animal)
