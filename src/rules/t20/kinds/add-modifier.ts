import { modifier } from "../abilities.ts";
import { addingToPsi } from "./add-score.ts";

/** Adds another ability's modifier to PSI, as a booster helmet does with Int's. It never takes any away. */
export const addModifier = addingToPsi((score) => Math.max(modifier(score), 0));
