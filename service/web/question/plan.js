// The deck's mulligan plan: which hands are kept, and which cards are held on to.

import { bench, edit, watch } from "../bench/bench.js";
import { planFault } from "../bench/check.js";
import { asWritten } from "../bench/conditions.js";
import { offeredNames } from "../bench/names.js";
import { hasPlan, hasUsualPlan, policyOf, questionFaults } from "../bench/question.js";
import { rulesOf } from "../bench/rules.js";
import { byId, el, menu, option, prose, redraw, removeButton, show, smallButton } from "../common/dom.js";
import { isBlank, setValue } from "../common/fields.js";
import { plural } from "../common/format.js";

const MOST_RULES = 20;
const most = byId("plan-most");
let writingFor; // the draft whose plan has been worked on, and may be blank for now

/** There is always a field for the first hand. */
const rulesIn = (deck, part) => (part === "keep" && !deck.plan.keep.length ? [""] : [deck.plan[part]].flat());

function change(part, alter, label) {
  writingFor = bench.draft;
  edit(({ deck }) => alter((deck.plan[part] = rulesIn(deck, part))), label);
}

function add(part, rule) {
  change(part, (rules) => rules.push(rule ?? rules.at(-1)));
  byId(`plan-${part}`).querySelector("li:last-of-type input").focus();
}

function keepLabel(at, count) {
  if (count === 1) return "Keep any hand with";
  return at ? `After ${plural(at, "mulligan")}${at === count - 1 ? " or more" : ""}, keep` : "Keep a first hand with";
}

function row(part, at, count) {
  const id = `plan-${part}-${at}`;
  const label = part === "keep" ? keepLabel(at, count) : `Preference ${at + 1}`;
  const oninput = ({ target }) => change(part, (rules) => (rules[at] = target.value));
  const drop = () => change(part, (rules) => rules.splice(at, 1), "Removed a rule of the plan.");
  return el(
    "li",
    {},
    el("label", { for: id }, label),
    el("input.code", { id, maxlength: 4000, spellcheck: "false", autocapitalize: "off", oninput }),
    (part === "prefer" || count > 1) && removeButton(`rule: ${label}`, drop),
  );
}

function preferenceMenu(names) {
  const choices = (label, write) =>
    el(
      "optgroup",
      { label },
      names.map((name) => option(write(asWritten(name)), `${label} ${name}`)),
    );
  const options = [
    option("", "Add a preference…"),
    choices("At least one of", (name) => name),
    choices("The most", (name) => `most(${name})`),
    choices("The fewest", (name) => `fewest(${name})`),
  ];
  return menu("Add a preference", options, "", (rule) => add("prefer", rule), { "data-key": null });
}

function draw(draft) {
  const { deck } = draft;
  const { limit, select, penalty } = rulesOf(deck).mulligan;
  const fault = questionFaults(draft).plan || planFault(deck);
  // A faulty plan is shown even while it is off, since the deck may not be saved with it.
  const isUsual = hasUsualPlan(deck) && !hasPlan(deck) && !fault && writingFor !== draft;
  byId("plan").hidden = (policyOf(draft) !== "fixed" && !fault) || isUsual;
  byId("own-plan").hidden = policyOf(draft) !== "fixed" || !isUsual;
  const names = offeredNames(deck).flatMap(({ name, kind }) => (kind === "goal" ? [] : name));
  for (const part of ["keep", "prefer"]) {
    const [list, rules] = [byId(`plan-${part}`), rulesIn(deck, part)];
    const adder = {
      keep: () =>
        rules.length <= limit && limit > 1 && smallButton("Add a rule for the next mulligan", () => add("keep")),
      prefer: () => preferenceMenu(names),
    };
    redraw(list, [rules.length, limit, names], () => [
      rules.map((_, at) => row(part, at, rules.length)),
      rules.length < MOST_RULES && el("div", {}, adder[part]()),
    ]);
    list.querySelectorAll("input").forEach((input, at) => setValue(input, rules[at]));
  }
  byId("plan-prefer-part").hidden = select === "all" && penalty !== "bottom" && !deck.plan.prefer.length;
  const rest = select === "any" ? "All other cards go back." : "Ties are settled at random.";
  show(byId("plan-prefer-hint"), `Which cards you hold on to, the most important first. ${rest}`);
  byId("plan-most-field").hidden = limit <= 1 && isBlank(deck.plan.most);
  setValue(most, deck.plan.most);
  most.placeholder = String(limit);
  show(byId("plan-message"), fault && prose(fault));
}

/** A new plan starts from the rule that the player already had. */
export function startFromKeep({ deck, question }) {
  if (!hasPlan(deck) && !hasUsualPlan(deck) && !isBlank(question.keep))
    Object.assign(deck.plan, { keep: [question.keep], most: question.most });
}

export function startPlan() {
  byId("own-plan").addEventListener("click", () => {
    draw((writingFor = bench.draft));
    byId("plan-keep-0").focus();
  });
  most.addEventListener("input", () => edit(({ deck }) => (deck.plan.most = most.value)));
  watch(draw);
}
