export { RulesError } from "./errors.ts";
export * as t20 from "./t20/index.ts";
export * as trinity from "./trinity/index.ts";
