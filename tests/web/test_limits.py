"""The page checks some limits before it asks. One that is too low would block what the service allows."""

import re
from pathlib import Path

import pytest

from service import limits

WEB = Path(__file__).parents[2] / "service/web"


@pytest.mark.parametrize(
    ("file", "name", "limit"),
    [
        ("bench/deck.js", "MOST_CARDS", limits.DECK_CARDS),
        ("calculator/checks.js", "MOST_CARDS", limits.CALCULATOR_SIZE),
        ("calculator/checks.js", "MOST_DRAWS", limits.CALCULATOR_DRAWS),
        ("deck/card-editor.js", "MOST_NUMBER", limits.NUMBER),
        ("effects/controls.js", "MOST", limits.HAND),
        ("effects/editor.js", "MOST_OTHER_WAYS", limits.OTHER_WAYS),
        ("effects/steps.js", "DEEPEST", limits.ELSE_DEPTH),
        ("question/plan.js", "MOST_RULES", limits.KEEP_RULES),
        ("saving/save.js", "NAME_LENGTH", limits.NAME_LENGTH),
    ],
)
def test_the_page_has_the_services_limit(file, name, limit):
    (written,) = re.findall(rf"const {name} = ([\d_]+);", (WEB / file).read_text(encoding="utf-8"))
    assert int(written) == limit
