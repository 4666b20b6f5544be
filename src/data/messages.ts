import { REVEALS } from "../rules/cards/thread.ts";
import { momentSchema, stepSchema } from "./ledger.ts";
import {
  choiceField,
  type DataOf,
  flagField,
  groupField,
  listField,
  maybeGroupField,
  maybeNumberField,
  numberField,
  numbersField,
  type Schema,
  textField,
} from "./fields.ts";
import { Model } from "./model.ts";

const targetSchema = () => ({
  actor: textField(),
  name: textField(),
  concealed: flagField(),
  distance: maybeNumberField(),
  facts: numbersField(),
});
export type { Target } from "../rules/cards/record.ts";

const replySchema = () => ({
  step: groupField(stepSchema()),
  /** Whether its outcome is for all who see the card. Its numbers never are. */
  open: flagField(true),
  /** Where it is not open, its actor's owners see it even though a GM gave it. */
  forOwners: flagField(),
  /** `rules/cards/thread.ts` says what these are for. The first two are null in data format 1. */
  at: maybeGroupField(momentSchema()),
  completes: maybeNumberField(),
  follows: flagField(),
});

export interface ReplyModel extends DataOf<typeof replySchema> {}

/** One step on one actor. Messages are never rewritten: a card is read together with its replies. */
export class ReplyModel extends Model {
  declare readonly parent: ChatMessage.Implementation;

  static override defineSchema(): Schema {
    return replySchema();
  }
}

const cardSchema = () => ({
  title: textField(),
  img: textField(),
  intent: textField(),
  /** The caster's token is hidden, so only a GM is told who it is. */
  concealed: flagField(),
  byHand: flagField(),
  targets: listField(groupField(targetSchema())),
});

export interface CardModel extends DataOf<typeof cardSchema> {}

/** A message that is drawn. It is its own first step, on the caster. */
export class CardModel extends ReplyModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...cardSchema() };
  }
}

const noteSchema = () => ({
  text: textField(),
  /** The lines of advancement that it tells of, which a GM can undo from it. */
  lines: listField(groupField({ actor: textField(), key: textField() })),
});

export interface NoteModel extends DataOf<typeof noteSchema> {}

/** A card that only says what happened, such as a rest. */
export class NoteModel extends CardModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...noteSchema() };
  }
}

/** The card that greets a new world's GM. */
export class WelcomeModel extends NoteModel {}

const amendmentSchema = () => ({
  /** An empty list of values takes an override back. */
  overrides: listField(groupField({ key: textField(), values: listField(numberField()) })),
  retarget: maybeGroupField({ targets: listField(groupField(targetSchema())) }),
  reveal: choiceField(REVEALS),
});

export interface AmendmentModel extends DataOf<typeof amendmentSchema> {}

/** A correction to a card: a GM's overrides, other targets, or a change of who may read it. */
export class AmendmentModel extends ReplyModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...amendmentSchema() };
  }
}
