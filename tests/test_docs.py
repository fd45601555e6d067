"""The docs say what the product does."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from service.api.problems import TYPES
from service.decks.games import GAMES
from service.decks.rules import Mulligan
from tests.servers import DECKODDS, environment, serving

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
# A shell block, followed at once by what it prints.
EXAMPLE = re.compile(r"```sh\n((?:(?!```).)*)```\n```text\n(.*?)```", re.DOTALL)


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def outputs(page, server):
    """Run a page's examples in one shell, as a reader would."""
    script = "printf '\\0'\n".join(commands for commands, _ in EXAMPLE.findall(page))
    script = "export no_proxy=127.0.0.1\n" + script.replace("127.0.0.1:8000", f"127.0.0.1:{server.port}")
    return subprocess.run(["sh", "-c", script], capture_output=True, encoding="utf-8", check=True).stdout.split("\0")


def with_the_readmes_cards(folder):
    """A database whose catalogue has just those."""
    spells = {
        "{U}": ["Brainstorm", "Ponder", "Mental Note", "Thought Scour", "Spell Pierce", "Delver of Secrets"],
        "{U}{U}": ["Counterspell"],
        "{3}{U}": ["Deem Inferior"],
        "{6}{U}": ["Tolarian Terror"],
        "{5}{U}{U}": ["Cryptic Serpent"],
    }
    cards = [{"name": name, "mana_cost": cost} for cost, names in spells.items() for name in names]
    cycling = {"use": "hand", "pay": "{1}", "finds": [{"only": ["island"], "to": "hand"}]}
    cards.append({"name": "Lórien Revealed", "mana_cost": "{3}{U}{U}", "abilities": [cycling]})
    cards.append({"name": "Island", "tags": ["basic", "land", "island"], "produces": "U"})
    url, lines = f"sqlite:///{folder}/docs.sqlite3", "\n".join(map(json.dumps, cards)).encode()
    subprocess.run([DECKODDS, "cards", "load", "mtg", "-"], input=lines, env=environment(url), check=True)
    return url


@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("jq")), reason="the examples need curl and jq")
@pytest.mark.parametrize(("name", "examples"), [("README.md", 5), ("docs/recipes.md", 15), ("docs/effects.md", 4)])
def test_the_examples_print_what_the_page_shows(name, examples, tmp_path):
    shown = [output for _, output in EXAMPLE.findall(read(name))]
    assert len(shown) == examples
    with serving(with_the_readmes_cards(tmp_path), workers=1) as server:
        assert outputs(read(name), server) == shown


def preset_row(game):
    rules = game.rules

    def pair(cards):
        return "/".join(map(str, dict.fromkeys([cards["first"], cards["second"]])))

    unusual = {name: value for name, value in vars(rules.mulligan).items() if value != getattr(Mulligan, name)}
    mulligan = ", ".join(f"{name} {value}" for name, value in unusual.items()) or "none"
    mulligan += "".join(f"; must_open {name} by {rules.must_open_by}" for name in rules.must_open)
    cells = [game.size, pair(rules.hand), pair(rules.first_turn_draws), rules.draws_per_turn, rules.face_down, mulligan]
    return f"| `{game.id}` | {' | '.join(map(str, cells))} |"


def test_the_table_of_presets_matches_the_data():
    assert "\n".join(map(preset_row, GAMES.values())) in read("docs/games.md")


def test_every_problem_type_and_note_code_is_listed():
    source = "".join(file.read_text(encoding="utf-8") for file in (ROOT / "service/questions").rglob("*.py"))
    codes = re.findall(r'\bnote\(\s*"(\w+)"', source)
    assert len(codes) > 10
    listed = read("docs/api.md") + read("docs/questions.md") + read("docs/effects.md")
    assert [name for name in [*TYPES, *codes] if f"`{name}`" not in listed] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
