"""How a game's secrets are kept at one keyboard."""

from collections.abc import Container, Iterable, Sequence
from typing import Generic, TypeVar

from core.rules.effects import Effect
from core.rules.messages import Message
from core.rules.moves import Move, Seat

View = TypeVar("View")


class Etiquette(Generic[View]):
    """How people at one keyboard keep their secrets."""

    curtain = True
    """A whole turn is private. Otherwise the table is shared, and a player peeks."""
    private_verbs: frozenset[str] = frozenset()
    """Without a curtain, the moves that are made inside a peek."""
    tentative_verbs: frozenset[str] = frozenset()
    """The moves that only begin something, so that backing out undoes them."""

    def is_private(self, move: Move) -> bool:
        """Is the move made inside a peek? In the cancel window, those are the objections."""
        return move.verb in self.private_verbs

    def why_no_hands(self, view: View) -> Message | None:
        """Why nobody ever holds a card in this game, if that is so. Then nothing is secret."""
        return None

    def why_no_hint(self, view: View) -> Message | None:
        """Why the player to move must do without a hint, if they must."""
        return None

    def has_secrets(self, view: View, seat: Seat) -> bool:
        """Does the seat hold anything that the room can't see? If not, its hints are public."""
        return True

    def may_hide_moves(self, view: View) -> bool:
        """Could the player to move have private moves, for all that the room knows?"""
        return True

    def asked(self, view: View) -> Sequence[Seat]:
        """The seats that answer one question in turn, each with a private move or a public no."""
        return ()

    def may_object(self, view: View, seen: Iterable[Effect]) -> Container[Seat]:
        """The seats that could have a private answer, for all that the room has seen."""
        return self.asked(view)

    def is_asked_about(self, effect: Effect) -> bool:
        """Does the cancel window's question tell this effect? Then the news leaves it out."""
        return False

    def pauses(self, effect: Effect) -> bool:
        """Does the effect stay on show until somebody goes on?"""
        return False

    def shows(self, effect: Effect) -> bool:
        """The same, for a board alone, since lines stay to be read. A curtain is pause enough."""
        return False

    def follows_on(self, effect: Effect) -> bool:
        """Is it part of the move before, as the answers to a card are?"""
        return False

    def fades(self, effect: Effect) -> bool:
        """Must the history forget the effect after the next pause?"""
        return False
