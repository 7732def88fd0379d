"""Reads files out of an artifact, in bounded memory whatever the archive claims."""

import zipfile
import zlib
from typing import IO, Any, cast

from bot.gate.evidence import ReportError

_CHUNK = 64 * 1024
_LONGEST_READ = 4 * _CHUNK


class _SmallReads:
    """Refuses a long table of contents, of whose every entry zipfile would make an object."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def read(self, size: int = -1) -> bytes:
        if size > _LONGEST_READ:
            raise ReportError("the artifact holds too many files")
        return self._file.read(_LONGEST_READ if size < 0 else size)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)


def read_member(artifact: IO[bytes], name: str, limit: int) -> bytes | None:
    """Read up to `limit` bytes of one file in a ZIP archive."""
    try:
        with zipfile.ZipFile(cast(IO[bytes], _SmallReads(artifact))) as archive:
            if name not in archive.namelist():
                return None
            # zipfile unpacks the other methods without a bound.
            method = archive.getinfo(name).compress_type
            if method not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ReportError("the artifact is compressed in a way that GitHub doesn't use")
            data = bytearray()
            with archive.open(name) as member:
                while chunk := member.read(min(_CHUNK, limit - len(data))):
                    data += chunk
            return bytes(data)
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        OSError,
        OverflowError,
        RuntimeError,
        ValueError,
    ) as error:
        raise ReportError(f"the artifact is not a sound ZIP file: {error}") from None
