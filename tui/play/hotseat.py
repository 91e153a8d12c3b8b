"""Several people at one keyboard: who may look, what waits for whom, and what is forgotten.

The curses table and plain mode both play through this, so they keep the same secrets.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from enum import Enum, auto
from itertools import takewhile
from typing import Any

from core.play.computer import hint
from core.play.match import Match
from core.rules.errors import IllegalMove, MalformedMove
from core.rules.moves import CHANCE, ROOM, Effect, Move, Seat, Viewpoint, as_seen, eyes_of
from core.storage.session import Session
from tui.play.story import Story
from tui.presentation.presentation import Presentation
from tui.presentation.voice import Voice

_MOST_FORCED_IN_A_ROW = 20
"""Changed card data can leave everybody passing for ever; then people get the keys back."""


class Stage(Enum):
    PAUSE = auto()
    """Something is on show to everybody."""
    LINGER = auto()
    """A player looks over their hand before the curtain drops."""
    CURTAIN = auto()
    COMPUTER = auto()
    QUESTION = auto()
    CHOICE = auto()
    OVER = auto()


class Hotseat:
    def __init__(
        self,
        session: Session,
        presentation: Presentation,
        *,
        open_hands: bool,
        play_forced: bool = True,
        script: Sequence[Move] = (),
    ) -> None:
        """The script gives the first moves of a lesson, chance and computers included."""
        self.session, self._presentation, self._etiquette = (
            session,
            presentation,
            presentation.etiquette,
        )
        self._script, self._play_forced = script, play_forced
        people = session.match.setup.people
        self._open_seats = eyes_of(*people) if open_hands or len(people) == 1 else ROOM
        self.looking: Seat | None = None
        """Who has lifted the curtain, or is peeking."""
        self._lingering = False
        self._forced: dict[int, bool] = {}
        """The steps played for a person, and whether the room could see that they were forced."""
        pauses = [n + 1 for n in range(len(self.match.steps)) if self._step_pauses(n)]
        self._paused = pauses[-1:] == [len(self.match.steps)]
        self._faded_before = max(pauses[: -1 if self._paused else None], default=0)
        self._settle()

    @property
    def match(self) -> Match:
        return self.session.match

    @property
    def viewpoint(self) -> Viewpoint:
        return self._open_seats | eyes_of(self.looking) if self.looking else self._open_seats

    @property
    def keeps_secrets(self) -> bool:
        return not self._open_seats

    @property
    def stage(self) -> Stage:
        seat = self.match.to_move
        if self._paused:
            return Stage.PAUSE
        if not seat:
            return Stage.OVER
        if self._lingering:
            return Stage.LINGER
        if self.match.setup.level(seat):
            return Stage.COMPUTER
        if self._etiquette.curtain and seat not in self.viewpoint:
            return Stage.CURTAIN
        return Stage.QUESTION if self.asked() else Stage.CHOICE

    def view(self) -> Any:
        return self.match.view(self.viewpoint)

    def legal(self) -> Sequence[Move]:
        """The moves that may be shown now."""
        if self.stage not in (Stage.CHOICE, Stage.QUESTION):
            return ()
        if self.match.to_move in self.viewpoint:
            return self.match.legal()
        return [move for move in self.match.legal() if not self._is_private(move)]

    def recent(self) -> list[Effect]:
        """What the last player's move did, with any chance that followed from it."""
        steps = self.match.steps
        last = next((n for n in reversed(range(len(steps))) if steps[n].seat != CHANCE), 0)
        return self.match.seen(self.viewpoint, last)

    def story(self, voice: Voice, start: int = 0) -> Story:
        """What the moves from `start` did, less what has faded."""
        story, viewpoint = Story(self._presentation.narrator, voice), self.viewpoint
        for number, step in enumerate(self.match.steps.between(start), start):
            effects = as_seen(step.effects, viewpoint)
            if number < self._faded_before:
                effects = [effect for effect in effects if not self._etiquette.fades(effect)]
            forced = number in self._forced and (self._forced[number] or step.seat in viewpoint)
            story.add(effects, "having no other move" if forced else "")
        return story

    def read(self, text: str) -> Move:
        """A typed move. Its verb may be left out where only one that is on offer would fit."""
        notation, fitting = self.match.game.notation, []
        for verb in dict.fromkeys(move.verb for move in self.legal()) if notation.forms else ():
            with suppress(MalformedMove):
                fitting.append(notation.parse(f"{verb} {text}"))
        return fitting[0] if len(fitting) == 1 and fitting[0].args else notation.parse(text)

    def scripted(self) -> Move | None:
        made = len(self.match.steps)
        return self._script[made] if made < len(self._script) else None

    def play(self, move: Move) -> None:
        """A person's move. A refusal names nothing that is not on screen."""
        seat = self.match.to_move
        if not seat or self.stage not in (Stage.CHOICE, Stage.QUESTION):
            raise IllegalMove("no move can be made just now")
        if self._is_private(move) and seat not in self.viewpoint:
            raise IllegalMove(f"'{move.verb}' is private, so peek at your hand first")
        if move not in self.match.legal():
            raise IllegalMove(self.match.why_not(move))
        if self.scripted() not in (None, move):
            raise IllegalMove("not this time: the lesson needs the move that it describes above")
        answering = self.stage is Stage.QUESTION
        self._make(seat, move, chosen=True)
        if answering:
            self.seal_answers()
        self._settle()

    def play_computer(self) -> None:
        seat = self.match.to_move
        assert seat
        self._make(seat, self.scripted() or self.session.computer_move(seat), chosen=False)
        self._settle()

    def go_on(self) -> None:
        """End a pause, drop the curtain on a lingering look, or lift it."""
        stage = self.stage
        if stage is Stage.PAUSE:
            self._paused, self._faded_before = False, len(self.match.steps)
        elif stage is Stage.LINGER:
            self._lingering, self.looking = False, None
        elif stage is Stage.CURTAIN:
            self.looking = self.match.to_move
            self.session.seal("the next player has lifted the curtain")
        self._settle()

    def look(self, seat: Seat | None) -> None:
        """Start or end a peek."""
        self.looking = seat
        self._settle()

    def undo(self) -> None:
        self.session.undo()
        self._forced = {n: seen for n, seen in self._forced.items() if n < len(self.match.steps)}
        self._paused = self._lingering = False
        self._faded_before = min(self._faded_before, len(self.match.steps))
        self.looking = None

    def advice(self) -> tuple[Move, str]:
        if self.stage not in (Stage.CHOICE, Stage.QUESTION):
            raise IllegalMove("there is no move to make just now")
        if verb := self.unhinted_verb():
            raise IllegalMove(f"there are no hints for a {verb}: remembering is the game")
        if self.match.to_move not in self.viewpoint:
            raise IllegalMove("a hint is private, so peek at your hand first")
        # Not the game's own seed: a hint must not depend on anything that decided the deal.
        advice = hint(self.match, "hard", 0)
        assert advice
        return advice

    def unhinted_verb(self) -> str | None:
        return next(
            (m.verb for m in self.legal() if m.verb in self._etiquette.unhinted_verbs), None
        )

    def asked(self) -> list[Seat]:
        """The unbroken run of people who are next to answer a played card."""
        asked = self._etiquette.asked(self.match.view(ROOM))
        return list(takewhile(lambda seat: not self.match.setup.level(seat), asked))

    def answer(self, marked: Mapping[Seat, Move | None]) -> bool:
        """The first marked seat that can object does, with the move it picked if it picked one.

        False if none did.
        """
        objected = False
        for seat in self.asked():
            objections, picked = self.objections(seat), marked.get(seat)
            if objected := seat in marked and bool(objections):
                self._make(seat, picked if picked in objections else objections[0], chosen=True)
                break
            self._make(seat, self._no_objection(self.match.legal()), chosen=True)
        self.seal_answers()
        self._settle()
        return objected

    def seal_answers(self) -> None:
        self.session.seal("the card has been answered")

    def objections(self, seat: Seat) -> list[Move]:
        """The private answers of a seat that is looking, though its turn to answer is to come."""
        game, state = self.match.game, self.match.state
        while game.to_move(state) != seat:
            state, _ = game.apply(state, self._no_objection(game.legal(state)))
        return [move for move in game.legal(state) if self._is_private(move)]

    def _no_objection(self, answers: Sequence[Move]) -> Move:
        return next(move for move in answers if not self._is_private(move))

    def _is_private(self, move: Move) -> bool:
        return move.verb in self._etiquette.private_verbs

    def _step_pauses(self, number: int) -> bool:
        return any(map(self._etiquette.pauses, self.match.steps[number].effects))

    def _make(self, seat: Seat, move: Move | None, *, chosen: bool) -> None:
        if move is None:
            self.session.roll()
        else:
            self.session.play(seat, move, chosen=chosen)
        self._paused = self._step_pauses(-1)
        if self.looking and not self._paused and not self._keeps_looking():
            effects = self.match.steps[-1].effects
            self._lingering = any(map(self._etiquette.lingers, effects))
        if self._paused or not (self._lingering or self._keeps_looking()):
            self.looking = None

    def _keeps_looking(self) -> bool:
        seat = self.match.to_move
        if self._etiquette.curtain:
            return seat in (self.looking, CHANCE)
        # A peek ends with its move, unless the next can only be made inside one.
        return seat == self.looking and all(map(self._is_private, self.match.legal()))

    def _settle(self) -> None:
        """Play what needs nobody: chance, and moves that everyone looking can see are forced."""
        forced = 0
        while not self._paused and (seat := self.match.to_move) is not None:
            if seat == CHANCE:
                self._make(CHANCE, self.scripted(), chosen=False)
            elif self._is_seen_to_be_forced(seat) and forced < _MOST_FORCED_IN_A_ROW:
                forced += 1
                self._forced[len(self.match.steps)] = not self._may_hide_moves()
                self._make(seat, self.match.legal()[0], chosen=False)
            else:
                return

    def _is_seen_to_be_forced(self, seat: Seat) -> bool:
        peeking = self.looking and not self._etiquette.curtain  # a move would end it, and tell all
        if not self._play_forced or peeking or len(self.legal()) != 1:
            return False
        return seat in self.viewpoint or not self._may_hide_moves()

    def _may_hide_moves(self) -> bool:
        return self._etiquette.may_hide_moves(self.match.view(ROOM))
