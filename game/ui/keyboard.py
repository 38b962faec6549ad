"""Names key presses, so that shortcuts work on any keyboard layout.

A shortcut such as `n` or `ctrl+z` goes by the character on the key. One such as `at:w` goes by position:
it is the key where a US keyboard has W, whatever is printed on it.
"""

import string
import sys

import pygame

BY_POSITION = "at:"

# Cmd on macOS does what Ctrl does elsewhere.
_CTRL = pygame.KMOD_CTRL | pygame.KMOD_GUI
_ALIASES = {
    "return": "enter",
    "[0]": "0",
    "[+]": "=",
    "+": "=",
    "[-]": "-",
    "left shift": "shift",
    "right shift": "shift",
    "page up": "pageup",
    "page down": "pagedown",
    **{f"{side} {key}": "ctrl" for side in ("left", "right") for key in ("ctrl", "meta")},
}
_US_LAYOUT = {
    **dict(enumerate(string.ascii_lowercase + "1234567890", pygame.KSCAN_A)),
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "=",
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
}
"""The character at each position, by scancode."""
_LABELS = {"ctrl": "Cmd" if sys.platform == "darwin" else "Ctrl", "escape": "Esc", "=": "+"}


def key_name(event: pygame.Event) -> str:
    """The name of the key that went down or up, whatever modifiers are held.

    In a layout without Latin letters, such as Russian or Greek, keys take their US names.
    """
    if us_name := _us_name(event):
        is_ascii = event.key < 128
        if not is_ascii or (us_name.isalpha() and not _scancode_of(us_name)):
            return us_name
    name = pygame.key.name(event.key)
    return _ALIASES.get(name, name)


def shortcuts(event: pygame.Event) -> list[str]:
    """The shortcuts that a key press may mean, the likeliest first."""
    name = key_name(event)
    if event.mod & pygame.KMOD_ALT:
        return []
    if event.mod & _CTRL:
        return [f"ctrl+shift+{name}" if event.mod & pygame.KMOD_SHIFT else f"ctrl+{name}"]
    # What was typed comes before the key's name: Shift+1 is + on a Swiss keyboard, and 6 is - on a French.
    typed = getattr(event, "unicode", "").lower()
    return [BY_POSITION + _us_name(event), _ALIASES.get(typed, typed), name]


def types_text(event: pygame.Event) -> bool:
    """Whether the key press writes a character in a text field."""
    typed = getattr(event, "unicode", "")
    is_character = len(key_name(event)) == 1 or event.key == pygame.K_SPACE or (typed and typed.isprintable())
    return bool(is_character) and not event.mod & _CTRL


def key_label(keys: str) -> str:
    """The first of a button's keys, as it is printed on the keyboard.

    >>> key_label("escape q")
    'Esc'
    """
    first = keys.split()[0]
    if first.startswith(BY_POSITION):
        us_name = first.removeprefix(BY_POSITION)
        here = (it for it in string.ascii_lowercase + string.punctuation if _us_at(it) == us_name)
        return (next(here, us_name) if _scancode_of(us_name) else us_name).upper()
    return "+".join(_LABELS.get(part, part.title()) for part in first.split("+"))


def _us_name(event: pygame.Event) -> str:
    return _US_LAYOUT.get(getattr(event, "scancode", 0), "")


def _us_at(character: str) -> str:
    """What a US keyboard has in the place where the present layout has the character."""
    return _US_LAYOUT.get(_scancode_of(character), "")


def _scancode_of(character: str) -> int:
    """The position of the character's key in the present layout, or 0 if it has none."""
    # The wrapper turns a key code into a scancode and indexes by that, so here it returns the scancode.
    return int(pygame.key.ScancodeWrapper(range(512))[ord(character)])  # type: ignore[arg-type]
