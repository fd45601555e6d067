// What a better deck is better at. Tuning, comparing and a deck's history all go by this one choice.

import { deckObstacle, questionObstacle } from "../answers/obstacle.js";
import { edit, watch } from "../bench/bench.js";
import { asWritten, latestDeadline } from "../bench/conditions.js";
import { spellsOf } from "../bench/facts.js";
import { hasUsualPlan, questionFields, questionInWords, termsInWords } from "../bench/question.js";
import { byId, el, menu, optionsOf, redraw, withPips } from "../common/dom.js";
import { whole } from "../common/fields.js";
import { inSeries, quoted } from "../common/format.js";

const MOST_AIMS = 12;
const WEIGHTS = { 0: "Not counted", 1: "Counts once", 2: "Counts twice", 3: "Counts 3 times", 5: "Counts 5 times" };

const aimsOf = (deck) => ({
  ...(hasUsualPlan(deck) && spellsOf(deck).length && { curve: "Casting spells on curve" }),
  ...(deck.goals.length && { goals: "My goals" }),
  question: "My question",
});

export const aimOf = ({ deck, question }) =>
  question.aim in aimsOf(deck) ? question.aim : Object.keys(aimsOf(deck))[0];

function weighted({ deck, question }) {
  const weights = new Map(question.weights);
  return deck.goals.map((goal, at) => ({ ...goal, weight: weights.get(goal.name) ?? Number(at < MOST_AIMS) }));
}

const countedGoals = (draft) => weighted(draft).filter(({ weight }) => weight);
const turnOf = ({ question }, goal) => latestDeadline(goal.when) || whole(question.turn);

/** Why the aim cannot be scored; "" if it can. */
export function aimObstacle(draft) {
  if (aimOf(draft) === "curve") return deckObstacle(draft);
  const { length } = countedGoals(draft);
  const isMiscounted = aimOf(draft) === "goals" && (!length || length > MOST_AIMS);
  return isMiscounted ? `Count from 1 to ${MOST_AIMS} of your goals, under Improve.` : questionObstacle(draft);
}

export function aimFields(draft) {
  const { when, ...terms } = questionFields(draft);
  const aim = (goal) => ({
    label: goal.name,
    when: asWritten(goal.name),
    weight: goal.weight,
    turn: turnOf(draft, goal),
  });
  return {
    curve: { going: terms.going, mulligan: "fixed" },
    goals: { aims: countedGoals(draft).map(aim), ...terms },
    question: { when, turn: whole(draft.question.turn), ...terms },
  }[aimOf(draft)];
}

export function aimInWords(draft) {
  const goals = countedGoals(draft).map((goal) => `${quoted(goal.name)} by turn ${turnOf(draft, goal)}`);
  const what = {
    curve: "the average chance to cast a spell on curve",
    goals: `the average chance of ${inSeries(goals)}`,
    question: `the chance of ${questionInWords(draft)}`,
  }[aimOf(draft)];
  return `${what} (${termsInWords(aimFields(draft))})`;
}

function draw(draft) {
  const [aims, aim, words] = [aimsOf(draft.deck), aimOf(draft), aimInWords(draft)];
  const goals = aim === "goals" ? weighted(draft) : [];
  const weigh = (name) => (weight) =>
    edit(({ question }) => (question.weights = [...new Map(question.weights).set(name, Number(weight))]));
  const goal = ({ name, weight }) =>
    el("label.inline", {}, name, menu(`Weight of ${name}`, optionsOf(WEIGHTS), String(weight), weigh(name)));
  const choose = (chosen) => edit(({ question }) => Object.assign(question, { aim: chosen, locks: [] }));
  redraw(byId("aim-controls"), [aims, aim, goals, words], () => [
    el(
      "div.field",
      {},
      el("label", { for: "aim" }, "Aim for"),
      menu("Aim for", optionsOf(aims), aim, choose, { id: "aim" }),
    ),
    goals.map(goal),
    el("p.hint", {}, withPips(`Builds are scored by ${words}.`)),
  ]);
}

export function startAims() {
  watch(draw);
}
