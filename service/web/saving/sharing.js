// Public decks: the link to one, and what happens when such a link is followed.

import { send } from "../common/api.js";
import { button, byId, el, show } from "../common/dom.js";
import { quoted } from "../common/format.js";
import { alertBox } from "../common/messages.js";
import { beginLoad, bench, draftsOf, refresh, replaceDraft, watch } from "../workbench/bench.js";
import { deckFromApi } from "../workbench/deck.js";
import { SHARED_PARTS, firstQuestion } from "../workbench/question.js";
import { sendWithKey } from "./account.js";
import { deckPath, questionFor } from "./saved-decks.js";

export function linkTo(saved) {
  const question = questionFor(saved.id, deckFromApi(saved));
  const parts = SHARED_PARTS.filter((part) => question[part]).map((part) => [part, question[part]]);
  return `${location.origin}/?${new URLSearchParams([["deck", saved.id], ...parts])}#workbench`;
}

export async function setVisibility(id, visibility) {
  const before = await sendWithKey({ path: deckPath(id) });
  const after = await sendWithKey(
    { method: "PATCH", path: deckPath(id), body: { visibility } },
    { ifMatch: before.etag },
  );
  // A draft of an older version keeps its old tag, so that saving it still meets the conflict.
  for (const { saved } of draftsOf(id))
    if (saved.etag === before.etag) Object.assign(saved, { etag: after.etag, visibility });
  refresh();
}

export async function openSharedDeck(address) {
  const notice = byId("shared-notice");
  const isLatest = beginLoad();
  show(notice, el("p.working", {}, "Opening the shared deck…"));
  byId("bench").hidden = true; // or the visitor's own deck would pass for the shared one
  try {
    const { data } = await send({ path: deckPath(address.get("deck")) });
    if (!isLatest()) return;
    const deck = deckFromApi(data);
    const question = firstQuestion(deck);
    for (const part of SHARED_PARTS) question[part] = address.get(part) ?? question[part];
    if (question.going !== "second") question.going = "first";
    replaceDraft({ deck, question });
    // From here on a reload must find the visitor's edits, not the shared deck again.
    history.replaceState(null, "", "/#workbench");
    const shared = bench.draft;
    const welcome = el(
      "p.notice",
      {},
      `This is your own copy of the shared deck ${quoted(deck.name)}. Change it freely.`,
    );
    show(notice, welcome);
    watch((draft) => draft !== shared && welcome.remove());
  } catch (problem) {
    const reason = problem.passing ? problem.message : "It is private, or has been deleted.";
    const again = problem.passing && button("Try again", () => openSharedDeck(address), { class: "small" });
    show(notice, alertBox(`The shared deck could not be opened. ${reason} The deck below is not that one.`, again));
  } finally {
    notice.querySelector(".working")?.remove();
    byId("bench").hidden = false;
    byId("workbench").scrollIntoView({ behavior: "instant" });
  }
}
