import gettext
import pickle

import pytest

from core.rules.errors import GameError, LogError
from core.rules.messages import (
    DataText,
    Message,
    Plural,
    Template,
    all_of,
    commas,
    one_of,
    sentences,
)


class Backwards(gettext.NullTranslations):
    """A language with its own word order and punctuation, and no plural."""

    def gettext(self, message):
        return {
            "{name} takes {card}.": "{card}は{name}が取った。",
            "Flush": "清一色",
            "{first}, {second}": "{first}、{second}",
            "{first} and {second}": "{first}と{second}",
            "{first} {second}": "{first}{second}",
        }.get(message, message)

    def ngettext(self, singular, plural, count):
        return "{count}枚"


def test_a_message_is_worded_only_when_it_is_shown_and_so_are_its_values():
    message = Message("{name} takes {card}.", name="Ann", card=DataText("Flush"))
    assert (str(message), message.worded(Backwards())) == (
        "Ann takes Flush.",
        "清一色はAnnが取った。",
    )


def test_the_catalogue_chooses_the_plural():
    cards = [Plural("a card", "{count} cards", count) for count in (0, 1, 1200)]
    assert list(map(str, cards)) == ["0 cards", "a card", "1,200 cards"]
    assert cards[1].worded(Backwards()) == "1枚"


def test_lists_and_paragraphs_take_the_punctuation_of_their_language():
    assert [str(all_of("abc"[:size])) for size in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert (str(one_of("abc")), str(commas("abc"))) == ("a, b or c", "a, b, c")
    assert all_of("abc").worded(Backwards()) == "a、bとc"
    paragraph = sentences(Message("One."), None, "", Message("Two."))
    assert (str(paragraph), paragraph.worded(Backwards())) == ("One. Two.", "One.Two.")


def test_a_list_of_any_length_can_be_worded():
    assert str(commas("a" * 5000)).count(",") == 4999


@pytest.mark.parametrize("text", ["{name}", "{0.__class__}", "}{", "%s"])
def test_somebodys_text_is_never_taken_for_a_field(text):
    assert str(Template("{name} passes.")(name=text)) == f"{text} passes."
    assert str(all_of([text, DataText(text), text])) == f"{text}, {text} and {text}"


def test_messages_are_equal_when_their_text_and_values_are():
    one, same, other = (Message("{cell} is empty.", cell=cell) for cell in ("a1", "a1", "b1"))
    assert one == same != other and len({one, same, other}) == 2 and one != str(one)


def test_an_error_is_english_to_a_program_and_keeps_its_message_across_processes():
    cause = Message("{name} takes {card}.", name="Ann", card="Q")
    error = pickle.loads(pickle.dumps(LogError("a.log", 3, cause)))
    assert (error.file, error.line, error.cause) == ("a.log", 3, "Ann takes Q.")
    assert (str(error), error.reason) == ("a.log:3: Ann takes Q.", cause)
    assert error.message.worded(Backwards()) == "a.log:3: QはAnnが取った。"
    assert str(pickle.loads(pickle.dumps(GameError(cause)))) == "Ann takes Q."


def test_a_message_can_be_said_of_other_things():
    about_a1 = Message("{cell} is empty.", cell="a1")
    assert (str(about_a1.with_values({"cell": "b2"})), str(about_a1)) == (
        "b2 is empty.",
        "a1 is empty.",
    )


@pytest.mark.parametrize(
    ("items", "worded"),
    [(["a1", "b1"], "a1 或 b1"), (["a1", "母"], "a1或母"), (["1", "2"], "1或2"), ([1, 2], "1或2")],
)
def test_a_choice_of_latin_words_may_be_spaced_unlike_any_other(items, worded):
    catalogue = gettext.NullTranslations()
    spaced = {"{words} or {word}": "{words} 或 {word}", "{first} or {second}": "{first}或{second}"}
    catalogue.gettext = spaced.get
    assert one_of(items).worded(catalogue) == worded


def test_a_context_parts_words_that_are_spelt_alike():
    catalogue = gettext.NullTranslations()
    catalogue.pgettext = lambda context, text: {("title", "hanzi"): "漢字"}[context, text]
    words = [DataText("hanzi", "title"), DataText("hanzi")]
    assert [word.worded(catalogue) for word in words] == ["漢字", "hanzi"]
