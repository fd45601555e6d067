// Ways to tell the player something outside the flow of the page.

import { button, byId, el, prose, show, smallButton } from "./dom.js";

let toastTimer;

/** For screen readers only. */
export function announce(text) {
  show(byId("announcer"), text);
}

export const clearToast = () => show(byId("toast"));

export function toast(text, undo) {
  show(byId("toast"), el("p", {}, text, undo && smallButton("Undo", undo)));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(clearToast, undo ? 10_000 : 4000);
}

export const alertBox = (text, ...actions) => el("div.alert", { role: "alert" }, el("p", {}, prose(text)), actions);

/** Shows a dialog. Resolves, once it is closed, to what was given to `close`; "" for Cancel. */
export function inDialog(title, build) {
  const dialog = el("dialog.stack", { "aria-labelledby": "dialog-title" });
  show(
    dialog,
    el("h2", { id: "dialog-title" }, title),
    build((answer = "") => dialog.close(answer)),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

/** Resolves to the label of the chosen button, or "" for Cancel. `more` goes under the text. */
export function choose(title, text, labels, more) {
  return inDialog(title, (close) => [
    el("p.summary", {}, text),
    more,
    el(
      "div.actions",
      {},
      labels.filter(Boolean).map((label, at) => button(label, () => close(label), { class: at === 0 && "primary" })),
      button("Cancel", () => close(), { autofocus: true }),
    ),
  ]);
}

/** Resolves to whether the browser allowed it. */
export async function copy(text, what) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyBySelecting(text);
  }
  toast(copied ? `${what} copied.` : "The browser would not copy. Select the text and copy it yourself.");
  return copied;
}

// A server on plain HTTP, as on a home network, gets no navigator.clipboard.
function copyBySelecting(text) {
  const focused = document.activeElement;
  const area = el("textarea.unseen", { readonly: true, style: { position: "fixed", top: 0 } }, text);
  (document.querySelector("dialog") ?? document.body).append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  focused?.focus();
  return copied;
}
