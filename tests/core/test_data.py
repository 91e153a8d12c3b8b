import pytest

from core import data
from core.rules.errors import DataError, DataWarning


@pytest.fixture
def file(tmp_path):
    return tmp_path / "cards.json"


def cause(file, content, use=lambda root: root):
    if content is not None:
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
    with pytest.raises(DataError) as refused:
        use(data.load(file))
    assert str(refused.value).startswith(f"{file}:")
    return str(refused.value).removeprefix(f"{file}:").strip()


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (None, "The card data can't be read. No such file or directory."),
        ("", "1: This is not valid JSON: Expecting value."),
        ('{\r\n"a": 1\r\n"b": 2}', "3: This is not valid JSON: Expecting ',' delimiter."),
        ('{"a": {"b": 1, "b": 2}}', "The entry 'b' is given twice."),
        ('{"a": "母"}'.encode("gbk") + b"\xff", "The card data is not UTF-8; save it as UTF-8."),
        ("[" * 200_000, "A value is too long or too deeply nested."),
    ],
    ids=["missing", "empty", "syntax", "repeat", "encoding", "nesting"],
)
def test_a_file_that_cannot_be_read_is_named(file, content, expected):
    assert cause(file, content) == expected


@pytest.mark.parametrize("value", ["true", "2.0", '"2"', "null", "0", "4"])
def test_a_number_must_be_whole_and_in_range(file, value):
    found = cause(file, f'{{"a": [1, {value}]}}', lambda root: root["a"].items()[1].number(1, 3))
    assert found == f"a[1] must be a whole number from 1 to 3, not '{value}'."


def test_both_ends_of_a_range_are_allowed(file):
    file.write_text("[1, 3]")
    assert [entry.number(1, 3) for entry in data.load(file).items()] == [1, 3]


@pytest.mark.parametrize(
    ("content", "use", "expected"),
    [
        ("[]", lambda root: root["a"], "The file must be an object in { }, not '[]'."),
        ('{"a": {}}', lambda root: root["a"]["b"], "a.b is missing."),
        ("[]", data.Node.items, "The file must be a list in [ ] that is not empty, not '[]'."),
        ('""', data.Node.text, "The file must be printable text in quotes, not '\"\"'."),
        ('"\\n"', data.Node.text, "The file must be printable text in quotes, not '\"\\n\"'."),
        ('"c"', lambda root: root.one_of("ab"), "The file must be one of a or b, not '\"c\"'."),
        ('{"\\u001b": 1}', lambda root: root.members("ab"), "? is unknown; use a or b."),
    ],
)
def test_an_entry_of_the_wrong_kind_is_named(file, content, use, expected):
    assert cause(file, content, use) == expected


def test_a_fingerprint_follows_the_facts_and_not_the_order_of_keys():
    assert data.fingerprint({"a": 1, "b": 2}) == data.fingerprint({"b": 2, "a": 1})
    assert data.fingerprint({"a": 1, "b": 2}) != data.fingerprint({"a": 2, "b": 1})


@pytest.mark.parametrize("name", ["", "go", "hanzi-glyphs", "../data/hanzi", "a" * 300])
def test_only_a_games_own_data_file_makes_a_name_a_game(name):
    assert (data.is_game("hanzi"), data.is_game(name)) == (True, False)


def test_an_entry_that_nobody_reads_gets_a_warning_and_a_missing_one_names_its_misspelling(file):
    content = '{"score": {"points": 1, "pionts": 2}, "winning_scor": 3}'
    expected = "winning_score is missing. Is 'winning_scor' meant to be it?"
    assert cause(file, content, lambda root: root["winning_score"]) == expected
    root = data.load(file)
    root["score"]["points"].number()
    with pytest.warns(DataWarning) as caught:
        root.warn_of_the_unread()
    assert [str(warning.message) for warning in caught] == [
        f"{file}: warning: The entry 'pionts' in score is ignored. Did you mean points?",
        f"{file}: warning: The entry 'winning_scor' is ignored.",
    ]
