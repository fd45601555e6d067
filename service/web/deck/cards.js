// The deck's cards: their copies, and a tick box for the group being filled. Under them, those that are not shuffled.

import { bench, edit, watch } from "../bench/bench.js";
import { countFault, deckFaults, fold } from "../bench/deck.js";
import { isUnknown } from "../bench/facts.js";
import { isListedById, newNameFault, shownName } from "../bench/names.js";
import { remove } from "../bench/renaming.js";
import { button, byId, el, redraw, removeButton, show } from "../common/dom.js";
import { setValue, tell } from "../common/fields.js";
import { quoted, sentenceCase } from "../common/format.js";
import { editCard } from "./card-editor.js";
import { completeNames } from "./card-names.js";
import { tickedGroup } from "./groups.js";

const FILTER_FROM = 16;
const [list, filter, newName, newCopies] = ["cards", "card-filter", "card-name", "card-copies"].map(byId);
let filteredFor;

function row({ name }, at) {
  const tick = ({ target }) =>
    edit((draft) => {
      const group = tickedGroup(draft);
      group.cards = target.checked ? [...group.cards, name] : group.cards.filter((card) => card !== name);
    });
  const recount = ({ target }) => edit(({ deck }) => (deck.cards[at].copies = target.value));
  const shown = shownName(name);
  const drop = () => {
    edit((draft) => remove(draft, name), `Removed ${quoted(shown)}.`);
    (list.children[at]?.querySelector(".count") ?? newName).focus();
  };
  return el(
    "li",
    {},
    el("input", { type: "checkbox", id: `tick-${at}`, onchange: tick }),
    el(
      "label",
      { for: `tick-${at}` },
      el("span.name", {}, shown, isListedById(name) && el("small", {}, ` ${name}`)),
      el("span.tags"),
    ),
    button("", () => editCard(name), { class: "about" }),
    el("input.count", { inputmode: "numeric", "aria-label": `Copies of ${shown}`, oninput: recount }),
    removeButton(shown, drop),
  );
}

function guidance(deck, group) {
  if (!deck.cards.length) return "None listed. Numbered groups are enough for odds.";
  return group ? `Ticked cards are in ${quoted(group.name)}.` : "Add a group, then tick its cards here.";
}

function drawZones(deck) {
  const zones = Object.entries(deck.zones).map(([zone, cards]) => [
    zone,
    Object.entries(cards).map(([name, copies]) => ({
      name,
      copies,
      shown: shownName(name),
      unknown: isUnknown(deck, name),
    })),
  ]);
  const chip = ({ name, copies, shown, unknown }) =>
    button(`${copies} ${shown}`, () => editCard(name), {
      class: unknown ? "chip unknown" : "chip",
      "aria-label": `${unknown ? "Fix unknown card" : "Edit"} ${shown}, not shuffled`,
      "data-key": name,
    });
  redraw(byId("zones"), zones, () =>
    zones.map(([zone, cards]) => el("div", {}, el("h3", {}, sentenceCase(zone)), el("div.chips", {}, cards.map(chip)))),
  );
}

function draw(draft) {
  const { deck } = draft;
  if (draft !== filteredFor) filter.value = "";
  filteredFor = draft;
  const group = tickedGroup(draft);
  const tagsOf = new Map(deck.cards.map((card) => [card.name, []]));
  for (const { name, cards = [] } of deck.groups) for (const card of cards) tagsOf.get(card)?.push(name);
  filter.hidden = deck.cards.length < FILTER_FROM;
  const wanted = filter.hidden ? "" : fold(filter.value);
  redraw(
    list,
    deck.cards.map(({ name }) => [name, shownName(name)]),
    () => deck.cards.map(row),
  );
  deck.cards.forEach((card, at) => {
    const line = list.children[at];
    const [box, copies] = line.querySelectorAll("input");
    const tags = tagsOf.get(card.name);
    const [shown, about] = [shownName(card.name), line.querySelector(".about")];
    const unknown = isUnknown(deck, card.name);
    line.hidden = !fold(`${card.name} ${shown}`).includes(wanted);
    about.classList.toggle("unknown", unknown);
    about.textContent = unknown ? "unknown" : "⋯";
    about.ariaLabel = about.title = `${unknown ? "Fix unknown card" : "Edit"} ${shown}`;
    box.hidden = box.disabled = !group;
    box.checked = tags.includes(group?.name);
    box.ariaLabel = `${shown} in ${group?.name}`;
    setValue(copies, card.copies);
    copies.ariaInvalid = String(Boolean(countFault(card.copies)));
    redraw(line.querySelector(".tags"), tags, () => tags.map((tag) => el("span.tag", {}, tag)));
  });
  show(byId("cards-hint"), guidance(deck, group));
  show(byId("cards-message"), deckFaults(deck).cards);
  drawZones(deck);
}

export function startCards() {
  completeNames(newName);
  filter.addEventListener("input", () => draw(bench.draft));
  byId("add-card").addEventListener("submit", (event) => {
    event.preventDefault();
    const card = { name: newName.value.trim(), copies: newCopies.value.trim() || "1" };
    const fault = newNameFault(bench.draft.deck, card.name) || countFault(card.copies);
    tell(newName, fault);
    if (fault) return;
    filter.value = "";
    edit(({ deck }) => deck.cards.push(card));
    event.target.reset();
    list.scrollTop = list.scrollHeight;
  });
  watch(draw);
}
