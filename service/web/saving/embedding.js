// Links that show anyone one chart of a saved deck, even a private one, until they are revoked.

import { curveFields } from "../answers/curve.js";
import { bench, watch } from "../bench/bench.js";
import { termsInWords } from "../bench/question.js";
import { byId, el, oneAtATime, show, smallButton } from "../common/dom.js";
import { dated } from "../common/format.js";
import { alertBox, choose, copy, toast } from "../common/messages.js";
import { inWords } from "../common/phrases.js";
import { hasKey, sendWithKey, watchKey } from "./account.js";
import { deckPath, serverChanged, watchServer } from "./saved-decks.js";
import { benchReadyToShow, linkField } from "./sharing.js";

const [part, list, status] = ["embed", "embed-list", "embed-status"].map(byId);
let listedFor = null;
let loads = 0;

const deckOnShow = () => (hasKey() && bench.draft.saved?.id) || null;
const linksPath = (id) => `${deckPath(id)}/links`;
const escaped = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.codePointAt(0)};`);

function complain(problem) {
  const isGone = [401, 403, 404].includes(problem.status);
  show(status, alertBox(isGone ? "This deck is not among yours. Save it again first." : problem.message));
}

async function revoke(id, link) {
  const text = "The chart will stop showing wherever it is embedded. This cannot be undone.";
  if (!(await choose("Revoke this link?", text, ["Revoke link"]))) return;
  await sendWithKey({ method: "DELETE", path: `${linksPath(id)}/${link.id}` }).catch((problem) => {
    if (problem.status !== 404) throw problem;
  });
  toast("Link revoked. Browsers may keep the chart for a minute.");
  serverChanged();
}

function row(id, link) {
  const [url, about] = [location.origin + link.url, inWords(link.question.when ?? link.kind)];
  const terms = termsInWords({ going: "first", ...link.question });
  const tag = `<img src="${url}" alt="${escaped(`Chance of ${about} by turn (${terms})`)}">`;
  const action = (label, act, style = "") =>
    smallButton(label, act, { class: `small ${style}`, "aria-label": `${label}: ${about}` });
  return el(
    "li.stack.tight",
    {},
    el(
      "p",
      {},
      el("a", { href: url, target: "_blank" }, about),
      el("span.hint", {}, ` ${terms} · made ${dated(link.created_at)}`),
    ),
    linkField(url, `Address of the chart of ${about}`),
    el(
      "div.actions",
      {},
      action("Copy address", () => copy(url, "Address")),
      link.format === "svg" && action("Copy HTML", () => copy(tag, "HTML")),
      action("Revoke", () => revoke(id, link).catch(complain), "danger"),
    ),
  );
}

async function loadLinks() {
  const [mine, id] = [++loads, deckOnShow()];
  if (id !== listedFor) for (const node of [list, status]) show(node);
  listedFor = id;
  if (!id || !part.open) return;
  try {
    const { data } = await sendWithKey({ path: linksPath(id) });
    if (mine === loads)
      show(
        list,
        data.items.toReversed().map((link) => row(id, link)),
      );
  } catch (problem) {
    if (mine === loads) complain(problem);
  }
}

async function makeLink() {
  show(status);
  const id = await benchReadyToShow("share");
  if (!id) return;
  const body = { kind: "turns", question: curveFields(bench.draft), format: "svg" };
  await sendWithKey({ method: "POST", path: linksPath(id), body });
  serverChanged();
}

export function startEmbedding() {
  byId("embed-make").addEventListener(
    "click",
    oneAtATime(() => makeLink().catch(complain)),
  );
  part.addEventListener("toggle", loadLinks);
  const follow = () => {
    show(byId("embed-make"), deckOnShow() ? "Make a link to this chart" : "Save the deck and make a link");
    if (deckOnShow() !== listedFor) loadLinks();
  };
  watch(follow);
  watchKey(follow);
  watchServer(loadLinks);
}
