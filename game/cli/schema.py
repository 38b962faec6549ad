"""Print a JSON Schema of a kind of YAML file, or write them all to a folder.

With the YAML language server, which most editors can use, start the file with a line such as:
  # yaml-language-server: $schema=scenario.schema.json
"""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli import console
from game.content import file_io
from game.content.schemas import SCHEMAS
from game.core.problems import BadCall, unknown


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "kind", nargs="?", metavar="KIND", help="scenario (the default), types, terrain or demo"
    )
    text = "write KIND.schema.json there: all of them, if no KIND is given"
    parser.add_argument("-o", "--output", type=Path, metavar="FOLDER", help=text)


def run(args: Namespace) -> int:

    chosen = args.kind and args.kind.casefold()
    if chosen and chosen not in SCHEMAS:
        raise BadCall(unknown("kind of file", args.kind, SCHEMAS))
    if args.output is None:
        console.say(json.dumps(SCHEMAS[chosen or "scenario"](), indent=2))
        return console.DONE
    file_io.make_folder(args.output)
    for kind in [chosen] if chosen else SCHEMAS:
        path = args.output / f"{kind}.schema.json"
        file_io.write_bytes(path, f"{json.dumps(SCHEMAS[kind](), indent=2)}\n".encode())
        console.say(str(path))
    return console.DONE
