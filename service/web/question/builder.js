// A simple condition as rows of menus. It and the written condition are two views of the same text.

import { bench, edit, watch } from "../bench/bench.js";
import { SIGNS, asSimple, canBeApart, fromSimple, termOf } from "../bench/conditions.js";
import { fold, isSame } from "../bench/deck.js";
import { factsOf, hasTag, spellsOf } from "../bench/facts.js";
import { namesOf, offeredNames, shownName } from "../bench/names.js";
import { byId, el, menu, option, redraw, removeButton, smallButton, tickBox } from "../common/dom.js";
import { COLOURS, inWords } from "../common/phrases.js";
import { nameOptions } from "./name-options.js";

const COUNTS = Array.from({ length: 13 }, (_, count) => String(count));

/** A goal or a spell's mana is had or not: it has no count, and fills no role. */
const isUncounted = ({ form, name }) =>
  form ? form === "castable" : bench.draft.deck.goals.some((goal) => isSame(goal.name, name));

function offerOf(term, kind) {
  const label = { castable: `cast ${term.name}`, sources: inWords(termOf(term)) }[term.form] ?? term.name;
  return { name: label, kind, value: termOf(term), term };
}

function offersOf(deck) {
  const lands = deck.cards.filter(({ name }) => hasTag(deck, name, "land"));
  const colours = Object.keys(COLOURS).filter((colour) =>
    lands.some(({ name }) => factsOf(deck, name).produces?.includes(colour)),
  );
  return [
    ...offeredNames(deck).map(({ name, kind }) => offerOf({ name }, kind)),
    ...colours.map((name) => offerOf({ form: "sources", name }, "sources")),
    ...(lands.length ? spellsOf(deck) : []).map((name) => offerOf({ form: "castable", name }, "castable")),
  ];
}

function change(alter, label) {
  edit(({ question }) => {
    const simple = asSimple(question.when) ?? { joiner: "and", needs: [] };
    alter(simple);
    for (const need of simple.needs.filter(isUncounted)) {
      Object.assign(need, { sign: ">=", count: "1" });
      simple.apart = false;
    }
    question.when = fromSimple(simple);
  }, label);
}

function row({ joiner, needs }, at, offers) {
  const need = needs[at];
  const isChosen = ({ term }) => term.form === need.form && isSame(term.name, shownName(need.name));
  const offer = offers.find(isChosen) ?? offerOf(need);
  const part = (which, label, options, value, read = (chosen) => ({ [which]: chosen })) => {
    const choose = (chosen) => change((simple) => Object.assign(simple.needs[at], read(chosen)));
    return menu(`${label}, part ${at + 1}`, options, value, choose, { class: `need-${which}` });
  };
  const termFor = (chosen) => ({ form: undefined, ...(offers.find(({ value }) => value === chosen) ?? offer).term });
  const remove = () => {
    change((simple) => simple.needs.splice(at, 1));
    byId("add-need")?.focus();
  };
  const join = (chosen) => change((simple) => (simple.joiner = chosen));
  const signs = Object.entries(SIGNS).map(([sign, words]) => option(sign, words.toLowerCase()));
  const counts = [...new Set([...COUNTS, need.count])].map((count) => option(count));
  return el(
    "div.need",
    {},
    at === 1
      ? menu("Joined by", [option("and"), option("or")], joiner, join)
      : el("span.joiner", {}, at ? joiner : "I hold"),
    isUncounted(need)
      ? el("span.need-goal", {}, need.form ? "the mana to" : "a hand that meets")
      : [part("sign", "Comparison", signs, need.sign), part("count", "How many", counts, need.count)],
    part("name", "Card or group", nameOptions(offers, offer), offer.value, termFor),
    removeButton(`part ${at + 1}`, remove),
  );
}

function addNeed({ needs }) {
  const names = offeredNames(bench.draft.deck);
  const unused = names.find(({ name }) => !needs.some((need) => isSame(need.name, name)));
  needs.push({ name: (unused ?? names[0]).name, sign: ">=", count: "1" });
}

/** Whether one card could meet two parts at once. */
function sharesCards(deck, { needs }) {
  const names = namesOf(deck);
  const parts = needs.map(({ form, name }) => (!form && names.get(fold(name))) || { piles: [], isOpaque: form });
  const piles = parts.flatMap((named) => named.piles);
  return (
    !parts.some(({ kind }) => kind === "goal") &&
    (new Set(piles).size < piles.length || parts.some((named) => named.isOpaque))
  );
}

function rolesBox({ apart }) {
  const label = el(
    "span",
    {},
    "One card, one role ",
    el("small", {}, "A card that fits two parts counts for only one."),
  );
  return tickBox(label, apart, (checked) => change((simple) => (simple.apart = checked)), { "data-key": "apart" });
}

function draw({ deck, question }) {
  const simple = asSimple(question.when);
  const names = offersOf(deck);
  const offersRoles = simple && canBeApart(simple) && (simple.apart || sharesCards(deck, simple));
  const adder = (label, loss) => smallButton(label, () => change(addNeed, loss), { id: "add-need", "data-key": "add" });
  redraw(byId("builder"), [simple, names, offersRoles], () => {
    if (!names.length) return el("p.hint", {}, "Add a card or a group to the deck first.");
    if (!simple) {
      const restart = adder("Start over with menus", "Cleared the written condition.");
      return el("p.row.hint", {}, el("span", {}, "The menus cannot show this condition."), restart);
    }
    return [
      simple.needs.map((_, at) => row(simple, at, names)),
      offersRoles && rolesBox(simple),
      adder("Add a card or group"),
    ];
  });
}

export function startBuilder() {
  watch(draw);
}
