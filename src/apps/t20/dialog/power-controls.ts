import { ruling } from "../../../data/t20/settings.ts";
import { signed, t } from "../../../platform/i18n.ts";
import { distanceToTargets } from "../../../play/targets.ts";
import { hiddenPart, takesTargets } from "../../../rules/t20/casting.ts";
import { asksWhen, hasPart } from "../../../rules/t20/choices.ts";
import { raises } from "../../../rules/t20/kinds.ts";
import { choicesOf } from "../../../rules/t20/price.ts";
import { rangesOf } from "../../../rules/t20/price-parts.ts";
import { type Pair, rangeRow, SENSES } from "../../../rules/t20/tables.ts";
import type { Choices } from "../../../rules/t20/usage.ts";
import type { FormGroup } from "../../dialog/form.ts";
import type { Values } from "../../dialog/input.ts";
import { targetsText } from "../../dialog/intent.ts";
import type { Control } from "../../parts/controls.ts";
import { readingOf } from "../quantities.ts";
import { variantName } from "../words.ts";
import { measuredRange, type Power, skillOf, subjectsOf, targetsOf } from "./power.ts";
import { purposeControls } from "./purpose.ts";
import { modifierControl, takeTenControl } from "./rolling.ts";

/** The power-roll dialog's inputs. They follow from the usage's data, so a new usage needs no code here. */
export function powerGroups(power: Power, values: Values): FormGroup[] {
  const usage = power.item.system;
  const choices = choicesOf(usage);
  const controls = [...subjectControls(power), ...choices.flatMap((choice) => controlFor(choice, power, values) ?? [])];
  const senses = SENSES.map((sense): Control => ({ name: sense, label: t(`T20.Sense.${sense}`), kind: "check" }));
  const groups: (FormGroup | false)[] = [
    {
      hint: takesTargets(usage) ? targetsText(targetsOf(power)) : "",
      controls: [...purposeControls(usage), ...disciplineControls(power)],
    },
    choices.includes("senses") && { legend: t("T20.Choice.senses"), controls: senses },
    controls.length > 0 && { controls },
    ruling("longFocus") && focusGroup(values),
    {
      legend: t("T20.Choice.check"),
      folded: true,
      isOpen: values.takeTen === "true" || Number(values.modifier) !== 0,
      controls: [modifierControl(), takeTenControl()],
    },
  ];
  return groups.filter((group) => group !== false);
}

/** Only Quantum Kinesis, which is a skill for each type, leaves anything to choose. */
function disciplineControls({ actor, item }: Power): Control[] {
  const skills = actor.system.skillsIn(item.system.discipline);
  const options = skills.map(({ id, name, bonus }) => ({ value: id, label: name, detail: signed(bonus) }));
  const label = t("T20.Choice.discipline");
  return skills.length > 1 ? [{ name: "discipline", label, kind: "select", look: "wide", options }] : [];
}

function subjectControls(power: Power): Control[] {
  const options = subjectsOf(power);
  if (options.length === 0) return [];
  const subject = { name: "subject", label: t("T20.Choice.subject"), options };
  if (!raises(power.item.system, "skills")) return [{ ...subject, kind: "segments", look: "wide" }];
  const minutes = { label: t("T20.Choice.minutes"), hint: t("T20.Choice.minutesHint") };
  return [
    { ...subject, kind: "select" },
    { name: "minutes", kind: "number", ...minutes },
  ];
}

function controlFor(name: keyof Choices, power: Power, values: Values): Control | null {
  const usage = power.item.system;
  switch (name) {
    case "range":
      return rangeControl(power);
    case "kg": {
      const kind = (["mass", "load"] as const).find((each) => hasPart(usage, each)) ?? "force";
      const hint = readingOf(name, values.kg) ?? t(kind === "load" ? "T20.Choice.loadHint" : "Quantity.Example.kg");
      return { name, label: t(`T20.Choice.${kind}`), kind: "text", look: "wide", hint };
    }
    case "days":
      return {
        name,
        label: t(asksWhen(usage) ? "T20.Choice.howFar" : "T20.Choice.days"),
        kind: "text",
        look: "wide",
        hint: readingOf(name, values.days) ?? t("Quantity.Example.day"),
      };
    case "targets":
    case "speed":
    case "amount":
      return { name, label: t(`T20.Choice.${name}`), kind: "number" };
    case "bypassArmour":
      return { name, label: t("T20.Choice.bypassArmour"), kind: "check" };
    case "targetBonus": {
      const label = t(`T20.Part.${hiddenPart(usage) ?? "targetWill"}`);
      return game.user.isGM ? { name, label, kind: "number", placeholder: t("T20.Choice.fromTarget") } : null;
    }
    case usage.variantChoice: {
      const works = skillOf(power, values)?.works ?? "energy";
      const options = usage.variants.map((variant, index) => ({
        value: name === "tier" ? index + 1 : variant.key,
        label: variantName(variant.key, works),
        detail: variant.dc === 0 && variant.cost === 0 ? "" : pairText(variant),
      }));
      return { name, label: t("T20.Choice.variant"), kind: "segments", look: "wide", options };
    }
    default:
      return null;
  }
}

function rangeControl(power: Power): Control {
  const usage = power.item.system;
  const [found, measured] = [distanceToTargets(power.actor), measuredRange(power)];
  const options = rangesOf(usage).map((range) => ({
    value: range,
    label: t(`T20.Range.${range}`),
    detail: hasPart(usage, "range") ? pairText(rangeRow(range)) : "",
  }));
  const hint =
    found && measured
      ? t("T20.Choice.measured", {
          ...found,
          distance: Math.round(found.distance * 10) / 10,
          range: t(`T20.Range.${measured}`),
        })
      : "";
  return { name: "range", label: t("T20.Choice.range"), kind: "segments", look: "wide", options, hint };
}

function focusGroup({ focusDc, focusCost }: Values): FormGroup {
  return {
    legend: t("T20.Focus.offer"),
    folded: true,
    isOpen: Number(focusDc) > 0 || Number(focusCost) > 0,
    controls: [
      { name: "focusDc", label: t("T20.Focus.forDc"), kind: "number" },
      { name: "focusCost", label: t("T20.Focus.forCost"), kind: "number" },
      { name: "goodSurroundings", label: t("T20.Focus.goodSurroundings"), kind: "check" },
    ],
  };
}

function pairText({ dc, cost }: Pair): string {
  return t("T20.Choice.adds", { dc: signed(dc), cost: signed(cost) });
}
