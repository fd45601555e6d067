// The condition, the games that count, the turn, the seat, the mulligan policy, and whether cards are played.

import { bench, edit, watch } from "../bench/bench.js";
import { latestDeadline } from "../bench/conditions.js";
import { barToPlay, isPlaying } from "../bench/play.js";
import {
  POLICIES,
  hasPlan,
  hasUsualPlan,
  offersMost,
  policiesOf,
  policyOf,
  questionFaults,
} from "../bench/question.js";
import { rulesOf } from "../bench/rules.js";
import { byId, option, redraw } from "../common/dom.js";
import { isBlank, setValue, tell, whole } from "../common/fields.js";
import { goToPart } from "../common/views.js";
import { startFromKeep } from "./plan.js";

const POLICY_HINTS = {
  never: "Every opening hand is kept.",
  optimal: "Every choice serves this one condition, even down to a tiny hand: the most that mulligans can do.",
  if_needed: "Hands are sent back until one meets your rule.",
  fixed: "You follow the plan below, whatever is asked. It is saved with the deck.",
  estimate: "The pencil-and-paper figure of published tables. It is not exact.",
};
const TYPED = ["when", "given", "turn", "going", "mulligan", "keep", "most"];

const form = byId("question");
const fields = form.elements;
let refusals = [];
let givenOpenFor; // the draft whose field for `given` was asked for, and is still blank

/** Puts the service's objections beside the fields that they are about. */
export function showRefusals(errors) {
  refusals = errors;
  draw(bench.draft);
}

/** Sets some parts of the question, and shows its answer. */
export function askAbout(parts) {
  edit(({ question }) => Object.assign(question, { given: "", ...parts }));
  goToPart("ask", "odds-title");
}

function turnHint({ when, turn }) {
  if (latestDeadline(when) > whole(turn))
    return `The condition's later deadlines are brought forward to turn ${whole(turn)}.`;
  return whole(turn) === 0 ? "The opening hand." : "";
}

function policyHint(draft) {
  const [policy, { mulligan, given }] = [policyOf(draft), draft.question];
  if (policiesOf(draft).length === 1) return "These rules have no mulligan to choose.";
  if (policy !== mulligan) return `“${POLICIES[mulligan]}” does not go with this question, so every hand is kept.`;
  if (policy === "fixed" && !hasPlan(draft.deck) && hasUsualPlan(draft.deck))
    return "The report's plan, which keeps a hand by its lands.";
  const atRandom = policy === "if_needed" && !isBlank(given) ? " Cards to give up are picked at random." : "";
  return POLICY_HINTS[policy] + atRandom;
}

function draw(draft) {
  const { deck, question } = draft;
  const [policies, policy] = [policiesOf(draft), policyOf(draft)];
  redraw(fields.mulligan, policies, () => policies.map((each) => option(each, POLICIES[each])));
  for (const part of TYPED) setValue(fields[part], part === "mulligan" ? policy : question[part]);
  fields.mulligan.disabled = policies.length === 1;
  fields.most.placeholder = String(rulesOf(deck).mulligan.limit);
  byId("keep-field").hidden = policy !== "if_needed";
  byId("most-field").hidden = !offersMost(draft);
  byId("given-field").hidden = isBlank(question.given) && givenOpenFor !== draft;
  byId("add-given").hidden = !byId("given-field").hidden;
  Object.assign(fields.play, { checked: isPlaying(draft), disabled: Boolean(barToPlay(draft)) });

  const faults = questionFaults(draft);
  const refusal = (field) => refusals.find((error) => error.field.split(".")[0] === field)?.message;
  tell(fields.when, refusal("when"));
  tell(fields.given, refusal("given"), "Such as lands >= 3. The odds are then among those games alone.");
  tell(fields.keep, refusal("keep"), "Left blank, it is the condition itself.");
  tell(fields.turn, faults.turn || refusal("turn"), turnHint(question));
  tell(fields.most, faults.most);
  tell(fields.mulligan, refusal("mulligan"), policyHint(draft));
  tell(
    fields.play,
    refusal("play"),
    barToPlay(draft) || "Those that draw, search or make mana, in the best way for this condition.",
  );
}

function takeInput({ target }) {
  if (target === fields.given) givenOpenFor = bench.draft;
  if (target === fields.play) edit(({ question }) => (question.play = target.checked ? "known" : "none"));
  if (!TYPED.includes(target.name)) return;
  edit((draft) => {
    draft.question[target.name] = target.value;
    if (target === fields.mulligan && target.value === "fixed") startFromKeep(draft);
  });
}

export function startQuestionPanel() {
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", takeInput);
  byId("add-given").addEventListener("click", () => {
    givenOpenFor = bench.draft;
    draw(bench.draft);
    fields.given.focus();
  });
  byId("drop-given").addEventListener("click", () => {
    givenOpenFor = null;
    edit(({ question }) => (question.given = ""));
    byId("add-given").focus();
  });
  watch(draw);
}
