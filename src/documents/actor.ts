import { PsionModel } from "../data/psion.ts";
import { isSecondClick } from "../platform/clicks.ts";
import { t } from "../platform/i18n.ts";
import { Refusal } from "../platform/refusal.ts";
import { icon, SYSTEM } from "../platform/system.ts";
import { handlers, type Used, type UseOptions } from "./handlers.ts";
import { catchImport, startAfresh } from "./ledger.ts";

/** An actor of one of this system's types, as against one that a module has added. */
export type PsionActor<System extends PsionModel = PsionModel> = Actor.Implementation & { readonly system: System };

export function isPsion(document: unknown): document is PsionActor {
  const system: unknown = document instanceof Actor && document.system;
  return system instanceof PsionModel;
}

/** By UUID, never by id: an unlinked token's actor shares its id with the actor it was made from. */
export function findPsion(uuid: string): PsionActor | null {
  // Not `fromUuidSync`, which throws once the token has been linked.
  const [, scene, token = "", id = ""] = /^(?:Scene\.(\w+)\.Token\.(\w+)\.)?Actor\.(\w+)$/.exec(uuid) ?? [];
  const document: unknown = scene ? game.scenes.get(scene)?.tokens.get(token)?.actor : game.actors.get(id);
  return isPsion(document) && document.uuid === uuid ? document : null;
}

/** An unlinked token's actor keeps the name of the actor it was made from, so three guards would look alike. */
export function shownName(
  actor: Actor.Implementation,
  token: TokenDocument.Implementation | null = actor.token,
): string {
  return token?.name || actor.name;
}

export class PsionicsActor<out SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  /**
   * Opens the power-roll dialog and posts the card. `power` is an Item of this actor, or its id, identifier or name.
   * Resolves null when the dialog is dismissed or a `psionics.preUsePower` hook returns false.
   */
  async usePower(power?: Item.Implementation | string | null, options: UseOptions = {}): Promise<Used> {
    if (isSecondClick()) return null;
    if (!this.isOwner) throw new Refusal(t("Refusal.notOwner", { name: shownName(this) }));
    const item = power ? this.#power(power) : null;
    if (!Hooks.call("psionics.preUsePower", this, item, options)) return null;
    const card = await handlers().usePower(this, item, options);
    if (card) Hooks.callAll("psionics.usePower", this, item, card);
    return card;
  }

  #power(power: Item.Implementation | string): Item.Implementation {
    const item = typeof power === "string" ? this.items.find((owned) => owned.answersTo(power)) : power;
    if (item?.actor === this && item.isPower) return item;
    throw new Refusal(
      t("Refusal.noPower", { name: shownName(this), power: typeof power === "string" ? power : power.name }),
    );
  }

  override getRollData(): Record<string, unknown> {
    // Foundry hands out the live model, so the keys are added to a copy.
    return { ...super.getRollData(), ...(isPsion(this) ? this.system.rollData : {}) };
  }

  /** A token's bar goes through the ledger, as the sheet does. Foundry's own would also hold Lifeblood at 0. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const path = isBar ? `${attribute}.value` : attribute;
    const meter = isPsion(this) && this.system.typedMeter(path, this.system.stored);
    if (!meter) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const updates = { [`system.${path}`]: isDelta ? meter.value + value : value };
    if (Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates))
      await handlers().changeMeter(this, path, { value, isDelta });
    return this;
  }

  /** Removing one of the system's own icons would only bring it back, so its cause is ended instead. */
  override async toggleStatusEffect(
    status: string,
    options: Actor.ToggleStatusEffectOptions = {},
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    const isOurs = this.effects.some((effect) => effect.getFlag(SYSTEM, "marker") && effect.statuses.has(status));
    if (!isOurs || options.active) return super.toggleStatusEffect(status, options);
    return (await handlers().switchOff(this, status)) === null;
  }

  protected override async _preUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (isPsion(this)) catchImport(this, changes, options);
    return super._preUpdate(changes, options, user);
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!isPsion(this)) return;
    startAfresh(this, data, options);
    const { game, isCharacter, pool } = this.system;

    // A copy or an import brings its own choices, which stand.
    const given = (path: string): boolean => foundry.utils.getProperty(data, path) !== undefined;
    const img = icon(`${game}/${isCharacter ? "character" : "opponent"}`);
    if (!given("img")) this.updateSource({ img, prototypeToken: { texture: { src: img } } });
    if (!given("prototypeToken.actorLink")) this.updateSource({ prototypeToken: { actorLink: isCharacter } });
    if (!given("system.pool.value")) this.updateSource({ system: { pool: { value: pool.max } } });
  }

  static override createDialog(
    ...[data, createOptions, options]: Parameters<typeof Actor.createDialog>
  ): ReturnType<typeof Actor.createDialog> {
    const offered = { types: handlers().playedTypes("Actor"), ...options };
    // @ts-expect-error The v13 definitions disown `types`, which the API docs and the v14 definitions give.
    return super.createDialog(data, createOptions, offered);
  }
}
