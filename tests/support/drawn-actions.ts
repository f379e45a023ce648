import { writeMonth } from "../../src/core/calendar";
import { attempt, RuleError } from "../../src/core/errors";
import { planOf, questionsOf } from "../../src/ledger/actions/perform";
import { previewOf } from "../../src/ledger/actions/preview";
import type { Chance } from "./random-campaign";

const TRIES = 30;

/** Answers that no field can suggest. */
const GIVEN = { "house rule": { Rule: "heard.officers", Value: "30%" } };

/** An answer that suits a question. It picks choices by their place, never by their names. */
function answerTo(question, { campaign, domain }, chance: Chance, fresh: () => string) {
  const choices = question.choices?.(domain.reading) ?? [];
  if (choices.length > 0) return chance.pick(choices);
  if (question.form === "month") return writeMonth(campaign.calendar, campaign.month + chance.whole(0, 1));
  if (question.form === "rate") return chance.whole(1, 8) / 10;
  if (question.form === "money") return chance.whole(1, 30);
  if (question.form === "whole" || question.form === "number") return chance.whole(1, chance.pick([3, 12]));
  return chance.oneIn(2) ? fresh() : chance.pick<any>(campaign.domains).name;
}

/**
 * Draws answers from an action's own questions until it takes them, so that a new action needs nothing here.
 * It throws the last refusal if it never does.
 */
export function drawAction(action, scene, chance: Chance, fresh: () => string, asOrder = false) {
  const canAsk = (label) => !asOrder || label === "When" || Object.values(action.order).includes(label);
  for (let tries = 1; ; tries++) {
    // Some tries answer most of the optional questions, and some few.
    const isAnswered = ({ optional }) => !optional || chance.oneIn(tries % 2 ? 2 : 5);
    const answers = {};
    // What a question offers may depend on the answers before it.
    for (const label of Object.keys(questionsOf(action, scene)).filter(canAsk)) {
      const question = questionsOf(action, scene, answers)[label];
      if (question && isAnswered(question)) answers[label] = answerTo(question, scene, chance, fresh);
    }
    Object.assign(answers, GIVEN[action.name]);
    const plan = attempt(() => {
      const planned = planOf({ action, answers }, scene);
      previewOf(scene.campaign, scene.domain.name, planned);
      return planned;
    });
    if (!(plan instanceof RuleError)) return { action, answers, plan };
    if (tries === TRIES) throw plan;
  }
}
