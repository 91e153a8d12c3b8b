"""What the review makes of each person's saved games. Each game is reviewed only once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from core.learning.notebook import Notebook
from core.learning.schedule import Standing
from core.log.replay import Log
from core.play.match import AnyMatch
from core.play.review import Review
from core.play.verdict import Costs, together
from core.record import Logged, Record
from core.rules.game import AnyGame
from core.rules.messages import Template
from core.rules.moves import Seat
from core.rules.remarks import LEAST_LOSS, Grade
from core.rules.setup import is_computer, name_key
from core.storage.index import Index
from core.storage.listing import Progress, replayed, saved_files

WORTH_PRACTISING = LEAST_LOSS[Grade.MISTAKE]
"""A smaller loss may be only the estimate's error."""
_MOST_COMPARED = 5
_REVIEWING = Template("Reviewing your games: {done:,} of {total:,}")

_Row = list[tuple[Seat, Costs, list[tuple[int, float]]]]


class PastGame(NamedTuple):
    """One person's part in one finished game."""

    log: Logged
    seat: Seat
    costs: Costs
    mistakes: Sequence[tuple[int, float]]
    """The number and the loss of each move that is worth practising."""

    @property
    def key(self) -> str:
        """That of the person's name."""
        return name_key(self.log.summary.players[self.seat - 1])

    def item(self, number: int) -> str:
        """What the notebook calls one of its decisions."""
        return f"{self.log.summary.identity} {number}"


def past_games(game: AnyGame, logs: Sequence[Logged]) -> Iterator[PastGame | Progress]:
    """The people in these saved games: first where that is known already, then from the latest."""
    index, marks = Index(game, "mistakes"), {file.path: file.mark for file in saved_files(game)}
    known = index.load(set(marks.values()), _read)
    wanted = [
        (log, marks[log.file])
        for log in reversed(logs)
        if log.file in marks and not all(map(is_computer, log.summary.players))
    ]
    total, done = sum(mark not in known for _, mark in wanted), 0
    for log, mark in sorted(wanted, key=lambda pair: pair[1] not in known):
        if (row := known.get(mark)) is None:
            yield Progress(done, total, _REVIEWING)
            done += 1
            if not isinstance(read := replayed(game, log.file), Log):
                continue
            index.add(mark, {"people": (row := _reviewed(read.match))})
        yield from (PastGame(log, *part) for part in row)


def people_in(log: Logged, match: AnyMatch) -> list[PastGame]:
    """The same for a log that is not among the saved games."""
    return [PastGame(log, *part) for part in _reviewed(match)]


def _reviewed(match: AnyMatch) -> _Row:
    review = Review(match, match.setup.people)
    return [
        (seat, review.costs(seat), [(r.number, r.loss) for r in own if r.loss >= WORTH_PRACTISING])
        for seat, own in review.remarks.items()
    ]


def _read(stored: Any) -> _Row:
    return [(seat, Costs(*costs), mistakes) for seat, costs, mistakes in stored["people"]]


class Trend(NamedTuple):
    """A decision's cost in the latest few games, and in as many before those."""

    games: int
    lately: float
    before: float


class Growth:
    """How one person's play has gone."""

    def __init__(self, games: Sequence[PastGame], standings: Mapping[str, Standing]) -> None:
        self.games = games
        """The oldest first."""
        self.costs = together(one.costs for one in self.games)
        self.tried = len(standings)
        self.put_right = sum(bool(standing.level) for standing in standings.values())
        """Of the positions tried in practice, those whose last answer was right."""
        items = (one.item(number) for one in self.games for number, _ in one.mistakes)
        self.untried = sum(item not in standings for item in items)

    @property
    def trend(self) -> Trend | None:
        """It takes two games that were open at some time."""
        costs = [one.costs for one in self.games if one.costs.open_decisions]
        if not (games := min(_MOST_COMPARED, len(costs) // 2)):
            return None
        lately, before = together(costs[-games:]), together(costs[-2 * games : -games])
        return Trend(games, lately.open_mean or 0.0, before.open_mean or 0.0)


def growths(games: Iterable[PastGame], record: Record, notebook: Notebook) -> dict[str, Growth]:
    """Each person's, by the key of their name, over those of these games that are on a record."""
    people: dict[tuple[str, str], dict[str, PastGame]] = defaultdict(dict)
    for game in games:
        people[game.log.file, game.log.summary.identity][game.key] = game
    by_key: dict[str, list[PastGame]] = defaultdict(list)
    for log in record.games:
        for key, game in people[log.file, log.summary.identity].items():
            by_key[key].append(game)
    shown = (key for key in by_key if key in record.careers)
    return {key: Growth(by_key[key], notebook.standings(key)) for key in shown}
