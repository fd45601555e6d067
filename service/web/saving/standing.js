// The open deck's true state: saved or not, and whether the server still has it as this browser last saw it.

import { bench, store, watch } from "../bench/bench.js";
import { deckFromApi } from "../bench/deck.js";
import { hasUnsavedWork, isSnapshot, isWorthKeeping, snapshotOf, unstored } from "../bench/drafts.js";
import { byId, el, redraw, show, smallButton } from "../common/dom.js";
import { changeLines, changesBetween, learnChangedNames } from "../deck/changes.js";
import { hasKey, sendWithKey, watchKey } from "./account.js";
import { isSaving } from "./save.js";
import { deckPath, followFirstSave, heard, isConflict, openFetched, tieTo, watchServer } from "./saved-decks.js";

let looks = 0;
let lookedAt;

const changesTo = (draft, data) => changesBetween(draft.deck, deckFromApi(data));

async function look() {
  const [mine, draft] = [++looks, (lookedAt = bench.draft)];
  followFirstSave(draft);
  const { saved } = draft;
  if (!saved || !hasKey()) return;
  const { data, problem } = await sendWithKey({ path: deckPath(saved.id) }).catch((reason) => ({ problem: reason }));
  if (data) await learnChangedNames(data.game, changesTo(draft, data));
  if (mine !== looks || draft.saved !== saved) return;
  heard.set(saved.id, { data, problem });
  // The bench then has the only copy, which must be kept like any unsaved work.
  if (problem && !problem.passing) saved.isGone = true;
  if (data) delete saved.isGone;
  const isAsSaved = data && isSnapshot(snapshotOf(draft.deck), deckFromApi(data));
  if (isAsSaved && hasUnsavedWork(draft)) Object.assign(draft, { saved: tieTo(data), sent: null });
  store(draft);
}

/** [words, whether they are bad news] */
function stateOf(draft, { data, problem }, isChanged) {
  if (isSaving()) return ["Saving…"];
  if (unstored.has(draft)) return ["Not saved, and this browser has no room to keep it", true];
  if (draft.sent) return ["Save not confirmed", true];
  if (!draft.saved) return [isWorthKeeping(draft) ? "Kept in this browser" : "Not saved"];
  if (draft.saved.isGone) return ["No longer saved", true];
  if (isChanged) return ["Changed elsewhere", true];
  if (hasUnsavedWork(draft)) return ["Unsaved changes"];
  if (data) return [data.visibility === "public" ? "Saved and shared" : "Saved"];
  return [problem || !hasKey() ? "Saved once, but not checked" : "Checking…"];
}

function draw(draft) {
  const latest = heard.get(draft.saved?.id) ?? {};
  const isChanged = Boolean(latest.data) && isConflict(draft, latest.data);
  const [words, isBad = false] = stateOf(draft, latest, isChanged);
  if (byId("save-state").textContent !== words) show(byId("save-state"), words);
  byId("save-state").classList.toggle("fault", isBad);
  byId("save-copy").hidden = !draft.saved || !hasKey();
  const changes = isChanged && changesTo(draft, latest.data);
  const open = () => {
    openFetched(heard.get(bench.draft.saved.id).data, bench.draft.question);
    byId("save").focus();
  };
  redraw(byId("standing"), [changes, draft.saved?.isGone], () => [
    draft.saved?.isGone &&
      el(
        "p",
        {},
        "This deck was deleted elsewhere, or belongs to another key. This browser keeps it until you save it again.",
      ),
    changes && [
      el(
        "p",
        {},
        "This deck was saved from somewhere else. Against what you see here, the saved deck has these changes.",
      ),
      changeLines(changes),
      smallButton("Open the saved version", open),
    ],
  ]);
}

export function startStanding() {
  watch((draft) => {
    if (draft !== lookedAt && hasKey()) look();
    draw(draft);
  });
  watchServer(look);
  watchKey(() => {
    heard.clear();
    look();
    draw(bench.draft);
  });
}
