import { disciplineName } from "../../../data/t20/names.ts";
import { shownName } from "../../../documents/actor.ts";
import type { Used } from "../../../documents/handlers.ts";
import { explain, percent, t } from "../../../platform/i18n.ts";
import { Refusal } from "../../../platform/refusal.ts";
import { party } from "../../../play/running.ts";
import { findT20, isT20, linkBonus, rollsOpenly, type T20Actor } from "../../../play/t20/actors.ts";
import { asMember, callGestalt, linkProblem } from "../../../play/t20/gestalt.ts";
import { currentTargets } from "../../../play/targets.ts";
import { RulesError } from "../../../rules/errors.ts";
import { chanceToMeet } from "../../../rules/t20/checks.ts";
import { gestalt, share } from "../../../rules/t20/gestalt.ts";
import type { Discipline } from "../../../rules/t20/talents.ts";
import type { Quote } from "../../dialog/form.ts";
import { ask } from "../../dialog/form-dialog.ts";
import type { Input } from "../../dialog/input.ts";
import { type Control, type Group, optionsOf } from "../../parts/controls.ts";
import { worldDisciplines } from "../sheets/own-powers.ts";

interface Call {
  /** The active member first. */
  readonly members: readonly [T20Actor, ...T20Actor[]];
  readonly discipline: Discipline;
}

/** Names the members, from the party and from whoever is targeted. */
export async function askGestalt(leader?: T20Actor, discipline: Discipline = "commune"): Promise<Used> {
  const targeted = currentTargets().flatMap(({ actor }) => findT20(actor) ?? []);
  const candidates = [...new Set([...(leader ? [leader] : []), ...targeted, ...party().filter(isT20)])].filter(
    (actor) => actor.system.isPsionic && rollsOpenly(actor),
  );
  const able = candidates.filter((actor) => !linkProblem(actor, discipline));
  const active = leader ?? able.find(({ isOwner }) => isOwner) ?? candidates[0];
  if (!active) throw new Refusal(t("T20.Gestalt.nobody"));

  const ticked = able.filter((actor) => targeted.length === 0 || actor === active || targeted.includes(actor));
  const call = await ask<Call>({
    title: t("T20.Gestalt.form"),
    game: "t20",
    submit: { label: t("T20.Gestalt.call"), icon: "link" },
    start: { discipline, active: active.uuid, ...Object.fromEntries(ticked.map(({ uuid }) => [uuid, "true"])) },
    groups: (values) =>
      groupsFor(candidates, worldDisciplines().find((each) => each === values.discipline) ?? discipline),
    follow: (name, values) => (name === "active" ? { [values.active ?? ""]: "true" } : undefined),
    read: (input) => read(candidates, input),
    quote,
  });
  return call && callGestalt(call.members[0], call.members.slice(1), call.discipline);
}

function groupsFor(candidates: readonly T20Actor[], discipline: Discipline): Group[] {
  const disciplines = optionsOf(worldDisciplines(), disciplineName);
  const owned = candidates.filter(({ isOwner }) => isOwner).map(({ uuid, name }) => ({ value: uuid, label: name }));
  const members = candidates.map((actor): Control => {
    const problem = linkProblem(actor, discipline);
    return { name: actor.uuid, label: actor.name, kind: "check", look: "wide", hint: problem ? explain(problem) : "" };
  });
  return [
    {
      controls: [
        { name: "discipline", label: t("T20.Choice.discipline"), kind: "select", options: disciplines },
        { name: "active", label: t("T20.Gestalt.active"), kind: "select", options: owned },
      ],
    },
    { legend: t("T20.Gestalt.members"), hint: t("T20.Gestalt.hint"), controls: members },
  ];
}

function read(candidates: readonly T20Actor[], input: Input): Call {
  const discipline = input.choice("discipline", worldDisciplines());
  const active = candidates.find(({ uuid }) => uuid === input.text("active"));
  const others = candidates.filter((actor) => actor !== active && input.flag(actor.uuid));
  const problem = [...(active ? [active] : []), ...others].map((actor) => linkProblem(actor, discipline)).find(Boolean);
  if (problem) throw problem;
  if (!active || !input.flag(active.uuid) || others.length === 0) throw new RulesError("active", "tooFewMembers");
  return { members: [active, ...others], discipline };
}

function quote({ members, discipline }: Call): Quote {
  const { dc, pool, rank } = gestalt({ members: members.map((actor) => asMember(actor, discipline)), active: 0 });
  const rows = members.map((actor) => ({
    label: shownName(actor),
    cells: [share(actor.system.pool.value), percent(chanceToMeet(linkBonus(actor), dc))],
  }));
  return {
    figures: [
      { label: t("T20.Price.dc"), value: dc },
      { label: t("T20.Boost.pool"), value: pool },
      { label: t("T20.Gestalt.rank"), value: rank },
    ],
    lines: { columns: [t("T20.Gestalt.adds"), t("T20.Price.odds")], rows },
  };
}
