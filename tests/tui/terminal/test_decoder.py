import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.playing import REPEATABLE
from tui.terminal import keys
from tui.terminal.decoder import Decoder
from tui.terminal.keys import Click, Paste, Wheel

CLICK = b"\x1b[<0;5;3M\x1b[<0;5;3m"
TABLE = {
    "a letter": (b"a", ["a"]),
    "space": (b" ", [" "]),
    "Chinese": ("母𠀀".encode(), ["母", "𠀀"]),
    "an input method's digit and space": ("１　".encode(), ["１", "　"]),
    "Enter": (b"\r\r", ["Enter", "Enter"]),
    "Enter as CR LF": (b"\r\n\n", ["Enter", "Enter"]),
    "Backspace and Delete": (b"\x7f\b\x1b[3~", ["Backspace"] * 3),
    "Tab": (b"\t", ["Tab"]),
    "Ctrl-L": (b"\x0c", [keys.REPAINT]),
    "Ctrl-K and other controls that pass for spaces": (b"\x0b\x1c\x1d\x1e\x1f\x00\x13", []),
    "Option-Space and Unicode's line breaks": ("\xa0\x85\u2028".encode(), []),
    "arrows": (b"\x1b[A\x1b[B\x1bOC\x1bOD", ["Up", "Down", "Right", "Left"]),
    "Home": (b"\x1b[H\x1bOH\x1b[1~\x1b[7~", ["Home"] * 4),
    "End": (b"\x1b[F\x1bOF\x1b[4~\x1b[8~", ["End"] * 4),
    "pages": (b"\x1b[5~\x1b[6~", ["PgUp", "PgDn"]),
    "F1": (b"\x1bOP\x1b[11~\x1b[[A", ["F1"] * 3),
    "the keypad": (b"\x1bOq\x1bOp\x1bOy\x1bOk\x1bOm\x1bOM", ["1", "0", "9", "+", "-", "Enter"]),
    "Alt with a key": (b"\x1b1\x1b \x1b\r\x1bq" + "\x1b母".encode(), []),
    "Alt with the keypad under rxvt": (b"\x1b\x1bOq\x1b\x1b[A", []),
    "Esc and then Alt-1": (b"\x1b\x1b1", ["Esc"]),
    "Alt-N and then an arrow": (b"\x1bN\x1b[A", ["Up"]),
    "arrows with Ctrl or Shift": (b"\x1b[1;5A\x1bO2q\x1bO1;2B\x1b[Z", []),
    "other function keys": (b"\x1b[15~\x1bOQ\x1b[[B\x1b[[E", []),
    "rxvt's shifted keys": (b"\x1b[2$\x1b[3^\x1b[5@", []),
    "focus": (b"\x1b[I\x1b[O", []),
    "answers": (b"\x1b[?1;2c\x1b[12;40R\x1b[?2004;1$y\x1b[49;5u\x1b(B\x1bN1", []),
    "an answer with a space in it": (b"\x1b[2 q", []),
    "a sequence broken off by Backspace": (b"\x1b[1;\x7f", []),
    "strings": (b"\x1b]11;rgb:1/2/3\x07\x1bP>|xterm 1\x1b\\\x1b_Gi=1;OK\x1b\\", []),
    "an endless sequence": (b"\x1b[" + b"1;" * 200 + b"1A", []),
    "eight-bit sequences": (b"\x9b15~\xc2\x9bA\x8fq", ["Up", "1"]),
    "a sequence broken off by another": (b"\x1b[1;\x1b[A\x1b[M \x1b[B", ["Up", "Down"]),
    "bytes that are no UTF-8": (b"\xff\xe6\xafa", ["a"]),
    "a click": (CLICK, [Click(4, 2)]),
    "two clicks": (CLICK + CLICK.replace(b"5", b"9"), [Click(4, 2), Click(8, 2)]),
    "a click past column 223": (b"\x1b[<0;300;3M\x1b[<0;300;3m", [Click(299, 2)]),
    "a drag": (b"\x1b[<0;1;2M\x1b[<0;5;3m", [Click(4, 2, (0, 1))]),
    "a release with no press": (b"\x1b[<0;5;3m", []),
    "a second release": (CLICK + b"\x1b[<0;5;3m", [Click(4, 2)]),
    "a key in the middle of a click": (b"\x1b[<0;5;3Ma\x1b[<0;5;3m", ["a"]),
    "the right button": (CLICK.replace(b"<0", b"<2"), []),
    "a click with Ctrl": (CLICK.replace(b"<0", b"<16"), []),
    "the wheel": (b"\x1b[<64;1;1M\x1b[<65;1;1M\x1b[<66;1;1M", [Wheel(False), Wheel(True)]),
    "an old-style click": (b"\x1b[M 11\x1b[M#11", [Click(16, 16)]),
    "an old-style click far right": (b"\x1b[M \xe6!\x1b[M#\xe6!", [Click(197, 0)]),
    "an old-style click out of range": (b"\x1b[M \x001\x1b[M#\x001", []),
    "an old-style right click": (b'\x1b[M"11\x1b[M#11', []),
    "an old-style wheel": (b"\x1b[M`11\x1b[Ma11", [Wheel(False), Wheel(True)]),
    "a paste": ("\x1b[200~at 7\r母\x1b[A\x1b[201~".encode(), [Paste("at 7\r母\x1b[A")]),
    "a paste that is no UTF-8": (b"\x1b[200~a\xff\x1b[201~", [Paste("a\ufffd")]),
    "a paste hard behind Esc": (b"\x1b\x1b[200~1\x1b[201~", [Paste("1")]),
    "the end of a paste alone": (b"\x1b[201~", []),
}


def decoded(*pieces, encoding="utf-8"):
    """A piece that is None is a silence."""
    decoder = Decoder(encoding)
    events = [decoder.silence() if piece is None else decoder.feed(piece) for piece in pieces]
    return [(type(event), event) for some in events for event in some]


def typed(events):
    return [(type(event), event) for event in events]


@pytest.mark.parametrize("name", TABLE)
def test_what_terminals_send_split_at_every_byte(name):
    sent, events = TABLE[name]
    expected = typed([*events, "z"])
    for cut in range(len(sent) + 1):
        assert decoded(sent[:cut], sent[cut:] + b"z") == expected
    assert decoded(*(bytes([byte]) for byte in sent + b"z")) == expected


@pytest.mark.parametrize(
    ("pieces", "events"),
    [
        ([b"\x1b", None, b"1"], ["Esc", "1"]),
        ([b"\x1b\x1b", None], ["Esc", "Esc"]),
        ([b"\x1b", None, b"[200~1 2\x1b[201~"], ["Esc", Paste("1 2")]),
        ([b"\x1b", None, b"OA"], ["Esc", "Up"]),
        ([b"\x1b", None, None, b"O"], ["Esc", "O"]),
        ([b"\x1b[", None, b"1"], ["1"]),
        ([b"\x1b]", None, b"1"], ["1"]),
        ([b"\x1b[M ", None, b"1"], ["1"]),
        ([b"\xe6", None, b"1"], ["1"]),
        ([b"\x1b[200~no end", None, b"1"], [Paste("no end"), "1"]),
    ],
)
def test_silence_ends_what_is_unfinished(pieces, events):
    assert decoded(*pieces) == typed(events)


def test_esc_waits_for_less_than_a_blink_and_the_rest_of_a_sequence_for_longer():
    decoder = Decoder()
    assert (decoder.feed(b"a"), decoder.timeout) == (["a"], None)
    assert decoder.feed(b"\x1b") == [] and decoder.timeout <= 0.05
    assert decoder.feed(b"[<0") == [] and decoder.timeout >= 1


def test_the_second_byte_of_a_big5_character_is_no_key():
    assert decoded("功".encode("big5"), encoding="big5") == typed(["功"])


def test_a_huge_paste_is_swallowed_whole_and_only_its_start_kept():
    sent = b"\x1b[200~" + b"1" * 70_000 + b"\x1b[201~z"
    assert decoded(sent) == typed([Paste("1" * 65_536), "z"])


ROWS = st.sampled_from([row for name, row in TABLE.items() if name != "Enter"])
NOISE = st.lists(
    st.one_of(st.binary(max_size=3), st.sampled_from([b"\x1b", b"[", b"O", b"<0;", b"M", b"200~"])),
    max_size=12,
).map(b"".join)


@settings(REPEATABLE, max_examples=200)
@given(st.lists(ROWS, max_size=6))
def test_whatever_follows_whatever_each_is_heard_as_itself(rows):
    assert decoded(b"".join(sent for sent, _ in rows)) == typed(
        [event for _, events in rows for event in events]
    )


@settings(REPEATABLE, max_examples=300)
@given(NOISE)
def test_any_bytes_mean_the_same_however_split_and_silence_brings_the_keys_back(noise):
    whole = decoded(noise, None, None, b"z")
    assert whole[-1] == (str, "z")
    for cut in range(len(noise)):
        assert decoded(noise[:cut], noise[cut:], None, None, b"z") == whole


@settings(REPEATABLE, max_examples=200)
@given(st.from_regex(rb"\x1b\[\?[0-?]{0,9}[ -/]{0,2}[@-~]", fullmatch=True))
def test_a_sequence_that_is_not_known_is_swallowed_whole(sequence):
    assert decoded(sequence + b"z") == typed(["z"])


@settings(REPEATABLE, max_examples=200)
@given(NOISE)
def test_nothing_inside_a_paste_is_a_key(noise):
    assert [kind for kind, _ in decoded(b"\x1b[200~" + noise + b"\x1b[201~")] == [Paste]


ANSWERS = b"\x1b_Gi=31;OK\x1b\\\x1b[6;20;10t\x1b[?62;4c"


@pytest.mark.parametrize("cut", range(len(ANSWERS)))
def test_an_answer_is_no_key_wherever_a_pause_falls_in_it(cut):
    decoder = Decoder()
    decoder.expects_answer = True
    events = decoder.feed(b"a" + ANSWERS[:cut])
    if decoder.timeout is not None and decoder.timeout < 0.3:
        events += decoder.silence()
    assert events + decoder.feed(ANSWERS[cut:] + b"b") == ["a", "b"]
    assert list(decoder.answers) == ["_Gi=31;OK", "[6;20;10t", "[?62;4c"]


def test_esc_is_only_put_off_while_an_answer_is_expected():
    decoder = Decoder()
    decoder.expects_answer = True
    assert decoder.feed(b"\x1b") + decoder.silence() == []
    assert decoder.feed(b"a") == ["Esc", "a"]


def test_a_move_of_the_mouse_is_no_event_and_spoils_no_click():
    decoder = Decoder()
    assert decoder.feed(b"\x1b[<0;5;3M\x1b[<32;6;3M\x1b[<0;5;3m") == [Click(4, 2)]
    assert decoder.mouse_moved == (5, 2)
