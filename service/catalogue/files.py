"""Reads the records of a card file one at a time: JSON lines, an array, or an object of arrays, gzipped or not."""

import codecs
import gzip
import io
import json
import zlib
from collections.abc import Iterator
from typing import IO, Any

import ijson  # type: ignore[import-untyped]

from service import limits
from service.catalogue.card import CatalogueError

_DEPTH_CHANGES = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}


def records(file: IO[bytes], part: str = "cards") -> Iterator[Any]:
    """From the start of the file. `part` names the array to read if the file is one object."""
    try:
        start = _text(file).read(limits.CATALOGUE_LINE_BYTES).lstrip()
        if start.startswith(b"["):
            yield from _items(_text(file), "item") if part == "cards" else ()
        elif _is_a_card(start.partition(b"\n")[0]):
            yield from _lines(_text(file)) if part == "cards" else ()
        elif start:
            yield from _items(_text(file), f"{part}.item")
    except (EOFError, gzip.BadGzipFile, zlib.error):
        raise CatalogueError("The file's compression is damaged or cut short.") from None
    except (ijson.JSONError, UnicodeError):
        raise CatalogueError("The file is not JSON, or is cut short.") from None


def whole_json(file: IO[bytes]) -> Any:
    """The whole of a small file, such as one page of a source's replies."""
    try:
        return json.loads(_text(file).read(limits.CATALOGUE_REPLY_BYTES))
    except (EOFError, gzip.BadGzipFile, zlib.error, ValueError, RecursionError):
        raise CatalogueError(
            f"The source's reply is not JSON, is cut short, or has over {limits.CATALOGUE_REPLY_BYTES:,} bytes."
        ) from None


def _is_a_card(line: bytes) -> bool:
    try:
        first = json.loads(line)
    except (ValueError, RecursionError):
        return False
    return isinstance(first, dict) and "cards" not in first


def _text(file: IO[bytes]) -> IO[bytes]:
    """Unpacked, as UTF-8 without a byte-order mark."""
    file.seek(0)
    is_packed = file.read(2) == b"\x1f\x8b"
    file.seek(0)
    unpacked: Any = gzip.GzipFile(fileobj=file, mode="rb") if is_packed else file
    is_wide = unpacked.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)  # as PowerShell's > saves text
    unpacked.seek(0)
    return io.BufferedReader(_Recoded(unpacked, "utf-16" if is_wide else "utf-8-sig"))


class _Recoded(io.RawIOBase):
    def __init__(self, file: IO[bytes], encoding: str) -> None:
        self._file, self._decoder, self._ready = file, codecs.getincrementaldecoder(encoding)(), b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while not self._ready and (chunk := self._file.read(len(buffer))):
            self._ready = self._decoder.decode(chunk).encode()
        if self._file.tell() > limits.CATALOGUE_BYTES:
            raise CatalogueError(f"The file holds more than {limits.CATALOGUE_BYTES:,} bytes, which is the limit.")
        given, self._ready = self._ready[: len(buffer)], self._ready[len(buffer) :]
        buffer[: len(given)] = given
        return len(given)


def _lines(text: IO[bytes]) -> Iterator[Any]:
    for number, line in enumerate(iter(lambda: text.readline(limits.CATALOGUE_LINE_BYTES + 1), b""), 1):
        if len(line) > limits.CATALOGUE_LINE_BYTES:
            raise CatalogueError(f"Line {number:,} is longer than the limit of {limits.CATALOGUE_LINE_BYTES:,} bytes.")
        try:
            yield from [json.loads(line)] if line.strip() else ()
        except (ValueError, RecursionError):
            raise CatalogueError(f"Line {number:,} is not JSON, or is cut short.") from None


def _items(text: IO[bytes], path: str) -> Iterator[Any]:
    found = ijson.sendable_list()
    parser = ijson.items_coro(found, path, use_float=True)
    for chunk in _checked_chunks(text, record_depth=path.count(".") + 1):
        parser.send(chunk)
        yield from found
        found.clear()
    parser.close()
    yield from found


def _checked_chunks(text: IO[bytes], record_depth: int) -> Iterator[bytes]:
    """Refuses deep nesting and large records before they are built: that takes memory quadratic in the depth."""
    events = ijson.sendable_list()
    scanner, depth, record_bytes = ijson.basic_parse_coro(events, use_float=True), 0, 0
    while chunk := text.read(16 * 1024):
        scanner.send(chunk)
        record_bytes += len(chunk)
        for event, _ in events:
            depth += _DEPTH_CHANGES.get(event, 0)
            if depth <= record_depth:
                record_bytes = 0
            elif depth > limits.JSON_DEPTH:
                raise CatalogueError(f"The file nests brackets deeper than the limit of {limits.JSON_DEPTH}.")
        if record_bytes > limits.CATALOGUE_LINE_BYTES:
            raise CatalogueError(f"A record is longer than the limit of {limits.CATALOGUE_LINE_BYTES:,} bytes.")
        events.clear()
        yield chunk
