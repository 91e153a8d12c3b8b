"""How each lesson's grid begins. It is how a lesson's log is known, so none is ever taken out."""

BASICS = (
    "grid 果/p 手/a 鬼/p 舌/a 女/p 告/a 眉/p 母/a 有/p 手/p "
    "果/a 骨/p 相/a 古/p 鼻/a 鬼/a 甘/p 母/p 白/a"
)
SHOWDOWN = "grid 白/a 果/p 母/p 告/a 手/p 有/a 果/a"
_OF_OLDER_VERSIONS = ("grid 果/p 白/a 手/p 舌/a 女/p 告/a 眉/p 母/a 有/p 鬼/a 果/a 骨/p",)
ALL = (BASICS, SHOWDOWN, *_OF_OLDER_VERSIONS)
