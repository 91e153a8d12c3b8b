"""Effects: the facts that a move brings about. Each kind must say who may see it."""

from abc import abstractmethod
from collections.abc import Iterable

from core.rules.moves import Viewpoint


class Effect:
    """One thing that happened, for narration, animation and the bots' memory.

    A kind that everybody may see derives from `Public`. Any other must define `seen_by`, or it
    can't be defined at all, so no secret leaks because somebody forgot to hide it.

    Like a state, it is never changed. It is not frozen, which would treble the cost of making one.
    """

    __slots__ = ()

    def __init_subclass__(cls) -> None:
        if cls.seen_by is Effect.seen_by:
            raise TypeError(f"{cls.__name__} must derive from Public, or define seen_by")

    @abstractmethod
    def seen_by(self, viewpoint: Viewpoint) -> "Effect":
        """The same fact, without whatever may not be known from that viewpoint."""
        raise NotImplementedError


class Public(Effect):
    """An effect that holds no secret."""

    __slots__ = ()

    def seen_by(self, viewpoint: Viewpoint) -> Effect:
        return self


def as_seen(effects: Iterable[Effect], viewpoint: Viewpoint) -> list[Effect]:
    """The effects as they may be known from a viewpoint."""
    return [effect.seen_by(viewpoint) for effect in effects]
