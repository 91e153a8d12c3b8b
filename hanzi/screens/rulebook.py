"""The rules for players. docs/hanzi.md is this text too."""

from hanzi.rules import cards
from hanzi.rules.cards import CHARACTERS, NUMBERS
from hanzi.screens.names import ability_text, named
from tui.presentation.presentation import Page
from tui.presentation.voice import Look


def pages(look: Look) -> list[Page]:
    return [
        Page("Rules", _rules()),
        Page("Variants", _variants()),
        Page("Rulings", _RULINGS),
        Page("Abilities", _abilities(look)),
    ]


def _rules() -> str:
    costs = NUMBERS.costs
    return f"""\
## The aim

Thirty tablets lie face down. Every character is on two of them: one gives points, and the other gives a card with an ability. Your missions say which characters you may look for. The first of 2 to 5 players to have {NUMBERS.winning_score} points wins. By custom, the oldest player takes seat 1 and begins.

## Your turn

You may play one card and use markers once, in either order. Then you must create: name one of your missions, and flip {NUMBERS.flips} tablets, one at a time, for all to see.

- If you have turned up both of its tablets, you score the points and take the card. Age 2 tablets (green) fill the gaps, and you pick a new mission from the supply.
- If not, the tablets turn back and you get a marker. When none is spare, you claim one from whoever else has the most.

Nothing on screen records where a tablet lay. Remembering is the game.

## Markers

- Boost, for {costs["boost"]}: flip up to {NUMBERS.boosted_flips} tablets in this creation.
- Exchange, for {costs["exchange"]}: swap one of your missions with one in the supply.

## Cards

Your hand is secret. When you play a card, every other player who holds any card is asked, clockwise, whether to cancel it. A cancel can be cancelled in turn, and the first card works if the cancels come to an even number. Played cards leave the game either way."""


def _variants() -> str:
    return f"""\
## Master Cang Jie Showdown (showdown)

For 1 to 4 players, who each start with {NUMBERS.showdown_markers} of the markers. The Master stands on a random tablet, and no score ends the game. After every creation:

- He takes the tablet under him, and scores it if it has points.
- Whoever has that character as a mission loses it, and picks another.
- You step him to a tablet next to his cell, not diagonally, and that cell is refilled. If he has nowhere to step, the game ends.

Before creating, you may send him to any other tablet for {NUMBERS.costs["send"]} of your markers.

At the end you must have more points than he has. Of those who do, the highest score wins, then the most markers; any tie left is shared. If nobody does, he wins.

## Ancient fronts (ancient-fronts)

Every face-down tablet shows an ancient form of its character, so you can try to recognise your mission before you flip. Of a character's two tablets, the one shuffled first shows the older form, so a front never tells points from ability. No move changes. It combines with the Showdown."""


_RULINGS = """\
## Rulings

The printed rules leave these open, so this game decides them.

- Five is the most players, since the Age 1 missions go no further.
- With no mission, or under two tablets left, you pass and get no marker. You may still use a card and markers first.
- A creation ends as soon as it succeeds, so a boost's last flip may not be made. After a miss you still make every flip.
- A boost needs a mission and enough tablets to flip. Passing wastes it.
- If no marker is spare and nobody else has one, a failure gets nothing.
- An extra mission is replaced like any other. Once the supply runs dry, you make do with fewer.
- A card can be played only when it could do something, and you name its targets as you play it.
- After a cancel, everybody but the canceller is asked afresh.
- A second creation has its own use of markers but no second card, and you may pass it up.
- Fetching a mission from the deck leaves the rest in order.
- Sending the Master counts as your use of markers.
- The tablet under the Master can be flipped. If it is won, he takes the one that replaces it.
- He also moves when you pass your first creation, but not when you pass up a second.
- A mission whose tablet he took stays in the supply or the deck, though nobody can complete it.
- A score equal to his is not enough. The printed summary and its section on the end differ here, and the latter is followed."""


def _abilities(look: Look) -> str:
    characters: dict[str, list[str]] = {}
    for ability in cards.ABILITIES:
        for card in CHARACTERS:
            if cards.ability_of(card) == ability:
                characters.setdefault(ability_text(card, look), []).append(named(card, look))
    lines = [f"- {', '.join(names)}: {text}" for text, names in characters.items()]
    note = "A player whose mission is fetched picks another from the supply. A fetch needs the mission to be still in the game, and not yours already."
    return "\n".join(["## Abilities", "", *lines, "", note])
