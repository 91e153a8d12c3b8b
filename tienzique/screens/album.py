"""The album of the patterns, each with the hand that first made it."""

from collections.abc import Iterator

from core.learning.albums import Albums
from core.record import Album
from core.rules.messages import Message, all_of
from tienzique.card_data import STANDARD
from tienzique.rules.cards import SETS_TO_WIN
from tienzique.screens.faces import TILE, card_size, draw_cards, in_a_row
from tienzique.screens.names import all_named
from tienzique.screens.rulebook import PATTERN_WORDS
from tui.drawing.canvas import DASHED, Canvas, Rect
from tui.drawing.parts import centred_lines
from tui.drawing.style import BOLD, CURSOR, GOLD, MUTED, PLAIN
from tui.features.album.screen import AlbumScreen
from tui.features.album.words import NO_ALBUMS, how_full
from tui.language import gettext, labelled, ngettext, one_after_another, with_full_stop, worded
from tui.presentation.board import Size
from tui.presentation.offers import AlbumOffer
from tui.presentation.pages import Page, heading, page, point
from tui.presentation.voice import Look, date_in_words, name_without_a_seat

_STORY_ROWS = 2


def _called(pattern: str, look: Look | None = None) -> str:
    return worded(STANDARD.prices[pattern].title)


def _story(pattern: str, album: Album) -> tuple[str, str]:
    how = with_full_stop(labelled(_called(pattern), PATTERN_WORDS[pattern]))
    if not (kept := album.get(pattern)):
        return how, gettext("It has not been made yet.")
    day = date_in_words(kept.first.day)
    made = ngettext("Made on {day}.", "Made {count} times, first on {day}.", kept.times, day=day)
    return how, made


class PatternAlbum(AlbumScreen):
    """All the hands at once, as large as the window allows."""

    title, items = Message("Album"), list(STANDARD.prices)

    def draw_page(self, canvas: Canvas, area: Rect) -> None:
        room = area._replace(height=area.height - _STORY_ROWS).below(1)
        grids = [self._places(room, across) for across in (2, 3, 4)]
        places = max(grids, key=lambda grid: (_cards_in(grid[0]), grid[0].height > 3))
        size = _cards_in(places[0])
        for pattern, place in zip(self.items, places, strict=False):
            self._draw_pattern(canvas, place.centred(_across(size), place.height), pattern, size)
        how, when = _story(self.cursor, self.album)
        story = [(how, PLAIN), (when, GOLD if self.cursor in self.album else MUTED)]
        centred_lines(canvas, area.below(area.height - _STORY_ROWS), story)

    def _places(self, room: Rect, across: int) -> list[Rect]:
        rows = room.down(-(-len(self.items) // across))
        places = [place for row in rows for place in row.across(across)]
        return places if places[0].width > _across(TILE) else self._places(room, across - 1)

    def _draw_pattern(self, canvas: Canvas, place: Rect, pattern: str, size: Size) -> None:
        kept, title = self.album.get(pattern), _called(pattern)
        style = CURSOR if pattern == self.cursor else BOLD if kept else MUTED
        spans = [("★ ", GOLD) if kept else ("· ", MUTED), (title, style)]
        times = f" ×{kept.times:,}" if kept and kept.times > 1 else ""
        canvas.spans(place.x, place.y, [*spans, (times, MUTED)])
        canvas.spots[pattern] = place
        if kept and kept.hand:
            draw_cards(canvas, place.x, place.y + 1, size, kept.hand.cards, STANDARD, kept=True)
        else:
            for gap in in_a_row(place.x, place.y + 1, size, SETS_TO_WIN):
                canvas.box(gap, MUTED, DASHED)


def _cards_in(place: Rect) -> Size:
    return card_size((place.width - 2) // SETS_TO_WIN - 1, place.height - 2)


def _across(size: Size) -> int:
    return SETS_TO_WIN * (size[0] + 1) - 1


def _albums_in_words(look: Look, albums: Albums) -> Page:
    lines = [
        line
        for name, album in albums.items()
        for line in _in_words(name_without_a_seat(name, look.charset), album)
    ]
    return page(worded(PatternAlbum.title), *lines or [worded(NO_ALBUMS)])


def _in_words(name: str, album: Album) -> Iterator[str]:
    yield from ("", heading(labelled(name, how_full(album, PatternAlbum.items))))
    for pattern in PatternAlbum.items:
        if pattern in album and (hand := album[pattern].hand):
            cards = gettext("The hand was {cards}.", cards=all_named(hand.cards, STANDARD))
            yield point(one_after_another(*_story(pattern, album), cards))
    if gaps := [_called(pattern) for pattern in PatternAlbum.items if pattern not in album]:
        yield point(gettext("Not yet: {patterns}.", patterns=all_of(gaps)))


ALBUM = AlbumOffer(PatternAlbum.title, PatternAlbum, _albums_in_words, _called)
