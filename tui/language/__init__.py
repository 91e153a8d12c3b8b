"""Wording in the reader's language: the one place where messages meet a gettext catalogue.

Screens call `gettext` and `ngettext` with a whole sentence and its named values. What is made
before it is shown, such as an error or a constant, is a `Message`, and goes through `worded`.
"""

from collections.abc import Callable
from functools import cache, lru_cache, wraps
from gettext import GNUTranslations
from typing import ParamSpec, TypeVar

from core import data
from core.rules.errors import DataError, Fault, located
from core.rules.messages import ENGLISH, Catalogue, DataText, Message, Plural, sentences
from core.system import os_cause
from tui.language import locales
from tui.language.locales import Locale

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

CATALOGUES = data.FOLDER / "locale"

_locale, _catalogue = locales.ENGLISH, ENGLISH


def speak(locale: Locale) -> None:
    """Word everything in this language from now on. Raises DataError, and then it is English."""
    global _locale, _catalogue
    _locale, _catalogue = locales.ENGLISH, ENGLISH
    if locale != locales.ENGLISH:
        _locale, _catalogue = locale, _catalogue_of(locale)


@cache
def _catalogue_of(locale: Locale) -> Catalogue:
    file = CATALOGUES / f"{locale.tag}.mo"
    try:
        with file.open("rb") as stream:
            return GNUTranslations(stream)
    except Exception as error:  # a damaged file can fail in many ways
        unreadable = Message("The translation can't be read, so English is used.")
        cause = os_cause(error) if isinstance(error, OSError) else None
        raise DataError(located(file, None, sentences(unreadable, cause))) from None


def spoken() -> Locale:
    """The language that things are being worded in."""
    return _locale


def is_english() -> bool:
    """Is English being spoken? Then what is typed or logged, such as an id, is prose too."""
    return _locale == locales.ENGLISH


def once_a_language(word: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Cache wording that every frame would repeat, until the language changes."""

    caches: dict[Catalogue, Callable[..., Result]] = {}

    @wraps(word)
    def cached(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        if _catalogue not in caches:
            caches[_catalogue] = lru_cache(maxsize=512)(word)
        return caches[_catalogue](*args, **kwargs)

    return cached


def worded(message: Message | Fault) -> str:
    """A message, or an error's, in the reader's language."""
    return (message.message if isinstance(message, Fault) else message).worded(_catalogue)


def gettext(text: str, /, **values: object) -> str:
    """A sentence or a label in the reader's language, with its fields filled in.

    >>> gettext("{name} passes.", name="Ann")
    'Ann passes.'
    """
    return Message(text, **values).worded(_catalogue)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Like `gettext`, in the form that suits a number, which fills the field `count`."""
    return Plural(singular, plural, count, **values).worded(_catalogue)


def pgettext(context: str, label: str, /) -> str:
    """A label whose English stands for different things in different places."""
    return DataText(label, context).worded(_catalogue)


def one_after_another(*whole: Message | str | None) -> str:
    """Whole sentences as one paragraph. Any that is None or empty is left out."""
    return worded(sentences(*whole))


def labelled(label: object, text: object) -> str:
    """Something after its label, such as "Ann: Choose a card."."""
    return gettext("{label}: {text}", label=label, text=text)


def with_detail(name: object, detail: object) -> str:
    """A name with a detail after it, such as "red 5 (r5)"."""
    return gettext("{name} ({detail})", name=name, detail=detail)


def with_full_stop(words: object) -> str:
    """A list or a phrase, to stand as a sentence."""
    return gettext("{list}.", list=words)
