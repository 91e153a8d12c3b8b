import pytest

from tienzique.card_data import STANDARD


@pytest.mark.parametrize(
    ("card", "rank", "title"),
    [("r5", "5", "red 5"), ("gE", "East", "green East"), ("Q", "sparrow", "a sparrow")],
)
def test_a_card_has_a_name_for_a_sentence(card, rank, title):
    face = STANDARD.faces[card]
    assert (str(face.rank_title), str(face.title)) == (rank, title)


def test_a_pattern_has_a_name_for_a_sentence():
    assert str(STANDARD.prices["flush"].title) == "Flush"
