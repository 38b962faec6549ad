"""What goes into the download, where PyInstaller cannot tell that from the imports."""

import re
import tomllib
from pathlib import Path, PurePath

ROOT = Path(__file__).resolve().parents[1]
WORK = ROOT / "build" / "download"
ICON = WORK / "hexside.ico"

_UNUSED_FONTS = (
    *(f"{family}_{style}" for family in ("FiraGO", "NotoSans") for style in ("Italic", "BoldItalic")),
    *(
        f"{family}_{style}"
        for family in ("CascadiaMono", "FiraMono", "SpaceMono", "Ubuntu", "UbuntuMono")
        for style in ("Regular", "Bold", "Italic", "BoldItalic")
    ),
    "NotoMusic_Regular",
    "NotoSansMath_Regular",
)
UNUSED_MODULES = (
    *(f"pymupdf_fonts.{name}" for name in _UNUSED_FONTS),
    *("pygame.mixer", "pygame.mixer_music", "pygame.sndarray", "pygame._sdl2"),
    *("PIL.AvifImagePlugin", "PIL._avif", "PIL.ImageCms", "PIL._imagingcms", "PIL.ImageTk", "PIL._imagingtk"),
    *("numpy.testing", "numpy.f2py", "numpy._core._simd", "pydantic.v1", "pydantic.mypy"),
    *("zstandard.backend_cffi", "zstandard._cffi", "cffi", "pycparser", "setuptools", "pkg_resources"),
    *("tkinter", "readline", "curses", "sqlite3", "unittest", "doctest", "pdb", "pydoc", "xmlrpc", "_uuid"),
)
"""Modules that the libraries import only for work that Hexside never gives them."""

REPLACEABLE_PACKAGES = ("pygame", "pytmx", "bidi")
"""These are under the LGPL, so they stay separate files that a user can replace."""

_UNUSED_FILE = re.compile(
    r"""
      SDL2_mixer\.dll | portmidi\.dll | lib(ogg|opus|opusfile|wavpack|xmp)(-\d)?\.dll  # Sound.
    | freesansbold\.ttf                                                                # pygame's own font.
    | api-ms-win-.*\.dll                                                               # Part of Windows 10.
    # Every Linux desktop has these, and its graphics drivers may need newer ones than the builder's.
    | libstdc\+\+\.so\.6 | libgcc_s\.so\.1 | libz\.so\.1
    | lib(X11|Xau|Xdmcp|xcb|bsd|md)\.so\.\d
    """,
    re.VERBOSE,
)


def is_wanted(destination: str) -> bool:
    """Whether a file that PyInstaller has found belongs in the download."""
    path = PurePath(destination)
    # pygame's libraries are also collected into the top folder, where Windows finds them.
    return not (_UNUSED_FILE.fullmatch(path.name) or path.match("pygame/*.dll"))


def game_modules() -> list[str]:
    """Every module of Hexside, since commands, rule sets and their views are imported by name."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "game").rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths if path.name != "__main__")


def game_data() -> list[tuple[str, str]]:
    """The files that the wheel holds beside the code, each with the folder that it goes into."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    included = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    return [
        (str(ROOT / source), target if (ROOT / source).is_dir() else target.rpartition("/")[0])
        for source, target in included.items()
    ]
