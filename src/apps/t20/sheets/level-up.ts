import { ClassModel } from "../../../data/t20/class.ts";
import { ruling } from "../../../data/t20/settings.ts";
import { itemsOf } from "../../../documents/item.ts";
import { t } from "../../../platform/i18n.ts";
import { advance, type Purchase } from "../../../play/advancement.ts";
import type { Character } from "../../../play/t20/actors.ts";
import { rollStamina } from "../../../play/t20/levels.ts";
import type { Change } from "../../../rules/advancement.ts";
import { RulesError } from "../../../rules/errors.ts";
import { type Formula, readFormula } from "../../../rules/formula.ts";
import { whole } from "../../../rules/input.ts";
import { SAVES } from "../../../rules/t20/abilities.ts";
import { MAX_LEVEL, xpFor } from "../../../rules/t20/levels.ts";
import { pointsText, stepUp, waiver } from "../../advancement/offers.ts";
import { ask } from "../../dialog/form-dialog.ts";
import type { Input, Values } from "../../dialog/input.ts";
import type { Control, Group } from "../../parts/controls.ts";
import { readName } from "../../sheets/naming.ts";

/** The classes' own tables are in the rulebook, so the player types in what the new level gives. */

const [FIRST, NEW] = ["first", "new"];
const STAMINA = "stamina.max";
const GAINS = [STAMINA, "baseAttack", ...SAVES.map((save) => `saves.${save}`)];
const MOST_GAINED = 99;

export async function askLevelUp(actor: Character): Promise<void> {
  const level = actor.system.level + 1;
  const terms = (): string =>
    t("T20.Advance.terms", {
      needed: pointsText(xpFor(level), "xp"),
      held: pointsText(actor.system.earned.value, "xp"),
    });
  const input = await ask({
    title: t("T20.Advance.levelUp"),
    game: "t20",
    width: 520,
    submit: { label: t("Advance.confirm"), icon: "arrow-up" },
    start: { class: FIRST },
    intro: ({ free }) => ({
      name: t("T20.Sheet.level", { level }),
      img: actor.img,
      hue: actor.system.psionic.talents[0],
      // The refusal gives the same two figures.
      text: actor.system.earned.value < xpFor(level) && free !== "true" ? "" : terms(),
    }),
    groups: (values) => groupsFor(actor, values),
    read(typed) {
      // Both throw for bad input, which has to be refused before any die is rolled.
      staminaIn(typed);
      purchaseOf(actor, level, typed, 0);
      return typed;
    },
  });
  if (!input) return;
  const stamina = await rollStamina(actor, level, staminaIn(input));
  await advance(actor, () => purchaseOf(actor, level, input, stamina));
}

/** A number, or the class's dice. */
function staminaIn(input: Input): Formula {
  const formula = readFormula(STAMINA, input.text(STAMINA) || "0");
  whole(STAMINA, formula.count * formula.sides + formula.bonus, { max: MOST_GAINED });
  return formula;
}

function groupsFor(actor: Character, values: Values): Group[] {
  const options = [
    { value: FIRST, label: firstClassName(actor) },
    ...itemsOf(actor, ClassModel).map(({ id, name }) => ({ value: id ?? "", label: name })),
    { value: NEW, label: t("T20.Advance.newClass") },
  ];
  const newClass: Control[] = [
    { name: "name", label: t("Sheet.name"), kind: "text" },
    { name: "skillBase", label: t("T20.Item.FIELDS.skillBase.label"), kind: "number" },
  ];
  const psionic: Control = { name: "psionic", label: t("T20.Advance.psionic"), kind: "check", look: "wide" };
  const labels = [
    t("T20.Meter.stamina"),
    t("T20.Actor.FIELDS.baseAttack.label"),
    ...SAVES.map((save) => t(`T20.Save.${save}`)),
  ];
  const gains = GAINS.map((name, at): Control => ({
    name,
    label: labels[at] ?? "",
    kind: name === STAMINA ? "text" : "number",
    placeholder: name === STAMINA ? t("T20.Advance.staminaHint") : "+0",
  }));
  return [
    {
      controls: [
        { name: "class", label: t("T20.Advance.class"), kind: "segments", look: "wide", options },
        ...(values.class === NEW ? newClass : []),
        ...(ruling("growth") === "off" ? [] : [psionic]),
      ],
    },
    { legend: t("T20.Advance.gains"), hint: t("T20.Advance.gainsHint"), controls: [...gains, ...waiver()] },
  ];
}

function purchaseOf(actor: Character, level: number, input: Input, stamina: number): Purchase {
  const { system } = actor;
  if (system.level + 1 !== level) throw new RulesError("level", "offerChanged");
  whole("level", level, { max: MAX_LEVEL });
  const [price, left] = [xpFor(level), system.earned.value];
  if (price > left && !input.flag("free"))
    throw new RulesError("level", "levelNeedsXp", {
      level,
      price: pointsText(price, "xp"),
      left: pointsText(left, "xp"),
    });

  const { name, change, adds } = classStep(actor, input);
  const gains = [
    ...GAINS.map((path) => ({
      path,
      amount: path === STAMINA ? stamina : (input.maybeWhole(path, { max: MOST_GAINED }) ?? 0),
    })),
    { path: "psionicLevels", amount: Number(input.flag("psionic")) },
  ].flatMap(({ path, amount }): Change[] => {
    const { change: step } = stepUp(actor, `system.${path}`);
    return amount > 0 ? [{ ...step, to: step.from + amount, kind: "total" }] : [];
  });
  // Stores an XP total that was only implied by the level, so that a free level brings no XP.
  const xp: Change = { item: "", path: "system.xp", from: left, to: left, kind: "total" };
  const label = t("T20.Advance.line", { level, name, levels: change.to });
  return { label, amount: 0, unit: "xp", changes: [change, ...gains, xp], adds };
}

function classStep(actor: Character, input: Input): Pick<Purchase, "adds"> & { name: string; change: Change } {
  const chosen = input.text("class");
  const name = chosen === NEW ? readName(input) : "";
  const isCalled = (other: string): boolean => chosen === NEW && other.toLowerCase() === name.toLowerCase();
  if (chosen === FIRST || isCalled(actor.system.career))
    return { ...stepUp(actor, "system.level"), name: firstClassName(actor) };
  const held = itemsOf(actor, ClassModel).find((item) => item.id === chosen || isCalled(item.name));
  if (held) return { ...stepUp(held, "system.levels"), name: held.name };
  if (chosen !== NEW) throw new RulesError("class", "offerChanged");
  const adds = {
    name,
    type: "t20Class",
    system: { skillBase: input.maybeWhole("skillBase", { max: 20 }) ?? null },
  } as const;
  return { name, change: { item: "", path: "system.levels", from: 0, to: 1, kind: "new" }, adds };
}

function firstClassName({ system }: Character): string {
  return system.career || t("T20.Advance.firstClass");
}
