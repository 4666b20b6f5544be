import type { CardRecord } from "../../rules/cards/record.ts";
import type { Effect } from "../../rules/effects.ts";
import { ABILITIES } from "../../rules/t20/abilities.ts";
import { boostFacts } from "../../rules/t20/boosts.ts";
import type { Barrier, Body, Facts, World } from "../../rules/t20/facts.ts";
import { traitsOf } from "../../rules/t20/kinds.ts";
import { isSimpleVeil } from "../../rules/t20/running.ts";
import { allRunning, covering, type Running, runningOn } from "../running.ts";
import { findT20, type T20Actor } from "./actors.ts";

/** What the rules are told of the actors. */

interface Asker {
  /** The user of the card, whose own shields are never in their way. */
  readonly user: string;
  /** The subject of the running effect that the card would start, where that is a boost. */
  readonly subject?: string;
}

export function currentFacts(actor: T20Actor, { user, subject = "" }: Asker): Facts {
  const { system, uuid } = actor;
  const shields = shieldsOver(uuid, user);
  const [str = 0, dex = 0, con = 0, int = 0, edu = 0, wis = 0, cha = 0, soc = 0, psi = 0] = ABILITIES.map((ability) =>
    system.score(ability),
  );
  return {
    str,
    dex,
    con,
    int,
    edu,
    wis,
    cha,
    soc,
    psi,
    ...system.defence,
    will: system.save("will"),
    kg: system.mass,
    lifeblood: system.lifeblood.value,
    isPsionic: Number(system.isPsionic),
    isPlayers: Number(actor.hasPlayerOwner),
    wearsPsiShield: Number(system.wearsPsiShield),
    isShielded: Number(shields.length > 0),
    shieldedAt: Math.max(0, ...shields.map(({ raisedAt }) => raisedAt)),
    pool: system.pool.value,
    poolMax: system.pool.max,
    ...boostFacts(subject, system.books.effects, system.amplified, game.time.worldTime),
  };
}

export function factsAbout(uuid: string, asker: Asker): Readonly<Record<string, number>> {
  const actor = findT20(uuid);
  return actor ? currentFacts(actor, asker) : {};
}

export function worldOf(record: CardRecord<unknown>): World {
  const { id, caster, targets, answers } = record;
  const uuids = new Set([caster, ...[...targets, ...answers].map(({ actor }) => actor)]);
  const actors = [...uuids].flatMap((uuid) => findT20(uuid) ?? []);
  return {
    bodies: Object.fromEntries(actors.map((actor) => [actor.uuid, bodyOf(actor, record)])),
    isKeptUp: findT20(caster)?.system.books.effects.some(({ card }) => card === id) ?? false,
  };
}

/** The shields that keep a user out of somebody's mind, outermost first. One's own never do. */
function shieldsOver(uuid: string, user: string): Barrier[] {
  const actor = uuid === user ? null : findT20(uuid);
  const own = actor ? runningOn(actor) : [];
  const wider = (one: Running, other: Running): number => other.effect.targets.length - one.effect.targets.length;
  return [...(actor ? covering(uuid) : []), ...own.sort(wider)]
    .filter((running) => traitsOf(running.effect).barrier === "shield" && running.actor.uuid !== user)
    .map((running) => barrierOf(running, [running.actor.uuid, ...running.effect.targets]));
}

export function mirrorsOver(uuid: string): Barrier[] {
  return covering(uuid)
    .filter(({ effect }) => traitsOf(effect).barrier === "mirror")
    .map((running) => barrierOf(running, running.effect.targets));
}

function barrierOf({ actor: { uuid: keeper }, effect }: Running, covers: readonly string[]): Barrier {
  const bonus = findT20(keeper)?.system.skillsIn("shield")[0]?.bonus ?? 0;
  return { id: effect.id, keeper, raisedAt: startedAt(effect), bonus, covers };
}

/** A card meets only what was running when it was posted, however late it is answered. */
function bodyOf(actor: T20Actor, { caster, opened }: CardRecord<unknown>): Body {
  const { system, uuid } = actor;
  const veils = allRunning().filter(
    ({ effect }) => isSimpleVeil(effect) && effect.targets.includes(uuid) && startedAt(effect) < opened,
  );
  return {
    facts: currentFacts(actor, { user: caster }),
    stamina: system.stamina.value,
    lifeblood: system.lifeblood.value,
    fortitude: system.save("fortitude"),
    concentration: system.concentrationBonus,
    concentratingOn: concentratingOn(actor)
      .filter((effect) => startedAt(effect) < opened)
      .map(({ id }) => id),
    shields: shieldsOver(uuid, caster),
    mirrors: mirrorsOver(uuid).filter(({ raisedAt }) => raisedAt < opened),
    veils: veils.map(({ actor: keeper, effect }) => ({ id: effect.id, keeper: keeper.uuid })),
  };
}

export function concentratingOn({ system }: T20Actor): Effect[] {
  return system.books.effects.filter(({ concentration }) => concentration);
}

/** When its card was stored, by the server's clock, or 0 once the card is gone. */
function startedAt({ card }: Effect): number {
  return game.messages.get(card)?._stats.createdTime ?? 0;
}
