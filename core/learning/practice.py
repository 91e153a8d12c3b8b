"""Practice: a player's own worst decisions, dealt one at a time, and then made-up ones."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from core.learning import schedule
from core.learning.notebook import Notebook
from core.learning.past_games import past_games
from core.log.decoding import LogText
from core.log.headers import CARDS
from core.log.replay import read_log, read_saved
from core.log.summary import identity_of
from core.log.writing import log_text
from core.play.computer import Computer
from core.play.match import AnyMatch, Match
from core.play.review import Review
from core.record import Logged, Record
from core.rules.dice import Dice
from core.rules.errors import GameError, LogError
from core.rules.game import AnyGame
from core.rules.messages import Message
from core.rules.moves import Move
from core.rules.remarks import Grade, Remark, loss_of
from core.rules.setup import Player, name_key
from core.storage.listing import Progress

CLEARLY_BEST = 0.05
"""In a made-up position, every other move loses this much."""
_BACK_AFTER = 3
"""So many other positions come between a miss and its second try."""
_MOST_GAMES_TRIED, _LEVEL = 20, "normal"


class Source(NamedTuple):
    """Where a position is to be found."""

    item: str
    """What the notebook calls it."""
    number: int
    """Of its move in the log."""
    loss: float = 0.0
    game: Logged | None = None
    """None for a computer's game, whose log is kept in the notebook."""


class Exercise(NamedTuple):
    """One decision to make, as the review of it alone."""

    source: Source
    review: Review
    remark: Remark
    was_missed: bool


class Answer(NamedTuple):
    """One try at an exercise, as the review judges it."""

    remark: Remark
    is_first: bool
    """In this sitting."""
    in_the_game: float | None
    """What the player lost by the same decision, if it is from a game of theirs."""


def decisions_of(game: AnyGame, name: str, logs: Iterable[Logged]) -> Iterator[Source | Progress]:
    """A player's mistakes and blunders in the games that count."""
    key = name_key(name)
    own = [log for log in Record(logs).games if key in map(name_key, log.summary.players)]
    for past in past_games(game, own):
        if isinstance(past, Progress):
            yield past
        elif past.key == key:
            yield from (Source(past.item(n), n, loss, past.log) for n, loss in past.mistakes)


class Practice:
    """One sitting of one player. What they missed before comes first, and then the costliest."""

    def __init__(
        self, game: AnyGame, name: str, notebook: Notebook, own: Iterable[Source], seed: int
    ) -> None:
        self.name, self.notebook = name, notebook
        self._game, self._dice = game, Dice(seed, "practice")
        self.answers: list[Answer] = []
        self._tried: set[str] = set()
        standings, day = notebook.standings(name), schedule.today()
        self._missed = {
            item
            for item, standing in standings.items()
            if standing.misses and standing.level < schedule.KNOWN and standing.is_due(day)
        }
        made_up = [Source(item, 0) for item in sorted(self._missed) if notebook.log_of(name, item)]
        wanted = [one for one in own if one.item in self._missed or one.item not in standings]
        self._waiting = sorted(
            [*wanted, *made_up], key=lambda one: (one.item not in self._missed, -one.loss)
        )
        self._own = {one.item for one in wanted}
        self._retries: list[tuple[int, Exercise]] = []
        """Each with how many answers must have been given before it comes back."""

    @property
    def answered(self) -> int:
        """How many answers have been given."""
        return len(self.answers)

    @property
    def right(self) -> int:
        """How many of them were right."""
        return sum(answer.remark.grade is Grade.GOOD for answer in self.answers)

    @property
    def own_left(self) -> int:
        """How many of the player's own decisions have no answer yet in this sitting."""
        return len(self._own - self._tried)

    def deal(self) -> Exercise:
        """The next position, which may take a moment. Raises GameError if none can be made."""
        if self._retries and self._retries[0][0] <= self.answered:
            return self._retries.pop(0)[1]
        while self._waiting:
            if position := self._set_up(source := self._waiting.pop(0)):
                return position
            self._own.discard(source.item)
        for _ in range(_MOST_GAMES_TRIED):
            if position := self._made_up():
                return position
        raise GameError(Message("No position with one clearly best move could be found."))

    def answer(self, position: Exercise, move: Move) -> Remark:
        """Judge a legal move as a review would. Only a sitting's first try goes in the notebook."""
        source, remark = position.source, position.review.instead(position.remark, move)
        is_right, is_first = remark.grade is Grade.GOOD, source.item not in self._tried
        self.answers.append(Answer(remark, is_first, source.loss if source.game else None))
        is_worth_noting = source.game or position.was_missed or not is_right
        if is_worth_noting and is_first:
            cards = {CARDS: self._game.fingerprint}
            log = "" if source.game else log_text(position.review.match, cards)
            self.notebook.note(self.name, source.item, is_right, log)
        self._tried.add(source.item)
        if not is_right:
            self._retries.append((self.answered + _BACK_AFTER, position._replace(was_missed=True)))
        return remark

    def _set_up(self, source: Source) -> Exercise | None:
        """The exercise at a source, or None if its log has gone or changed."""
        try:
            if source.game:
                log = read_saved(self._game, source.game.file)
            else:
                text = self.notebook.log_of(self.name, source.item)
                log = read_log(self._game, LogText("", text))
        except LogError:
            return None
        if source.game and identity_of(log.match) != source.game.summary.identity:
            return None
        return self._position(source, log.match.first(source.number) if source.game else log.match)

    def _position(self, source: Source, match: AnyMatch) -> Exercise | None:
        """The match's last move, if that was a decision."""
        review = Review(match, match.setup.people, only=len(match.steps))
        remarks = [remark for own in review.remarks.values() for remark in own]
        was_missed = source.item in self._missed
        return Exercise(source, review, remarks[0], was_missed) if remarks else None

    def _made_up(self) -> Exercise | None:
        """An exercise from a new game, in which a computer plays the player's seat too."""
        game, seed = self._game, self._dice.new_seed()
        players = [Player(f"bot:{_LEVEL}", _LEVEL)] * (game.counts_under(())[0] - 1)
        players.insert(self._dice.below(len(players) + 1), Player(self.name))
        match = Match(game, game.setup_of(players, ()))
        computers = {seat: Computer(match, seat, seed, _LEVEL) for seat in match.setup.seats}
        while (seat := match.to_move) is not None:
            match.play(seat, computers[seat].advise().move) if seat else match.roll(seed)
        (remarks,) = Review(match, match.setup.people).remarks.values()
        if not (clear := list(filter(_has_a_clear_best, remarks))):
            return None
        match = match.first(self._dice.pick(clear).number)
        return self._position(Source(f"computer {seed}", 0), match)


def _has_a_clear_best(remark: Remark) -> bool:
    """Is one move clearly the best of three or more? A choice of two is too easy."""
    others = [loss_of(move, remark.chances) for move in remark.chances if move != remark.best]
    return len(others) > 1 and min(others) >= CLEARLY_BEST
