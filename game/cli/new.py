"""Start a Tiled project: tilesets, property types, a map, and a scenario that plays at once.

No file is ever overwritten.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli import console
from game.core.problems import BadCall, unknown
from game.rulesets import REGISTRY, rule_set


def add_arguments(parser: ArgumentParser) -> None:
    kinds = (f"{' or '.join(kits)} for {name}" for name in REGISTRY if (kits := rule_set(name).kits))
    parser.add_argument("kind", metavar="KIND", help=", ".join(kinds))
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="it is made if it is not there")


def run(args: Namespace) -> int:
    from game.content import kits

    if args.kind.casefold() not in kits.KINDS:
        raise BadCall(unknown("kind", args.kind, kits.KINDS))
    kits.write_kit(args.kind.casefold(), args.folder)

    def path(name: str) -> str:
        text = str(args.folder / name)
        return f'"{text}"' if " " in text else text

    console.say_table(
        [
            ("Open in Tiled:", path(kits.PROJECT)),
            ("See it play:", f"hexside preview {path(kits.MAP)}"),
            ("Play it:", f"hexside play {path(kits.SCENARIO)}"),
        ]
    )
    return console.DONE
