"""Telling a game in lines, and wiping its secrets off the screen."""

import sys
from itertools import groupby
from typing import Any

from core.rules.errors import GameError
from core.rules.messages import Message, sentences
from core.rules.moves import Move
from tui.language import gettext, is_english, worded
from tui.plain.console import Console
from tui.plain.streams import complain
from tui.play.hotseat import Hotseat, Stage
from tui.presentation.board import Scene
from tui.presentation.presentation import AnyPresentation
from tui.presentation.voice import Look, voice_for
from tui.terminal.support import clear_screen


class Teller(Console):
    """A console that tells one game, and knows when a secret is on its screen."""

    def __init__(self, presentation: AnyPresentation, hotseat: Hotseat, look: Look) -> None:
        super().__init__(look)
        self.presentation, self.hotseat = presentation, hotseat
        self.voice = voice_for(hotseat.match.setup, look)._replace(with_codes=not self.attended)
        self._told = max(0, len(hotseat.match.steps) - 8)
        self._reported_fault: Message | None = None
        self._hand_on_screen = False

    def say(self, line: str = "", indent: int = 0) -> None:
        self._hand_on_screen |= self.hotseat.keeps_secrets and bool(self.hotseat.looking)
        super().say(line, indent)

    def tell(self) -> None:
        """Say what has happened since the last time, and any news of the log."""
        hotseat, fault = self.hotseat, self.hotseat.session.fault
        asking = hotseat.stage is Stage.QUESTION
        for line in hotseat.story(self.voice, self._told, beside_question=asking).sentences():
            self.say(line)
        self._told = len(hotseat.match.steps)
        while hotseat.session.notices:
            sys.stdout.flush()
            complain(hotseat.session.notices.pop(0))
        if fault and fault != self._reported_fault:
            unsaved = Message("The game is not being saved. Type 'save FILE' to save it elsewhere.")
            complain(sentences(unsaved, fault))
        self._reported_fault = fault

    def scene(self) -> Scene[Any]:
        """What the board may be told now."""
        return self.hotseat.scene(
            self.voice, self.hotseat.looking or self.hotseat.match.to_move or 1
        )

    def describe(self) -> None:
        """Say how the whole table stands."""
        for line in self.presentation.narrator.describe(self.hotseat.view(), self.voice):
            self.say(line)

    def brief(self) -> None:
        """Say only what the next choice turns on."""
        for line in self.presentation.board.in_brief(self.scene()):
            self.say(line)

    def spell(self, move: Move) -> str:
        """A move in words for a person, and as a log has it for a script."""
        if self.attended:
            return self.presentation.narrator.say_move(move, self.hotseat.view(), self.voice)
        return self.presentation.spell(str(move), self.look)

    def how_to_play(self, move: Move) -> str:
        """A sentence on what to type for a move. A log's words need no input method."""
        return gettext("To play it, type: {move}", move=self.spell(move) if is_english() else move)

    def shows_a_secret(self) -> bool:
        return self._hand_on_screen and self.attended

    def clear(self) -> None:
        """Wipe the screen and the scrollback. The last player's moves will be told again."""
        if self.attended:
            clear_screen()
            self._hand_on_screen = False
            steps = self.hotseat.match.steps
            movers = [len(list(run)) for _, run in groupby(step.seat for step in steps[-8:])]
            self._told = len(steps) - sum(movers[-1:])

    def refuse_for(self, error: GameError) -> None:
        """Say why a move or a command was refused."""
        narrator, rules = self.presentation.narrator, self.hotseat.match.setup.rules
        reason = narrator.refusal(error.message, rules) if self.attended else worded(error)
        self.refuse(self.presentation.spell(reason, self.look))

    def undo(self) -> None:
        """Take back the last choice. Raises CannotUndo."""
        self.hotseat.undo()
        self._told = len(self.hotseat.match.steps)
        self.say(gettext("Taken back."))
