import pytest

from core.rules.messages import Template
from core.rules.words import narrow, printable, quoted, split_words, unknown


def test_full_width_forms_become_ascii_and_characters_stay():
    assert narrow("！Ａｚ０～　母、＃") == "!Az0~ 母,#"


def test_words_are_parted_by_any_space_or_comma():
    assert split_words(" A,b，Ｃ\td　e, ") == ["a", "b", "c", "d", "e"]


@pytest.mark.parametrize("control", "\x00\x07\x1b\n\r\x7f\x9b\u2028\u202e\u2066\udc80")
def test_a_control_character_is_shown_as_a_question_mark(control):
    assert printable(f"a{control}b") == "a?b"


def test_ordinary_text_in_any_script_is_left_alone():
    text = "René 小明　👩\u200d🚀"
    assert (printable(text), printable("a\tb")) == (text, "a b")


def test_a_quotation_is_safe_and_at_most_forty_characters():
    assert quoted("a" * 40) == f"'{'a' * 40}'"
    assert quoted("\x1b" + "a" * 40) == f"'<U+001B>{'a' * 39}...'"


@pytest.mark.parametrize(
    ("word", "known", "advice"),
    [
        ("esay", ["easy", "hard"], "Did you mean easy?"),
        ("zzz", ["easy", "hard"], "Use easy or hard."),
        ("zzz", [], "This game has none."),
    ],
)
def test_an_unknown_word_gets_the_nearest_spelling_or_the_choices(word, known, advice):
    refusal = unknown(Template("{word} is not a level."), word, known)
    assert str(refusal) == f"'{word}' is not a level. {advice}"
