// Conditions in players' words, wherever they stand in a sentence: `sources(U) >= 2` is "at least 2 blue sources".

export const COLOURS = { W: "white", U: "blue", B: "black", R: "red", G: "green", C: "colourless" };

const QUOTED = String.raw`"(?:[^"]|"")*"`;
const INSIDE = String.raw`${QUOTED}|[^()"]`;
const FORM = String.raw`[a-z]+\((?:${INSIDE}|\((?:${INSIDE}|\((?:${INSIDE})*\))*\))*\)`;
const TERM = String.raw`${QUOTED}|${FORM}|[\p{L}\p{N}_-]+`;
const TEST = new RegExp(
  String.raw`\x60[^\x60]*\x60|((?:${TERM})(?: \+ (?:${TERM}))*)(?: ?(>=|<=|==?|!=|<|>) ?(\d+)(?![\d%]|\.\d)| in (\d+)\.\.(\d+))?`,
  "gu",
);

const SIGNS = {
  ">=": "at least",
  "<=": "at most",
  "=": "exactly",
  "==": "exactly",
  "!=": "other than",
  "<": "under",
  ">": "over",
};

function selection(inner) {
  const [, colour] = inner.match(/^land and not sources\((\w)\)$/) ?? [];
  if (colour) return `lands that make no ${COLOURS[colour]}`;
  const numbered = inner.replace(/ ?(>=|<=|==?|!=|<|>) ?(?=\d)/g, (_, sign) => ` ${SIGNS[sign]} `);
  return `cards (${inWords(numbered)})`;
}

const FORMS = {
  castable: (inner) => `the mana for ${inner.replace(/^"(\{.*\})"$/, "$1")}`,
  sources: (inner) => `${COLOURS[inner.toUpperCase()] ?? inner} sources`,
  cards: selection,
  distinct: (inner) => `separate cards for ${inWords(inner)}`,
  different: (inner) => `different ${inWords(inner)}`,
  total: (inner) => `total ${inner}`,
  left: (inner) => `${inWords(inner)} left in the deck`,
  table: (inner) => `${inWords(inner)} on the table`,
  discarded: (inner) => `${inWords(inner)} discarded`,
  mana: () => "mana",
};

function termInWords(term) {
  const [, form, inner] = term.match(/^([a-z]+)\((.*)\)$/s) ?? [];
  return Object.hasOwn(FORMS, form) ? FORMS[form](inner) : term;
}

/** What is between backticks is meant to be typed, and stays. */
export function inWords(text) {
  return text.replace(TEST, (all, terms, sign, count, least, most) => {
    if (!terms) return all;
    const words = terms.replace(new RegExp(TERM, "gu"), termInWords);
    const what = count === "1" && terms.startsWith("sources(") ? words.replace(/sources$/, "source") : words;
    return [sign && `${SIGNS[sign]} ${count}`, least && `${least} to ${most}`, what].filter(Boolean).join(" ");
  });
}
