// The deck as it is being edited. Numbers are kept as typed, and names in lists, because a card may be
// called "constructor". A group is { name, cards } if it lists cards and { name, count } if it is numbered.

import { isBlank, rangeFault, whole } from "../common/fields.js";
import { quoted } from "../common/format.js";
import { findGame } from "../common/games.js";

export const MOST_CARDS = 10_000;
const NO_GAME = { draws_per_turn: 1, must_open: [], mulligan: { limit: 0, select: "all", penalty: "none", free: 0 } };

/** The form in which the service matches names. */
export function fold(name) {
  return name.normalize("NFKC").toUpperCase().toLowerCase().normalize("NFKC").replace(/[‘’ʼ]/g, "'").trim();
}

export const sum = (numbers) => numbers.reduce((total, number) => total + (number || 0), 0);
export const isNumbered = (group) => !group.cards;
const typed = (number) => String(number ?? "");
const withoutNulls = (object) => Object.fromEntries(Object.entries(object ?? {}).filter(([, value]) => value !== null));

export function deckFromApi(given) {
  const { hand, draws_per_turn: perTurn, ...rules } = withoutNulls(given.rules);
  const cards = Object.entries(given.cards ?? {}).map(([name, copies]) => ({ name, copies: typed(copies) }));
  // A group may name its cards by alias, or in another case.
  const spellings = new Map(cards.map(({ name }) => [fold(name), name]));
  const spelt = (name) => spellings.get(fold(name)) ?? name;
  const aliases = Object.entries(given.aliases ?? {}).map(([alias, card]) => [alias, spelt(card)]);
  for (const [alias, card] of aliases) spellings.set(fold(alias), card);
  return {
    name: given.name ?? "",
    game: given.game ?? "",
    size: typed(given.size),
    cards,
    groups: Object.entries(given.groups ?? {}).map(([name, group]) =>
      Array.isArray(group) ? { name, cards: [...new Set(group.map(spelt))] } : { name, count: typed(group) },
    ),
    aliases,
    zones: given.zones ?? {},
    house: { first: typed(hand?.first), second: typed(hand?.second), perTurn: typed(perTurn) },
    rules,
  };
}

function overrides({ house, rules }) {
  const given = (text) => (isBlank(text) ? null : whole(text));
  const hand = withoutNulls({ first: given(house.first), second: given(house.second) });
  return withoutNulls({ ...rules, hand: Object.keys(hand).length ? hand : null, draws_per_turn: given(house.perTurn) });
}

/** Without its name, which no answer depends on, and without empty parts, to keep curl commands short. */
export function deckForApi(deck) {
  const parts = {
    cards: Object.fromEntries(deck.cards.map(({ name, copies }) => [name, whole(copies)])),
    groups: Object.fromEntries(deck.groups.map((group) => [group.name, group.cards?.slice() ?? whole(group.count)])),
    aliases: Object.fromEntries(deck.aliases),
    zones: deck.zones,
    rules: overrides(deck),
  };
  return {
    ...(deck.game && { game: deck.game }),
    ...(!isBlank(deck.size) && { size: whole(deck.size) }),
    ...Object.fromEntries(Object.entries(parts).filter(([, part]) => Object.keys(part).length)),
  };
}

/** The deck in the service's own list format, which reads back with nothing guessed. */
export function deckAsList(deck) {
  const { cards = {}, groups = {}, aliases = {}, zones = {}, ...settings } = deckForApi(deck);
  const json = JSON.stringify;
  const named = (word, entries) =>
    Object.entries(entries).map(([name, value]) => `// ${word} ${json(name)}: ${json(value)}`);
  return [
    "// deckodds decklist 1",
    ...Object.entries(settings).map(([name, value]) => `// ${name}: ${json(value)}`),
    ...named("group", groups),
    ...named("alias", aliases),
    ...named("zone", zones),
    ...Object.entries(cards).map(([name, copies]) => `${copies} ${json(name)}`),
  ].join("\n");
}

/** The rules that decide which controls are offered. The odds never use this copy. */
export function rulesOf(deck) {
  const inherited = findGame(deck.game)?.rules ?? NO_GAME;
  const own = overrides(deck);
  return {
    ...inherited,
    ...own,
    hand: { ...inherited.hand, ...own.hand },
    mulligan: { ...inherited.mulligan, ...withoutNulls(own.mulligan) },
  };
}

export const hasHouseRules = (deck) => Object.keys(overrides(deck)).length > 0;

export const listedCards = (deck) => sum(deck.cards.map((card) => whole(card.copies)));
export const naturalSize = (deck) => Math.max(findGame(deck.game)?.size ?? 0, listedCards(deck));
export const sizeOf = (deck) => (isBlank(deck.size) ? naturalSize(deck) : whole(deck.size));

/** Every name that a condition may use, by folded name: { name, kind, piles, copies }. A pile is { name, copies }. */
export function namesOf(deck) {
  const names = new Map();
  const add = (name, kind, piles) =>
    names.set(fold(name), { name, kind, piles, copies: sum(piles.map((pile) => pile.copies)) });
  const pileOf = new Map(deck.cards.map(({ name, copies }) => [name, { name, copies: whole(copies) }]));
  for (const { name, cards, count } of deck.groups) {
    add(name, "group", cards?.map((card) => pileOf.get(card)).filter(Boolean) ?? [{ name, copies: whole(count) }]);
  }
  for (const [name, pile] of pileOf) add(name, "card", [pile]);
  for (const [alias, card] of deck.aliases) if (pileOf.has(card)) add(alias, "alias", [pileOf.get(card)]);
  return names;
}

export const offeredNames = (deck) => [...namesOf(deck).values()].filter((named) => named.kind !== "alias");

/** The group that an opening hand must hold, such as Pokémon's `basic`, while the deck has no card of it. */
export function missingOpener(deck) {
  const names = namesOf(deck);
  const openers = rulesOf(deck).must_open;
  return openers.some((name) => names.get(fold(name))?.copies) ? undefined : openers[0];
}

/** False for the service's warning about a missing opener, which the page raises itself, beside the groups. */
export const isNews = (warning) => warning.code !== "must_open_missing";

export function newNameFault(deck, name) {
  if (isBlank(name)) return "Give it a name.";
  if (fold(name) === "other") return "“other” stands for the cards that a question leaves out. Choose another name.";
  const taken = namesOf(deck).get(fold(name));
  return taken ? `The deck already has the ${taken.kind} ${quoted(taken.name)}.` : "";
}

export const countFault = (text) => rangeFault(text, 0, MOST_CARDS);

/** A message for each part of the deck; "" where it is sound. */
export function deckFaults(deck) {
  const optional = (text, least, most) => (isBlank(text) ? "" : rangeFault(text, least, most));
  const hand = (text) => (deck.game ? optional(text, 0, 100) : rangeFault(text, 0, 100));
  const firstWrong = (entries, field) => {
    const wrong = entries.find((entry) => countFault(entry[field]));
    return wrong ? `${quoted(wrong.name)}: ${countFault(wrong[field])}` : "";
  };
  const numbered = deck.groups.filter(isNumbered);
  const held = listedCards(deck) + sum(numbered.map((group) => whole(group.count)));
  const size = sizeOf(deck);
  const misfit = held > size ? `The cards and numbered groups come to ${held}, more than the deck's ${size}.` : "";
  return {
    size: optional(deck.size, 1, MOST_CARDS) || (size ? misfit : "Give the deck a size."),
    cards: firstWrong(deck.cards, "copies"),
    groups: firstWrong(numbered, "count"),
    first: hand(deck.house.first),
    second: hand(deck.house.second),
    perTurn: optional(deck.house.perTurn, 0, 100),
  };
}

export const firstFault = (faults) => Object.values(faults).find(Boolean);
