"""How each lesson's deck begins. It is how a lesson's log is known, so none is ever taken out."""

BASICS = (
    "deck r1 g2 b8 w9 rE g3 b4 rS bW bN g5 gD w1 b3 w4 rW r7 g6 gS bS b9 g9 r5 b6 gE r6 w2 w3 g4 Q"
)
_OF_OLDER_VERSIONS = ("deck r1 g2 b7 w8 gN rS bW g9 w1 bD rE g3 b3 w4 gW r9",)
ALL = (BASICS, *_OF_OLDER_VERSIONS)
