"""Shows animals: their tokens and cards, their kinds of move, and the options and phases."""

import math
from dataclasses import replace
from typing import cast, get_args

from game.content.scenario import Scenario
from game.core.events import Refusal
from game.core.phrases import counted, signed, title
from game.core.referee import order
from game.geometry.grid import Cell
from game.movement.board.mover import Walk
from game.movement.board.points import points_text
from game.rulesets.animals.rules import Animals
from game.rulesets.animals.schema import NORMAL, Options, Phase
from game.rulesets.animals.state import Animal, AnimalState
from game.view.board.doors import doors
from game.view.board.plan import Plan
from game.view.board.presenter import BoardPresenter
from game.view.board.step_buttons import StepButton
from game.view.overlay import Item, Token
from game.view.panel import Card, Switch

_PHASES = {
    "combat": "Movement Points, facing and attacks.",
    "pursuit": "Fugitives make for a refuge, and pursuers try to catch one.",
    "exploration": "Free movement at one of three speeds.",
}
_WALKING = (
    StepButton("L", "Rotate left", "q", "turn_left"),
    StepButton("F", "Step ahead", "w", "ahead"),
    StepButton("R", "Rotate right", "e", "turn_right"),
)
_BACKING = StepButton("B", "Back one cell, which ends the turn", "s", "back")
_RUNNING = StepButton("+", "A free step of a Run", "d", "run")


class AnimalPresenter(BoardPresenter[Animals, AnimalState, Animal]):
    mode_noun, attack_noun = "speed", "tactic"

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        self.switches_title = "Options and doors" if doors(self.ground) else "Optional rules"

    # Units

    def token(self, state: AnimalState, unit: Animal) -> Token:
        badges = {
            "shield": unit.defense > 0,
            f"D{signed(unit.defense)}": unit.defense < 0,
            "pause": unit.winded,
            "warning": unit.status == "caught",
        }
        return replace(
            super().token(state, unit),
            health=(unit.hp, unit.stats.hp),
            badges=tuple(badge for badge, shown in badges.items() if shown),
            gait=unit.stats.gait,
        )

    def card(self, state: AnimalState, unit_id: str, mode: str | None = None) -> Card:
        animal, mover = state.unit(unit_id), self.rules.mover(state, unit_id, mode)
        stats, budget, turn = animal.stats, str(mover.budget), state.turn_of(animal)
        rows = [("HP", f"{animal.hp}/{stats.hp}", "At 0 an animal is out.")]
        if state.phase == "combat":
            rows += [
                ("MP", budget, "Movement Points for each turn."),
                ("SPD", str(stats.spd_rating), "Sets Movement Points, the order of turns and Defense."),
                ("AGI", str(stats.agi_rating), "Added to the Attack Score."),
                ("STR", str(stats.str_rating), "Added to damage."),
            ]
        else:
            speed = (mode or turn.speed or NORMAL).replace("_", " ")
            rows += [
                ("MA", budget, f"Movement Allowance at {speed} speed."),
                ("Bonus", signed(stats.spd_bonus), "SPD Base Bonus, added to the species' allowance."),
            ]
        rows.append(("Faces", self.ground.grid.facings[animal.facing], "The way it faces."))
        happenings = {"has moved": turn.moved, "attack used": turn.attacked, f"{mode} speed chosen": mode}
        notes = [*(note for note, holds in happenings.items() if holds), *self.rules.notes(state, unit_id)]
        return replace(super().card(state, unit_id), stats=rows, notes=[title(note) for note in notes])

    def final_status(self, unit: Animal) -> str:
        return f"{unit.hp} HP" if unit.shown_status == "active" else unit.shown_status

    def order(self, state: AnimalState) -> list[str]:
        return list(state.order)

    def attack_phrase(self, attack: str, target: str) -> str:
        """A tactic's name is a verb."""
        return f"{self.attack_label(attack)} {target}"

    def threat_verb(self, state: AnimalState, unit: Animal) -> str | None:
        if state.phase == "exploration" or state.role_of(unit) == "fugitive":
            return None
        return "attack" if state.phase == "combat" else "catch"

    # Moves

    def usual_mode(self, state: AnimalState, unit_id: str) -> str:
        return NORMAL

    def cell_icons(self, plan: Plan) -> dict[Cell, tuple[str, ...]]:
        """Also marks the cells where Backing is cheaper than a walk, and those that a Run gets to.

        A cell's number is the price of walking there, so an icon with another price carries its own.
        """
        icons = super().cell_icons(plan)
        for cell, costs in plan.reach.cells.items():
            shown = costs.get("walk", min(costs.values()))
            cheaper_backwards = costs.get("back", math.inf) < costs.get("walk", math.inf)
            for kind, marked in (("back", cheaper_backwards), ("run", "run" in costs)):
                if marked:
                    icon = kind if costs[kind] == shown else f"{kind} {points_text(costs[kind])}"
                    icons[cell] = (*icons.get(cell, ()), icon)
        return icons

    def kind_icon(self, kind: str) -> str:
        return "" if kind == "walk" else kind

    def route(self, plan: Plan, walk: Walk, dashed: bool = False) -> list[Item]:
        return super().route(plan, walk, dashed or walk.kind == "back")

    def step_buttons(self, plan: Plan) -> list[StepButton]:
        state = cast(AnimalState, plan.state)
        if state.phase != "combat":
            return list(_WALKING)
        return [*_WALKING, _BACKING, _RUNNING] if state.options.run else [*_WALKING, _BACKING]

    def move_notes(self, plan: Plan, move: str) -> list[str]:
        """In a pursuit, who would escape or be caught. No dice are rolled there, so the move can be tried."""
        state = cast(AnimalState, plan.state)
        for action in plan.actions(move) if state.phase == "pursuit" else ():
            result = self.rules.apply(state, self.rules.parse(action))
            state = state if isinstance(result, Refusal) else result.state
        changed = (unit for unit in state.units if unit.status != plan.state.unit(unit.id).status)
        return [f"{unit.name} {'escapes' if unit.status == 'escaped' else 'is caught'}." for unit in changed]

    # Settings and the ruler

    def switches(self, state: AnimalState) -> list[Switch]:
        options = [
            Switch(
                field.title or title(name),
                on,
                order("option", name, "off" if on else "on"),
                field.description or "",
            )
            for name, field in Options.model_fields.items()
            for on in [getattr(state.options, name)]
        ]
        return [*(options if state.phase == "combat" else ()), *super().switches(state)]

    def phases(self, state: AnimalState) -> list[Switch]:
        return [
            Switch(title(name), name == state.phase, order("phase", name), _PHASES[name])
            for name in get_args(Phase)
        ]

    def ruler_readings(self, steps: int) -> list[str]:
        return [
            f"{counted(steps, 'cell')}: {steps} m centre to centre",
            f"{max(steps - 1, 0)} m edge to edge",
        ]
