"""Plain mode's table: telling a game in lines, wiping its secrets, and the words that it obeys."""

import sys
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from core.rules.errors import GameError
from core.rules.messages import Message, sentences
from core.rules.moves import Move
from core.rules.words import split_words
from tui.features.table.hotseat import Hotseat, Stage
from tui.kit.console import Console
from tui.kit.streams import complain
from tui.language import gettext, is_english, labelled, worded
from tui.presentation.board import Scene
from tui.presentation.house_rules import pages_of
from tui.presentation.keymap import Action, Command, Visit
from tui.presentation.pages import Page, page, point
from tui.presentation.presentation import AnyPresentation
from tui.presentation.voice import Look, voice_for
from tui.terminal.support import clear_screen

_COMMANDS = {
    "board": Message("Describe the table."),
    "moves": Message("List every legal move."),
    "hand": Message("Look at your hand. An empty line hides it again."),
    "history": Message("Review what has happened."),
    "rules": Message("Read the rules."),
    "hint": Message("Get a hint, with its reason."),
    "undo": Message("Take back your last choice."),
    "save FILE": Message("Move the log to a file that you name."),
    "quit": Message("Quit. Every move is saved as it is made."),
}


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


def try_command(teller: Teller, line: str) -> bool:
    """Obey a line, or say why not. False if it is no command. `quit` raises EOFError."""
    try:
        return _obey(teller, line)
    except GameError as error:
        teller.refuse_for(error)
        return True


def list_moves(teller: Teller, legal: Sequence[Move], longest: int) -> None:
    """Number moves in the rules' order, and cut short any verb that has too many."""
    for _, run in groupby(enumerate(legal, 1), lambda numbered: numbered[1].verb):
        moves = [f"{number}. {teller.spell(move)}" for number, move in run]
        if len(moves) > longest:
            moves = [moves[0], gettext("The word 'moves' lists those in between."), moves[-1]]
        for line in moves:
            teller.say(f"  {line}")


def _own_words(teller: Teller) -> Mapping[str, Action]:
    return teller.presentation.plain_words if teller.attended else {}


def _help(teller: Teller) -> Page:
    own = {
        word: teller.presentation.keymap.binding(does).help
        for word, does in _own_words(teller).items()
    }
    how = (
        gettext(
            "Type a choice's number or key, or a move in words or as in a log. Or one of these:"
        )
        if teller.attended
        else gettext(
            "Type a move as in a log, without the seat, or type its number. Or one of these:"
        )
    )
    words = {**own, **_COMMANDS}
    return page(gettext("Help"), how, *(point(labelled(*word)) for word in words.items()))


def _obey(teller: Teller, line: str) -> bool:
    hotseat, voice, presentation = teller.hotseat, teller.voice, teller.presentation
    words = split_words(line)
    own = _own_words(teller).get(" ".join(words))
    match words:
        case ["help" | "?"]:
            teller.show(_help(teller))
        case _ if words == ["board"] or own is Command.LISTING:
            teller.show(presentation.narrator.listing(hotseat.view(), voice))
        case _ if isinstance(own, Visit):
            teller.show(own.in_words(teller.scene()))
        case _ if words == ["rules"] or own is Command.SHEET:
            pages = pages_of(presentation, hotseat.match.setup, voice)
            for rules in pages[-1:] if own else pages:
                teller.show(rules)
        case ["moves"] if teller.attended:  # where the numbers are the menu's
            for move in hotseat.legal():
                teller.say(f"  {teller.spell(move)}")
        case ["moves"]:
            list_moves(teller, hotseat.legal(), len(hotseat.legal()))
        case ["hand"] if (
            hotseat.stage is Stage.CHOICE and hotseat.match.to_move not in hotseat.viewpoint
        ):
            hotseat.look(hotseat.match.to_move)
        case ["hand"]:
            teller.describe()
        case ["history"]:
            for told in hotseat.story(voice).sentences():
                teller.say(told)
        case ["hint"]:
            advice = hotseat.hint_thinking()()
            hint, ranking = hotseat.hint(advice, voice)
            for told in (*(ranking.in_words() if ranking else ()), hint):
                teller.say(told)
            teller.say(teller.how_to_play(advice.move))
        case ["undo"]:
            teller.undo()
        case ["save", _, *_]:
            hotseat.session.move_to(file := line.split(maxsplit=1)[-1])
            teller.say(gettext("The game is now saved in {file}", file=file))
        case ["quit" | "q"]:
            raise EOFError
        case _:
            return False
    return True
