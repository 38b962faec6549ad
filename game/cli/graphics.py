"""The way in to the commands that draw."""

import gc
import io
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.problems import BadCall

if TYPE_CHECKING:
    from pygame import Surface

    from game.app.navigation import Opening

_CURE = "python -m pip uninstall -y pygame pygame-ce, and then python -m pip install pygame-ce"


def need_pygame_ce() -> None:
    """The packages pygame and pygame-ce overwrite each other's files."""
    try:
        import pygame
    except ImportError as error:
        raise BadCall(f"pygame-ce is missing or damaged ({error}). Run {_CURE}") from None
    if not getattr(pygame, "IS_CE", False):
        raise BadCall(f"the package pygame is installed in place of pygame-ce. Run {_CURE}")


def open_window(scene: "Opening", name: str | None = None, seed: int | None = None) -> int:
    """`name` is a file's, or a bundled scenario's or demo's."""
    # Launching makes many objects and no garbage; the window switches collection on at its first frame.
    gc.disable()
    try:
        target = None if name is None else str(_locate(scene, name))
        need_pygame_ce()
        from game.app.window import launch

        return launch(scene, target, seed)
    finally:
        gc.enable()


def _locate(scene: "Opening", name: str) -> Path:
    if scene == "demo":
        from game.session.demo.catalogue import locate_demo

        return locate_demo(name)
    from game.session.opening import locate

    return locate(name)


def png_path(text: str) -> Path:
    """For an output argument. Any other ending is more likely a slip that would overwrite an input."""
    if Path(text).suffix.casefold() != ".png":
        raise BadCall(f"the picture is a PNG, so its name must end in .png; {text!r} does not")
    return Path(text)


def write_png(picture: "Surface", path: Path) -> None:
    import pygame

    from game.content import file_io

    data = io.BytesIO()
    pygame.image.save(picture, data, "picture.png")
    file_io.write_bytes(path, data.getvalue())
