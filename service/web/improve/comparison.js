// The deck on the bench beside another build of it, scored by the chosen aim.

import { choice } from "../answers/choice.js";
import { sizeOf } from "../bench/deck.js";
import { isPlaying } from "../bench/play.js";
import { requestAbout } from "../bench/question.js";
import { curveChart, curveTable, isChance } from "../common/charts.js";
import { curlOffer } from "../common/curl.js";
import { el, noteList, withPips } from "../common/dom.js";
import { plural, points } from "../common/format.js";
import { patchBetween } from "../common/json.js";
import { changeLines, changesBetween } from "../deck/changes.js";
import { aimFields, aimInWords, aimObstacle, aimOf } from "./aims.js";

const TURNS_BEYOND = 2;

function draw({ data, request }, { labels, turn, sizes, aim, changes }) {
  const lines = data.rows.map((build, at) => ({ ...build, label: labels[at], style: at ? "chosen" : "rival" }));
  const [before, after] = lines.map((build) => (build.turns ? build.turns[turn] : build));
  const gain = isChance(before) && isChance(after) ? after.probability - before.probability : NaN;
  // A floor, or two figures within their margins, do not say which build is better.
  const doubt = before?.bound || after?.bound ? Infinity : (before?.margin ?? 0) + (after?.margin ?? 0);
  const isClear = Math.abs(gain) > doubt + 1e-12;
  const verdict = isClear || (!doubt && !Number.isNaN(gain)) ? points(gain) : "the figures do not say which is better";
  return [
    el("p.summary", {}, withPips(`Compared by ${aim}.`)),
    el(
      "div.choices",
      {},
      choice(labels[0], before, `With ${plural(sizes[0], "card")}.`, isClear && gain < 0 && "better"),
      choice(labels[1], after, `With ${plural(sizes[1], "card")}: ${verdict}.`, isClear && gain > 0 && "better"),
    ),
    el("div.inset", {}, el("p.hint", {}, `From “${labels[0]}” to “${labels[1]}”`), changeLines(changes)),
    lines[0].turns && curveChart("Both builds, turn by turn. The table below has the same figures.", lines, turn),
    noteList(data.notes),
    lines[0].turns && curveTable(lines, turn),
    curlOffer(request),
  ];
}

/** `labels` name the deck on the bench and the `other`. */
export function askComparison(result, draft, other, labels) {
  if (aimObstacle(draft)) return result.withhold(aimObstacle(draft));
  const { turn, ...fields } = aimFields(draft);
  const about = (deck, more) =>
    requestAbout({ ...draft, deck }, "compare", more, { wantsPlan: aimOf(draft) === "curve" });
  const variants = [{ label: labels[1], deck: patchBetween(about(draft.deck).body.deck, about(other).body.deck) }];
  const through = (last) => about(draft.deck, { ...fields, ...(fields.when && { through: last }), variants });
  const [wide, narrow] = [through(isPlaying(draft) ? turn : turn + TURNS_BEYOND), through(turn)];
  const load = (ask) =>
    ask(wide).catch((problem) => (problem.status === 422 && fields.when ? ask(narrow) : Promise.reject(problem)));
  const sizes = [draft.deck, other].map(sizeOf);
  const shown = { labels, turn, sizes, aim: aimInWords(draft), changes: changesBetween(draft.deck, other) };
  return result.ask([wide, shown], load, (reply) => draw(reply, shown));
}
