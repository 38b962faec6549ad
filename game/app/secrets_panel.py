"""The widgets for secrets: whose view is shown, the referee's switches, and the cover between turns."""

from functools import partial

from game.app.application import App
from game.core.knowledge import WATCHERS
from game.core.referee import order
from game.core.state import Piece
from game.ui import widgets
from game.ui.dialog import Menu
from game.ui.frame import SMALL, Ui
from game.ui.hit_area import Callback, HitArea
from game.ui.rect import Rect
from game.view import palette
from game.view.client import GameClient
from game.view.panel import Choice
from game.view.secrets.viewpoint import Showing, Viewpoint

_SWITCH_ROW = 28


def viewer_name(client: GameClient) -> str:
    """Whose knowledge the client shows, in a few words."""
    viewer = client.view.seat.viewer
    if viewer is None:
        return "Referee's view"
    return "What all sides know" if viewer == WATCHERS else f"Seen by {client.presenter.side_name(viewer)}"


def viewpoint_bar(
    app: App, ui: Ui, screen: Rect, toolbar: Rect, client: GameClient, viewpoint: Viewpoint, *more: Choice
) -> None:
    """Says beside the toolbar whose view is shown. A click offers the other views, and `more`."""
    if viewpoint.can_choose:
        ask = partial(_ask_whose_view, app, client, viewpoint, more)
        choice = Choice(viewer_name(client), ask, "Choose whose view is shown.", "v", "eye")
    elif client.view.seat.viewer is not None:
        choice = Choice(viewer_name(client), lambda: None, icon="eye", enabled=False)
    else:
        return
    width = min(widgets.button_width(ui, choice) + 10, 260)
    left = screen.right - 8 - width
    rect = Rect(left, toolbar.y if left > toolbar.right + 4 else toolbar.bottom + 6, width, toolbar.height)
    widgets.floating(ui, rect, palette.ACCENT if viewpoint.side is None else palette.EDGE)
    if choice.enabled:
        widgets.button(ui, rect.inset(5), choice, "flat")
    else:
        ui.text(rect.inset(8, 0), choice.label, align="centre")


def _ask_whose_view(app: App, client: GameClient, viewpoint: Viewpoint, more: tuple[Choice, ...]) -> None:
    options: list[tuple[Showing | str, str, str, str]] = [
        (Showing.PLAYERS, "Whoever is playing", "person", "Each person is shown only what their side knows."),
        (Showing.EVERYTHING, "Everything", "whistle", "For the referee. This gives every secret away."),
        *(
            (side, client.presenter.side_name(side), "eye", "Through this side's eyes.")
            for side in client.view.sides
        ),
    ]
    choices = [
        Choice(label, partial(viewpoint.choose, it), icon=icon, detail=detail, chosen=it == viewpoint.choice)
        for it, label, icon, detail in options
    ]
    app.show(Menu("Whose view is shown?", [*choices, *more], width=440))


def hide_button(client: GameClient, unit: Piece) -> Choice:
    hide = partial(client.act, order("set", unit.id, "hidden", "false" if unit.hidden else "true"))
    tip = "No other side knows of it until it attacks, springs an ambush or is found."
    return Choice("Hidden" if unit.hidden else "Hide", hide, tip, icon="hidden", chosen=unit.hidden)


def fog_switches(ui: Ui, column: Rect, client: GameClient) -> None:
    for verb, label, on, tip in (
        ("fog", "Fog of war", client.state.fog, "A side knows only the units that it sees."),
        ("shroud", "Shroud", client.state.shroud, "As fog, and ground that a side has never seen is dark."),
    ):
        flip = partial(client.act, order(verb, "off" if on else "on"))
        widgets.switch(ui, column.cut_top(_SWITCH_ROW), label, on, flip, tip)
    column.cut_top(6)


def draw_cover(ui: Ui, client: GameClient, viewpoint: Viewpoint, uncover: Callback, leave: Callback) -> None:
    """Fills the window between two people's turns. It shows nothing but whose turn it is."""
    side, screen = viewpoint.next_player or "", ui.screen
    name = client.presenter.side_name(side)
    ui.add(HitArea(screen.inset(0)))
    ui.fill(screen, palette.INK)
    widgets.toolbar(ui, screen.inset(8), [Choice("Leave the game", leave, icon="home")])
    column = screen.middle(min(440, screen.width), 300)
    disc = column.cut_top(76, 16).middle(76, 76)
    ui.box(disc, client.presenter.side_colour(side), 38)
    ui.icon("hidden", disc.centre, palette.WHITE, 42)
    ui.text(column.cut_top(38, 2), name, 28, bold=True, align="centre")
    words = "It is your turn. Everyone else, look away."
    ui.text(column.cut_top(22, 22), words, colour=palette.MUTED, align="centre")
    show = Choice("Show my view", uncover, key="enter", icon="eye", primary=True)
    widgets.button(ui, column.cut_top(44, 34).middle(240, 44), show)
    ui.text(column.cut_top(18, 2), "Running the game for others?", SMALL, palette.FAINT, align="centre")
    referee = Choice("I am the referee", partial(viewpoint.choose, Showing.EVERYTHING), icon="whistle")
    widgets.button(ui, column.cut_top(widgets.ROW).middle(180, widgets.ROW), referee, "flat")
