"""A plain second opinion on a review's reasons and figures, for the standard cards and prices.

It reads the lines of a log and the English of a reason, and imports nothing of the games.
"""

import re
from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb

COLOURS = {"r": "red", "g": "green", "b": "blue", "w": "white"}
WORDS = {"E": "East", "S": "South", "W": "West", "N": "North", "D": "Dragon"}
DECK = [c + n for n in "123456789" for c in "rgbw"] + [c + w for w in WORDS for c in "rgb"]
DECK += ["Q"] * 3
BY_COLOUR = ("Flush", "White Flush", "Elements", "King of Sparrows")
RISK_ERROR = 0.03
"""The review samples about 16,000 hands, where every one is counted here."""


def rank(card):
    return WORDS.get(card[1], card[1]) if card != "Q" else "sparrow"


def title(card):
    return f"{COLOURS[card[0]]} {rank(card)}" if card != "Q" else "a sparrow"


CARD_CALLED = {title(card): card for card in DECK}


def minus(cards, gone):
    return list((Counter(cards) - Counter(gone)).elements())


@cache
def is_set(cards, variants):
    """Three of a rank or a run, with each sparrow tried as every card."""
    if "Q" in cards:
        if cards.count("Q") > 1 and "one-sparrow" in variants:
            return False
        return any(is_set((*minus(cards, "Q"), stand_in), variants) for stand_in in DECK[:-3])
    ranks = "".join(sorted(card[1] for card in cards))
    if "one-colour-runs" in variants and len({card[0] for card in cards}) > 1:
        return len(set(ranks)) == 1
    return len(set(ranks)) == 1 or ranks in "123456789"


def patterns(cards, winning_draw=False):
    colours, ranks = Counter(c[0] for c in cards), Counter(c[1] for c in cards if c != "Q")
    sizes, words = Counter(ranks.values()), [r for r in ranks if r in WORDS]
    directions, honors = set("ESWN") <= set(ranks), sum(ranks[w] for w in words) == 5
    found = {
        "Flush": 3 * any(colours[c] == 5 for c in "rgb"),
        "White Flush": 4 * (colours["w"] == 5),
        "Elements": 4 * (len(colours) == 5),
        "King of Sparrows": 6 * (colours["Q"] == 3),
        "Dare Dragon": 6 * (len(ranks) == 5 and "".join(sorted(ranks)) in "123456789"),
        "Pair": 2 * sizes[2],
        "Three of a Kind": 5 * sizes[3],
        "Four of a Kind": 10 * sizes[4],
        "Words": 0 if directions or honors else (0, 1, 3, 5, 9)[len(words)],
        "All Directions": 12 * directions,
        "Honors": 16 * honors,
        "Winning Draw": int(winning_draw and len(cards) == 5),
    }
    return +Counter(found)


def worth(cards, winning_draw=False):
    return sum(patterns(cards, winning_draw).values())


class Table:
    """What the lines of a log come to."""

    def __init__(self, variants=(), rounds=4):
        self.variants, self.rounds, self.round = tuple(variants), rounds, 0
        self.totals, self.is_between_rounds = {1: 0, 2: 0}, True

    def follow(self, line):
        who, verb, *words = line.split()
        if verb == "deck" and self.is_between_rounds:
            self.round, self.is_between_rounds = self.round + 1, False
            first = 2 - self.round % 2
            self.hands = {first: words[:5], 3 - first: words[5:10]}
            self.deck, self.pile, self.fresh, self.reshuffled = words[10:], [], [], None
            self.kept, self.unwanted = {1: [], 2: []}, {1: {}, 2: {}}
            self.offered = {1: [], 2: []}
        elif verb == "deck":
            self.deck, self.reshuffled, self.pile = words, list(words), minus(self.pile, words)
            self._fill(*self.owed)
        elif verb == "draw":
            self._fill(int(who), 6)
        else:
            self._end_turn(int(who), Move(self, int(who), " ".join([verb, *words])))

    def _fill(self, seat, size):
        self.owed = seat, size
        while self.deck and len(self.hands[seat]) < size:
            self.hands[seat].append(self.deck.pop(0))

    def _end_turn(self, seat, move):
        """A card that was let go is of no use to that hand, less surely as the hand changes."""
        passed = [] if move.taken else self.offered[seat]
        clues = self.unwanted[seat] | {card: 0.9 for card in passed if card != "Q"}
        old = (1 - (2 if move.card else 0.5) / 5) ** 2
        self.unwanted[seat] = {card: sure * old for card, sure in clues.items()}
        if not move.card:
            self.unwanted[seat][move.discards[0]] = 0.9
        self.offered[3 - seat] = move.discards
        self.hands[seat], self.kept[seat] = move.hand, move.kept
        self.pile = minus(self.pile, [move.taken]) + move.discards
        if move.goes_out:
            self.totals[seat] += move.points
            self.is_between_rounds = True
        else:
            self._fill(seat, 5)

    def unseen(self, seat):
        return minus(DECK, self.hands[seat] + self.pile + self.kept[1] + self.kept[2])

    def waits(self, hand, card):
        return any(
            is_set(tuple(sorted((card, *two))), self.variants) for two in combinations(hand, 2)
        )

    def risks(self, seat, *offers):
        """For each offer, the share of the other player's possible hands that could chow it."""
        unseen, clues = self.unseen(seat), self.unwanted[3 - seat]
        known = minus(unseen, self.reshuffled) if self.reshuffled else []
        kind = (lambda card: card) if "one-colour-runs" in self.variants else rank
        alike = {}
        for card in minus(unseen, known):
            alike.setdefault(kind(card), []).append(card)
        cards = sorted({*clues, *(card for offer in offers for card in offer)})

        @cache
        def wanted_by(*two):
            return frozenset(card for card in cards if self.waits(two, card))

        hands = Counter()

        def deal(hand, wanted, kinds, ways):
            if len(hand) == 5:
                hands[wanted] += ways
                return
            for place, group in enumerate(kinds):
                held, now = hand, wanted
                for taken, card in enumerate(group[: 5 - len(hand)], 1):
                    now = now.union(*(wanted_by(card, other) for other in held))
                    held = (*held, card)
                    deal(held, now, kinds[place + 1 :], ways * comb(len(group), taken))

        sure = frozenset().union(*(wanted_by(*two) for two in combinations(known, 2)))
        deal(tuple(known), sure, [*alike.values()], 1)
        for wanted in hands:
            for card in wanted & clues.keys():
                hands[wanted] *= 1 - clues[card]
        return [
            sum(n for wanted, n in hands.items() if wanted & {*offer} - {"Q"}) / hands.total()
            for offer in offers
        ]


class Move:
    """A move, and what it leaves before any card is drawn."""

    def __init__(self, table, seat, text):
        self.table, self.seat, self.text = table, seat, text
        self.verb, *words = text.split()
        self.cards, self.card = (words[:3], words[4]) if words[1:] else (words, None)
        self.taken = self.cards[0] if self.verb == "chow" else None
        self.hand = minus(table.hands[seat], self.cards[1:] if self.taken else self.cards)
        self.discards = minus(self.cards, [self.card])
        self.before = table.kept[seat]
        self.kept = self.before + [self.card] * bool(self.card)
        self.goes_out = len(self.kept) == 5
        self.patterns = patterns(self.kept, self.verb == "pung")
        self.points = self.patterns.total()
        self.pays = self.points - (0 if self.goes_out else worth(self.before))

    def live(self):
        return [card for card in self.table.unseen(self.seat) if self.table.waits(self.hand, card)]

    def sets(self, *more):
        threes = combinations(sorted([*self.hand, *more]), 3)
        return [three for three in threes if is_set(three, self.table.variants)]

    def in_play(self):
        return minus(DECK, self.kept + self.table.kept[3 - self.seat])

    def distance(self, pattern, *more):
        """The fewest more score cards that would earn a pattern, and what it would then pay."""
        trait = (lambda card: card[0]) if pattern in BY_COLOUR else rank
        alike, kept = {}, [*self.kept, *more]
        for card in minus(self.in_play(), more):
            alike.setdefault(trait(card), []).append(card)
        for needed in range(6 - len(kept)):
            for traits in combinations_with_replacement(alike, needed):
                cards = [card for one, n in Counter(traits).items() for card in alike[one][:n]]
                if len(cards) == needed and (points := patterns(kept + cards)[pattern]):
                    return needed, points
        return None, None

    def is_called(self, name):
        name = name[0].lower() + name[1:]
        if not self.card:
            return name == (f"discarding {title(self.cards[0])}" if self.cards else "drawing")
        found = re.fullmatch(r"(pung|chow)ing (\S+)(?: with (.+))? to keep (.+)", name)
        if not found:
            return name == f"keeping {title(self.card)}"
        verb, ranks, among, kept = found.groups()
        return (
            (verb, kept) == (self.verb, title(self.card))
            and sorted(ranks.split("-")) == sorted(map(rank, self.cards))
            and all(CARD_CALLED[one] in self.cards for one in listed(among or ""))
        )


def listed(text):
    return [one for one in re.split(", | and ", text) if one]


CHECKS = {}


def reads(sentence):
    """B and O are the best move and the other, N is a number, and X some words."""
    pattern = re.escape(sentence).replace("points", "points?").replace("cards", "cards?")
    pattern = re.sub(r"\b([BO])\b", r"(?P<\1>.+?)", pattern.replace("sets", "sets?"))
    pattern = re.sub(r"\bX\b", "(.+?)", re.sub(r"\bN\b", r"(-?\\d+)", pattern))
    return lambda check: CHECKS.setdefault(re.compile(pattern), check)


def totals(move):
    return move.table.totals[move.seat] + move.points, move.table.totals[3 - move.seat]


def is_last(move):
    return move.table.round == move.table.rounds


def theirs(move):
    return move.table.kept[3 - move.seat]


def adds(kept, card):
    return worth([*kept, card]) - worth(kept)


def owes_it_to(pattern, kept, card):
    return patterns([*kept, card])[pattern] > patterns(kept)[pattern]


@reads("B gives the same chance as O.")
def alike(best, other):
    return best.chance == other.chance


@reads("B over O is a close judgement: no plain difference explains it.")
def close(best, other):
    """At least it is not one of points, of a set or of a sparrow."""
    return (
        best.chance > other.chance
        and not (best.card and (not other.card or best.points > other.points))
        and (other.goes_out or best.hand.count("Q") <= other.hand.count("Q"))
    )


@reads("B ends the game at N to N, thanks to X; O ends it at N to N.")
def ends_higher(best, other, ours, rival, pattern, fewer, again):
    return (
        is_last(best)
        and best.goes_out
        and other.goes_out
        and (totals(best), totals(other)) == ((ours, rival), (fewer, again))
        and ours > fewer
        and best.patterns[pattern] > other.patterns[pattern]
    )


@reads("B takes the round for N points, thanks to X; O takes it for N.")
def takes_more(best, other, points, pattern, fewer):
    return (
        best.goes_out
        and other.goes_out
        and best.points == points > fewer == other.points
        and best.patterns[pattern] > other.patterns[pattern]
    )


@reads("B ends the game at N to N; O plays on.")
def ends(best, other, ours, rival):
    return is_last(best) and best.goes_out > other.goes_out and totals(best) == (ours, rival)


@reads("B takes the round for N points; O plays on, when they have N sets.")
def takes_nothing(best, other, points, sets):
    return takes(best, other, points, "", sets)


@reads("B takes the round for N points (X); O plays on, when they have N sets.")
def takes(best, other, points, names, sets):
    told = points, sorted(listed(names)), sets
    return best.goes_out > other.goes_out and told == (
        best.points, sorted(best.patterns), len(theirs(best)),
    )  # fmt: skip


@reads("B plays on; O ends the game at N to N.")
def plays_on(best, other, ours, rival):
    return ends(other, best, ours, rival) and ours <= rival


@reads("B makes set N of 5 and adds N points, for X; O passes it up.")
def makes_and_adds(best, other, number, points, pattern):
    return (
        makes(best, other, number, len(theirs(best)))
        and best.pays == points > 0
        and best.patterns[pattern] > other.patterns[pattern]
    )


@reads("B makes set N of 5, when they have N; O passes it up.")
def makes(best, other, number, sets):
    return best.card and not other.card and (number, sets) == (len(best.kept), len(theirs(best)))


def richer_draws(best, other, draws, points, pattern, fewer):
    """How many of the draws pay more, if all that is said of them is so."""
    base, richer = other.points - other.pays, []
    for drawn in draws:
        ways = [patterns([*best.kept, card], True) for cards in best.sets(drawn) for card in cards]
        if ways := [way for way in ways if way.total() > other.points]:
            richer.append(ways)
    every = [way for ways in richer for way in ways]
    richest = [way for way in every if way.total() == base + points]
    is_so = (
        other.card
        and not best.card
        and other.pays == fewer
        and max(way.total() for way in every) == base + points
        and any(way[pattern] > other.patterns[pattern] for way in richest)
    )
    return len(richer) if is_so else None


@reads("B pays more on every draw, up to N points with X; O pays N.")
def every_draw(best, other, *told):
    table = best.table
    draws = table.unseen(best.seat) if table.deck else table.pile
    if best.discards and len(table.deck) <= 3:  # the other player may empty the deck first
        return False
    return richer_draws(best, other, draws, *told) == len(draws)


@reads("B plays for more: N of N unseen cards would pay more, up to N points with X; O pays N.")
def some_draws(best, other, count, unseen, *told):
    draws = best.table.unseen(best.seat)
    return len(draws) == unseen and richer_draws(best, other, draws, *told) == count


@reads("B adds N points, for X; O adds N.")
def adds_more(best, other, points, pattern, fewer):
    return (
        best.pays == points > fewer == other.pays
        and best.patterns[pattern] > other.patterns[pattern]
    )


@reads("B leaves X open, which pays N; O rules it out.")
def keeps_open(best, other, pattern, points):
    return best.distance(pattern)[1] == points and other.distance(pattern)[0] is None


@reads("B leaves you N score cards from X, which pays N; O leaves you N.")
def nearer(best, other, needed, pattern, points, more):
    return (
        best.distance(pattern) == (needed, points) and other.distance(pattern)[0] == more > needed
    )


@reads("B leaves N cards in play that would make X; O leaves N.")
def more_ways(best, other, count, pattern, fewer):
    ways = [sum(owes_it_to(pattern, m.kept, card) for card in m.in_play()) for m in (best, other)]
    return ways == [count, fewer] and count > fewer


@reads("B leaves a wild sparrow in your hand; after O, it is gone.")
def saves_a_sparrow(best, other):
    return best.hand.count("Q") > other.hand.count("Q")


@reads("B leaves X in hand, a set for your next turn; O leaves none.")
def holds_a_set(best, other, ranks):
    held = [sorted(map(rank, cards)) for cards in best.sets()]
    return sorted(ranks.split("-")) in held and not other.sets()


@reads("B leaves N cards live, including X; O leaves N.")
@reads("B leaves N card live, namely X; O leaves N.")
def more_live(best, other, count, names, fewer):
    unseen, only_ours = best.table.unseen(best.seat), minus(best.live(), other.live())
    meant = [[c for c in unseen if one in (title(c), f"the {rank(c)}s")] for one in listed(names)]
    return len(best.live()) == count > fewer == len(other.live()) and all(
        cards and set(cards) <= set(only_ours) for cards in meant
    )


@reads("B holds on to X, a step towards X, which pays N; O lets it go.")
def holds_a_step(best, other, name, pattern, points):
    card, (needed, pays) = CARD_CALLED[name], best.distance(pattern)
    return (
        card in best.hand
        and card not in other.hand
        and pays == points
        and best.distance(pattern, card)[0] == needed - 1
    )


@reads("B holds on to X, which would add N points for X; O lets it go.")
def holds_points(best, other, name, points, pattern):
    card = CARD_CALLED[name]
    return (
        card in best.hand
        and card not in other.hand
        and adds(best.kept, card) == points > 0
        and owes_it_to(pattern, best.kept, card)
    )


@reads("B lets X in your hand add N points next, for X; after O none adds as much.")
def sets_up(best, other, name, points, pattern):
    card = CARD_CALLED[name]
    return (
        card in best.hand
        and adds(best.kept, card) == points > max(adds(other.kept, held) for held in other.hand)
        and owes_it_to(pattern, best.kept, card)
    )


@reads("B runs a risk of about N% of feeding a chow; O runs N%.")
def safer(best, other, less, more):
    ours, rival = best.table.risks(best.seat, best.discards, other.discards)
    return ours < rival and max(abs(ours - less / 100), abs(rival - more / 100)) <= RISK_ERROR


@reads("B denies them X, which would add N points for their X; O offers it.")
def denies(best, other, name, points, pattern):
    card = CARD_CALLED[name]
    return (
        card in minus(other.discards, [*best.discards, "Q"])
        and adds(theirs(best), card) == points > 0
        and owes_it_to(pattern, theirs(best), card)
    )


def check(table, seat, chances, played, reason):
    """The name of a reason's kind, and whether it is true of the best move and one other."""
    best, *others = moves = [Move(table, seat, text) for text in chances]
    for move in moves:
        move.chance = chances[move.text]
    for pattern, is_true in CHECKS.items():
        if (found := pattern.fullmatch(reason)) and best.is_called(found["B"]):
            named = [m for m in others if m.is_called(found["O"]) and played in (best.text, m.text)]
            if found["O"].startswith("keeping"):
                named = [move for move in named if move.cards == best.cards]
            names = pattern.groupindex.values()
            told = [text for n, text in enumerate(found.groups(), 1) if n not in names]
            told = [int(text) if re.fullmatch(r"-?\d+", text) else text for text in told]
            return is_true.__name__, any(is_true(best, other, *told) for other in named)
    return "unread", False
