"""Layout by cutting: take a strip off a rectangle, and go on with what is left."""

from dataclasses import dataclass

from game.geometry.plane import Point


@dataclass
class Rect:
    """A rectangle in points, which are pixels at a scale of 100%. The `cut_` methods shrink it.

    >>> room = Rect(0, 0, 100, 50)
    >>> room.cut_top(20, gap=5), room
    (Rect(x=0, y=0, width=100, height=20), Rect(x=0, y=25, width=100, height=25))
    """

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, point: Point | None) -> bool:
        return point is not None and self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def middle(self, width: float, height: float) -> "Rect":
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    def within(self, other: "Rect") -> "Rect":
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Rect(x, y, max(right - x, 0), max(bottom - y, 0))

    def cut_top(self, height: float, gap: float = 0) -> "Rect":
        strip = Rect(self.x, self.y, self.width, height)
        self.y, self.height = self.y + height + gap, self.height - height - gap
        return strip

    def cut_bottom(self, height: float, gap: float = 0) -> "Rect":
        strip = Rect(self.x, self.bottom - height, self.width, height)
        self.height -= height + gap
        return strip

    def cut_left(self, width: float, gap: float = 0) -> "Rect":
        strip = Rect(self.x, self.y, width, self.height)
        self.x, self.width = self.x + width + gap, self.width - width - gap
        return strip

    def cut_right(self, width: float, gap: float = 0) -> "Rect":
        strip = Rect(self.right - width, self.y, width, self.height)
        self.width -= width + gap
        return strip

    def columns(self, count: int, gap: float = 6) -> list["Rect"]:
        width = (self.width - gap * (count - 1)) / max(count, 1)
        return [Rect(self.x + n * (width + gap), self.y, width, self.height) for n in range(count)]

    def cut_grid(self, count: int, across: int, height: float, gap: float = 6) -> list["Rect"]:
        """`count` cells, in rows of `across` that are cut from the top."""
        rows = (self.cut_top(height, gap).columns(across, gap) for _ in range(0, count, across))
        return [cell for row in rows for cell in row][:count]
