// The deck's groups: add, rename, count and remove. Their cards are ticked in cards.js.

import { bench, edit, refresh, watch } from "../bench/bench.js";
import { countFault, deckFaults, fold, isNumbered, isSame } from "../bench/deck.js";
import { isLookingUpFacts } from "../bench/facts.js";
import { missingOpener, namesOf, newNameFault } from "../bench/names.js";
import { remove, rename } from "../bench/renaming.js";
import { button, byId, el, redraw, show, smallButton } from "../common/dom.js";
import { isBlank, setValue, tell } from "../common/fields.js";
import { plural, quoted } from "../common/format.js";
import { inWords } from "../common/phrases.js";

const [list, newName, newCount] = ["groups", "group-name", "group-count"].map(byId);

export function tickedGroup({ deck, ticking }) {
  const listed = deck.groups.filter((group) => group.cards);
  return listed.find((group) => group.name === ticking) ?? listed[0];
}

/** A field that renames a group or a goal everywhere, on Enter or on leaving it. */
export function nameField(currentName, message) {
  const commit = ({ target }) => {
    const [from, to] = [currentName(), target.value.trim()];
    if (from === to) return;
    const fault = isSame(from, to) ? "" : newNameFault(bench.draft.deck, to);
    if (!fault) return void edit((draft) => rename(draft, from, to));
    target.value = from;
    show(message, `Not renamed. ${fault}`);
  };
  const onkeydown = (event) => event.key === "Enter" && commit(event);
  return el("input.name", { maxlength: 200, autocomplete: "off", onchange: commit, onkeydown });
}

/** A name is stored only when it is finished, so an answer that arrives meanwhile must not put the old one back. */
export function setName(input, name) {
  if (input.dataset.name !== name) input.value = input.dataset.name = name;
}

// Built once for each place in the list and then filled in, so that typing is never interrupted.
function row(group, at) {
  const pick = () => {
    bench.draft.ticking = bench.draft.deck.groups[at].name;
    refresh();
    byId("cards-title").scrollIntoView({ block: "nearest" });
  };
  const currentName = () => bench.draft.deck.groups[at].name;
  const drop = () => {
    edit((draft) => remove(draft, currentName()), `Removed the group ${quoted(currentName())}.`);
    newName.focus();
  };
  const recount = ({ target }) => edit(({ deck }) => (deck.groups[at].count = target.value));
  return el(
    "li",
    {},
    nameField(currentName, byId("groups-message")),
    el("span.tally"),
    isNumbered(group)
      ? el("input.count", { inputmode: "numeric", oninput: recount })
      : smallButton("Tick", pick, { hidden: !group.cards }),
    button("×", drop, { class: "remove" }),
  );
}

function drawOpeners(deck) {
  const missing = !isLookingUpFacts() && missingOpener(deck);
  const exists = missing && Boolean(newNameFault(deck, missing));
  const add = () => addGroup(missing, deck.cards.length ? "" : "8");
  redraw(byId("opener-hint"), [missing, exists, deck.cards.length], () => [
    missing &&
      el(
        "p",
        {},
        `In this game an opening hand must hold a card of the group ${quoted(missing)}. Say which cards those are.`,
      ),
    missing && !exists && smallButton(`Add the group ${quoted(missing)}`, add),
  ]);
}

function tallyOf(group, names) {
  if (isNumbered(group)) return "cards:";
  if (group.selector) return inWords(group.selector);
  const { copies, isOpaque } = names.get(fold(group.name));
  const inner = group.cards.filter((member) => names.get(fold(member))?.kind !== "card");
  return (isOpaque ? "cards" : plural(copies, "card")) + (inner.length ? `, with ${inner.join(", ")}` : "");
}

function draw(draft) {
  const { deck } = draft;
  const names = namesOf(deck);
  redraw(list, deck.groups.map(Object.keys), () => deck.groups.map(row));
  deck.groups.forEach((group, at) => {
    const [name, tally, control, cross] = list.children[at].children;
    setName(name, group.name);
    name.ariaLabel = `Name of group ${group.name}`;
    cross.ariaLabel = `Remove group ${group.name}`;
    show(tally, tallyOf(group, names));
    if (isNumbered(group)) {
      setValue(control, group.count);
      control.ariaLabel = `Cards in ${group.name}`;
      control.ariaInvalid = String(Boolean(countFault(group.count)));
    } else {
      control.ariaLabel = `Tick cards into ${group.name}`;
      control.ariaPressed = String(group === tickedGroup(draft));
    }
  });
  show(byId("groups-message"), deckFaults(deck).groups);
  drawOpeners(deck);
}

function addGroup(name, count) {
  edit((draft) => {
    // With no cards to tick, only a number can fill a group.
    const ticked = isBlank(count) && draft.deck.cards.length;
    draft.deck.groups.push(ticked ? { name, cards: [] } : { name, count: count.trim() || "0" });
    if (ticked) draft.ticking = name;
  });
}

export function startGroups() {
  byId("add-group").addEventListener("submit", (event) => {
    event.preventDefault();
    const fault =
      newNameFault(bench.draft.deck, newName.value) || (isBlank(newCount.value) ? "" : countFault(newCount.value));
    tell(newName, fault);
    if (fault) return;
    addGroup(newName.value.trim(), newCount.value);
    event.target.reset();
  });
  watch(draw);
}
