"""In a made-up language with no Latin letters, any English that is left was never marked."""

import io
import re

import pytest

from hanzi.card_data import STANDARD as HANZI_CARDS
from tests.playing import FIXTURES
from tests.sitting import (
    HANZI,
    HOUSE_LOGS,
    LOGS,
    TIENZIQUE,
    at_start,
    at_table,
    presentation_for,
    stored,
)
from tienzique.card_data import STANDARD as TIENZIQUE_CARDS
from tui import language
from tui.commands.main import main
from tui.screens.review import ReviewScreen


class Buzzing:
    def gettext(self, message):
        return re.sub(r"(\{[a-z_]+[^}]*\})|[A-Za-z]", lambda found: found[1] or "ж", message)

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)


@pytest.fixture(autouse=True)
def buzzing(monkeypatch):
    monkeypatch.setattr(language, "_catalogue", language._catalogue)
    language.use(Buzzing())


KEYS = "Enter Space Esc PgUp PgDn Home End Ctrl"
TITLES = "Hànzì Tien Zi Que Ann Bo Cy Di Ed"
CAPTIONS = [
    word for facts in HANZI_CARDS.characters.values() for word in (facts.keyword, facts.pinyin)
]
NEVER_TRANSLATED = {
    *f"{KEYS} {TITLES}".split(),
    *CAPTIONS,
    *TIENZIQUE_CARDS.faces,
    *("bot", "random", "easy", "normal", "hard"),
}
TYPED = {
    *(word for game in (HANZI.game, TIENZIQUE.game) for word in (game.name, *game.notation.verbs)),
    *re.findall("[a-z]+", " ".join([*HANZI.game.variants, *TIENZIQUE.game.variants])),
    *["board", "moves", "hand", "history", "rules", "hint", "undo", "save", "quit", "FILE"],
}


def english(text, allowed=()):
    without_paths = re.sub(r"\S*[/\\]\S*|\S+\.log\b|\S*…", "", text)
    return set(re.findall(r"[A-Za-zÀ-ǜ]{2,}", without_paths)) - NEVER_TRANSLATED - set(allowed)


@pytest.mark.parametrize("name", LOGS + HOUSE_LOGS)
def test_at_the_table(name):
    whole = stored(name).match
    for number, made in enumerate([*range(0, len(whole.steps), 9), len(whole.steps)]):
        sitter = at_table(whole.first(made), size=[(80, 24), (150, 50)][number % 2])
        presses = "Space h i 1 Esc x m 1 t 1 Esc Esc h u y l Esc r Esc : Esc"
        for key in (
            f"{presses} ? Right Right Right Right Esc".split() if number < 2 else presses.split()
        ):
            assert not english(sitter.text), sitter.text
            sitter.press(key)


@pytest.mark.parametrize("presentation", [HANZI, TIENZIQUE], ids=["hanzi", "tienzique"])
@pytest.mark.parametrize("entry", "1234567890")
def test_on_every_screen_behind_the_start_screen(presentation, entry, app_data):
    name = next(log for log in LOGS if presentation_for(log) is presentation)
    folder = app_data / presentation.game.name
    folder.mkdir(parents=True)
    (folder / "a.log").write_bytes((FIXTURES / name).read_bytes())
    (folder / "b.log").write_text("game: chess\n")
    sitter = at_start(presentation, size=(400, 24))  # so that no path is broken over two lines
    for key in f"{entry} Down Right Down Enter Down v End + j x Enter k Down Down Enter".split():
        assert not english(sitter.text, [*TYPED, "chess", "jx"]), sitter.text
        sitter.press(key)


@pytest.mark.parametrize("name", ["hanzi-two.log", "tienzique.log"])
def test_in_a_review(name):
    sitter = at_table(stored(name).match).press("Space Space 4")
    assert isinstance(sitter.screen, ReviewScreen)
    for key in ["?", "Right", "Esc", "Enter", "t", "1", "x", "q", *["n", "Enter"] * 40]:
        assert not english(sitter.press(key).text), sitter.text


@pytest.mark.parametrize("presentation", [HANZI, TIENZIQUE], ids=["hanzi", "tienzique"])
def test_on_every_row_of_a_new_game_and_its_single_rules(presentation):
    sitter = at_start(presentation).press("Enter")
    for key in ("Down Right " * 10 + "End Up Enter " + "Right Down " * 20).split():
        assert not english(sitter.press(key).text), sitter.text


@pytest.mark.parametrize("game", ["hanzi", "tienzique"])
@pytest.mark.parametrize(
    "arguments",
    [
        "--plain --players Ann bot:easy --seed 1",
        "--plain --players bot:easy bot:hard --seed 1",
        "--players Ann Bo",
        "--plain --players Ann",
        "simulate --players bot:easy bot:easy --games 2 --jobs 1",
        "replay --view all {log}",
        "replay --view 9 {log}",
        "replay none.log",
        "review {log}",
        "review --seat 9 {log}",
        "resume --plain",
        "rules",
        "stats {log}",
    ],
)
def test_in_lines_of_text(game, arguments, monkeypatch, capsys):
    typed = "help\nboard\nmoves\nhint\n99\nflip a1\ndiscard Q\n1\nundo\nhistory\nrules\nquit\n"
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    log = FIXTURES / next(name for name in LOGS if name.startswith(game))
    main(f"{game}.commands.program", [word.format(log=log) for word in arguments.split()])
    said = re.sub(r"\S+ -m \w+ (resume|replay) .*|/.*", "", "".join(capsys.readouterr()))
    ids = re.findall("[a-z]+", " ".join(TIENZIQUE_CARDS.prices)) if "simulate" in arguments else ()
    if arguments == "rules":  # which gives house rules as they are typed
        adjustable = presentation_for(game).game.adjustable
        ids = re.findall("[a-z]+", " ".join(["on off", *(one.name for one in adjustable)]))
    assert "ж" in said and not english(said, [*TYPED, *ids])


def test_logs_json_and_the_library_stay_english(capsys):
    import hanzi

    main("hanzi.commands.program", ["replay", "--json", "none.log"])
    printed = capsys.readouterr()
    assert "There is no such file." in printed.out and "ж" in printed.err
    with pytest.raises(hanzi.MoveError, match="First choose a mission"):
        hanzi.new_game(["Ann", "Bo"]).play("flip a1")


@pytest.mark.parametrize(
    ("presentation", "presses"),
    [(HANZI, "0 Enter" + " 1 Space" * 13), (TIENZIQUE, "8 Enter ? Esc 1 1 d n Enter ? Esc Space")],
    ids=["quiz", "practice"],
)
def test_in_the_quiz_and_in_practice(presentation, presses):
    sitter = at_start(presentation)
    sitter.app.take_seed = lambda: 1
    for key in presses.split():
        assert not english(sitter.press(key).text), sitter.text
