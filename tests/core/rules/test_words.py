import pytest

from core.rules.words import (
    counted,
    listed,
    narrow,
    printable,
    quoted,
    sentence,
    split_words,
    unknown,
)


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
        ("esay", ["easy", "hard"], "did you mean easy?"),
        ("zzz", ["easy", "hard"], "use easy or hard"),
        ("zzz", [], "this game has none"),
    ],
)
def test_an_unknown_word_gets_the_nearest_spelling_or_the_choices(word, known, advice):
    assert unknown(word, "a level", known) == f"'{word}' is not a level; {advice}"


def test_lists_counts_and_sentences_read_as_english():
    assert [listed("abc"[:size]) for size in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert [counted(n, "card") for n in (0, 1, 1200)] == ["0 cards", "1 card", "1,200 cards"]
    assert [sentence(text) for text in ("take rE", "is it?")] == ["Take rE.", "Is it?"]


@pytest.mark.parametrize("clause", ["a1 is empty", "rE is not in your hand", "a.log is saved"])
def test_a_cell_card_or_file_keeps_its_case_at_the_start_of_a_sentence(clause):
    assert sentence(clause) == f"{clause}."
