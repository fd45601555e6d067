// Which cards are played. The deck holds only the player's own choices: their effects, and { off: true } for a known
// one that they switched off. A question's `play` is "none", "optimal" for the deck's effects, or "known" for those and
// all that the service knows.

import { oddsRequest } from "../common/api.js";
import { isBlank } from "../common/fields.js";
import { ordered } from "../common/json.js";
import { Lookup } from "../common/lookup.js";
import { tokensOf } from "./conditions.js";
import { entryOf, fold, isSound, partsForApi } from "./deck.js";
import { hasTag } from "./facts.js";
import { namesOf } from "./names.js";

let onLearned;
const lookup = new Lookup(() => onLearned());

export function lookUpEffects({ born, deck }, then) {
  onLearned = then;
  lookup.turnTo(born + deck.game);
  if (deck.game && !isSound(deck)) return;
  const asked = partsForApi(deck, "game", "size", "cards", "groups", "aliases", "zones", "rules", "facts");
  lookup.ask(deck.game ? oddsRequest("known-effects", asked, {}) : null);
}

export const isLookingUpEffects = () => lookup.isPending && !lookup.data;

/** { effects, groups, remarks }, for the cards that no effect of the player's covers by a group. */
export function knownEffects(deck) {
  const { effects = {}, groups = {}, not_modelled: remarks = {} } = lookup.data ?? {};
  const names = namesOf(deck);
  const groupsWithEffects = Object.keys(deck.effects).flatMap((name) => names.get(fold(name)) ?? []);
  const covered = groupsWithEffects.flatMap(({ kind, piles }) =>
    kind === "card" ? [] : piles.map(({ name }) => name),
  );
  const rest = (map) =>
    ordered(Object.entries(map).filter(([name]) => names.has(fold(name)) && !covered.includes(name)));
  return { effects: rest(effects), groups, remarks: rest(remarks) };
}

const ownEffects = (deck) => Object.entries(deck.effects).filter(([, effect]) => !effect.off);

/** Whether the player has asked for play, even if this question bars it. */
export const wantsPlay = ({ deck, question: { play } }) =>
  (play === "known" && Boolean(deck.game)) || (play !== "none" && ownEffects(deck).length > 0);

/** Why cards cannot be played in this question; "" if they can. */
export function barToPlay({ question }) {
  if (!isBlank(question.given)) return "Cards cannot be played while only some games are counted.";
  const casts = tokensOf(question.when).some((token) => token.inside === "castable");
  return casts ? "“Can cast” already counts your lands and ramp. No other card is played for it." : "";
}

export const isPlaying = (draft) => wantsPlay(draft) && !barToPlay(draft);

// Release 1.1.0 copied the known effects of a deck's lands into it. A land that came later must be played with them.
const hasCopiedLands = (deck) =>
  ownEffects(deck).some(([, effect]) => effect.not_with?.some((name) => /^land drops( \d+)?$/.test(name)));

/** For a card that has no entry in the deck. */
export const playsKnown = ({ deck, question: { play } }, card) =>
  play === "known" || (play === "optimal" && hasCopiedLands(deck) && hasTag(deck, card, "land"));

const knownWithoutEntry = (deck) =>
  Object.entries(knownEffects(deck).effects).filter(([name]) => !entryOf(deck.effects, name));

export function playFields(draft) {
  const { deck, question } = draft;
  if (!isPlaying(draft)) return {};
  if (!deck.game || (question.play !== "known" && !hasCopiedLands(deck))) return { play: "optimal" };
  const unplayed = knownWithoutEntry(deck).flatMap(([name]) => (playsKnown(draft, name) ? [] : [[name, null]]));
  return { play: "optimal", known_effects: true, ...(unplayed.length && { effects: ordered(unplayed) }) };
}

/** [name, effect] for all that the question plays. */
export const playedEffects = (draft) =>
  isPlaying(draft)
    ? [...ownEffects(draft.deck), ...knownWithoutEntry(draft.deck).filter(([name]) => playsKnown(draft, name))]
    : [];
