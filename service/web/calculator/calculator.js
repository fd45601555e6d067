// The calculator's form, and the address that mirrors it.

import { byId, show } from "../common/dom.js";
import { tell } from "../common/fields.js";
import { findGame, gameOptions } from "../common/games.js";
import { announce, copy, toast } from "../common/messages.js";
import { Result } from "../common/result.js";
import { watchViews } from "../common/views.js";
import { MODES, answerAsText, drawAnswer, sentence } from "./answer.js";
import { NUMBERS, faultsOf, hintsOf, numbersOf } from "./checks.js";

const DEFAULTS = { game: "mtg", size: "60", copies: "4", draws: "7", mode: "at_least", count: "1", replacement: false };
const TEXTS = ["game", "mode", ...NUMBERS];
const YES = ["true", "1", "yes", "on"];
const NO = ["false", "0", "no", "off", ""];

const form = byId("calculator-form");
const fields = form.elements;
let addressTimer;
let touched = false;

const result = new Result(byId("calculator-result"), {
  onAnswer({ data, mode }) {
    if (touched) announce(sentence(data, mode));
    // A long table opens at the row asked about.
    const row = byId("calculator-result").querySelector("tr.marked");
    const box = row?.closest(".table-box");
    box?.scrollTo(0, row.offsetTop - box.clientHeight / 2);
  },
  onProblem({ errors }) {
    for (const { field, message } of errors) if (NUMBERS.includes(field)) tell(fields[field], message);
  },
});

function read() {
  return {
    ...Object.fromEntries(TEXTS.map((name) => [name, fields[name].value])),
    replacement: fields.replacement.indeterminate ? null : fields.replacement.checked,
  };
}

function write(inputs) {
  for (const name of ["game", ...NUMBERS]) fields[name].value = inputs[name];
  for (const radio of fields.mode) radio.checked = radio.value === inputs.mode;
  fields.replacement.checked = Boolean(inputs.replacement);
  fields.replacement.indeterminate = inputs.replacement === null;
}

const dealOf = (game) => game && { size: String(game.size), draws: String(game.rules.hand.first) };

function fromAddress(address) {
  const given = Object.fromEntries(
    NUMBERS.filter((name) => address.has(name)).map((name) => [name, address.get(name)]),
  );
  const game = findGame(address.get("game") ?? (address.has("size") ? "" : DEFAULTS.game));
  // What is not understood must not pass for the default: it is left for the player to give.
  const deal = dealOf(game) ?? (address.get("game") ? { size: "", draws: "" } : {});
  const mode = (address.get("mode") ?? DEFAULTS.mode)
    .toLowerCase()
    .replace(/[- ]/, "_")
    .replace(/^exact$/, "exactly");
  const replacement = address.get("replacement")?.toLowerCase() ?? "false";
  return {
    ...DEFAULTS,
    ...deal,
    ...given,
    game: game?.id ?? "",
    mode: Object.hasOwn(MODES, mode) ? mode : "",
    replacement: YES.includes(replacement) || (NO.includes(replacement) ? false : null),
  };
}

function link() {
  const given = Object.entries(read()).filter(([name, value]) => (name === "game" ? value : value !== false));
  return `${location.origin}/?${new URLSearchParams(given)}`;
}

// After a pause, since Safari throws if the address changes too often.
function setAddress(url) {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => {
    addressTimer = null;
    history.replaceState(null, "", url + location.hash);
  }, 150);
}

// Back, Forward or a link within the page. An address that is about to be rewritten is behind the form, not ahead.
function followAddress() {
  if (addressTimer) return;
  write(fromAddress(new URLSearchParams(location.search)));
  calculate();
}

async function load(ask, inputs) {
  const query = { ...numbersOf(inputs), ...(inputs.replacement && { replacement: true }) };
  const request = (more) => ({ path: `/v1/calculator?${new URLSearchParams({ ...query, ...more })}` });
  const reply = await ask(request()).catch((problem) => {
    if (problem.kind !== "too-complex") throw problem;
    return ask(request({ rows: false }));
  });
  return { ...reply, mode: inputs.mode };
}

/** Returns the first field at fault, if any. */
function calculate(options) {
  const inputs = read();
  const [faults, hints] = [faultsOf(inputs), hintsOf(inputs)];
  for (const name of NUMBERS) tell(fields[name], faults[name], hints[name]);
  for (const echo of form.querySelectorAll(".wanted")) show(echo, /^\d{1,3}$/.test(inputs.count) && inputs.count);
  const wrong = NUMBERS.find((name) => faults[name]);
  if (wrong) result.withhold("Correct the marked field to see the chance.");
  else if (!inputs.mode) result.withhold("The link's “mode” is not understood. Choose exactly, at least or at most.");
  else if (inputs.replacement === null) result.withhold("The link's “replacement” is not understood. Set its box.");
  else result.ask(inputs, (ask) => load(ask, inputs), drawAnswer, options);
  return wrong && fields[wrong];
}

async function copyResults() {
  const { answer } = await result.settled;
  if (answer) await copy(answerAsText(answer, link()), "Results");
  else toast("There is no result to copy yet.");
}

export function startCalculator(address) {
  fields.game.append(...gameOptions());
  write(fromAddress(address));
  form.addEventListener("input", (event) => {
    touched = true;
    if (event.target === fields.game) write({ ...read(), ...dealOf(findGame(fields.game.value)) });
    setAddress(link());
    calculate();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    touched = true;
    setAddress(link());
    const wrong = calculate({ now: true });
    if (wrong) wrong.focus();
    else byId("calculator-result").scrollIntoView({ block: "nearest" });
  });
  byId("calculator-reset").addEventListener("click", () => {
    write(DEFAULTS);
    setAddress("/");
    calculate({ now: true });
  });
  byId("calculator-copy").addEventListener("click", copyResults);
  window.addEventListener("popstate", followAddress);
  watchViews(calculate);
  calculate();
}
