// What is on the workbench. Every change goes through here, is stored, can be undone, and redraws whoever watches.

import { quoted } from "../common/format.js";
import { parse } from "../common/json.js";
import { randomId, recall, remember, watchOtherTabs } from "../common/storage.js";
import { watchViews } from "../common/views.js";
import { checkDeck } from "./check.js";
import { ENTRY, drop, forgetOpen, keep, keepOpen, keptDrafts, lastOpen, newDraft, unstored } from "./drafts.js";
import { example } from "./examples.js";
import { areFactsIn, lookUpFacts } from "./facts.js";
import { lookUpEffects } from "./play.js";
import { fittingQuestion } from "./question.js";
import { forgetSteps, record } from "./undo.js";

const KEPT_WORK = "kept work ";
const [watchers, clearingWatchers] = [[], []];
let loads = 0;

export const bench = { draft: null };

export const watch = (watcher) => watchers.push(watcher);
export const watchClearing = (watcher) => clearingWatchers.push(watcher);
export const titleOf = ({ deck }) => quoted(deck.name || "Untitled deck");
export const setAside = () => keptDrafts().filter((draft) => draft !== bench.draft);
export const draftsOf = (id) => [bench.draft, ...setAside()].filter((draft) => draft.saved?.id === id);

/** For a change that is not the player's work, such as which group is being ticked. */
export function refresh() {
  const { draft } = bench;
  for (const lookUp of [lookUpFacts, lookUpEffects, checkDeck]) lookUp(draft, refresh);
  // Which names the deck has is known only once its facts are in.
  if (draft.isQuestionUnfitted && areFactsIn()) {
    Object.assign(draft, { question: fittingQuestion(draft), isQuestionUnfitted: false });
  }
  keepOpen(draft);
  for (const watcher of watchers) watcher(draft);
}

/** Stores a change to any draft, open or not, such as its having been saved. */
export function store(draft) {
  if (draft !== bench.draft) keep(draft);
  refresh();
}

const workOf = ({ deck, question, touched, reading }) => JSON.stringify({ deck, question, touched, reading });

function restoreWork(work) {
  const now = workOf(bench.draft);
  Object.assign(bench.draft, parse(work), { edited: Date.now() });
  refresh();
  return () => restoreWork(now);
}

/** `label` says what was taken away, if anything was. */
export function edit(change, label) {
  const { draft } = bench;
  const [before, { when }] = [workOf(draft), draft.question];
  change(draft);
  // A range of copies was chosen for one condition, and means nothing to the next.
  if (draft.question.when !== when) {
    Object.assign(draft.question, { from: "", to: "", trade: "" });
    draft.isQuestionUnfitted = false;
  }
  Object.assign(draft, { touched: true, edited: Date.now() });
  record(() => restoreWork(before), label);
  refresh();
}

/** Call before fetching a deck. The test that it returns fails once another deck has been asked for. */
export function beginLoad() {
  const mine = ++loads;
  return () => mine === loads;
}

function switchTo(draft, dropsOld) {
  const old = bench.draft;
  loads += 1;
  (dropsOld ? drop : keep)(old);
  bench.draft = draft;
  keepOpen(draft, { isNew: true });
  refresh();
  return () => switchTo(old);
}

/** Unsaved work is set aside rather than lost. `dropsOld` is for a list that is only being read again. */
export const bringBack = (draft, { dropsOld = false } = {}) => record(switchTo(draft, dropsOld));
export const replaceDraft = (parts, options) => bringBack(newDraft(parts), options);

function setKept(draft, isKept) {
  (isKept ? keep : drop)(draft);
  refresh();
  return () => setKept(draft, !isKept);
}

export const discard = (draft) => record(setKept(draft, false), `Discarded ${titleOf(draft)}.`);

/** Takes every deck out of this browser, in all its tabs, or every deck without unsaved work. */
export function clearBench({ keepsWork }) {
  // First, or another tab would put back the draft that it has open.
  remember("cleared", `${keepsWork ? KEPT_WORK : ""}${randomId()}`);
  if (keepsWork) keep(bench.draft);
  else keptDrafts().forEach(drop);
  remember("list", null);
  forgetOpen();
  followClearing();
}

// A closed tab may be restored long after a clearing, with its own copy of a deck.
function forgetIfCleared() {
  if (recall("cleared", "sessionStorage") !== recall("cleared")) remember("open", null, "sessionStorage");
  remember("cleared", recall("cleared"), "sessionStorage");
}

function followClearing() {
  forgetIfCleared();
  loads += 1;
  if (!recall("cleared")?.startsWith(KEPT_WORK)) [...unstored, bench.draft].forEach(drop);
  if (!keptDrafts().includes(bench.draft)) bench.draft = newDraft(example());
  keepOpen(bench.draft, { isNew: true });
  forgetSteps();
  for (const watcher of clearingWatchers) watcher();
  refresh();
}

export function startBench() {
  forgetIfCleared();
  bench.draft = lastOpen() ?? newDraft(example());
  watchOtherTabs("cleared", followClearing);
  watchOtherTabs(ENTRY, refresh);
  watchViews(refresh);
  window.addEventListener("beforeunload", (event) => unstored.size && event.preventDefault());
  refresh();
}
