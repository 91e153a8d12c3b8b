"""The examples in the source's docstrings."""

import doctest
import importlib

import pytest

from tests.sitting import ROOT

MODULES = sorted(
    ".".join(source.relative_to(ROOT).with_suffix("").parts)
    for package in ("core", "tui", "hanzi", "tienzique")
    for source in (ROOT / package).rglob("*.py")
    if ">>> " in source.read_text(encoding="utf-8")
)


@pytest.mark.parametrize("module", MODULES)
def test_examples(module):
    results = doctest.testmod(importlib.import_module(module))
    assert results.attempted and not results.failed
