import { ThrowModel } from "./contests.ts";
import { AmendmentModel, NoteModel, ReplyModel, WelcomeModel } from "./messages.ts";
import { NoticeModel, ReadingModel } from "./minds.ts";
import { RestModel } from "./rest.ts";

/** The messages that belong to neither game. */
export const SHARED_MODELS = {
  ChatMessage: {
    note: NoteModel,
    welcome: WelcomeModel,
    notice: NoticeModel,
    rest: RestModel,
    reply: ReplyModel,
    amendment: AmendmentModel,
    reading: ReadingModel,
    throw: ThrowModel,
  },
};
