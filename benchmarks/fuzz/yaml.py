"""Mutates scenarios, types files and demos. Each must be refused with its place, or else play."""

import random
import re
import sys
from pathlib import Path

from benchmarks.fuzz.runner import NUMBERS, ODD_TEXT, main, mutate_bytes, play_on, scenarios
from game.content.demo_script import ScriptStep
from game.content.scenario import Scenario
from game.core.bundled import CONFIG
from game.core.problems import BadFile
from game.session.checking import check_file
from game.session.demo.catalogue import bundled_demos
from game.session.demo.reading import load_demo
from game.session.opening import open_game

_SYNTAX = (
    *(
        "[]",
        "{}",
        "[[]]",
        "{a: b}",
        "[1, 2, 3]",
        "[{}, x]",
        "~",
        "&a x",
        "*a",
        "&a [*a]",
        "<<: *a",
        "!!binary x",
    ),
    *(
        "? [a]",
        "|",
        ">",
        "'",
        '"',
        '"\\U99999999"',
        '"\\ud800"',
        '"\\0"',
        "\t",
        "#",
        ":",
        "- ",
        "---",
        "%YAML 9.9",
    ),
)
_FIELDS = (
    *(
        "extends",
        "types",
        "terrain",
        "tactics",
        "profiles",
        "modes",
        "numbers",
        "options",
        "objectives",
        "token",
    ),
    *(
        "movement",
        "phase",
        "role",
        "hp",
        "wounds",
        "spd_rating",
        "base_cm",
        "figures",
        "broken",
        "obstacles_off",
    ),
)
_STEP_VALUES = (
    *("[[0, 0], [0, 0]]", "[[-99999, 5], [99999, 9]]", "[[[1, 1], [1, 1]]]", "[[1e6, 1e6]]", "[999, -4]"),
    *("[able, able]", "[able, anton]", "able", "sorrel", "'@remove sorrel'", "'@set able figures 0'"),
    *("{round: 2}", "{able.at: '9,9 within 999'}", "{sorrel.at: [99, 99]}", "'{types.fox}'", "{run: on}"),
)
_WORD = re.compile(r"[\w.-]+")
_VALUE = re.compile(r"(?<=: )(?:\[[^\]\n]*\]|[^,}\n]+)")
_NUMBER = re.compile(r"(?<![\w#])\d+")


def trial(chance: random.Random, folder: Path) -> bool:
    if chance.random() < 0.3:
        return demo_trial(chance, folder)
    scenario = chance.choice(scenarios())
    files = _files(scenario)
    name = chance.choice(("scenario", *files))
    for _ in range(chance.choice((1, 1, 1, 2, 4))):
        files[name] = _mutate(files[name], chance)
    for stem, text in files.items():
        data = text.encode(chance.choice(("utf-8", "utf-8", "utf-16")), "surrogatepass")
        damaged = stem == name and chance.random() < 0.1
        (folder / f"{stem}.yaml").write_bytes(mutate_bytes(data, chance) if damaged else data)
    try:
        if chance.random() < 0.2:
            check_file(folder / f"{name}.yaml")
        game = open_game(folder / "scenario.yaml", seed=1)
    except BadFile as error:
        assert error.problems and all(problem.text for problem in error.problems)
        return False
    play_on(game, chance, 4)
    return True


def demo_trial(chance: random.Random, folder: Path) -> bool:
    """A demo that is accepted must be one whose every step can be drawn."""
    from game.render.demo_export import DemoExport

    text = chance.choice(list(bundled_demos().values())).read_text("utf-8")
    head, steps, body = text.partition("steps:\n")
    for _ in range(chance.choice((1, 1, 2))):
        if chance.random() < 0.5:
            body = _mutate(body, chance)
        else:
            value = chance.choice(chance.choice((NUMBERS, _SYNTAX, _STEP_VALUES, _WORD.findall(text))))
            body += f"    {chance.choice(list(ScriptStep.model_fields))}: {value}\n"
    head = _mutate(head, chance) if chance.random() < 0.15 else head
    (folder / "demo.yaml").write_bytes((head + steps + body).encode("utf-8", "surrogatepass"))
    try:
        film = DemoExport(load_demo(folder / "demo.yaml", solve=True), 320)
    except BadFile as error:
        assert error.problems and all(problem.text for problem in error.problems)
        return False
    for index in range(len(film.steps)):
        film.still(index)
    return True


def _files(scenario: Scenario) -> dict[str, str]:
    """A bundled scenario that lists copies of the bundled config as its own types files."""
    text = re.sub(r"(?m)^map: .*", f"map: '{scenario.map.path.as_posix()}'", scenario.path.read_text("utf-8"))
    config = {
        "terrain": "terrain",
        "rules": f"rules/{scenario.rules.name}",
        "units": f"units/{scenario.rules.name}",
    }
    paths = {stem: CONFIG / f"{name}.yaml" for stem, name in config.items()}
    copies = {stem: path.read_text("utf-8") for stem, path in paths.items() if path.exists()}
    if re.search(r"(?m)^types:", text):  # It describes its own types, so there is no room for a list.
        return {"scenario": text}
    return {"scenario": f"{text}types: [{', '.join(f'{stem}.yaml' for stem in copies)}]\n", **copies}


def _mutate(text: str, chance: random.Random) -> str:
    lines, words = text.split("\n"), _WORD.findall(text) or ["x"]
    anything = chance.choice(chance.choice((NUMBERS, ODD_TEXT, _SYNTAX, words)))
    index = chance.randrange(len(lines))
    match chance.randrange(8):
        case 0:
            del lines[index]
        case 1:
            lines.insert(index, chance.choice(lines))
        case 2:
            indent = re.split(r"\S", lines[index])[0]
            lines.insert(index, f"{indent}{chance.choice(_FIELDS)}: {anything}")
        case 3:
            lines[index] = lines[index].replace("}", f", {chance.choice(_FIELDS)}: {anything}}}", 1)
        case 4:
            return _replace(_NUMBER, text, chance.choice(NUMBERS), chance)
        case _:
            return _replace(chance.choice((_WORD, _VALUE)), text, anything, chance)
    return "\n".join(lines)


def _replace(pattern: re.Pattern[str], text: str, new: str, chance: random.Random) -> str:
    start, end = chance.choice([found.span() for found in pattern.finditer(text)] or [(0, 0)])
    return text[:start] + new + text[end:]


if __name__ == "__main__":
    sys.exit(main(trial, __doc__))
