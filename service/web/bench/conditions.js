// Just enough of the condition language to find and write names. The service is what parses it.

import { fold } from "./deck.js";

const TOKEN = /"(?:[^"]|"")*"|'(?:[^']|'')*'|“[^”]*”|[<>=!]=|\.\.|(?:[\w-]|[^\s -~“”‘’≥≤≠])+|\S/g;
const KEYWORDS = ["and", "or", "not", "in", "by"];
const BEFORE_A_NUMBER = ["in", "by", "..", ">=", "<=", "==", "!=", "<", ">", "="];

export const SIGNS = { ">=": "At least", "=": "Exactly", "<=": "At most" };

export function asWritten(name) {
  return /^[\w-]+$/.test(name) && !KEYWORDS.includes(name.toLowerCase()) ? name : `"${name.replaceAll('"', '""')}"`;
}

const isQuoted = (text) => text.length > 1 && "\"'“".includes(text[0]);
const isWord = (text = "") =>
  isQuoted(text) || (/^(?:[\w-]|[^ -~])/.test(text) && !KEYWORDS.includes(text.toLowerCase()));

/**
 * Each is { text, at, inside }, with `name` if it names a card, group or goal. `inside` is the form whose brackets
 * are open just after it, such as "distinct"; plain brackets do not count.
 */
export function tokensOf(condition) {
  const found = [...condition.matchAll(TOKEN)];
  const open = [];
  return found.map(({ 0: text, index: at }, place) => {
    const [before, after] = [found[place - 1]?.[0].toLowerCase(), found[place + 1]?.[0]];
    if (text === "(") open.push(isWord(before) ? before : open.at(-1));
    if (text === ")") open.pop();
    const token = { text, at, inside: open.at(-1) };
    // A colour, or the name of a number.
    if (["sources", "total"].includes(token.inside)) return token;
    if (isQuoted(text)) return { ...token, name: text.slice(1, -1).replaceAll(text[0] + text[0], text[0]) };
    const isNumber = BEFORE_A_NUMBER.includes(before) || (/^\d+$/.test(text) && isWord(after));
    return isWord(text) && !isNumber && after !== "(" ? { ...token, name: text } : token;
  });
}

/** What must come between the start of a condition and one more name. */
export function jointAfter(start) {
  const last = tokensOf(start).at(-1);
  if (!last || last.text === "(") return "";
  const isSlotSize = last.inside === "distinct" && /^[(,]\s*\d{1,3}$/.test(start.match(/[(,][^(,]*$/)[0]);
  if (/^(and|or|not|[,+])$/i.test(last.text) || isSlotSize) return " ";
  if (last.inside === "distinct") return ", ";
  return !last.inside || last.inside === "cards" ? " and " : " + ";
}

/** Those that must be the deck's: not a cost to cast, nor what a selector tests. */
export const namesIn = (condition) =>
  tokensOf(condition).flatMap(({ name, inside }) => (name && inside !== "cards" && name[0] !== "{" ? name : []));

export function latestDeadline(condition) {
  const tokens = tokensOf(condition);
  return Math.max(
    0,
    ...tokens.map((token, at) => (tokens[at - 1]?.text.toLowerCase() === "by" && Number(token.text)) || 0),
  );
}

export function withRenamed(condition, from, to) {
  return tokensOf(condition)
    .filter((token) => token.name && fold(token.name) === fold(from))
    .reduceRight(
      (text, token) => text.slice(0, token.at) + asWritten(to) + text.slice(token.at + token.text.length),
      condition,
    );
}

const isCount = (text) => /^\d{1,9}$/.test(text);

const MENU_FORMS = ["castable", "sources"];

/** Takes a name, or a form that the menus offer, off the front: { name }, or { form, name } for sources(U). */
function takeTerm(tokens) {
  const [first, bracket, inner, end] = tokens;
  const form = bracket?.text === "(" && first.text.toLowerCase();
  if (!MENU_FORMS.includes(form) || end?.text !== ")") return { name: tokens.shift()?.name };
  tokens.splice(0, 4);
  return { form, name: inner.name ?? inner.text.toUpperCase() };
}

export const termOf = ({ form, name }) => (form ? `${form}(${asWritten(name)})` : asWritten(name));

// distinct(a, 2 b), with nothing around it.
function asRoles(tokens) {
  const needs = [];
  while (tokens.length) {
    const count = !tokens[0].name && isCount(tokens[0].text) ? tokens.shift().text : "1";
    const [term, end] = [takeTerm(tokens), tokens.shift()?.text];
    if (!term.name || end !== (tokens.length ? "," : ")")) return null;
    needs.push({ ...term, sign: ">=", count });
  }
  return needs.length ? { joiner: "and", needs, apart: true } : null;
}

/**
 * { joiner, needs: [{ form, name, sign, count }], apart } if the condition is counts joined all by `and` or all by
 * `or`, or (`apart`) a `distinct` of plain names.
 */
export function asSimple(condition) {
  const tokens = tokensOf(condition);
  if (tokens[0]?.text.toLowerCase() === "distinct" && tokens[1]?.text === "(") return asRoles(tokens.slice(2));
  const needs = [];
  const joiners = new Set();
  while (tokens.length) {
    if (needs.length) joiners.add(tokens.shift().text.toLowerCase());
    const need = { ...takeTerm(tokens), sign: ">=", count: "1" };
    if (Object.hasOwn(SIGNS, tokens[0]?.text)) [need.sign, need.count] = [tokens.shift().text, tokens.shift()?.text];
    if (!need.name || !isCount(need.count)) return null;
    needs.push(need);
  }
  const [joiner = "and", ...mixed] = joiners;
  return mixed.length || !["and", "or"].includes(joiner) ? null : { joiner, needs, apart: false };
}

export const canBeApart = ({ joiner, needs }) =>
  joiner === "and" &&
  needs.length > 1 &&
  needs.every(({ form, sign, count }) => form !== "castable" && sign === ">=" && count !== "0");

export function fromSimple(simple) {
  const slot = (need) => (need.count === "1" ? "" : `${need.count} `) + termOf(need);
  if (simple.apart && canBeApart(simple)) return `distinct(${simple.needs.map(slot).join(", ")})`;
  const test = ({ sign, count, ...term }) => termOf(term) + (sign === ">=" && count === "1" ? "" : ` ${sign} ${count}`);
  return simple.needs.map(test).join(` ${simple.joiner} `);
}
