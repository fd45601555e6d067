import { startAnswers } from "./answers/answers.js";
import { startCalculator } from "./calculator/calculator.js";
import { button, byId, show } from "./common/dom.js";
import { startNumberFields } from "./common/fields.js";
import { loadGames } from "./common/games.js";
import { alertBox } from "./common/messages.js";
import { startAccount } from "./saving/account.js";
import { startSaving } from "./saving/save.js";
import { openSharedDeck } from "./saving/sharing.js";
import { startShelf } from "./saving/shelf.js";
import { startBench } from "./workbench/bench.js";
import { startBuilder } from "./workbench/builder.js";
import { startCards } from "./workbench/cards.js";
import { startDeckPanel } from "./workbench/deck-panel.js";
import { startGroups } from "./workbench/groups.js";
import { startHouseRules } from "./workbench/house-rules.js";
import { startImporting } from "./workbench/importing.js";
import { startNameOffers } from "./workbench/name-offers.js";
import { startQuestionPanel } from "./workbench/question-panel.js";

async function start() {
  show(byId("start-problem"));
  try {
    await loadGames();
  } catch (problem) {
    show(byId("start-problem"), alertBox(problem.message, button("Try again", start, { class: "small" })));
    return;
  }
  const address = new URLSearchParams(location.search);
  startNumberFields();
  startCalculator(address);

  startDeckPanel();
  startHouseRules();
  startImporting();
  startGroups();
  startCards();
  startQuestionPanel();
  startBuilder();
  startNameOffers();
  startAnswers();
  startSaving();
  startShelf();
  startBench();
  startAccount();

  byId("tools").inert = false;
  if (address.has("deck")) openSharedDeck(address);
}

start();
