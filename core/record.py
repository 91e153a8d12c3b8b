"""Who has won what. It is always worked out afresh from the summaries of logs."""

import time
from collections import defaultdict
from collections.abc import Iterable, Set
from dataclasses import dataclass, field
from datetime import datetime
from operator import attrgetter
from typing import NamedTuple

from core.log.summary import Summary
from core.rules.game import ScoredHand
from core.rules.setup import name_key, repeated_name


class Logged(NamedTuple):
    """One log: its summary, its file, and when its game was played."""

    summary: Summary
    file: str
    file_time: float

    @property
    def when(self) -> str:
        """As "2026-01-31 20:15". A log with no date goes by its file's time."""
        return self.summary.date or local_time(self.file_time)

    @property
    def day(self) -> str:
        """As "2026-01-31"."""
        return self.when[:10]

    @property
    def began(self) -> float:
        """In seconds, to put games in order. Local time is second best, since it can go back."""
        if self.summary.started is not None:
            return self.summary.started
        try:
            return datetime.fromisoformat(self.summary.date).timestamp()
        except (OSError, OverflowError, ValueError):  # it has no date, or one out of range
            return self.file_time


def local_time(seconds: float | None = None) -> str:
    """A file's time, or the present one, as a log's date is written."""
    try:
        return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))
    except (OSError, OverflowError, ValueError):  # a file's time can be anything
        return "1970-01-01 00:00"


def month_of(when: str) -> str:
    """Such as "2026-01"."""
    return when[:7]


@dataclass
class Rivalry:
    """How one player has done in the games that another was in."""

    games: int = 0
    wins: float = 0.0
    losses: float = 0.0
    """The other's wins."""


class AgainstTheHouse(NamedTuple):
    """One seat's result in a game that had a house."""

    score: int
    house_score: int
    day: str

    @property
    def merit(self) -> tuple[int, int]:
        """The lead, and then the score."""
        return self.score - self.house_score, self.score


@dataclass
class Keepsake:
    """One thing in an album: a character that has been won, or a pattern that has been made."""

    first: Logged
    hand: ScoredHand | None
    """The one that first made it."""
    times: int = 0


Album = dict[str, Keepsake]
"""In the order in which it was filled."""


@dataclass
class Career:
    """The record of one name, or of one level of computer."""

    name: str = ""
    """As it was last spelt."""
    games: int = 0
    """One for each seat that it held."""
    wins: float = 0.0
    """A shared win is split."""
    streak: int = 0
    """How many of its latest games it has won or shared, one after another."""
    longest_streak: int = 0
    rivals: dict[str, Rivalry] = field(default_factory=lambda: defaultdict(Rivalry))
    """By the keys of their names."""
    best_against_the_house: AgainstTheHouse | None = None
    best_hand: ScoredHand | None = None
    best_hand_day: str = ""
    album: Album = field(default_factory=dict)

    def keep(self, item: str, log: Logged, hand: ScoredHand | None = None) -> None:
        """Put something in the album, for the first time or once more."""
        self.album.setdefault(item, Keepsake(log, hand)).times += 1


class Record:
    """The finished, real games among some logs, each once, and what they come to."""

    def __init__(
        self,
        logs: Iterable[Logged],
        since: str = "",
        month: str = "",
        hidden: Set[str] = frozenset(),
    ) -> None:
        """Those whose keys are `hidden` have no career, but their games count for the others."""
        self.since, self.month = since, month
        """The first day that counts, and the only month."""
        self.games: list[Logged] = []
        """The oldest first."""
        self.careers: dict[str, Career] = defaultdict(Career)
        """By the keys of their names."""
        self.house_wins = 0
        real = (log for log in logs if _counts(log.summary))
        met = set()
        for log in sorted(real, key=attrgetter("began", "file_time", "file")):
            if log.when < since or not log.when.startswith(month):
                continue
            for name in log.summary.players:
                self.careers[name_key(name)].name = name
            if (game := (log.summary.identity, log.summary.rules)) not in met:
                met.add(game)
                self._add(log)
        for key in hidden & self.careers.keys():
            for rival in self.careers.pop(key).rivals:
                del self.careers[rival].rivals[key]

    def ranked(self) -> list[Career]:
        """Everybody, by wins and then by games."""
        return sorted(self.careers.values(), key=lambda c: (-round(c.wins, 6), -c.games, c.name))

    def _add(self, log: Logged) -> None:
        self.games.append(log)
        summary, keys = log.summary, list(map(name_key, log.summary.players))
        shares = dict.fromkeys(keys, 0.0)
        for seat in summary.winners:
            shares[keys[seat - 1]] += 1 / len(summary.winners)
        for key, share in shares.items():
            career = self.careers[key]
            career.games += keys.count(key)
            career.wins += share
            career.streak = career.streak + 1 if share else 0
            career.longest_streak = max(career.longest_streak, career.streak)
            for other, others_share in shares.items():
                if other != key:
                    rivalry = career.rivals[other]
                    rivalry.games += 1
                    rivalry.wins += share
                    rivalry.losses += others_share
        for key, items in zip(keys, summary.collected, strict=True):
            for item in items:
                self.careers[key].keep(item, log)
        for hand in summary.hands:
            _add_hand(self.careers[keys[hand.seat - 1]], hand, log)
        if summary.house_score is not None:
            self.house_wins += not summary.winners
            for key, score in zip(keys, summary.scores, strict=True):
                career = self.careers[key]
                result = AgainstTheHouse(score, summary.house_score, log.day)
                if not (best := career.best_against_the_house) or result.merit > best.merit:
                    career.best_against_the_house = result


def _counts(summary: Summary) -> bool:
    return summary.over and not summary.is_aside and not repeated_name(summary.players)


def _add_hand(career: Career, hand: ScoredHand, log: Logged) -> None:
    for pattern in dict(hand.patterns):
        career.keep(pattern, log, hand)
    if not career.best_hand or hand.points > career.best_hand.points:
        career.best_hand, career.best_hand_day = hand, log.day


def series(logs: Iterable[Logged], players: Iterable[str], month: str) -> Record:
    """The record of one month's games between just these players, in any seats."""
    table = sorted(map(name_key, players))
    theirs = (log for log in logs if sorted(map(name_key, log.summary.players)) == table)
    return Record(theirs, month=month)
