// What is printed on the open deck's cards: the service's catalogue, under what the deck itself says.

import { send } from "../common/api.js";
import { ordered } from "../common/json.js";
import { Lookup } from "../common/lookup.js";
import { commandersOf, entryOf, isSound, partsForApi } from "./deck.js";

const MOST_NAMES = 1000;
const namesOfIds = new Map(); // for cards of other decks and versions
let onLearned;
const lookup = new Lookup(() => onLearned());

const factsRequest = (deck) => ({ method: "POST", path: "/v1/facts", body: { deck } });

export function lookUpFacts({ born, deck }, then) {
  onLearned = then;
  lookup.turnTo(born + deck.game);
  if (deck.cards.length && !isSound(deck)) return;
  const asked = partsForApi(deck, "game", "size", "cards", "aliases", "zones", "facts");
  lookup.ask(deck.cards.length ? factsRequest(asked) : null);
}

/** Makes `printedName` know ids that are not in the open deck. If it fails, they stay ids. */
export async function learnNames(game, cards) {
  const ids = [...new Set(cards)].filter((card) => /^\d+$/.test(card) && !namesOfIds.has(card)).slice(0, MOST_NAMES);
  if (!game || !ids.length) return;
  const reply = await send(factsRequest({ game, cards: ordered(ids.map((id) => [id, 1])) })).catch(() => null);
  for (const [id, name] of Object.entries(reply?.data.names ?? {})) namesOfIds.set(id, name);
}

/** For a card that the deck lacks. */
export async function isLand({ game }, card) {
  const { facts } = (await send(factsRequest({ game, cards: ordered([[card, 1]]) }))).data;
  return Object.values(facts).some(({ tags }) => tags.includes("land"));
}

export const isLookingUpFacts = () => lookup.isPending;
export const areFactsIn = () => !lookup.isPending && !lookup.problem?.passing;

/** { game, loaded }, where `game` is the name under which the operator can load it. */
export const catalogue = () => lookup.data?.catalogue;

const inReply = (field, card) => (Object.hasOwn(lookup.data?.[field] ?? {}, card) ? lookup.data[field][card] : null);

export const factsOf = (deck, card) => inReply("facts", card) ?? entryOf(deck.facts, card);
export const hasTag = (deck, card, tag) => Boolean(factsOf(deck, card)?.tags?.includes(tag));
export const isSimplified = (card) => Boolean(inReply("simplified", card));
export const printedName = (card) => inReply("names", card) ?? namesOfIds.get(card) ?? card;
export const hasFacts = (deck) => deck.cards.some(({ name }) => factsOf(deck, name));

/** Cards without facts stand out only where the others have some, or could have. */
export const isUnknown = (deck, card) =>
  Boolean(lookup.data?.unknown.includes(card) && (catalogue().loaded || hasFacts(deck)));

/** Those that count towards the odds. */
export const unknownCards = (deck) =>
  [...new Set([...commandersOf(deck), ...deck.cards.map(({ name }) => name)])].filter((card) => isUnknown(deck, card));

/** Commanders and cards that have a mana cost and are no lands. */
export const spellsOf = (deck) =>
  [...commandersOf(deck), ...deck.cards.map(({ name }) => name)].filter(
    (card) => factsOf(deck, card)?.mana_cost && !hasTag(deck, card, "land"),
  );
