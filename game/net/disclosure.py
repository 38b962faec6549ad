"""The part of a scenario that a guest may have: the map and rules, and only the units that it knows."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.content.map_copy import flat_names
from game.content.public_map import public_files
from game.content.scenario import Scenario
from game.content.tiled import TileMap
from game.content.token_art import FIELDS
from game.core.schema import Placement
from game.core.secrets.play import as_setup
from game.core.state import AnyState, Piece
from game.net.messages import ScenarioMessage
from game.session.saves import describe_scenario

GUEST_PATH = Path("the hosted game")
"""Stands for the scenario's path on a guest's machine."""
_OUTSIDE_ITS_FOLDER = re.compile(r"\.\.[/\\]|[/\\]|.*:")


class SharedFiles:
    """The files that guests may fetch, by their digests. The slow work on each is done once."""

    def __init__(self) -> None:
        self.by_digest: dict[str, bytes] = {}
        self._digests: dict[bytes, str] = {}
        self._map: tuple[TileMap, TileMap] | None = None

    def add(self, name: str, content: bytes) -> str:
        if content not in self._digests:
            digest = self._digests[content] = hashlib.sha256(content).hexdigest()
            self.by_digest[digest] = content
        return self._digests[content]

    def public_map(self, tile_map: TileMap) -> TileMap:
        """The map, with the `entry` and `sources` that a guest is given."""
        if self._map is None or self._map[0] is not tile_map:
            entry, sources = public_files(tile_map)
            self._map = tile_map, replace(tile_map, entry=entry, sources=sources)
        return self._map[1]


class Disclosure:
    """What one viewer has come to know of the units, and the scenario that holds no more than that."""

    def __init__(self, files: SharedFiles, is_referee: bool) -> None:
        self._files, self._is_referee = files, is_referee
        self._placements: dict[str, Placement] = {}
        """Each unit as it was when it first became known."""
        self._types: set[str] = set()
        self._tokens: set[str] = set()
        self._message: tuple[tuple[object, ...], ScenarioMessage] | None = None

    def learn(self, scenario: Scenario, state: AnyState, units: Iterable[Piece]) -> None:
        """Takes in some units of a state that the viewer has seen."""
        new = []
        for unit in units:
            self._types.add(unit.type)
            self._tokens.update(getattr(unit.stats, field, "") for field in FIELDS)
            if unit.id not in self._placements:
                new.append(unit)
        if new and not self._is_referee:
            setup = as_setup(scenario.rules, replace(state, units=tuple(new)))
            self._placements |= {placement.id: placement for placement in setup.units}

    def message(self, scenario: Scenario) -> ScenarioMessage:
        """It is the same object for as long as the viewer has learnt nothing."""
        counts = () if self._is_referee else map(len, (self._placements, self._types, self._tokens))
        key = scenario, *counts
        if self._message is None or self._message[0] != key:
            header = describe_scenario(self.known_part(scenario), self._files.add)
            if renamed := self.renamed_tokens(scenario):
                header = header.model_validate(with_tokens_renamed(header.model_dump(mode="json"), renamed))
            digests = (*header.files.values(), *header.tokens.values())
            sizes = {digest: len(self._files.by_digest[digest]) for digest in digests}
            message = ScenarioMessage(scenario=header, sizes=sizes)
            # A change that the viewer may not know of must not cause a message.
            self._message = (
                key,
                self._message[1] if self._message and self._message[1] == message else message,
            )
        return self._message[1]

    def known_part(self, scenario: Scenario) -> Scenario:
        """The scenario for describing or saving. Its `rules` are still bound to the whole setup."""
        tile_map, setup = self._files.public_map(scenario.map), scenario.setup
        if self._is_referee:
            return replace(scenario, map=tile_map, setup=setup.model_copy(update={"map": tile_map.entry}))
        types = {name: stats for name, stats in sorted(setup.types.items()) if name in self._types}
        used = self._tokens | {getattr(stats, field, "") for stats in types.values() for field in FIELDS}
        cut = {"map": tile_map.entry, "notes": "", "types": types, "units": list(self._placements.values())}
        tokens = {name: scenario.tokens[name] for name in sorted(used) if name in scenario.tokens}
        return replace(scenario, map=tile_map, setup=setup.model_copy(update=cut), tokens=tokens)

    def renamed_tokens(self, scenario: Scenario) -> Mapping[str, str]:
        """A new name for each token whose path would tell of folders outside the scenario's own."""
        return {
            name: f"{self._files.add(name, content)[:8]}-{flat_names([name])[name]}"
            for name, content in scenario.tokens.items()
            if _OUTSIDE_ITS_FOLDER.match(name)
        }


def with_tokens_renamed(data: Any, renamed: Mapping[str, str]) -> Any:
    """JSON data in which every mention of some tokens has their new names."""
    if isinstance(data, dict):
        return {renamed.get(key, key): with_tokens_renamed(value, renamed) for key, value in data.items()}
    if isinstance(data, list):
        return [with_tokens_renamed(item, renamed) for item in data]
    if isinstance(data, str):
        for old, new in renamed.items():
            data = data.replace(old, new)
    return data
