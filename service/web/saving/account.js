// The player's key: made or pasted here, kept in this browser, and sent only for saved decks.

import { bench, clearBench, setAside, titleOf } from "../bench/bench.js";
import { isWorthKeeping } from "../bench/drafts.js";
import { send } from "../common/api.js";
import { byId, show } from "../common/dom.js";
import { tell } from "../common/fields.js";
import { inSeries, plural } from "../common/format.js";
import { alertBox, choose, copy } from "../common/messages.js";
import { recall, remember, watchOtherTabs } from "../common/storage.js";
import { focusView } from "../common/views.js";

const MOST_NAMED = 5;
const KEEP_WORK = "Forget key, keep unsaved work";
const [pasted, shown] = ["key-input", "key-shown"].map(byId);
const watchers = [];
let key = null;
let isUncopied = false; // also stored, but storage may be blocked

export const hasKey = () => key !== null;
export const watchKey = (watcher) => watchers.push(watcher);
export const sendWithKey = (request, options) => send(request, { ...options, key });

/** A new key is shown, in every view and after a reload, until the player has a copy. */
function drawNewKey() {
  byId("new-key").hidden = !hasKey() || !isUncopied;
  shown.value = byId("new-key").hidden ? "" : key;
}

function setUncopied(is) {
  if (byId("new-key").contains(document.activeElement)) focusView();
  isUncopied = is;
  remember("key-uncopied", is || null);
  drawNewKey();
}

const copyKey = async () => (await copy(key, "Key")) && setUncopied(false);

function setKey(value) {
  key = value;
  byId("signed-out").hidden = hasKey();
  byId("signed-in").hidden = !hasKey();
  drawNewKey();
  show(byId("key-ending"), key?.slice(-4));
  show(byId("account-problem"));
  for (const watcher of watchers) watcher();
}

function adopt(value, isNew = false) {
  remember("key", value);
  setKey(value);
  setUncopied(isNew);
}

export async function makeKey() {
  const { data } = await send({ method: "POST", path: "/v1/users", body: { name: "Workbench player" } });
  adopt(data.api_key, true);
  shown.focus();
}

async function pasteKey(event) {
  event.preventDefault();
  const candidate = pasted.value.trim();
  // Anything else could not even be sent as a header.
  if (!/^[!-~]+$/.test(candidate)) return tell(pasted, "Paste the whole key, with nothing around it.");
  try {
    await send({ path: "/v1/me" }, { key: candidate });
  } catch (problem) {
    return tell(pasted, problem.status === 401 ? "This server does not know that key." : problem.message);
  }
  pasted.value = "";
  adopt(candidate);
  byId("key-copy").focus();
  return tell(pasted, "");
}

async function forgetKey() {
  const unsaved = [...[bench.draft].filter(isWorthKeeping), ...setAside()].map(titleOf);
  const named =
    unsaved.length > MOST_NAMED
      ? [...unsaved.slice(0, MOST_NAMED), plural(unsaved.length - MOST_NAMED, "other")]
      : unsaved;
  const text =
    "Your decks stay on the server, but only this key opens them and it cannot be recovered. Copy it first. " +
    `Every deck also leaves this browser${unsaved.length ? `, and unsaved work on ${inSeries(named)} is lost` : ""}.`;
  const answer = await choose("Forget the key in this browser?", text, ["Forget key", unsaved.length > 0 && KEEP_WORK]);
  if (!answer) return;
  adopt(null);
  for (const name of ["questions", "first-saves"]) remember(name, null);
  clearBench({ keepsWork: answer === KEEP_WORK });
  byId("key-make").focus();
}

function storedKey() {
  const stored = recall("key");
  return typeof stored === "string" ? stored : null;
}

export function startAccount() {
  byId("key-make").addEventListener("click", async ({ target }) => {
    target.disabled = true;
    try {
      await makeKey();
    } catch (problem) {
      show(byId("account-problem"), alertBox(problem.message));
    }
    target.disabled = false;
  });
  byId("key-form").addEventListener("submit", pasteKey);
  for (const id of ["key-copy", "new-key-copy"]) byId(id).addEventListener("click", copyKey);
  byId("new-key-done").addEventListener("click", () => setUncopied(false));
  byId("key-forget").addEventListener("click", forgetKey);
  shown.addEventListener("focus", () => shown.select());
  // A tab that missed a key made in another would make a second one over it.
  const follow = () => {
    isUncopied = Boolean(recall("key-uncopied"));
    if (storedKey() !== key) setKey(storedKey());
    drawNewKey();
  };
  watchOtherTabs("key", follow);
  setKey(storedKey());
  follow();
}
