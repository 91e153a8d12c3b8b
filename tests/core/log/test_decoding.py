import errno
import io

import pytest

from core.log import decoding
from core.log.decoding import LogText, read_file, read_stream
from core.rules.errors import LogError
from tests.playing import fault, read

KB, MB = 1024, 1024 * 1024
TOO_LARGE = "The file is over 16 MB, far more than any game's log."
TOO_LONG = "The line is over 64 kB, far longer than any move."
NO_LOG = "a.log: This is no plain-text log; it starts "
NOT_UTF8 = "The text is in an encoding other than UTF-8; save it as UTF-8."


def decoded(content):
    return read_stream(io.BytesIO(content), "a.log")


def lines(source):
    return [line.text for line in source.lines()]


def refusal(reader, *source):
    with pytest.raises(LogError) as refused:
        reader(*source)
    return str(refused.value)


def test_only_lf_crlf_and_cr_end_a_line():
    assert lines(decoded("a\nb\r\nc\rd\x0c\x85\u2028e\n".encode())) == [
        "a", "b", "c", "d\x0c\x85\u2028e", "",
    ]  # fmt: skip


@pytest.mark.parametrize(("text", "end"), [("a\r\nb\n", "\r\n"), ("a\rb", "\r"), ("a", "\n")])
def test_the_first_line_end_is_the_files_own(text, end):
    assert decoded(text.encode()).line_end() == end


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_any_unicode_encoding_is_read_even_if_a_crash_cut_a_character_short(encoding, mark):
    content = f"{mark}game 母".encode(encoding)
    assert decoded(content) == LogText("a.log", "game 母", False)
    assert decoded(content[:-1]) == LogText("a.log", "game ", True)


def test_zeros_may_follow_a_character_that_was_cut_short():
    assert decoded("game 母".encode()[:-1] + bytes(99)) == LogText("a.log", "game ", True)


@pytest.mark.parametrize(
    ("content", "line"),
    [
        ("game: hanzi\r\n\r# 汉字\n".encode("gbk"), 3),
        ("player: René\n".encode("latin-1"), 1),
        (b"#\r\n" * 20_000 + b"\xff\n", 20_001),
        ("\ufeff母\n".encode("utf-16-le") + b"\x00\xdc\x41\x00", 2),
        ("\ufeff母\n".encode() + b"\xe9\n", 2),
    ],
    ids=range(5),
)
def test_another_encoding_is_refused_at_its_first_line_that_shows_it(content, line):
    assert refusal(decoded, content) == f"a.log:{line}: {NOT_UTF8}"


@pytest.mark.parametrize(
    ("content", "start"),
    [
        (b"PK\x03\x04\x14\x00", "'PK<U+0003><U+0004>'."),
        (b"\xff\xd8\xff\xe0\x00\x10JFIF", "'\ufffd"),
        (b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n", "'%PDF-1.4'."),
        (b"{\\rtf1\\ansi\n\\f0\ngame: hanzi}\n", "'{\\rtf1\\ansi'."),
        (
            b"\n<!DOCTYPE html>\n<pre>\ngame: hanzi\nplayer: A\nplayer: B\n</p>",
            "'<!DOCTYPE html>'.",
        ),
        (b"<html>" + b"x" * 70_000, "'<html>xxx"),
    ],
    ids=["zip", "jpeg", "pdf", "rtf", "html", "html in one line"],
)
def test_a_file_of_another_kind_gets_one_sentence_with_how_it_starts(content, start):
    assert fault(content).startswith(NO_LOG + start)


def test_a_log_under_a_greeting_that_starts_as_markup_does_still_opens():
    assert read("<Ann> our game\ngame: hanzi\nplayer: A\nplayer: B\n").match.setup.people == (1, 2)


def test_a_file_is_read_under_the_name_it_was_given(tmp_path):
    (tmp_path / "a.log").write_bytes(b"game: hanzi\r\n")
    assert read_file(str(tmp_path / "a.log")) == LogText(str(tmp_path / "a.log"), "game: hanzi\r\n")


def test_a_path_that_is_no_file_gets_its_own_sentence(tmp_path):
    folder, missing = str(tmp_path), str(tmp_path / "none.log")
    assert refusal(read_file, folder) == f"{folder}: This is a folder; name a log file inside it."
    assert refusal(read_file, missing) == f"{missing}: There is no such file."
    assert refusal(read_file, "a\0b") == "a\0b: No file can have this name."


def test_a_file_that_cannot_be_opened_or_read_gives_the_systems_reason(monkeypatch):
    def denied(*arguments):
        raise PermissionError(errno.EACCES, "Permission denied")

    class Failing(io.BytesIO):
        read = denied

    message = "a.log: The file can't be read. Permission denied."
    assert refusal(read_stream, Failing(), "a.log") == message
    monkeypatch.setattr(decoding, "open", denied, raising=False)
    assert refusal(read_file, "a.log") == message


@pytest.mark.parametrize("end", [b"\n", b"\r", b"\r\n"])
@pytest.mark.parametrize("lines_before", [0, 3, 20_000])
def test_a_line_may_have_64_kb_and_no_more(lines_before, end):
    before = (b"#" + end) * lines_before
    assert len(lines(decoded(before + (b"x" * 64 * KB + end) * 2))) == lines_before + 3
    for after in (b"", end + b"#" + end):
        content = before + b"x" * (64 * KB + 1) + after
        assert refusal(decoded, content) == f"a.log:{lines_before + 1}: {TOO_LONG}"


def test_a_lines_length_is_counted_in_the_bytes_of_utf_8():
    for encoding in ("utf-8", "utf-16"):
        assert refusal(decoded, ("#" + "母" * 22 * KB).encode(encoding)) == f"a.log:1: {TOO_LONG}"


def test_a_stream_may_have_16_mb_and_is_not_read_much_further():
    full = (b"#" * 63 + b"\n") * (16 * MB // 64)
    assert len(decoded(full).text) == 16 * MB
    assert refusal(decoded, full + b"\n") == f"a.log: {TOO_LARGE}"
    stream = io.BytesIO(full + full[:MB])
    assert refusal(read_stream, stream, "a.log") == f"a.log: {TOO_LARGE}"
    assert stream.tell() <= 16 * MB + 64 * KB


def test_a_zero_byte_makes_a_file_binary_only_among_its_first_64():
    assert NO_LOG in fault("#" * 63 + "\0")
    assert "is empty" in fault("#" * 64 + "\0")


def test_a_file_of_one_line_has_a_line_1_and_a_hidden_character_in_a_name_is_shown():
    assert [line.number for line in decoded(b"a").lines()] == [1]
    assert refusal(read_file, "\u202aa.log").endswith("the invisible character '<U+202A>'.")
