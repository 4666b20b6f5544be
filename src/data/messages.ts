import { stepSchema } from "./ledger.ts";
import {
  type DataOf,
  flagField,
  groupField,
  listField,
  maybeGroupField,
  numberField,
  type Schema,
  textField,
} from "./fields.ts";
import { Model } from "./model.ts";

const targetSchema = () => ({ actor: textField(), name: textField(), concealed: flagField() });
export type Target = DataOf<typeof targetSchema>;

const replySchema = () => ({
  step: groupField(stepSchema()),
  /** Whether its outcome is for all who see the card. Its numbers never are. */
  open: flagField(true),
});

export interface ReplyModel extends DataOf<typeof replySchema> {}

/** One step on one actor. Messages are never rewritten: a card is read together with its replies. */
export class ReplyModel extends Model<ChatMessage.Implementation> {
  static override defineSchema(): Schema {
    return replySchema();
  }
}

const cardSchema = () => ({
  title: textField(),
  img: textField(),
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

const noteSchema = () => ({ text: textField() });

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
});

export interface AmendmentModel extends DataOf<typeof amendmentSchema> {}

/** A correction to a card: a GM's overrides, or other targets. */
export class AmendmentModel extends ReplyModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...amendmentSchema() };
  }
}
