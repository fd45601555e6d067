// What a search found, and making its swaps.

import { choice } from "../answers/choice.js";
import { edit } from "../bench/bench.js";
import { entryOf, isSame, pilesOf, setCopies } from "../bench/deck.js";
import { shownName } from "../bench/names.js";
import { isNeeded, remove } from "../bench/renaming.js";
import { foldedTable, meter } from "../common/charts.js";
import { curlOffer } from "../common/curl.js";
import { button, byId, el, factList, noteList, summaryOf, table, tickBox } from "../common/dom.js";
import { whole } from "../common/fields.js";
import { plural, points, sentenceCase } from "../common/format.js";
import { inWords } from "../common/phrases.js";

const named = (card) => (card === "other" ? "an unnamed card" : shownName(card));

function count(draft, card, by, patch) {
  const { deck } = draft;
  if (!card || card === "other") return;
  const pile = pilesOf(deck).find(({ name }) => isSame(name, card));
  const [name, copies] = [pile?.name ?? card, whole(pile?.copies ?? 0) + by];
  setCopies(deck, name, String(copies));
  // A new card joins the groups in which the search counted it.
  for (const group of deck.groups.filter(({ cards }) => by > 0 && cards && !cards.includes(name))) {
    if (entryOf(patch.groups ?? {}, group.name)?.includes(card)) group.cards.push(name);
  }
  if (!copies && !isNeeded(draft, name) && !entryOf(deck.facts, name)) remove(draft, name);
}

function apply(steps, patch) {
  edit(
    (draft) => {
      for (const step of steps) {
        count(draft, step.add, 1, patch);
        count(draft, step.remove, -1, patch);
      }
    },
    `Made ${plural(steps.length, "swap")}.`,
  );
  byId("tune").focus();
}

function stepTable({ steps, patch }) {
  const chosen = new Set(steps);
  const make = button("", () => apply([...chosen], patch), { class: "primary" });
  const label = () =>
    Object.assign(make, { textContent: `Make ${plural(chosen.size, "swap")}`, disabled: !chosen.size });
  const line = (step) => {
    const words = [step.add && `add ${named(step.add)}`, step.remove && `cut ${named(step.remove)}`]
      .filter(Boolean)
      .join(", ");
    const box = tickBox(sentenceCase(words), true, (on) => label(chosen[on ? "add" : "delete"](step)));
    return { cells: [box, meter(step.score)] };
  };
  return [
    table("Swaps, the most useful first", ["Swap", "With those above"], steps.map(line)),
    el("div.actions", {}, label()),
  ];
}

export function drawSwaps({ data, request }) {
  const { before, after, steps, rows, lands } = data;
  const shift = (part) => `${lands.before[part]} → ${lands.after[part]}`;
  const line = (row) => ({ cells: [inWords(shownName(row.label)), meter(row.before), meter(row.after)] });
  return [
    summaryOf(data),
    steps.length > 0 && [
      el(
        "div.choices",
        {},
        choice("As it is", before, ""),
        choice(
          `With ${plural(steps.length, "swap")}`,
          after,
          `${points(after.probability - before.probability)}.`,
          "better",
        ),
      ),
      lands &&
        factList([
          ["Lands that cost life", shift("cost_life")],
          ["Lands that enter tapped", shift("tapped")],
        ]),
      stepTable(data),
    ],
    noteList(data.notes),
    steps.length > 0 &&
      rows.length > 1 &&
      foldedTable("Before and after", ["Chance of", "Before", "After"], rows.map(line)),
    curlOffer(request),
  ];
}
