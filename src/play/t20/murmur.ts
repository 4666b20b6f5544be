import { DisciplineModel } from "../../data/t20/training.ts";
import { createMessages } from "../../documents/edits.ts";
import { itemsOf } from "../../documents/item.ts";
import { listText, t } from "../../platform/i18n.ts";
import { inform, Refusal, requireGm } from "../../platform/refusal.ts";
import { hearsMurmur, type Mind, whyMindIsQuiet } from "../../rules/t20/murmur.ts";
import { DISCIPLINES } from "../../rules/t20/talents.ts";
import { noticeTo } from "../minds/notices.ts";
import { playersOf } from "../readers.ts";
import { party } from "../running.ts";
import { actingFor, metresBetween, tokenOf } from "../targets.ts";
import { isT20, type T20Actor } from "./actors.ts";
import { currentFacts } from "./world.ts";

/** Lets the party's telepaths catch a mind's strong feeling, and tells the GM who did. */
export async function murmurFrom(source: T20Actor): Promise<void> {
  requireGm();
  const reason = whyMindIsQuiet(mindOf(source));
  if (reason) throw new Refusal(t(`T20.Murmur.${reason}`, { name: source.name }));

  const from = tokenOf(actingFor(source));
  // A mind with no token is in a scene that has no map, where the whole party is taken to be near.
  const metresTo = (actor: T20Actor): number => (from ? (metresBetween(from, tokenOf(actor)) ?? Infinity) : 0);
  const others = party().filter((actor) => actor !== source);
  const hearers = others.filter(isT20).filter((actor) => hearsMurmur(mindOf(actor), metresTo(actor)));
  if (hearers.length === 0) throw new Refusal(t("T20.Murmur.nobody"));

  const users = [game.user.id, ...hearers.flatMap(({ uuid }) => playersOf(uuid))];
  await createMessages([noticeTo([...new Set(users)], { title: t("T20.Murmur.title"), text: t("T20.Murmur.text") })]);
  inform(t("T20.Murmur.heard", { names: listText(hearers.map(({ name }) => name)) }));
}

export function mayMurmur(source: T20Actor): boolean {
  return game.user.isGM && whyMindIsQuiet(mindOf(source)) === null;
}

function mindOf(actor: T20Actor): Mind {
  const { system } = actor;
  const held = itemsOf(actor, DisciplineModel).map((item) => item.system.discipline);
  return {
    isTrained: [...DISCIPLINES, ...held].some((discipline) => system.skillsIn(discipline).length > 0),
    hasCommune: system.skillsIn("commune").length > 0,
    isShielded: currentFacts(actor, { user: "" }).isShielded === 1,
    wearsPsiShield: system.wearsPsiShield,
  };
}
