from playwright.sync_api import expect

from tests.browser.visitor import IN_BOTH_BROWSERS

UNNAMED_CONTROLS = """() => [...document.querySelectorAll("input, select, textarea, button")]
    .filter(control => control.checkVisibility() && !control.ariaHidden)
    .filter(control => !(control.ariaLabel || control.labels.length || control.matches("button") && control.innerText))
    .map(control => control.outerHTML)"""


# Tables that scroll sideways, and menus too narrow for a short choice.
CUT_OFF = """() => {
    const pen = document.createElement("canvas").getContext("2d");
    const isCut = (node) => {
        if (!node.matches("select")) return node.scrollWidth > node.clientWidth;
        const [style, text] = [getComputedStyle(node), node.selectedOptions[0]?.text ?? ""];
        pen.font = style.font;
        const room = node.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight) - 16;
        return text.length < 25 && pen.measureText(text).width > room;
    };
    const shown = [...document.querySelectorAll(".table-box, select")].filter(node => node.checkVisibility());
    return shown.filter(isCut).map(node => node.ariaLabel ?? node.id);
}"""


def test_every_view_fits_a_small_phone_and_names_every_control(new_visitor, server):
    visitor = new_visitor(width=320).go("/")

    def check():
        visitor.settle().page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        assert visitor.settle().page.evaluate("document.documentElement.scrollWidth") <= 320
        assert visitor.page.evaluate(CUT_OFF) == []
        assert visitor.page.evaluate(UNNAMED_CONTROLS) == []

    check()
    visitor.use_key(server.sign_up())
    visitor.paste_list(f"4 {'Unpronounceable' * 8}\n4 Salt Ward\n4 Opt\n48 Island").save()
    for tab in ("Deck", "Report", "Ask", "Improve", "Hands", "History"):
        visitor.tab(tab)
        check()
        visitor.page.evaluate("scrollTo(0, document.body.scrollHeight)")
        for always in ("#deck-name", "#save-state", "#save", "#share"):
            expect(visitor.page.locator(always)).to_be_in_viewport(ratio=1)
    visitor.press("Import a list")
    check()
    visitor.view("Decks")
    check()


@IN_BOTH_BROWSERS
def test_views_have_addresses_and_tabs_follow_the_arrow_keys(new_visitor):
    visitor = new_visitor().go("/#decks")
    page, shown = visitor.page, visitor.page.locator("#tools > section:visible, [role=tabpanel]:visible")
    ids = "nodes => nodes.map(node => node.id)"
    assert shown.evaluate_all(ids) == ["decks"]
    page.get_by_role("link", name="Workbench").press("Enter")
    expect(page.locator("#workbench-title")).to_be_focused()
    page.get_by_role("tab", name="Report").press("ArrowLeft")
    expect(page.get_by_role("tab", name="History")).to_be_focused()
    for name in ("Go to the deck", "Export the deck"):
        page.keyboard.press("Tab")
        expect(page.get_by_role("button", name=name)).to_be_focused()
    visitor.reload()
    assert shown.evaluate_all(ids) == ["workbench", "history"]
    page.evaluate("history.back()")
    expect(page.locator("#decks")).to_be_visible()


def test_the_api_docs_render_from_this_host_alone(new_visitor, server):
    page = new_visitor().page
    page.goto(f"{server.url}/docs")
    page.locator(".opblock-summary-path[data-path='/v1/calculator']").click()
    expect(page.get_by_role("button", name="Try it out")).to_be_visible()
