"""The dialogs that keep a party, bring one to a scenario, and take the survivors of a game onwards."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.app.application import App
from game.app.navigation import YAML_SUFFIXES
from game.app.playfield import Playfield
from game.app.sheet.pictures import token_grid
from game.content.party import Party, read_party, survivors, write_party
from game.content.scenario import Scenario
from game.content.scenario_edits import free_key
from game.core.phrases import counted
from game.core.problems import BadFile
from game.session.collection import own_parties, parties_folder
from game.ui.dialog import Dialog, Menu
from game.ui.frame import SMALL, Ui
from game.ui.rect import Rect
from game.ui.text_field import TextField
from game.view import palette
from game.view.client import GameClient
from game.view.editor.arrival import with_party
from game.view.panel import Choice
from game.view.ruleset_view import presenter_for


def keep_party_button(field: Playfield) -> Choice:
    def keep(side: str) -> None:
        field.app.show(KeepParty(field, side))

    tip = "Save some units, as they are now, to bring to any scenario."
    ask = partial(_ask_for_side, field.app, field.client, "Whose units?", keep)
    return Choice("Keep a party…", ask, tip, icon="save", enabled=bool(_sides_left(field.client)))


def go_on_button(app: App, client: GameClient) -> Choice:
    def go(side: str) -> None:
        name, members = client.presenter.side_name(side), survivors(client.state, side)
        app.navigator.go_on(Party.of(name, client.scenario, client.state, members))

    tip = "Take the survivors to another map, with their wounds."
    ask = partial(_ask_for_side, app, client, "Who goes on?", go)
    return Choice("Go on to…", ask, tip, icon="map", enabled=bool(_sides_left(client)))


def bring_party_button(app: App, client: GameClient) -> Choice:
    tip = "Add a party that you have kept."
    return Choice("Bring a party…", partial(_ask_for_party, app, client), tip, icon="person")


def _sides_left(client: GameClient) -> list[str]:
    """The sides that have survivors. While there are secrets, a side's view shows all of that side alone."""
    state, viewer = client.state, client.view.seat.viewer
    whole = [side for side in state.sides if viewer in (None, side) or not state.limits_sight]
    return [side for side in whole if survivors(state, side)]


def _ask_for_side(app: App, client: GameClient, question: str, chosen: Callable[[str], object]) -> None:
    """Asks which side is meant, unless the computer plays all of them but one."""
    state, left = client.state, _sides_left(client)
    sides = [side for side in left if side not in client.view.computer] or left
    if len(sides) == 1:
        chosen(sides[0])
        return
    choices = [
        Choice(
            client.presenter.side_name(side),
            partial(chosen, side),
            icon="flag",
            detail=", ".join(state.unit(unit_id).name for unit_id in survivors(state, side)),
        )
        for side in sides
    ]
    app.show(Menu(question, choices, width=440))


def _ask_for_party(app: App, client: GameClient) -> None:
    def bring(party: Party) -> None:
        ask_how_to_join(app, client.view.scenario, party, client.amend)

    def bring_file(path: Path) -> None:
        bring(read_party(path))

    choices = []
    for path in own_parties():
        with suppress(BadFile):
            if (party := read_party(path)).setup.rules == client.rules.name:
                detail = counted(len(party.setup.units), "unit")
                choices.append(Choice(party.name, partial(bring, party), icon="person", value=detail))
    browse = partial(app.choose_file, "Bring a party", YAML_SUFFIXES, bring_file)
    app.show(Menu("Bring a party", [*choices, Choice("From a file…", browse, icon="folder")], width=440))


def ask_how_to_join(app: App, scenario: Scenario, party: Party, then: Callable[[Scenario], object]) -> None:
    """Asks whether the party takes a side's place, and calls `then` with the scenario that has it."""

    def join(in_place_of: str | None) -> None:
        then(with_party(scenario, party, in_place_of))

    sides = dict.fromkeys(unit.side for unit in scenario.setup.units)
    if not sides:
        join(None)
        return
    name_of = presenter_for(scenario).side_name
    choices = [Choice(f"In place of {name_of(side)}", partial(join, side), icon="flag") for side in sides]
    beside = Choice("As well as those who are there", partial(join, None), icon="plus")
    app.show(Menu(f"How does {party.name} come in?", [*choices, beside], width=460))


class KeepParty(Dialog):
    """Asks for a party's name and members. A side's survivors are picked to begin with."""

    width = 580

    def __init__(self, field: Playfield, side: str) -> None:
        super().__init__("Keep a party")
        self._field, self._state = field, field.client.state
        self._members = set(survivors(self._state, side))
        self._name = TextField(field.client.presenter.side_name(side), "The party's name")

    @property
    def _path(self) -> Path:
        return parties_folder() / f"{free_key(self._name.text, (), 'party')}.yaml"

    def body(self, ui: Ui, column: Rect) -> None:
        self._name.draw(ui, column.cut_top(34, 6))
        note = (
            "This replaces the party that has the same name."
            if self._path.exists()
            else "Click who is in it."
        )
        ui.text(column.cut_top(20, 6), note, SMALL, palette.MUTED)
        presenter = self._field.client.presenter
        choices = [
            (
                replace(presenter.token(self._state, unit), spent=unit.id not in self._members),
                Choice(unit.name, partial(self._toggle, unit.id), chosen=unit.id in self._members),
            )
            for unit in self._state.units
            if unit.status != "out"
        ]
        token_grid(ui, column, self._field.map_view.overlay.tokens, choices)

    def _toggle(self, unit_id: str) -> None:
        self._members ^= {unit_id}

    def buttons(self) -> Sequence[Choice]:
        ready, replaces = bool(self._members and self._name.text.strip()), self._path.exists()
        key = "" if replaces else "enter"
        keep = Choice("Replace" if replaces else "Keep", self._keep, key=key, primary=True, enabled=ready)
        return [Choice("Cancel", self.close), self.closing(keep)]

    def _keep(self) -> None:
        scenario, name = self._field.client.scenario, self._name.text.strip()
        write_party(Party.of(name, scenario, self._state, self._members), self._path)
        self._field.app.notify(f"Kept as {self._path}")
