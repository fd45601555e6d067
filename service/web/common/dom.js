// Strings given to these helpers become text nodes, never markup.

export const byId = (id) => document.getElementById(id);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    // The page's security policy refuses style attributes, but not properties.
    else if (name === "style") Object.assign(node.style, value);
    else if (value === true) node.setAttribute(name, "");
    else if (value !== false && value !== undefined && value !== null) node.setAttribute(name, value);
  }
  return show(node, children);
}

/** el("p.hint", { id: "x", onclick }, "text", node, [more]) */
export function el(tagAndClasses, attributes = {}, ...children) {
  const [tag, ...classes] = tagAndClasses.split(".");
  const node = fill(document.createElement(tag), attributes, children);
  if (classes.length) node.classList.add(...classes);
  return node;
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Replaces a node's children. Falsy ones are left out, so `test && child` works; numbers must come as strings. */
export function show(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return node;
}

export const button = (label, onclick, attributes = {}) =>
  el("button", { type: "button", onclick, ...attributes }, label);

export const option = (value, label = value) => el("option", { value }, label);

const drawn = new WeakMap();

/** Rebuilds a node only when `shape` changes, and gives the focus back to the control with the same data-key. */
export function redraw(node, shape, build) {
  const signature = JSON.stringify(shape);
  if (drawn.get(node) === signature) return;
  drawn.set(node, signature);
  const focused = node.contains(document.activeElement) && document.activeElement.dataset.key;
  const { scrollTop } = node;
  show(node, build());
  node.scrollTop = scrollTop;
  if (focused) [...node.querySelectorAll("[data-key]")].find((each) => each.dataset.key === focused)?.focus();
}

/** The API puts field names and syntax between backticks. */
export function prose(text) {
  return text.split(/`([^`"]{1,60})`/).map((part, at) => (at % 2 ? el("code", {}, part) : part));
}

export function noteList(notes) {
  const messages = [...new Set(notes.map((note) => note.message))];
  return (
    messages.length > 0 &&
    el(
      "ul.notes",
      {},
      messages.map((message) => el("li", {}, prose(message))),
    )
  );
}

export function factList(facts) {
  const fact = ([term, value]) => el("div", {}, el("dt", {}, term), el("dd", {}, value));
  return el("dl.facts", {}, facts.filter(Boolean).map(fact));
}

/** Rows are { cells, marked }; a row's first cell is its heading. */
export function table(caption, headings, rows) {
  const line = ({ cells: [first, ...rest], marked }) =>
    el(
      "tr",
      { class: marked && "marked" },
      el("th", { scope: "row" }, first),
      rest.map((cell) => el("td", {}, cell)),
    );
  return el(
    "div.table-box",
    { tabindex: 0, role: "group", "aria-label": caption },
    el(
      "table",
      {},
      el("caption.unseen", {}, caption),
      el(
        "thead",
        {},
        el(
          "tr",
          {},
          headings.map((heading) => el("th", { scope: "col" }, heading)),
        ),
      ),
      el("tbody", {}, rows.map(line)),
    ),
  );
}
