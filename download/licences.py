"""Gathers the licences of the files that went into the download."""

import json
import platform
import re
import shutil
import sys
import sysconfig
from collections.abc import Collection, Iterator
from importlib import metadata
from pathlib import Path

NOTICES = Path(__file__).with_name("notices")
"""The texts that no wheel brings."""

LIBRARIES = {
    r"python[\d.]*": "python",
    r"ffi|expat|mpdec": "python-incorporated.txt",
    r"ssl|crypto": "cryptography/LICENSE.APACHE",
    r"sdl2(_image|_ttf)?": "sdl.txt",
    r"geos(_c)?": "shapely",
    r"(scipy_)?openblas\w*|gfortran|quadmath": "numpy",
    # Pillow's licence file has these libraries' texts. pygame and Python use some of them too.
    r"brotli\w*|bz2|freetype|harfbuzz|jpeg|lcms2|lzma|openjp2|png\d*|sharpyuv|tiff|webp\w*": "pillow",
    r"xau|xcb|z|zlib\d?|zstd": "pillow",
    r"msvcp\d+\w*|ucrtbase|vcruntime\d+\w*": "microsoft.txt",
}
"""Where each native library's licence is, by the library's name without `lib`, version or hash."""

_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice|authors|lgpl)[\w.-]*(?<!\.py)(?<!\.pyc)", re.I)
_INTRODUCTION = """\
Hexside's download holds the software and fonts of others. Their licences are in this folder.

pygame-ce, PyTMX, python-bidi, GEOS and libquadmath are under the LGPL. They are separate files
in _internal, unchanged but for their debugging symbols, and you may replace them. The source of
each package is on PyPI, under the name and version below, and that of GEOS at https://libgeos.org.

Parts of this software are copyright The FreeType Project (https://freetype.org), and parts are
based on the work of the Independent JPEG Group. The fonts are listed in fonts.txt.
"""


def write(folder: Path, sources: Collection[Path]) -> None:
    """Makes `folder`, with the licences that go with these files and an index of them.

    Raises `LookupError` if a package has no licence file, and warns of a library that is not in `LIBRARIES`.
    """
    shutil.copytree(NOTICES, folder, copy_function=shutil.copyfile)  # The default fails under Wine.
    (folder / "python").mkdir()
    shutil.copy(_python_licence(), folder / "python")
    packages = [(f"Python {platform.python_version()}", "python, python-incorporated.txt")]
    for package in packages_of(sources):
        name = re.sub(r"[_.]", "-", package.name.lower())
        _copy_licences(package, folder / name)
        packages.append((f"{package.name} {package.version}", name))
    libraries = []
    for name in sorted({path.name for path in sources if is_library(path.name)}, key=str.lower):
        if (place := licence_of(name)) is None:
            print(f"Warning: {name} goes without its licence; add it to {__file__}", file=sys.stderr)
        libraries.append((name, place or "(not included)"))
    index = [_INTRODUCTION, _table("Package", packages), _table("Native library", libraries)]
    (folder / "README.txt").write_text("\n".join(index), "utf-8")


def packages_of(sources: Collection[Path]) -> list[metadata.Distribution]:
    """The installed packages that any of these files belongs to."""
    wanted = set(sources)
    owners = {
        package.name.lower(): package
        for package in metadata.distributions()
        if any(Path(str(file.locate())) in wanted for file in package.files or ())
    }
    return [owners[name] for name in sorted(owners)]


def is_library(name: str) -> bool:
    """Whether a file is a native library, and not an extension module, which its package's licence covers."""
    return bool(re.fullmatch(r"(?i).*\.(dll|dylib)|lib.*\.so[.\d]+|lib[^.]*\.so", name))


def licence_of(library: str) -> str | None:
    """The file or folder among the licences that covers a native library, if one does."""
    name = re.split(r"[-.]", library.lower().removeprefix("lib"))[0]
    return next((place for pattern, place in LIBRARIES.items() if re.fullmatch(pattern, name)), None)


def _python_licence() -> Path:
    for folder in (sys.base_prefix, sysconfig.get_path("stdlib")):
        if found := sorted(Path(folder).glob("LICENSE*.txt")):
            return found[0]
    raise LookupError(f"the Python in {sys.base_prefix} has no LICENSE.txt")


def _copy_licences(package: metadata.Distribution, folder: Path) -> None:
    files = [file for file in package.files or () if _LICENCE_FILE.fullmatch(file.name)]
    # numpy has its texts in both places, and pygame has its one only among its docs.
    files = [file for file in files if file.parts[0].endswith(".dist-info")] or files
    if not files:
        raise LookupError(f"{package.name} has no licence file")
    folder.mkdir()
    for file in files:
        # One flat folder, since Windows cannot unzip long paths.
        shutil.copy(str(file.locate()), folder / "-".join(p for p in file.parts[1:] if p != "licenses"))
    if crates := sorted(set(_rust_crates(package))):
        (folder / "rust-crates.txt").write_text("".join(crates), "utf-8")


def _rust_crates(package: metadata.Distribution) -> Iterator[str]:
    """A line for each Rust library that the package's own bill of materials lists."""
    for file in package.files or ():
        if file.parent.name == "sboms" and file.suffix == ".json":
            for part in json.loads(file.read_text("utf-8")).get("components", ()):
                if part.get("purl", "").startswith("pkg:cargo/"):
                    terms = " ".join(one.get("expression", "") for one in part.get("licenses", ()))
                    yield f"{part['name']} {part['version']}: {terms}. {part.get('author', '')}\n"


def _table(heading: str, rows: list[tuple[str, str]]) -> str:
    width = max(len(name) for name, _ in [(heading, ""), *rows]) + 2
    return "".join(f"{name:<{width}}{place}\n" for name, place in [(heading, "Licence in"), *rows])
