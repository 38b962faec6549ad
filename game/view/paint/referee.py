"""The referee's tool in play, which can also paint the board."""

from collections.abc import Callable

from game.core.ground import Board
from game.view.client import GameClient
from game.view.overlay import Item
from game.view.paint.target import GameTarget
from game.view.paint.tool import PaintTool
from game.view.panel import Choice
from game.view.referee import RefereeTool
from game.view.tool import Pointer, Tip


class PaintingRefereeTool(RefereeTool):
    """Passes every gesture to `paint` while there is one."""

    def __init__(self, client: GameClient, complain: Callable[[str], object]) -> None:
        super().__init__(client)
        self.can_paint = isinstance(client.presenter.ground, Board)
        self._paint_tool = PaintTool(GameTarget(client, complain))
        self.paint: PaintTool | None = None

    def set_painting(self, painting: bool) -> None:
        self.select(None)
        self.paint = self._paint_tool if painting else None

    def select(self, unit_id: str | None) -> None:
        super().select(unit_id)
        self.paint = None

    def click(self, pointer: Pointer) -> None:
        if self.paint:
            self.paint.click(pointer)
        else:
            super().click(pointer)

    def grab(self, pointer: Pointer) -> bool:
        return self.paint.grab(pointer) if self.paint else super().grab(pointer)

    def drag(self, pointer: Pointer) -> None:
        if self.paint:
            self.paint.drag(pointer)
        else:
            super().drag(pointer)

    def drop(self, pointer: Pointer) -> None:
        if self.paint:
            self.paint.drop(pointer)
        else:
            super().drop(pointer)

    def cancel(self) -> bool:
        if self.paint is None:
            return super().cancel()
        if not self.paint.cancel():
            self.paint = None
        return True

    def overlay(self) -> list[Item]:
        self._paint_tool.pointer = self.pointer
        return self.paint.overlay() if self.paint else super().overlay()

    def tip(self) -> Tip | None:
        return self.paint.tip() if self.paint else super().tip()

    def hint(self) -> str:
        return self.paint.hint() if self.paint else super().hint()

    def bar(self) -> list[Choice]:
        return self.paint.bar() if self.paint else super().bar()
