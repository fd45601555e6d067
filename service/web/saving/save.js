// The Save buttons. Whatever goes wrong, the draft stays on the bench.

import { byId, show } from "../common/dom.js";
import { isBlank } from "../common/fields.js";
import { quoted } from "../common/format.js";
import { alertBox, choose, toast } from "../common/messages.js";
import { bench, hasUnsavedWork, refresh, snapshotOf, watch } from "../workbench/bench.js";
import { deckFaults, deckForApi, firstFault } from "../workbench/deck.js";
import { hasKey, makeKey, sendWithKey, watchKey } from "./account.js";
import { deckPath, openDeck, rememberQuestion, tieTo } from "./saved-decks.js";
import { loadShelf } from "./shelf.js";

const problemBox = byId("save-problem");
let isSaving = false;

const create = (body) => sendWithKey({ method: "POST", path: "/v1/decks", body });

function overwrite(body, { id, etag, visibility, externalId }) {
  return sendWithKey(
    { method: "PUT", path: deckPath(id), body: { ...body, visibility, external_id: externalId } },
    { ifMatch: etag },
  );
}

async function settleConflict(body, id) {
  const text = "It was saved from somewhere else after you opened it.";
  const answer = await choose("This deck has changed", text, [
    "Save mine as a copy",
    "Overwrite it",
    "Open the other version",
  ]);
  if (answer === "Save mine as a copy") return create(body);
  if (answer === "Overwrite it") return overwrite(body, tieTo(await sendWithKey({ path: deckPath(id) })));
  if (answer) await openDeck(id);
  return null;
}

/** Resolves to the server's reply, or null if the player thought better of it. */
async function update(body, saved) {
  try {
    return await overwrite(body, saved);
  } catch (problem) {
    if (problem.status === 412) return settleConflict(body, saved.id);
    if (problem.status !== 404 && problem.status !== 403) throw problem;
    const text = "It was deleted, or it belongs to another key.";
    return (await choose("This deck is not among yours", text, ["Save as a new deck"])) ? create(body) : null;
  }
}

async function getKey() {
  const text = "A key is your whole account: no email, no password. It stays in this browser.";
  const answer = await choose("Saving needs a key", text, ["Make a key and save", "I have a key"]);
  if (answer === "I have a key") byId("key-input").focus();
  else if (answer) await makeKey();
}

async function save(asCopy) {
  const { draft } = bench;
  const fault = isBlank(draft.deck.name) ? "Give the deck a name." : firstFault(deckFaults(draft.deck));
  if (fault) throw new Error(fault);
  const hadKey = hasKey();
  if (!hadKey) await getKey();
  if (!hasKey()) return;
  // Taken now, so that edits made while the request is out still count as unsaved.
  const snapshot = snapshotOf(draft.deck);
  const body = { name: draft.deck.name.trim(), ...deckForApi(draft.deck) };
  const reply = await (draft.saved && !asCopy ? update(body, draft.saved) : create(body));
  if (!reply) return;
  draft.saved = tieTo(reply, snapshot);
  rememberQuestion(draft.saved.id, draft.question);
  toast(`Saved ${quoted(body.name)}.${hadKey ? "" : " Copy your new key from “Your decks”."}`);
  loadShelf();
}

async function saveOnce(asCopy) {
  if (isSaving) return;
  isSaving = true;
  show(problemBox);
  draw(bench.draft);
  try {
    await save(asCopy);
  } catch (problem) {
    const reason = problem.status === 401 ? "This server no longer knows your key." : problem.message;
    show(problemBox, alertBox(`Not saved. ${reason} Your work is still here.`));
  }
  isSaving = false;
  refresh();
}

function stateOf(draft) {
  if (isSaving) return "Saving…";
  if (draft.saved) return hasUnsavedWork(draft) ? "Unsaved changes" : "Saved";
  return bench.isStored ? "Kept in this browser" : "Not saved: a reload will lose it";
}

function draw(draft) {
  show(byId("save-state"), stateOf(draft));
  byId("save-copy").hidden = !draft.saved || !hasKey();
}

export function startSaving() {
  byId("save").addEventListener("click", () => saveOnce(false));
  byId("save-copy").addEventListener("click", () => saveOnce(true));
  let onBench;
  watch((draft) => {
    if (draft !== onBench) show(problemBox);
    onBench = draft;
    draw(draft);
    if (draft.saved && hasKey()) rememberQuestion(draft.saved.id, draft.question);
  });
  watchKey(() => draw(bench.draft));
}
