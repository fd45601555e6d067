// Builds one card's effect from menus, and says it back in plain words.

import { bench, edit } from "../bench/bench.js";
import { deckFromApi, entryOf, isSame, partsForApi, withEntry } from "../bench/deck.js";
import { namesInEffect, waysOf } from "../bench/mentions.js";
import { offeredNames, shownName } from "../bench/names.js";
import { knownEffects, wantsPlay } from "../bench/play.js";
import { send } from "../common/api.js";
import { button, el, menu, option, redraw, show, smallButton } from "../common/dom.js";
import { isBlank, labelled, setValue } from "../common/fields.js";
import { quoted } from "../common/format.js";
import { clone } from "../common/json.js";
import { alertBox, inDialog } from "../common/messages.js";
import { nameOptions } from "../question/name-options.js";
import { controlsFor } from "./controls.js";
import { stepList } from "./steps.js";
import { effectInWords, tappedWhile, turnsOf } from "./words.js";

const MOST_OTHER_WAYS = 5;

const phrase = (...parts) => el("div.phrase", {}, parts);

function limitFields(effect, changed) {
  const { number, flag, names } = controlsFor(effect, changed);
  const turns = turnsOf(effect);
  const turn = controlsFor(turns, () => {
    effect.from_turn = turns;
    if (turns.first === 1 && turns.second === 1) delete effect.from_turn;
    changed();
  });
  const earliest = (going) => [
    turn.number(`Earliest turn going ${going}`, going, { least: 1 }),
    el("span", {}, `going ${going}`),
  ];
  return [
    phrase(
      el("span", {}, "Costs"),
      number("Mana it costs", "cost", { unset: "its printed" }),
      el("span", {}, "mana, and gives"),
      number("Mana it gives", "gives", { usual: 0 }),
    ),
    flag("Stays on the table, giving its mana each turn", "stays"),
    effect.stays && flag(`Gives none in the turn it arrives${tappedWhile(effect)}`, "tapped"),
    effect.stays && flag("No longer counts as held, like ink", "spent"),
    flag("Once a turn", "once"),
    flag("Only as the turn's first play", "first"),
    phrase(el("span", {}, "Never in a turn with"), names("Never in a turn with", "not_with", "nothing special")),
    phrase(el("span", {}, "From turn"), earliest("first"), earliest("second")),
  ];
}

/** An effect that began as a known one brings the groups that it speaks of. */
function adopt(draft, name, effect) {
  const { deck, question } = draft;
  const lacks = (group) => !deck.groups.some((own) => isSame(own.name, group.name));
  const isUsed = (group) => namesInEffect(effect).some((used) => isSame(used, group.name));
  if (!wantsPlay(draft)) question.play = "known";
  deck.groups.push(
    ...deckFromApi({ groups: knownEffects(deck).groups })
      .groups.filter(isUsed)
      .filter(lacks),
  );
  deck.effects = withEntry(deck.effects, name, effect);
}

/** Chooses, adds and removes the ways to play a card. `pick` gets the way to edit next. */
function wayFields(effect, way, pick) {
  const [ways, at] = [waysOf(effect), waysOf(effect).indexOf(way)];
  const setOthers = (others, next) => {
    if (others.length) effect.or = others;
    else delete effect.or;
    pick(waysOf(effect).at(next));
  };
  const options = ways.map((_, each) => option(String(each), `Way ${each + 1} of ${ways.length}`));
  return [
    ways.length > 1 && menu("Way to play it", options, String(at), (chosen) => pick(ways[chosen])),
    ways.length <= MOST_OTHER_WAYS &&
      smallButton("Add another way to play it", () => setOthers([...ways.slice(1), {}], -1), { "data-key": "way" }),
    at > 0 && smallButton("Remove this way", () => setOthers(effect.or.toSpliced(at - 1, 1), 0), { "data-key": "way" }),
  ];
}

export function editEffect(given, start = { steps: [{ draw: 1 }] }) {
  const { deck } = bench.draft;
  const effect = clone(start);
  const free = offeredNames(deck).filter(({ name, kind }) => kind !== "goal" && !entryOf(deck.effects, name));
  let subject = given ?? (free.find(({ kind }) => kind === "card") ?? free[0])?.name;
  let way = effect;
  const [ways, steps, limits, words, problem] = [
    el("div.phrase"),
    el("div"),
    el("div.stack.tight"),
    el("p.inset", { "aria-live": "polite" }),
    el("div"),
  ];
  let changes = 0;
  const draw = () => {
    changes += 1;
    redraw(ways, changes, () => wayFields(effect, way, (picked) => draw((way = picked))));
    redraw(steps, changes, () => stepList(way, "steps", draw));
    redraw(limits, changes, () => limitFields(way, draw));
    if (document.activeElement !== needs) setValue(needs, way.needs ?? "");
    show(words, effectInWords(effect));
    show(problem);
  };
  const needs = el("input.code", { id: "effect-needs", maxlength: 4000, spellcheck: "false" });
  needs.addEventListener("input", () => {
    if (isBlank(needs.value)) delete way.needs;
    else way.needs = needs.value;
    draw();
  });
  draw();

  // Checked first, since one wrong effect would stop every answer about the deck.
  const apply = async (close) => {
    const tried = clone(bench.draft);
    adopt(tried, subject, effect);
    const body = partsForApi(
      tried.deck,
      "game",
      "size",
      "cards",
      "groups",
      "aliases",
      "zones",
      "rules",
      "goals",
      "facts",
      "effects",
    );
    const refusal = await send({ method: "POST", path: "/v1/decks/check", body }).then(
      () => null,
      (reason) => (reason.errors.some(({ field }) => field.startsWith("effects")) ? reason : null),
    );
    if (refusal) return show(problem, alertBox(refusal.message));
    if (problem.isConnected) edit((draft) => adopt(draft, subject, effect));
    return close();
  };

  const hasLimits = Object.keys(effect).some((field) => field !== "steps");
  return inDialog(given ? `Playing ${quoted(shownName(given))}` : "A card effect", (close) => [
    !given &&
      phrase(
        el("span", {}, "When I play"),
        menu("Card to play", nameOptions(free), subject, (name) => (subject = name)),
      ),
    steps,
    el(
      "details",
      { open: hasLimits },
      el("summary", {}, "Mana and limits"),
      el("div.stack.tight", {}, limits, labelled("Only if I hold", needs)),
    ),
    ways,
    words,
    problem,
    el(
      "div.actions",
      {},
      button("Use this effect", () => apply(close), { class: "primary", disabled: !subject }),
      button("Cancel", () => close()),
    ),
  ]);
}
