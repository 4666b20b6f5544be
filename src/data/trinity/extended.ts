import { MAX_GOAL, MAX_TRIES } from "../../rules/trinity/cards/extended.ts";
import { RequestModel } from "../contests.ts";
import { type DataOf, flagField, maybeWholeField, type Schema, signedField, wholeField } from "../fields.ts";

const schema = () => ({
  goal: wholeField({ min: 1, max: MAX_GOAL }),
  tries: maybeWholeField({ min: 1, max: MAX_TRIES }),
  /** What the first roll was given, which the later ones start with. */
  modifier: signedField(),
  specialty: flagField(),
});

export interface ExtendedModel extends DataOf<typeof schema> {}

export class ExtendedModel extends RequestModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }
}
