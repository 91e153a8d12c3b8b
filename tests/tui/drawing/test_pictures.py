import json

import pytest

from core import data
from core.rules.errors import DataError
from tui.drawing.art import Ink, Pen, line
from tui.drawing.pictures import read_painting

PATCH = {"colour": "#C04020", "strokes": ["line 0,0 9,0 0,9"]}


def painting(folder, ink):
    (folder / "a.json").write_text(json.dumps({"bird": [ink]}))
    return read_painting(data.load(folder / "a.json")["bird"])


def test_an_ink_is_a_patch_unless_it_has_a_pen(tmp_path):
    patch = Ink((192, 64, 32), (line((0, 0), (9, 0), (0, 9)),))
    assert painting(tmp_path, PATCH) == (patch,)
    pen = {"pen": "knife", "weight": 3}
    assert painting(tmp_path, PATCH | pen) == (patch._replace(pen=Pen.KNIFE, weight=3),)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"colour": "red"}, "must be a colour like #c04020"),
        ({"pen": "quill"}, "quill"),
        ({"pen": "even"}, "weight"),
        ({"strokes": ["line 0,0"]}, "is no stroke"),
    ],
)
def test_a_fault_in_a_painting_is_named(tmp_path, change, cause):
    with pytest.raises(DataError, match=cause):
        painting(tmp_path, PATCH | change)
