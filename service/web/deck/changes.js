// How two decks differ, and a deck in a few words.

import { commandersOf, deckForApi, sizeOf } from "../bench/deck.js";
import { learnNames } from "../bench/facts.js";
import { shownName } from "../bench/names.js";
import { el } from "../common/dom.js";
import { whole } from "../common/fields.js";
import { inSeries, plural } from "../common/format.js";
import { findGame } from "../common/games.js";
import { ordered, patchBetween } from "../common/json.js";

const MOST_NAMED = 15;
const FIELDS = {
  cards: "the order of the cards",
  zones: "the cards that are not shuffled",
  rules: "house rules",
  plan: "the mulligan plan",
  facts: "what is printed on cards",
  effects: "card effects",
  visibility: "who may see it",
  external_id: "its id on another site",
  list_groups: "the groups of its last list",
};

/** { added, removed, fields }, as a deck's history has them. */
export function changesBetween(from, to) {
  const [old, now] = [from, to].map(
    (deck) => new Map(deck.cards.map(({ name, copies }) => [name, whole(copies) || 0])),
  );
  const gains = (more, less) =>
    ordered([...more].map(([name, copies]) => [name, copies - (less.get(name) ?? 0)]).filter(([, gain]) => gain > 0));
  const rest = (deck) => ({ ...deckForApi(deck), name: deck.name.trim(), cards: null });
  return { added: gains(now, old), removed: gains(old, now), fields: Object.keys(patchBetween(rest(from), rest(to))) };
}

export const learnChangedNames = (game, ...changes) =>
  learnNames(
    game,
    changes.flatMap((each) => Object.keys({ ...each?.added, ...each?.removed })),
  );

/** `more` has further lines: [title, parts]. */
export function changeLines({ added, removed, fields = [] }, more = []) {
  const cards = (counts) => Object.entries(counts).map(([name, copies]) => `${copies} × ${shownName(name)}`);
  const lines = [
    ["Added", cards(added)],
    ["Removed", cards(removed)],
    ["Changed", fields.map((field) => FIELDS[field] ?? field)],
    ...more,
  ].filter(([, parts]) => parts.length);
  const line = ([title, parts]) =>
    parts.length > MOST_NAMED
      ? el("details.change", {}, el("summary", {}, `${title}: ${parts.length} names`), inSeries(parts))
      : el("p.change", {}, el("b", {}, `${title}:`), ` ${inSeries(parts)}`);
  return lines.length ? lines.map(line) : [el("p.change", {}, "No card changed.")];
}

/** The commander, or else the first of the cards that are played in full. Basic lands say little, and pass 4. */
export function keyCards(deck) {
  if (commandersOf(deck).length) return commandersOf(deck);
  const weight = ({ copies }) => (whole(copies) > 4 ? 0 : whole(copies) || 0);
  const piles = deck.cards.length ? deck.cards.toSorted((a, b) => weight(b) - weight(a)) : deck.groups;
  return piles.slice(0, 3).map(({ name }) => name);
}

export const deckInBrief = (deck) =>
  [
    findGame(deck.game)?.name ?? "Custom rules",
    plural(sizeOf(deck) || 0, "card"),
    keyCards(deck).map(shownName).join("; "),
  ]
    .filter(Boolean)
    .join(" · ");
