"""The house rules of one game, in words."""

from collections.abc import Sequence
from typing import Any

from core.rules.house_rules import for_the_table
from core.rules.setup import Setup
from tui.language import gettext, one_after_another, with_full_stop
from tui.presentation.offers import ReadyMade, value_in_words
from tui.presentation.pages import Page, headed_page, point
from tui.presentation.presentation import AnyPresentation
from tui.presentation.voice import Voice


def house_rules_of(presentation: AnyPresentation, setup: Setup[Any], voice: Voice) -> list[str]:
    """A sentence for each of a game's house rules, and for each player with a handicap."""
    told = [
        gettext(
            "{rule}: {value}.",
            rule=presentation.words_for(name).title,
            value=value_in_words(value),
        )
        for name, value in for_the_table(setup.house_rules).items()
    ]
    return [*told, *presentation.narrator.handicaps(setup.rules, setup.seats, voice)]


def ready_made_of(presentation: AnyPresentation, setup: Setup[Any]) -> ReadyMade[Any] | None:
    """The ready-made game that this is, handicaps aside, unless it is the usual one."""
    table = for_the_table(setup.house_rules)
    for offer in presentation.ready_made:
        fits = offer.house_rules == table and {*offer.variants} <= {*setup.variants}
        if fits and (table or offer.variants):
            return offer
    return None


def announcement(presentation: AnyPresentation, setup: Setup[Any], voice: Voice) -> tuple[str, str]:
    """What kind of game this is, and how it differs. Both are empty for the usual one."""
    if offer := ready_made_of(presentation, setup):
        handicaps = presentation.narrator.handicaps(setup.rules, setup.seats, voice)
        return with_full_stop(offer.title), one_after_another(offer.line(setup.rules), *handicaps)
    told = house_rules_of(presentation, setup, voice)
    return gettext("House rules apply.") if told else "", one_after_another(*told)


def pages_of(presentation: AnyPresentation, setup: Setup[Any], voice: Voice) -> Sequence[Page]:
    """The rules of one game, beginning with its house rules if it has any."""
    pages = presentation.pages(setup.rules, voice.look)
    if not (told := house_rules_of(presentation, setup, voice)):
        return pages
    about = gettext("The other pages give the rules with these changes, but without handicaps.")
    return [headed_page(gettext("House rules"), *map(point, told), "", about), *pages]
