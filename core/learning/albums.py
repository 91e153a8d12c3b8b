"""What each person has to keep. Like the record, it is worked out from their finished games."""

from collections.abc import Iterable

from core.learning.notebook import Notebook
from core.log.summary import identity_of
from core.play.match import AnyMatch
from core.record import Album, Logged, Record
from core.rules.game import AnyGame
from core.rules.moves import Seat
from core.rules.setup import is_computer, name_key
from core.storage.people import People

Albums = dict[str, Album]
"""By the names that people have now."""


def albums_of(game: AnyGame, found: Iterable[object], first: str = "") -> Albums:
    """Those of everybody who has played or been quizzed: one name's, and then the latest player's.

    `found` is what a search of the saved games gives.
    """
    people, albums = People(), dict[str, tuple[str, Album]]()
    record = Record(one for one in found if isinstance(one, Logged))
    played = (name for log in reversed(record.games) for name in log.summary.players)
    for name in map(people.now, filter(None, [first, *played, *Notebook(game).names])):
        if not (is_computer(name) or (key := name_key(name)) in people.hidden):
            albums.setdefault(key, (name, record.careers[key].album))
    return dict(albums.values())


def firsts_in(match: AnyMatch, logs: Iterable[Logged]) -> dict[Seat, list[str]]:
    """What a finished game was the first to put in each person's album."""
    people, identity, firsts = People(), identity_of(match), {}
    careers = Record(logs).careers
    for seat in match.setup.people:
        album = careers[people.key(match.setup.players[seat - 1].name)].album
        if new := [item for item in album if album[item].first.summary.identity == identity]:
            firsts[seat] = new
    return firsts
