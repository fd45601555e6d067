// The deck as it is being edited. Numbers are kept as typed, and names in lists, because a card may be called
// "constructor". A group is { name, cards } if it lists cards or groups, { name, count } if it is numbered, and
// { name, selector } if it picks cards by their facts. `zones`, `facts` and `effects` are as the API has them, and
// `rest` holds any field that the page does not know, to be saved back as it came.

import { isBlank, rangeFault, whole } from "../common/fields.js";
import { quoted } from "../common/format.js";
import { findGame } from "../common/games.js";
import { isEmpty, ordered, withoutNulls } from "../common/json.js";
import { houseFaults, rulesForApi, rulesFromApi } from "./rules.js";

export const MOST_CARDS = 10_000;
// What a reply says about a deck, as opposed to the deck itself.
const ABOUT = "id external_id visibility effective_size effective_rules warnings version created_at updated_at".split(
  " ",
);

/** The form in which the service matches names. */
export function fold(name) {
  return name.normalize("NFKC").toUpperCase().toLowerCase().normalize("NFKC").replace(/[‘’ʼ]/g, "'").trim();
}

export const isSame = (a, b) => fold(a) === fold(b);
export const sum = (numbers) => numbers.reduce((total, number) => total + (number || 0), 0);
export const isNumbered = (group) => "count" in group;
const typed = (number) => String(number ?? "");

export const entryOf = (map, name) => Object.entries(map).find(([key]) => isSame(key, name))?.[1];

/** A copy of a map of names, with one entry set, or removed by `undefined`. */
export function withEntry(map, name, value) {
  const key = Object.keys(map).find((each) => isSame(each, name)) ?? name;
  return withoutNulls(ordered([...Object.entries(map), [key, value]]));
}

/** `{ off: true }` alone switches off a known effect, so an effect of the player's own always says more. */
export const switchedOff = (effect) => ({ ...(isEmpty(effect) ? { steps: [] } : effect), off: true });

function groupFromApi([name, group], spelt) {
  if (Array.isArray(group)) return { name, cards: [...new Set(group.map(spelt))] };
  return typeof group === "string" ? { name, selector: group } : { name, count: typed(group) };
}

export function deckFromApi(given) {
  const own = Object.entries(withoutNulls(given)).filter(([field]) => !ABOUT.includes(field));
  const { name = "", game = "", size, rules, plan = {}, ...maps } = Object.fromEntries(own);
  const { cards = {}, groups = {}, aliases = {}, zones = {}, goals = {}, facts = {}, effects = {}, ...rest } = maps;
  if (isEmpty(rest.list_groups ?? {})) delete rest.list_groups;
  // A group may name its members by alias, or in another case.
  const spellings = new Map([...Object.keys(cards), ...Object.keys(groups)].map((each) => [fold(each), each]));
  const spelt = (each) => spellings.get(fold(each)) ?? each;
  for (const [alias, card] of Object.entries(aliases)) spellings.set(fold(alias), spelt(card));
  return {
    name,
    game,
    size: typed(size),
    cards: Object.entries(cards).map(([card, copies]) => ({ name: card, copies: typed(copies) })),
    groups: Object.entries(groups).map((entry) => groupFromApi(entry, spelt)),
    aliases: Object.entries(aliases).map(([alias, card]) => [alias, spelt(card)]),
    zones,
    ...rulesFromApi(rules),
    plan: { keep: plan.keep ?? [], prefer: plan.prefer ?? [], most: typed(plan.max_mulligans) },
    goals: Object.entries(goals).map(([goal, when]) => ({ name: goal, when })),
    facts,
    effects,
    rest,
  };
}

/** A draft's deck with whatever an earlier release did not store. */
export function upgraded(deck) {
  const { house, rules } = rulesFromApi(deck.rules);
  return { ...deckFromApi({}), ...deck, house: { ...house, ...deck.house }, rules };
}

export function planForApi({ keep, prefer, most }) {
  const written = (rules) => {
    const kept = [rules].flat().filter((rule) => !isBlank(rule));
    return kept.length ? (Array.isArray(rules) ? kept : rules) : null;
  };
  return withoutNulls({
    keep: written(keep),
    prefer: written(prefer),
    max_mulligans: isBlank(most) ? null : whole(most),
  });
}

/** Without its name, which no answer depends on, and without empty parts, to keep curl commands short. */
export function deckForApi(deck) {
  const parts = {
    cards: ordered(deck.cards.map(({ name, copies }) => [name, whole(copies)])),
    groups: ordered(
      deck.groups.map(({ name, cards, selector, count }) => [name, cards?.slice() ?? selector ?? whole(count)]),
    ),
    aliases: ordered(deck.aliases),
    zones: deck.zones,
    rules: rulesForApi(deck),
    plan: planForApi(deck.plan),
    goals: ordered(deck.goals.map(({ name, when }) => [name, when])),
    facts: deck.facts,
    effects: deck.effects,
  };
  return {
    ...(deck.game && { game: deck.game }),
    ...(!isBlank(deck.size) && { size: whole(deck.size) }),
    ...Object.fromEntries(Object.entries(parts).filter(([, part]) => !isEmpty(part))),
    ...deck.rest,
  };
}

/** Only some fields, for a request that should not be repeated, or refused, on account of the others. */
export const partsForApi = (deck, ...fields) =>
  Object.fromEntries(Object.entries(deckForApi(deck)).filter(([field]) => fields.includes(field)));

/** What can be counted: { name, copies } of each numbered group and card. */
export const pilesOf = (deck) => [
  ...deck.groups.filter(isNumbered).map(({ name, count }) => ({ name, copies: count })),
  ...deck.cards,
];

/** A name that the deck lacks becomes a card. */
export function setCopies(deck, name, copies) {
  const [group, card] = [deck.groups.filter(isNumbered), deck.cards].map((all) =>
    all.find((each) => each.name === name),
  );
  if (group) group.count = copies;
  else if (card) card.copies = copies;
  else deck.cards.push({ name, copies });
}

export const zonedCards = (deck) => Object.values(deck.zones).flatMap(Object.keys);
export const commandersOf = (deck) => Object.keys(entryOf(deck.zones, "commander") ?? {});

export const listedCards = (deck) => sum(deck.cards.map((card) => whole(card.copies)));
export const numberedCards = (deck) => sum(deck.groups.filter(isNumbered).map((group) => whole(group.count)));
export const naturalSize = (deck) => Math.max(findGame(deck.game)?.size ?? 0, listedCards(deck));
export const sizeOf = (deck) => (isBlank(deck.size) ? naturalSize(deck) : whole(deck.size));

export const countFault = (text) => rangeFault(text, 0, MOST_CARDS);

/** A message for each part of the deck; "" where it is sound. */
export function deckFaults(deck) {
  const optional = (text, least, most) => (isBlank(text) ? "" : rangeFault(text, least, most));
  const firstWrong = (entries, field) => {
    const wrong = entries.find((entry) => countFault(entry[field]));
    return wrong ? `${quoted(wrong.name)}: ${countFault(wrong[field])}` : "";
  };
  const [held, size] = [listedCards(deck) + numberedCards(deck), sizeOf(deck)];
  const misfit = held > size ? `The cards and numbered groups come to ${held}, more than the deck's ${size}.` : "";
  return {
    size: optional(deck.size, 1, MOST_CARDS) || (size ? misfit : "Give the deck a size."),
    cards: firstWrong(deck.cards, "copies"),
    groups: firstWrong(deck.groups.filter(isNumbered), "count"),
    ...houseFaults(deck),
  };
}

export const firstFault = (faults) => Object.values(faults).find(Boolean);
export const isSound = (deck) => !firstFault(deckFaults(deck));
