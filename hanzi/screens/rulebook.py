"""The rules for players. docs/rules/hanzi.md is this text too."""

from core.rules.messages import commas
from hanzi.rules.cards import Ability
from hanzi.rules.params import Rules
from hanzi.rules.refusals import NO_ABILITIES
from hanzi.screens.names import Names
from tui.language import gettext, labelled, ngettext, one_after_another, worded
from tui.presentation.pages import Page, headed_page, heading, page, point
from tui.presentation.voice import Look


def pages(rules: Rules, look: Look) -> list[Page]:
    """The rules of a game with these numbers, and last the sheet of abilities."""
    return [_rules(rules), _variants(rules), _rulings(), _abilities(Names(rules, look))]


def _rules(rules: Rules) -> Page:
    has_cards = rules.has_abilities
    return page(
        gettext("Rules"),
        heading(gettext("The aim")),
        "",
        one_after_another(
            gettext(
                "Thirty tablets lie face down. Every character is on two of them: one gives points, and the other gives a card with an ability. Your missions say which characters you may look for."
            )
            if has_cards
            else gettext(
                "Thirty tablets lie face down. Every character is on two of them, and the pair gives points. Your missions say which characters you may look for."
            ),
            ngettext(
                "The first of 2 to 5 players to have {count} point wins.",
                "The first of 2 to 5 players to have {count} points wins.",
                rules.winning_score,
            ),
            gettext("By custom, the oldest player takes seat 1 and begins."),
        ),
        "",
        heading(gettext("Your turn")),
        "",
        one_after_another(
            gettext("You may play one card and use markers once, in either order.")
            if has_cards
            else gettext("You may use markers once."),
            gettext(
                "Then you must create: name one of your missions, and flip {flips} tablets, one at a time, for all to see.",
                flips=rules.flips,
            ),
        ),
        "",
        point(
            one_after_another(
                gettext(
                    "If you have turned up both of its tablets, you score the points and take the card."
                )
                if has_cards
                else gettext("If you have turned up both of its tablets, you score the points."),
                gettext(
                    "Age 2 tablets (green) fill the gaps, and you pick a new mission from the supply."
                ),
            )
        ),
        point(
            gettext(
                "If not, the tablets turn back and you get a marker. When none is spare, you claim one from whoever else has the most."
            )
        ),
        "",
        gettext("Nothing on screen records where a tablet lay. Remembering is the game."),
        "",
        heading(gettext("Markers")),
        "",
        point(
            gettext(
                "Boost, for {cost}: flip up to {flips} tablets in this creation.",
                cost=rules.costs["boost"],
                flips=rules.boosted(rules.flips),
            )
        ),
        point(
            gettext(
                "Exchange, for {cost}: swap one of your missions with one in the supply.",
                cost=rules.costs["exchange"],
            )
        ),
        "",
        heading(gettext("Cards")),
        "",
        gettext(
            "Your hand is secret. When you play a card, every other player who holds any card is asked, clockwise, whether to cancel it. A cancel can be cancelled in turn, and the first card works if the cancels come to an even number. Played cards leave the game either way."
        )
        if has_cards
        else worded(NO_ABILITIES),
    )


def _variants(rules: Rules) -> Page:
    return page(
        gettext("Variants"),
        heading(gettext("Master Cang Jie Showdown (showdown)")),
        "",
        gettext(
            "For 1 to 4 players, who each start with {markers} of the markers. The Master stands on a random tablet, and no score ends the game. After every creation, match or miss:",
            markers=rules.showdown_markers,
        ),
        "",
        point(gettext("He takes the tablet under him, and scores it if it has points.")),
        point(gettext("Whoever has that character as a mission loses it, and picks another.")),
        point(
            gettext(
                "You step him to a tablet next to his cell, not diagonally, and that cell is refilled. If he has nowhere to step, the game ends."
            )
        ),
        "",
        gettext(
            "Before creating, you may send him to any other tablet for {cost} of your markers.",
            cost=rules.costs["send"],
        ),
        "",
        gettext(
            "At the end you must have more points than he has. Of those who do, the highest score wins, then the most markers; any tie left is shared. A winner earns the title Hanzi Successor. If nobody beats him, he wins."
        ),
        "",
        heading(gettext("Ancient fronts (ancient-fronts)")),
        "",
        gettext(
            "Every face-down tablet shows an ancient form of its character, so you can try to recognise your mission before you flip. Of a character's two tablets, the one shuffled first shows the older form, so a front never tells points from ability. No move changes. It combines with the Showdown."
        ),
    )


def _rulings() -> Page:
    return headed_page(
        gettext("Rulings"),
        gettext("The printed rules leave these open, so this game decides them."),
        "",
        point(gettext("Five is the most players, since the Age 1 missions go no further.")),
        point(
            gettext(
                "With no mission, or under two tablets left, you pass and get no marker. You may still use a card and markers first."
            )
        ),
        point(
            gettext(
                "A creation ends as soon as it succeeds, so a boost's last flip may not be made. After a miss you still make every flip."
            )
        ),
        point(gettext("A creation also fails when no tablet is left to flip.")),
        point(
            gettext(
                "If the last pair is won before anybody reaches their winning score, the most points win, and a tie is shared. The standard game never gets that far."
            )
        ),
        point(gettext("A boost needs a mission and enough tablets to flip. Passing wastes it.")),
        point(gettext("If no marker is spare and nobody else has one, a failure gets nothing.")),
        point(
            gettext(
                "An extra mission is replaced like any other. Once the supply runs dry, you make do with fewer."
            )
        ),
        point(
            gettext(
                "A card can be played only when it could do something, and you name its targets as you play it."
            )
        ),
        point(gettext("After a cancel, everybody but the canceller is asked afresh.")),
        point(
            gettext(
                "A second creation has its own use of markers but no second card, and you may pass it up."
            )
        ),
        point(gettext("Fetching a mission from the deck leaves the rest in order.")),
        point(gettext("Sending the Master counts as your use of markers.")),
        point(
            gettext(
                "The tablet under the Master can be flipped. If it is won, he takes the one that replaces it."
            )
        ),
        point(
            gettext(
                "He also moves when you pass your first creation, but not when you pass up a second."
            )
        ),
        point(
            gettext(
                "A mission whose tablet he took stays in the supply or the deck, though nobody can complete it."
            )
        ),
        point(
            gettext(
                "A score equal to his is not enough. The printed summary and its section on the end differ here, and the latter is followed."
            )
        ),
    )


def _abilities(names: Names) -> Page:
    if not names.rules.has_abilities:
        return headed_page(gettext("Abilities"), worded(NO_ABILITIES))
    characters: dict[str, list[str]] = {}
    for ability in Ability:
        for card in names.rules.characters:
            if names.rules.ability_of(card) == ability:
                characters.setdefault(names.ability_text(card), []).append(names.of(card))
    return headed_page(
        gettext("Abilities"),
        *(point(labelled(commas(holders), text)) for text, holders in characters.items()),
        "",
        gettext(
            "A player whose mission is fetched picks another from the supply. A fetch needs the mission to be still in the game, and not yours already."
        ),
    )
