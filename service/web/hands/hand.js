// The hand to be judged. The player counts the cards that matter, and the rest are `other`.

import { bench, edit } from "../bench/bench.js";
import { planFault } from "../bench/check.js";
import { isSound, sizeOf, sum } from "../bench/deck.js";
import { mentioned } from "../bench/mentions.js";
import { shownName } from "../bench/names.js";
import { isPlaying, playFields } from "../bench/play.js";
import { mostField } from "../bench/question.js";
import { rulesOf } from "../bench/rules.js";
import { button, byId, el, option, redraw, show } from "../common/dom.js";
import { isBlank, rangeFault, setValue, tell, whole } from "../common/fields.js";
import { plural } from "../common/format.js";
import { isMagic } from "../common/games.js";
import { ordered } from "../common/json.js";

const MAGIC_CARD_COST = 25;
const [takenMenu, cardCost] = ["mulligans-taken", "lost-card"].map(byId);

/** Names whose cards the condition cannot tell apart, as `hand` requires: whole groups where possible, else cards. */
function kindsOf(draft) {
  const { deck, question } = draft;
  const kinds = [];
  const covered = new Set();
  // The advice also says where the deck's plan would do otherwise.
  const conditions = [question.when, planFault(deck) ? [] : [deck.plan.keep, deck.plan.prefer]].flat(2);
  for (const named of mentioned(draft, conditions)) {
    const left = named.piles.filter((pile) => !covered.has(pile));
    kinds.push(...(!named.isSplit && !named.isSelection && left.length ? [named] : left));
    for (const pile of left) covered.add(pile);
  }
  return kinds.filter((kind) => kind.copies > 0);
}

export function handOf(draft) {
  const { deck, question } = draft;
  const { hand, mulligan } = rulesOf(deck);
  const taken = mulligan.limit > 1 ? Math.min(question.taken, mulligan.limit) : 0;
  const lost = mulligan.penalty === "draw_fewer" ? Math.max(0, taken - mulligan.free) : 0;
  const size = Math.max(0, hand[question.going] - lost);
  const wanted = new Map(question.hand);
  let others = size;
  const kinds = kindsOf(draft).map(({ name, copies }) => {
    const held = Math.min(wanted.get(name) ?? 0, copies, others);
    others -= held;
    return { name, shown: shownName(name), copies, held };
  });
  // A hand that was counted for another question says nothing of the cards that this one tells apart.
  const isEntered = wanted.size > 0 && kinds.every(({ name }) => wanted.has(name));
  if (!isEntered) for (const kind of kinds) kind.held = 0;
  const othersInDeck = sizeOf(deck) - sum(kinds.map((kind) => kind.copies));
  return { kinds, others: isEntered ? others : size, othersInDeck, size, taken, isEntered };
}

/** Why the hand cannot be judged yet; "" if it can. */
export function handObstacle({ isEntered, others, othersInDeck }) {
  if (!isEntered) return "Count the cards of a hand above, or deal one, to get advice.";
  return others > othersInDeck ? `Add ${plural(others - othersInDeck, "more card")} to the hand, or deal one.` : "";
}

/** A count of 0 tells the service that `other` is none of that kind. */
export const handForApi = ({ kinds, others }) =>
  ordered([...kinds.map(({ name, held }) => [name, held]), ["other", others]]);

const costsCards = (deck) => rulesOf(deck).mulligan.penalty !== "none";

export const cardCostFault = ({ deck, question }) =>
  costsCards(deck) && !isBlank(question.cardCost) ? rangeFault(question.cardCost, 0, 100) : "";

/** What the advice and the guide both ask. */
export function mulliganFields(draft) {
  const { when, turn, going, cardCost: points } = draft.question;
  return {
    when,
    turn: whole(turn),
    going,
    mulligans_taken: handOf(draft).taken,
    ...(costsCards(draft.deck) && !isBlank(points) && { card_cost: whole(points) / 100 }),
    ...mostField(draft),
    ...playFields(draft),
    method: "auto",
  };
}

function setHand(kinds) {
  edit(({ question }) => (question.hand = kinds.map(({ name, held }) => [name, held])));
}

function counter({ kinds, others }, kind) {
  const step = (by, sign, verb, possible) => {
    const change = () =>
      possible && setHand(kinds.map((each) => (each === kind ? { ...kind, held: kind.held + by } : each)));
    // Not `disabled`, which would drop the keyboard's focus at the end of the range.
    return button(sign, change, {
      "aria-label": `${verb} ${kind.shown}`,
      "aria-disabled": String(!possible),
      "data-key": sign + kind.name,
    });
  };
  return el(
    "li",
    {},
    el("span.name", {}, kind.shown),
    el(
      "span.stepper",
      {},
      step(-1, "−", "One fewer of", kind.held > 0),
      el("span", {}, String(kind.held)),
      step(1, "+", "One more of", others > 0 && kind.held < kind.copies),
    ),
  );
}

export function drawHandControls(draft) {
  const { limit } = rulesOf(draft.deck).mulligan;
  const usable = (limit > 0 || isPlaying(draft)) && isSound(draft.deck);
  // With no mulligan to weigh, the hand is only for choosing a first play.
  byId("advice-result").hidden = !limit && usable;
  show(byId("advice-title"), !limit && usable ? "Your opening hand" : "Keep or mulligan?");
  byId("hand-controls").hidden = !usable;
  if (!usable) return;
  const hand = handOf(draft);
  byId("taken-field").hidden = limit <= 1;
  redraw(takenMenu, limit, () => Array.from({ length: limit + 1 }, (_, count) => option(String(count))));
  takenMenu.value = String(hand.taken);
  byId("card-cost-field").hidden = !costsCards(draft.deck);
  setValue(cardCost, draft.question.cardCost);
  cardCost.placeholder = String(isMagic(draft.deck) ? MAGIC_CARD_COST : 0);
  tell(
    cardCost,
    cardCostFault(draft),
    costsCards(draft.deck) ? "A mulligan must gain that much for each card that it costs." : "",
  );
  show(byId("hand-toggle"), hand.isEntered ? "Clear the hand" : "I hold none of these");
  byId("hand").hidden = !hand.isEntered;
  redraw(byId("hand-counters"), hand, () => hand.kinds.map((kind) => counter(hand, kind)));
  const cards = (count, build) => Array.from({ length: count }, build);
  show(
    byId("hand"),
    hand.kinds.map(({ shown, held }, at) =>
      cards(held, () => el(`li.suit-${at % 4}`, { title: shown }, el("span", {}, shown))),
    ),
    cards(hand.others, () => el("li.other", {}, el("span", {}, "other"))),
  );
}

function deal() {
  const { kinds, othersInDeck, size } = handOf(bench.draft);
  const dealt = kinds.map((kind) => ({ ...kind, held: 0 }));
  const pile = [...dealt.flatMap((kind) => Array(kind.copies).fill(kind)), ...Array(othersInDeck).fill(null)];
  for (let card = 0; card < size && pile.length; card += 1) {
    const [kind] = pile.splice(Math.floor(Math.random() * pile.length), 1);
    if (kind) kind.held += 1;
  }
  setHand(dealt);
}

export function startHand() {
  takenMenu.addEventListener("change", () => edit(({ question }) => (question.taken = Number(takenMenu.value))));
  cardCost.addEventListener("input", () => edit(({ question }) => (question.cardCost = cardCost.value)));
  byId("guide-print").addEventListener("click", () => print());
  byId("deal").addEventListener("click", deal);
  byId("hand-toggle").addEventListener("click", () => {
    const { isEntered, kinds } = handOf(bench.draft);
    setHand(isEntered ? [] : kinds);
  });
}
