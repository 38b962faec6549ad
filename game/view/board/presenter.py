"""How animals and their board are shown."""

import math
from collections import Counter
from dataclasses import replace
from typing import get_args

from game.core.ground import Board
from game.core.referee import order
from game.geometry.plane import Point, towards
from game.rulesets.animals.rules import Animals
from game.rulesets.animals.schema import Options, Phase
from game.rulesets.animals.state import Animal, AnimalState
from game.view import palette
from game.view.board import highlights
from game.view.board.plan import Plan
from game.view.overlay import Item, Tag, Token
from game.view.panel import Card, Switch
from game.view.presenter import Presenter, signed, title

_PHASES = {
    "combat": "Movement Points, facing and attacks.",
    "pursuit": "Fugitives make for a refuge, and pursuers try to catch one.",
    "exploration": "Free movement at one of three speeds.",
}


class BoardPresenter(Presenter[Animals, AnimalState, Animal]):
    switches_title = "Homebrew options"
    ground: Board

    def token(self, state: AnimalState, unit: Animal) -> Token:
        guard = ("shield",) if unit.defense > 0 else (f"D{signed(unit.defense)}",) * (unit.defense < 0)
        return replace(
            super().token(state, unit),
            heading=self.ground.layout.heading(unit.facing),
            health=(unit.hp, unit.stats.hp) if state.phase == "combat" else None,
            badges=(*guard, *("pause",) * unit.winded, *("warning",) * (unit.status == "caught")),
            gait=unit.stats.gait,
        )

    def tokens(self, state: AnimalState) -> list[Token]:
        """Animals that share a cell stand side by side in it."""
        tokens, placed = super().tokens(state), Counter[Point]()
        crowds = Counter(token.at for token in tokens)
        for index, token in enumerate(tokens):
            if (crowd := crowds[token.at]) > 1:
                placed[token.at] += 1
                at = towards(token.at, math.tau * (placed[token.at] / crowd - 0.1), token.radius * 0.6)
                tokens[index] = replace(token, at=at, radius=token.radius * 0.72)
        return tokens

    def unit_at(self, state: AnimalState, pixel: Point) -> str | None:
        cell = self.ground.locate(pixel)
        here = {animal.id for animal in state.units if animal.at == cell and animal.in_play}
        if len(here) < 2:
            return next(iter(here), None)
        return min(
            (token for token in self.tokens(state) if token.id in here),
            key=lambda token: math.dist(token.at, pixel),
        ).id

    def objective(self, at: Point, side: str | None) -> list[Item]:
        cell, layout = (round(at[0]), round(at[1])), self.ground.layout
        near = {spot for spot in (cell, *layout.grid.neighbours(cell)) if self.ground.terrain_at(spot)}
        colour = self.side_colour(side) if side else palette.CREAM
        # The flag stands off the middle, which is for the cell's cost.
        flag = towards(layout.centre(cell), -2.3, 0.36 * min(layout.size))
        return [
            highlights.cells(layout, near, colour, 0.1, dashed=True),
            Tag(flag, "", "flag", colour, solid=True, size=12, low=True),
        ]

    def reach(self, state: AnimalState, unit_id: str, mode: str | None = None) -> list[Item]:
        return Plan(self.rules, state, unit_id, mode).highlights()

    def arcs(self, state: AnimalState, unit_id: str) -> list[Item]:
        animal = state.unit(unit_id)
        ahead, behind = self.rules.arcs(animal.at, animal.facing)
        return highlights.arcs(self.ground.layout, ahead, behind, animal.at, animal.facing)

    def bands(self, state: AnimalState, unit_id: str) -> list[Item]:
        """The range at each speed that the animal may choose."""
        speeds = sorted(self.rules.modes(state, unit_id), key=lambda speed: speed[1])
        return [
            item
            for rank, (name, _, refusal) in enumerate(speeds)
            if not refusal
            for item in highlights.band(
                self.ground.layout, self.rules.reach(state, unit_id, name).cells, title(name), rank
            )
        ]

    def card(self, state: AnimalState, unit_id: str) -> Card:
        animal, card = state.unit(unit_id), super().card(state, unit_id)
        stats, budget = animal.stats, str(self.rules.mover(state, animal.id).budget)
        rows = [
            ("HP", f"{animal.hp}/{stats.hp}", "At 0 an animal is out."),
            ("MP", budget, "Movement Points for each turn."),
            ("SPD", str(stats.spd_rating), "Sets Movement Points, the order of turns and Defense."),
            ("AGI", str(stats.agi_rating), "Added to the Attack Score."),
            ("STR", str(stats.str_rating), "Added to damage."),
        ]
        if state.phase != "combat":
            rows[1:] = [
                ("MA", budget, "Movement Allowance at normal speed, or the one declared."),
                ("Bonus", signed(stats.spd_bonus), "SPD Base Bonus, added to the species' allowance."),
            ]
        rows.append(("Faces", self.ground.grid.facings[animal.facing], "The way it faces."))
        turn = state.turn_of(animal)
        notes = (
            ["has moved"] * turn.moved + ["attack used"] * turn.attacked + self.rules.notes(state, unit_id)
        )
        return replace(card, stats=rows, notes=[title(note) for note in notes])

    def final_status(self, unit: Animal) -> str:
        return f"{unit.hp} HP" if unit.status == "active" else unit.status

    def order(self, state: AnimalState) -> list[str]:
        return list(state.order)

    def switches(self, state: AnimalState) -> list[Switch]:
        if state.phase != "combat":
            return []
        return [
            Switch(
                field.title or title(name),
                on,
                order("option", name, "off" if on else "on"),
                field.description or "",
            )
            for name, field in Options.model_fields.items()
            for on in [getattr(state.options, name)]
        ]

    def phases(self, state: AnimalState) -> list[Switch]:
        return [
            Switch(title(name), name == state.phase, order("phase", name), _PHASES[name])
            for name in get_args(Phase)
        ]

    def rotated_facing(self, unit: Animal, rotations: int) -> str:
        return self.ground.grid.facings[self.ground.grid.turned(unit.facing, rotations)]

    def measure(self, state: AnimalState, start: Point, end: Point) -> tuple[Point, Point, list[str]]:
        steps = self.ground.grid.distance(self.ground.locate(start), self.ground.locate(end))
        readings = [
            f"{steps} cell{'s' * (steps != 1)}: {steps} m centre to centre",
            f"{max(steps - 1, 0)} m edge to edge",
        ]
        return self.snap(start), self.snap(end), readings
