import { CardModel, ReplyModel } from "../data/messages.ts";
import { NoticeModel } from "../data/minds.ts";
import { handlers } from "./handlers.ts";

type OwnMessage = ChatMessage.Implementation & { readonly id: string; readonly system: ReplyModel };

export type MessageOf<System extends ReplyModel = ReplyModel> = OwnMessage & { readonly system: System };

export function isMessageOf<System extends ReplyModel>(
  message: ChatMessage.Implementation | undefined,
  model: abstract new (...args: never) => System,
): message is MessageOf<System> {
  return message?.system instanceof model;
}

export class PsionicsMessage<
  out SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  /** A reply shows on its card. If it were `visible`, it would scroll the log, light the pip and sound its dice. */
  override get visible(): boolean {
    // Foundry would show a notice to its author too, who may not know whom it reached.
    if (this.system instanceof NoticeModel) return this.isReadable;
    return super.visible && !isAnswer(this.system);
  }

  /** Not `isContentVisible`, which follows `visible`, and lets the author read a blind message that has no dice. */
  get isReadable(): boolean {
    if (this.whisper.includes(game.user.id)) return true;
    return !this.blind && (this.whisper.length === 0 || this.isAuthor);
  }

  /** Foundry gives any message with dice their sound, and a secret answer has to be silent. */
  protected override async _preCreate(
    data: ChatMessage.CreateData,
    options: ChatMessage.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (isAnswer(this.system)) this.updateSource({ sound: null });
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    if (this.system instanceof ReplyModel) await handlers().drawMessage(this, element);
    return element;
  }
}

function isAnswer(system: unknown): boolean {
  return system instanceof ReplyModel && !(system instanceof CardModel);
}
