// Numbers in words. A chance is the API's { probability, fraction }; only the fraction knows if it is 0 or 1.
// It has no fraction if it was not counted exactly, a `margin` if it comes from random games, and a `bound`, such as
// "at least", if best play was not found.

const LOCALE = "en-US"; // the API's sentences, shown beside ours, are written so
const percentFormats = [];

export const isImpossible = (chance) => chance.fraction === "0/1";
const isCertain = (chance) => chance.fraction === "1/1";
export const grouped = (number) => number.toLocaleString(LOCALE);
export const plural = (count, one, many = `${one}s`) => `${grouped(count)} ${count === 1 ? one : many}`;
export const quoted = (name) => `“${name}”`;
export const inSeries = (parts, type = "conjunction") => new Intl.ListFormat("en-GB", { type }).format(parts);
export const sentenceCase = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const dated = (time) => new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

function fixedPercent(share, decimals) {
  percentFormats[decimals] ??= new Intl.NumberFormat(LOCALE, {
    style: "percent",
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
  return percentFormats[decimals].format(share);
}

/** Never 0% for a possible thing, nor 100% for an unsure one. */
export function percent(chance, decimals = 1) {
  const step = 10 ** -(decimals + 2);
  const text = fixedPercent(chance.probability, decimals);
  if (text === fixedPercent(0, decimals) && !isImpossible(chance)) return `<${fixedPercent(step, decimals)}`;
  if (text === fixedPercent(1, decimals) && !isCertain(chance))
    return (chance.bound ? "" : ">") + fixedPercent(1 - step, decimals);
  return text;
}

/** Rounded up, so that it never claims more than is known. */
export const marginOf = ({ margin }) => (margin ? `± ${(Math.ceil(margin * 1000 - 1e-9) / 10).toFixed(1)}` : "");

/** A percentage with all that qualifies it. */
export const figure = (chance) => [chance.bound, percent(chance), marginOf(chance)].filter(Boolean).join(" ");

/** A difference of two chances, in percentage points. */
export function points(difference) {
  const size = Math.abs(100 * difference).toFixed(1);
  if (size === "0.0") return Math.abs(difference) < 1e-12 ? "no change" : "less than 0.1 points apart";
  return `${difference < 0 ? "−" : "+"}${size} points`;
}

/** Digits in full while they can be read, then as a power of ten. */
export function bigNumber(digits, about = "about ") {
  if (digits.length <= 18) return grouped(BigInt(digits));
  const [lead, carry] = Number(`${digits[0]}.${digits.slice(1, 17)}`)
    .toExponential(2)
    .split("e");
  const power = String(digits.length - 1 + Number(carry)).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[digit]);
  return `${about}${lead} × 10${power}`;
}

// From the fraction, because the float of a very long shot is 0.
function oneInParts(part, whole) {
  if (whole < 10n * part) return String(Number((20n * whole + part) / (2n * part)) / 10);
  return bigNumber(String((2n * whole + part) / (2n * part)), "");
}

export function oneIn(chance) {
  if (isImpossible(chance)) return "impossible";
  if (isCertain(chance)) return "certain";
  const [hits, all] = (chance.fraction?.split("/") ?? [Math.round(chance.probability * 1e9), 1e9]).map(BigInt);
  if (hits === 0n || hits === all) return "";
  // "About 1 in 1" would read as a promise.
  if (chance.probability > 0.9) return `misses about 1 in ${oneInParts(all - hits, all)}`;
  return `about 1 in ${oneInParts(hits, all)}`;
}
