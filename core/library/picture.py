"""The pieces of a table drawn as text. Its labels are the keys of a view, not sentences."""

from collections.abc import Mapping, Sequence

from core.rules.words import printable


def labelled(values: Mapping[str, object]) -> str:
    """Values in a line, each after its label. Whatever is empty or None is left out.

    >>> labelled({"round": 1, "pile": ["r1", "Q"], "fresh": []})
    'round 1   pile r1 Q'
    """
    return "   ".join(
        f"{label} {' '.join(map(str, value)) if isinstance(value, list) else value}"
        for label, value in values.items()
        if value not in (None, [])
    )


def seat_lines(names: Sequence[str], held: Sequence[Mapping[str, object]]) -> list[str]:
    """A line for each seat, with its number, its player and what it has."""
    widest = max(map(len, names))
    return [
        f"{seat}  {printable(name) + ':':{widest + 3}}{labelled(own)}"
        for seat, (name, own) in enumerate(zip(names, held, strict=True), 1)
    ]
