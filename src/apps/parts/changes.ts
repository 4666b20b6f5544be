import type { PsionActor } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { mayKnow } from "../../play/secrets.ts";
import type { Delta } from "../../rules/changes.ts";
import type { Effect } from "../../rules/effects.ts";

type Named = Pick<Effect, "name" | "audience" | "secretOf">;

interface Changed {
  readonly deltas: readonly Delta[];
  readonly started: readonly Named[];
  readonly ended: readonly Named[];
}

/** What a step did to an actor, in words, without the effects that this user may not know of. */
export function changesText(actor: PsionActor, { deltas, started, ended }: Changed): string {
  const known = (effects: readonly Named[]): Named[] => effects.filter((effect) => mayKnow(effect, actor));
  const changes = [
    ...actor.system.inWords(deltas.filter(({ meter }) => meter in actor.system.meterLabels)),
    ...known(started).map(({ name }) => t("Ledger.starts", { name })),
    ...known(ended).map(({ name }) => t("Ledger.ends", { name })),
  ];
  // One power may run twice on an actor, as its keeper and as its target.
  return [...new Set(changes)].join(", ");
}

export function meterName({ system }: PsionActor, meter: string): string {
  return system.meterLabels[meter] ?? meter;
}
