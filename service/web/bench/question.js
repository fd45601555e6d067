// The question as it is being edited, and its fields as the API wants them.

import { oddsRequest } from "../common/api.js";
import { isBlank, rangeFault, whole } from "../common/fields.js";
import { isMagic } from "../common/games.js";
import { inWords } from "../common/phrases.js";
import { planFault } from "./check.js";
import { asWritten, namesIn } from "./conditions.js";
import { deckForApi, fold, isSame, planForApi, zonedCards } from "./deck.js";
import { namesOf, offeredNames } from "./names.js";
import { isPlaying, playFields } from "./play.js";
import { rulesOf } from "./rules.js";

export const POLICIES = {
  never: "No mulligans",
  optimal: "Best mulligans",
  if_needed: "Mulligan if needed",
  fixed: "Mulligan plan",
  estimate: "Published estimate",
};

/** The parts that a shared link carries. */
export const SHARED_PARTS = ["when", "given", "turn", "going", "mulligan", "keep", "most", "play"];

export function firstQuestion(deck) {
  return {
    when: "",
    given: "",
    turn: "3",
    going: "first",
    mulligan: hasPlan(deck) ? "fixed" : "never",
    keep: "",
    most: "",
    play: "optimal",
    vary: "",
    trade: "",
    from: "",
    to: "",
    changes: [], // [name, copies, group] for the build to compare with
    changedSize: "",
    hand: [],
    drawn: [],
    taken: 0,
    cardCost: "", // in points
    aim: "",
    weights: [], // [goal, weight]
    locks: [], // [name, whether it is locked], where the player has said
    candidates: [],
    format: "",
    swaps: "",
  };
}

export const hasPlan = (deck) => ["keep", "prefer"].some((part) => planForApi(deck.plan)[part]);
const hasGiven = (question) => !isBlank(question.given);

/** Whether the service has a plan for this deck, which its report follows unless the deck has its own. */
export const hasUsualPlan = (deck) => isMagic(deck) && namesOf(deck).get("lands")?.copies > 0;

/** The draft's question if the deck has all that it names. Otherwise a first one, which agrees with the report. */
export function fittingQuestion({ deck, question }) {
  const names = namesOf(deck);
  const isKnown = (name) => names.has(fold(name)) || zonedCards(deck).some((card) => isSame(card, name));
  const suits = [question.when, question.keep, question.given].flatMap(namesIn).every(isKnown);
  if (suits && !isBlank(question.when)) return question;
  if (hasUsualPlan(deck)) return { ...firstQuestion(deck), when: "lands >= 3", mulligan: "fixed" };
  const held = offeredNames(deck).filter(({ copies }) => copies);
  const first = held.find(({ kind }) => kind === "card") ?? held[0];
  return { ...firstQuestion(deck), when: first ? asWritten(first.name) : "", turn: deck.game === "yugioh" ? "1" : "3" };
}

export function policiesOf(draft) {
  const { limit, select, penalty } = rulesOf(draft.deck).mulligan;
  if (!limit) return ["never"];
  // Counting only some games needs a player whose choices do not depend on the question.
  if (hasGiven(draft.question)) return ["never", "if_needed", "fixed"];
  const estimable = limit === 1 && select === "all" && penalty === "none" && !isPlaying(draft);
  return Object.keys(POLICIES).filter((policy) => estimable || policy !== "estimate");
}

/** The chosen policy, unless this game or question has no such thing. */
export const policyOf = (draft) =>
  policiesOf(draft).includes(draft.question.mulligan) ? draft.question.mulligan : "never";

/** The policy to set beside "never": the chosen one, or else the best. Null if there is none. */
export function rivalPolicy(draft) {
  if (policyOf(draft) !== "never") return policyOf(draft);
  return policiesOf(draft).includes("optimal") ? "optimal" : null;
}

export const offersMost = (draft) =>
  !["never", "fixed"].includes(policyOf(draft)) && rulesOf(draft.deck).mulligan.limit > 1;

export function mostField(draft) {
  return offersMost(draft) && !isBlank(draft.question.most) ? { max_mulligans: whole(draft.question.most) } : {};
}

export function policyFields(draft, policy = policyOf(draft)) {
  if (policy === "never") return {};
  const { keep, when } = draft.question;
  if (policy !== "if_needed") return { mulligan: policy, ...mostField(draft) };
  if (hasGiven(draft.question)) return { mulligan: "fixed", keep: isBlank(keep) ? when : keep, ...mostField(draft) };
  return { mulligan: policy, ...(!isBlank(keep) && { keep }), ...mostField(draft) };
}

/** All that the question says but its turn. It is exact where it can be, and says how sure it is where not. */
export function questionFields(draft, { policy = policyOf(draft), plays = isPlaying(draft) } = {}) {
  const { when, given, going } = draft.question;
  return {
    when,
    ...(hasGiven(draft.question) && { given }),
    going,
    ...policyFields(draft, policy),
    ...(plays && playFields(draft)),
    ...(policy !== "estimate" && { method: "auto" }),
  };
}

/** The plan is sent only where it is followed, or is sound and `wantsPlan`: one that is off must block nothing. */
export function requestAbout(draft, kind, fields, { wantsPlan = false } = {}) {
  const deck = deckForApi(draft.deck);
  if (policyOf(draft) !== "fixed" && (!wantsPlan || planFault(draft.deck))) delete deck.plan;
  delete deck.list_groups;
  return oddsRequest(kind, deck, fields);
}

/** The conditions that the chosen policy and `given` add to the question's own. */
export function conditionsOf(draft) {
  const { deck, question } = draft;
  const plan = hasPlan(deck) ? [deck.plan.keep, deck.plan.prefer].flat() : ["lands"];
  return [question.when, question.given, ...({ if_needed: [question.keep], fixed: plan }[policyOf(draft)] ?? [])];
}

export function questionFaults(draft) {
  const { deck, question } = draft;
  const isPlanless = !hasPlan(deck) && !(hasUsualPlan(deck) && isBlank(deck.plan.most));
  const plan = planFault(deck) || (isPlanless ? "Say which hands you keep, or which cards you hold on to." : "");
  return {
    turn: rangeFault(question.turn, 0, 100),
    most: offersMost(draft) && !isBlank(question.most) ? rangeFault(question.most, 0, 100) : "",
    plan: policyOf(draft) === "fixed" ? plan : "",
  };
}

/** How the games of a question go, from its fields as the API has them. */
export function termsInWords({ given, going, mulligan = "never", play }) {
  const terms = [`going ${going}`, POLICIES[mulligan].toLowerCase(), play === "optimal" && "cards played"];
  return [...terms, given && `only games with ${inWords(given)}`].filter(Boolean).join(", ");
}

export const questionInWords = ({ question }) => `${inWords(question.when)} by turn ${question.turn}`;
