"""Writes the custom games' maps again."""

from game.core.bundled import MAPS

from ..kits.boards import write_board
from .plans import PLANS


def main() -> None:
    for name, plan in PLANS.items():
        write_board(MAPS / f"{name}.tmx", plan)


if __name__ == "__main__":
    main()
