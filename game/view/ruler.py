"""The ruler tool, which measures along a drag or between two clicks."""

from game.geometry.plane import Point
from game.view import palette
from game.view.client import GameClient
from game.view.overlay import Circle, Item, Line, Tag
from game.view.tool import Pointer, Tool


class Ruler(Tool):
    def __init__(self, client: GameClient) -> None:
        self._client = client
        self._start: Pointer | None = None
        self._end: Point | None = None

    def click(self, pointer: Pointer) -> None:
        if self._start and not self._end:
            self.drop(pointer)
        else:
            self.grab(pointer)

    def grab(self, pointer: Pointer) -> bool:
        self._start, self._end = pointer, None
        return True

    def drop(self, pointer: Pointer) -> None:
        self._end = pointer.at

    def cancel(self) -> bool:
        measuring, self._start, self._end = self._start is not None, None, None
        return measuring

    def overlay(self) -> list[Item]:
        end = self._end or (self.pointer and self.pointer.at)
        if not self._start or not end:
            return []
        start, end, readings = self._client.presenter.measure(self._client.state, self._start.at, end)
        dots = [Circle(at, 4 * self._start.point, palette.COOL, 1) for at in (start, end)]
        top = 40 if end[1] >= start[1] else -40 - 24 * (len(readings) - 1)
        tags = [Tag(end, text, offset=(0, top + 24 * row)) for row, text in enumerate(readings)]
        return [Line((start, end), palette.COOL, 3), *dots, *tags]

    def hint(self) -> str:
        return "Drag to measure, or click both ends"
