"""Slow answers, failed requests and reloads."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import ASK

# Holds back the replies about two copies until release() is called, and does not let them be aborted.
HOLD_REPLIES = """() => {
    const realFetch = window.fetch;
    const held = new Promise(resolve => window.release = resolve);
    window.fetch = async (path, options) => {
        if (!path.includes("copies=2")) return realFetch(path, options);
        const reply = await realFetch(path);
        const text = await reply.text();
        document.body.dataset.holding = "yes";
        await held;
        return { ok: true, status: 200, headers: reply.headers, text: async () => text };
    };
}"""


def test_a_slow_answer_shows_progress_and_never_overwrites_a_newer_one(new_visitor):
    visitor = new_visitor().go("/")
    result = visitor.page.locator("#calculator-result")
    visitor.page.evaluate(HOLD_REPLIES)
    visitor.fill({"Copies in deck": 2})
    assert result.get_attribute("aria-busy") == "true"
    visitor.page.wait_for_selector("body[data-holding]")
    expect(result.get_by_text("Working it out")).to_be_visible()
    expect(result.locator(".result-body")).to_have_css("filter", re.compile(r"blur\(5px\)"))

    visitor.fill({"Copies in deck": 1})
    expect(visitor.headline("calculator")).to_have_text("11.7%")
    visitor.page.evaluate("async () => { release(); await new Promise(requestAnimationFrame); }")
    assert visitor.headline("calculator").text_content() == "11.7%"
    expect(result.get_by_text("Working it out")).to_be_hidden()


def test_unsaved_work_survives_a_reload_and_another_deck(visitor):
    visitor.fill({"Deck name": "Half done", "Copies of Island": 11, "Or write the condition": "removal"})
    visitor.field("Storm Heron in lands").check()
    chance = visitor.headline("chance").text_content()
    visitor.reload().press("New sketch")
    visitor.reload().bring_back("Half done")
    expect(visitor.field("Copies of Island")).to_have_value("11")
    expect(visitor.field("Storm Heron in lands")).to_be_checked()
    expect(visitor.headline("chance")).to_have_text(chance)


def test_a_failed_request_loses_nothing_and_can_be_tried_again(visitor, server):
    page = visitor.page
    visitor.use_key(server.sign_up())
    visitor.expect_failures("ERR_FAILED")
    page.route("**/v1/**", lambda route: route.abort())
    visitor.fill({"Copies of Island": 11})
    expect(page.locator("#chance-result")).to_contain_text("could not be reached")
    expect(page.locator("#bench .result").filter(has_text="%")).to_have_count(0)
    visitor.press("Save")
    expect(page.locator("#save-problem")).to_contain_text("Your work is still here")
    visitor.press("Import a list")
    visitor.fill({"Paste a decklist, or drop a file": "4 Reef Scout"})
    visitor.press("Read list")
    expect(page.locator("#import-status")).to_contain_text("unchanged")
    # Each edit asks again. Let those fail too, or they would recover without the button.
    expect(page.locator("#bench .result[data-state=failed]")).to_have_count(2)

    page.unroute("**/v1/**")
    page.locator("#chance-result").get_by_role("button", name="Try again").click()
    expect(page.locator("#bench .result[data-state=current]")).to_have_count(2)
    visitor.reload().save()
    expect(visitor.field("Copies of Island")).to_have_value("11")
    expect(page.locator("#import-text")).to_have_value("4 Reef Scout")


def test_a_rate_limit_says_how_long_to_wait(new_visitor):
    visitor = new_visitor().go("/")
    visitor.expect_failures(429)
    refusal = {"status": 429, "headers": {"Retry-After": "7"}, "json": {"title": "Too many requests"}}
    visitor.page.route("**/v1/calculator?*", lambda route: route.fulfill(**refusal))
    visitor.press("Calculate")
    expect(visitor.page.get_by_role("alert")).to_contain_text("Too many requests. Try again in 7 seconds.")
    visitor.press("Copy results")
    expect(visitor.page.locator("#toast")).to_contain_text("no result to copy")


def test_mulligans_that_are_too_much_work_are_left_out_and_said_to_be(visitor):
    def refuse_mulligans(route):
        if '"mulligan":' not in route.request.post_data:
            return route.continue_()
        return route.fulfill(status=422, json={"type": "urn:deckodds:problem:too-complex", "detail": "Name fewer."})

    visitor.expect_failures(422)
    visitor.page.route("**/v1/odds/*", refuse_mulligans)
    visitor.field("Mulligan policy").select_option("optimal")
    expect(visitor.page.get_by_role("alert")).to_have_text("Name fewer.")
    expect(visitor.result("curve").locator(".legend li")).to_have_text(["No mulligans"])
    expect(visitor.result("curve")).to_contain_text("Best mulligans cannot be shown. Name fewer.")
    expect(visitor.tab("Improve").result("copies").locator("thead th")).to_have_text(
        ["Copies", "Going first No mulligans"]
    )
    expect(visitor.result("copies")).to_contain_text("Some columns are left out.")


def test_the_page_starts_despite_damaged_storage_and_a_failed_first_request(new_visitor, server):
    visitor = new_visitor()
    visitor.expect_failures(502)
    visitor.page.add_init_script("""localStorage.setItem("deckodds.1.bench", '{"draft": {"deck": 1}}')""")
    visitor.page.route("**/v1/games", lambda route: route.fulfill(status=502, body="<h1>Bad gateway</h1>"), times=1)
    visitor.page.goto(server.url + ASK)
    visitor.press("Try again")
    expect(visitor.headline("chance")).to_be_visible()
