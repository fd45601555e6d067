// One card: its name, with the catalogue's near matches, and what is printed on it.

import { bench, edit } from "../bench/bench.js";
import { entryOf, isSame, withEntry } from "../bench/deck.js";
import { catalogue, factsOf } from "../bench/facts.js";
import { newNameFault, shownName } from "../bench/names.js";
import { rename } from "../bench/renaming.js";
import { button, el, show, tickBox } from "../common/dom.js";
import { labelled, rangeFault, tell, whole } from "../common/fields.js";
import { quoted, sentenceCase } from "../common/format.js";
import { isMagic } from "../common/games.js";
import { canonical, isEmpty, ordered } from "../common/json.js";
import { Lookup } from "../common/lookup.js";
import { inDialog } from "../common/messages.js";
import { COLOURS } from "../common/phrases.js";
import { nameSearch } from "./card-names.js";

const MANA_COST = /^(\{(\d+|[XYZS]|2\/[WUBRG]|[WUBRGC](\/[WUBRGC])?(\/P)?)\})*$/i;
const MOST_MATCHES = 6;
const MOST_NUMBER = 1_000_000;
const NO_FACTS = { tags: [], numbers: {}, mana_cost: "", produces: "", tapped: false };

const commaParts = (text) =>
  text
    .split(",")
    .map((part) => part.trim())
    .filter(Boolean);

/** Players write 1WW, or 2 W/U, for what the service calls {1}{W}{W}. */
const asManaCost = (text) =>
  text.includes("{") ? text.trim() : text.toUpperCase().replace(/\s*(\d+(?:\/\w)?|[A-Z](?:\/[A-Z])*)\s*/g, "{$1}");

function nameMatches(input, pick) {
  const box = el("div.chips", { role: "group", "aria-label": "Cards with a name like this" });
  const chip = ({ name }) => button(name, () => pick(name), { class: "chip of-group" });
  const lookup = new Lookup(() =>
    show(
      box,
      lookup.data?.items
        .filter(({ name }) => name !== input.value)
        .slice(0, MOST_MATCHES)
        .map(chip),
    ),
  );
  const search = () => lookup.ask(nameSearch(input.value));
  input.addEventListener("input", search);
  return { box, search };
}

function factFields(facts, hasMana) {
  const numbers = Object.entries(facts.numbers).map((entry) => entry.join(" "));
  const tags = el("input", { id: "card-tags", value: facts.tags.join(", ") });
  const cost = el("input", { id: "card-cost", value: facts.mana_cost, spellcheck: "false" });
  const amounts = el("input", { id: "card-numbers", value: numbers.join(", ") });
  const makes = Object.entries(COLOURS).map(([letter, colour]) =>
    tickBox(sentenceCase(colour), facts.produces.includes(letter), () => {}, { value: letter }),
  );
  const tapped = tickBox("Always enters tapped", facts.tapped, () => {});
  const land = el("fieldset.field", {}, el("legend", {}, "Mana that it makes"), el("div.ticks", {}, makes, tapped));
  const showLand = () => (land.hidden = !commaParts(tags.value).some((tag) => isSame(tag, "land")));
  tags.addEventListener("input", showLand);
  showLand();
  const pairs = () => commaParts(amounts.value).map((part) => part.match(/^(.*?)[\s:=]*(\d*)$/).slice(1));
  return {
    nodes: [
      labelled(
        "Types",
        tags,
        `With commas between, such as ${hasMana ? "creature, legendary, or land" : "spell, draw"}. Each becomes a group.`,
      ),
      (hasMana || facts.mana_cost) && labelled("Mana cost", cost, "Such as 1WW. None for a land."),
      land,
      labelled("Numbers", amounts, "Such as cost 2, pitch 1."),
    ],
    isSound() {
      const isWrong = pairs().some(([name, value]) => !name || rangeFault(value, 0, MOST_NUMBER));
      const isCost = MANA_COST.test(asManaCost(cost.value));
      if (isWrong) tell(amounts, "Give each a name and a whole number, such as cost 2, pitch 1.");
      if (!isCost)
        tell(cost, "Write a cost such as 2U or {1}{W/U}, with W for white, U blue, B black, R red and G green.");
      return !isWrong && isCost;
    },
    read: () => ({
      tags: commaParts(tags.value),
      numbers: ordered(pairs().map(([name, value]) => [name, whole(value)])),
      mana_cost: asManaCost(cost.value),
      produces: makes.flatMap(({ control }) => (control.checked ? control.value : [])).join(""),
      tapped: tapped.control.checked,
    }),
  };
}

/** A misspelt card may be listed under its right name too: then the two become one. */
function renameCard(draft, from, to) {
  const { deck } = draft;
  const [card, twin] = [from, to].map((name) => deck.cards.find((each) => isSame(each.name, name)));
  if (card && twin && twin !== card) {
    twin.copies = String(whole(twin.copies) + whole(card.copies));
    deck.cards = deck.cards.filter((each) => each !== card);
    for (const part of ["facts", "effects"]) if (entryOf(deck[part], to)) deck[part] = withEntry(deck[part], from);
  }
  const inZone = (cards) => {
    const copies = entryOf(cards, from);
    return copies === undefined
      ? cards
      : withEntry(withEntry(cards, from), to, copies + (isSame(from, to) ? 0 : (entryOf(cards, to) ?? 0)));
  };
  deck.zones = ordered(Object.entries(deck.zones).map(([zone, cards]) => [zone, inZone(cards)]));
  rename(draft, from, twin && twin !== card ? twin.name : to);
  for (const group of deck.groups) if (group.cards) group.cards = [...new Set(group.cards)];
}

export function editCard(card) {
  const { deck } = bench.draft;
  const known = factsOf(deck, card);
  const given = Object.fromEntries(Object.entries(NO_FACTS).map(([field, none]) => [field, known?.[field] ?? none]));
  // A cost that only repeats the mana cost would stay behind when that is changed.
  if (given.mana_cost && !entryOf(deck.facts, card)?.numbers) given.numbers = withEntry(given.numbers, "cost");
  const fields = factFields(given, isMagic(deck));
  const before = fields.read();
  const name = el("input", { id: "card-new-name", value: card, maxlength: 200, spellcheck: "false" });

  const apply = (close) => {
    const to = name.value.trim();
    const fault = deck.cards.some((each) => isSame(each.name, to)) ? "" : newNameFault(deck, to);
    if (fault) tell(name, fault);
    if (fault || !fields.isSound()) return;
    // Only what was changed is kept, so that the rest goes on following the catalogue.
    const changed = Object.entries(fields.read()).filter(
      ([field, value]) => canonical(value) !== canonical(before[field]),
    );
    edit(
      (draft) => {
        const own = { ...entryOf(deck.facts, card), ...Object.fromEntries(changed) };
        if (!isEmpty(own)) draft.deck.facts = withEntry(draft.deck.facts, card, own);
        if (to !== card) renameCard(draft, card, to);
      },
      to !== card && `Renamed ${quoted(card)} to ${quoted(to)}.`,
    );
    close();
  };

  return inDialog(quoted(shownName(card)), (close) => {
    const matches = nameMatches(name, (picked) => {
      name.value = picked;
      apply(close);
    });
    if (!known) matches.search();
    const onsubmit = (event) => {
      event.preventDefault();
      apply(close);
    };
    const advice = catalogue()?.loaded
      ? "No card has this name. Pick a match, correct the name, or"
      : "Nothing is known of this card, so";
    return el(
      "form.stack",
      { onsubmit, autocomplete: "off" },
      !known && el("p.summary", {}, `${advice} say below what is printed on it.`),
      el("div", {}, labelled("Name", name), matches.box),
      fields.nodes,
      el(
        "div.actions",
        {},
        el("button.primary", {}, "Done"),
        button("Cancel", () => close()),
      ),
    );
  });
}
