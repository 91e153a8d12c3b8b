"""Logs that have been through chat or e-mail."""

import re
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.rules.setup import Player
from tests.playing import FIXTURES, HANZI, REPEATABLE, TIENZIQUE, fault, read
from tests.saving import advance, is_whole, resumed

HEAD = "game: hanzi\nplayer: Ann\nplayer: Bo\n"
DEALT = HEAD + "* grid\n* tablets\n* missions1\n* missions2\n"
LOGS = {
    game: "".join((FIXTURES / name).read_text(encoding="utf-8").splitlines(keepends=True)[:24])
    for game, name in ((HANZI, "showdown-three.log"), (TIENZIQUE, "tienzique-one-sparrow.log"))
}


def each_line(change):
    return lambda text: "".join(f"{change(line)}\n" for line in text.splitlines())


def on_chance(change):
    return lambda text: re.sub(r"(?m)^\* .*", lambda found: change(found[0]), text)


def titled(hanzi, tienzique):
    return lambda text: text.replace(": hanzi", f": {hanzi}").replace(
        ": tienzique", f": {tienzique}"
    )


# In the order in which they can befall one log.
FORMS = {
    "radicals and compatibility forms": on_chance(
        lambda line: line.translate(str.maketrans("母手骨鬼北頁女r", "⺟⼿⻣⻤\uf963⻚\uf981𝐫"))
    ),
    "its own title": titled("Hànzì", "Tien Zi Que"),
    "its Chinese title": titled("漢字", "天子雀"),
    "both titles": titled("漢字 Ha\u0300nzi\u0300", "Tien Zi Que (天子雀)"),
    "wrapped shuffles": on_chance(lambda line: textwrap.fill(line, 40)),
    "bullets": on_chance(lambda line: "•" + line[1:]),
    "escaped stars": on_chance(lambda line: "\\" + line),
    "a fence": lambda text: f"```text\n{text}```\n",
    "a fence of tildes": lambda text: f"~~~\n{text}\n~~~",
    "a greeting": lambda text: (
        f"Game night!\n3 games, 2 won\n2 players\nPlayer of the week: Bo\n* smiles *\n\n{text}"
    ),
    "mail headers": lambda text: f"From: Ann\nSubject: our game\n\n你好，\n{text}",
    "quoted": each_line(lambda line: f"> {line}"),
    "quoted twice": each_line(lambda line: f">>{line}"),
    "zero-width spaces": each_line(lambda line: f"\u200b{line}\u200b"),
    "direction marks": each_line(lambda line: f"\u2066{line}\u2069"),
    "soft hyphens": lambda text: text.replace("player", "play\xader").replace("1 ", "1\ufe0f "),
    **{
        f"line breaks of U+{ord(end):04X}": lambda text, end=end: text.replace("\n", end)
        for end in "\u2028\u2029\x85\v\f"
    },
}
SHARING_FENCES = {"fences on the first and last lines": lambda text: f"```{text.rstrip()}```"}


def reads_like_the_clean_one(text, game):
    warnings = []
    clean, pasted = read(LOGS[game], game), read(text, game, warnings)
    return (pasted.match.setup, pasted.match.steps, pasted.seed) == (
        clean.match.setup, clean.match.steps, clean.seed,
    ) and all("bot:" in warning for warning in warnings)  # fmt: skip


@pytest.mark.parametrize("form", FORMS | SHARING_FENCES)
@pytest.mark.parametrize("game", LOGS, ids=lambda game: game.name)
def test_each_form_reads_like_the_clean_log_and_opens_again_once_resumed(game, form, tmp_path):
    text, path = (FORMS | SHARING_FENCES)[form](LOGS[game]), tmp_path / "a.log"
    assert text != LOGS[game] and reads_like_the_clean_one(text, game)
    path.write_bytes(text.encode())
    for moves in (22, 26):
        session = advance(resumed(path, game)[0], moves)
        session.close()
        assert path.read_bytes().startswith(text.encode()) and is_whole(path, session)


@settings(REPEATABLE, max_examples=60)
@given(st.sampled_from(list(LOGS)), st.sets(st.sampled_from(list(FORMS)), min_size=2, max_size=7))
def test_any_mixture_of_forms_reads_like_the_clean_log(game, forms):
    text = LOGS[game]
    for form in filter(forms.__contains__, FORMS):
        text = FORMS[form](text)
    assert reads_like_the_clean_one(text, game)


def test_a_wrapped_shuffle_that_was_cut_short_becomes_comments(tmp_path):
    path, start = tmp_path / "a.log", "> game: tienzique\n> player: A\n> player: B\n"
    path.write_text(start + "> * deck r1 r2\n> r3 r4")
    assert "a.log:4: The last line lists part of a shuffle" in fault(path.read_text(), TIENZIQUE)
    session = advance(resumed(path, TIENZIQUE)[0], 3)
    assert path.read_text().startswith(start + "# > * deck r1 r2\n# > r3 r4\n* deck ")
    assert is_whole(path, session)


@pytest.mark.parametrize(
    "name", ["👩\u200d🚀", "می\u200cخواهم", "അവന്\u200d", "❤\ufe0f", "⻤ ①", "> Ann", "A: B # c"]
)
def test_a_name_keeps_its_own_characters(name):
    text = f"Hello\n> game: hanzi\n> player：\u200b{name}\u200b\n> player: Bo\n"
    assert read(text).match.setup.players[0] == Player(name)


def test_a_shuffle_may_be_wrapped_before_its_first_card_and_still_list_only_some():
    assert read(f"{HEAD}* grid\n女/a\n").match.state.grid["a1"] == "女/a"


def test_a_fence_may_close_on_a_name():
    assert read("```game: hanzi\nplayer: A\nplayer: ```B```").match.setup.players[1].name == "```B"


def test_a_torn_line_does_not_make_a_sound_log_a_pasted_one():
    log = read(f"{HEAD}player: Cy\u200b\n* gr", mend=True)
    assert (log.match.setup.players[2].name, log.torn.start) == ("Cy\u200b", len(HEAD) + 12)


def test_only_a_computers_name_draws_a_warning_for_an_invisible_character():
    warnings = []
    read(f"{HEAD}player: bot:easy\nplayer: 👩\u200d🚀\n", HANZI, warnings)
    assert warnings == []


def test_a_log_that_opens_as_it_stands_is_never_read_as_pasted():
    text = f"{HEAD}player: Cy\u200b\u2028player: Di\n> player: Ed\n* grid # \u20281 flip a1\n"
    warnings = []
    match = read(text, HANZI, warnings).match
    assert "a.log:4: warning: The line break '<U+2028>' is not taken for one" in warnings[-1]
    assert [player.name for player in match.setup.players][2:] == ["Cy\u200b\u2028player: Di"]
    assert len(match.steps) == 1


@pytest.mark.parametrize("name", ["\u200bbot:hard", "b\u2060ot:hard", "bot:hard\u200b"])
def test_an_invisible_character_leaves_a_computer_a_computer_with_a_warning(name):
    warnings = []
    assert read(f"{HEAD}player: {name}\n", HANZI, warnings).match.setup.level(3) == "hard"
    assert re.fullmatch(
        r"a.log:4: warning: '.*<U\+20..>.*' holds an invisible character, and is read as bot:hard.",
        *warnings,
    )


ABOVE = "looks like a move, yet stands above the headers; move it, or put # before it"
NO_HEADER = "is no header; write one as 'player: Ann'"
NUMBERED = "The lines are numbered; remove the numbers that stand before them"
ONE_EACH = "Each player needs a line: 'player: Ann', and under it 'player: Bo'"


def numbered(text, form):
    return "".join(form.format(*pair) for pair in enumerate(text.splitlines(keepends=True), 1))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"Hi\n1 flip a1\n{DEALT}", f"2: '1 flip a1' {ABOVE}"),
        (f"Hi\n2 flpi a1\n{DEALT}", f"2: '2 flpi a1' {ABOVE}"),
        (f"* grid\n{DEALT}", f"1: '* grid' {ABOVE}"),
        (f"Hi\nplayer Cy\n{DEALT}", f"2: 'player Cy' {NO_HEADER}"),
        (f"Hi\nvariant = showdown\n{DEALT}", f"2: 'variant = showdown' {NO_HEADER}"),
        (f"Hi\n**player:** Cy\n{DEALT}", f"2: '**player:** Cy' {NO_HEADER}"),
        (f"Hi\nformat=2\n{DEALT}", f"2: 'format=2' {NO_HEADER}"),
        (f"{DEALT}1 create 母\n# a\u2028remark\n1 flip a1\n2 pass\n", "11: It is the turn of"),
        (f"{HEAD}the game\n", "4: 'the game' is no move"),
        (numbered(DEALT.upper(), "{}. {}"), f"1: {NUMBERED}"),
        (f"Hi\nformat 2\n{DEALT}", f"2: 'format 2' {NO_HEADER}"),
        ("Game Hanzi\nplayer: A\n", f"1: 'Game Hanzi' {NO_HEADER}"),
        (f"Hi\n{DEALT}> 1 create 母\n", "9: '>' is not a seat"),
        (f"Hi\n{DEALT}See you!\n", "9: 'See you!' is no move; delete it, or put # before it"),
        (f"Hi\n{DEALT}1 create 母\n母\n", "10: '母' is no move"),
        (f"Hi\u2028{DEALT}2 pass\n", "9: It is the turn of seat 1"),
        (f"# a\u2028remark\n{DEALT}2 pass\n", "10: It is the turn of seat 1"),
        (f"{DEALT}# a\u2028remark\n1 create 母\n2 pass\n", "10: It is the turn of seat 1"),
        (f"{HEAD}* grid 母/p\n告/p 告/p\n", "4: 告/p is listed too often"),
        (numbered(DEALT, "{}. {}"), f"1: {NUMBERED}"),
        (numbered(DEALT, "{:6}\t{}"), f"1: {NUMBERED}"),
        ("From: Ann\n" + numbered(DEALT, "{}: {}"), f"2: {NUMBERED}"),
        (HEAD + numbered("* grid\n* tablets\n", "{}) {}"), f"4: {NUMBERED}"),
        (f"{DEALT}5 1 create 母\n", f"8: {NUMBERED}"),
        (DEALT.replace("\n", " "), "1: The line breaks have been lost"),
        (f"{DEALT}1 create =E6=AF=8D\n", "8: The text is still encoded for e-mail"),
        ("game: hanzi\nplayers: Ann, Bo\n* grid\n", f"2: {ONE_EACH}"),
        ("game: hanzi\nplayer: Ann and Bo\n* grid\n", f"2: {ONE_EACH}"),
        (f"[10:15] Ann: {DEALT}", "1: Other words stand before 'game:'"),
        ("game: Tien Zi Que\n", "1: This is a log of tienzique; open it with"),
        (f"{HEAD}player: bot:h\u200brad\n", "4: 'h<U+200B>rad' is not a computer's level"),
        (f"{DEALT}1 create\x07 母\n", "8: 'create<U+0007>' is not a move"),
    ],
)
def test_what_stays_refused_names_its_real_cause(text, message):
    assert fault(text).startswith(f"a.log:{message}")
