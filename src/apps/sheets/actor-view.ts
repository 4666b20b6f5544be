import type { PsionActor } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { conditionsOf } from "../../play/markers.ts";
import { covering } from "../../play/running.ts";
import { isIn } from "../../play/secrets.ts";
import { POOL } from "../../rules/changes.ts";
import { meterName } from "../parts/changes.ts";
import { runningRow } from "../parts/running.ts";
import { type Fragment, fragment } from "../parts/templates.ts";
import { gauge } from "../parts/views.ts";
import { activeEffectRows } from "./active-effects.ts";
import type { Fields, RichText } from "./fields.ts";
import { typeName } from "./items.ts";
import type { ActorSheetKind, Tab } from "./kind.ts";
import { ledgerRows } from "./ledger.ts";

interface Shown {
  readonly fields: Fields;
  readonly biography: RichText;
  readonly tab: string | null | undefined;
}

/** What every actor's sheet has around its game's own view. */
export function actorView(actor: PsionActor, kind: ActorSheetKind, { fields, biography, tab }: Shown): Fragment {
  const view = kind.view(actor, fields);
  const tabs: Tab[] = [
    ...view.tabs,
    {
      id: "ledger",
      label: t("Sheet.ledger"),
      icon: "receipt",
      fragment: fragment("shared/ledger", { rows: ledgerRows(actor), activeEffects: activeEffectRows(actor) }),
    },
    {
      id: "biography",
      label: t("Sheet.biography"),
      icon: "feather",
      fragment: fragment("shared/rich-text", biography),
    },
  ];
  const active = tabs.find(({ id }) => id === tab) ?? tabs[0];
  const own = actor.system.books.effects.map((effect) => ({ actor, effect }));
  // What others keep up over this actor shows to a player only where it is no secret from anybody.
  const others = covering(actor.uuid).filter(
    ({ actor: keeper, effect }) => game.user.isGM || (isIn(effect.audience, keeper) && keeper.hasPlayerOwner),
  );
  return fragment("shared/actor", {
    ...view,
    subtitle: view.subtitle ?? typeName("Actor", actor.type),
    img: actor._source.img,
    name: fields.of("name", { look: "bare" }),
    conditions: conditionsOf(actor).map((condition) => t(`Condition.${condition}`)),
    meters: [POOL, ...(view.meters ?? [])].map((meter) => meterView(actor, meter, fields)),
    running: [
      ...own.filter(({ effect }) => isIn(effect.audience, actor)).map((running) => runningRow(running)),
      ...others.map((running) => ({ ...runningRow(running, { namesActor: true }), due: "", buttons: [] })),
    ],
    tabs: tabs.map((each) => ({ ...each, isActive: each === active })),
  });
}

function meterView(actor: PsionActor, meter: string, fields: Fields): object {
  const { stored } = actor.system;
  return {
    isPool: meter === POOL,
    control: fields.of(`system.${meter}`, { label: meterName(actor, meter), hint: "", look: "inline" }),
    gauge: gauge(stored.meters[meter] ?? 0, actor.system.bounds(stored)[meter]?.max ?? 0),
  };
}
