"""Watch a rules demo, or choose one from the chapters. With --list or --export no window opens."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli import arguments, console
from game.cli.graphics import need_pygame_ce, open_window
from game.cli.outputs import ask_to_replace, spare_inputs
from game.cli.progress_bar import progress_bar
from game.core.problems import BadCall
from game.session.demo.catalogue import bundled_demos, locate_demo
from game.session.demo.reading import load_demo


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("demo", nargs="?", metavar="NAME|FILE", help="a bundled demo's name, or a demo file")
    parser.add_argument("--list", action="store_true", help="print the bundled demos' names, one a line")
    text = "write the demo as a GIF; or, for a name with no ending, as a folder with a PNG for each step"
    parser.add_argument("--export", type=Path, metavar="OUT.gif|FOLDER", help=text)
    text = "of the export, in pixels (default: 640 for a GIF, 1280 for PNGs)"
    parser.add_argument("--width", type=arguments.whole_number(320, 3840), metavar="N", help=text)


def run(args: Namespace) -> int:
    if args.list and (args.demo or args.export):
        raise BadCall("--list goes alone, with no demo and no --export")
    if args.export and not args.demo:
        raise BadCall("--export needs a demo: a file, or a name from --list")
    if args.width and not args.export:
        raise BadCall("--width is for --export")
    if args.list:
        console.say("\n".join(bundled_demos()))
    elif args.export:
        _export(locate_demo(args.demo), args.export, args.width)
    else:
        return open_window("demo", args.demo or None)
    return console.DONE


def _export(path: Path, output: Path, width: int | None) -> None:
    as_gif = output.suffix.casefold() == ".gif"
    if output.suffix and not as_gif and not output.is_dir():
        raise BadCall(
            f"an export is a .gif, or a folder whose name has no ending; {str(output)!r} is neither"
        )
    with progress_bar(f"Opening {path.name}"):
        demo = load_demo(path, solve=True)
    console.report(demo.scenario.warnings)
    need_pygame_ce()
    from game.render.demo_export import (  # Loads pygame, which --list does not need.
        step_files,
        write_gif,
        write_steps,
    )

    for file in [output] if as_gif else step_files(demo, output):
        spare_inputs(file, (path, *demo.scenario.files))
        ask_to_replace(file)
    write = write_gif if as_gif else write_steps
    with progress_bar(f"Drawing {output}"):
        write(demo, output, width)
    console.say(str(output))
