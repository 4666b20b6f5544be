/** The whole system, with the functions that its buttons call laid open. */

import "../../src/main.ts";

export { Card } from "../../src/play/card.ts";
export { billFor, endEffect, newEffect, payUpkeep } from "../../src/play/effects.ts";
export { answerCard, postCard } from "../../src/play/post.ts";
export { redoCard, redoStep, undoCard, undoStep } from "../../src/play/revise.ts";
export { allRunning } from "../../src/play/running.ts";
export { combine } from "../../src/rules/changes.ts";
