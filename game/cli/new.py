"""Start a Tiled project with a map and a scenario that plays at once: a starter kit, or your own picture.

No file is ever overwritten.

examples:
  hexside new hex warren
  hexside new dungeon my-game
  hexside new hex marsh --from marsh.jpg
  hexside new square field --from field.png --columns 20
  hexside new square cellar --from cellar.dd2vtt
  hexside new table farm --from photo.jpg --width 72in
"""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from game.cli import arguments, console
from game.cli.progress_bar import progress_bar
from game.content import kits
from game.content.catalogue import GAMES
from game.content.importing.grid_finder import find_grid
from game.content.importing.picture_grid import PictureGrid
from game.content.importing.pictures import read_picture
from game.content.importing.project import ImportedProject, board_project, table_project
from game.content.importing.universal_vtt import is_universal_vtt, read_universal_vtt
from game.core import limits, progress
from game.core.lengths import parse_length
from game.core.problems import BadCall, unknown
from game.geometry.grid import Shape
from game.rulesets import REGISTRY, rule_set

_PICTURE_FLAGS = {"hex": ("columns", "pointy"), "square": ("columns",), "table": ("width",)}
"""The kinds that can be made from a picture, and the flags that each takes."""


def add_arguments(parser: ArgumentParser) -> None:
    kinds = (f"{' or '.join(names)} for {name}" for name in REGISTRY if (names := rule_set(name).kits))
    parser.add_argument(
        "kind", metavar="KIND", help=f"{', '.join(kinds)}; or a game to copy: {', '.join(GAMES)}"
    )
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="it is made if it is not there")
    text = "make the map from a picture or a Universal VTT file"
    parser.add_argument("--from", dest="source", metavar="FILE", type=Path, help=text)
    text = "lay a grid of N columns over the picture, in place of looking for one"
    parser.add_argument(
        "--columns", metavar="N", type=arguments.whole_number(1, limits.IMPORTED_CELLS), help=text
    )
    parser.add_argument(
        "--pointy", action="store_true", help="with --columns, lay hexes with a point at the top"
    )
    text = "the width of the table in the picture, such as 72in or 180cm"
    parser.add_argument("--width", metavar="LENGTH", type=_length, help=text)


def run(args: Namespace) -> int:
    kind = args.kind.casefold()
    if kind not in kits.KINDS:
        raise BadCall(unknown("kind", args.kind, kits.KINDS))
    if args.source is None:
        _refuse_flags(args, (), "without --from")
        kits.write_kit(kind, args.folder)
    else:
        with progress_bar(f"Importing {args.source}"):
            with progress.stage("", 0, 0.5):
                project = _imported(kind, args)
            with progress.stage("Writing the map", 0.5, 1):
                project.write(args.folder)

    def path(name: str) -> str:
        text = str(args.folder / name)
        return f'"{text}"' if " " in text else text

    console.say_table(
        [
            ("Open in Tiled:", path(kits.PROJECT)),
            ("See it play:", f"hexside preview {path(kits.MAP if args.source is None else kits.SCENARIO)}"),
            ("Play it:", f"hexside play {path(kits.SCENARIO)}"),
        ]
    )
    return console.DONE


def _imported(kind: str, args: Namespace) -> ImportedProject:
    source: Path = args.source
    if kind == "pointy":
        kind, args.pointy = "hex", bool(args.columns)
    if kind not in _PICTURE_FLAGS:
        raise BadCall(f"--from makes a map of the kind {', '.join(_PICTURE_FLAGS)}; not {kind}")
    if is_universal_vtt(source) or source.suffix.casefold() == ".json":
        if kind != "square":
            raise BadCall(f"{source} is Universal VTT, which is on squares; use: hexside new square")
        _refuse_flags(args, (), "for Universal VTT, which has its own grid")
        vtt = read_universal_vtt(source)
        return board_project(source.stem, vtt.picture, vtt.grid, vtt.lines, vtt.has_art)
    _refuse_flags(args, _PICTURE_FLAGS[kind], f"for the kind {kind}")
    if kind == "table":
        if args.width is None:
            raise BadCall("a picture does not say how large the table is; add its width, as in --width 72in")
        return table_project(source.stem, read_picture(source), args.width)
    if args.pointy and not args.columns:
        raise BadCall("--pointy means nothing without --columns: a grid that is drawn is found either way up")
    picture = read_picture(source)
    if args.columns:
        shape: Shape = "square" if kind == "square" else "pointy" if args.pointy else "flat"
        grid = PictureGrid.laid_over(picture.size, shape, args.columns)
    else:
        grid = _of_kind(find_grid(picture), kind, source)
    return board_project(source.stem, picture, grid)


def _of_kind(grid: PictureGrid | None, kind: str, source: Path) -> PictureGrid:
    """Return the grid that was found, if there is one and it is of the kind that was asked for."""
    if grid is None:
        raise BadCall(
            f"no grid was found in {source}. Add --columns N to lay one over it, "
            "or open the picture in the window to fit one by eye"
        )
    found = "square" if grid.shape == "square" else "hex"
    if found != kind:
        raise BadCall(
            f"{source} has a {found} grid; use the kind {found}, or add --columns N to lay another over it"
        )
    return grid


def _refuse_flags(args: Namespace, allowed: tuple[str, ...], when: str) -> None:
    for flag in ("columns", "pointy", "width"):
        if flag not in allowed and getattr(args, flag):
            raise BadCall(f"--{flag} means nothing {when}")


def _length(text: str) -> float:
    try:
        return parse_length(text)
    except ValueError:
        raise ArgumentTypeError(f"must be a length such as 72in or 180cm, not {text!r}") from None
