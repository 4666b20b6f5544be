/** The whole system, with the functions that its buttons call laid open. */

import "../../src/main.ts";

export { CARD_TYPES } from "../../src/apps/cards/card-type.ts";
export { frameActions } from "../../src/apps/cards/frame-actions.ts";
export { framed } from "../../src/apps/cards/frame.ts";
export { createMessages } from "../../src/documents/edits.ts";
export { Card } from "../../src/play/card.ts";
export { stepOf } from "../../src/play/chat-index.ts";
export { now } from "../../src/play/clock.ts";
export { billFor, endEffect, mayEnd, payUpkeep } from "../../src/play/effects.ts";
export { typeIntoMeter } from "../../src/play/meters.ts";
export { postStep, silentStep } from "../../src/play/post.ts";
export { restParty } from "../../src/play/rest.ts";
export { override, undoStep } from "../../src/play/revise.ts";
export { allRunning } from "../../src/play/running.ts";
export { combine } from "../../src/rules/changes.ts";
export { effectFrom } from "../../src/rules/effects.ts";
