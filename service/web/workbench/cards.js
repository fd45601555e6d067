// The deck's cards: their copies, and a tick box for the group being filled.

import { button, byId, el, redraw, show } from "../common/dom.js";
import { setValue, tell } from "../common/fields.js";
import { quoted } from "../common/format.js";
import { bench, edit, watch } from "./bench.js";
import { countFault, deckFaults, fold, newNameFault } from "./deck.js";
import { tickedGroup } from "./groups.js";

const FILTER_FROM = 16;
const [list, filter, newName, newCopies] = ["cards", "card-filter", "card-name", "card-copies"].map(byId);

function row({ name }, at) {
  const tick = ({ target }) =>
    edit((draft) => {
      const group = tickedGroup(draft);
      group.cards = target.checked ? [...group.cards, name] : group.cards.filter((card) => card !== name);
    });
  const recount = ({ target }) => edit(({ deck }) => (deck.cards[at].copies = target.value));
  const remove = () => {
    edit(({ deck }) => {
      deck.cards.splice(at, 1);
      deck.aliases = deck.aliases.filter(([, card]) => card !== name);
      for (const group of deck.groups) group.cards &&= group.cards.filter((card) => card !== name);
    });
    (list.children[at]?.querySelector(".count") ?? newName).focus();
  };
  return el(
    "li",
    {},
    el("label", {}, el("input", { type: "checkbox", onchange: tick }), el("span.name", {}, name), el("span.tags")),
    el("input.count", { inputmode: "numeric", "aria-label": `Copies of ${name}`, oninput: recount }),
    button("×", remove, { class: "remove", "aria-label": `Remove ${name}` }),
  );
}

function guidance(deck, group) {
  if (!deck.cards.length) return "None listed. Numbered groups are enough for odds.";
  return group ? `Ticked cards are in ${quoted(group.name)}.` : "Add a group, then tick its cards here.";
}

function draw(draft) {
  const { deck } = draft;
  const group = tickedGroup(draft);
  const tagsOf = new Map(deck.cards.map((card) => [card.name, []]));
  for (const { name, cards = [] } of deck.groups) for (const card of cards) tagsOf.get(card)?.push(name);
  filter.hidden = deck.cards.length < FILTER_FROM;
  const wanted = filter.hidden ? "" : fold(filter.value);
  redraw(list, [...tagsOf.keys()], () => deck.cards.map(row));
  deck.cards.forEach((card, at) => {
    const line = list.children[at];
    const [box, copies] = line.querySelectorAll("input");
    const tags = tagsOf.get(card.name);
    line.hidden = !fold(card.name).includes(wanted);
    box.hidden = box.disabled = !group;
    box.checked = tags.includes(group?.name);
    box.ariaLabel = `${card.name} in ${group?.name}`;
    setValue(copies, card.copies);
    copies.ariaInvalid = String(Boolean(countFault(card.copies)));
    redraw(line.querySelector(".tags"), tags, () => tags.map((tag) => el("span.tag", {}, tag)));
  });
  show(byId("cards-hint"), guidance(deck, group));
  show(byId("cards-message"), deckFaults(deck).cards);
}

export function startCards() {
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
