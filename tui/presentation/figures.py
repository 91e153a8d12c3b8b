"""Dates, chances and points in the reader's language."""

import re

from tui.language import gettext, is_english, ngettext


def date_in_words(date: str) -> str:
    """A day or a month, given as 2026-01-31 or 2026-01."""
    if is_english() or not re.fullmatch("[0-9]{4}(-[0-9]{2}){1,2}", date):
        return date
    year, month, *day = map(int, date.split("-"))
    if day:
        return gettext("{year}-{month}-{day}", year=year, month=month, day=day[0])
    return gettext("{year}-{month}", year=year, month=month)


def percent(chance: float) -> str:
    """A chance, such as "41.3%"."""
    return gettext("{number}%", number=f"{100 * chance:.1f}")


def points_in_words(points: int) -> str:
    """A score, such as "3 points"."""
    return ngettext("{count} point", "{count} points", points)


def short_points(points: int) -> str:
    """A score where there is little room, such as "4 pts"."""
    return ngettext("{count} pt", "{count} pts", points)
