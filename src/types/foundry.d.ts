import type { ItemModel } from "../data/item.ts";
import type { ReplyModel } from "../data/messages.ts";
import type { PsionModel } from "../data/psion.ts";
import type { PsionicsActor } from "../documents/actor.ts";
import type { PsionicsItem } from "../documents/item.ts";
import type { PsionicsMessage } from "../documents/message.ts";
import type { UseOptions } from "../documents/handlers.ts";
import type { GameId } from "../platform/system.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DocumentClassConfig {
    Actor: typeof PsionicsActor<Actor.SubType>;
    Item: typeof PsionicsItem<Item.SubType>;
    ChatMessage: typeof PsionicsMessage<ChatMessage.SubType>;
  }

  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: PsionicsActor<SubType>;
  }

  interface ConfiguredItem<SubType extends Item.SubType> {
    document: PsionicsItem<SubType>;
  }

  interface ConfiguredChatMessage<SubType extends ChatMessage.SubType> {
    document: PsionicsMessage<SubType>;
  }

  // Shared code knows the base models only. A game narrows them with `instanceof`.
  interface DataModelConfig {
    Actor: Record<`${GameId}${"Character" | "Opponent"}`, typeof PsionModel>;
    Item: Record<`${GameId}Gear`, typeof ItemModel>;
    ChatMessage: Record<"reply", typeof ReplyModel>;
  }

  interface FlagConfig {
    ActiveEffect: { psionics: { marker: boolean } };
    ChatMessage: { psionics: { after: number; refused: boolean } };
  }

  namespace Hooks {
    interface HookConfig {
      "psionics.preUsePower": (actor: PsionicsActor, item: Item.Implementation | null, options: UseOptions) => boolean;
      "psionics.usePower": (actor: PsionicsActor, item: Item.Implementation | null, card: PsionicsMessage) => void;
    }
  }
}

declare global {
  /** Every template's path under `templates/`. The build fills it in. */
  const TEMPLATE_PATHS: string[];
}
