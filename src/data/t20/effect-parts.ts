import { DURATION_UNITS, EFFECT_KINDS } from "../../rules/t20/usage.ts";
import { choiceField, flagField, groupField, listField, textField, wholeField } from "../fields.ts";

/** What usages, weapons, drugs and amplifiers are made of. Each kind of effect reads only some of its row. */
export const effectsField = () =>
  listField(
    groupField({
      kind: choiceField(EFFECT_KINDS),
      dice: textField(),
      amount: wholeField(),
      other: wholeField(),
      stat: textField(),
    }),
  );

export const durationField = () =>
  groupField({
    unit: choiceField(DURATION_UNITS),
    count: wholeField({ initial: 1 }),
    upkeep: flagField(),
    concentration: flagField(),
  });
