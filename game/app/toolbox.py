"""The tools of a game, and which of them is in hand."""

from functools import partial

from game.app.playfield import Playfield
from game.app.tabletop import TabletopTools
from game.view.group.tool import GroupTool
from game.view.paint.referee import PaintingRefereeTool
from game.view.panel import Choice
from game.view.ruler import Ruler
from game.view.ruleset_view import controls_for
from game.view.secrets.brush import ShroudBrush
from game.view.tool import Tool


class Toolbox:
    """The rule set's controls are in hand whenever no other tool is."""

    def __init__(self, field: Playfield) -> None:
        client = self._client = field.client
        self.controls = controls_for(client)
        self.group_tool = GroupTool(self.controls)
        self.tabletop = TabletopTools(field, self._selected_unit)
        self.referee_tool = PaintingRefereeTool(client, field.app.notify)
        self._ruler, self._brush = Ruler(client), ShroudBrush(client)
        self.in_hand: Tool = self.controls

    @property
    def playing(self) -> bool:
        return self.in_hand is self.controls

    @property
    def refereeing(self) -> bool:
        return self.in_hand in (self.referee_tool, self._brush)

    @property
    def map_tool(self) -> Tool:
        """The tool that takes the pointer on the map."""
        return self.group_tool if self.playing else self.in_hand

    def use(self, tool: Tool) -> None:
        """Picks a tool up, or puts it down if it is in hand already."""
        while self.in_hand.cancel():
            pass
        self.in_hand.pointer = None
        self.in_hand = self.controls if tool is self.in_hand else tool
        self._client.refuse(None)

    def put_down(self) -> None:
        self.use(self.controls)

    def cancel(self) -> None:
        """Does what Esc does: ends the first of an animation, a refusal, the tray, a gesture and a tool."""
        client = self._client
        if self.group_tool.halt() or client.animating:
            client.playback.skip()
        elif client.refusal:
            client.refuse(None)
        elif not (self.tabletop.close_tray() or self.map_tool.cancel()):
            self.in_hand = self.controls

    def _selected_unit(self) -> str | None:
        picked = self.referee_tool.selected_unit if self.refereeing else None
        return picked.id if picked else self.controls.selected

    # Buttons

    def buttons(self) -> list[Choice]:
        """The toolbar's buttons for the tools that this seat may use."""
        controls, seat = self.controls, self._client.view.seat
        buttons = [self.group_tool.button(enabled=self.playing)]
        if controls.has_threats:
            shown = controls.show_threats
            buttons.append(Choice("", controls.toggle_threats, "Show all threats", "t", "eye", chosen=shown))
        buttons.append(self.button(self._ruler, "Ruler", "r", "ruler"))
        if seat.role != "watch":
            buttons.append(self.button(self.tabletop.pen, "Arrows and marks", "m", "pen"))
        if seat.is_referee:
            buttons.append(self.button(self.referee_tool, "The referee's hand", "h", "whistle"))
        return [*buttons, *self.tabletop.buttons()]

    def button(self, tool: Tool, tip: str, key: str, icon: str) -> Choice:
        return Choice("", partial(self.use, tool), tip, key, icon, chosen=tool is self.in_hand)

    def brush_button(self) -> Choice:
        """The button for the shroud's brush, which gives way to the referee's hand again."""
        in_hand = self.in_hand is self._brush
        swap = partial(self.use, self.referee_tool if in_hand else self._brush)
        return Choice("Reveal or cover ground", swap, icon="pen", chosen=in_hand)
