// Between a deck on the server and a draft on the bench.

import { recall, remember } from "../common/storage.js";
import { beginLoad, draftsOf, refresh, replaceDraft, snapshotOf } from "../workbench/bench.js";
import { deckFromApi } from "../workbench/deck.js";
import { firstQuestion, suitsDeck } from "../workbench/question.js";
import { sendWithKey } from "./account.js";

const MOST_QUESTIONS = 200;

export const deckPath = (id) => `/v1/decks/${encodeURIComponent(id)}`;

/** What a draft must know to be saved over this version of a deck. */
export function tieTo({ data, etag }, snapshot) {
  return { id: data.id, etag, visibility: data.visibility, externalId: data.external_id, snapshot };
}

export function untie(id) {
  for (const draft of draftsOf(id)) Object.assign(draft, { saved: null, touched: true });
  refresh();
}

// The service stores decks, not questions, so the last one asked of each deck is kept in the browser.
function storedQuestions() {
  const stored = recall("questions");
  return Array.isArray(stored) ? stored : [];
}

export function rememberQuestion(id, question) {
  const rest = storedQuestions().filter((entry) => entry.id !== id);
  remember("questions", [...(question ? [{ id, question }] : []), ...rest].slice(0, MOST_QUESTIONS));
}

export function questionFor(id, deck) {
  const stored = { ...firstQuestion(deck), ...storedQuestions().find((entry) => entry.id === id)?.question };
  return suitsDeck(stored, deck) ? stored : firstQuestion(deck);
}

/** Resolves to false if another deck was asked for meanwhile. */
export async function openDeck(id) {
  const isLatest = beginLoad();
  const reply = await sendWithKey({ path: deckPath(id) });
  if (!isLatest()) return false;
  const deck = deckFromApi(reply.data);
  replaceDraft({ deck, question: questionFor(id, deck), saved: tieTo(reply, snapshotOf(deck)) });
  return true;
}
