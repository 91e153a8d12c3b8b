"""Sentences for people, kept as a message and its values until somebody shows them.

So the rules, the bots and the log reader never know the reader's language. `str` gives English,
for logs, JSON and the library; the terminal words a message through its gettext catalogue.
`Message`, `Plural` and `Template` mark their text for extraction, so it must be a literal.
"""

from collections.abc import Iterable
from functools import reduce
from typing import Protocol


class Catalogue(Protocol):
    """The part of gettext's translations that wording needs."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...

    def pgettext(self, context: str, message: str, /) -> str: ...


class _English:
    def gettext(self, message: str, /) -> str:
        return message

    def ngettext(self, singular: str, plural: str, count: int, /) -> str:
        return singular if count == 1 else plural

    def pgettext(self, context: str, message: str, /) -> str:
        return message


ENGLISH: Catalogue = _English()


class Message:
    """A whole sentence or a label, with named fields. A value may be a message itself.

    >>> str(Message("{cell} is empty.", cell="a1"))
    'a1 is empty.'
    """

    def __init__(self, text: str, /, **values: object) -> None:
        self.text, self.values = text, values

    def worded(self, catalogue: Catalogue) -> str:
        """The text in the catalogue's language, with its fields filled in."""
        values = {name: _worded(value, catalogue) for name, value in self.values.items()}
        return self._translated(catalogue).format_map(values)

    def with_values(self, values: dict[str, object]) -> "Message":
        """The same sentence about other things."""
        other = object.__new__(type(self))
        vars(other).update(vars(self), values=values)
        return other

    def _translated(self, catalogue: Catalogue) -> str:
        return catalogue.gettext(self.text)

    def __str__(self) -> str:
        return self.worded(ENGLISH)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {str(self)!r}>"

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(self.text)


def _worded(value: object, catalogue: Catalogue) -> object:
    return value.worded(catalogue) if isinstance(value, Message) else value


class Plural(Message):
    """A message whose form depends on a number, which fills the field `count`.

    >>> str(Plural("You hold a card.", "You hold {count} cards.", 1200))
    'You hold 1,200 cards.'
    """

    def __init__(self, singular: str, plural: str, count: int, /, **values: object) -> None:
        super().__init__(singular, count=f"{count:,}", **values)
        self._plural, self._count = plural, count

    def _translated(self, catalogue: Catalogue) -> str:
        return catalogue.ngettext(self.text, self._plural, self._count)


class Template:
    """A message whose values are not known yet. Calling it with them gives the message."""

    def __init__(self, text: str, /) -> None:
        self.text = text

    def __call__(self, **values: object) -> Message:
        return Message(self.text, **values)


TITLE = "title"
"""The context of the id of a game or a variant, where other languages give its title."""


class DataText(Message):
    """Words from outside the code, such as the card data. They have no fields.

    A context parts them from a message that is spelt the same.
    """

    def __init__(self, text: str, context: str = "", /) -> None:
        super().__init__(text)
        self._context = context

    def worded(self, catalogue: Catalogue) -> str:
        if self._context:
            return catalogue.pgettext(self._context, self.text)
        return catalogue.gettext(self.text)


class _Series(Message):
    """Things joined two at a time, so that each language has its own punctuation."""

    def __init__(self, items: Iterable[object], joint: Template, last_joint: Template) -> None:
        super().__init__(joint.text)
        self._items, self._last_text = tuple(items), last_joint.text

    def worded(self, catalogue: Catalogue) -> str:
        def joined(text: str, first: str, second: str) -> str:
            return catalogue.gettext(text).format(first=first, second=second)

        items = [str(_worded(item, catalogue)) for item in self._items]
        if len(items) < 2:
            return "".join(items)
        others = reduce(lambda first, second: joined(self.text, first, second), items[:-1])
        return joined(self._last_text, others, items[-1])


# Translators: between the items of a list.
_COMMA = Template("{first}, {second}")
# Translators: before the last item of a list.
_AND = Template("{first} and {second}")
# Translators: before the last of several choices.
_OR = Template("{first} or {second}")
# Translators: between two whole sentences.
_NEXT_SENTENCE = Template("{first} {second}")


def all_of(items: Iterable[object]) -> Message:
    """A list that ends with "and".

    >>> str(all_of(["Ann", "Bo", "Cy"]))
    'Ann, Bo and Cy'
    """
    return _Series(items, _COMMA, _AND)


def one_of(items: Iterable[object]) -> Message:
    """A list that ends with "or"."""
    items = tuple(items)
    if items[1:] and all(map(_is_a_latin_word, items)):
        # Translators: a choice of words that are typed, in Latin letters.
        return Message("{words} or {word}", words=commas(items[:-1]), word=items[-1])
    return _Series(items, _COMMA, _OR)


def _is_a_latin_word(item: object) -> bool:
    return isinstance(item, str) and item.isascii() and item[:1].isalpha()


def commas(items: Iterable[object]) -> Message:
    """A list with nothing but commas."""
    return _Series(items, _COMMA, _COMMA)


def sentences(*whole: Message | str | None) -> Message:
    """Whole sentences, one after another. Any that is None or empty is left out."""
    return _Series(filter(None, whole), _NEXT_SENTENCE, _NEXT_SENTENCE)
