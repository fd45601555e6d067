from fractions import Fraction
from math import comb

import pytest

from service.decks.games import GAMES
from service.engine.budget import Budget
from service.messages import Refusal
from tests.asking import ask, chance

MAGIC = {
    "game": "mtg",
    "cards": {"Plains": 16, "Island": 8, "Knight": 4, "Denial": 4},
    "facts": {
        "Plains": {"tags": ["land"], "produces": "W"},
        "Island": {"tags": ["land"], "produces": "U"},
        "Knight": {"mana_cost": "{1}{W}"},
        "Denial": {"mana_cost": "{U}{U}"},
    },
}
POKEMON = {
    "game": "pokemon",
    "cards": {"Pup": 4, "Kit": 1, "Teacher": 4, "Rod": 2, "Spark": 10},
    "facts": {"Pup": {"tags": ["basic"]}, "Kit": {"tags": ["basic"]}, "Teacher": {"tags": ["supporter"]}},
}


def sections(deck, **fields):
    return {section["title"]: section for section in ask("report", deck, **fields)["sections"]}


def by_label(table):
    cells = zip(table["columns"], table["rows"][0]["cells"], strict=True)
    return {column["label"]: Fraction(cell["fraction"]) for column, cell in cells}


def test_magic_gets_mulligans_land_drops_each_spell_and_the_short_colour():
    found = sections(MAGIC)
    assert list(found) == [
        "Each spell on curve",
        "The opening hand",
        "Mulligans",
        "Land drops",
        "Colours",
        "The colour that is short: blue",
    ]
    kept = by_label(found["Mulligans"])
    assert kept["A hand of 7"] == Fraction(sum(comb(24, n) * comb(36, 7 - n) for n in range(2, 6)), comb(60, 7))
    assert sum(kept.values()) == 1
    assert found["The colour that is short: blue"]["copies"] == 20
    assert ask("report", MAGIC)["summary"].endswith(
        "24 lands; a hand of 7 in 84.4%; 3 lands by turn 3 in 89.2%; blue is short."
    )
    assert "with 8 sources" in found["The colour that is short: blue"]["summary"]


@pytest.mark.parametrize("deck", [MAGIC, POKEMON, {"game": "lorcana", "groups": {"songs": 8}}])
def test_each_section_is_what_its_own_question_gives(deck):
    reworded = {"summary": "", "notes": []}
    for section in sections(deck, going="second").values():
        assert section["question"].get("going", "second") == "second"
        assert ask(section["kind"], deck, **section["question"]) | reworded == section | reworded


def test_pokemon_gets_mulligans_a_lone_basic_a_supporter_and_prizes():
    found = sections(POKEMON)
    start, none = by_label(found["The start"]), Fraction(comb(55, 7), comb(60, 7))
    assert start["A mulligan"] == none
    assert start["A lone Basic"] == Fraction(5 * comb(55, 6), comb(60, 7)) / (1 - none)
    assert start["A Supporter in hand on turn 1 (4 in the deck)"] == chance("combo", POKEMON, when="Teacher")
    prized = by_label(found["What may be prized"])
    assert prized["Both of a 2-of, like Rod"] == chance("combo", POKEMON, when="Rod = 2", zone="face_down")
    assert prized["A 1-of Basic, like Kit"] < Fraction(6, 60)


def test_other_games_get_odds_by_copies_and_by_cost():
    deck = {"game": "hearthstone", "cards": {"Imp": 2}, "facts": {"Imp": {"numbers": {"cost": 1}}}}
    found = sections(deck)
    assert found["Drawing a card"]["rows"][0]["cells"][0]["fraction"] == "1/10"
    assert by_label(found["On curve"]) == {"Cost 1 by turn 1 (2 in the deck)": 1 - Fraction(comb(28, 4), comb(30, 4))}


def test_goals_are_shown_by_turn_under_the_decks_own_plan():
    deck = MAGIC | {"goals": {"good start": "Knight and lands >= 2"}, "plan": {"keep": ["lands >= 3"]}}
    found = sections(deck)
    assert found["Goal: good start"]["turns"] == ask("turns", deck, when="'good start'", mulligan="fixed")["turns"]
    assert found["Each spell on curve"]["question"]["keep"] == ["lands >= 3"]
    assert sections(MAGIC, goals={"g": "Knight"})["Goal: g"]["question"]["mulligan"] == "never"


@pytest.mark.parametrize("game", GAMES)
def test_every_preset_has_a_whole_report(game):
    answer = ask("report", {"game": game, "groups": {"basic": 8}})
    assert answer["sections"]
    assert answer["notes"] == []


def test_a_section_that_cannot_be_answered_spoils_no_other():
    answer = ask("report", MAGIC | {"goals": {"lost": "Ghost"}})
    assert len(answer["sections"]) == 6
    assert "Ghost" in answer["notes"][-1]["message"]
    starved = ask("report", MAGIC, budget=Budget(20_000), method="exact")
    assert "section_left_out" in [note["code"] for note in starved["notes"]]


def test_without_facts_a_report_uses_the_lands_group_and_says_what_is_missing():
    answer = ask("report", {"game": "mtg", "cards": {"Plains": 24}, "groups": {"Lands": ["Plains"]}})
    assert [section["title"] for section in answer["sections"]] == ["The opening hand", "Land drops"]
    assert "deckodds cards update" in answer["notes"][0]["message"]


def test_unknown_cards_are_counted_in_each_summary_that_leans_on_facts():
    answer = ask("report", MAGIC | {"cards": MAGIC["cards"] | {"Mystery": 3}})
    assert all(
        each["summary"].endswith("1 listed card (3 copies) is unknown.") for each in (answer, *answer["sections"])
    )


def test_a_deck_without_turns_has_no_report():
    with pytest.raises(Refusal, match="needs a `game`"):
        ask("report", {"size": 40})


def test_a_report_in_a_batch_is_whole():
    questions = [{"kind": "report"}, *[{"kind": "combo", "when": "Knight"}] * 99]
    assert ask("batch", MAGIC, questions=questions)["answers"][0] == ask("report", MAGIC)


def test_a_section_repeats_the_reports_own_goals():
    section = sections(MAGIC, goals={"g": "early"}, groups={"early": ["Knight"]})["Goal: g"]
    assert ask("turns", MAGIC, **section["question"])["turns"] == section["turns"]


def test_the_decks_own_lands_win_over_the_tag_and_a_note_says_so():
    deck = MAGIC | {"cards": MAGIC["cards"] | {"Islnd": 2}, "groups": {"lands": ["Plains", "Island", "Islnd"]}}
    answer = ask("report", deck)
    assert "26 lands" in answer["summary"]
    assert "hidden_tag" in [note["code"] for section in answer["sections"] for note in section["notes"]]


def test_a_plan_that_keeps_nothing_gives_way_to_the_usual_one():
    assert sections(MAGIC | {"plan": {"max_mulligans": 1}}) == sections(MAGIC)


def test_a_colour_that_nothing_makes_is_in_the_summary_only_if_many_spells_need_it():
    facts = MAGIC["facts"] | {"Shock": {"mana_cost": "{R}"}}
    many, one, none = (
        ask("report", MAGIC | {"size": None, "cards": MAGIC["cards"] | {"Shock": copies}, "facts": facts})
        for copies in (20, 1, 0)
    )
    assert "nothing makes red" in many["summary"]
    assert "nothing makes" not in one["summary"]
    assert "no_sources" in [note["code"] for note in one["notes"]]
    assert none["summary"] == ask("report", MAGIC)["summary"]
