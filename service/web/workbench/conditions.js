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

/** Each is { text, at }, with `name` if it names a card or group. */
export function tokensOf(condition) {
  const found = [...condition.matchAll(TOKEN)];
  return found.map(({ 0: text, index: at }, place) => {
    if (isQuoted(text)) return { text, at, name: text.slice(1, -1).replaceAll(text[0] + text[0], text[0]) };
    const [before, after] = [found[place - 1]?.[0].toLowerCase(), found[place + 1]?.[0]];
    const isNumber = BEFORE_A_NUMBER.includes(before) || (/^\d+$/.test(text) && isWord(after));
    return isWord(text) && !isNumber && after !== "(" ? { text, at, name: text } : { text, at };
  });
}

export const namesIn = (condition) => tokensOf(condition).flatMap((token) => token.name ?? []);

/** The names inside `different(...)`, whose cards each count for themselves. */
export function namesCountedApart(condition) {
  let inside = false;
  return tokensOf(condition).flatMap(({ text, name }) => {
    if (!name && text.toLowerCase() === "different") inside = true;
    if (text === ")") inside = false;
    return inside && name ? name : [];
  });
}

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

/** { joiner, needs: [{ name, sign, count }] } if the condition is counts joined all by `and` or all by `or`. */
export function asSimple(condition) {
  const tokens = tokensOf(condition);
  const needs = [];
  const joiners = new Set();
  while (tokens.length) {
    if (needs.length) joiners.add(tokens.shift().text.toLowerCase());
    const need = { name: tokens.shift()?.name, sign: ">=", count: "1" };
    if (Object.hasOwn(SIGNS, tokens[0]?.text)) [need.sign, need.count] = [tokens.shift().text, tokens.shift()?.text];
    if (!need.name || !/^\d{1,9}$/.test(need.count)) return null;
    needs.push(need);
  }
  const [joiner = "and", ...mixed] = joiners;
  return mixed.length || !["and", "or"].includes(joiner) ? null : { joiner, needs };
}

export function fromSimple({ joiner, needs }) {
  const test = ({ name, sign, count }) => asWritten(name) + (sign === ">=" && count === "1" ? "" : ` ${sign} ${count}`);
  return needs.map(test).join(` ${joiner} `);
}
