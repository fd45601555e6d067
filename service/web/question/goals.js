// Goals: conditions that are saved with the deck under a name, and may be used by that name in any other.

import { bench, edit, watch } from "../bench/bench.js";
import { refusalOf } from "../bench/check.js";
import { asWritten, namesIn } from "../bench/conditions.js";
import { isSame } from "../bench/deck.js";
import { newNameFault } from "../bench/names.js";
import { remove } from "../bench/renaming.js";
import { button, byId, el, prose, redraw, show, smallButton } from "../common/dom.js";
import { isBlank, labelled, setValue, tell } from "../common/fields.js";
import { quoted } from "../common/format.js";
import { inDialog } from "../common/messages.js";
import { nameField, setName } from "../deck/groups.js";

const list = byId("goals");

function row(_, at) {
  const currentName = () => bench.draft.deck.goals[at].name;
  const drop = () => {
    const { name, when } = bench.draft.deck.goals[at];
    edit(
      (draft) => {
        if (draft.question.when === asWritten(name)) draft.question.when = when;
        remove(draft, name);
      },
      `Removed the goal ${quoted(name)}.`,
    );
    byId("when").focus();
  };
  const oninput = ({ target }) => edit(({ deck }) => (deck.goals[at].when = target.value));
  return el(
    "li",
    {},
    nameField(currentName, byId("goals-message")),
    el("input.code", { maxlength: 4000, spellcheck: "false", autocapitalize: "off", oninput }),
    smallButton("Ask", () => edit(({ question }) => (question.when = asWritten(currentName())))),
    button("×", drop, { class: "remove" }),
  );
}

function draw({ deck, question }) {
  byId("goals-part").hidden = !deck.goals.length;
  byId("save-goal").hidden = isBlank(question.when) || deck.goals.some(({ name }) => asWritten(name) === question.when);
  redraw(list, deck.goals.length, () => deck.goals.map(row));
  deck.goals.forEach((goal, at) => {
    const [name, when, ask, cross] = list.children[at].children;
    setName(name, goal.name);
    setValue(when, goal.when);
    name.ariaLabel = `Name of goal ${goal.name}`;
    when.ariaLabel = `Condition of goal ${goal.name}`;
    ask.ariaLabel = `Ask about ${goal.name}`;
    cross.ariaLabel = `Remove goal ${goal.name}`;
  });
  show(byId("goals-message"), refusalOf("goals") && prose(refusalOf("goals")));
}

function saveGoal() {
  const { deck, question } = bench.draft;
  const input = el("input", { id: "goal-name", maxlength: 200, placeholder: "good hand" });
  inDialog("Save as a goal", (close) => {
    const onsubmit = (event) => {
      event.preventDefault();
      const name = input.value.trim();
      const isCircular = namesIn(question.when).some((used) => isSame(used, name));
      const fault = newNameFault(deck, name) || (isCircular ? "The condition itself uses that name." : "");
      if (fault) return tell(input, fault);
      edit((draft) => draft.deck.goals.push({ name, when: question.when }));
      return close();
    };
    return el(
      "form.stack",
      { onsubmit, autocomplete: "off" },
      el("p", {}, el("code", {}, question.when)),
      labelled(
        "Name of the goal",
        input,
        "It is saved with the deck, charted in its report, and works in any condition.",
      ),
      el(
        "div.actions",
        {},
        el("button.primary", {}, "Add goal"),
        button("Cancel", () => close()),
      ),
    );
  });
}

export function startGoals() {
  byId("save-goal").addEventListener("click", saveGoal);
  watch(draw);
}
