"""An album in words."""

from collections.abc import Mapping, Sequence

from core.record import Album
from core.rules.messages import Message, commas
from core.rules.moves import Seat
from tui.drawing.text import width
from tui.language import gettext, labelled, one_after_another, with_full_stop
from tui.presentation.offers import AlbumOffer
from tui.presentation.voice import Voice

NO_ALBUMS = Message("Finish a game, and what you have won is kept here.")


def how_full(album: Album, items: Sequence[str]) -> str:
    """Such as "5 of 27 collected"."""
    kept = len(album.keys() & items)
    return gettext("{number} of {all} collected", number=kept, all=len(items))


def celebration(
    firsts: Mapping[Seat, Sequence[str]], offer: AlbumOffer, voice: Voice, columns: int
) -> str:
    """What a game has put in its players' albums: by name if that fits, and else by number."""

    def by_name(seat: Seat) -> str:
        items = commas(offer.called(item, voice.look) for item in firsts[seat])
        return with_full_stop(labelled(voice.name(seat), items))

    named = one_after_another(gettext("New in the album!"), *map(by_name, firsts))
    counts = commas(
        gettext("{number} for {name}", number=len(firsts[seat]), name=voice.name(seat))
        for seat in firsts
    )
    counted = gettext("New in the album: {counts}!", counts=counts)
    fitting = (line for line in (named, counted) if width(line) <= columns)
    return next(fitting, gettext("New in the album!"))
