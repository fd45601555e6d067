// A simple condition as rows of menus. It and the written condition are two views of the same text.

import { button, byId, el, option, redraw } from "../common/dom.js";
import { bench, edit, watch } from "./bench.js";
import { SIGNS, asSimple, fromSimple } from "./conditions.js";
import { fold, offeredNames } from "./deck.js";

const COUNTS = Array.from({ length: 13 }, (_, count) => String(count));

function change(alter) {
  edit(({ question }) => {
    const simple = asSimple(question.when) ?? { joiner: "and", needs: [] };
    alter(simple);
    question.when = fromSimple(simple);
  });
}

function menu(key, label, options, value, alter) {
  const onchange = ({ target }) => change((simple) => alter(simple, target.value));
  const select = el("select", { "aria-label": label, "data-key": key, onchange }, options);
  select.value = value;
  return select;
}

function nameOptions(names, chosen) {
  const kind = (label, which) => {
    const some = names.filter((named) => named.kind === which);
    return (
      some.length > 0 &&
      el(
        "optgroup",
        { label },
        some.map(({ name }) => option(name)),
      )
    );
  };
  return [!names.some(({ name }) => name === chosen) && option(chosen), kind("Groups", "group"), kind("Cards", "card")];
}

function row({ joiner, needs }, at, names) {
  const need = needs[at];
  const name = names.find((named) => fold(named.name) === fold(need.name))?.name ?? need.name;
  const part = (which, label, options, value) =>
    menu(
      `${which}${at}`,
      `${label}, part ${at + 1}`,
      options,
      value,
      (simple, chosen) => (simple.needs[at][which] = chosen),
    );
  const remove = () => {
    change((simple) => simple.needs.splice(at, 1));
    byId("add-need")?.focus();
  };
  const joiners = [option("and"), option("or")];
  return el(
    "div.need",
    {},
    at === 1
      ? menu("joiner", "Joined by", joiners, joiner, (simple, chosen) => (simple.joiner = chosen))
      : el("span.joiner", {}, at ? joiner : "I hold"),
    part(
      "sign",
      "Comparison",
      Object.entries(SIGNS).map(([sign, words]) => option(sign, words.toLowerCase())),
      need.sign,
    ),
    part(
      "count",
      "How many",
      [...new Set([...COUNTS, need.count])].map((count) => option(count)),
      need.count,
    ),
    part("name", "Card or group", nameOptions(names, name), name),
    button("×", remove, { class: "remove", "aria-label": `Remove part ${at + 1}` }),
  );
}

function addNeed({ needs }) {
  const names = offeredNames(bench.draft.deck);
  const unused = names.find(({ name }) => !needs.some((need) => fold(need.name) === fold(name)));
  needs.push({ name: (unused ?? names[0]).name, sign: ">=", count: "1" });
}

function draw({ deck, question }) {
  const simple = asSimple(question.when);
  const names = offeredNames(deck).map(({ name, kind }) => ({ name, kind }));
  const adder = (label) => button(label, () => change(addNeed), { id: "add-need", class: "small", "data-key": "add" });
  redraw(byId("builder"), [simple, names], () => {
    if (!names.length) return el("p.hint", {}, "Add a card or a group to the deck first.");
    if (!simple)
      return el(
        "p.row.hint",
        {},
        el("span", {}, "The menus cannot show this condition."),
        adder("Start over with menus"),
      );
    return [simple.needs.map((_, at) => row(simple, at, names)), adder("Add a card or group")];
  });
}

export function startBuilder() {
  watch(draw);
}
