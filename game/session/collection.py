"""The user's own scenarios and parties."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from game.content import file_io
from game.content.catalogue import ScenarioCard, scenario_card
from game.core.bundled import CONFIG
from game.core.problems import BadFile
from game.session.folders import data_folder
from game.session.opening import kind_of

_SUFFIXES = (".yaml", ".yml")


def scenarios_folder() -> Path:
    return data_folder() / "scenarios"


def parties_folder() -> Path:
    return data_folder() / "parties"


def is_bundled(path: Path) -> bool:
    return path.resolve().is_relative_to(CONFIG)


def own_scenarios(recent: Iterable[str]) -> dict[Path, ScenarioCard]:
    """The cards of the scenarios in the user's folder, the newest first, and then of those opened lately."""
    kept, cards = _newest_first(scenarios_folder()), {}
    for path in dict.fromkeys((*kept, *(Path(name).resolve() for name in recent))):
        try:
            if path.suffix.casefold() in _SUFFIXES and not is_bundled(path) and kind_of(path) == "scenario":
                cards[path] = scenario_card(path)
        except BadFile as error:
            if path in kept:
                cards[path] = ScenarioCard(
                    path.stem, f"It cannot be read: {error.problems[0].text}", "", "", path
                )
    return cards


def own_parties() -> list[Path]:
    return _newest_first(parties_folder())


def _newest_first(folder: Path) -> list[Path]:
    times = {}
    for name in file_io.names_in(folder):
        with suppress(OSError):
            if name.casefold().endswith(_SUFFIXES):
                times[(folder / name).resolve()] = (folder / name).stat().st_mtime
    return sorted(times, key=lambda path: -times[path])
