// Public decks: the link to one, and what happens when such a link is followed.

import { beginLoad, bench, draftsOf, refresh, replaceDraft, watch } from "../bench/bench.js";
import { deckFromApi } from "../bench/deck.js";
import { hasUnsavedWork } from "../bench/drafts.js";
import { POLICIES, SHARED_PARTS } from "../bench/question.js";
import { send } from "../common/api.js";
import { button, byId, el, oneAtATime, show, smallButton } from "../common/dom.js";
import { inSeries, quoted, sentenceCase } from "../common/format.js";
import { alertBox, choose, copy, inDialog, toast } from "../common/messages.js";
import { goToPart } from "../common/views.js";
import { hasKey, sendWithKey } from "./account.js";
import { complain, save } from "./save.js";
import { deckPath, heard, isConflict, questionFor, serverChanged, tieTo } from "./saved-decks.js";

const CHOICES = { going: ["first", "second"], mulligan: Object.keys(POLICIES), play: ["optimal", "known", "none"] };

export function linkTo(id) {
  const question = questionFor(id) ?? {};
  const parts = SHARED_PARTS.filter((part) => question[part]).map((part) => [part, question[part]]);
  const said = parts.filter(([part, value]) => part !== "play" || value !== "optimal");
  return `${location.origin}/?${new URLSearchParams([["deck", id], ...said])}#workbench`;
}

export async function setVisibility(id, visibility) {
  await sendWithKey({ method: "PATCH", path: deckPath(id), body: { visibility } });
  serverChanged();
}

export const linkField = (link, label) =>
  el("input.link", { readonly: true, value: link, "aria-label": label, onfocus: ({ target }) => target.select() });

/** Others get a deck as it was last saved. Resolves to the deck's id once the owner is content with that, else null. */
export async function readyToShow(id, verb = "share") {
  const unsaved = draftsOf(id).filter(hasUnsavedWork);
  if (!unsaved.length) return id;
  const isOpen = unsaved.includes(bench.draft);
  const where = isOpen ? "on the workbench" : "in a draft that is set aside, or in another tab";
  const text = `What you ${verb} is the deck as it was last saved, without the changes ${where}.`;
  const answer = await choose("This deck has unsaved changes", text, [
    isOpen && `Save, then ${verb}`,
    `${sentenceCase(verb)} the saved version`,
  ]);
  if (answer.startsWith("Save,")) return (await save()) ? bench.draft.saved.id : null;
  return answer ? id : null;
}

/** The same for the deck on the bench, which is saved first unless the server has a version that it has seen. */
export async function benchReadyToShow(verb) {
  const { saved } = bench.draft;
  const { data } = heard.get(saved?.id) ?? {};
  if (hasKey() && saved && !saved.isGone && !(data && isConflict(bench.draft, data)))
    return readyToShow(saved.id, verb);
  return (await save()) ? bench.draft.saved.id : null;
}

async function shareOpenDeck() {
  const id = await benchReadyToShow("share");
  if (!id) return;
  await setVisibility(id, "public");
  const link = linkTo(id);
  const copied = await copy(link, "Link");
  const answer = await inDialog("The deck is shared", (close) => [
    el(
      "p.summary",
      {},
      `${copied ? "The link is copied. " : ""}It opens on your question, in a copy of the deck as last saved.`,
    ),
    linkField(link, "Link to the deck"),
    el(
      "div.actions",
      {},
      button("Done", () => close(), { class: "primary", autofocus: true }),
      button("Make private", () => close("private")),
    ),
  ]);
  if (!answer) return;
  await setVisibility(id, "private");
  toast("The deck is private again.");
}

export function startSharing() {
  byId("share").addEventListener(
    "click",
    oneAtATime(() => shareOpenDeck().catch((problem) => complain(problem.message))),
  );
}

// A public deck looks the same to everyone, so it is the owner's if it is on their shelf.
async function isOwn({ id, name }, cursor) {
  const query = new URLSearchParams({ q: name, limit: 100, ...(cursor && { cursor }) });
  const { data } = await sendWithKey({ path: `/v1/decks?${query}` });
  return (
    data.items.some((deck) => deck.id === id) || (Boolean(data.next_cursor) && isOwn({ id, name }, data.next_cursor))
  );
}

async function fetchShared(id) {
  const request = { path: deckPath(id) };
  try {
    if (hasKey()) {
      const { data } = await sendWithKey(request);
      return { data, isOwner: await isOwn(data) };
    }
  } catch (problem) {
    if (problem.status !== 401) throw problem; // a dead key is no bar to a public deck
  }
  return { data: (await send(request)).data, isOwner: false };
}

function questionIn(address) {
  const given = SHARED_PARTS.filter((part) => address.has(part)).map((part) => [part, address.get(part)]);
  const isWrong = ([part, value]) => CHOICES[part]?.includes(value) === false;
  return { question: Object.fromEntries(given.filter((entry) => !isWrong(entry))), wrong: given.filter(isWrong) };
}

export async function openSharedDeck(address) {
  const [status, notice] = ["shared-status", "shared-notice"].map(byId);
  const isLatest = beginLoad();
  show(status, el("p.working", {}, "Opening the shared deck…"));
  try {
    const { data, isOwner } = await fetchShared(address.get("deck"));
    if (!isLatest()) return;
    const { question, wrong } = questionIn(address);
    const own = isOwner && { ...questionFor(data.id), given: "", keep: "", most: "", play: "optimal" };
    replaceDraft({ deck: deckFromApi(data), question: { ...own, ...question }, saved: isOwner ? tieTo(data) : null });
    byId("bench").hidden = false;
    // From here on a reload must find the visitor's edits, not the shared deck again.
    history.replaceState(null, "", "/#workbench");
    goToPart("ask", "odds-title");
    const shared = bench.draft;
    const welcome = el(
      "p.notice",
      {},
      isOwner
        ? `${quoted(data.name)} is your own deck. Saving changes it for everyone who has the link.`
        : `This is your own copy of the shared deck ${quoted(data.name)}. Change it freely.`,
      wrong.length > 0 &&
        ` The link's ${inSeries(wrong.map((entry) => quoted(entry.join("="))))} could not be used: check the question.`,
    );
    show(notice, welcome);
    watch((draft) => draft !== shared && welcome.remove());
  } catch (problem) {
    const reason = problem.passing ? problem.message : "It is private, or has been deleted.";
    const again = problem.passing && smallButton("Try again", () => openSharedDeck(address));
    show(status, alertBox(`The shared deck could not be opened. ${reason} The deck below is not that one.`, again));
  } finally {
    status.querySelector(".working")?.remove();
    byId("bench").hidden = false;
    refresh();
  }
}
