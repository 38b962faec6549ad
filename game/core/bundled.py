"""Where the bundled maps, sprites and config are: inside the package once installed, else beside it."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]

ROOT = _PACKAGE if (_PACKAGE / "config").is_dir() else _PACKAGE.parent
CONFIG = ROOT / "config"
MAPS = ROOT / "maps"
SPRITES = ROOT / "sprites"
