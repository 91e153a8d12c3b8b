"""The quiz's screens: each question with its verdict, and the result of a round."""

from collections.abc import Callable, Sequence
from functools import partial

from core.learning.albums import albums_of
from core.rules.messages import Message, one_of
from hanzi.card_data import STANDARD
from hanzi.game import GAME
from hanzi.rules.cards import Mission
from hanzi.screens.figures import Exhibit, draw_exhibit, draw_form, draw_modern, form_of
from hanzi.screens.mastery import draw_tally, marks_of, what_is_next
from hanzi.screens.names import FACE, Names
from hanzi.screens.quiz import words
from hanzi.screens.quiz.course import Course
from hanzi.screens.quiz.questions import Question, Quiz
from tui.drawing.canvas import HEAVY, ROUNDED, Canvas, Rect
from tui.drawing.parts import centred_lines, key_line, sparkle
from tui.drawing.pictures import can_draw, draw_tile
from tui.drawing.style import BOLD, GOLD, KEY, LIT, MUTED, PLAIN, POINTED, WARNING, Span, Style
from tui.drawing.text import clip, width, wrap
from tui.features.album import search_games
from tui.kit.form_screen import FormScreen
from tui.kit.stack import App, Screen
from tui.language import worded
from tui.presentation import bindings
from tui.presentation.keymap import Binding, Command, Go, Keymap
from tui.presentation.offers import PRESS
from tui.presentation.voice import NAME_COLUMNS, name_without_a_seat
from tui.terminal import keys
from tui.terminal.inbox import DOUBLED_WITHIN

_LARGEST = (124, 38)
_WRONG = Style("white", "red", bold=True)
_ROWS_FOR_A_WORD = 5


_QUESTION_KEYS = Keymap(
    Binding(
        {**bindings.ACROSS, **bindings.DOWN, keys.TAB: bindings.NEXT},
        short=bindings.MOVE,
        sign=bindings.ARROW_SIGNS,
    ),
    bindings.NUMBERED._replace(short=Message("answer"), sign="1-4"),
    bindings.CHOOSE,
    bindings.LEAVE._replace(short=Message("stop")),
)
_GO_ON_KEYS = bindings.VERDICT.without(Command.HELP, Command.HINT)
_RESULT_KEYS = Keymap(bindings.CHOOSE._replace(short=Message("another round")), bindings.LEAVE)


def open_quiz(app: App) -> Screen:
    """Ask who it is, and begin."""
    course = Course(app)

    def look_through(name: str) -> Screen:
        def begin(found: Sequence[object]) -> Screen:
            deal = partial(course.quiz, name, albums_of(GAME, found, name))
            return _next_screen(app, deal(), deal)

        return search_games(app, words.TITLE, begin)

    return FormScreen(course.who(), look_through)


def _next_screen(app: App, quiz: Quiz, deal: Callable[[], Quiz], met: int = 0) -> Screen:
    """The question, once those that come before it have been met. `deal` gives another round."""
    if not (question := quiz.question):
        return _Result(app, quiz, deal)
    if met < len(question.to_meet):
        return _Meeting(app, quiz, deal, question.to_meet[met], met)
    return _Asking(app, quiz, deal, question)


class _QuizScreen(Screen):
    def __init__(self, app: App, quiz: Quiz, deal: Callable[[], Quiz]) -> None:
        super().__init__(app)
        self.quiz, self.deal, self.names = quiz, deal, Names(STANDARD, app.look)
        self.changed_at = app.clock()

    @property
    def is_too_soon(self) -> bool:
        """Is it so soon after the last key that another is only that one, doubled?"""
        return self.app.clock() - self.changed_at < DOUBLED_WITHIN

    def go_on(self, met: int = 0) -> None:
        """Show what comes next."""
        self.app.replace(_next_screen(self.app, self.quiz, self.deal, met))

    def stop(self) -> None:
        """Leave the round, with its result if anything has been answered."""
        if self.quiz.results:
            self.app.replace(_Result(self.app, self.quiz, self.deal))
        else:
            self.app.close()

    def draw_frame(self, canvas: Canvas, place: str = "") -> Rect:
        """Draw the top row and any notice, and return the room that is left."""
        quiz = self.quiz
        name = name_without_a_seat(quiz.name, canvas.charset)
        middle = [worded(words.TITLE), clip(name, NAME_COLUMNS), *filter(None, [place])]
        self.draw_title(canvas, " · ".join(middle))
        pips: list[Span] = [
            ("● ", KEY) if right else ("○ ", PLAIN) for right in quiz.first_tries.values()
        ]
        pips += [("· ", MUTED)] * (sum(not one.is_repeat for one in quiz.questions) - len(pips))
        canvas.spans((canvas.area.width + 1) // 2 - len(pips), 1, pips)
        area = canvas.area.inset(2, 2)
        notice = wrap(worded(told), area.width)[:3] if (told := quiz.notebook.notice) else []
        for y, line in enumerate(notice, area.bottom + 1 - len(notice)):
            canvas.write(area.x, y, line, WARNING)
        return area._replace(height=area.height - len(notice[1:])).centred(*_LARGEST)


class _Meeting(_QuizScreen):
    def __init__(
        self, app: App, quiz: Quiz, deal: Callable[[], Quiz], character: Mission, number: int
    ) -> None:
        super().__init__(app, quiz, deal)
        self._character, self._number = character, number

    def draw(self, canvas: Canvas) -> None:
        area = self.draw_frame(canvas).below(1)
        canvas.centre(area, area.y, words.meeting(self.quiz, self._character), GOLD)
        names = self.names.captioned if self.names.lang == "none" else self.names
        draw_exhibit(canvas, area.below(2), Exhibit(self._character, "", to_study=True), names)
        canvas.spots["next"] = area
        key_line(canvas, _GO_ON_KEYS.key_line())

    def press(self, key: str) -> None:
        match _GO_ON_KEYS.action(key):
            case Command.BACK:
                self.stop()
            case Command.CHOOSE if self.is_too_soon:
                self.app.drop_key()
            case Command.NEXT | Command.CHOOSE:
                self.go_on(self._number + 1)
            case _:
                self.app.no_use_for(key, PRESS(key=keys.SPACE))

    def click(self, spot: str) -> None:
        self.go_on(self._number + 1)


class _Asking(_QuizScreen):
    def __init__(self, app: App, quiz: Quiz, deal: Callable[[], Quiz], question: Question) -> None:
        super().__init__(app, quiz, deal)
        self._question, self._number = question, len(quiz.results) + 1
        self._cursor: int | None = None
        """There is none at first, so that an Enter too many is no answer."""
        self._answer: Mission | None = None

    def draw(self, canvas: Canvas) -> None:
        question = self._question
        area = self.draw_frame(canvas, words.place_in(self.quiz, self._number))
        is_pictured = question.asked == words.ANCIENT or (
            question.asked == words.MODERN and can_draw(canvas, area)
        )
        rows = (area.height - 2) // 2 if is_pictured else _ROWS_FOR_A_WORD + 1
        above, below = area._replace(height=area.height - rows - 2), area.below(area.height - rows)
        if self._answer:
            draw_exhibit(canvas, above, Exhibit(question.item, ""), self.names)
            said = words.verdict(question, self._answer, self.names)
            style = GOLD if self._answer == question.item else WARNING
        else:
            self._draw_clue(canvas, above)
            said, style = words.asking(question), BOLD
        canvas.centre(area, below.y - 1, said, style)
        for number, place in enumerate(below.across(len(question.options), 2)):
            self._draw_option(canvas, place, number)
        keymap = _GO_ON_KEYS if self._answer else _QUESTION_KEYS
        key_line(canvas, keymap.key_line())

    def _draw_clue(self, canvas: Canvas, area: Rect) -> None:
        is_word = self._question.shown in (words.MEANING, words.READING)
        rows = _ROWS_FOR_A_WORD if is_word else min(area.height, 18)
        face = draw_tile(canvas, area.centred(max(26, 2 * rows + 6), rows), FACE)
        self._draw_face(canvas, face, self._question.shown, self._question.item, FACE)

    def _draw_option(self, canvas: Canvas, place: Rect, number: int) -> None:
        question, character = self._question, self._question.options[number]
        sign, style = "", FACE
        if self._answer and character == question.item:
            sign, style = "★", LIT
        elif character == self._answer:
            sign, style = "×", _WRONG
        elif number == self._cursor and not self._answer:
            sign, style = "▶", POINTED
        card = place._replace(height=place.height - 1)
        face = draw_tile(canvas, card, style, HEAVY if sign else ROUNDED)
        self._draw_face(canvas, face, question.asked, character, style)
        if self._answer:
            label, ink = self._names_of_options(place.width)[number], BOLD if sign else MUTED
        else:
            label, ink = str(number + 1), KEY
        canvas.centre(place.inset(-1, 0), card.bottom, f"{sign} {label}".strip(), ink)
        canvas.spots[str(number)] = place

    def _names_of_options(self, columns: int) -> list[str]:
        """In full if they all fit, and else each with its meaning or its reading."""
        question, names = self._question, self.names
        in_full = list(map(names.in_full, question.options))
        if max(map(width, in_full)) <= columns or not names.look.chinese:
            return in_full
        detail = names.meaning if question.shown == words.MEANING else names.reading
        return [f"{character} {detail(character)}" for character in question.options]

    def _draw_face(
        self, canvas: Canvas, rect: Rect, face: str, character: Mission, style: Style
    ) -> None:
        question, style = self._question, style._replace(bold=True)
        picture = rect._replace(height=rect.height - 1)
        if face == words.ANCIENT:
            draw_form(canvas, rect.inset(1, 0), form_of(character, bool(question.version)), style)
        elif face == words.MODERN and can_draw(canvas, picture, fine=True):
            draw_modern(canvas, picture.inset(1, 0), character, self.names, style)
            canvas.centre(rect, picture.bottom, character, style)
        else:
            text = words.face_in_words(question, face, character, self.names)
            centred_lines(canvas, rect, [(text, style)])

    def press(self, key: str) -> None:
        options = len(self._question.options)
        match (_GO_ON_KEYS if self._answer else _QUESTION_KEYS).action(key):
            case Command.BACK:
                self.stop()
            case Command.CHOOSE if self._answer and self.is_too_soon:
                self.app.drop_key()
            case Command.NEXT | Command.CHOOSE if self._answer:
                self.go_on()
            case Command.CHOOSE if self._cursor is not None:
                self._give(self._cursor)
            case Command.NUMBERED if 0 < int(key) <= options:
                self._give(int(key) - 1)
            case Go(_, by):
                self._cursor = 0 if self._cursor is None else (self._cursor + by) % options
            case _:
                usable = [keys.SPACE] if self._answer else keys.DIGITS[:options]
                self.app.no_use_for(key, PRESS(key=one_of(usable)))

    def click(self, spot: str) -> None:
        if self._answer:
            self.go_on()
        else:
            self._give(int(spot))

    def _give(self, number: int) -> None:
        self._answer, self.changed_at = self._question.options[number], self.app.clock()
        self.quiz.answer(self._answer)


class _Result(_QuizScreen):
    def draw(self, canvas: Canvas) -> None:
        quiz, tries = self.quiz, self.quiz.first_tries
        marks, rows = marks_of(quiz.notebook, quiz.name), (len(tries) + 1) // 2
        room = self.draw_frame(canvas)
        area = room.centred(room.width, rows + 7)
        canvas.centre(area, area.y, words.score(quiz), GOLD)
        longest = max(23, *(width(self.names.in_full(character)) + 6 for character in tries))
        columns = area.centred(2 * longest, area.height).across(2)
        for number, character in enumerate(sorted(tries, key=tries.__getitem__)):
            mark, name = marks[character], self.names.in_full(character)
            x, y = columns[number // rows].x + 3, area.y + 2 + number % rows
            canvas.spans(x, y, [(f"{mark.sign} ", mark.style), (name, PLAIN)])
        draw_tally(canvas, area, area.bottom - 3, quiz.notebook, quiz.name)
        canvas.centre(area, area.bottom - 1, what_is_next(quiz.notebook, quiz.name))
        if all(tries.values()):
            for side in room._replace(width=14), room.after(room.width - 14):
                sparkle(canvas, side, 0)
        key_line(canvas, _RESULT_KEYS.key_line())

    def press(self, key: str) -> None:
        match _RESULT_KEYS.action(key):
            case Command.CHOOSE if self.is_too_soon:
                self.app.drop_key()
            case Command.CHOOSE:
                self.quiz = self.deal()
                self.go_on()
            case Command.BACK:
                self.app.close()
            case _:
                self.app.no_use_for(key)
