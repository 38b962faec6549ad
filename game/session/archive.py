"""Reads and writes the zip file of a save. Nothing is ever unpacked to disk."""

import io
import zipfile
import zlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from game.core import limits
from game.core.problems import BadFile

DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, NotImplementedError, RuntimeError, ValueError)
"""What zipfile, json and pydantic raise on bytes that are not what they should be."""

_ALREADY_PACKED = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF")


def zipped(members: Mapping[str, bytes | Sequence[bytes]]) -> bytes:
    """A zip file of these members. The same members always give the same bytes.

    A long member may come in pieces, so that no whole copy of it need be made.
    """
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", compresslevel=3) as archive:
        for name, content in members.items():
            is_packed = isinstance(content, bytes) and content.startswith(_ALREADY_PACKED)
            archive.compression = zipfile.ZIP_STORED if is_packed else zipfile.ZIP_DEFLATED
            with archive.open(name, "w") as member:
                member.writelines([content] if isinstance(content, bytes) else content)
            archive.getinfo(name).external_attr = 0o644 << 16
    return data.getvalue()


class Archive:
    """A zip file being read. Its stated sizes must be within the limits, and no more than those is read."""

    def __init__(self, data: bytes, path: Path) -> None:
        self._path = path
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._read: dict[str, bytes] = {}
        members = self._zip.infolist()
        if len(members) > limits.SAVE_FILES:
            raise BadFile.at(path, f"the save holds more than the limit of {limits.SAVE_FILES:,} files")
        self._bound("the save", sum(member.file_size for member in members), limits.SAVE_BYTES)

    def read(self, name: str, limit: int) -> bytes:
        if name not in self._read:
            member = self._member(name, limit)
            with self._zip.open(member) as file:
                self._read[name] = file.read(member.file_size + 1)
        return self._read[name]

    def lines(self, name: str, limit: int, line_limit: int) -> Iterator[bytes]:
        with self._zip.open(self._member(name, limit)) as file:
            while line := file.readline(line_limit + 1):
                self._bound(f"a line of {name}", len(line), line_limit)
                yield line

    def _member(self, name: str, limit: int) -> zipfile.ZipInfo:
        try:
            member = self._zip.getinfo(name)
        except KeyError:
            raise ValueError(f"{name[:80]} is missing") from None
        # The other methods are unpacked with no bound on a single read.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError(f"{name[:80]} is packed by an unknown method")
        self._bound(name[:80], member.file_size, limit)
        return member

    def _bound(self, what: str, size: int, limit: int) -> None:
        if size > limit:
            raise BadFile.at(self._path, f"unpacked, {what} is larger than the limit of {limit >> 20} MB")
