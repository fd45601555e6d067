from playwright.sync_api import expect

UNNAMED_CONTROLS = """() => [...document.querySelectorAll("input, select, textarea, button")]
    .filter(control => control.checkVisibility() && !control.ariaHidden)
    .filter(control => !(control.ariaLabel || control.labels.length || control.matches("button") && control.innerText))
    .map(control => control.outerHTML)"""


def test_the_page_fits_a_small_phone_and_names_every_control(new_visitor):
    visitor = new_visitor(width=320).go("/")
    visitor.paste_list(f"4 {'Unpronounceable' * 8}\n56 Island")
    visitor.settle().press("Import a list")
    visitor.page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert visitor.page.evaluate("document.documentElement.scrollWidth") <= 320
    assert visitor.page.evaluate(UNNAMED_CONTROLS) == []


def test_the_api_docs_render_from_this_host_alone(new_visitor, server):
    page = new_visitor().page
    page.goto(f"{server.url}/docs")
    page.locator(".opblock-summary-path[data-path='/v1/calculator']").click()
    expect(page.get_by_role("button", name="Try it out")).to_be_visible()
