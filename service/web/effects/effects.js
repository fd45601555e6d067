// The cards that can be played: the effects that the service knows, and the player's own, each with a switch.

import { bench, edit, watch } from "../bench/bench.js";
import { entryOf, fold, isSame, switchedOff, withEntry } from "../bench/deck.js";
import { namesInEffect } from "../bench/mentions.js";
import { offeredNames, shownName } from "../bench/names.js";
import { isPlaying, knownEffects, playsKnown, wantsPlay } from "../bench/play.js";
import { isNeeded, remove } from "../bench/renaming.js";
import { byId, el, prose, redraw, removeButton, show, smallButton } from "../common/dom.js";
import { plural, quoted } from "../common/format.js";
import { isEmpty } from "../common/json.js";
import { editEffect } from "./editor.js";
import { effectInWords } from "./words.js";

/** { name, shown, effect, isOn, isOwn, isKnown, remarks }. A known card that cannot be modelled has no `effect`. */
function entriesOf(draft) {
  const { deck } = draft;
  const { effects: known, remarks } = knownEffects(deck);
  const place = (name) => deck.cards.findIndex((card) => card.name === name);
  const all = [known, remarks, deck.effects].flatMap(Object.keys);
  const entry = (name) => {
    const saved = entryOf(deck.effects, name);
    const { off, ...own } = saved ?? {};
    const isOwn = Boolean(saved) && !(off && isEmpty(own));
    const effect = isOwn ? own : entryOf(known, name);
    const isOn = Boolean(effect) && wantsPlay(draft) && (saved ? !off : playsKnown(draft, name));
    const said = isOwn ? [] : (entryOf(remarks, name) ?? []);
    return { name, shown: shownName(name), effect, isOn, isOwn, isKnown: Boolean(entryOf(known, name)), remarks: said };
  };
  return [...new Map(all.map((name) => [fold(name), name])).values()]
    .sort((a, b) => place(a) - place(b) || a.localeCompare(b))
    .map(entry);
}

function flip({ name, effect, isOwn }, on) {
  const starts = on && (!wantsPlay(bench.draft) || !(isOwn || playsKnown(bench.draft, name)));
  const [ifOn, ifOff] = isOwn ? [effect, switchedOff(effect)] : [undefined, { off: true }];
  const bringsOthers = starts && entriesOf(bench.draft).some((other) => other.isKnown && other.name !== name);
  edit(({ deck, question }) => {
    deck.effects = withEntry(deck.effects, name, on ? ifOn : ifOff);
    if (starts) question.play = "known";
  }, bringsOthers && "The other known effects are played too. Switch off any that should not count.");
}

/** With them go the groups that came from a known effect, unless something else needs those. */
function removeOwn(draft, entries) {
  const { deck } = draft;
  const stem = (name) => fold(name).replace(/ \d+$/, "");
  const theirs = Object.keys(knownEffects(deck).groups).map(stem);
  for (const { name } of entries) deck.effects = withEntry(deck.effects, name);
  for (const name of new Set(entries.flatMap(({ effect }) => namesInEffect(effect)))) {
    const isInner = deck.groups.some(({ cards }) => cards?.some((member) => isSame(member, name)));
    if (theirs.includes(stem(name)) && !isInner && !isNeeded(draft, name)) remove(draft, name);
  }
}

const standIns = (entries) => entries.filter(({ isOwn, isKnown }) => isOwn && isKnown);

function useKnown() {
  const entries = standIns(entriesOf(bench.draft));
  edit(
    (draft) => {
      removeOwn(draft, entries);
      draft.question.play = "known";
    },
    `Replaced ${plural(entries.length, "effect")} of yours with the known.`,
  );
  byId("add-effect").focus();
}

function row(entry) {
  const { name, shown, effect, isOn, isOwn, remarks } = entry;
  const onchange = ({ target }) => flip(entry, target.checked);
  const drop = () => edit((draft) => removeOwn(draft, [entry]), `Removed your effect for ${quoted(shown)}.`);
  const toggle = { type: "checkbox", role: "switch", checked: isOn, disabled: !effect, "data-key": name, onchange };
  const editing = { "aria-label": `Edit the effect of ${shown}`, "data-key": `edit ${name}` };
  return el(
    "li",
    {},
    el("input.switch", { ...toggle, "aria-label": `Play ${shown}` }),
    el("p.grow", {}, el("b", {}, shown), isOwn && [" ", el("span.tag", {}, "yours")]),
    smallButton("Edit", () => editEffect(name, effect), editing),
    isOwn && removeButton(`the effect of ${shown}`, drop),
    effect && el("p.does", {}, effectInWords(effect)),
    remarks.length > 0 && el("p.hint", {}, prose(remarks.join(" "))),
  );
}

function draw(draft) {
  const entries = entriesOf(draft);
  const playable = entries.filter(({ effect }) => effect);
  const on = isPlaying(draft) && playable.filter(({ isOn }) => isOn).length;
  byId("effects").hidden = !entries.length;
  byId("play-field").hidden = !playable.length && !wantsPlay(draft);
  byId("first-effect").hidden = entries.length > 0 || !offeredNames(draft.deck).length;
  show(
    byId("effects-state"),
    on ? `${on} of ${playable.length} played` : `${plural(playable.length, "card")} can be played`,
  );
  byId("effects-known").hidden = !standIns(entries).length;
  show(byId("effects-known"), `Use the known effects in place of ${standIns(entries).length} of yours`);
  // First the cards that change what is drawn, then those that only come into play, then what cannot be played.
  const rank = (entry) => (entry.effect ? Number(!entry.effect.steps?.length) : 2);
  redraw(byId("effect-list"), entries, () => entries.toSorted((a, b) => rank(a) - rank(b)).map(row));
}

export function startEffects() {
  byId("effects-known").addEventListener("click", useKnown);
  for (const id of ["first-effect", "add-effect"]) {
    byId(id).addEventListener("click", async () => {
      await editEffect();
      byId("effects").open = true;
    });
  }
  watch(draw);
}
