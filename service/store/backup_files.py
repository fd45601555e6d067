"""An export on disk, compressed or not."""

import gzip
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from functools import partial
from io import BufferedReader
from pathlib import Path

from service.store.backup import HEADER
from service.store.errors import StoreError

LINE_BYTES = 64 * 1024 * 1024  # several times the longest row; a small .gz can unpack to a line of any length
_DAMAGED_GZIP = (EOFError, gzip.BadGzipFile, zlib.error)


def write_export(name: str, lines: Iterable[str]) -> None:
    """Written beside its place and then moved, so a failed export never replaces a good one."""
    path = Path(name).resolve()
    if not path.parent.is_dir() or (path.exists() and not path.is_file()):
        raise StoreError(f"cannot write {name}. Name a file in an existing folder.")
    if path.exists() and not _may_replace(path):
        raise StoreError(f"{name} exists and is not an export, so it was left alone. Name another file.")
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, "export")
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            with gzip.GzipFile("", "wb", 6, file) if name.lower().endswith(".gz") else nullcontext(file) as output:
                output.writelines(line.encode() for line in lines)
            file.flush()
            os.fsync(file)
        draft.replace(path)


def _may_replace(path: Path) -> bool:
    """Only an empty file or an earlier export: a slip must not write over the database itself."""
    with path.open("rb") as file:
        try:
            start = _unpacked(file).read(64)
        except _DAMAGED_GZIP:
            return False
    return not start or str(HEADER["format"]).encode() in start


def read_export(file: BufferedReader) -> Iterator[bytes]:
    """Its lines."""
    try:
        for line in iter(partial(_unpacked(file).readline, LINE_BYTES), b""):
            if len(line) == LINE_BYTES:
                raise StoreError(f"A line has over {LINE_BYTES >> 20} MiB, so this is no export. Nothing was restored.")
            yield line
    except _DAMAGED_GZIP:
        raise StoreError("The compressed export is damaged or cut short. Nothing was restored.") from None


def _unpacked(file: BufferedReader) -> BufferedReader | gzip.GzipFile:
    return gzip.GzipFile(fileobj=file) if file.peek(1).startswith(b"\x1f") else file
