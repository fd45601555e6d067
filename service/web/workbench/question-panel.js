// The condition, the turn, the seat and the mulligan policy.

import { byId, option, redraw } from "../common/dom.js";
import { setValue, tell, whole } from "../common/fields.js";
import { bench, edit, watch } from "./bench.js";
import { latestDeadline } from "./conditions.js";
import { rulesOf } from "./deck.js";
import { POLICIES, SHARED_PARTS, offersMost, policiesOf, policyOf, questionFaults } from "./question.js";

const POLICY_HINTS = {
  never: "Every opening hand is kept.",
  optimal: "Every choice serves this one condition, even down to a tiny hand: the most that mulligans can do.",
  if_needed: "Hands are sent back until one meets your rule.",
  estimate: "The pencil-and-paper figure of published tables. It is not exact.",
};

const form = byId("question");
const fields = form.elements;
let refusals = [];

/** Puts the service's objections beside the fields that they are about. */
export function showRefusals(errors) {
  refusals = errors;
  draw(bench.draft);
}

function turnHint({ when, turn }) {
  if (latestDeadline(when) > whole(turn))
    return `The condition's later deadlines are brought forward to turn ${whole(turn)}.`;
  return whole(turn) === 0 ? "The opening hand." : "";
}

function draw(draft) {
  const { deck, question } = draft;
  const [policies, policy] = [policiesOf(deck), policyOf(draft)];
  redraw(fields.mulligan, policies, () => policies.map((each) => option(each, POLICIES[each])));
  for (const part of SHARED_PARTS) setValue(fields[part], part === "mulligan" ? policy : question[part]);
  fields.mulligan.disabled = policies.length === 1;
  fields.most.placeholder = String(rulesOf(deck).mulligan.limit);
  byId("keep-field").hidden = policy !== "if_needed";
  byId("most-field").hidden = !offersMost(draft);

  const faults = questionFaults(draft);
  const refusal = (field) => refusals.find((error) => error.field.split(".")[0] === field)?.message;
  tell(fields.when, refusal("when"));
  tell(fields.keep, refusal("keep"), "Left blank, it is the condition itself.");
  tell(fields.turn, faults.turn || refusal("turn"), turnHint(question));
  tell(fields.most, faults.most);
  tell(
    fields.mulligan,
    refusal("mulligan"),
    policies.length > 1 ? POLICY_HINTS[policy] : "These rules have no mulligan to choose.",
  );
}

export function startQuestionPanel() {
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => {
    if (SHARED_PARTS.includes(target.name)) edit(({ question }) => (question[target.name] = target.value));
  });
  watch(draw);
}
