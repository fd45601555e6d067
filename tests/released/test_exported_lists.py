"""A list that a release exported opens whole. tests/store does the same for databases and backups."""

import json
from pathlib import Path

import pytest

from service.decklists import read_decklist

HERE = Path(__file__).parent


@pytest.mark.parametrize("version", [1, 2])
def test_each_version_gives_the_deck_that_was_exported(version):
    reading = read_decklist((HERE / f"decklist-{version}.txt").read_bytes())
    assert reading.deck == json.loads((HERE / f"decklist-{version}.json").read_text(encoding="utf-8"))
