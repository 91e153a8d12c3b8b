import errno
import io

import pytest

from core.log import decoding
from core.log.decoding import LogText, read_file, read_stream
from core.rules.errors import LogError
from tests.playing import fault

KB, MB = 1024, 1024 * 1024
TOO_LARGE = "The file is over 16 MB, far more than any game's log."
TOO_LONG = "The line is over 64 kB, far longer than any move."
BINARY = "a.log: This is a binary file, not a move log."
NOT_UTF8 = "The text is in an encoding other than UTF-8; save it as UTF-8."
UNMARKED = "a.log: The file is UTF-16 with no byte-order mark; save it as UTF-8."


def decoded(content):
    return read_stream(io.BytesIO(content), "a.log")


def lines(source):
    return [line.text for line in source.lines()]


def refusal(read, *source):
    with pytest.raises(LogError) as refused:
        read(*source)
    return str(refused.value)


def test_only_lf_crlf_and_cr_end_a_line():
    assert lines(decoded("a\nb\r\nc\rd\x0c\x85\u2028e\n".encode())) == [
        "a", "b", "c", "d\x0c\x85\u2028e", "",
    ]  # fmt: skip


@pytest.mark.parametrize(("text", "end"), [("a\r\nb\n", "\r\n"), ("a\rb", "\r"), ("a", "\n")])
def test_the_first_line_end_is_the_files_own(text, end):
    assert decoded(text.encode()).line_end() == end


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_byte_order_mark_is_kept_in_the_text_but_not_in_the_lines(encoding):
    source = decoded("\ufeff母\n".encode(encoding))
    assert (source, lines(source)) == (LogText("a.log", "\ufeff母\n", encoding, False), ["母", ""])
    assert decoded("\ufeff母".encode(encoding)[:-1]) == LogText("a.log", "\ufeff", encoding, True)


def test_characters_are_whole_however_a_long_file_is_divided_for_reading():
    text = "母告手\r\n" * 10_000
    assert decoded(text.encode()).text == text


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("game".encode("utf-16-le"), UNMARKED),
        ("GAME".encode("utf-16-be"), UNMARKED),
        ("\ufeffgame".encode("utf-32-le"), "a.log: The file is in UTF-32; save it as UTF-8."),
        ("\ufeffgame".encode("utf-32-be"), "a.log: The file is in UTF-32; save it as UTF-8."),
        (b"PK\x03\x04\x14\x00", BINARY),
        (b"\xff\xd8\xff\xe1\x01", BINARY),
        ("game: hanzi\r\n\r# 汉字\n".encode("gbk"), f"a.log:3: {NOT_UTF8}"),
        ("player: René\n".encode("latin-1"), f"a.log:1: {NOT_UTF8}"),
        (b"#\r\n" * 20_000 + b"\xff\n", f"a.log:20001: {NOT_UTF8}"),
        ("\ufeff母\n".encode("utf-16-le") + b"\x00\xdc\x41\x00", f"a.log:2: {NOT_UTF8}"),
    ],
    ids=range(10),
)
def test_binary_files_and_other_encodings_each_get_their_own_sentence(content, message):
    assert refusal(decoded, content) == message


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


def test_a_lines_length_is_counted_in_the_bytes_of_the_file():
    assert refusal(decoded, "母".encode() * 22 * KB) == f"a.log:1: {TOO_LONG}"
    assert refusal(decoded, ("x" * 33 * KB).encode("utf-16")) == f"a.log:1: {TOO_LONG}"


def test_a_long_line_is_refused_without_reading_on():
    stream = io.BytesIO(b"x" * MB)
    assert refusal(read_stream, stream, "a.log") == f"a.log:1: {TOO_LONG}"
    assert stream.tell() <= 128 * KB


def test_a_stream_may_have_16_mb_and_is_not_read_much_further():
    full = (b"#" * 63 + b"\n") * (16 * MB // 64)
    assert len(decoded(full).text) == 16 * MB
    assert refusal(decoded, full + b"\n") == f"a.log: {TOO_LARGE}"
    stream = io.BytesIO(full + full[:MB])
    assert refusal(read_stream, stream, "a.log") == f"a.log: {TOO_LARGE}"
    assert stream.tell() <= 16 * MB + 64 * KB


@pytest.mark.parametrize(
    ("size", "message"), [(16 * MB + 1, f"a.log: {TOO_LARGE}"), (16 * MB, BINARY)]
)
def test_a_file_over_16_mb_is_refused_by_its_size_before_it_is_read(tmp_path, size, message):
    with open(tmp_path / "a.log", "w+b") as stream:
        stream.truncate(size)
        assert refusal(read_stream, stream, "a.log") == message


def test_a_zero_byte_makes_a_file_binary_only_among_its_first_64():
    assert "binary file" in fault("#" * 63 + "\0")
    assert "is empty" in fault("#" * 64 + "\0")


def test_a_file_of_one_line_has_a_line_1_and_a_hidden_character_in_a_name_is_shown():
    assert [line.number for line in decoded(b"a").lines()] == [1]
    assert refusal(read_file, "\u202aa.log").endswith("the invisible character '<U+202A>'.")
