"""The band under a demo's map: the caption in large type, the dice, and the timeline."""

from collections.abc import Sequence
from functools import partial

from game.app import rulebook
from game.app.playfield import Playfield
from game.content.rulebook import Origin
from game.content.rulebook import rulebook as rules
from game.ui import bars, widgets
from game.ui.frame import LEADING, SMALL, Ui
from game.ui.hit_area import HitArea
from game.ui.rect import Rect
from game.view import palette
from game.view.demo.player import DemoPlayer
from game.view.demo.staging import ORIGIN_COLOURS, ORIGIN_MEANINGS, caption_texts, dice_label, rolls
from game.view.panel import Choice
from game.view.tool import Tip

_RULES_TEXT_SIZE, _CONTROLS_HEIGHT, _PADDING, _DIE, _MOST_DICE = 15, 36, 12, 58, 7
_TRAY = 98
_PRACTICE_CAPTION = "Try any moves you like, or undo this step's move and play another. The demo waits."


def _size(rect: Rect) -> int:
    return 26 if rect.width >= 1200 else 21 if rect.width >= 900 else 18


def height(screen: Rect, demo_player: DemoPlayer) -> float:
    """The band's height, which is the same for every watched step so that the map holds still."""
    line = round(_size(screen) * LEADING)
    words = 3 * line if demo_player.attempt else 2 * line + round(1.5 * _RULES_TEXT_SIZE * LEADING)
    return max(words, 0 if demo_player.attempt else _TRAY) + _CONTROLS_HEIGHT + 2 * _PADDING + 4


def draw(ui: Ui, rect: Rect, field: Playfield, demo_player: DemoPlayer, next_button: Choice) -> None:
    ui.add(HitArea(rect.inset(0)))
    ui.fill(rect, palette.PANEL)
    ui.fill(Rect(rect.x, rect.y, rect.width, 1), palette.EDGE)
    size, room = _size(rect), rect.inset(18, _PADDING)
    _playback_controls(ui, room.cut_bottom(_CONTROLS_HEIGHT, 4), field, demo_player, next_button)
    played = demo_player.current
    if demo_player.attempt and not played.puzzle:
        _caption(ui, room, _PRACTICE_CAPTION, size, "", False)
        return
    _origins(ui, room, played.origins)
    if demo_player.attempt:
        _caption(ui, room, field.worded(played.caption), size, "", False)
        return
    if count := min(len(rolls(played)), _MOST_DICE):
        tray = room.cut_right(max(count, 2) * _DIE + 20, 12)
        ui.text(tray.cut_top(16, 2), dice_label(played), SMALL, palette.COOL, True, "centre")
        if thrown := demo_player.dice():
            bars.dice_row(ui, tray, thrown)
    caption, rules_text = map(field.worded, caption_texts(played))
    _caption(
        ui,
        room,
        caption,
        size,
        "" if demo_player.client.animating else rules_text,
        played.refusal is not None,
    )


def _origins(ui: Ui, room: Rect, origins: Sequence[Origin]) -> None:
    """Draws a tag for each of the caption's origins, in a column cut from the left of the room."""
    if not origins:
        return
    column = room.cut_left(72, 12)
    column.cut_top(3)
    for origin in origins:
        tag, colour = column.cut_top(19, 3), ORIGIN_COLOURS[origin]
        ui.add(HitArea(tag.inset(0), tip=Tip(origin.title(), (ORIGIN_MEANINGS[origin],))))
        ui.box(tag, colour, 9.5, 0.14, colour)
        ui.text(tag, origin.title(), 11, colour, True, "centre")


def _caption(ui: Ui, room: Rect, caption: str, size: int, rules_text: str, refused: bool) -> None:
    """Draws the caption, smaller if it is long, and the rules' own words in the room that is left."""
    line = round(_RULES_TEXT_SIZE * LEADING)
    spare = line if room.height > 4 * line else 0
    while size > 11 and ui.height(caption, room.width, size) > room.height - spare:
        size -= 1
    ui.paragraph(room, caption, size, most=max(int(room.height / round(size * LEADING)), 1))
    if rules_text and room.height >= line:
        ui.add(HitArea(room.inset(0), tip=Tip("The rules say", (rules_text[:600],))))
        if refused:
            ui.icon("barred", (room.cut_left(18, 6).centre[0], room.y + line / 2 + 1), palette.DANGER, 17)
        colour = palette.DANGER if refused else palette.MUTED
        ui.paragraph(room, rules_text, _RULES_TEXT_SIZE, colour, most=int(room.height / line))


def _playback_controls(
    ui: Ui, room: Rect, field: Playfield, demo_player: DemoPlayer, next_button: Choice
) -> None:
    index, played, watching = demo_player.index, demo_player.current, not demo_player.attempt
    ends = [next_button]
    if watching:
        tip = "Play from this position; the demo waits."
        able = bool(demo_player.client.view.to_act or played.moments)
        ends.insert(0, Choice("Try it", demo_player.take_over, tip, "t", "person", enabled=able))
    if played.rule and watching:
        read = partial(
            rulebook.show_rule, field.app, field.client, played.rule, played.unit, played.step.mode
        )
        ends.insert(0, Choice(rules()[played.rule].title, read, f"Read the rule {played.rule}.", icon="book"))
    widgets.row(ui, room.cut_right(widgets.row_width(ui, ends, 6), 14), ends, gap=6)
    if not demo_player.last and not watching:
        return
    words, icon = ("Pause", "pause") if demo_player.playing else ("Play", "play")
    back, on = partial(demo_player.go, index - 1), partial(demo_player.go, index + 1)
    steps = [
        Choice("", back, "One step back", "left pageup" if watching else "pageup", "left", enabled=index > 0),
        Choice(
            "",
            demo_player.toggle,
            words,
            "space" if watching else "",
            icon,
            chosen=demo_player.playing,
            enabled=watching,
        ),
        Choice("", on, "One step on", "right" if watching else "", "right", enabled=index < demo_player.last),
        Choice("", partial(demo_player.go, index), "This step again", "r", "restart"),
    ]
    widgets.row(ui, room, steps)
    counter = f"{index + 1} / {demo_player.last + 1}"
    ui.text(room.cut_left(ui.width(counter, 13) + 16), counter, 13, palette.MUTED, align="centre")
    _timeline(ui, room, demo_player)


def _timeline(ui: Ui, room: Rect, demo_player: DemoPlayer) -> None:
    steps = demo_player.demo.steps
    cells = room.columns(len(steps), 4 if room.width > 12 * len(steps) else 0)
    for index, (cell, played) in enumerate(zip(cells, steps, strict=True)):
        name = f"Step {index + 1}"
        tip = Tip(f"{name}: a puzzle" if played.puzzle else name, (caption_texts(played)[0][:400],))
        pointed = ui.add(HitArea(cell.inset(0), name, partial(demo_player.go, index), tip))
        colour = palette.GOOD if index in demo_player.done else palette.MUTED if pointed else palette.EDGE
        if index == demo_player.index:
            colour = palette.ACCENT
        ui.box(
            cell.middle(cell.width, 14 if index == demo_player.index else 6), colour, min(3, cell.width / 2)
        )
