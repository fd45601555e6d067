// Ways to tell the player something outside the flow of the page.

import { byId, el, prose, show } from "./dom.js";

let toastTimer;

/** For screen readers only. */
export function announce(text) {
  show(byId("announcer"), text);
}

export function toast(text) {
  show(byId("toast"), el("span", {}, text));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => show(byId("toast")), 4000);
}

export const alertBox = (text, ...actions) => el("div.alert", { role: "alert" }, el("p", {}, prose(text)), actions);

/** Resolves to the label of the chosen button, or "" for Cancel. */
export function choose(title, text, labels) {
  const dialog = el(
    "dialog",
    { "aria-labelledby": "dialog-title", "aria-describedby": "dialog-text" },
    el("h2", { id: "dialog-title" }, title),
    el("p", { id: "dialog-text" }, text),
    el(
      "div.actions",
      {},
      labels.map((label, at) =>
        el("button", { class: at === 0 && "primary", onclick: () => dialog.close(label) }, label),
      ),
      el("button", { autofocus: true, onclick: () => dialog.close("") }, "Cancel"),
    ),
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

export async function copy(text, what) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyBySelecting(text);
  }
  toast(copied ? `${what} copied.` : "The browser would not copy. Select the text and copy it yourself.");
}

// A server on plain HTTP, as on a home network, gets no navigator.clipboard.
function copyBySelecting(text) {
  const focused = document.activeElement;
  const area = el("textarea.unseen", { readonly: true, style: { position: "fixed", top: 0 } }, text);
  document.body.append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  focused?.focus();
  return copied;
}
