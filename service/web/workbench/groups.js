// The deck's groups: add, rename, count and remove. Their cards are ticked in cards.js.

import { button, byId, el, redraw, show } from "../common/dom.js";
import { isBlank, setValue, tell } from "../common/fields.js";
import { plural, quoted } from "../common/format.js";
import { bench, edit, refresh, watch } from "./bench.js";
import { withRenamed } from "./conditions.js";
import { countFault, deckFaults, fold, isNumbered, missingOpener, namesOf, newNameFault } from "./deck.js";

const [list, newName, newCount] = ["groups", "group-name", "group-count"].map(byId);

export function tickedGroup({ deck, ticking }) {
  const listed = deck.groups.filter((group) => !isNumbered(group));
  return listed.find((group) => group.name === ticking) ?? listed[0];
}

function rename(at, input) {
  const [from, to] = [bench.draft.deck.groups[at].name, input.value.trim()];
  const fault = fold(from) === fold(to) ? "" : newNameFault(bench.draft.deck, to);
  tell(newName, "");
  if (fault) {
    input.value = from;
    show(byId("groups-message"), `Not renamed. ${fault}`);
    return;
  }
  edit((draft) => {
    const { deck, question } = draft;
    deck.groups[at].name = to;
    for (const part of ["when", "keep"]) question[part] = withRenamed(question[part], from, to);
    question.hand = question.hand.map(([name, held]) => [name === from ? to : name, held]);
    if (question.vary === from) question.vary = to;
    if (draft.ticking === from) draft.ticking = to;
  });
}

// Built once for each place in the list and then filled in, so that typing is never interrupted.
function row(group, at) {
  const pick = () => {
    bench.draft.ticking = bench.draft.deck.groups[at].name;
    refresh();
    byId("cards-title").scrollIntoView({ block: "nearest" });
  };
  const remove = () => {
    edit(({ deck }) => deck.groups.splice(at, 1));
    newName.focus();
  };
  const recount = ({ target }) => edit(({ deck }) => (deck.groups[at].count = target.value));
  return el(
    "li",
    {},
    el("input.name", { maxlength: 200, autocomplete: "off", onchange: ({ target }) => rename(at, target) }),
    el("span.tally"),
    isNumbered(group)
      ? el("input.count", { inputmode: "numeric", oninput: recount })
      : button("Tick cards", pick, { class: "small" }),
    button("×", remove, { class: "remove" }),
  );
}

function drawOpeners(deck) {
  const missing = missingOpener(deck);
  const exists = missing && namesOf(deck).has(fold(missing));
  const add = () => addGroup(missing, deck.cards.length ? "" : "8");
  redraw(byId("opener-hint"), [missing, exists, deck.cards.length], () => [
    missing &&
      el(
        "p",
        {},
        `In this game an opening hand must hold a card of the group ${quoted(missing)}. Say which cards those are.`,
      ),
    missing && !exists && button(`Add the group ${quoted(missing)}`, add, { class: "small" }),
  ]);
}

function draw(draft) {
  const { deck } = draft;
  const names = namesOf(deck);
  redraw(list, deck.groups.map(isNumbered), () => deck.groups.map(row));
  deck.groups.forEach((group, at) => {
    const [name, tally, control, remove] = list.children[at].children;
    setValue(name, group.name);
    name.ariaLabel = `Name of group ${group.name}`;
    remove.ariaLabel = `Remove group ${group.name}`;
    show(tally, isNumbered(group) ? "cards:" : plural(names.get(fold(group.name)).copies, "card"));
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
