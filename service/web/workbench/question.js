// The question as it is being edited, and its fields as the API wants them.

import { isBlank, rangeFault, whole } from "../common/fields.js";
import { asWritten, namesCountedApart, namesIn } from "./conditions.js";
import { fold, namesOf, offeredNames, rulesOf } from "./deck.js";

export const POLICIES = {
  never: "No mulligans",
  optimal: "Best mulligans",
  if_needed: "Mulligan if needed",
  estimate: "Published estimate",
};

/** The parts that a shared link carries. */
export const SHARED_PARTS = ["when", "turn", "going", "mulligan", "keep", "most"];

export function firstQuestion(deck) {
  const names = offeredNames(deck).filter((named) => named.copies);
  const first = names.find((named) => named.kind === "card") ?? names[0];
  return {
    when: first ? asWritten(first.name) : "",
    turn: "3",
    going: "first",
    mulligan: "never",
    keep: "",
    most: "",
    vary: "",
    from: "",
    to: "",
    hand: [],
    taken: 0,
  };
}

export function policiesOf(deck) {
  const { limit, select, penalty } = rulesOf(deck).mulligan;
  if (!limit) return ["never"];
  const estimable = limit === 1 && select === "all" && penalty === "none";
  return Object.keys(POLICIES).filter((policy) => estimable || policy !== "estimate");
}

/** The chosen policy, unless the deck's game has no such thing. */
export const policyOf = ({ deck, question }) =>
  policiesOf(deck).includes(question.mulligan) ? question.mulligan : "never";

/** The policy to set beside "never": the chosen one, or else the best. Null if the game has no mulligan. */
export function rivalPolicy(draft) {
  if (policyOf(draft) !== "never") return policyOf(draft);
  return policiesOf(draft.deck).includes("optimal") ? "optimal" : null;
}

export const offersMost = (draft) => policyOf(draft) !== "never" && rulesOf(draft.deck).mulligan.limit > 1;

export function mostField(draft) {
  return offersMost(draft) && !isBlank(draft.question.most) ? { max_mulligans: whole(draft.question.most) } : {};
}

export function policyFields(draft, policy) {
  if (policy === "never") return {};
  const { keep } = draft.question;
  return { mulligan: policy, ...(policy === "if_needed" && !isBlank(keep) && { keep }), ...mostField(draft) };
}

export function questionFaults(draft) {
  const { turn, most } = draft.question;
  return { turn: rangeFault(turn, 0, 100), most: offersMost(draft) && !isBlank(most) ? rangeFault(most, 0, 100) : "" };
}

/**
 * The deck's entries for the names in some conditions, and for those that an opening hand must hold.
 * `isSplit` says that the conditions tell a name's cards apart, so that `hand` and `vary` would refuse it.
 */
export function mentioned(deck, ...conditions) {
  const names = namesOf(deck);
  const written = [...conditions.flatMap(namesIn), ...rulesOf(deck).must_open];
  const found = [...new Set(written.map((name) => names.get(fold(name))))].filter(Boolean);
  const apart = new Set(conditions.flatMap(namesCountedApart).flatMap((name) => names.get(fold(name))?.piles ?? []));
  const members = found.map((named) => new Set(named.piles));
  const role = (pile) => (apart.has(pile) ? pile : members.map((piles) => piles.has(pile)).join());
  return found.map((named) => ({ ...named, isSplit: new Set(named.piles.map(role)).size > 1 }));
}

export function suitsDeck(question, deck) {
  const names = namesOf(deck);
  return (
    !isBlank(question.when) && namesIn(`${question.when} and ${question.keep}`).every((name) => names.has(fold(name)))
  );
}
