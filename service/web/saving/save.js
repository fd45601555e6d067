// The Save buttons. Whatever goes wrong, the draft stays on the bench, and trying again is safe.

import { bench, refresh, store, titleOf, watch } from "../bench/bench.js";
import { planSlip } from "../bench/check.js";
import { deckFaults, deckFromApi, firstFault } from "../bench/deck.js";
import { hasUnsavedWork, snapshotOf } from "../bench/drafts.js";
import { byId, el, show, smallButton } from "../common/dom.js";
import { isBlank } from "../common/fields.js";
import { parse } from "../common/json.js";
import { alertBox, choose, toast } from "../common/messages.js";
import { randomId } from "../common/storage.js";
import { goTo } from "../common/views.js";
import { changeLines, changesBetween, learnChangedNames } from "../deck/changes.js";
import { hasKey, makeKey, sendWithKey } from "./account.js";
import {
  deckPath,
  followFirstSave,
  heard,
  isConflict,
  openDeck,
  rememberFirstSave,
  rememberQuestion,
  serverChanged,
  tieTo,
} from "./saved-decks.js";

const NAME_LENGTH = 200;
const problemBox = byId("save-problem");
let isBusy = false;

export const isSaving = () => isBusy;

function bodyOf(snapshot) {
  const [name, deck] = parse(snapshot);
  return { name, ...deck };
}

/** What is sent is noted first, so that if the reply is lost, the next try can find out what became of it. */
async function write(draft, sent, request, options) {
  store(Object.assign(draft, { sent }));
  try {
    const { data } = await sendWithKey(request, options);
    Object.assign(draft, { saved: tieTo(data, sent.snapshot), sent: null });
    return true;
  } catch (problem) {
    if (!problem.passing) draft.sent = null;
    throw problem;
  } finally {
    store(draft);
  }
}

/** Two tabs that save the same draft at once send the same key, and so make one deck. */
async function create(draft, sent = { key: `${draft.born}-${draft.edited}`, snapshot: snapshotOf(draft.deck) }) {
  const request = { method: "POST", path: "/v1/decks", body: bodyOf(sent.snapshot) };
  await write(draft, sent, request, { idempotencyKey: sent.key });
  rememberFirstSave(draft);
  return true;
}

const createAnother = (draft) => create(Object.assign(draft, { born: randomId() }));

/** The copy gets a name that tells it from the original, unless the player has given it one. */
async function createCopy(draft, originalName) {
  const name = draft.deck.name.trim();
  if (name === originalName) {
    const stem = name.replace(/ \(copy( \d+)?\)$/, "").slice(0, NAME_LENGTH - 12);
    const { data } = await sendWithKey({
      path: `/v1/decks?${new URLSearchParams({ q: `${stem} (copy`, limit: 100 })}`,
    });
    const taken = new Set([name, ...data.items.map((deck) => deck.name)]);
    const names = Array.from({ length: taken.size + 1 }, (_, at) => `${stem} (copy${at ? ` ${at + 1}` : ""})`);
    draft.deck.name = names.find((each) => !taken.has(each));
  }
  return createAnother(draft);
}

// Who may see the deck, and its id on another site, are not the workbench's to change.
function overwrite(draft, { data, etag }) {
  const snapshot = snapshotOf(draft.deck);
  const body = { ...bodyOf(snapshot), visibility: data.visibility, external_id: data.external_id };
  return write(draft, { snapshot }, { method: "PUT", path: deckPath(data.id), body }, { ifMatch: etag });
}

async function settleConflict(draft, current) {
  const changes = changesBetween(deckFromApi(current.data), draft.deck);
  await learnChangedNames(draft.deck.game, changes);
  const answer = await choose(
    "This deck has changed",
    "It was saved from somewhere else. If you open that version, yours is set aside. If you overwrite it, it stays in History.",
    ["Save mine as a copy", "Overwrite it", "Open the other version"],
    el("div.inset", {}, el("p.hint", {}, "From the other version to yours"), changeLines(changes)),
  );
  if (answer === "Save mine as a copy") return createCopy(draft, current.data.name);
  if (answer === "Overwrite it") return overwrite(draft, current);
  if (answer) await openDeck(current.data.id);
  return false;
}

async function update(draft) {
  try {
    const current = await sendWithKey({ path: deckPath(draft.saved.id) });
    heard.set(current.data.id, current);
    return await (isConflict(draft, current.data) ? settleConflict : overwrite)(draft, current);
  } catch (problem) {
    if (problem.status === 412) return update(draft);
    if (problem.status !== 404 && problem.status !== 403) throw problem;
    const text = "It was deleted, or it belongs to another key.";
    return (await choose("This deck is not among yours", text, ["Save as a new deck"])) ? createAnother(draft) : false;
  }
}

async function getKey() {
  const text = "A key is your whole account: no email, no password. It stays in this browser.";
  const answer = await choose("Saving needs a key", text, ["Make a key and save", "I have a key"]);
  if (answer === "I have a key") {
    goTo("decks");
    byId("key-input").focus();
  } else if (answer) await makeKey();
}

async function send(draft, asCopy) {
  // The same request again gives the deck that the first one made, if it made one.
  if (draft.sent?.key) return (await create(draft, draft.sent)) && (!hasUnsavedWork(draft) || update(draft));
  followFirstSave(draft);
  if (!draft.saved) return create(draft);
  return asCopy
    ? createCopy(draft, draft.saved.snapshot ? parse(draft.saved.snapshot)[0] : draft.deck.name.trim())
    : update(draft);
}

async function saveChecked(draft, asCopy) {
  const fault = isBlank(draft.deck.name)
    ? "Give the deck a name."
    : firstFault(deckFaults(draft.deck)) || planSlip(draft.deck);
  if (fault) throw new Error(fault);
  if (!hasKey()) await getKey();
  if (!hasKey() || !(await send(draft, asCopy))) return false;
  rememberQuestion(draft.saved.id, draft.question);
  toast(`Saved ${titleOf(draft)}.`);
  serverChanged();
  return true;
}

function failure(draft, problem) {
  if (problem.status === 401) return "Not saved. This server no longer knows your key.";
  if (!draft.sent) return `Not saved. ${problem.message}`;
  return `${problem.message} The deck may have been saved or not. Press Save again: that will not make a second one.`;
}

function dismiss() {
  show(problemBox);
  byId("save").focus();
}

export const complain = (text) => show(problemBox, alertBox(text, smallButton("Dismiss", dismiss)));

/** Saves the open draft. Resolves to whether it did; if it could not, the reason is on show. */
export async function save({ asCopy = false } = {}) {
  if (isBusy) return false;
  const { draft } = bench;
  isBusy = true;
  show(problemBox);
  refresh();
  try {
    return await saveChecked(draft, asCopy);
  } catch (problem) {
    complain(`${failure(draft, problem)} Your work is still here.`);
    return false;
  } finally {
    isBusy = false;
    refresh();
  }
}

export function startSaving() {
  byId("save").addEventListener("click", () => save());
  byId("save-copy").addEventListener("click", () => save({ asCopy: true }));
  let onBench, asked;
  watch((draft) => {
    if (draft !== onBench) show(problemBox);
    // Not while the deck has unsaved changes, which the question may lean on.
    const isNew = draft !== onBench || JSON.stringify(draft.question) !== asked;
    const isSettled = draft.saved && hasKey() && !hasUnsavedWork(draft) && !draft.isQuestionUnfitted;
    if (isNew && isSettled) rememberQuestion(draft.saved.id, draft.question);
    [onBench, asked] = [draft, isSettled && JSON.stringify(draft.question)];
  });
}
