"""The gestures that move a unit: point, pin and choose a facing; or plan by steps and waypoints."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.core.events import Refusal
from game.geometry.grid import Cell
from game.movement.board.mover import Walk
from game.movement.board.points import points_text
from game.view import palette
from game.view.board import highlights, move_tips
from game.view.board.plan import Plan, PlannedMove
from game.view.board.presenter import AnyBoardPresenter
from game.view.board.ring import FacingRing
from game.view.overlay import Item, Ticks
from game.view.panel import Choice
from game.view.tool import Pointer, Tip, Tool


class MoveGesture(Tool):
    """A unit that faces is moved with a click and the facing ring. Any other needs only the click."""

    def __init__(
        self,
        presenter: AnyBoardPresenter,
        plan: Plan,
        commit: Callable[[Plan, str], object],
        refuse: Callable[[Refusal | None], object],
    ) -> None:
        self._presenter, self._commit, self._refuse = presenter, commit, refuse
        self._board = presenter.ground
        self.ring: FacingRing | None = None
        self._dragging = False
        self._adopt(plan)

    def _adopt(self, plan: Plan | Refusal) -> None:
        self._refuse(plan if isinstance(plan, Refusal) else None)
        if isinstance(plan, Plan):
            self.plan, self.ring = plan, None
            self._steps: dict[str, Plan | Refusal] = {}
            self._lit: list[Item] | None = None
            self._reasons: dict[Cell, Refusal | None] = {}

    @property
    def begun(self) -> bool:
        return bool(self.plan.fixed or self.ring or self._dragging)

    def takes(self, pointer: Pointer) -> bool:
        """Whether a click there belongs to the move, even if it falls on another unit."""
        on_ring = self.ring is not None and self.ring.at(pointer) is not None
        return on_ring or pointer.ctrl or self.plan.destination(pointer.at) in self.plan.reach.cells

    def _why_not(self, cell: Cell) -> Refusal | None:
        if cell not in self._reasons:
            self._reasons[cell] = self.plan.why_not(cell)
        return self._reasons[cell]

    # Gestures

    def click(self, pointer: Pointer) -> None:
        chosen = self.ring.at(pointer) if self.ring else None
        if pointer.ctrl:
            self.waypoint(pointer)
        elif isinstance(chosen, PlannedMove):
            self._finish(chosen.move)
        elif chosen:
            self._refuse(chosen)
        elif self.ring and not self.takes(pointer):
            self.ring = None
        elif self.begun or self.plan.mover.faces or not self._on_unit(pointer):
            self._pin(pointer)

    def _on_unit(self, pointer: Pointer) -> bool:
        """Whether the pointer is on the unit. A click there must not nudge a wide one."""
        return self._board.locate(pointer.at) in self.plan.own_cells

    def _pin(self, pointer: Pointer) -> None:
        cell, self.ring = self.plan.destination(pointer.at), None
        moves = self.plan.moves_to(cell)
        self._refuse(None if moves else self._why_not(cell))
        if moves and self.plan.mover.faces:
            self.ring = FacingRing(self.plan, cell, pointer, self._presenter.kind_icon)
        elif moves:
            self._finish(moves[0].move)

    def _finish(self, move: str) -> None:
        self.ring = None
        if move:
            self._commit(self.plan, move)

    def grab(self, pointer: Pointer) -> bool:
        so_far, cell = self.plan.so_far, self._board.locate(pointer.at)
        on_ghost = isinstance(so_far, Walk) and cell in self.plan.shape.covered(so_far.path[-1:])
        self._dragging = on_ghost or self._on_unit(pointer)
        self.ring = None if self._dragging else self.ring
        return self._dragging

    def drop(self, pointer: Pointer) -> None:
        if self._dragging:
            self._dragging = False
            self._pin(pointer)

    def waypoint(self, pointer: Pointer) -> None:
        self._adopt(self.plan.through(self.plan.destination(pointer.at)))

    def cancel(self) -> bool:
        begun = self.begun
        if self.ring or self._dragging:
            self.ring, self._dragging = None, False
        elif self.plan.fixed:
            self._adopt(replace(self.plan, fixed=""))
        return begun

    # What is shown

    def _pointed(self) -> PlannedMove | Refusal | None:
        """The move under the pointer, or why there is none."""
        pointer = self.pointer
        if self.ring:
            return self.ring.at(pointer)
        if not pointer or not self._board.terrain_at(self._board.locate(pointer.at)):
            return None
        if not self.begun and not self.plan.mover.faces and self._on_unit(pointer):
            return None
        cell = self.plan.destination(pointer.at)
        return next(iter(self.plan.moves_to(cell)), None) or self._why_not(cell)

    def overlay(self) -> list[Item]:
        plan, layout = self.plan, self._board.layout
        self._lit = self._lit or self._presenter.lit_cells(plan)
        items, pointed = list(self._lit), self._pointed()
        planned = pointed if isinstance(pointed, PlannedMove) else self.ring.quick if self.ring else None
        walk = planned.walk if planned else plan.so_far
        if isinstance(walk, Walk) and len(walk.path) > 1:
            items += self._presenter.route(plan, walk)
        if self.ring:
            items.append(self.ring.item(self.pointer))
        elif planned and plan.mover.faces:
            cell, radius = planned.walk.path[-1], (0.5 * plan.shape.width - 0.04) * min(layout.size)
            headings = sorted({layout.heading(other.facing) for other in plan.moves_to(cell)})
            items.append(Ticks(plan.shape.centre(cell), radius, tuple(headings)))
        elif isinstance(pointed, Refusal) and self.pointer:
            refused = plan.shape.covered([plan.destination(self.pointer.at)])
            items.append(highlights.cells(layout, refused, palette.INK, 0.25))
        return items

    def tip(self) -> Tip | None:
        pointed, plan = self._pointed(), self.plan
        if pointed is None or self.pointer is None:
            return None
        clearance = 62 if self.ring else 30 * plan.shape.width
        board = self.plan.rules.board(self.plan.state)
        ground = move_tips.ground_text(board, board.locate(self.pointer.at))
        if isinstance(pointed, Refusal):
            return Tip(pointed.text, () if self.ring else (ground,), pointed.rule, clearance)
        if not pointed.move:
            name = plan.state.unit(plan.unit).name
            rotates = plan.mover.faces and len(plan.moves_to(plan.mover.start.cell)) > 1
            return (
                Tip(name, ("Click to turn in place.",), clearance=clearance)
                if rotates and not self.ring
                else None
            )
        where = f"Ends facing {self._board.grid.facings[pointed.facing]}." if self.ring else ground
        lines = move_tips.move_lines(plan, pointed, where, self._presenter.move_notes(plan, pointed.move))
        return Tip(move_tips.move_title(plan, pointed.walk), lines, clearance=clearance)

    def hint(self) -> str:
        if self.ring:
            return "Click a wedge to face that way, or the centre"
        so_far = self.plan.so_far
        if self.plan.fixed and isinstance(so_far, Walk):
            return f"So far it costs {points_text(so_far.cost)}, leaving {points_text(so_far.left)}"
        return "Click a lit cell, or plan by steps"

    def bar(self) -> list[Choice]:
        plan, choices = self.plan, []
        for button in self._presenter.step_buttons(plan):
            longer = self._steps[button.symbol] = self._steps.get(button.symbol) or plan.step(button.symbol)
            why_not = longer.text if isinstance(longer, Refusal) else ""
            key, step = button.key and f"at:{button.key}", partial(self._adopt, longer)
            choices.append(Choice("", step, button.tip, key, button.icon, why_not=why_not))
        move, back = self._chosen_move(), partial(self._adopt, plan.shortened())
        finish = partial(self._finish, move)
        return [
            *choices,
            Choice("", back, "Take one step back", "backspace", "erase", enabled=bool(plan.fixed)),
            Choice("Move", finish, "Make the planned move.", "enter", primary=True, enabled=bool(move)),
        ]

    def _chosen_move(self) -> str:
        """The move that the Move button makes."""
        if not self.ring:
            return self.plan.fixed
        pointed = self._pointed()
        return pointed.move if isinstance(pointed, PlannedMove) else self.ring.quick.move
