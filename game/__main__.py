"""Lets `python -m game` run Hexside where the `hexside` command is not on the PATH."""

import sys

from game.cli import main

if __name__ == "__main__":
    sys.exit(main())
