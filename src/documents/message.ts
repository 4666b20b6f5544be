import { ReplyModel } from "../data/messages.ts";
import { handlers } from "./handlers.ts";

export type MessageOf<System extends ReplyModel = ReplyModel> = ChatMessage.Implementation & {
  readonly id: string;
  readonly system: System;
};

export function isMessageOf<System extends ReplyModel>(
  message: ChatMessage.Implementation | undefined,
  model: abstract new (...args: never) => System,
): message is MessageOf<System> {
  return message?.system instanceof model;
}

export class PsionicsMessage<
  out SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  /** Foundry lets the author of a blind message without dice read it, so blindness is checked here as well. */
  get isReadable(): boolean {
    return this.isContentVisible && (!this.blind || this.whisper.includes(game.user.id));
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    if (this.system instanceof ReplyModel) await handlers().drawMessage(this, element);
    return element;
  }
}
