import csv
import io
from xml.etree import ElementTree

import pytest

from service.api.kinds import EXAMPLE_DECK, EXAMPLE_MAGIC_DECK, KINDS
from service.engine.budget import Budget
from service.engine.chance import Chance
from service.messages import TooComplex
from service.questions.calculator import CalculatorQuestion, calculator
from service.questions.gacha import GachaQuestion, gacha
from service.render import render
from service.render.layouts import sheets_for
from service.render.plain import width, wrapped
from tests.asking import typed_answer

SVG = "{http://www.w3.org/2000/svg}"
NASTY = "=1+1;@x <script>alert(1)</script> | *a* [b](http://c) \x1b[31m\x9b\u202e\uffff\n&amp;"


def batch_of(deck, questions):
    return typed_answer("batch", deck, questions=questions)


def every_answer():
    answers = {name: typed_answer(name, kind.example_deck, **kind.example) for name, kind in KINDS.items()}
    return answers | {
        "batch": batch_of(EXAMPLE_DECK, [{"kind": "exact"}, {"kind": "turns", "when": "nexus"}]),
        "failed batch": batch_of(EXAMPLE_DECK, [{}]),
        "calculator": calculator(CalculatorQuestion(size=60, copies=4, draws=7), Budget()),
        "calculator without rows": calculator(CalculatorQuestion(size=60, copies=4, draws=7, rows=False), Budget()),
        "one row of zero": typed_answer("turns", EXAMPLE_DECK, when="nexus > 8", through=0),
        "no mulligan left": typed_answer("advice", EXAMPLE_DECK, when="nexus", hand={"other": 4}, mulligans_taken=1),
        "simulated": typed_answer("turns", EXAMPLE_DECK, when="nexus", through=2, method="simulated"),
        "no chance at first": typed_answer("turns", EXAMPLE_DECK, when="defence", given="nexus >= 5", through=2),
        "no chance at all": typed_answer("turns", EXAMPLE_DECK, when="defence", given="nexus >= 9", through=2),
        "builds by turn": typed_answer("compare", EXAMPLE_DECK, when="nexus", through=2, variants=[{"deck": {}}]),
        "a build with no chance": typed_answer(
            "compare", EXAMPLE_DECK, when="defence", given="nexus", variants=[{"deck": {"groups": {"nexus": 0}}}]
        ),
        "magic report": typed_answer("report", EXAMPLE_MAGIC_DECK),
        "gacha": gacha(GachaQuestion(rate=0.001, pulls=10_000), Budget()),
    }


ANSWERS = every_answer()


@pytest.mark.parametrize("name", ANSWERS)
def test_every_answer_comes_in_every_format(name):
    answer = ANSWERS[name]
    title = sheets_for(answer)[0].summary
    assert render(answer, "text").startswith(title)
    assert render(answer, "markdown").replace("\\", "").replace("&lt;", "<").startswith(title)
    lines = list(csv.reader(io.StringIO(render(answer, "csv"))))
    assert len(lines) > 1
    assert len({len(line) for line in lines}) == 1
    chart = ElementTree.fromstring(render(answer, "svg"))
    assert chart.get("role") == "img"
    assert chart.find(f"{SVG}title").text.startswith(title)


def test_a_curve_in_each_format():
    answer = typed_answer("turns", {"size": 4, "groups": {"a": 1}, "rules": {"hand": 1}}, when="a", through=1)
    summary = "The chance of a (going first) is 25.0% in the opening hand and 50.0% by turn 1.\n\n"
    assert render(answer, "text") == summary + "turn  chance\n   0   25.0%  ███████▌\n   1   50.0%  ███████████████\n"
    table = "| turn | chance |\n| ---: | -----: |\n|    0 |  25.0% |\n|    1 |  50.0% |\n"
    assert render(answer, "markdown") == summary + table
    assert render(answer, "csv") == "turn,probability,fraction\r\n0,0.25,1/4\r\n1,0.5,1/2\r\n"
    chart = ElementTree.fromstring(render(answer, "svg"))
    assert chart.find(f"{SVG}desc").text == "turn 0: chance 25.0%. turn 1: chance 50.0%."
    assert {"Turn", "Chance", "25.0%", "50%"} <= {text.text for text in chart.iter(f"{SVG}text")}
    heights = [float(dot.get("cy")) for dot in chart.iter(f"{SVG}circle")]
    top, *_, bottom = sorted(float(line.get("y1")) for line in chart.iter(f"{SVG}line"))
    assert heights == [(top + bottom) / 2, top]


@pytest.mark.parametrize(
    ("probability", "fraction", "expected"),
    [
        (0.0, "0/1", "0.0%"),
        (0.0, "1/1" + "0" * 400, "<0.1%"),
        (0.0004, "1/2500", "<0.1%"),
        (0.0625, "1/16", "6.3%"),
        (0.9995, "1999/2000", ">99.9%"),
        (1.0, "9" * 20 + "/1" + "0" * 20, ">99.9%"),
        (1.0, "1/1", "100.0%"),
    ],
)
def test_a_possible_thing_is_never_zero_per_cent_nor_an_unsure_one_a_hundred(probability, fraction, expected):
    assert Chance(probability, fraction).percent == expected


def nasty_answers():
    facts = {NASTY: {"mana_cost": "{W}"}, "Plains": {"tags": ["land"], "produces": "W"}}
    deck = {"game": "mtg", "cards": {NASTY: 4, "Plains": 20}, "groups": {"b": 4}, "facts": facts}
    when = f"'{NASTY}' and b"
    questions = [
        {"kind": "table", "when": when, "vary": ["b"], "copies": [1, 2], "columns": [{"label": NASTY}, {}]},
        {"kind": "best-split", "when": when, "vary": [NASTY, "b"], "slots": 3},
        {"kind": "advice", "when": when, "hand": {NASTY: 1, "other": 6}},
        {"kind": "at-least", "group": NASTY, "count": 5},
        {"kind": "at-least", "group": NASTY + "?", "label": NASTY},
        {"kind": "compare", "when": "b", "title": NASTY, "label": NASTY, "variants": [{"label": NASTY, "deck": {}}]},
        {"kind": "compare", "when": "b", "through": 1, "variants": [{"label": NASTY, "deck": {}}]},
        {"kind": "mana"},
        {"kind": "report", "goals": {NASTY + "!": "b"}},
    ]
    whole = batch_of(deck, questions)
    assert [answer.kind for answer in whole.answers].count("problem") == 1
    return [whole, *(answer for answer in whole.answers if answer.kind != "problem")]


@pytest.mark.parametrize("answer", nasty_answers(), ids=lambda answer: answer.kind)
def test_users_text_stays_text(answer):
    assert all(line.isprintable() for line in render(answer, "text").split("\n"))

    markdown = render(answer, "markdown")
    assert not any(markup in markdown for markup in ("<script", " *a*", " [b]", "http://", "\x1b", " &amp; "))
    for table in markdown.split("\n\n"):
        assert len({line.replace("\\|", "").count("|") for line in table.splitlines()}) == 1

    for delimiter in ",;":
        cells = [cell for line in csv.reader(io.StringIO(render(answer, "csv")), delimiter=delimiter) for cell in line]
        assert not any(cell.lstrip().startswith(("=", "+", "-", "@")) for cell in cells)

    chart = ElementTree.fromstring(render(answer, "svg"))
    assert not [element for element in chart.iter() if "script" in element.tag]
    assert "<script>alert(1)" in "".join(chart.itertext())


def test_columns_line_up_with_wide_and_combining_characters():
    columns = [{"label": "白き龍の先攻"}, {"label": "Se\u0301ance turn"}]
    table = typed_answer("table", EXAMPLE_DECK, when="nexus", vary=["nexus"], copies=[1, 10], columns=columns)
    assert {width(line) for line in render(table, "text").splitlines()[2:]} == {len("copies") + 2 + 12 + 2 + 11}


def test_a_layout_that_would_be_mostly_padding_is_refused():
    names = [chr(0x4E00 + number) * 200 for number in range(12)]
    deck = {"size": 40, "groups": dict.fromkeys(names, 0)}
    splits = typed_answer("best-split", deck, when=names[0], draws=5, vary=names, slots=3, top=1000)
    with pytest.raises(TooComplex, match="fewer rows"):
        render(splits, "text")


@pytest.mark.parametrize("form", ["text", "markdown", "svg"])
def test_a_simulated_chance_shows_its_margin(form):
    answer = typed_answer("at-least", EXAMPLE_DECK, group="nexus", method="simulated")
    assert f"{100 * answer.chance.probability:.1f}% ± 0.2" in render(answer, form).split("met", 1)[1]


def test_a_spreadsheet_gets_margins_and_differences_as_numbers():
    variants = [{"label": "more", "deck": {"groups": {"nexus": 10}}}]
    answer = typed_answer("compare", EXAMPLE_DECK, when="nexus", draws=1, variants=variants)
    assert render(answer, "csv").splitlines() == [
        "build,cards,probability,fraction,difference",
        "as it is,50,0.16,4/25,0.0",
        "more,50,0.2,1/5,0.04",
    ]
    assert "more         50   20.0%        +4.0" in render(answer, "text")
    simulated = ANSWERS["simulated"]
    header, first, *_ = csv.reader(io.StringIO(render(simulated, "csv")))
    assert (header, float(first[2])) == (["turn", "probability", "margin"], simulated.turns[0].chance.margin)


def test_a_title_heads_every_format():
    answer = typed_answer("turns", EXAMPLE_DECK, when="nexus", title="Nexus")
    assert render(answer, "text").startswith("Nexus\n=====\n\nThe chance")
    assert render(answer, "markdown").startswith("### Nexus\n\nThe chance")
    assert ElementTree.fromstring(render(answer, "svg")).find(f"{SVG}title").text == "Nexus"


def test_a_report_says_each_note_once():
    deck = EXAMPLE_MAGIC_DECK | {"cards": EXAMPLE_MAGIC_DECK["cards"] | {"Mystery": 1}}
    assert render(typed_answer("report", deck), "text").count("No facts are known") == 1


def test_wrapping_loses_nothing_and_fits_wide_characters():
    text = "白き龍 " * 30 + "x" * 50
    lines = list(wrapped(text, 20))
    assert max(map(width, lines)) == 20
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


@pytest.mark.parametrize("kind", ["combo", "batch"])
def test_csv_has_the_notes(kind):
    deck = {"game": "mtg", "cards": {"Islnad": 20, "Plains": 4}, "facts": {"Plains": {"tags": ["land"]}}}
    fields = {"when": "lands"} | ({"questions": [{"kind": "combo"}] * 2} if kind == "batch" else {})
    first, *rest = csv.DictReader(io.StringIO(render(typed_answer(kind, deck, **fields), "csv")))
    assert 'No facts are known for "Islnad"' in first["notes"]
    assert rest[-1]["notes"] == ""
