import type { PsionActor } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { party } from "../../play/running.ts";
import { asTarget, selectedActors } from "../../play/targets.ts";
import type { Target } from "../../rules/cards/record.ts";
import { RulesError } from "../../rules/errors.ts";
import { list } from "../../rules/input.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { FormGroup } from "../dialog/form.ts";
import type { Values } from "../dialog/input.ts";
import type { Contests } from "./contests.ts";

export interface Chosen {
  readonly actor: PsionActor;
  readonly target: Target;
}

/** Whom a GM's tool is for: a tick box for each selected token, and for each of the party, who need no token. */
export class ActorPicker {
  readonly #contests: Contests;
  readonly #ticked: Set<PsionActor>;
  readonly #others: readonly PsionActor[];
  readonly #selectedAtFirst = selectedActors();

  /** `preset` are ticked until the GM says otherwise. `others` are only offered. */
  constructor(contests: Contests, preset: readonly PsionActor[], others: readonly PsionActor[] = []) {
    this.#others = others;
    this.#contests = contests;
    this.#ticked = new Set(preset);
  }

  get offered(): PsionActor[] {
    const all = new Set([...this.#withSelected(), ...this.#selectedAtFirst, ...party(), ...this.#others]);
    return [...all].filter(({ uuid }) => this.#contests.find(uuid));
  }

  shown(values: Values): Values {
    return { ...Object.fromEntries(this.#withSelected().map((actor) => [nameOf(actor), "true"])), ...values };
  }

  /** A token that is selected while the dialog is open joins those who are ticked, and stays when the next is selected. */
  #withSelected(): PsionActor[] {
    for (const actor of selectedActors()) if (!this.#selectedAtFirst.includes(actor)) this.#ticked.add(actor);
    return [...this.#ticked];
  }

  group(): FormGroup {
    const controls = this.offered.map((actor) => ({
      name: nameOf(actor),
      label: asTarget(actor).name,
      kind: "check" as const,
    }));
    return { legend: t("Contest.who"), hint: t("Contest.whoHint"), controls };
  }

  ticked(values: Values): PsionActor[] {
    const shown = this.shown(values);
    return this.offered.filter((actor) => shown[nameOf(actor)] === "true");
  }

  read(values: Values): readonly Chosen[] {
    const chosen = this.ticked(values);
    if (chosen.length === 0) throw new RulesError("who", "nobodyChosen");
    return list("who", chosen, LIMITS.targets).map((actor) => ({ actor, target: asTarget(actor) }));
  }
}

function nameOf({ uuid }: PsionActor): string {
  return `who-${uuid.replaceAll(".", "-")}`;
}
