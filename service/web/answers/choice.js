// One of two chances that are set side by side.

import { isChance } from "../common/charts.js";
import { el } from "../common/dom.js";
import { marginOf, percent } from "../common/format.js";

/** `praise` is a word that marks the better one. */
export function choice(title, chance, detail, praise) {
  return el(
    "div.choice",
    { class: praise && "best" },
    el("p", {}, title, praise && [" ", el("span.tag", {}, praise)]),
    chance?.bound && `${chance.bound} `,
    el("strong", {}, isChance(chance) ? percent(chance) : "–"),
    chance?.margin > 0 && [" ", el("span.margin", {}, marginOf(chance))],
    el("p.hint", {}, detail),
  );
}
