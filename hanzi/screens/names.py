"""What characters, tablets and abilities are called, and the colours that they have."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from core.rules.messages import DataText, Message, all_of, commas
from core.rules.moves import Seat
from hanzi.rules import cards
from hanzi.rules.cards import Ability, Card, Mission, Tablet
from hanzi.rules.grid import Cell
from hanzi.rules.params import Rules
from hanzi.rules.phase import Phase
from hanzi.rules.view import View
from tui.drawing.parts import Colouring
from tui.drawing.style import Style
from tui.drawing.text import ASCII, BORDERS
from tui.language import gettext, is_english, ngettext, with_detail, worded
from tui.presentation.board import Scene
from tui.presentation.offers import Setting
from tui.presentation.voice import Look, Voice, points_by_name, points_in_words

FACE = Style("black", "cream")
"""Of a tablet that is up."""
NO_PAIR_LEFT = Message("No pair is left to win, so the most points win the game.")
KEYWORD, CLUE = "keyword", "clue"
"""The two contexts of the keywords in the catalogues."""
CAPTIONS = Setting(
    "lang",
    Message("Captions"),
    {
        "en": Message("English meaning"),
        "zh": Message("Chinese pinyin"),
        "ja": Message("Japanese kana"),
        "en+zh": Message("meaning and pinyin"),
        "zhuyin": Message("Chinese zhuyin"),
        "none": Message("none"),
    },
    Message("Each character on a card has this written beside it."),
    by_language={"en": "en", "zh-Hant": "zhuyin", "zh-Hans": "zh", "ja": "ja"},
    option_help=Message("Choose what is written beside each character."),
)
_TONES = {"\u0304": "1", "\u0301": "2", "\u030c": "3", "\u0300": "4"}


def age_style(age: int) -> Style:
    """The colour of everything of one age."""
    return Style("brown" if age == 1 else "leaf")


def age_in_words(age: int) -> str:
    """Such as "Age 1"."""
    return gettext("Age 1") if age == 1 else gettext("Age 2")


class Names(NamedTuple):
    """The names of things in one game, for one terminal."""

    rules: Rules
    look: Look

    @property
    def lang(self) -> str:
        """Which captions the players have chosen."""
        return CAPTIONS.value_in(self.look)

    @property
    def captioned(self) -> "Names":
        """The names with exactly one caption, whatever the setting, for learning them."""
        is_replaced = self.lang in ("none", "en+zh")
        return self._replace(look=self.look._replace(settings=())) if is_replaced else self

    def reading(self, character: Mission) -> str:
        """How a character sounds, in the captions' script or the language's, or in pinyin."""
        facts, lang = self.rules.characters[character], self.lang
        script = CAPTIONS.default if lang in ("en", "none") else lang
        chosen = {"ja": facts.kana, "zhuyin": facts.zhuyin}.get(script)
        return chosen if chosen and self.look.chinese else self.pinyin(character)

    def meaning(self, character: Mission) -> str:
        """What a character means, in the reader's language unless the captions are English."""
        return self._keyword(character, KEYWORD)

    def clue(self, character: Mission) -> str:
        """The same without the character, which a plain Chinese word for it has."""
        return self._keyword(character, CLUE)

    def _keyword(self, character: Mission, context: str) -> str:
        keyword = self.rules.characters[character].keyword
        return keyword if self.lang in ("en", "en+zh") else worded(DataText(keyword, context))

    @property
    def shows_readings(self) -> bool:
        """Do the captions say how characters sound?"""
        return self.lang == "en+zh" or (self.look.chinese and self.lang not in ("en", "none"))

    def pinyin(self, character: Mission) -> str:
        """With its tone as a number where a terminal can't show the mark."""
        pinyin = self.rules.characters[character].pinyin
        return _with_tone_number(pinyin) if self.look.charset in (BORDERS, ASCII) else pinyin

    def captions(self, character: Mission) -> list[str]:
        """What is written beside a character: its meaning, its sound, both or neither."""
        sounds = [self.reading(character)] if self.shows_readings else []
        # Without Chinese, the meaning is its sign already.
        has_meaning = self.look.chinese and self.lang in ("en", "en+zh")
        return [self.rules.characters[character].keyword, *sounds] if has_meaning else sounds

    def sign(self, character: Mission) -> str:
        """The character, or its keyword where Chinese can't be shown."""
        return character if self.look.chinese else self.rules.characters[character].keyword

    def of(self, character: Mission) -> str:
        """The character with its caption, such as "母 mother"."""
        return " ".join([self.sign(character), *self.captions(character)])

    def in_full(self, character: Mission) -> str:
        """The character with its meaning and its sound, whatever the captions are."""
        meaning, reading = self.meaning(character), self.reading(character)
        if not self.look.chinese:  # the meaning is its sign already
            return f"{meaning} {reading}"
        return gettext(
            "{character} {reading} ({meaning})",
            character=character,
            meaning=meaning,
            reading=reading,
        )

    def style(self, card: Mission | Tablet) -> Style:
        """The colour of its age."""
        return age_style(self.rules.age_of(card))

    def paint(self, card: Mission | Card) -> Style:
        """The same, for a card that is painted."""
        return Style("black", "sand" if self.rules.age_of(card) == 1 else "mint")

    def ability(self, card: Card) -> str:
        """A card's ability, as a short label."""
        match self.rules.ability_of(card):
            case Ability.SWAP_MISSION:
                return gettext("swap a mission")
            case Ability.STEAL_CARD:
                return gettext("steal a card")
            case Ability.STEAL_MARKER:
                return gettext("steal a marker")
            case Ability.CANCEL:
                return gettext("cancel a card")
            case Ability.CREATE_TWICE:
                return gettext("create twice")
            case Ability.DRAW_MISSIONS:
                return gettext("draw missions")
            case Ability.FETCH_MISSION:
                return gettext("fetch {mission}", mission=self._fetched_by(card))

    def ability_text(self, card: Card) -> str:
        """A card's ability, as a sentence."""
        match self.rules.ability_of(card):
            case Ability.SWAP_MISSION:
                return gettext("Swap one of your missions for one of another player's.")
            case Ability.STEAL_CARD:
                return gettext("Take a card, unseen, from another player's hand.")
            case Ability.STEAL_MARKER:
                return ngettext(
                    "Take {count} marker from a player.",
                    "Take {count} markers from a player.",
                    self.rules.markers_stolen,
                )
            case Ability.CANCEL:
                return gettext("Stop a card that somebody else plays, even a cancel.")
            case Ability.CREATE_TWICE:
                return gettext("Make a second creation this turn.")
            case Ability.DRAW_MISSIONS:
                return ngettext(
                    "Draw {count} mission, and keep it as an extra.",
                    "Draw {count} missions, and keep one as an extra.",
                    self.rules.missions_drawn,
                )
            case Ability.FETCH_MISSION:
                return gettext(
                    "Take the mission {mission} as an extra, wherever it is.",
                    mission=self._fetched_by(card),
                )

    def _fetched_by(self, card: Card) -> str:
        return self.of(self.rules.characters[card].fetches)

    def worth(self, tablet: Tablet) -> str:
        """A tablet's points, or its ability."""
        if self.rules.gives_a_card(tablet):
            return self.ability(cards.character_of(tablet))
        return points_in_words(self.rules.points_of(tablet))

    def marked_worth(self, tablet: Tablet) -> str:
        """The same, with a card's sign before an ability."""
        return ("◆ " if self.rules.gives_a_card(tablet) else "") + self.worth(tablet)

    def tablet(self, tablet: Tablet) -> str:
        """A tablet in full, such as "母 mother (2 points)"."""
        return with_detail(self.of(cards.character_of(tablet)), self.worth(tablet))

    def card(self, card: Card) -> str:
        """A card in full, such as "果 fruit (create twice)"."""
        return self.tablet(cards.ability_tablet(card))


def _with_tone_number(pinyin: str) -> str:
    letters = unicodedata.normalize("NFD", pinyin)
    toneless = "".join(letter for letter in letters if letter not in _TONES)
    return unicodedata.normalize("NFC", toneless) + "".join(_TONES.get(c, "") for c in letters)


def names_in(scene: Scene[View]) -> Names:
    """The names for the game and the terminal of a scene."""
    return Names(scene.view.rules, scene.voice.look)


def _in_a_list(items: Iterable[str]) -> Message:
    """A list, with "and" only in English: elsewhere it would run into the word before."""
    return all_of(items) if is_english() else commas(items)


def listed(missions: Sequence[Mission], names: Names) -> str:
    """Several characters as a list."""
    return worded(_in_a_list(map(names.of, missions))) or gettext("none")


def winnings_of(mission: Mission, names: Names) -> str:
    """A sentence on what a character's two tablets give."""
    points = names.rules.characters[mission].points
    if not names.rules.has_abilities:
        return ngettext("It wins {count} point.", "It wins {count} points.", points)
    return ngettext(
        "It wins {count} point and an ability: {ability}.",
        "It wins {count} points and an ability: {ability}.",
        points,
        ability=names.ability(mission),
    )


def handicap_of(rules: Rules, seat: Seat, *, short: bool = False) -> str:
    """How a seat's flips and winning score differ from the table's, if they do."""
    more, score, parts = rules.flips_of(seat) - rules.flips, rules.winning_score_of(seat), []
    if more and short:
        parts.append(
            ngettext("{sign}{count} flip", "{sign}{count} flips", abs(more), sign="+-"[more < 0])
        )
    elif more > 0:
        parts.append(ngettext("an extra flip", "{count} extra flips", more))
    elif more:
        parts.append(ngettext("a flip fewer", "{count} flips fewer", -more))
    if score != rules.winning_score:
        in_full = ngettext("wins at {count} point", "wins at {count} points", score)
        parts.append(gettext("wins at {score}", score=score) if short else in_full)
    return worded(commas(parts)) if parts else ""


def in_force(view: View) -> list[str]:
    """What is unusual about the creation in hand: more flips, and being one of two."""
    if view.phase in (Phase.TAKE, Phase.CLAIM, Phase.STEP, Phase.OVER):
        return []
    told = []
    if view.flips_allowed > view.rules.flips:
        told.append(ngettext("{count} flip", "{count} flips", view.flips_allowed))
    if view.creation_owed or view.second_creation:
        told.append(gettext("creation {number} of 2", number=1 + view.second_creation))
    return told


def standing(view: View, voice: Voice) -> str:
    """Everybody's points, the Master's too, in a sentence."""
    points = points_by_name(view.scores, voice)
    master = [gettext("the Master {points}", points=view.master_score)] if view.master else []
    return gettext("The points are {points}.", points=_in_a_list([*points, *master]))


def mission_label(mission: Mission, scene: Scene[View], *, captioned: bool = True) -> str:
    """A mission's name, crossed if it is ruined."""
    names = names_in(scene)
    name = names.of(mission) if captioned else names.sign(mission)
    return f"×{name}" if scene.view.is_ruined(mission) else name


@lru_cache(maxsize=4)
def character_colouring(names_and_ages: tuple[tuple[str, int], ...]) -> Colouring:
    """Each character's name in the colour of its age."""
    return Colouring({name: age_style(age)._replace(bold=True) for name, age in names_and_ages})


def cards_in_words(number: int) -> str:
    """The size of a hand, such as "2 cards"."""
    return ngettext("{count} card", "{count} cards", number)


def markers_in_words(number: int) -> str:
    """A player's markers, such as "2 markers"."""
    return ngettext("{count} marker", "{count} markers", number)


def cell_id(cell: Cell) -> str:
    """The id of a cell."""
    return f"cell {cell}"


def mission_id(mission: Mission) -> str:
    """The id of a mission."""
    return f"mission {mission}"


def card_id(card: Card) -> str:
    """The id of a card in hand."""
    return f"card {card}"


def seat_id(seat: Seat) -> str:
    """The id of a player."""
    return f"seat {seat}"
