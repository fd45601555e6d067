// Which hands to keep: the advice for every hand at once, to learn or to print.

import { titleOf } from "../bench/bench.js";
import { requestAbout } from "../bench/question.js";
import { rulesOf } from "../bench/rules.js";
import { isChance } from "../common/charts.js";
import { curlOffer } from "../common/curl.js";
import { byId, el, factList, noteList, show, table } from "../common/dom.js";
import { figure, percent } from "../common/format.js";
import { inWords } from "../common/phrases.js";
import { cardsInWords } from "./advice.js";
import { cardCostFault, mulliganFields } from "./hand.js";

const LONGEST_RULE_SAID = 200; // by the summary itself

const shown = (chance) => (isChance(chance) ? figure(chance) : "–");

function line({ hand, dealt, decision, keep, mulligan }) {
  const advice = decision === "keep" ? ["Keep", "bottom", keep.bottom] : ["Mulligan", "send back", mulligan.return];
  const [verdict, verb, cards] = advice;
  const isWholeHand = cardsInWords(cards ?? {}) === cardsInWords(hand);
  const detail = !isWholeHand && cardsInWords(cards ?? {});
  return {
    cells: [
      cardsInWords(hand),
      shown(dealt),
      [verdict, detail && el("small", {}, ` ${verb} ${detail}`)],
      shown(keep),
      shown(mulligan),
    ],
    marked: decision === "keep",
  };
}

function draw({ data, request, isUnplayed }) {
  const rest = 1 - data.rows.reduce((total, { dealt }) => total + dealt.probability, 0);
  return [
    isUnplayed &&
      el("p.notice", {}, "No card is played in this guide: weighing every hand with play is too much work."),
    el("p.inset", {}, inWords(data.summary)),
    data.rule?.length > LONGEST_RULE_SAID && el("p.hint", {}, `Keep a hand with ${inWords(data.rule)}.`),
    factList([
      ["Hands kept", shown(data.keep_rate)],
      ["Chance, following this guide", shown(data.outcome)],
    ]),
    table("Hands, the likeliest first", ["Hand", "Dealt", "Advice", "If kept", "If not"], data.rows.map(line)),
    rest > 1e-6 && el("p.hint", {}, `Rarer hands, ${percent({ probability: rest })} in all, are not listed.`),
    noteList(data.notes, ["only_the_condition"]),
    curlOffer(request),
  ];
}

export function drawGuideControls(draft) {
  byId("guide").hidden = !rulesOf(draft.deck).mulligan.limit;
  show(byId("guide-title"), `Hands to keep with ${titleOf(draft)}`);
}

export function askGuide(result, draft) {
  if (cardCostFault(draft)) return result.withhold("Correct the marked field to see the guide.");
  const request = requestAbout(draft, "guide", mulliganFields(draft));
  const unplayed = requestAbout(
    draft,
    "guide",
    mulliganFields({ ...draft, question: { ...draft.question, play: "none" } }),
  );
  const load = (ask) =>
    ask(request).catch(async (problem) => {
      if (problem.kind !== "too-complex" || !request.body.play) throw problem;
      return { ...(await ask(unplayed).catch(() => Promise.reject(problem))), isUnplayed: true };
    });
  return result.ask(request, load, draw);
}
