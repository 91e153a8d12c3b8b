"""Several people at one keyboard: who may look, what waits for whom, and what is forgotten.

The curses table and plain mode both play through this, so they keep the same secrets.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from enum import Enum, auto
from functools import partial
from itertools import filterfalse
from typing import Any

from core.play.computer import Computer
from core.play.match import AnyMatch
from core.rules.bots import Advice
from core.rules.effects import Effect, as_seen
from core.rules.errors import IllegalMove, MalformedMove
from core.rules.messages import Message, sentences
from core.rules.moves import CHANCE, ROOM, Move, Seat, Viewpoint, eyes_of
from core.rules.words import bare_letters
from core.storage.session import Session
from tui.features.review.ranking import BEST, Ranking
from tui.features.table.cancel_window import CancelWindow
from tui.language import gettext, labelled
from tui.presentation.board import Scene
from tui.presentation.presentation import AnyPresentation
from tui.presentation.story import Story, start_of_play
from tui.presentation.voice import Voice

_OFF_SCRIPT = Message("Not this time. For now, follow the lesson.")


class Stage(Enum):
    """What the table is waiting for. It is always in exactly one of these."""

    PAUSE = auto()
    """Something is on show to everybody."""
    CURTAIN = auto()
    """The keyboard is being passed to the player to move."""
    COMPUTER = auto()
    QUESTION = auto()
    """The cancel window is open."""
    CHOICE = auto()
    """A person is choosing a move."""
    OVER = auto()


class Hotseat:
    """A game as the people around one keyboard meet it.

    It plays chance and forced moves, holds the curtain, the peek and the pauses, and hands out
    only what may be seen now.
    """

    def __init__(
        self,
        session: Session,
        presentation: AnyPresentation,
        *,
        open_hands: bool,
        play_forced: bool = True,
        has_board: bool = True,
        script: Sequence[Move] = (),
    ) -> None:
        """The script gives the first moves of a lesson, chance and computers included."""
        self.session, self._presentation = session, presentation
        self._etiquette = presentation.etiquette
        self._script, self._play_forced, self._has_board = script, play_forced, has_board
        people = session.match.setup.people
        self._why_no_hands = self._etiquette.why_no_hands(session.match.view(ROOM))
        is_open = open_hands or len(people) == 1 or self._why_no_hands
        self._open_seats = eyes_of(*people) if is_open else ROOM
        self.looking: Seat | None = None
        """Who has lifted the curtain, or is peeking."""
        self._window: CancelWindow | None = None
        pauses = [n + 1 for n in range(len(self.match.steps)) if self._step_pauses(n)]
        self._held = bool(self.match.steps) and self._last_move_holds()
        """Does the last move hold the table, until somebody goes on?"""
        self._faded_before = max((n for n in pauses if n < len(self.match.steps)), default=0)
        self._settle()

    @property
    def match(self) -> AnyMatch:
        """The match being played. An undo replaces it."""
        return self.session.match

    @property
    def viewpoint(self) -> Viewpoint:
        """Whose secrets may be on screen now."""
        return self._open_seats | eyes_of(self.looking) if self.looking else self._open_seats

    @property
    def keeps_secrets(self) -> bool:
        """Is there anybody to hide a hand from?"""
        return not self._open_seats

    @property
    def stage(self) -> Stage:
        """What the table is waiting for now."""
        if self._held:
            return Stage.PAUSE
        seat = self.match.to_move
        if not seat:
            return Stage.OVER
        if self.match.setup.level(seat):
            return Stage.COMPUTER
        if self._etiquette.curtain and seat not in self.viewpoint:
            return Stage.CURTAIN
        return Stage.QUESTION if self.window.seats else Stage.CHOICE

    @property
    def window(self) -> CancelWindow:
        """The cancel window of this position. Any move or undo begins a new one."""
        if not self._window or self._window.state is not self.match.state:
            shared = self._open_seats if self._play_forced else None
            self._window = CancelWindow(self.match, self._presentation, shared)
        return self._window

    def view(self) -> Any:
        """The table as it may be shown now."""
        return self.match.view(self.viewpoint)

    def legal(self) -> Sequence[Move]:
        """The moves that may be shown now."""
        if self.stage not in (Stage.CHOICE, Stage.QUESTION):
            return ()
        if self.match.to_move in self.viewpoint:
            return self.match.legal()
        return [move for move in self.match.legal() if not self._etiquette.is_private(move)]

    @property
    def last_play(self) -> int:
        """The step at which the last thing that a player did began."""
        steps = self.match.steps
        last = next((n for n in reversed(range(len(steps))) if steps[n].seat != CHANCE), 0)
        return start_of_play(self.match, self._presentation, last)

    def recent(self) -> list[Effect]:
        """What that did, with any answers and chance that followed from it."""
        return self.match.seen(self.viewpoint, self.last_play)

    def view_before(self) -> Any:
        """The table as it was before the last move."""
        before = self.match.state_after(len(self.match.steps) - 1)
        return self.match.game.view(before, self.viewpoint)

    def after_the_pause(self) -> "Hotseat | None":
        """A copy that has gone on, if that comes to a person's choice on a shared table."""
        if self._etiquette.curtain:
            return None
        ahead = copy(self)
        ahead.session = Session(self.match.copy(), self.session.seed)
        ahead.go_on()
        return ahead if ahead.stage is Stage.CHOICE else None

    def scene(self, voice: Voice, near: Seat) -> Scene[Any]:
        """All that a board may be told now."""
        answering = self.looking if self.stage is Stage.QUESTION else None
        if self.scripted():
            voice = voice._replace(look=voice.look._replace(is_coached=True))
        return Scene(
            view=self.view(),
            voice=voice,
            to_move=self.match.to_move,
            near=near,
            viewpoint=self.viewpoint,
            legal=self.window.objections(answering) if answering else self.legal(),
            recent=self.recent(),
            paused=self.stage is Stage.PAUSE,
            peeking=self.looking,
        )

    def story(self, voice: Voice, start: int = 0, *, beside_question: bool = False) -> Story:
        """The moves from `start` on, in words, less what players are meant to remember.

        Beside the cancel window's question, the played card is left out, since that tells it.
        """
        story = Story(self._presentation.narrator, self.match.setup.rules, voice)
        viewpoint = self.viewpoint
        retold = self._step_asked_about() if beside_question else None
        for number, step in enumerate(self.match.steps.between(start), start):
            effects = as_seen(step.effects, viewpoint)
            if number < self._faded_before:
                effects = list(filterfalse(self._etiquette.fades, effects))
            if number == retold:
                effects = list(filterfalse(self._etiquette.is_asked_about, effects))
            story.add(effects)
        return story

    def read(self, text: str) -> Move:
        """The move that a text spells. Its verb may be left out where only one on offer fits."""
        notation, fitting = self.match.game.notation, []
        for verb in dict.fromkeys(move.verb for move in self.legal()) if notation.forms else ():
            with suppress(MalformedMove):
                fitting.append(notation.parse(f"{verb} {text}"))
        return fitting[0] if len(fitting) == 1 and fitting[0].args else notation.parse(text)

    def read_words(self, text: str, voice: Voice) -> Move:
        """Like `read`, but the move may also be in the words that the table uses for it."""
        narrator, view = self._presentation.narrator, self.view()
        for move in self.legal():
            if bare_letters(narrator.say_move(move, view, voice)) == bare_letters(text):
                return move
        return self.read(narrator.as_typed(text, view, voice))

    def scripted(self) -> Move | None:
        """The next move of the lesson, while there is one."""
        made = len(self.match.steps)
        return self._script[made] if made < len(self._script) else None

    @property
    def has_review(self) -> bool:
        """Is a review on offer at the end? Not if a lesson has dictated every move."""
        return bool(self.match.game.review) and len(self.match.steps) > len(self._script)

    def play(self, move: Move) -> None:
        """Make a person's move, or raise IllegalMove, which names nothing that is off screen."""
        seat = self.match.to_move
        if not seat or self.stage not in (Stage.CHOICE, Stage.QUESTION):
            raise IllegalMove(Message("No move can be made just now."))
        if self._etiquette.is_private(move) and seat not in self.viewpoint:
            raise IllegalMove(
                Message("'{verb}' is private, so peek at your hand first.", verb=move.verb)
            )
        if move not in self.match.legal():
            raise IllegalMove(self.match.why_not(move))
        if self.scripted() not in (None, move):
            raise IllegalMove(_OFF_SCRIPT)
        answering = self.stage is Stage.QUESTION
        self._make(seat, move, chosen=True)
        if answering:
            self._seal_answers()
        self._settle()

    def computer_thinking(self) -> Callable[[], Advice]:
        """The work of finding the move of the computer that is to move. It may be slow."""
        seat, scripted = self.match.to_move, self.scripted()
        assert seat
        return partial(Advice, scripted) if scripted else self.session.computer(seat).thinking()

    def computer_advice(self) -> Advice:
        """The same, done here and now, which saves copying the moves so far."""
        seat, scripted = self.match.to_move, self.scripted()
        assert seat
        return Advice(scripted) if scripted else self.session.computer(seat).advise()

    def play_computer(self, advice: Advice) -> None:
        """Make the move that the computer to move has come to."""
        seat = self.match.to_move
        assert seat
        self._make(seat, advice.move, chosen=False)
        self._settle()

    def go_on(self) -> None:
        """End a pause, or lift the curtain."""
        stage = self.stage
        if stage is Stage.PAUSE:
            self._held, self._faded_before = False, len(self.match.steps)
        elif stage is Stage.CURTAIN:
            self.looking = self.match.to_move
            self.session.seal(Message("The next player has lifted the curtain."))
        self._settle()

    def look(self, seat: Seat | None) -> None:
        """Start or end a peek. Raises IllegalMove in a game without hands."""
        if seat and self._why_no_hands:
            raise IllegalMove(self._why_no_hands)
        self.looking = seat
        self._settle()

    def undo(self) -> None:
        """Go back to the last real choice, with every hand hidden. Raises CannotUndo."""
        self.session.undo()
        self._faded_before = min(self._faded_before, len(self.match.steps))
        self._held, self.looking = False, None

    @property
    def is_tentative(self) -> bool:
        """Has a person only begun something with the last move, of their own choice?"""
        steps = self.match.steps
        return (
            self.stage is Stage.CHOICE
            and any(step.move.verb in self._etiquette.tentative_verbs for step in steps[-1:])
            and self.session.last_choice in (len(steps) - 1, None)
        )

    def hint_thinking(self) -> Callable[[], Advice]:
        """The work of finding a hint, which may be slow. Raises IllegalMove if none is allowed."""
        seat = self.match.to_move
        if not seat or self.stage not in (Stage.CHOICE, Stage.QUESTION):
            raise IllegalMove(Message("There is no move to make just now."))
        if refusal := self._etiquette.why_no_hint(self.view()):
            raise IllegalMove(refusal)
        if self.looking not in (None, seat):
            raise IllegalMove(Message("Only the first player who is asked can have a hint."))
        if seat not in self.viewpoint and self._etiquette.has_secrets(self.view(), seat):
            raise IllegalMove(Message("A hint is private, so peek at your hand first."))
        # Not the game's own seed: a hint must not depend on anything that decided the deal.
        return Computer(self.match, seat, 0, "hard").thinking()

    def hint(self, advice: Advice, voice: Voice) -> tuple[str, Ranking | None]:
        """What `hint_thinking` came to, in words, and its moves if they have chances."""
        scene, remark = Scene(self.view(), voice), advice.remark and advice.remark()
        do = self._presentation.narrator.say_move(advice.move, scene.view, voice)
        told = labelled(gettext("Hint"), sentences(do, remark.reason if remark else advice.reason))
        return told, Ranking(remark, self._presentation, scene, BEST) if remark else None

    def mark(self, seat: Seat) -> None:
        """In the cancel window, say that a seat cancels, or take that back."""
        self.window.toggle(seat)
        self._seal_answers()

    def answer(self, move: Move) -> None:
        """Take a move in the cancel window.

        In a peek it picks that seat's card, and ends the peek. Otherwise it is played, but only
        if there is no doubt whose it is.
        """
        if self.looking:
            self.window.pick(self.looking, move)
            self.look(None)
        elif len(self.window.seats) > 1:
            raise IllegalMove(Message("Several players are asked, so answer with a seat's number."))
        else:
            self.play(move)

    def confirm(self) -> Message | None:
        """Close the cancel window. Says so if the marked could not cancel, or a lesson objects."""
        window = self.window
        answers, cancelled = window.answers()
        if self.scripted() not in (None, answers[0][1]):
            return _OFF_SCRIPT
        for seat, move in answers:
            self._make(seat, move, chosen=True)
        self._seal_answers()
        self._settle()
        in_vain = window.marked and not cancelled
        return Message("That takes a cancel card, so nothing was cancelled.") if in_vain else None

    def _seal_answers(self) -> None:
        self.session.seal(Message("The card has been answered."))

    def _step_asked_about(self) -> int | None:
        steps, is_it = self.match.steps, self._etiquette.is_asked_about
        return next(
            (n for n in reversed(range(len(steps))) if any(map(is_it, steps[n].effects))), None
        )

    def _step_pauses(self, number: int) -> bool:
        return any(map(self._etiquette.pauses, self.match.steps[number].effects))

    def _last_move_holds(self) -> bool:
        seat, etiquette = self.match.to_move, self._etiquette
        if self._step_pauses(-1):
            return True
        # A curtain waits anyway, and so does the computer behind one.
        if not (seat and self._has_board) or (etiquette.curtain and seat not in self._open_seats):
            return False
        return any(map(etiquette.shows, self.recent()))

    def _make(self, seat: Seat, move: Move | None, *, chosen: bool) -> None:
        if move is None:
            self.session.roll()
        else:
            self.session.play(seat, move, chosen=chosen)
        self._held = self._last_move_holds()
        if self._held or (self.looking and not self._keeps_looking()):
            self.looking = None

    def _keeps_looking(self) -> bool:
        seat = self.match.to_move
        if self._etiquette.curtain:
            return seat in (self.looking, CHANCE)
        # A peek ends with its move, unless the next can only be made inside one.
        return seat == self.looking and all(map(self._etiquette.is_private, self.match.legal()))

    def _settle(self) -> None:
        """Play what needs nobody: chance, and moves that everyone looking can see are forced."""
        while not self._held and (seat := self.match.to_move) is not None:
            if seat == CHANCE:
                self._make(CHANCE, self.scripted(), chosen=False)
            elif answer := self.window.foregone_answer():
                self._make(seat, answer, chosen=False)
            elif self._is_seen_to_be_forced(seat):
                self._make(seat, self.match.legal()[0], chosen=False)
            else:
                return

    def _is_seen_to_be_forced(self, seat: Seat) -> bool:
        peeking = self.looking and not self._etiquette.curtain  # a move would end it, and tell all
        if not self._play_forced or peeking or len(self.legal()) != 1:
            return False
        return seat in self.viewpoint or not self._etiquette.may_hide_moves(self.match.view(ROOM))
