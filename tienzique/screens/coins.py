"""The coins on a number card: round, with a square hole."""

from functools import lru_cache

from tui.drawing.strokes import in_braille

_ROWS = {
    # Each row of coins, with a digit for each: 0 is at the left, 2 in the middle, 4 at the right.
    1: "2", 2: "2 2", 3: "0 2 4", 4: "13 13", 5: "04 2 04",
    6: "13 13 13", 7: "13 024 13", 8: "024 13 024", 9: "024 024 024",
}  # fmt: skip


@lru_cache(maxsize=128)
def drawn_coins(number: int, columns: int, rows: int, *, hollow: bool) -> tuple[str, ...]:
    """So many coins in Braille, each as large as the room allows."""
    lines, width, height = _ROWS[number].split(), 2 * columns, 4 * rows
    across = 3 if "0" in _ROWS[number] else max(map(len, lines))
    pitch = min((width + 1) // across, (height + 1) // len(lines))
    size = pitch - 1 - pitch // 9
    down = min((height + 1) // len(lines), pitch + 2)
    top, coin = (height - size - down * (len(lines) - 1)) // 2, _coin(size, hollow)
    corners = [
        ((width - size + (int(place) - 2) * pitch) // 2, top + row * down)
        for row, line in enumerate(lines)
        for place in line
    ]
    return in_braille(((left + x, up + y) for left, up in corners for x, y in coin), columns, rows)


def _coin(size: int, hollow: bool) -> list[tuple[int, int]]:
    middle, radius = (size - 1) / 2, size / 2

    def is_inked(x: float, y: float) -> bool:
        out, square = (x * x + y * y) ** 0.5, max(abs(x), abs(y))
        hole, in_rim = size / 8 + 0.1, out > radius - max(1, size / 10)
        if hollow:
            return out <= radius and (in_rim or (size > 6 and hole - 0.6 < square < hole + 0.6))
        has_groove = size > 12 and not in_rim and out > radius - 1.1 - size / 10
        return out <= radius and square > hole and not has_groove

    return [(x, y) for x in range(size) for y in range(size) if is_inked(x - middle, y - middle)]


def typed_coins(number: int, sign: str, rows: int) -> tuple[str, ...]:
    """The same arrangement with a character for each coin, five columns wide."""
    lines = _ROWS[number].split()
    between = "  " if 2 * len(lines) - 1 <= rows else " "
    return tuple(
        "".join(sign if str(place) in line else " " for place in range(5))
        for line in between.join(lines).split(" ")
    )
