import { CONTACT_KINDS } from "../rules/minds.ts";
import {
  choiceField,
  type DataOf,
  flagField,
  groupField,
  keyedField,
  maybeNumberField,
  numberField,
  type Schema,
  textField,
} from "./fields.ts";
import { NoteModel, ReplyModel } from "./messages.ts";

const visionSchema = () => ({
  power: textField(),
  question: textField(),
  /** Blank once the seer has let it go. */
  text: textField(),
  /** The world times at which it was seen, and that it shows. */
  seen: numberField(),
  moment: numberField(),
  reminded: flagField(),
});
export type Vision = DataOf<typeof visionSchema>;

/** Beside the ledger and never written with it, so that a long campaign's visions do not weigh on every casting. */
export const mindSchema = () => ({
  /** What a telepath would find, as its owner or the GM has written it beforehand. */
  mind: groupField({ mood: textField(), thoughts: textField(), memories: textField() }),
  /** By the id of the card that brought each. */
  visions: keyedField(groupField(visionSchema())),
});

const readingSchema = () => ({ text: textField(), moment: maybeNumberField() });

export interface ReadingModel extends DataOf<typeof readingSchema> {}

/** What a reader is told of a mind, or a seer of a moment. */
export class ReadingModel extends ReplyModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...readingSchema() };
  }
}

const noticeSchema = () => ({ about: textField(), kind: choiceField(CONTACT_KINDS), mind: textField() });

export interface NoticeModel extends DataOf<typeof noticeSchema> {}

/** Tells a player what their character hears or notices of a card that they cannot read. */
export class NoticeModel extends NoteModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...noticeSchema() };
  }
}
