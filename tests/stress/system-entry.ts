/** The whole system, with the functions that its buttons call laid open. */

import "../../src/main.ts";

export { createMessages } from "../../src/documents/edits.ts";
export { stepOf } from "../../src/play/chat-index.ts";
export { now } from "../../src/play/clock.ts";
export { billFor, endEffect, payUpkeep } from "../../src/play/effects.ts";
export { record, silentStep } from "../../src/play/post.ts";
export { allRunning } from "../../src/play/running.ts";
export { combine } from "../../src/rules/changes.ts";
export { effectFrom } from "../../src/rules/effects.ts";
