"""Reading a move from text. It needs no state: whether the move is legal is for the rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from core.rules.errors import MalformedMove
from core.rules.messages import Message, Template, one_of, sentences
from core.rules.moves import Move
from core.rules.words import nearest, quoted, split_words, unknown


class Slot(NamedTuple):
    """One kind of argument in a move, such as a cell or a card."""

    name: str
    refusal: Template
    """That `{word}` is not one of these."""
    advice: Message
    """What would be, for when no spelling is close."""
    spellings: Mapping[str, str]
    """Each lower-case way to type a value, with the way it is written."""

    def read(self, word: str) -> str:
        """The written form of a typed word. Raises MalformedMove."""
        if word in self.spellings:
            return self.spellings[word]
        raise MalformedMove(sentences(self.refusal(word=quoted(word)), self._advice_on(word)))

    def _advice_on(self, word: str) -> Message:
        close = nearest(word, self.spellings)
        if close is None:
            return self.advice
        written = self.spellings[close]
        guess = written if written.lower() == close else f"{close} ({written})"
        return Message("Did you mean {word}?", word=guess)


def spelled(values: Iterable[str]) -> dict[str, str]:
    """The spellings of values that may be typed in any letter case."""
    return {value.lower(): value for value in values}


def literal(word: str) -> Slot:
    """The place of a word that is always the same, such as `keep`."""
    advice = Message("Write {word} there.", word=word)
    return Slot(word, Template("{word} is not the word that belongs here."), advice, {word: word})


def as_typed(move: Move) -> Move:
    """Leave a move's arguments in the order given."""
    return move


class Notation(NamedTuple):
    """How a game's moves are written. With no forms given, any lower-case words are a move."""

    forms: Mapping[str, Sequence[Sequence[Slot]]] = {}
    """For each verb, the argument lists that it takes, no two of one length."""
    chance: Mapping[str, Slot] = {}
    """For each verb of chance, what it lists."""
    arranged: Callable[[Move], Move] = as_typed
    """Puts arguments whose order is free into the written order."""

    @property
    def verbs(self) -> list[str]:
        """Every verb: the players' and those of chance."""
        return [*self.forms, *self.chance]

    def parse(self, text: str, *, by_chance: bool = False) -> Move:
        """The move that a text spells, without its seat. Raises MalformedMove."""
        words = split_words(text)
        if not words:
            raise MalformedMove(Message("The move is missing; write a verb and its arguments."))
        verb, *args = words
        if not self.forms:
            return Move(verb, tuple(args))
        if by_chance:
            return self._chance_move(verb, args)
        if verb in self.chance:
            raise MalformedMove(
                Message("'{verb}' is a move of chance, whose seat is written *.", verb=verb)
            )
        if verb not in self.forms:
            raise MalformedMove(unknown(Template("{word} is not a move."), verb, list(self.forms)))
        for slots in self.forms[verb]:
            if len(slots) == len(args):
                return self.arranged(Move(verb, tuple(map(Slot.read, slots, args))))
        raise MalformedMove(
            Message("'{verb}' is written {forms}.", verb=verb, forms=self._usage(verb))
        )

    def _chance_move(self, verb: str, args: Sequence[str]) -> Move:
        if verb in self.forms:
            raise MalformedMove(
                Message("'{verb}' is a player's move; write a seat's number for the *.", verb=verb)
            )
        if verb not in self.chance:
            raise MalformedMove(
                unknown(Template("{word} is not a move of chance."), verb, list(self.chance))
            )
        return Move(verb, tuple(map(self.chance[verb].read, args)))

    def _usage(self, verb: str) -> Message:
        forms = (" ".join([verb, *(slot.name for slot in slots)]) for slots in self.forms[verb])
        return one_of(f"'{form}'" for form in forms)
