// An effect in plain words.

import { shownName } from "../bench/names.js";
import { waysOf } from "../bench/mentions.js";
import { inSeries, plural, quoted, sentenceCase } from "../common/format.js";
import { inWords } from "../common/phrases.js";

export const PLACES = {
  hand: "into your hand",
  table: "onto the table",
  top: "on top of the deck",
  bottom: "on the bottom of the deck",
  discard: "into the discard pile",
};

const anyOf = (names) =>
  inSeries(
    names.map((name) => quoted(inWords(shownName(name)))),
    "disjunction",
  );
const fitting = ({ only }) => (only ? (only.length ? ` (${anyOf(only)} only)` : " (but no card fits)") : "");
const cards = (count, step) => (count === "all" ? "all your cards" : plural(count, "card")) + fitting(step);
const into = (step) => PLACES[step.to ?? "hand"] + (step.tapped ? ", tapped" : "");
const otherwise = (step) => (step.else ? `; if you cannot, ${stepsInWords(step.else) || "do nothing"}` : "");

function look(step) {
  const rest = inSeries(
    (step.rest ?? ["bottom"]).map((place) => PLACES[place]),
    "disjunction",
  );
  const seen = `look at the top ${step.look === 1 ? "card" : `${step.look} cards`}`;
  if (!step.take) return `${seen} and put ${step.look === 1 ? "it" : "each"} ${rest}`;
  return `${seen}, put up to ${step.take}${fitting(step)} ${into(step)} and the rest ${rest}`;
}

const STEPS = {
  draw: (step) => `draw ${plural(step.draw, "card")}`,
  look,
  search: (step) => `search the deck for up to ${cards(step.search, step)}, to put ${into(step)}`,
  discard: (step) => `discard ${cards(step.discard, step)}${otherwise(step)}`,
  put_back: (step) => `put ${cards(step.put_back, step)} from your hand ${into(step)}${otherwise(step)}`,
  mill: (step) => `put the top ${plural(step.mill, "card")} ${PLACES.discard}`,
  shuffle: (step) => (step.shuffle === "may" ? "you may shuffle" : "shuffle"),
};

export const kindOf = (step) => Object.keys(STEPS).find((kind) => kind in step);

function stepsInWords(steps) {
  return steps.map((step) => STEPS[kindOf(step)](step)).join(", then ");
}

export function turnsOf({ from_turn: turn = 1 }) {
  return typeof turn === "number" ? { first: turn, second: turn } : { first: 1, second: 1, ...turn };
}

function earliest(effect) {
  const { first, second } = turnsOf(effect);
  if (first === second) return first > 1 && `not before turn ${first}`;
  return `not before turn ${first} going first, or turn ${second} going second`;
}

export const tappedWhile = ({ tapped }) => (typeof tapped === "string" ? ` if you have ${inWords(tapped)}` : "");

function mana(effect) {
  const { stays, gives, tapped } = effect;
  if (!stays) return gives > 0 && `gives ${gives} mana`;
  const delay = tapped ? `, from the next one${tappedWhile(effect)}` : "";
  return `stays on the table${gives ? ` and gives ${gives} mana each turn${delay}` : ""}`;
}

function wayInWords(effect) {
  const does = [mana(effect), stepsInWords(effect.steps ?? [])].filter(Boolean);
  const sentences = [
    effect.cost > 0 && `costs ${effect.cost} mana`,
    ...(does.length ? does : ["can be played, and does nothing more"]),
    effect.spent && "no longer counts as held",
    effect.once && "once a turn",
    effect.not_with?.length > 0 && `never in a turn with another of ${anyOf(effect.not_with)}`,
    effect.first && "only as the turn's first play",
    earliest(effect),
    effect.needs && `only with ${inWords(effect.needs)}`,
  ];
  return sentences.flatMap((text) => (text ? `${sentenceCase(text)}.` : [])).join(" ");
}

export const effectInWords = (effect) =>
  waysOf(effect)
    .map((way, at) => (at ? `Or, way ${at + 1}: ` : "") + wayInWords(way))
    .join(" ");
