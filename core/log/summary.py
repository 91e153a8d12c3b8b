"""All that the record and the lists of games need to know of a log."""

import re
from collections.abc import Sequence
from datetime import datetime, timezone
from typing import NamedTuple

from core.log.replay import Log
from core.play.match import AnyMatch
from core.rules.game import ScoredHand
from core.rules.moves import Seat
from core.rules.setup import name_key
from core.rules.words import visible

PARENT = "parent"
"""The header of a branch, which names the log that it was played on from."""
STARTED = "started"
"""The header that gives a game's beginning in UTC, which no change of the clocks moves."""
_DATE = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)(?:[ T]+(\d\d?):(\d\d))?")


class Summary(NamedTuple):
    """A log in a few plain values, which JSON can hold."""

    over: bool
    is_aside: bool
    """A lesson or a branch, which is no real game."""
    identity: str
    """The same for any two logs with the same players and moves. Stored progress holds it."""
    rules: str
    """Its variants and house rules, in one order."""
    date: str
    """As "2026-01-31 20:15", or empty if the log has none that can be read."""
    started: float | None
    """When it began, in seconds since 1970, if the log says."""
    players: Sequence[str]
    scores: Sequence[int]
    winners: Sequence[Seat]
    house_score: int | None
    collected: Sequence[Sequence[str]]
    """By each seat, for its album."""
    hands: Sequence[ScoredHand]


def summarised(log: Log) -> Summary:
    """The summary of a log that has been replayed."""
    match, outcome = log.match, log.match.outcome()
    collected, seats = match.game.collected, match.setup.seats
    return Summary(
        over=match.over,
        is_aside=is_lesson(match) or bool(log.note(PARENT)),
        identity=identity_of(match),
        rules=" ".join(sorted([*match.setup.variants, *map(str, match.setup.house_rules)])),
        date=read_date(log.note("date")),
        started=_read_moment(log.note(STARTED)),
        players=[player.name for player in match.setup.players],
        scores=outcome.scores,
        winners=outcome.winners,
        house_score=outcome.house.score if outcome.house else None,
        collected=[[*collected(match.state, seat)] if collected else [] for seat in seats],
        hands=match.scored_hands() if match.over else [],
    )


def identity_of(match: AnyMatch) -> str:
    """A hash of the players, as the log names them, and the moves."""
    from hashlib import blake2b  # it loads OpenSSL, which start-up can do without

    names = (name_key(player.name) for player in match.setup.players)
    lines = [*names, *(step.line() for step in match.steps.without_effects())]
    return blake2b("\n".join(lines).encode(errors="replace"), digest_size=10).hexdigest()


def is_lesson(match: AnyMatch) -> bool:
    """Did this game begin as a lesson?"""
    first = next(match.steps.without_effects(), None)
    return first is not None and str(first.move).startswith(tuple(match.game.lesson_deals))


def read_date(text: str) -> str:
    """A date that begins with its year, in the one spelling that sorts. Any other gives "".

    >>> read_date("2026/1/31"), read_date("2026-01-31T20:15:59"), read_date("2026-02-31")
    ('2026-01-31 00:00', '2026-01-31 20:15', '')
    """
    if not (found := _DATE.match(visible(text))):
        return ""
    year, month, day, hour, minute = map(int, found.groups("0"))
    try:
        return datetime(year, month, day, hour, minute).isoformat(" ", "minutes")
    except ValueError:
        return ""


def _read_moment(text: str) -> float | None:
    """
    >>> _read_moment("1970-01-01T00:01:03Z"), _read_moment("after tea")
    (63.0, None)
    """
    try:
        moment = datetime.fromisoformat(visible(text).upper().replace("Z", "+00:00"))
    except ValueError:
        return None
    return moment.replace(tzinfo=moment.tzinfo or timezone.utc).timestamp()
