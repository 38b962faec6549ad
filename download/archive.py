"""Writes and unpacks a zip with executable bits and symbolic links, which `zipfile` alone loses."""

import stat
import zipfile
from pathlib import Path


def pack(folder: Path, archive: Path) -> None:
    """Writes a zip that holds the folder itself, so that unpacking it scatters nothing."""
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as zipped:
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder.parent).as_posix()
            if path.is_symlink():
                link = zipfile.ZipInfo(name)
                link.external_attr = (stat.S_IFLNK | 0o777) << 16
                zipped.writestr(link, str(path.readlink()))
            elif path.is_file():
                zipped.write(path, name)


def unpack(archive: Path, folder: Path) -> None:
    """Unpacks a zip that `pack` wrote, as `unzip` would."""
    with zipfile.ZipFile(archive) as zipped:
        for entry in zipped.infolist():
            path, mode = Path(zipped.extract(entry, folder)), entry.external_attr >> 16
            if stat.S_ISLNK(mode):
                path.unlink()
                path.symlink_to(zipped.read(entry).decode())
            else:
                path.chmod(stat.S_IMODE(mode))


def unpacked_size(archive: Path) -> int:
    with zipfile.ZipFile(archive) as zipped:
        return sum(entry.file_size for entry in zipped.infolist())
