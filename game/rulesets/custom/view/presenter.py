"""Shows a custom game's units, modes and attacks, with the names that its files give them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import cast

from game.core.costs import Cost
from game.core.phrases import counted, title
from game.movement.board.points import points_text
from game.movement.board.rules import AttackOption
from game.rulesets.custom.game_pages import attack_text, dice_text
from game.rulesets.custom.move_grammar import BEARINGS
from game.rulesets.custom.rules import Custom
from game.rulesets.custom.state import CustomPiece, CustomState
from game.view.board.plan import Plan
from game.view.board.presenter import BoardPresenter
from game.view.board.step_buttons import StepButton, step_buttons
from game.view.overlay import Item, Token
from game.view.panel import Card
from game.view.wind import Wind

_MOST_BADGES = 3
_SHORT_NAME = 2
"""Letters. A name no longer than this, such as `hp`, is taken for an abbreviation."""


def number_label(name: str) -> str:
    """The label of a counter or a stat.

    >>> number_label("hull_points"), number_label("hp")
    ('Hull points', 'HP')
    """
    return name.upper() if len(name) <= _SHORT_NAME else title(name)


class CustomPresenter(BoardPresenter[Custom, CustomState, CustomPiece]):
    # Units

    def token(self, state: CustomState, unit: CustomPiece) -> Token:
        mode, full = self.rules.setup.modes[unit.mode], unit.stats.counters
        return replace(
            super().token(state, unit),
            health=(unit.counters[unit.health], full[unit.health]) if unit.health else None,
            badges=self._badges(unit),
            spent=unit.acted and unit.side == state.side and self.rules.setup.game.order != "listed",
            gait=mode.gait or ("fly" if mode.flies else "walk"),
        )

    def _badges(self, unit: CustomPiece) -> tuple[str, ...]:
        """The mode and counters that differ from the start, and a tick for a move while a whole side acts."""
        badges = [] if unit.mode == unit.stats.modes[0] else [self.mode_label(unit.mode)]
        if self.rules.setup.game.order == "side" and unit.progress.moved:
            badges.append("check")
        changed = (name for name, value in unit.counters.items() if value != unit.stats.counters[name])
        badges += [f"{number_label(name)} {unit.counters[name]}" for name in changed if name != unit.health]
        return tuple(badges[:_MOST_BADGES])

    def card(self, state: CustomState, unit_id: str, mode: str | None = None) -> Card:
        unit, mover = state.unit(unit_id), self.rules.mover(state, unit_id, mode)
        rows = []
        for name, value in unit.counters.items():
            full = unit.stats.counters[name]
            if name == unit.health:
                rows.append(
                    (number_label(name), f"{value}/{full}", "Damage comes off this. At 0 the unit is out.")
                )
            else:
                rows.append((number_label(name), str(value), f"A counter, which started at {full}."))
        label = self.mode_label(mode or unit.mode)
        rows.append(
            (title(mover.points_name), points_text(mover.budget), f"What it has left this turn with {label}.")
        )
        rows += [
            (number_label(name), points_text(it), "A stat of its type.")
            for name, it in unit.stats.stats.items()
        ]
        if unit.facing is not None:
            rows.append(("Faces", self.ground.grid.facings[unit.facing], "The way it faces."))
        notes = {
            label: len(unit.stats.modes) > 1,
            "Has a zone of control": unit.stats.zone,
            "Has moved": unit.progress.moved,
            "Attack used": unit.progress.attacked,
            "Has acted": unit.acted,
        }
        return replace(
            super().card(state, unit_id), stats=rows, notes=[note for note, holds in notes.items() if holds]
        )

    def named_numbers(self, unit: CustomPiece) -> Mapping[str, Cost]:
        numbers: dict[str, Cost] = {}
        for name, value in unit.counters.items():
            numbers |= {name: value, f"full_{name}": unit.stats.counters[name]}
        return numbers | {name: it for name, it in unit.stats.stats.items() if name not in unit.counters}

    def field_options(self, unit: CustomPiece, field: str) -> Sequence[str]:
        return unit.stats.modes if field == "mode" else ()

    def final_status(self, unit: CustomPiece) -> str:
        if not unit.in_play:
            return unit.shown_status
        return f"{number_label(unit.health)} {unit.counters[unit.health]}" if unit.health else "in play"

    def order(self, state: CustomState) -> list[str]:
        units = state.on_board
        if self.rules.setup.game.order != "listed":
            sides = state.sides
            units.sort(key=lambda unit: sides.index(unit.side))
        return [unit.id for unit in units]

    # Moves

    def mode_label(self, mode: str) -> str:
        return title(self.rules.setup.mode_label(mode))

    def mode_description(self, mode: str) -> str:
        return self.rules.setup.modes[mode].description

    def zones(self, state: CustomState, unit_id: str, mode: str | None) -> list[Item]:
        rules = self.rules.setup.modes[mode or state.unit(unit_id).mode]
        return super().zones(state, unit_id, mode) if rules.zones.matter and not rules.flies else []

    def wind(self, state: CustomState, unit_id: str | None, mode: str | None) -> Wind | None:
        """With no unit, the costs are those of the first mode that has any."""
        setup = self.rules.setup
        windy = next((it for it in setup.modes.values() if any(it.headings.values())), None)
        if windy is None:
            return None
        own = setup.modes[mode or state.unit(unit_id).mode] if unit_id else windy
        feels_it = any(own.headings.values())
        wind = Wind.of(title(setup.game.wind), self.ground.grid, (own if feels_it else windy).heading_costs)
        return wind if feels_it else replace(wind, costs=())

    def step_buttons(self, plan: Plan) -> list[StepButton]:
        unit, count = cast(CustomState, plan.state).unit(plan.unit), len(self.ground.grid.facings)
        steps = self.rules.setup.modes[plan.mode or unit.mode].steps
        return step_buttons(plan, lambda bearing: BEARINGS[count][min(bearing, count - bearing)] in steps)

    # Attacks

    def attack_label(self, attack: str) -> str:
        return title(self.rules.setup.attack_label(attack))

    def attack_description(self, attack: AttackOption) -> str:
        return attack_text(self.rules.setup.attacks[attack.name])

    def attack_notes(self, attack: str) -> list[str]:
        return [dice_text(self.rules.setup.attacks[attack])]

    # The ruler

    def ruler_readings(self, steps: int) -> list[str]:
        """In cells, and in what the game says that a cell stands for."""
        cells, each = counted(steps, "cell"), self.rules.setup.game.cell.strip()
        if measure := re.fullmatch(r"(\d+(?:\.\d+)?)([^\d,./]\D*)", each):
            return [f"{cells}: {steps * float(measure[1]):,.10g}{measure[2]}"]
        return [f"{cells} of {each}" if each else cells]
