"""Hands pygame's events to the widgets of the last frame."""

import pygame

from game.geometry.plane import Point
from game.ui.frame import Ui
from game.ui.hit_area import LEFT, MIDDLE, RIGHT
from game.ui.keyboard import key_name, shortcuts, types_text

_REPEATING = ("ctrl+z", "ctrl+y", "ctrl+shift+z", "backspace", "=", "-", ",", ".")


def dispatch(ui: Ui, event: pygame.Event) -> None:
    ui.inputs += event.type != pygame.MOUSEMOTION
    match event.type:
        case pygame.MOUSEMOTION:
            at = _point(ui, event)
            if ui.pressed and ui.pressed.gestures:
                ui.pressed.gestures.move(at)
        case pygame.MOUSEBUTTONDOWN if event.button in (LEFT, MIDDLE, RIGHT):
            _press(ui, _point(ui, event), event.button)
        case pygame.MOUSEBUTTONUP if event.button in (LEFT, MIDDLE, RIGHT):
            _release(ui, _point(ui, event), event.button)
        case pygame.MOUSEWHEEL:
            _wheel(ui, getattr(event, "precise_y", event.y))
        case pygame.KEYDOWN:
            _key(ui, event)
        case pygame.KEYUP:
            ui.held.discard(key_name(event))
            ui.in_shortcut = False
        case pygame.TEXTINPUT if ui.focus and not ui.in_shortcut:
            ui.focus.write(event.text)
        case pygame.TEXTEDITING if ui.focus:
            ui.focus.compose(event.text, event.start, event.length)
        case pygame.WINDOWLEAVE if not ui.pressed:
            ui.pointer = None
        case pygame.WINDOWFOCUSLOST:
            cancel_gesture(ui)
            ui.held.clear()
            ui.in_shortcut = False


def cancel_gesture(ui: Ui) -> None:
    """Ends any gesture. Keys stay down, so that a held one does not press the next dialog's button."""
    if ui.pressed and ui.pressed.gestures:
        ui.pressed.gestures.abandon()
    ui.pressed = None
    ui.held = {key for key in ui.held if not key.startswith("mouse")}


def _point(ui: Ui, event: pygame.Event) -> Point:
    ui.pointer = event.pos[0] * ui.density / ui.scale, event.pos[1] * ui.density / ui.scale
    return ui.pointer


def _press(ui: Ui, at: Point, button: int) -> None:
    if button == LEFT or not ui.pressed:
        ui.pressed = ui.hit_area_at(at)
    if ui.pressed and ui.pressed.gestures:
        ui.pressed.gestures.press(at, button)
    if ui.pressed:
        ui.held.add(f"mouse {button}")


def _release(ui: Ui, at: Point, button: int) -> None:
    area, under = ui.pressed, ui.hit_area_at(at)
    ui.held.discard(f"mouse {button}")
    if not any(key.startswith("mouse") for key in ui.held):
        ui.pressed = None
    if area and area.gestures:
        area.gestures.release(at, button)
    elif area and under and under.click and button == LEFT and under.same_as(area):
        ui.hovered_was_clicked = True
        under.click()


def _wheel(ui: Ui, notches: float) -> None:
    """Scrolls the nearest list that holds the widget under the pointer."""
    for area in reversed(ui.hit_areas):
        if area.rect.holds(ui.pointer):
            if area.wheel:
                area.wheel(notches)
                return
            if not (area.click or area.tip or area.gestures or area.label):
                return


def _key(ui: Ui, event: pygame.Event) -> None:
    name, meanings = key_name(event), shortcuts(event)
    repeated = name in ui.held
    ui.held.add(name)
    # On X11, Ctrl with a Russian or Greek letter types that letter too.
    ui.in_shortcut = name != "ctrl" and any(meaning.startswith("ctrl+") for meaning in meanings)
    if ui.focus and (types_text(event) or any(map(ui.focus.key, meanings))):
        return
    shortcut = next((meaning for meaning in meanings if meaning in ui.keys), None)
    if shortcut and (not repeated or shortcut in _REPEATING):
        ui.keys[shortcut]()
