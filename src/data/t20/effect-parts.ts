import { EFFECT_KINDS, type EffectKind } from "../../rules/t20/kinds.ts";
import { DURATION_UNITS } from "../../rules/t20/usage.ts";
import { choiceField, flagField, groupField, listField, textField, wholeField } from "../fields.ts";

/** What usages, weapons, drugs and amplifiers are made of. Each kind of effect reads only some of its row. */
export const effectsField = () =>
  listField(
    groupField({
      kind: choiceField<EffectKind>(["shield", ...EFFECT_KINDS.filter((kind) => kind !== "shield")]),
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
