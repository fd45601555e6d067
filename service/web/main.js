import { startAnswers } from "./answers/answers.js";
import { startReport } from "./answers/report.js";
import { startBench } from "./bench/bench.js";
import { startUndo } from "./bench/undo.js";
import { startCalculator } from "./calculator/calculator.js";
import { byId, guardDoubleClicks, show, smallButton } from "./common/dom.js";
import { startNumberFields } from "./common/fields.js";
import { loadGames } from "./common/games.js";
import { alertBox } from "./common/messages.js";
import { startViews } from "./common/views.js";
import { startCards } from "./deck/cards.js";
import { startDeckPanel } from "./deck/deck-panel.js";
import { startGroups } from "./deck/groups.js";
import { startHouseRules } from "./deck/house-rules.js";
import { startImporting } from "./deck/importing.js";
import { startReading } from "./deck/reading.js";
import { startEffects } from "./effects/effects.js";
import { startAims } from "./improve/aims.js";
import { startCompare } from "./improve/compare.js";
import { startTune } from "./improve/tune.js";
import { startBuilder } from "./question/builder.js";
import { startGoals } from "./question/goals.js";
import { startNameOffers } from "./question/name-offers.js";
import { startPlan } from "./question/plan.js";
import { startQuestionPanel } from "./question/question-panel.js";
import { startAccount } from "./saving/account.js";
import { startEmbedding } from "./saving/embedding.js";
import { startHistory } from "./saving/history.js";
import { startSaving } from "./saving/save.js";
import { startSetAside } from "./saving/set-aside.js";
import { openSharedDeck, startSharing } from "./saving/sharing.js";
import { startShelf } from "./saving/shelf.js";
import { startStanding } from "./saving/standing.js";

// Each of these watches the bench, so they come before it.
const PARTS = [
  [startUndo, startDeckPanel, startHouseRules, startImporting, startReading, startGroups, startCards],
  [startQuestionPanel, startBuilder, startNameOffers, startGoals, startPlan, startEffects],
  [startAnswers, startReport, startAims, startTune, startCompare],
  [startSaving, startStanding, startSharing, startShelf, startSetAside, startEmbedding, startHistory],
].flat();

async function start() {
  show(byId("start-problem"));
  try {
    await loadGames();
  } catch (problem) {
    show(byId("start-problem"), alertBox(problem.message, smallButton("Try again", start)));
    return;
  }
  const address = new URLSearchParams(location.search);
  startViews();
  startNumberFields();
  guardDoubleClicks();
  startCalculator(address);
  for (const startPart of PARTS) startPart();
  byId("bench").hidden = address.has("deck"); // or the visitor's own deck would pass for the shared one
  startBench();
  startAccount();

  byId("tools").inert = false;
  if (address.has("deck")) openSharedDeck(address);
}

start();
