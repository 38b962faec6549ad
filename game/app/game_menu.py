"""The menu of a game in play."""

from collections.abc import Sequence
from functools import partial

from game.app.parties import go_on_button, keep_party_button
from game.app.playfield import Playfield
from game.app.saving import GameSaver, save_as_scenario
from game.app.settings_dialog import settings_button
from game.ui.dialog import Menu
from game.ui.hit_area import Callback
from game.view.panel import Choice


def referee_menu(field: Playfield, saver: GameSaver, more: Sequence[Choice], leave: Callback) -> Menu:
    """The whole menu. `more` are the scene's own entries, such as hosting and recording."""
    app, client, view = field.app, field.client, field.client.view
    restart = partial(client.go_to, view.turn_start)
    leaving = "It is not saved." if saver.unsaved else "Continue, in the main menu, comes back to it."
    choices = [
        Choice("Restart this turn", restart, icon="restart", enabled=view.turn_start < view.cursor),
        Choice("Step through the game", partial(client.review, 0), icon="first", enabled=view.can_undo),
        Choice("Save", saver.save, key="ctrl+s", icon="save"),
        Choice("Save as…", saver.save_as, icon="folder"),
        _scenario_button(field),
        keep_party_button(field),
        go_on_button(app, client),
        *saver.export_buttons(),
        *more,
        settings_button(app),
        Choice("Leave the game", leave, leaving, icon="home"),
        Choice("Quit", app.quit, icon="quit"),
    ]
    return Menu("Menu", choices, columns=2, width=620)


def players_window_menu(field: Playfield, saver: GameSaver) -> Menu:
    return Menu("Menu", [*saver.export_buttons(), Choice("Close the window", field.app.quit, icon="quit")])


def _scenario_button(field: Playfield) -> Choice:
    # A scenario holds every unit, in plain text.
    sees_all = field.client.view.seat.viewer is None
    save = partial(save_as_scenario, field.app, field.client.connection)
    tip = "" if sees_all else "Only while everything is shown."
    return Choice("Save the position as a scenario…", save, tip, icon="map", enabled=sees_all)
