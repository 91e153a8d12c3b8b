"""The record in words, as its screen, plain mode and `stats` all give it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from core.learning.notebook import Notebook
from core.learning.past_games import PastGame, growths
from core.log.summary import is_lesson
from core.record import Career, Logged, Record, Rivalry, local_time, month_of, series
from core.rules.messages import Message, all_of, commas
from core.rules.setup import is_computer, name_key, repeated_name
from core.storage.people import People
from core.storage.session import Session
from tui.features.record.growth import GrowthWords
from tui.language import (
    gettext,
    labelled,
    ngettext,
    one_after_another,
    with_detail,
    with_full_stop,
    worded,
)
from tui.presentation.pages import Page, heading, page, point
from tui.presentation.presentation import AnyPresentation
from tui.presentation.voice import (
    LEVEL_NAMES,
    Look,
    Voice,
    before_a_number,
    date_in_words,
    fitted,
    name_without_a_seat,
    points_in_words,
)

TITLE = Message("Record")


class Rival(NamedTuple):
    """Somebody who has been played against."""

    name: str
    rivalry: Rivalry

    @property
    def score(self) -> str:
        """Such as "7 to 5"."""
        wins, losses = map(wins_in_figures, (self.rivalry.wins, self.rivalry.losses))
        return gettext("{wins} to {losses}", wins=wins, losses=losses)


class RecordWords:
    """Words the careers of one record."""

    def __init__(self, record: Record, presentation: AnyPresentation, look: Look) -> None:
        self.record, self._presentation, self._look = record, presentation, look
        self.careers = sorted(record.ranked(), key=lambda career: is_computer(career.name))
        """People come first."""
        self._growths: dict[str, GrowthWords] = {}

    def learn(self, games: Iterable[PastGame], notebook: Notebook) -> None:
        """Take the reviews that each person's progress is told from."""
        found, critic = growths(games, self.record, notebook), self._presentation.critic
        self._growths = {key: GrowthWords(growth, critic) for key, growth in found.items()}

    def growth(self, career: Career) -> GrowthWords | None:
        """A person's progress, once a game of theirs has been reviewed."""
        return self._growths.get(name_key(career.name))

    def name(self, career: Career) -> str:
        """What to call a player. A computer goes by its level."""
        if is_computer(career.name):
            return with_detail(gettext("Computer"), LEVEL_NAMES[career.name.partition(":")[2]])
        return name_without_a_seat(career.name, self._look.charset)

    def games(self) -> str:
        """How many there are in all."""
        return ngettext("{count} game", "{count} games", len(self.record.games))

    def results(self, career: Career) -> str:
        """Games and wins."""
        return ngettext(
            "Won {wins} of {count} game, or {percent}%.",
            "Won {wins} of {count} games, or {percent}%.",
            career.games,
            wins=wins_in_figures(career.wins),
            percent=round(100 * career.wins / career.games),
        )

    def streaks(self, career: Career) -> str:
        """The wins in a row. Empty for somebody who has never won."""
        now, most = career.streak, career.longest_streak
        text = gettext("Wins in a row: {now} now, and {most} at most.", now=now, most=most)
        return text if most else ""

    def rivals(self, career: Career) -> dict[str, list[Rival]]:
        """The people and the levels that were played, each under a title, if there are any."""
        people, levels = [], []
        for key, rivalry in sorted(career.rivals.items(), key=lambda pair: -pair[1].games):
            if not is_computer(self.record.careers[key].name):
                people.append(Rival(self.name(self.record.careers[key]), rivalry))
        for level, name in LEVEL_NAMES.items():
            if (key := f"bot:{level}") in career.rivals:
                levels.append(Rival(worded(name), career.rivals[key]))
        titled = {gettext("Head to head"): people, gettext("Against computers"): levels}
        return {title: rivals for title, rivals in titled.items() if rivals}

    def best_against_the_house(self, career: Career) -> str:
        """The best game against the house. Empty unless one has been played."""
        best = career.best_against_the_house
        return self._presentation.narrator.best_against_the_house(best) if best else ""

    def best_hand(self, career: Career) -> str:
        """Its points and its day."""
        assert career.best_hand
        points = points_in_words(career.best_hand.points)
        return gettext(
            "Best hand: {points}, on {day}", points=points, day=date_in_words(career.best_hand_day)
        )

    def patterns(self, career: Career) -> str:
        """How many of them have been made."""
        every = self._presentation.patterns
        made = len(every.keys() & career.album.keys())
        return gettext("Patterns made: {made} of {all}", made=made, all=len(every))

    def page(self, careers: Iterable[Career]) -> Page:
        """All that there is to say of these players."""
        lines = [line for career in careers for line in ("", *self._in_full(career))]
        return page(worded(TITLE), *lines)

    def _in_full(self, career: Career) -> Iterator[str]:
        yield heading(self.name(career))
        yield point(one_after_another(self.results(career), self.streaks(career)))
        for title, rivals in self.rivals(career).items():
            told = commas(map(_in_brief, rivals))
            yield point(labelled(title, with_full_stop(told)))
        if growth := self.growth(career):
            yield from map(point, growth.in_full())
        if best := self.best_against_the_house(career):
            yield point(best)
        if career.best_hand:
            hand = self._presentation.narrator.scored_hand(career.best_hand)
            yield point(one_after_another(with_full_stop(self.best_hand(career)), hand))
            yield point(self._patterns_in_full(career))

    def _patterns_in_full(self, career: Career) -> str:
        titles, album = self._presentation.patterns, career.album
        made = [with_detail(titles[one], album[one].times) for one in titles if one in album]
        lacking = [titles[one] for one in titles if one not in album]
        return one_after_another(
            with_full_stop(self.patterns(career)),
            with_full_stop(commas(made)) if made else None,
            gettext("Not yet: {patterns}.", patterns=all_of(lacking)) if lacking else None,
        )


def _in_brief(rival: Rival) -> str:
    games = ngettext("{count} game", "{count} games", rival.rivalry.games)
    return gettext(
        "{name} {score} in {games}",
        name=before_a_number(rival.name),
        score=rival.score,
        games=games,
    )


def wins_in_figures(wins: float) -> str:
    """A shared win makes a fraction.

    >>> wins_in_figures(1200.0), wins_in_figures(7.5), wins_in_figures(1 / 3)
    ('1,200', '7.5', '0.33')
    """
    return f"{wins:,.2f}".rstrip("0").rstrip(".")


def periods() -> list[tuple[str, str]]:
    """What a record can cover: a label, and its month if it has one."""
    return [(gettext("All time"), ""), (gettext("This month"), month_of(local_time()))]


def no_record(record: Record) -> str:
    """What to say in place of an empty one."""
    period = date_in_words(record.month or record.since)
    if record.month:
        none = gettext("There is no finished game in {month}.", month=period)
    elif record.since:
        none = gettext("There is no finished game from {date} on.", date=period)
    else:
        none = gettext("There is no finished game to count.")
    left_out = gettext("Lessons, branches and games in which two people share a name are left out.")
    return one_after_another(none, left_out)


def unreadable(logs: int) -> str:
    """How many logs the record has had to leave out, if any."""
    text = ngettext("{count} log can't be read.", "{count} logs can't be read.", logs)
    return text if logs else ""


def series_line(logs: Iterable[Logged], session: Session, look: Look, columns: int) -> str:
    """Such as "Wins this month: Ann 7, Bo 5.", for the month in which a game began."""
    match, this_month = session.match, month_of(local_time())
    if is_lesson(match):
        return ""
    names = People().at_one_table([player.name for player in match.setup.players])
    if repeated_name(names):
        return gettext("Two players have one name, so this game doesn't count.")
    month = month_of(session.when) if match.over and not session.is_branch else this_month
    record = series(logs, names, month)
    seats = {name_key(names[seat - 1]): seat for seat in match.setup.seats[::-1]}
    aside = gettext("A branch doesn't count.") if session.is_branch else None

    def line(voice: Voice) -> str:
        wins = [(voice.name(seats[name_key(one.name)]), one.wins) for one in record.ranked()]
        if house := match.outcome().house:
            wins.append((worded(house.title), record.house_wins))
        scores = commas(
            gettext("{name} {wins}", name=before_a_number(name), wins=wins_in_figures(won))
            for name, won in wins
        )
        if month == this_month:
            return one_after_another(gettext("Wins this month: {scores}.", scores=scores), aside)
        return gettext("Wins in {month}: {scores}.", scores=scores, month=date_in_words(month))

    return fitted(line, match.setup, look, columns) if record.games else aside or ""
