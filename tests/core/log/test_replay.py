import dataclasses
import json
import re
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.log.decoding import LogText
from core.log.replay import read_first
from core.log.writing import log_text, new_notes
from core.play.match import Match
from core.rules.errors import LogError
from core.rules.moves import CHANCE, Shuffle
from core.rules.notation import Notation
from core.rules.words import printable
from hanzi.card_data import STANDARD
from tests.playing import FIXTURES, HANZI, HOUSE_FIXTURES, REPEATABLE, TIENZIQUE, fault, hanzi, read

STORED = {path.name: path for folder in (FIXTURES, HOUSE_FIXTURES) for path in folder.glob("*.log")}
EXPECTED = [
    json.loads(line)
    for folder in (FIXTURES, HOUSE_FIXTURES)
    for line in (folder / "expected.jsonl").read_bytes().splitlines()
]
HEAD = "game: hanzi\nplayer: Ann\nplayer: Bo\n"
DEALT = HEAD + "* grid\n* tablets\n* missions1\n* missions2\n"
TIEN_HEAD = "game: tienzique\nplayer: Ann\nplayer: Bo\n"
CUT_SHORT = "It may have been cut short; finish the line, or let resume play it again."
PART_OF_A_SHUFFLE = f"The last line lists part of a shuffle and has no newline. {CUT_SHORT}"
START_OF_A_MOVE = f"The last line is only the start of a move and has no newline. {CUT_SHORT}"


def stored(name):
    game = TIENZIQUE if name.startswith("tienzique") else HANZI
    return STORED[name].read_text(encoding="utf-8"), game


def test_every_stored_log_has_a_pinned_result():
    assert set(STORED) == {e["file"] for e in EXPECTED}


@pytest.mark.parametrize("expected", EXPECTED, ids=lambda expected: expected["file"])
def test_a_stored_log_of_any_format_gives_the_result_it_always_gave(expected):
    text, game = stored(expected["file"])
    warnings = []
    log = read(text, game, warnings)
    scores, winners, house = log.match.outcome()
    assert (list(scores), list(winners)) == (expected["scores"], expected["winners"])
    assert (house and house.score) == expected.get("master")
    assert (log.match.over, log.torn, warnings) == (True, None, [])
    assert log_text(log.match, log.notes) == text


@pytest.mark.parametrize(
    "name", ["hanzi-five.log", "showdown-solo.log", "tienzique-both-variants.log"]
)
def test_the_seed_of_a_stored_log_still_rolls_each_of_its_chance_moves(name):
    log = read(*stored(name))
    match = Match(log.match.game, log.match.setup)
    for step in log.match.steps:
        if step.seat == CHANCE:
            match.roll(log.seed)
        else:
            match.play(step.seat, step.move)
    assert match.steps == log.match.steps


def test_the_program_writes_one_spelling_and_every_card_of_a_shuffle():
    typed = "GAME:Hanzi\nplayer:Ann\nSeed: 7\nplayer: BOT:Easy\nvariant: Showdown\n* GRID Woman/A\n"
    log = read(typed)
    rest = " ".join(f"{name}/p {name}/a" for name in "母告手有鼻舌骨白古鬼果甘相眉")
    assert log_text(log.match, log.notes) == (
        "game: hanzi\nformat: 1\nseed: 7\nvariant: showdown\nplayer: Ann\nplayer: bot:easy\n\n"
        f"* grid 女/a {rest} 女/p\n"
    )


def test_a_new_log_notes_its_seed_and_card_data():
    assert new_notes(HANZI, 0) == {"seed": "0", "cards": HANZI.fingerprint}


@pytest.mark.parametrize(
    ("header", "seed"),
    [
        ("seed: 0", 0),
        ("seed: -12", -12),
        ("", None),
        ("seed:", None),
        ("seed: run 1", zlib.crc32(b"run 1")),
        ("seed: " + "9" * 5000, zlib.crc32(b"9" * 5000)),
    ],
    ids=["zero", "negative", "absent", "empty", "text", "endless"],
)
def test_a_seed_is_its_number_or_else_stands_for_one(header, seed):
    assert read(f"{HEAD}{header}\n").seed == seed


def but_names(change):
    """Apply a change to each line, sparing the players' names."""

    def changed(line):
        key, colon, name = line.partition(": ")
        return change(key + colon) + name if key == "player" else change(line)

    return lambda text: "\n".join(map(changed, text.split("\n")))


def on_moves(change):
    return lambda text: re.sub(r"(?m)^[*1-5] .*", lambda found: change(found[0]), text)


def full_width(line):
    return "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in line).replace(" ", "　")


def with_commas(comma):
    return on_moves(lambda line: " ".join([*line.split()[:2], comma.join(line.split()[2:])]))


def sets_backwards(text):
    text = re.sub(r"pung (\S+) (\S+) (\S+)", r"pung \3 \2 \1", text)
    return re.sub(r"chow (\S+) (\S+) (\S+)", r"chow \1 \3 \2", text)


KEYWORDS = {ord(name): character.keyword for name, character in STANDARD.characters.items()}
FORMS = {
    "upper case": but_names(str.upper),
    "the other case": but_names(str.swapcase),
    "keywords and sets in any order": lambda text: sets_backwards(text.translate(KEYWORDS)),
    "spaces and tabs": lambda text: text.replace(" ", "  \t").replace("\n", " \t\n  "),
    "no space after a colon": lambda text: text.replace(": ", ":"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n \t\n"),
    "comment lines": lambda text: "# game: go\n" + text.replace("\n", "\n  # 1 flip: a1\n"),
    "comments after moves": on_moves(lambda line: f"{line}# note: 好 # really"),
    "commas": with_commas(","),
    "commas and spaces": with_commas(" , "),
    "commas of an input method": with_commas("、"),
    "full width": but_names(full_width),
    "full-width comments": on_moves(lambda line: f"{line}　＃　好"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no last newline": str.rstrip,
    "a last comment with no newline": lambda text: text + "# the end",
    "no format": lambda text: text.replace("format: 1\n", ""),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16 LE": lambda text: ("\ufeff" + text).replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16 BE": lambda text: ("\ufeff" + text).encode("utf-16-be"),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", ["showdown-ancient-fronts.log", "tienzique-one-sparrow.log"])
def test_a_log_as_people_and_editors_make_it_reads_like_the_clean_one(name, form):
    text, game = stored(name)
    text = "".join(text.splitlines(keepends=True)[:60])
    warnings = []
    assert FORMS[form](text) != text
    clean, typed = read(text, game), read(FORMS[form](text), game, warnings)
    assert (log_text(typed.match, typed.notes).lower(), warnings) == (text.lower(), [])
    assert (typed.match.setup, typed.match.state) == (clean.match.setup, clean.match.state)


def test_the_simplified_page_is_read_as_the_traditional_one():
    state = read(f"{HEAD}* grid\n* tablets 页/a\n* missions1\n* missions2 页\n").match.state
    assert (state.tablet_deck[0], state.mission_deck[6]) == ("頁/a", "頁")


def test_a_log_that_stops_after_any_line_is_a_game_in_progress():
    lines = (DEALT + "1 create 母\n1 flip a1\n1 flip c1\n").splitlines(keepends=True)
    to_move = [read("".join(lines[:count])).match.to_move for count in range(3, 11)]
    assert to_move == [CHANCE] * 4 + [1, 1, 1, 2]


NOT_A_SEAT = "is not a seat; a move is a seat's number or *, a space and a verb."
CREATES = "Legal moves: create 母, create 告, create 手."


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("create 母", f"'create' {NOT_A_SEAT}"),
        ("0 create 母", f"'0' {NOT_A_SEAT}"),
        ("12 create 母", f"'12' {NOT_A_SEAT}"),
        ("1create 母", f"'1create' {NOT_A_SEAT}"),
        (" , ", f"',' {NOT_A_SEAT}"),
        ("\x1b[2J", f"'<U+001B>[2j' {NOT_A_SEAT}"),
        ("player: Cy", "This is a header after a move; headers go at the top of the log."),
        ("1", "The move is missing; write a verb and its arguments."),
        ("1 craete 母", "'craete' is not a move. Did you mean create?"),
        ("1 create 有", f"有 is not one of your missions. {CREATES}"),
        ("2 create 有", f"It is the turn of seat 1 (Ann). {CREATES}"),
        ("9 create 有", f"It is the turn of seat 1 (Ann). {CREATES}"),
        ("* grid", f"It is the turn of seat 1 (Ann). {CREATES}"),
    ],
)
def test_reading_stops_at_the_first_bad_line_and_names_it(line, cause):
    text = f"{DEALT}\n# a comment\n{line}\nworse\n"
    assert fault(text) == fault(text.replace("\n", "\r\n"), mend=True) == f"a.log:10: {cause}"


def test_no_move_follows_the_end():
    text, game = stored("hanzi-two.log")
    place = f"a.log:{len(text.splitlines()) + 1}"
    assert fault(text + "1 pass", game) == f"{place}: The game is over; no move can follow."


@pytest.mark.parametrize("text", ["", "\n \n", "# only a comment\n", "\ufeff"])
def test_an_empty_file_has_no_line_at_fault(text):
    assert fault(text) == "a.log: The file is empty: it has no headers and no moves."


@pytest.mark.parametrize("line", ["game hanzi", "Format 1", "player Cy", "variant = showdown"])
def test_a_header_without_its_colon_is_called_that(line):
    cause = f"'{line}' is no header; write one as 'player: Ann'."
    assert fault(f"{HEAD} {line}\n* grid\n") == f"a.log:4: {cause}"


def test_a_stray_line_among_the_headers_is_blamed_and_not_the_headers_after_it():
    cause = "a.log:2: 'Xi and Bo' is no header; write one as 'player: Ann'."
    assert fault("game: hanzi\nXi and Bo\nplayer: Ann\n* grid\n") == cause
    assert fault("game: hanzi\nXi and Bo\n\n# who\nplayer: Ann\n") == cause


@pytest.mark.parametrize("after", ["", "* tablets\n"])
def test_a_stray_line_after_the_headers_is_read_as_a_move(after):
    assert fault(f"{HEAD}grid\n{after}") == f"a.log:4: 'grid' {NOT_A_SEAT}"


def test_a_header_after_the_first_move_is_blamed_and_not_the_move():
    assert fault(f"{HEAD}* grid\ndate: today\n").startswith(
        "a.log:5: This is a header after a move"
    )
    assert fault(f"{HEAD}1 pass\ndate: today\n").startswith("a.log:4: It is the turn of chance")


@pytest.mark.parametrize(
    ("before", "last", "cause"),
    [
        (HEAD, "*", PART_OF_A_SHUFFLE),
        (HEAD, "* gr", PART_OF_A_SHUFFLE),
        (HEAD, "* grid", PART_OF_A_SHUFFLE),
        (HEAD, "* grid 母/p", PART_OF_A_SHUFFLE),
        (HEAD, "* GRID mother/p, tell/a ", PART_OF_A_SHUFFLE),
        (HEAD, "* grid 母/p 告/", PART_OF_A_SHUFFLE),
        (TIEN_HEAD, "* deck Q Q rE", PART_OF_A_SHUFFLE),
        (DEALT, "1", START_OF_A_MOVE),
        (DEALT, "1 crea", START_OF_A_MOVE),
        (DEALT + "1 create 母\n", "1 flip a", START_OF_A_MOVE),
        ("variant: showdown\n" + DEALT, "* master c", START_OF_A_MOVE),
        (TIEN_HEAD + "* deck rE\n1 draw\n", "1 pung r1 g1 b1 keep", START_OF_A_MOVE),
    ],
)
def test_a_torn_last_line_is_refused_or_when_mending_left_out(before, last, cause):
    game, number = TIENZIQUE if "tienzique" in before else HANZI, before.count("\n") + 1
    assert fault(before + last, game) == f"a.log:{number}: {cause}"
    mended = read(before + last, game, mend=True)
    assert (mended.torn.number, mended.match.steps) == (number, read(before, game).match.steps)


@pytest.mark.parametrize("mend", [False, True])
@pytest.mark.parametrize(
    ("name", "lines"),
    [("showdown-solo.log", count) for count in (9, 11, 13, 14)]
    + [("tienzique.log", count) for count in (9, 10, 11)],
)
def test_a_whole_move_counts_without_its_newline(name, lines, mend):
    text, game = stored(name)
    kept = "\n".join(text.split("\n")[:lines])
    log = read(kept, game, mend=mend)
    assert (log.torn, log_text(log.match, log.notes)) == (None, kept + "\n")


def test_a_whole_shuffle_in_keywords_counts_without_its_newline():
    last = "* missions1 " + "女眉相甘果鬼古白骨舌鼻有手告母".translate(
        {k: f"{v} " for k, v in KEYWORDS.items()}
    )
    assert read(f"{HEAD}* grid\n* tablets\n{last}").match.state.missions[1] == tuple("女眉相")


@pytest.mark.parametrize(
    ("before", "last"),
    [
        (HEAD, "* tablets"),
        (HEAD, "* tablets 母/p"),
        (HEAD, "* grid 友/p"),
        (HEAD, "* grid 友/p 母/p"),
        (HEAD, "* grid 母/p 母/p 告/p"),
        (HEAD, "* grid 母/p 母/p"),
        (DEALT, "2 crea"),
        (DEALT, "1 create 有"),
    ],
)
def test_a_last_line_that_no_ending_could_make_right_is_not_taken_for_torn(before, last):
    assert fault(before + last, mend=True) == fault(f"{before}{last}\n")


def test_a_shuffle_of_no_cards_is_whole_once_its_verb_is():
    game = dataclasses.replace(HANZI, chance=lambda state: Shuffle("tablets", ()))
    assert len(read(HEAD + "* tablets", game).match.steps) == 1
    assert fault(HEAD + "* tablet", game) == f"a.log:4: {PART_OF_A_SHUFFLE}"


def test_a_torn_shuffle_is_noticed_in_a_game_without_a_notation():
    game = dataclasses.replace(TIENZIQUE, notation=Notation())
    assert fault(TIEN_HEAD + "* deck r1 g1", game) == f"a.log:4: {PART_OF_A_SHUFFLE}"


def test_a_last_character_cut_in_two_is_refused_unless_mending():
    content = f"{DEALT}# 母".encode()[:-1]
    assert fault(content) == "a.log:8: The last character is cut short or not UTF-8."
    assert read(content, mend=True).match.state == hanzi().state


@pytest.mark.parametrize(
    ("name", "lines", "encoding"),
    [
        ("showdown-three.log", 45, "utf-8"),
        ("tienzique-one-sparrow.log", 40, "utf-8"),
        ("tienzique.log", 14, "utf-16"),
    ],
)
def test_a_log_cut_at_every_byte_gives_the_moves_before_the_cut(name, lines, encoding):
    text, game = stored(name)
    text = "".join(text.splitlines(keepends=True)[:lines])
    whole, content = read(text, game).match, text.encode(encoding)
    headers, _, moves = text.partition("\n\n")
    ends = [
        len(f"{headers}\n\n{moves[: end.start()]}".encode(encoding))
        for end in re.finditer("\n", moves)
    ]
    for size in range(len(content) + 1):
        made = whole.steps[: sum(end <= size for end in ends)]
        for mend in (False, True):
            try:
                log = read(content[:size], game, mend=mend)
            except LogError:
                assert not mend or size < len(headers.encode(encoding))
                assert size not in ends
            else:
                assert log.match.steps == made


PIECES = st.one_of(
    st.binary(max_size=4),
    st.text(max_size=4).map(str.encode),
    st.sampled_from(
        [
            *"\n\r \t,#:*012母页Q/\x00\x1b\ufeff＊",
            "keep ",
            "pass",
            "player:",
            "\nformat: 1\n",
            "play ",
        ]
    ).map(str.encode),
)
EDITS = st.lists(
    st.tuples(st.integers(0, 9999), st.integers(0, 12), PIECES), min_size=1, max_size=3
)
LOGS = st.sampled_from([expected["file"] for expected in EXPECTED])


def read_or_refused(content, game, mend):
    """Either a log that reads back alike when written, or one safe line naming a place."""
    try:
        log = read(content, game, mend=mend)
    except LogError as error:
        assert printable(str(error)) == str(error)
        assert error.line is None or 1 <= error.line <= len(re.split(b"[\r\n]", content))
    else:
        again = read(log_text(log.match, log.notes), game)
        assert (again.match.setup, again.match.steps) == (log.match.setup, log.match.steps)


@settings(REPEATABLE, max_examples=150)
@given(LOGS, EDITS, st.booleans())
def test_a_log_with_mangled_bytes_is_read_or_refused_cleanly(name, edits, mend):
    text, game = stored(name)
    content = text.encode()
    for place, length, piece in edits:
        place %= len(content)
        content = content[:place] + piece + content[place + length :]
    read_or_refused(content, game, mend)


@settings(REPEATABLE, max_examples=100)
@given(LOGS, st.integers(0, 9999), st.integers(0, 9999), st.booleans(), st.booleans())
def test_a_log_with_a_line_or_word_out_of_place_is_read_or_refused_cleanly(name, a, b, word, mend):
    text, game = stored(name)
    parts = re.split(r"(\s+)" if word else r"(\n)", text)
    count = len(parts) // 2
    parts[2 * (a % count)] = parts[2 * (b % count)]
    read_or_refused("".join(parts).encode(), game, mend)


def test_only_mending_drops_zeros_at_the_end_and_it_drops_nothing_else():
    log = "game: tienzique\nplayer: A\nplayer: B\n* deck\n# X" + " " * 64
    assert len(read(log + "\n\0\0", TIENZIQUE, mend=True).match.steps) == 1
    assert "a.log:6: " in fault(log + "\n\0\0", TIENZIQUE)
    assert "a.log:6: " in fault(log + "\nX\0", TIENZIQUE, mend=True)


def test_a_first_move_that_starts_with_a_comma_loses_no_line_after_it():
    assert len(read(f"{HEAD}, * grid\n").match.steps) == 1
    assert len(read(f"{HEAD}, * grid\n\n* tablets\n* missions1\n").match.steps) == 3


def test_a_log_can_be_read_up_to_a_move():
    for text, moves in ((DEALT, 2), ("Hi\n" + DEALT, 0)):
        assert len(read_first(HANZI, LogText("a.log", text), moves, print).match.steps) == moves


OPENING = TIEN_HEAD + "seed: 7\n"


def first(text, moves):
    return read_first(TIENZIQUE, LogText("a.log", text), moves, print)


@pytest.mark.parametrize(
    ("body", "moves", "lines"),
    [
        ("* deck\n1 draw\n", 0, 0),
        ("* deck\n1 draw\n", 1, 1),
        ("* deck\n1 draw\n", 9, 2),
        ("* deck\n1 draw\n1 drew\n", 2, 2),
        ("* deck\n1 draw\n1 disc", 2, 2),
    ],
)
def test_the_first_moves_of_a_log_are_read_whatever_follows_them(body, moves, lines):
    log = first(OPENING + body, moves)
    assert (len(log.match.steps), log.seed) == (lines, 7)


def test_the_first_moves_end_with_the_whole_of_a_wrapped_shuffle():
    log = first(OPENING + "* deck Q\nw9\n1 draw\n", 1)
    assert {"Q", "w9"} <= set(log.match.state.hands[1])


@pytest.mark.parametrize(("margin", "last"), [("", "1 drew\n"), ("", "1 dra"), ("> ", "1 drew\n")])
def test_a_fault_among_the_first_moves_is_refused_after_the_warnings(margin, last):
    lines = f"varient: 0\n{OPENING}* deck\n{last}".splitlines(True)
    text = "".join(margin + line for line in lines)
    warnings = []
    with pytest.raises(LogError) as refused:
        read_first(TIENZIQUE, LogText("a.log", text), 2, warnings.append)
    assert (refused.value.line, len(warnings)) == (7, 1)
