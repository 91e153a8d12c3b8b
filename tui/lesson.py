"""A guided game on a fixed deal."""

from core.match import Match
from core.moves import CHANCE
from core.session import Session
from tui.presentation import Lesson, Presentation
from tui.voice import Look


class Coach:
    def __init__(self, shown: Presentation, lesson: Lesson) -> None:
        """Raises MoveError if changed card data has made a move of the lesson illegal."""
        self._shown, self._lesson = shown, lesson
        self.script = [
            shown.game.notation.parse(beat.move.removeprefix("*"), by_chance=beat.move[0] == "*")
            for beat in lesson.beats
        ]
        rehearsal = self.session().match
        for move in self.script:
            rehearsal.play(rehearsal.to_move or CHANCE, move)

    def session(self) -> Session:
        """It is saved only if the player goes on after the lesson."""
        game = self._shown.game
        return Session(Match(game, game.new_setup(self._lesson.players)))

    def says(self, moves_made: int, paused: bool, look: Look) -> str:
        beats = self._lesson.beats
        if paused:
            text = beats[moves_made - 1].after if moves_made <= len(beats) else ""
        else:
            text = beats[moves_made].before if moves_made < len(beats) else self._lesson.closing
        return self._shown.spell(text, look)

    def is_done(self, last_choice: int | None) -> bool:
        """Has the player made a choice of their own, after the last of the lesson's?"""
        return last_choice is not None and last_choice >= len(self.script)
