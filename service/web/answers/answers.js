// Keeps the answers to the question in step with it, on whichever tab they are.

import { bench, watch } from "../bench/bench.js";
import { questionInWords } from "../bench/question.js";
import { byId, el, redraw, smallButton, withPips } from "../common/dom.js";
import { isBlank } from "../common/fields.js";
import { announce } from "../common/messages.js";
import { inWords } from "../common/phrases.js";
import { Result } from "../common/result.js";
import { goToPart } from "../common/views.js";
import { askAdvice } from "../hands/advice.js";
import { askGuide, drawGuideControls } from "../hands/guide.js";
import { drawHandControls, startHand } from "../hands/hand.js";
import { askLine, drawLineControls } from "../hands/line.js";
import { askCopies, drawCopiesControls, startCopies } from "../improve/copies.js";
import { showRefusals } from "../question/question-panel.js";
import { askChance } from "./chance.js";
import { askCurve } from "./curve.js";
import { questionObstacle } from "./obstacle.js";

const ASKERS = { curve: askCurve, copies: askCopies, advice: askAdvice, line: askLine, guide: askGuide };

/** Other tabs say which question they answer. */
function drawAsked(draft) {
  const { when, going } = draft.question;
  const text = isBlank(when) ? "nothing yet" : `${questionInWords(draft)}, going ${going}`;
  for (const place of document.querySelectorAll(".asked")) {
    redraw(place, text, () => [
      "You want ",
      el("b", {}, withPips(text)),
      ". ",
      smallButton("Change the question", () => goToPart("ask", "when"), { class: "small quiet link" }),
    ]);
  }
}

export function startAnswers() {
  const chance = new Result(byId("chance-result"), {
    onAnswer: ({ data }) => bench.draft.touched && announce(inWords(data.summary)),
    onProblem: (problem) => showRefusals(problem.errors),
  });
  const isRepeat = async (problem) =>
    byId("chance-result").checkVisibility() && (await chance.settled).problem?.message === problem.message;
  const others = Object.entries(ASKERS).map(([id, ask]) => [new Result(byId(`${id}-result`), { isRepeat }), ask]);

  startCopies();
  startHand();
  watch((draft) => {
    for (const draw of [drawAsked, drawCopiesControls, drawHandControls, drawLineControls, drawGuideControls])
      draw(draft);
    const asked = chance.settled;
    const reason = questionObstacle(draft);
    for (const [result, ask] of [[chance, askChance], ...others]) {
      if (reason) result.withhold(reason);
      else ask(result, draft);
    }
    if (chance.settled !== asked) showRefusals([]);
  });
}
