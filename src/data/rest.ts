import { type DataOf, flagField, groupField, listField, type Schema, textField, wholeField } from "./fields.ts";
import { deltaSchema, secrecySchema } from "./ledger.ts";
import { CardModel } from "./messages.ts";

const namesField = () => listField(groupField({ name: textField(), ...secrecySchema() }));

const schema = () => ({
  /** 0 is a night's sleep. */
  days: wholeField(),
  inHospital: flagField(),
  /** Who rests, and what the time and the rest together change for each. */
  rested: listField(
    groupField({
      actor: textField(),
      deltas: listField(groupField(deltaSchema())),
      started: namesField(),
      ended: namesField(),
      /** Still so when the rest is over. */
      isDying: flagField(),
    }),
  ),
});

export interface RestModel extends DataOf<typeof schema> {}

export class RestModel extends CardModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }
}
