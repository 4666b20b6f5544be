export { RulesError } from "./errors.ts";
export * as t20 from "./t20/index.ts";
