import { type PsionActor, shownName } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { conditionNames } from "../../play/markers.ts";
import { POOL } from "../../rules/changes.ts";
import type { Fragment } from "../parts/templates.ts";
import type { Fields } from "./fields.ts";
import type { ActorSheetKind } from "./kind.ts";
import { brokenLimitRows } from "./limits.ts";
import { meterView, strainOf } from "./meters.ts";
import { runningStrip } from "./running-strip.ts";
import { SHARED_TABS } from "./shared-tabs.ts";

/** A game's frame, with what every actor's sheet shows: name, pool, conditions, running effects and tabs. */
export function actorView(actor: PsionActor, kind: ActorSheetKind, fields: Fields, tab?: string | null): Fragment {
  const tabs = [...kind.tabs, ...SHARED_TABS].flatMap((each) => {
    const isPutOff = each.isLazy && each.id !== tab;
    const page = isPutOff ? null : each.view(actor, fields);
    return page || isPutOff ? { id: each.id, icon: each.icon, label: t(each.label), page } : [];
  });
  const active = tabs.find(({ id }) => id === tab) ?? tabs[0];
  const { partial, context } = kind.frame(actor, fields);
  const pool = meterView(actor, POOL, fields);
  return {
    partial,
    context: {
      name: shownName(actor),
      img: actor._source.img,
      conditions: conditionNames(actor),
      pool,
      strain: strainOf(pool.gauge),
      running: runningStrip(actor),
      brokenLimits: brokenLimitRows(actor),
      help: actor.isOwner ? helpText(active?.id, fields) : "",
      tabs: tabs.map((each) => ({ ...each, group: "primary", active: each === active })),
      ...context,
    },
  };
}

function helpText(tab: string | undefined, { isEditing }: Fields): string {
  const own = (["traits", "character", "gear", "advance", "mind", "ledger", "biography"] as const).find(
    (id) => id === tab,
  );
  return t(isEditing ? "Sheet.editHelp" : own ? `Sheet.Help.${own}` : "Sheet.playHelp");
}
