import type { DataModelConfig } from "@league-of-foundry-developers/foundry-vtt-types/configuration";
import type { SHARED_MODELS } from "../data/subtypes.ts";
import type { T20_MODELS } from "../data/t20/subtypes.ts";
import type { TRINITY_MODELS } from "../data/trinity/subtypes.ts";
import type { PsionicsActor } from "../documents/actor.ts";
import type { PsionicsItem } from "../documents/item.ts";
import type { PsionicsMessage } from "../documents/message.ts";
import type { UseOptions } from "../documents/handlers.ts";
import type { Opening } from "../rules/opening.ts";

type Models<Name extends keyof typeof T20_MODELS> = (typeof TRINITY_MODELS)[Name] & (typeof T20_MODELS)[Name];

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

  interface DataModelConfig {
    Actor: Models<"Actor">;
    Item: Models<"Item">;
    ChatMessage: Models<"ChatMessage"> & typeof SHARED_MODELS.ChatMessage;
  }

  interface FlagConfig {
    ActiveEffect: { psionics: { marker: boolean } };
    Adventure: { psionics: { opening: Opening } };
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
  /** Global, so that a test which imports a source file does not bring in all of Foundry's definitions. */
  type DataModels = DataModelConfig;

  /** Every template's path under `templates/`. The build fills it in. */
  const TEMPLATE_PATHS: string[];
}
