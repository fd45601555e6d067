import re
from math import comb

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import percent


@pytest.fixture
def visitor(new_visitor):
    return new_visitor().go("/")


def test_the_first_view_answers_for_four_copies_in_sixty(visitor):
    result = visitor.result("calculator")
    expect(result.locator(".headline")).to_have_text("39.9% about 1 in 2.5")
    expect(result).to_contain_text(f"Total combinations{comb(60, 7):,}")
    expect(result).to_contain_text(f"Without the card{comb(56, 7):,}")
    expect(result.locator(".bar")).to_have_count(5)
    expect(result.locator(".bar.marked")).to_have_count(4)
    assert visitor.table("calculator")[1] == ["1", "33.63%", "39.95%", "93.68%"]


def test_a_game_fills_in_the_deal_and_the_address_shares_it_until_reset(visitor, new_visitor):
    visitor.page.locator("#game").select_option("yugioh")
    expect(visitor.field("Deck size")).to_have_value("40")
    expect(visitor.field("Cards drawn")).to_have_value("5")
    visitor.fill({"Copies in deck": 3, "Copies wanted": 2})
    visitor.field("Exactly 2").check()
    expect(visitor.headline("calculator")).to_have_text(percent(comb(3, 2) * comb(37, 3) / comb(40, 5)))
    visitor.page.get_by_label("With replacement").check()
    visitor.press("Calculate")
    replaced = percent(comb(5, 2) * (3 / 40) ** 2 * (37 / 40) ** 3)
    expect(visitor.result("calculator").locator(".summary")).to_have_text(
        f"The chance of exactly 2 of 3 copies in 5 cards drawn from 40, putting each back, is {replaced}."
    )
    expect(visitor.page).to_have_url(re.compile("replacement=true"))

    friend = new_visitor().go(visitor.page.url)
    expect(friend.headline("calculator")).to_have_text(replaced)
    friend.press("Reset")
    expect(friend.headline("calculator")).to_have_text("39.9%")
    expect(friend.field("Deck size")).to_have_value("60")
    expect(friend.page.get_by_label("With replacement")).not_to_be_checked()
    expect(friend.page).to_have_url(f"{friend.server.url}/")


def test_copy_results_gives_the_answer_to_what_was_just_typed(visitor):
    visitor.fill({"Copies in deck": 1})
    visitor.press("Copy results")
    text = visitor.clipboard("Results")
    assert text.startswith("The chance of at least 1 of 1 copy in 7 cards drawn from 60 is 11.7%.")
    assert "Exact fraction: 7/60" in text
    assert "copies=1" in text.splitlines()[-1]


def test_an_unusual_value_gets_a_hint_and_an_impossible_one_a_message_and_no_number(visitor):
    copies = visitor.field("Copies in deck")
    copies.fill("24")
    expect(copies).to_have_accessible_description(re.compile("usual limit is 4"))
    expect(visitor.headline("calculator")).to_have_text("97.8%")
    for wrong, message in [("61", "cannot hold 61"), ("2.5", "whole number"), ("", "whole number")]:
        copies.fill(wrong)
        expect(copies).to_have_accessible_description(re.compile(message))
        expect(copies).to_have_attribute("aria-invalid", "true")
        expect(visitor.page.locator("#calculator-result")).not_to_contain_text("%")
    visitor.press("Calculate")
    expect(copies).to_be_focused()
    copies.press("ArrowUp")
    expect(visitor.headline("calculator")).to_have_text("11.7%")


def test_only_the_impossible_is_zero_and_only_the_certain_a_hundred(visitor):
    headline = visitor.result("calculator").locator(".headline")
    visitor.fill({"Copies wanted": 5})
    expect(headline).to_have_text("0.0% impossible")
    expect(visitor.result("calculator")).to_contain_text("cannot happen with 4 copies in the deck")
    visitor.field("At most 5").check()
    expect(headline).to_have_text("100.0% certain")
    visitor.fill({"Copies wanted": 3})
    expect(headline).to_have_text(">99.9% misses about 1 in 13,932")
    visitor.field("Exactly 3").check()
    # So unlikely that its float is 0, and so long that the distribution must be left out.
    visitor.expect_failures(422)
    visitor.fill({"Deck size": "100,000", "Copies in deck": 7000, "Cards drawn": 1000, "Copies wanted": 1000})
    expect(headline).to_have_text(re.compile(r"^<0\.1% about 1 in \d\.\d\d × 10[⁰¹²³⁴⁵⁶⁷⁸⁹]{4}$"))
    expect(visitor.result("calculator")).to_contain_text("too long to show")


def test_the_form_follows_the_address_back_and_never_guesses_a_mode(new_visitor):
    visitor = new_visitor().go("/?copies=3&mode=exact")
    expect(visitor.field("Exactly 1")).to_be_checked()
    visitor.view("Decks").view("Calculator").fill({"Copies in deck": 2})
    expect(visitor.page).to_have_url(re.compile("copies=2"))
    visitor.page.go_back()
    visitor.page.go_back()
    expect(visitor.field("Copies in deck")).to_have_value("3")

    result = visitor.go("/?mode=roughly&count=5").page.locator("#calculator-result")
    expect(result).to_contain_text("“mode” is not understood")
    visitor.field("At least 5").check()
    expect(result).to_contain_text("At least 5 cannot happen")
