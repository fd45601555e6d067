// One section of a report, drawn by the kind of its answer.

import { termOf } from "../bench/conditions.js";
import { shownName } from "../bench/names.js";
import { barChart, curveChart, curveTable, foldedTable, isChance, meter } from "../common/charts.js";
import { button, el, menu, optionsOf, redraw, table, withPips } from "../common/dom.js";
import { figure, sentenceCase } from "../common/format.js";
import { inWords } from "../common/phrases.js";
import { askAbout } from "../question/question-panel.js";

const MOST_MARKED = 3;
const ENOUGH = 0.9; // a spell that is cast this often is not marked
const ORDERS = {
  castable: "Worst first",
  given_lands: "Worst colours first",
  turn: "By turn",
  card: "By name",
};
let order = "castable";

function distribution({ title, rows }) {
  const bars = rows.map(({ count, exactly }) => ({ label: String(count), chance: exactly, marked: true }));
  const figures = rows.map((row) => ({
    cells: [String(row.count), figure(row.exactly), figure(row.at_least)],
  }));
  return [
    barChart(`${title}. The table below has the same figures.`, bars),
    foldedTable(title, ["Cards", "Exactly", "At least"], figures),
  ];
}

function sideBySide({ title, columns, rows }) {
  const labels = columns.map(({ label }) => withPips(sentenceCase(inWords(label))));
  // The deck as it is has one row, which reads better down the page.
  if (rows[0].copies === null) {
    const lines = rows[0].cells.map((cell, at) => ({ cells: [labels[at], meter(cell)] }));
    return el("div.list", {}, table(title, ["What", "Chance"], lines));
  }
  const lines = rows.map(({ copies, cells }) => ({ cells: [String(copies), ...cells.map(meter)] }));
  return table(title, ["Copies", ...labels], lines);
}

function sorted(rows, by) {
  if (by === "card") return rows.toSorted((a, b) => shownName(a.card).localeCompare(shownName(b.card)));
  const rank = (row) => row[by]?.probability ?? row[by] ?? Number.MAX_VALUE;
  return rows.toSorted((a, b) => rank(a) - rank(b));
}

function mana({ title, rows, question }) {
  const isShort = (row) => isChance(row.castable) && row.castable.probability < ENOUGH;
  const worst = sorted(rows, "castable").filter(isShort).slice(0, MOST_MARKED);
  const line = (row) => {
    const { card, turn, cost = row.mana_cost } = row;
    // A spell with an X or a discount is tested at a cost of its own.
    const when = termOf({ form: "castable", name: cost === row.mana_cost ? card : cost });
    const ask = () => askAbout({ when, turn: String(turn), mulligan: question.mulligan ?? "never" });
    const name = turn
      ? button(shownName(card), ask, { class: "link", title: "Ask about this spell" })
      : shownName(card);
    const marked = worst.includes(row);
    return {
      cells: [
        [name, " ", el("span.cost", {}, withPips(cost)), marked && [" ", el("span.tag", {}, "worst")]],
        String(turn ?? "–"),
        meter(row.castable),
        meter(row.given_lands),
      ],
      marked,
    };
  };
  const place = el("div.spells.stack.tight");
  const draw = (chosen) =>
    redraw(place, (order = chosen), () => [
      menu("Sort the spells", optionsOf(ORDERS), order, draw),
      table(title, ["Spell", "Turn", "Can pay", "With enough lands"], sorted(rows, order).map(line)),
    ]);
  draw(order);
  return place;
}

function turns(section) {
  const lines = [{ ...section, label: section.title, style: "chosen" }];
  return [curveChart(`${section.title}. The table below has the same figures.`, lines), curveTable(lines)];
}

// A kind that is not here, such as `copies`, says all in its summary.
const KINDS = { distribution, table: sideBySide, mana, turns };

export const drawSection = (section) =>
  el(
    "section.stack.tight",
    { "aria-label": section.title },
    el("h3", {}, section.title),
    el("p", { class: section.kind in KINDS && "hint" }, withPips(inWords(section.summary))),
    KINDS[section.kind]?.(section),
  );
