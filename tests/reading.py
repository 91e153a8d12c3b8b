"""Reading the screens as somebody would who knows no English."""

import re
import sys
from collections import defaultdict
from functools import lru_cache

from hanzi.card_data import STANDARD as HANZI_CARDS
from tests.sitting import HANZI, TIENZIQUE
from tienzique.card_data import STANDARD as TIENZIQUE_CARDS
from tui.drawing import text as drawing
from tui.drawing.canvas import Canvas
from tui.kit.reader import Reader
from tui.kit.stack import App
from tui.language import gettext
from tui.language.locales import ENGLISH, LOCALES

TRANSLATED = [tag for tag in LOCALES if tag != ENGLISH.tag]
KEYS = "Enter Space Esc Tab PgUp PgDn Home End Ctrl"
NAMES = "Ann Bo Cy Di Ed English Nightsorrow Chou EmperorS Ta Te Wu Man Games ASCII JSON"
NEVER_TRANSLATED = {*f"{KEYS} {NAMES}".split(), *TIENZIQUE_CARDS.faces}
PINYIN = {facts.pinyin for facts in HANZI_CARDS.characters.values()}
GAMES = (HANZI.game, TIENZIQUE.game)
FLAGS = [
    *(word for game in GAMES for word in (game.name, *game.variants)),
    *(one.name for game in GAMES for one in game.adjustable),
    *["--rule", "NAME", "SEAT", "VALUE", "on", "off"],
]
TYPED = [
    *(verb for game in GAMES for verb in game.notation.verbs),
    *["turn", "round", "start", "end"],
]
CLOSING, OPENING = "、。，：；！？）」』】》”ー", "（「『【《“"
_WORDS = re.compile("[ぁ-鿿]")


def english(text, typed=()):
    """The words in Latin letters that are not keys, names, codes, pinyin, or typed as they are."""
    lines = (_english_in_line(line, tuple(typed)) for line in text.split("\n"))
    return set().union(*lines)


@lru_cache(maxsize=4096)
def _english_in_line(text, typed):
    """Most lines are the same from one frame to the next."""
    words = "|".join(map(re.escape, sorted(typed, key=len, reverse=True))) or "(?!)"
    text = re.sub(rf"(?<![A-Za-z])(?:{words})(?![A-Za-z])", "", text)
    text = re.sub(r"[!-~]*[/\\][!-~]*( data/[!-~]*)?|[!-~]+\.log", "", text)
    return set(re.findall(r"[A-Za-zÀ-ÖØ-öø-ǜ]{2,}", text)) - NEVER_TRANSLATED - PINYIN


class Proofreader:
    """It sees every frame drawn, and notes what is in English, cut off, or badly broken."""

    def __init__(self, monkeypatch):
        self.faults, self.screens, self.typed = {}, set(), [*FLAGS, *TYPED]
        self._written, self._wrapped = defaultdict(list), defaultdict(list)
        write, wrap, frame = Canvas.write, drawing.wrap, App.frame

        def writing(canvas, x, y, text, *style):
            end = write(canvas, x, y, text, *style)
            self._written[canvas, y].append((x, end, text))
            return end

        def wrapping(text, *how):
            self._wrapped[text].append(lines := wrap(text, *how))
            return lines

        def framing(app, *size):
            self._written, self._wrapped = defaultdict(list), defaultdict(list)
            canvas = frame(app, *size)
            self.screens.add(type(app.screens[-1]))
            for fault in self._faults_on(canvas, scrolls=isinstance(app.screens[-1], Reader)):
                self.faults.setdefault(fault, canvas.text())
            return canvas

        monkeypatch.setattr(Canvas, "write", writing)
        monkeypatch.setattr(App, "frame", framing)
        for name, module in list(sys.modules.items()):
            if name.startswith(("tui.", "hanzi.", "tienzique.")) and "wrap" in vars(module):
                monkeypatch.setattr(module, "wrap", wrapping)

    def _faults_on(self, canvas, scrolls):
        shown, waits = canvas.text(), gettext("One moment…")
        yield from (f"English: {word}" for word in english(shown, self.typed))
        yield from (f"cut short: {end}" for end in re.findall(r"\S*…", shown) if end not in waits)
        for y in range(canvas.area.height):
            yield from _cut_off(self._written[canvas, y], canvas.area.width)
        for text, ways in self._wrapped.items():
            on_show = [lines for lines in ways if lines[1:] and lines[0] in shown]
            is_whole = scrolls or any(all(line in shown for line in way) for way in ways)
            if not (is_whole or ".log" in text) and any(len(lines[0]) > 6 for lines in on_show):
                yield f"lines missing: {text}"
            for lines in on_show:
                if any(line[0] in CLOSING or line[-1] in OPENING for line in lines):
                    yield f"badly broken: {lines}"

    def report(self):
        return "\n\n".join(f"{fault}\n{screen}" for fault, screen in self.faults.items())


def _cut_off(written, columns):
    """Words in one row that run off the screen, or that something later covers a part of."""
    for number, (start, end, text) in enumerate(written, 1):
        if _WORDS.search(text):
            left = own = set(range(start, end - len(text) + len(text.rstrip())))
            for later_start, later_end, _ in written[number:]:
                if later_start < end and start < later_end:
                    left = left - set(range(later_start, later_end))
            if max(own) >= columns or set() < left < own:
                yield f"partly hidden: {text}"
