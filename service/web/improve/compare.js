// The changes that the player wants to weigh: other copies, another size, or a card that the deck lacks.

import { bench, edit, watch } from "../bench/bench.js";
import { countFault, deckFaults, firstFault, isSame, pilesOf, setCopies, sizeOf } from "../bench/deck.js";
import { isLand } from "../bench/facts.js";
import { shownName } from "../bench/names.js";
import { button, byId, el, menu, option, redraw, removeButton, show } from "../common/dom.js";
import { isBlank, setValue, whole } from "../common/fields.js";
import { clone } from "../common/json.js";
import { Result } from "../common/result.js";
import { takeCardNames } from "../deck/card-names.js";
import { askComparison } from "./comparison.js";

const [adder, size] = ["compare-add", "compare-size"].map(byId);

/** { name, copies, now, group }. A card that the deck lacks has no `now`, and may join a `group`. */
function changesOf({ deck, question }) {
  const now = new Map(pilesOf(deck).map(({ name, copies }) => [name, copies]));
  return question.changes.map(([name, copies, group = ""]) => ({ name, copies, now: now.get(name), group }));
}

function applyChanges(deck, question) {
  for (const { name, copies, now, group } of changesOf({ deck, question })) {
    setCopies(deck, name, copies);
    if (now === undefined) deck.groups.find((each) => each.name === group)?.cards?.push(name);
  }
  if (!isBlank(question.changedSize)) deck.size = question.changedSize;
  return deck;
}

const changedDeck = ({ deck, question }) => applyChanges(clone(deck), question);
const differs = (draft) =>
  changesOf(draft).some(({ copies, now }) => whole(copies) !== whole(now ?? 0)) ||
  sizeOf(changedDeck(draft)) !== sizeOf(draft.deck);

function row({ name, now, group }, groups) {
  const entry = ({ question }) => question.changes.find(([each]) => each === name);
  const set = (copies) => edit((draft) => (entry(draft)[1] = copies));
  const step = (sign, verb, by) =>
    button(sign, () => set(String(Math.max(0, (whole(entry(bench.draft)[1]) || 0) + by))), {
      "aria-label": `${verb} ${shownName(name)} in the changed build`,
    });
  const join = (chosen) => edit((draft) => (entry(draft)[2] = chosen));
  const groupOptions = [option("", "In none of my groups"), groups.map((each) => option(each, `In ${each}`))];
  const drop = () => edit(({ question }) => (question.changes = question.changes.filter(([each]) => each !== name)));
  const input = el("input", {
    inputmode: "numeric",
    "aria-label": `Changed copies of ${shownName(name)}`,
    oninput: ({ target }) => set(target.value),
  });
  return el(
    "li",
    {},
    el("span.name", {}, shownName(name)),
    el("span.tally", {}, `${now ?? 0} →`),
    el("span.stepper", {}, step("−", "Fewer", -1), input, step("+", "More", 1)),
    removeButton(`the change to ${shownName(name)}`, drop),
    now === undefined && groups.length > 0 && menu(`Group of ${name}`, groupOptions, group, join),
  );
}

function drawControls(draft) {
  const groups = draft.deck.groups.flatMap(({ name, cards }) => (cards ? name : []));
  const [changes, list] = [changesOf(draft), byId("compare-changes")];
  redraw(list, [groups, changes.map(({ name, now, group }) => [name, shownName(name), now, group])], () =>
    changes.map((change) => row(change, groups)),
  );
  list.querySelectorAll("input").forEach((input, at) => {
    setValue(input, changes[at].copies);
    input.ariaInvalid = String(Boolean(countFault(changes[at].copies)));
  });
  const others = pilesOf(draft.deck).flatMap(({ name }) =>
    changes.some((each) => each.name === name) ? [] : [[name, shownName(name)]],
  );
  redraw(adder, others, () => [option("", "Choose a card…"), others.map((pair) => option(...pair))]);
  setValue(size, draft.question.changedSize);
  size.placeholder = String(sizeOf(changedDeck(draft)) || "");
  const fault = !firstFault(deckFaults(draft.deck)) && firstFault(deckFaults(changedDeck(draft)));
  show(byId("compare-message"), fault);
  byId("compare-apply").hidden = Boolean(fault) || !differs(draft);
}

function ask(result, draft) {
  const changed = changedDeck(draft);
  if (firstFault(deckFaults(changed))) return result.withhold("Correct the changed build to compare it.");
  if (!differs(draft)) return result.withhold("Change some copies, or the size, to see both builds side by side.");
  return askComparison(result, draft, changed, ["As it is", "Changed"]);
}

async function addChange(name) {
  const { draft } = bench;
  const pile = pilesOf(draft.deck).find((each) => each.name === name);
  // The mulligan plan counts the deck's own `lands`, and would take a land outside them for a spell.
  const lands =
    !pile && draft.deck.game && draft.deck.groups.find((group) => group.cards && isSame(group.name, "lands"));
  const group = lands && (await isLand(draft.deck, name)) ? lands.name : "";
  if (draft !== bench.draft || changesOf(draft).some((change) => change.name === name)) return;
  edit(({ question }) => question.changes.push([name, pile?.copies ?? "1", group]));
}

export function startCompare() {
  const result = new Result(byId("compare-result"));
  watch((draft) => {
    drawControls(draft);
    ask(result, draft);
  });
  takeCardNames(byId("newcomer"), addChange);
  adder.addEventListener("change", () => addChange(adder.value));
  size.addEventListener("input", () => edit(({ question }) => (question.changedSize = size.value)));
  byId("compare-apply").addEventListener("click", () =>
    edit(({ deck, question }) => {
      applyChanges(deck, question);
      Object.assign(question, { changes: [], changedSize: "" });
    }, "The changed build is now the deck."),
  );
}
