// Searching for the best swaps: which cards may change, and the search, which runs only when asked for.

import { bench, edit, refresh, watch } from "../bench/bench.js";
import { countFault, listedCards, numberedCards, pilesOf, sizeOf } from "../bench/deck.js";
import { factsOf, hasTag, isSimplified, printedName, spellsOf } from "../bench/facts.js";
import { shownName } from "../bench/names.js";
import { requestAbout } from "../bench/question.js";
import { button, byId, el, redraw, show, smallButton, tickBox } from "../common/dom.js";
import { isBlank, setValue, tell, whole } from "../common/fields.js";
import { announce } from "../common/messages.js";
import { inWords } from "../common/phrases.js";
import { Result } from "../common/result.js";
import { takeCardNames } from "../deck/card-names.js";
import { aimFields, aimObstacle, aimOf } from "./aims.js";
import { drawSwaps } from "./swaps.js";

const BASICS = { W: "Plains", U: "Island", B: "Swamp", R: "Mountain", G: "Forest" };
const [run, format, swaps] = ["tune", "format", "swaps"].map(byId);
let search = null; // the last one asked for: its `request` as text, when it `began`, and its `reply`
let ticker;

const result = new Result(byId("tune-result"), {
  onAnswer(reply) {
    search.reply = reply;
    announce(inWords(reply.data.summary));
    drawProgress();
  },
  onProblem: () => drawProgress(),
});

/** The score does not see all that such a land does or costs, so it starts locked. */
function isMisjudged(deck, name) {
  const { mana_cost: cost, bounces, abilities = [] } = factsOf(deck, name) ?? {};
  const isSpent = abilities.some(({ use, mana }) => use === "sacrifice" && mana?.length);
  return (
    Boolean(cost || bounces) ||
    isSpent ||
    isSimplified(name) ||
    ["utility", "painful"].some((tag) => hasTag(deck, name, tag))
  );
}

/** { name, copies, isLocked } of all that could change. */
function slotsOf(draft) {
  const { deck, question } = draft;
  const locks = new Map(question.locks);
  const slot = (usual) => (pile) => ({ ...pile, isLocked: locks.get(pile.name) ?? usual(pile.name) });
  if (aimOf(draft) !== "curve") return pilesOf(deck).map(slot(() => false));
  const lands = deck.cards.filter(({ name }) => hasTag(deck, name, "land"));
  const costs = spellsOf(deck)
    .map((card) => factsOf(deck, card).mana_cost)
    .join("");
  const basics = Object.entries(BASICS).flatMap(([colour, name]) =>
    costs.includes(colour) && !lands.some((land) => printedName(land.name) === name) ? { name, copies: "0" } : [],
  );
  return [...lands, ...basics].map(slot((name) => isMisjudged(deck, name)));
}

function requestOf(draft) {
  const { deck, question } = draft;
  const isCurve = aimOf(draft) === "curve";
  const [free, locked] = [false, true].map((is) =>
    slotsOf(draft).flatMap(({ name, isLocked }) => (isLocked === is ? name : [])),
  );
  const filler = !isCurve && sizeOf(deck) > listedCards(deck) + numberedCards(deck) ? ["other"] : [];
  const vary = [...new Set([...free, ...question.candidates.filter((name) => !locked.includes(name)), ...filler])];
  const fields = {
    ...aimFields(draft),
    vary,
    ...(isCurve && question.format && { format: question.format }),
    ...(!isBlank(question.swaps) && { max_swaps: whole(question.swaps) }),
  };
  return requestAbout(draft, "tune", fields, { wantsPlan: isCurve });
}

function drawLocks(draft) {
  const slots = slotsOf(draft).map((slot) => ({ ...slot, shown: shownName(slot.name) }));
  const lock = (some, isLocked) =>
    edit(
      ({ question }) =>
        (question.locks = [...new Map([...question.locks, ...some.map(({ name }) => [name, isLocked])])]),
    );
  const box = (slot) =>
    tickBox(`${slot.copies} ${slot.shown}`, slot.isLocked, (on) => lock([slot], on), {
      "aria-label": `Lock ${slot.shown}`,
      "data-key": slot.name,
    });
  const locked = slots.filter(({ isLocked }) => isLocked).length;
  show(
    byId("locks-state"),
    `Lock ${aimOf(draft) === "curve" ? "lands" : "cards"}: ${locked} of ${slots.length} locked`,
  );
  const all = (label, on) => smallButton(label, () => lock(slots, on), { "data-key": label });
  redraw(byId("locks"), slots, () => [
    slots.map(box),
    el("div.actions.across", {}, all("Lock all", true), all("Unlock all", false)),
  ]);
}

function drawCandidates({ question: { candidates } }) {
  const drop = (name) => {
    edit(({ question }) => (question.candidates = candidates.filter((each) => each !== name)));
    byId("candidate").focus();
  };
  const chip = (name) =>
    button(`${shownName(name)} ×`, () => drop(name), {
      class: "chip of-group",
      "aria-label": `Do not try ${shownName(name)}`,
    });
  redraw(byId("candidates"), candidates, () => candidates.map(chip));
}

function drawProgress() {
  clearTimeout(ticker);
  run.textContent = result.isWaiting ? "Stop" : "Find swaps";
  const seconds = result.isWaiting && Math.round((Date.now() - search.began) / 1000);
  show(
    byId("tune-progress"),
    result.isWaiting && [el("progress", { "aria-label": "Searching" }), ` Trying builds: ${seconds} s`],
  );
  if (result.isWaiting) ticker = setTimeout(drawProgress, 1000);
}

function draw(draft) {
  const { question } = draft;
  drawLocks(draft);
  drawCandidates(draft);
  byId("format-field").hidden = aimOf(draft) !== "curve";
  setValue(format, question.format);
  setValue(swaps, question.swaps);
  const fault = isBlank(question.swaps) ? "" : countFault(question.swaps);
  tell(swaps, fault);
  const request = requestOf(draft);
  const reason =
    aimObstacle(draft) ||
    (fault && "Correct the marked field.") ||
    (request.body.vary.length ? "" : "Unlock some cards, or add one to try.");
  run.disabled = Boolean(reason);
  // The reply is kept, so that undoing its swaps brings it back without another search.
  const isCurrent = !reason && search?.request === JSON.stringify(request);
  if (isCurrent) result.ask([request, search.began], (ask) => search.reply ?? ask(request), drawSwaps);
  else result.withhold(reason);
  if (!isCurrent && !search?.reply) search = null;
  drawProgress();
}

export function startTune() {
  run.addEventListener("click", () => {
    search = result.isWaiting ? null : { request: JSON.stringify(requestOf(bench.draft)), began: Date.now() };
    refresh();
  });
  takeCardNames(byId("candidate"), (name) =>
    edit(({ question }) => {
      question.candidates = [...new Set([...question.candidates, name])];
      question.locks = [...new Map(question.locks).set(name, false)];
    }),
  );
  format.addEventListener("change", () => edit(({ question }) => (question.format = format.value)));
  swaps.addEventListener("input", () => edit(({ question }) => (question.swaps = swaps.value)));
  watch(draw);
}
