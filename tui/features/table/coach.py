"""A guided game on a fixed deal."""

from collections.abc import Iterable

from core.play.match import AnyMatch, Match
from core.rules.errors import GameError, MoveError
from core.rules.messages import Message
from core.rules.moves import CHANCE, Move
from core.storage.session import Session
from tui.language import one_after_another
from tui.presentation.offers import Lesson
from tui.presentation.presentation import AnyPresentation
from tui.presentation.voice import Look


class Coach:
    """Leads a player through a lesson, and says something at each step."""

    def __init__(self, presentation: AnyPresentation, lesson: Lesson) -> None:
        """Raises GameError if changed card data has made a move of the lesson illegal."""
        self._presentation, self._lesson = presentation, lesson
        parse = presentation.game.notation.parse
        lines = [*lesson.prelude, *(beat.move for beat in lesson.beats)]
        try:
            self.script = [
                parse(line.removeprefix("*"), by_chance=line[0] == "*") for line in lines
            ]
            self._match_after(self.script)
        except MoveError:
            raise GameError(
                Message("The lesson doesn't fit the card data, which has been changed.")
            ) from None

    def session(self) -> Session:
        """A game to learn on. It is saved only if the player goes on after the lesson."""
        return Session(self._match_after(self.script[: len(self._lesson.prelude)]))

    def _match_after(self, moves: Iterable[Move]) -> AnyMatch:
        game = self._presentation.game
        match = Match(game, game.new_setup(self._lesson.players, self._lesson.variants))
        for move in moves:
            match.play(match.to_move or CHANCE, move)
        return match

    def says(self, moves_made: int, paused: bool, look: Look, *, with_keys: bool = True) -> str:
        """The lesson's words for this point of the game, if it has any."""
        beats, closing = self._lesson.beats, self._lesson.closing
        moves_made -= len(self._lesson.prelude)
        if paused:
            texts = [beats[moves_made - 1].after] if moves_made <= len(beats) else []
        else:
            beat = beats[moves_made] if moves_made < len(beats) else closing
            texts = [beat.before, beat.keys if with_keys else None]
        return self._presentation.spell(one_after_another(*texts), look)

    def is_done(self, last_choice: int | None) -> bool:
        """Has the player made a choice of their own, after the last of the lesson's?"""
        return last_choice is not None and last_choice >= len(self.script)
