"""Exports a map at true scale, over several pages with crop marks, to be printed and played on."""

import pygame

from game.core import limits, progress
from game.core.problems import BadCall
from game.geometry.plane import Box
from game.render.legend import legend_picture
from game.render.map_export import MapExport, encoded
from game.render.pdf_file import PdfPage, pdf_bytes
from game.view import palette
from game.view.preview.printing import MARGIN_MM, Tiling

_DOTS_TO_THE_MM = 8
"""About 200 dpi. A whole number, so that neighbouring sheets meet exactly."""
_POINT_DOTS = 2.2
_MARK_MM = 1.5, 7
"""How far from the corner a crop mark starts and ends."""
_RULER_MM = 50


def _check_pages(tiling: Tiling) -> None:
    if tiling.pages > limits.EXPORT_PAGES:
        raise BadCall(
            f"at true scale this takes {tiling.pages:,} pages, past the limit of {limits.EXPORT_PAGES}; "
            "choose a smaller --region or --cell-mm"
        )
    if min(tiling.size) < 1:
        raise BadCall("at true scale this is less than a millimetre across")


def pdf(export: MapExport, tiling: Tiling) -> bytes:
    _check_pages(tiling)
    scale = tiling.mm_per_pixel * _DOTS_TO_THE_MM
    left, top = export.corner(scale)
    pages = []
    for number in range(tiling.pages):
        row, column = divmod(number, tiling.columns)
        x, y, right, bottom = (round(edge * _DOTS_TO_THE_MM) for edge in tiling.part(column, row))
        surface = pygame.Surface((right - x, bottom - y))
        surface.fill(export.painter.backdrop or palette.WHITE)
        with progress.stage("", number / tiling.pages, (number + 1) / tiling.pages):
            export.draw(surface, (left + x, top + y), scale, _POINT_DOTS)
        page = PdfPage(tiling.paper)
        _crop_marks(page, _place(page, surface))
        _footer(page, f"Row {row + 1} of {tiling.rows}, column {column + 1} of {tiling.columns}")
        pages.append(page)
    if export.legend:
        pages.append(PdfPage(tiling.paper))
        width = round(tiling.room[0] * _DOTS_TO_THE_MM)
        _place(pages[-1], legend_picture(export.legend, export.painter, width, 1.7))
    return pdf_bytes(pages, export.scenario.setup.name)


def _place(page: PdfPage, surface: pygame.Surface) -> Box:
    width, height = (length / _DOTS_TO_THE_MM for length in surface.size)
    box = Box(MARGIN_MM, MARGIN_MM, MARGIN_MM + width, MARGIN_MM + height)
    page.picture(encoded(surface, "JPEG"), surface.size, box)
    return box


def _crop_marks(page: PdfPage, box: Box) -> None:
    near, far = _MARK_MM
    for x, across in ((box.left, -1), (box.right, 1)):
        for y, down in ((box.top, -1), (box.bottom, 1)):
            page.line((x + across * near, y), (x + across * far, y))
            page.line((x, y + down * near), (x, y + down * far))


def _footer(page: PdfPage, words: str) -> None:
    """Adds the words and a ruler, which shows whether the printer has scaled the page."""
    x, y = MARGIN_MM + 4, page.size[1] - MARGIN_MM + 5.5
    page.line((x, y), (x + _RULER_MM, y))
    for mm in range(0, _RULER_MM + 1, 10):
        page.line((x + mm, y), (x + mm, y - 1.8))
    page.text(f"{_RULER_MM} mm when printed at actual size.   {words}.", (x + _RULER_MM + 3, y))
