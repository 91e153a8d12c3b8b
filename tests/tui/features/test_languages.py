"""Every screen in every language: no English on it, nothing cut off, and no line badly broken."""

import threading
from functools import partial

import pytest

from tests.playing import FIXTURES
from tests.reading import TRANSLATED, Proofreader
from tests.sitting import (
    HANZI,
    HOUSE_LOGS,
    LOGS,
    TIENZIQUE,
    at_start,
    at_table,
    stored,
)
from tui.features.record import RECORD
from tui.features.review.screen import ReviewScreen
from tui.features.table.hotseat import Stage
from tui.kit.stack import App, Screen
from tui.kit.waiting import after_search
from tui.terminal.keys import Paste

STRIDE = 13
BOTH = pytest.mark.parametrize("presentation", [HANZI, TIENZIQUE], ids=["hanzi", "tienzique"])


@pytest.fixture(params=TRANSLATED)
def locale(request):
    return request.param


@pytest.fixture
def proofreader(monkeypatch):
    return Proofreader(monkeypatch)


def keep_games(presentation, app_data):
    folder = app_data / presentation.game.name
    folder.mkdir(parents=True)
    name = "hanzi-two.log" if presentation is HANZI else "tienzique.log"
    whole = (FIXTURES / name).read_bytes()
    (folder / "a.log").write_bytes(whole)
    (folder / "b.log").write_bytes(b"".join(whole.splitlines(keepends=True)[:40]))
    (folder / "c.log").write_text("")


@pytest.mark.parametrize(
    "share", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 6))]
)
@pytest.mark.parametrize("name", LOGS + HOUSE_LOGS)
def test_at_the_table(name, share, locale, proofreader):
    whole = stored(name).match
    positions = [len(whole.steps), *range(0, len(whole.steps), STRIDE)]
    for number, made in [*enumerate(positions, -1)][share::6]:
        size = (150, 50) if number % 4 == 2 else (80, 24)
        sitter = at_table(whole.first(made), size=size, locale=locale)
        sitter.press("Space h i 1 Esc x m z Esc Esc t z Esc Esc r 2 e h u y Esc l Esc r Esc : Esc")
        if not share and made == len(whole.steps):
            sitter.press("?" + " Space Right" * 6)
    assert not proofreader.faults, proofreader.report()


@pytest.mark.parametrize(
    ("presentation", "entry"),
    [(HANZI, "2"), (HANZI, "5"), (TIENZIQUE, "2")],
    ids=["hanzi", "showdown", "tienzique"],
)
def test_in_a_lesson(presentation, entry, locale, proofreader):
    sitter = at_start(presentation, locale=locale).press(entry)
    hotseat = sitter.screen.hotseat
    while hotseat.scripted() or sitter.stage in (Stage.COMPUTER, Stage.PAUSE):
        if sitter.stage in (Stage.COMPUTER, Stage.PAUSE):
            sitter.wait() if sitter.stage is Stage.COMPUTER else sitter.go_on()
        else:
            made = len(sitter.lines)
            sitter.press("h h :" if presentation is HANZI else ":")
            sitter.send(Paste(str(hotseat.scripted()))).press("Enter")
            assert len(sitter.lines) > made, sitter.text
    assert not proofreader.faults, proofreader.report()


@BOTH
def test_on_every_other_screen(presentation, locale, proofreader, app_data, tmp_path, monkeypatch):
    keep_games(presentation, app_data)
    proofreader.typed.append("jx")
    tours = {
        "New game": "Down Right Left " * 12 + "End Up Enter " + "Right Down " * 20,
        "Resume": "b Esc Down n Enter d u d b Enter Esc Up Enter Space q",
        "Replays": "Down Enter Down Enter v v v End + j x Enter Esc Home PgDn ? Esc k q",
    }
    tours |= {"Rules": "End Right " * 5, "Settings": "Down " * 7, "Record": "Right Left Down Enter"}
    tours["Record"] += " Esc a" + " Right" * 12 + " Esc n Enter Down Enter Enter Esc Down Enter Esc"
    if presentation is HANZI:
        tours |= {"Album": "Right " * 27 + "n z", "Quiz": "Enter" + " 1 Space" * 24}
    else:
        tours["Practice"] = (
            "Down Down x Backspace Down Enter ? Esc k Right Enter Enter Enter ? Esc Space"
        )
    for entry, presses in reversed(tours.items()):
        sitter = at_start(presentation, locale=locale)
        sitter.app.take_seed = lambda: 1
        sitter.press("Down " * 9).enter(entry).press(presses)
    monkeypatch.chdir(tmp_path)
    proofreader.typed.append("html")
    monkeypatch.setattr("tui.features.share.saving.real_path", lambda path: "/b.html")
    assert ".html" in at_start(presentation, "Replays", locale=locale).press("Down s").wait().text
    sitter.app.in_background = partial(App.in_background, sitter.app)
    searched = threading.Event()
    sitter.open(after_search(sitter.app, RECORD.label, iter(searched.wait, True), list))
    searched.set()
    sitter.size = (30, 10)
    assert "80×24" in sitter.press("x").text

    name = "hanzi-two.log" if presentation is HANZI else "tienzique.log"
    sitter = at_table(stored(name).match, locale=locale).press("Space Space 2")
    assert isinstance(sitter.screen, ReviewScreen)
    sitter.press("? Right Esc h h Enter t 1 x q" + " n Enter" * 20)
    assert not proofreader.faults, proofreader.report()

    own = f"{presentation.game.name}.screens"
    shared = {kind for kind in _kinds_of(Screen) if kind.__module__.startswith(("tui.", own))}
    unseen = {kind.__name__ for kind in shared - proofreader.screens}
    assert unseen == ({"Retry", "_Question", "_Verdict"} if presentation is HANZI else set())


def _kinds_of(kind):
    return [one for sub in kind.__subclasses__() for one in _kinds_of(sub)] or [kind]
