"""The bytes of a Geosoft grid's vectors. No size is used until it is seen to fit the file."""

from __future__ import annotations

import struct
import zlib
from pathlib import Path

import numpy as np

from ..errors import UserError
from ..runtime import progress
from ..runtime.gdal_errors import damaged

HEADER_BYTES = 512
# After a signature and a method, which Geosoft's own files misstate: blocks, and vectors in each.
_TABLE = struct.Struct("<8xii")
_BLOCK_HEADER = 16  # bytes, before a zlib stream (packed for size) or LZRW1 chunks (for speed)
_CHUNK = struct.Struct("<4xi4s")  # a chunk's length with this header, and its marker
_PACKED, _AS_IT_IS = b"\xc7\xd6\xe5\xf4", b"\xc3\xd2\xe1\xf0"  # the markers
_USUAL_BLOCK, _LARGEST_BLOCK = 2**16, 2**26  # bytes, unpacked
_BEST_RATIO = 1032  # that zlib can pack by


class PlainVectors:
    """`count` vectors of `size` bytes each, one after another."""

    def __init__(self, path: Path, count: int, size: int) -> None:
        self._path, self._count, self._size = path, count, size
        self._file_size = path.stat().st_size
        self._open()

    def _open(self) -> None:
        self._require(HEADER_BYTES + self._count * self._size <= self._file_size)

    def read(self, first: int, count: int) -> bytes:
        return self._bytes(HEADER_BYTES + first * self._size, count * self._size)

    def _bytes(self, start: int, length: int) -> bytes:
        self._require(start >= 0 and 0 <= length <= self._file_size - start)
        with self._path.open("rb") as file:
            file.seek(start)
            return file.read(length)

    def _require(self, sound: bool | np.bool_) -> None:
        if not sound:
            raise UserError(damaged(self._path.name))


class PackedVectors(PlainVectors):
    """Vectors in compressed blocks, after a table of where each block starts and its length."""

    def _open(self) -> None:
        blocks, self._per_block = _TABLE.unpack(self._bytes(HEADER_BYTES, _TABLE.size))
        self._require(self._per_block > 0)
        self._require(min(self._per_block, self._count) * self._size <= _LARGEST_BLOCK)
        self._require(self._count / self._per_block <= blocks <= self._count + 1)
        table = self._bytes(HEADER_BYTES + _TABLE.size, 12 * blocks)
        self._starts = np.frombuffer(table, "<i8", blocks)
        self._lengths = np.frombuffer(table, "<i4", blocks, 8 * blocks).astype(np.int64)
        self._require((self._starts <= self._file_size - self._lengths).all())
        self._require(self._count * self._size / _BEST_RATIO <= self._lengths.sum())
        self._require(np.abs(self._lengths).sum() <= self._file_size)

    def read(self, first: int, count: int) -> bytes:
        blocks = range(first // self._per_block, (first + count - 1) // self._per_block + 1)
        start = first % self._per_block * self._size
        return b"".join(map(self._block, blocks))[start : start + count * self._size]

    def _block(self, index: int) -> bytes:
        progress.check()
        packed = self._bytes(int(self._starts[index]), int(self._lengths[index]))[_BLOCK_HEADER:]
        needed = min(self._per_block, self._count - index * self._per_block) * self._size
        # A block may be filled up with dummies.
        lengths = {needed, min(self._per_block * self._size, _LARGEST_BLOCK), _USUAL_BLOCK}
        chunked = packed[: _CHUNK.size].endswith((_PACKED, _AS_IT_IS))
        unpack = _unpack_lzrw1 if chunked else _unpack_zlib
        try:
            data = unpack(packed, max(lengths))
        except (zlib.error, struct.error, ValueError) as error:
            raise UserError(damaged(self._path.name)) from error
        self._require(len(data) in lengths and len(data) >= needed)
        return data[:needed]


def _unpack_zlib(packed: bytes, most: int) -> bytes:
    stream = zlib.decompressobj()
    data = stream.decompress(packed, most + 1)
    if not stream.eof:  # only at its end is the checksum tested
        raise ValueError("the stream is too long, or cut short")
    return data


def _unpack_lzrw1(packed: bytes, most: int) -> bytes:
    data, start = bytearray(), 0
    while start < len(packed) and len(data) <= most:
        length, marker = _CHUNK.unpack_from(packed, start)
        if not _CHUNK.size < length <= len(packed) - start:
            raise ValueError("the chunk is cut short")
        chunk = packed[start + _CHUNK.size : start + length]
        data += chunk if marker == _AS_IT_IS else _expanded(chunk)
        start += length
    return bytes(data)


def _expanded(chunk: bytes) -> bytearray:
    """Williams's LZRW1. Each bit of a control word says whether an item is a byte or a repeat."""
    data, at = bytearray(), 0
    while at < len(chunk):
        progress.check()
        control = int.from_bytes(chunk[at : at + 2], "little")
        at += 2
        for bit in range(16):
            if at >= len(chunk):
                break
            if control >> bit & 1:
                high, low = chunk[at : at + 2]
                at += 2
                back = (high & 0xF0) << 4 | low
                length = (high & 0x0F) + 1
                if not 0 < back <= len(data):
                    raise ValueError("the repeat starts before the data")
                data += (data[-back:][:length] * length)[:length]  # it may overlap itself
            else:
                data.append(chunk[at])
                at += 1
    return data
