"""The cancel window: everybody who may answer a played card is asked at once.

The table and plain mode only draw it and pass on what is typed, so they ask the same question,
give the same help, and keep the same secrets.
"""

from collections.abc import Container, Sequence
from itertools import takewhile

from core.play.match import AnyMatch
from core.rules.errors import IllegalMove
from core.rules.messages import Message
from core.rules.moves import ROOM, Move, Seat, Viewpoint
from tui.language import gettext
from tui.presentation.presentation import AnyPresentation
from tui.presentation.voice import Voice


class CancelWindow:
    """The answers being gathered in one position. It looks the same whoever holds what."""

    def __init__(
        self, match: AnyMatch, presentation: AnyPresentation, shared: Viewpoint | None
    ) -> None:
        """`shared` is what everybody at the keys can see. With None, every person is asked."""
        self._game, self._presentation = match.game, presentation
        self.state, self._view = match.state, match.view(ROOM)
        asked = presentation.etiquette.asked(self._view)
        may_object: Container[Seat] = asked
        if asked and shared is not None:
            seen = match.steps.seen(ROOM)
            may_object = presentation.etiquette.may_object(match.view(shared), seen)
        self._answering = list(
            takewhile(lambda seat: seat not in may_object or not match.setup.level(seat), asked)
        )
        """Everybody up to the first computer that has something to think about."""
        self.seats = [seat for seat in self._answering if seat in may_object]
        """The people who are asked. Empty if no card is waiting."""
        self.marked: dict[Seat, Move | None] = {}
        """Who means to cancel, and with which card if they have picked one."""

    def question(self, voice: Voice) -> str:
        """What was played, and what becomes of it if nobody cancels."""
        return self._presentation.narrator.question(self._view, voice)

    def foregone_answer(self) -> Move | None:
        """The next seat's answer, if everybody knows that it has no card to cancel with."""
        if self._answering and self._answering[0] not in self.seats:
            return self._consent(self._game.legal(self.state))
        return None

    @staticmethod
    def how_to_answer(confirming_key: str) -> str:
        """The window's one line of help."""
        return gettext(
            "To cancel, type your number and then {key}.",
            key=confirming_key,
        )

    def verdict(self) -> str:
        """What confirming now would say."""
        return gettext("Cancel it") if self.marked else gettext("Nobody cancels")

    def toggle(self, seat: Seat) -> None:
        """Mark a seat as one that cancels, or take its mark off."""
        if seat in self.marked:
            del self.marked[seat]
        else:
            self.marked[seat] = None

    def pick(self, seat: Seat, move: Move) -> None:
        """Mark a seat, with the card that it will cancel with."""
        if move not in self.objections(seat):
            raise IllegalMove(Message("Pick a card that cancels, or put the cards down."))
        self.marked[seat] = move

    def objections(self, seat: Seat) -> list[Move]:
        """The ways in which a seat could cancel, once its turn came. They are its secret."""
        return [
            move for move in self._answers_of(seat) if self._presentation.etiquette.is_private(move)
        ]

    def answers(self) -> tuple[list[tuple[Seat, Move]], bool]:
        """The moves that the marks come to, and whether the last is a cancel.

        The first marked seat that can cancel does, and everybody before it allows the card.
        """
        made: list[tuple[Seat, Move]] = []
        for seat in self._answering:
            if seat in self.marked and (objections := self.objections(seat)):
                return [*made, (seat, self.marked[seat] or objections[0])], True
            made.append((seat, self._consent(self._answers_of(seat))))
        return made, False

    def _answers_of(self, seat: Seat) -> Sequence[Move]:
        game, state = self._game, self.state
        while game.to_move(state) != seat:
            state, _ = game.apply(state, self._consent(game.legal(state)))
        return game.legal(state)

    def _consent(self, answers: Sequence[Move]) -> Move:
        return next(move for move in answers if not self._presentation.etiquette.is_private(move))
