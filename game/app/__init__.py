"""The window and its scenes."""

from typing import Literal

Opening = Literal["menu", "open", "play", "preview", "demo"]


def launch(scene: Opening, target: str | None = None, seed: int | None = None) -> int:
    """Open the window and run until it is closed. Raises `BadFile` or `BadCall` if it cannot start."""
    from game.app.window import run

    return run(scene, target, seed)
