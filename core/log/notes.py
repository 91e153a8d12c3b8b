"""The headers of a log that the rules ignore, such as its date and its seed."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property


class Notes(Mapping[str, str]):
    """The headers that the rules ignore. A log may have millions, so they are kept as text."""

    def __init__(self) -> None:
        self._lines = bytearray(b"\n")

    def add(self, key: str, value: str) -> None:
        """Keep one more header."""
        self._lines += f"{key}:{value}\n".encode()

    def forget(self, key: str) -> None:
        """Drop the headers of one key."""
        self._lines = bytearray(re.sub(rf"\n{key}:.*".encode(), b"", self._lines))

    def value(self, key: str) -> str:
        """The last value given for a key, or "". Unlike the mapping, it builds no dictionary."""
        start = self._lines.rfind(f"\n{key}:".encode()) + 1
        line = self._lines[start : self._lines.index(b"\n", start)]
        return line.decode().partition(":")[2]

    @cached_property
    def _all(self) -> dict[str, str]:
        pairs = (line.partition(":") for line in self._lines.decode().split("\n") if line)
        return {key: value for key, _, value in pairs}

    def __getitem__(self, key: str) -> str:
        return self._all[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)
