"""What the user has chosen so far about a picture that is to become a map."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal

from PIL import Image

from game.content.importing.perspective import Quadrilateral
from game.content.importing.picture_grid import PictureGrid
from game.content.importing.project import (
    ImportedProject,
    board_project,
    grid_fault,
    table_fault,
    table_project,
)
from game.content.importing.source import ImportSource
from game.geometry.grid import Shape
from game.view.importing.tools import CornerTool, GridTool, HandleTool

GroundKind = Shape | Literal["table"]

_COLUMNS = 20
"""Of the grid that a picture with none is given."""
_TABLE_CM = 120


class ImportState:
    def __init__(self, name: str, source: ImportSource, folder: Path) -> None:
        self.name, self.folder = name, folder
        self.original = source
        self.corner_tool, self._no_tool = CornerTool(source.picture.size), HandleTool()
        self.straightening = False
        """The corners of a board are being placed. A table's always are."""
        self.width_cm: float = _TABLE_CM
        self.typed_depth_cm: float | None = None
        self.kind: GroundKind = "flat"
        self.use(source)

    def use(self, source: ImportSource) -> None:
        """Fit a board to this picture, which is the original or a straightened copy."""
        self.straight, self.straightening = source, False
        self.choose(source.grid.shape if source.grid else self.kind)

    def choose(self, kind: GroundKind) -> None:
        """Choose the kind of ground. A board starts from the grid that was found, if that is of its kind."""
        self.kind = kind
        if kind == "table":
            self.straightening = False
            return
        found, size = self.straight.grid, self.straight.picture.size
        if found and found.shape == kind:
            self.grid_tool = GridTool(found, size)
        else:
            columns = found.cells_on(size).size[0] if found else _COLUMNS
            self.grid_tool = GridTool(PictureGrid.laid_over(size, kind, max(columns, 1)), size)

    @property
    def placing_corners(self) -> bool:
        return self.kind == "table" or self.straightening

    @property
    def shown(self) -> ImportSource:
        return self.original if self.placing_corners else self.straight

    @property
    def tool(self) -> HandleTool:
        if self.original.vtt:
            return self._no_tool
        return self.corner_tool if self.placing_corners else self.grid_tool

    @property
    def depth_cm(self) -> float:
        return self.typed_depth_cm or self.width_cm / self.corner_tool.corners.proportions

    @property
    def fault(self) -> str | None:
        """Why no map can be made as things stand, if none can."""
        if self.kind == "table":
            return table_fault(self.width_cm, self.depth_cm)
        return grid_fault(self.grid_tool.grid, self.straight.picture.size)

    def project_maker(self) -> Callable[[], ImportedProject]:
        """Return the slow work of making the project, which holds nothing that can change."""
        if self.kind == "table":
            corners, picture = self.corner_tool.corners, self.original.picture
            return partial(_table, self.name, picture, corners, self.width_cm, self.depth_cm)
        if vtt := self.original.vtt:
            return partial(board_project, self.name, vtt.picture, vtt.grid, vtt.lines, vtt.has_art)
        return partial(board_project, self.name, self.straight.picture, self.grid_tool.grid)


def _table(
    name: str, picture: Image.Image, corners: Quadrilateral, width_cm: float, depth_cm: float
) -> ImportedProject:
    return table_project(name, corners.straightened(picture, width_cm / depth_cm), width_cm)
