"""Each person's album of the characters, which is also where to look one up."""

from collections.abc import Iterator

from core.learning.albums import Albums
from core.learning.notebook import Notebook
from core.record import Album, Keepsake
from core.rules.messages import Message, commas
from hanzi.card_data import STANDARD
from hanzi.game import GAME
from hanzi.rules.cards import Mission, character_of
from hanzi.rules.phase import Phase
from hanzi.rules.view import View
from hanzi.screens.faces import draw_stone
from hanzi.screens.figures import Exhibit, draw_exhibit, draw_modern, glyph
from hanzi.screens.mastery import MARKS, Mastery, draw_tally, marks_of
from hanzi.screens.names import Names, listed, mission_id
from hanzi.screens.tablets import tablets_face_up
from tui.drawing.canvas import DASHED, HEAVY, Canvas, Rect
from tui.drawing.parts import centred_lines, paragraph
from tui.drawing.pictures import can_draw
from tui.drawing.style import GOLD, KEY, MUTED, POINTED, WARNING
from tui.drawing.text import width, wrap
from tui.features.album import albums_in_hand, open_albums
from tui.features.album.screen import AlbumScreen
from tui.features.album.words import how_full
from tui.kit.stack import App, Entry, Screen
from tui.language import gettext, labelled, ngettext, one_after_another, with_detail, worded
from tui.presentation.board import Scene
from tui.presentation.keymap import Visit
from tui.presentation.offers import AlbumOffer
from tui.presentation.pages import Page, heading, page, point
from tui.presentation.voice import Look, date_in_words, name_without_a_seat

_ACROSS, _FEWEST_ROWS, _FOOT_ROWS, _CAPTION_COLUMNS = 5, 3, 3, 11
_FIGURE_ROWS = 17
_NO_CRIBBING = Message("The ancient forms are hidden until this game of ancient fronts is over.")
_CREDIT = Message("Drawn by an AI model after the historical forms; not scholarly copies.")


class CharacterAlbum(AlbumScreen):
    """The tablets that somebody has won and the gaps between, with one character shown large."""

    title, items = Message("Album"), list(STANDARD.characters)

    def __init__(self, app: App, albums: Albums, scene: Scene[View] | None = None) -> None:
        """At a table it opens on the character in question."""
        super().__init__(app, albums)
        self._notebook = Notebook(GAME)
        self._modern_only = scene is not None and _would_crib(scene.view)
        self.cursor = (scene and _in_question(scene)) or self.cursor

    def draw_page(self, canvas: Canvas, area: Rect) -> None:
        names = Names(STANDARD, self.app.look).captioned
        room = area._replace(height=area.height - _FOOT_ROWS)
        lines = -(-len(self.items) // _ACROSS)
        rows = max(_FEWEST_ROWS, min(room.height // lines, room.width // (4 * _ACROSS) - 1))
        columns = max(2 * rows + 2, *(width(names.sign(one)) + 3 for one in self.items))
        marks = marks_of(self._notebook, self.owner)
        room = room.centred(room.width, lines * rows)
        for number, character in enumerate(self.items):
            line, column = divmod(number, _ACROSS)
            place = Rect(room.x + column * columns, room.y + line * rows, columns - 1, rows)
            self._draw_place(canvas, place, character, marks[character], names)
        figure = room.after(_ACROSS * columns + (rows > _FEWEST_ROWS) * 2).below(1)
        figure = figure.centred(figure.width, max(_FIGURE_ROWS, figure.width // 6 + 9))
        kept, remark = self.album.get(self.cursor), f"◆ {names.ability(self.cursor)}"
        exhibit = Exhibit(self.cursor, remark, modern_only=self._modern_only, to_study=True)
        draw_exhibit(canvas, figure._replace(height=figure.height - 2), exhibit, names)
        won = wrap(_how_often(kept), figure.width) if self.owner else []
        style = GOLD if kept else MUTED
        centred_lines(canvas, figure.below(figure.height - 2), [(line, style) for line in won])
        self._draw_foot(canvas, area.below(area.height - _FOOT_ROWS))

    def _draw_place(
        self, canvas: Canvas, place: Rect, character: Mission, mark: Mastery, names: Names
    ) -> None:
        """A tablet that has been won, or the outline of one that has not."""
        kept, is_pointed = self.album.get(character), character == self.cursor
        canvas.spots[character] = place
        if kept:
            style = POINTED if is_pointed else names.paint(character)
            face = draw_stone(canvas, place, style, heavy=is_pointed)
        else:
            style, face = KEY if is_pointed else MUTED, place.inset(1, 1)
            canvas.box(place, style, HEAVY if is_pointed else DASHED)
        picture, y = face._replace(height=face.height - 1), face.middle_row
        if kept and can_draw(canvas, picture, fine=True):
            draw_modern(canvas, picture, character, names, style)
            y = picture.bottom
        has_caption = max(width(names.of(character)), _CAPTION_COLUMNS) <= place.width - 2
        label = names.of(character) if has_caption else names.sign(character)
        times = f"×{kept.times}" if kept and kept.times > 1 else ""
        if width(both := f"{label} {times}".strip()) <= place.width - 2:
            canvas.centre(place, y, both, style)
        else:
            canvas.centre(place, y, label, style)
            canvas.right(place.right - 1, face.y if y > face.y else place.y, times, style)
        if mark.sign.strip():
            canvas.write(place.x, place.y + 1, mark.sign, style if kept else mark.style)

    def _draw_foot(self, canvas: Canvas, area: Rect) -> None:
        if notice := self._notebook.notice:
            paragraph(canvas, area, worded(notice), WARNING)
            return
        if self._notebook.standings(self.owner):
            draw_tally(canvas, area, area.y + 1, self._notebook, self.owner)
        note = _NO_CRIBBING if self._modern_only else _CREDIT
        canvas.centre(area, area.y + 2, worded(note), MUTED)


def _how_often(kept: Keepsake | None) -> str:
    if not kept:
        return gettext("It has not been won yet.")
    day = date_in_words(kept.first.day)
    return ngettext("Won on {day}.", "Won {count} times, first on {day}.", kept.times, day=day)


def _would_crib(view: View) -> bool:
    """Would the album give the grid away? With ancient fronts, its old forms would."""
    return view.rules.ancient_fronts and view.phase is not Phase.OVER


def _in_question(scene: Scene[View]) -> Mission | None:
    """The character to open on, from among those that the whole room can see."""
    view = scene.view
    in_sight = [*view.supply, *(one for missions in view.missions.values() for one in missions)]
    pointed = [mission for mission in in_sight if scene.cursor == mission_id(mission)]
    flipped = [character_of(tablet) for tablet in tablets_face_up(scene).values()]
    return next(iter(pointed or flipped[-1:]), view.goal)


def _in_words(look: Look, albums: Albums, view: View | None = None) -> Page:
    """Every character with its sound, story and ability, and then each album, for plain mode."""
    names, notebook = Names(STANDARD, look).captioned, Notebook(GAME)
    modern_only = view is not None and _would_crib(view)
    lines = [worded(_NO_CRIBBING)] if modern_only else []
    for character in STANDARD.characters:
        meaning = names.meaning(character)
        detail = names.reading(character) if meaning in names.of(character).split() else meaning
        story = None if modern_only else glyph(character).story
        told = one_after_another(story, names.ability_text(character))
        lines.append(point(labelled(with_detail(names.of(character), detail), told)))
    lines += ["", worded(notebook.notice)] if notebook.notice else []
    for name, album in albums.items():
        title = labelled(
            name_without_a_seat(name, look.charset), how_full(album, CharacterAlbum.items)
        )
        lines += ["", heading(title), *_album_in_words(album, marks_of(notebook, name), names)]
    return page(worded(CharacterAlbum.title), *lines)


def _album_in_words(album: Album, marks: dict[Mission, Mastery], names: Names) -> Iterator[str]:
    won = [
        with_detail(names.of(one), album[one].times) for one in CharacterAlbum.items if one in album
    ]
    if won:
        yield point(labelled(gettext("Won, and how often"), commas(won)))
    if gaps := [character for character in CharacterAlbum.items if character not in album]:
        yield point(labelled(gettext("Still to be won"), listed(gaps, names)))
    for mark in MARKS[:-1]:
        if marked := [character for character in marks if marks[character] is mark]:
            label = gettext("In the quiz, {mark}", mark=mark.word)
            yield point(labelled(label, listed(marked, names)))


def _near(scene: Scene[View]) -> str:
    return scene.voice.people.get(scene.near, "")


def _visit(app: App, scene: Scene[View]) -> Screen:
    return open_albums(app, _near(scene), scene)


def _visit_in_words(scene: Scene[View]) -> Page:
    return _in_words(scene.voice.look, albums_in_hand(GAME, _near(scene)), scene.view)


OPEN_ALBUM = Entry(
    CharacterAlbum.title,
    Message("Open your album, and see how each character began."),
    open_albums,
    lambda app, console: console.show(_in_words(app.look, albums_in_hand(GAME))),
)
VISIT_ALBUM = Visit(_visit, _visit_in_words)
ALBUM = AlbumOffer(
    CharacterAlbum.title,
    CharacterAlbum,
    _in_words,
    lambda character, look: Names(STANDARD, look).sign(character),
)
