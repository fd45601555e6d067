// The service writes for programmers: it names its own fields between backticks, and says which to change.
// The page has controls instead, so a message is put in their words, and advice that has no control is dropped.

/** Advice that the page has its own way to follow. */
const ADVICE = [
  [/Leave `game` out to follow the list\./, "To follow the list, read it another way, as whatever it looks like."],
  [/Pass `game` to choose\./, "Change Game if that is wrong."],
  [
    /(?:name|Name) (it|those|that one|them) in `exclude`/,
    (all, them) => `${all[0] === "N" ? "R" : "r"}ead the list another way and name ${them} under “Leave out”`,
  ],
  [/(?:in|pass) `exclude`/, "under “Leave out”"],
  [/set `size` to null/, "clear the Size field"],
  [/ask for (?:its|the) opposite and read `complement`/, "ask for the opposite and read the chance of missing"],
  [/ Add it to `cards` or `groups`\./, " Add it to the deck."],
  [/ask without `mulligan`/, "choose “Mulligan plan” or “No mulligans”"],
  [/deck's `plan`/, "deck's mulligan plan"],
  [/`rules\.first_turn_draws` overrides it/, "House rules can change it"],
  [/, and nor does `rules\.mana`/, ", and nor do the rules"],
  [/give the deck (?:its )?`facts`/, "describe a card with the ⋯ beside it"],
  [/name in `trade` the cards that make way/, "choose under “In place of” the cards that make way"],
  [/ An effect's `needs` can ask for a source\./, ""],
  [/A null stands/, "A dash stands"],
  [
    /about `lands` and `sources\(\)` and not `castable`/,
    "about lands and each colour's sources, and not about casting",
  ],
  [/^`format` needs/, "Trying a format's lands needs"],
  [/name the lands in `vary`/, "add the lands by name"],
  [
    /^With no `aims`,(.*) in `vary` is none\. Drop it, or give `aims`/,
    "For spells on curve,$1 is none. Remove it, or change the aim",
  ],
  [/Remove some with null in `effects`/, "Switch some off under “Card effects”"],
  [/`play=optimal`/g, "“Play my cards”"],
  [/`known_effects=true`/g, "the known effects"],
  [/`mulligan=(optimal|if_needed|fixed|never|estimate)`/g, "`$1`"],
  [/ In a URL, write \+ as %2B\./, ""],
];

const FIELDS = {
  when: "the condition",
  given: "what a game must have to count",
  keep: "the keep rule",
  prefer: "the plan's preferences",
  plan: "the mulligan plan",
  never: "“No mulligans”",
  fixed: "“Mulligan plan”",
  optimal: "“Best mulligans”",
  if_needed: "“Mulligan if needed”",
  estimate: "“Published estimate”",
  size: "Size",
  game: "Game",
  exclude: "“Leave out”",
  cards: "the deck",
  hand: "the hand",
  copies: "copies",
  effects: "card effects",
  must_open: "the game's rule for an opening hand",
  card_cost: "the cost of a lost card",
  vary: "the unlocked cards",
  max_swaps: "“Most swaps”",
  needs: "“Only if I hold”",
};

// What a player may type in a condition stays as it is.
const SYNTAX = /^(?:and|or|not|in|by|distinct|different|other|castable|sources|[^a-z].*|.*[( ].*|deckodds .*)$/;
// A quoted name is the player's own, whatever it holds.
const FIELD = /"[^"]*"|`([^`"]{1,60})`/g;
const SENTENCE = /(?:"[^"]*"|`[^`]*`|[^.]|\.(?! ))+\.? ?/g;

const isForeign = (field) => Boolean(field) && !SYNTAX.test(field) && !Object.hasOwn(FIELDS, field);

function reworded(sentence) {
  const word = (all, field) => {
    if (!field || SYNTAX.test(field)) return all;
    return isForeign(field) ? field.replace(/^(deck|rules)\./, "").replace(/[._=]/g, " ") : FIELDS[field];
  };
  const text = sentence.replace(FIELD, word);
  return sentence.startsWith("`") ? text[0].toUpperCase() + text.slice(1) : text;
}

const RULES = {
  "rules.mana": "the mana of a turn",
  first_turn_draws: "who draws on turn 1",
  must_open_by: "how a hand without an opener is mended",
  min_size: "the smallest legal deck",
};

/** What a game says of its own limits, where its rules are named without backticks. */
export const rulesInWords = (text) =>
  text
    .replace(/([Ss])et rules\.[\w.]+(?: (?:and|to) [\w.]+)?/, "$1ee House rules")
    .replace(/rules\.\w+|\w+_\w+/g, (rule) => RULES[rule] ?? rule.replaceAll("_", " "));

export function inPageWords(message) {
  const text = ADVICE.reduce((sofar, [pattern, words]) => sofar.replace(pattern, words), message);
  // The first sentence names the cause, and always stays.
  const canBeFollowed = (sentence, at) =>
    at === 0 || ![...sentence.matchAll(FIELD)].some(([, field]) => isForeign(field));
  return (text.match(SENTENCE) ?? []).filter(canBeFollowed).map(reworded).join("").trimEnd();
}
