// Strings given to these helpers become text nodes, never markup.

import { inWords } from "./phrases.js";
import { inPageWords } from "./wording.js";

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

export const smallButton = (label, onclick, attributes = {}) =>
  button(label, onclick, { class: "small", ...attributes });

export const removeButton = (what, onclick) =>
  button("×", onclick, { class: "remove", "aria-label": `Remove ${what}` });

export const option = (value, label = value) => el("option", { value }, label);

/** A select whose options are nodes. `onchange` gets the value chosen. */
export function menu(label, options, value, onchange, attributes = {}) {
  const changed = ({ target }) => onchange(target.value);
  const select = el("select", { "aria-label": label, "data-key": label, onchange: changed, ...attributes }, options);
  select.value = value;
  return select;
}

export const optionsOf = (labels) => Object.entries(labels).map(([value, label]) => option(value, label));

export function tickBox(label, checked, onchange, attributes = {}) {
  const changed = ({ target }) => onchange(target.checked);
  return el("label.check", {}, el("input", { type: "checkbox", checked, onchange: changed, ...attributes }), label);
}

/** For a button whose work takes a while: presses meanwhile do nothing. Disabling it would drop the focus. */
export function oneAtATime(act) {
  let running;
  return () => (running ??= act().finally(() => (running = null)));
}

/** The second click of a double click must not press a button that the first one moved under the pointer. */
export function guardDoubleClicks() {
  let first;
  const guard = (event) => {
    const pressed = event.target.closest("button");
    const identity = pressed?.dataset.key ?? pressed;
    if (event.detail <= 1) first = identity;
    else if (pressed && identity !== first) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  document.addEventListener("click", guard, { capture: true });
}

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

/** A message of the service's, in the page's words. What is left between backticks is the syntax of conditions. */
export function prose(text) {
  return inPageWords(text)
    .split(/`([^`"]{1,60})`/)
    .map((part, at) => (at % 2 ? el("code", {}, part) : part));
}

/** Text with its mana symbols, such as {1}{W}, drawn as pips. */
export function withPips(text) {
  const pip = (symbol) => el("span.pip", { class: /^[WUBRG]$/.test(symbol) && `pip-${symbol}` }, symbol);
  return text.split(/\{([\dA-Z/]{1,5})\}/).map((part, at) => (at % 2 ? pip(part) : part));
}

/** An answer's own sentence. */
export const summaryOf = ({ summary }) => el("p.summary", {}, withPips(inWords(summary)));

const LONG_NOTE = 320;

/** A long note folds away behind its first sentence. */
function noteItem(message) {
  const [, first, rest] = (message.length > LONG_NOTE && message.match(/^([^"]+?\.) (.+)$/s)) || [];
  return el("li", {}, rest ? el("details.note", {}, el("summary", {}, prose(first)), prose(rest)) : prose(message));
}

/** `said` has the codes of notes that the page gives elsewhere. */
export function noteList(notes, said = []) {
  const messages = new Set(notes.filter(({ code }) => !said.includes(code)).map(({ message }) => inWords(message)));
  return messages.size > 0 && el("ul.notes", {}, [...messages].map(noteItem));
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
      { class: headings.length > 4 && "wide" },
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
