"""Helpers for the commands that draw.

pygame is imported inside the functions, so that the other commands run without it and a broken
installation gets a clear message.
"""

from pathlib import Path
from typing import TYPE_CHECKING

from game.app import collector
from game.content import file_io
from game.core.problems import BadCall
from game.session.demo.catalogue import locate_demo
from game.session.opening import locate

if TYPE_CHECKING:
    from pygame import Surface

    from game.app.navigation import Opening

_CURE = "python -m pip uninstall -y pygame pygame-ce, and then python -m pip install pygame-ce"


def need_pygame_ce() -> None:
    """Raises `BadCall` unless pygame-ce works. Installing plain pygame overwrites its files."""
    try:
        import pygame
    except ImportError as error:
        raise BadCall(f"pygame-ce is missing or damaged ({error}). Run {_CURE}") from None
    if not getattr(pygame, "IS_CE", False):
        raise BadCall(f"the package pygame is installed in place of pygame-ce. Run {_CURE}")


def open_window(scene: "Opening", name: str | None = None, seed: int | None = None) -> int:
    """Runs the window until it is closed. `name` is a file, a bundled scenario or demo, or an invitation."""
    find = locate_demo if scene == "demo" else locate
    target = name if name is None or scene == "join" else str(find(name))
    with collector.paused():
        need_pygame_ce()
        from game.app.window import launch
    return launch(scene, target, seed)


def png_path(text: str) -> Path:
    """The path for a PNG to be written. Another ending is refused, as it may be an input named by mistake."""
    if Path(text).suffix.casefold() != ".png":
        raise BadCall(f"the picture is a PNG, so its name must end in .png; {text!r} does not")
    return Path(text)


def write_png(picture: "Surface", path: Path) -> None:
    from game.render.map_export import encoded

    file_io.write_bytes(path, encoded(picture, "PNG"))
