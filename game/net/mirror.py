"""A guest's copy of its seat's view, built from the host's messages under the limits of a save."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from game.content.scenario import Scenario
from game.core import limits
from game.net import codec, soundness
from game.net.disclosure import GUEST_PATH
from game.net.messages import MomentRecord, ScenarioMessage, Update
from game.session.records import Record, changed_state, check_state
from game.session.saves import ScenarioHeader, checked, read_scenario
from game.session.seat_view import SeatView, SeenMoment


class Mirror:
    """Each method raises `ValueError` or `BadFile` if the host's message is unsound."""

    def __init__(self) -> None:
        self.moments: list[SeenMoment] = []
        self.checksum = ""
        self.view: SeatView | None = None
        """The latest view that was whole."""
        self._bytes = 0
        """The length of the updates that the moments came in."""
        self._header: ScenarioHeader | None = None
        self._scenario: Scenario | None = None
        self._rules_changed = False
        """The moments that are held were checked against other rules, or another map."""
        self._tokens: dict[str, bytes] = {}
        self._files: dict[str, bytes] = {}
        self._fields: dict[str, Any] = {}

    def missing(self, message: ScenarioMessage) -> list[str]:
        """The digests of the scenario's files that have yet to be given to `take_scenario`."""
        header = message.scenario
        if {*header.files.values(), *header.tokens.values()} != set(message.sizes):
            raise ValueError("the list of files does not fit the scenario")
        sizes = message.sizes.values()
        if sum(sizes) > limits.SAVE_BYTES or max(sizes, default=0) > limits.MAP_BYTES:
            raise ValueError("the map and its art are larger than the limit")
        return [digest for digest in message.sizes if digest not in self._files]

    def take_scenario(self, message: ScenarioMessage, files: Mapping[str, bytes]) -> None:
        header, old = message.scenario, self._scenario
        self._files = {digest: self._files.get(digest) or files.get(digest, b"") for digest in message.sizes}
        if header == self._header:
            return
        if self._header and header.rules != self._header.rules:
            raise ValueError("the rule set has changed")
        if old and self._header and _map_of(header) == _map_of(self._header):
            scenario = self._on_the_same_map(old, header)
        else:
            scenario = read_scenario(header, self._read, GUEST_PATH)
        # Whatever draws tokens holds this one mapping, and so finds the pictures that come later.
        self._tokens.update(scenario.tokens)
        if sum(map(len, self._tokens.values())) > limits.SAVE_BYTES:
            raise ValueError("the tokens are larger than the limit")
        self._rules_changed |= self._header is not None and _rules_of(header) != _rules_of(self._header)
        self._header, self._scenario = header, replace(scenario, tokens=self._tokens)

    def _on_the_same_map(self, old: Scenario, header: ScenarioHeader) -> Scenario:
        """A unit has become known, or the referee has added a type. The map is not read again."""
        tokens = {name: self._read(digest, limits.TOKEN_BYTES) for name, digest in header.tokens.items()}
        scenario = old.with_setup(old.rules.setup_model.model_validate(header.setup))
        return checked(replace(scenario, tokens=tokens))

    def _read(self, digest: str, limit: int) -> bytes:
        if len(self._files[digest]) > limit:
            raise ValueError(f"a file is larger than the limit of {limit >> 20} MB")
        return self._files[digest]

    def take_update(self, update: Update, size: int) -> SeatView | None:
        """Returns the new view, or None if more is to come. `size` is the length of the message."""
        if self._scenario is None or update.keep > len(self.moments):
            raise ValueError("an update came out of order")
        self._bytes = self._bytes * update.keep // max(len(self.moments), 1) + (size if update.moments else 0)
        if self._bytes > 2 * limits.SAVE_HISTORY_BYTES:
            raise ValueError("the history is larger than the limit")
        del self.moments[update.keep :]
        if self._rules_changed:
            self._check_again(self._scenario)
        for record in update.moments:
            self.moments.append(self._moment(self._scenario, record))
        self.checksum = update.checksum
        for name, data in update.set.items():
            self._fields[name] = _field(name, data)
        for name, items in update.extend.items():
            if not isinstance(self._fields.get(name), tuple):
                raise ValueError(f"the view has no list {name[:80]!r}")
            self._fields[name] += _field(name, items)
        if update.more:
            return None
        self.view = self._view(self._scenario)
        return self.view

    def _check_again(self, scenario: Scenario) -> None:
        before = None
        for moment in self.moments:
            check_state(scenario.rules, before, scenario.rules.restore(changed_state(moment.state, Record())))
            soundness.check_moment(scenario.rules, before, moment)
            before = moment.state
        self._rules_changed = False

    def _moment(self, scenario: Scenario, record: MomentRecord) -> SeenMoment:
        before = self.moments[-1].state if self.moments else None
        data = changed_state(before, record) if before else record.position
        state = scenario.rules.restore(data)
        units = len(state.units)
        if units > limits.UNITS or len(self.moments) * max(units, 1) > limits.SAVE_POSITIONS:
            raise ValueError("there are more units or actions than the limit")
        check_state(scenario.rules, before, state)
        moment = SeenMoment(record.action, record.events, state, record.dice, record.joined)
        soundness.check_moment(scenario.rules, before, moment)
        return moment

    def _view(self, scenario: Scenario) -> SeatView:
        if len(self._fields) < len(codec.VIEW_FIELDS):
            raise ValueError("the view is not whole")
        view = SeatView(scenario=scenario, moments=tuple(self.moments), **self._fields)
        soundness.check_view(view)
        return view


def _field(name: str, data: object) -> Any:
    if name not in codec.VIEW_FIELDS:
        raise ValueError(f"a view has no field {name[:80]!r}")
    return codec.load(codec.VIEW_FIELDS[name], data)


def _rules_of(header: ScenarioHeader) -> object:
    """All but what grows as units become known."""
    return _map_of(header), {key: it for key, it in header.setup.items() if key not in ("units", "types")}


def _map_of(header: ScenarioHeader) -> object:
    return header.map, header.files, header.painted, header.overrides
