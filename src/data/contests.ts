import { PRIVACIES } from "../rules/contests/request.ts";
import {
  choiceField,
  type DataOf,
  flagField,
  groupField,
  listField,
  maybeWholeField,
  numbersField,
  type Schema,
  signedField,
  textField,
  wholeField,
} from "./fields.ts";
import { CardModel, ReplyModel } from "./messages.ts";

const facesField = () => listField(wholeField({ min: 1, max: 100 }));

export const checkField = () => groupField({ trait: textField(), skill: textField(), label: textField() });

const throwSchema = () => ({
  label: textField(),
  dice: facesField(),
  bonus: signedField(),
  rulings: numbersField(),
  byHand: flagField(),
});

export interface ThrowModel extends DataOf<typeof throwSchema> {}

/** An ordinary roll that answers a card: one that opposes it, or that it asks for. */
export class ThrowModel extends ReplyModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...throwSchema() };
  }
}

const requestSchema = () => ({
  check: checkField(),
  difficulty: maybeWholeField(),
  hidesDifficulty: flagField(),
  privacy: choiceField(PRIVACIES),
});

export interface RequestModel extends DataOf<typeof requestSchema> {}

export class RequestModel extends CardModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...requestSchema() };
  }
}

const harmSchema = () => ({
  kind: textField(),
  dice: facesField(),
  sides: wholeField({ max: 100 }),
  bonus: signedField(),
  ignoresArmour: flagField(),
});

export interface HarmModel extends DataOf<typeof harmSchema> {}

export class HarmModel extends CardModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...harmSchema() };
  }
}
