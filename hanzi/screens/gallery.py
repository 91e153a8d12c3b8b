"""All the characters, to browse, marked with how well a player knows them."""

from typing import NamedTuple

from core.learning import schedule
from core.learning.notebook import Notebook
from core.rules.messages import Message
from core.rules.setup import name_key
from hanzi.card_data import STANDARD
from hanzi.game import GAME
from hanzi.rules.cards import Mission, character_of
from hanzi.rules.phase import Phase
from hanzi.rules.view import View
from hanzi.screens.figures import Exhibit, draw_exhibit, glyph
from hanzi.screens.names import CAPTIONS, Names, age_in_words, age_style, listed, mission_id
from hanzi.screens.tablets import tablets_face_up
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import key_line, paragraph, spans_width
from tui.drawing.style import BOLD, CURSOR, GOLD, KEY, MUTED, PLAIN, WARNING, Span, Style
from tui.drawing.text import clip, pad
from tui.kit.stack import App, Entry, Screen
from tui.language import gettext, labelled, ngettext, one_after_another, with_detail, worded
from tui.presentation import bindings
from tui.presentation.board import Scene
from tui.presentation.keymap import Axis, Binding, Command, Go, Keymap, Visit
from tui.presentation.pages import Page, heading, page, point
from tui.presentation.voice import NAME_COLUMNS, Look, name_as_shown, name_without_a_seat
from tui.terminal import keys

_LIST_COLUMNS = 13
_NO_CRIBBING = Message("The ancient forms are hidden until this game of ancient fronts is over.")
_KEYS = Keymap(
    Binding(
        {
            **bindings.ACROSS,
            **bindings.DOWN,
            **dict.fromkeys((keys.SPACE, keys.TAB, keys.ENTER), bindings.NEXT),
        },
        short=bindings.MOVE,
        sign=bindings.ARROW_SIGNS,
    ),
    Binding({"n": Command.NEXT}, short=Message("next player")),
    bindings.LEAVE,
)


class Mastery(NamedTuple):
    """One degree of knowing a character."""

    sign: str
    word: Message
    style: Style


KNOWN, LEARNING, MISSED, NEW = MARKS = (
    Mastery("★", Message("known"), GOLD),
    Mastery("●", Message("learning"), KEY),
    Mastery("×", Message("missed"), WARNING),
    Mastery(" ", Message("new"), MUTED),
)


def marks_of(notebook: Notebook, name: str) -> dict[Mission, Mastery]:
    """A player's mark for every character."""
    standings, marks = notebook.standings(name), dict.fromkeys(STANDARD.characters, NEW)
    for character in marks.keys() & standings.keys():
        level = standings[character].level
        marks[character] = KNOWN if level >= schedule.KNOWN else LEARNING if level else MISSED
    return marks


def tally(notebook: Notebook, name: str) -> list[tuple[Mastery, str]]:
    """Each mark, with words such as "3 known"."""
    marks = list(marks_of(notebook, name).values())
    return [
        (mark, gettext("{number} {mark}", number=marks.count(mark), mark=mark.word))
        for mark in MARKS
    ]


def draw_tally(canvas: Canvas, within: Rect, y: int, notebook: Notebook, name: str) -> None:
    """Draw the same on one line, where it is the key to the marks as well."""
    shown = clip(name_without_a_seat(name, canvas.charset), NAME_COLUMNS)
    for gap in ("   ", "  "):
        spans: list[Span] = [(shown, BOLD)]
        for mark, words in tally(notebook, name):
            spans += [
                (f"{gap}{mark.sign} " if mark.sign.strip() else gap, mark.style),
                (words, PLAIN),
            ]
        if spans_width(spans) <= within.width:
            break
    canvas.spans(within.centred(spans_width(spans), 1).x, y, spans)


def what_is_next(notebook: Notebook, name: str) -> str:
    """A sentence on when another quiz is worth taking."""
    standings, day = notebook.standings(name), schedule.today()
    met = [standings[character] for character in STANDARD.characters if character in standings]
    if due := sum(standing.is_due(day) for standing in met):
        return ngettext("{count} character is due again.", "{count} characters are due again.", due)
    if new := len(STANDARD.characters) - len(met):
        return ngettext("{count} is still to be met.", "{count} are still to be met.", new)
    days = (min(standing.due for standing in met) - day).days
    return ngettext("Come back in {count} day.", "Come back in {count} days.", days)


class Gallery(Screen):
    """The screen that lists the characters, with the one under the cursor shown large."""

    title = Message("Gallery")

    def __init__(self, app: App, scene: Scene[View] | None = None) -> None:
        """At a table it opens on the character in question, with the near player's marks."""
        super().__init__(app)
        self._characters = list(STANDARD.characters)
        self._first_age = len(STANDARD.missions_of_age(1))
        self._notebook = Notebook(GAME)
        self._learners, self._cursor = self._notebook.names, 0
        self._modern_only = scene is not None and _would_crib(scene.view)
        if scene:
            near = name_key(scene.voice.name(scene.near))
            self._learners.sort(
                key=lambda name: name_key(clip(name_as_shown(name), NAME_COLUMNS)) != near
            )
            self._cursor = self._characters.index(_in_question(scene) or self._characters[0])

    def draw(self, canvas: Canvas) -> None:
        names = _names(self.app.look)
        self.draw_title(canvas, worded(self.title))
        area = canvas.area.inset(1, 2).centred(150, 32)
        self._draw_list(canvas, area, names)
        character, left = self._characters[self._cursor], 2 * _LIST_COLUMNS + 1
        figure = Rect(area.x + left, area.y + 1, area.width - left, area.height - 4)
        remark = f"◆ {names.ability(character)}"
        draw_exhibit(canvas, figure, Exhibit(character, remark, False, self._modern_only), names)
        if self._learners:
            draw_tally(canvas, area, area.bottom - 2, self._notebook, self._learners[0])
        credit = Message("Drawn by an AI model after the historical forms; not scholarly copies.")
        note = _NO_CRIBBING if self._modern_only else credit
        if notice := self._notebook.notice:
            rows = 2 if self._learners else 3
            paragraph(
                canvas,
                area._replace(y=area.bottom + 1 - rows, height=rows),
                worded(notice),
                WARNING,
            )
        else:
            canvas.centre(area, area.bottom - 1, worded(note), MUTED)
        key_line(canvas, _KEYS.key_line(() if self._learners[1:] else [Command.NEXT]))

    def _draw_list(self, canvas: Canvas, area: Rect, names: Names) -> None:
        marks = marks_of(self._notebook, self._learners[0] if self._learners else "")
        rows = {1: area.y, 2: area.y}
        for number, (character, facts) in enumerate(STANDARD.characters.items()):
            x = area.x + (facts.age - 1) * _LIST_COLUMNS
            canvas.write(x + 2, area.y, age_in_words(facts.age), MUTED)
            rows[facts.age] += 1
            place, mark = Rect(x, rows[facts.age], _LIST_COLUMNS, 1), marks[character]
            style = CURSOR if number == self._cursor else age_style(facts.age)
            name = pad(f" {names.of(character)}", place.width - 1)
            canvas.spans(place.x, place.y, [(mark.sign, mark.style), (name, style)])
            canvas.spots[str(number)] = place

    def press(self, key: str) -> None:
        last = len(self._characters) - 1
        match _KEYS.action(key):
            case Go(Axis.DOWN, by):
                self._cursor = (self._cursor + by) % (last + 1)
            case Go(Axis.ACROSS):
                across = self._first_age if self._cursor < self._first_age else -self._first_age
                self._cursor = min(self._cursor + across, last)
            case Command.NEXT:
                self._learners = self._learners[1:] + self._learners[:1]
            case Command.BACK:
                self.app.close()

    def click(self, spot: str) -> None:
        self._cursor = int(spot)


def _names(look: Look) -> Names:
    """Names with exactly one caption, whatever the setting, since this is for looking things up."""
    is_replaced = CAPTIONS.value_in(look) in ("none", "en+zh")
    return Names(STANDARD, look._replace(settings=()) if is_replaced else look)


def _would_crib(view: View) -> bool:
    """Would the Gallery give the grid away? With ancient fronts, its old forms would."""
    return view.rules.ancient_fronts and view.phase is not Phase.OVER


def _in_question(scene: Scene[View]) -> Mission | None:
    """The character to open on, from among those that the whole room can see."""
    view = scene.view
    in_sight = [*view.supply, *(one for missions in view.missions.values() for one in missions)]
    pointed = [mission for mission in in_sight if scene.cursor == mission_id(mission)]
    flipped = [character_of(tablet) for tablet in tablets_face_up(scene).values()]
    return next(iter(pointed or flipped[-1:]), view.goal)


def gallery_in_words(look: Look, view: View | None = None) -> Page:
    """Every character with its sound, story and ability, and who knows it, for plain mode."""
    names, notebook = _names(look), Notebook(GAME)
    modern_only = view is not None and _would_crib(view)
    lines = [worded(_NO_CRIBBING)] if modern_only else []
    for character in STANDARD.characters:
        meaning = names.meaning(character)
        detail = names.reading(character) if meaning in names.of(character).split() else meaning
        story = None if modern_only else glyph(character).story
        told = one_after_another(story, names.ability_text(character))
        lines.append(point(labelled(with_detail(names.of(character), detail), told)))
    lines += ["", worded(notebook.notice)] if notebook.notice else []
    for name in notebook.names:
        marks = marks_of(notebook, name)
        lines += [
            "",
            heading(gettext("{name} in the quiz", name=name_without_a_seat(name, look.charset))),
        ]
        for mark in MARKS[:-1]:
            marked = [character for character in marks if marks[character] is mark]
            lines.append(point(labelled(mark.word, listed(marked, names))))
    return page(worded(Gallery.title), *lines)


GALLERY = Entry(
    Gallery.title,
    Message("See how each character began."),
    Gallery,
    lambda app, console: console.show(gallery_in_words(app.look)),
)
VISIT_GALLERY = Visit(Gallery, lambda scene: gallery_in_words(scene.voice.look, scene.view))
