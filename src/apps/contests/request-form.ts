import type { PsionActor } from "../../documents/actor.ts";
import { percent, t } from "../../platform/i18n.ts";
import { icon } from "../../platform/system.ts";
import { postGmCard } from "../../play/contests/post.ts";
import { whisperTo } from "../../play/readers.ts";
import { party } from "../../play/running.ts";
import { selectedActors } from "../../play/targets.ts";
import { PRIVACIES, type Request } from "../../rules/contests/request.ts";
import { chanceToPass } from "../../rules/contests/roll.ts";
import { readIntent } from "../../rules/intent.ts";
import { ask } from "../dialog/form-dialog.ts";
import type { FormGroup, Quote } from "../dialog/form.ts";
import { blame, Input } from "../dialog/input.ts";
import { optionsOf } from "../parts/controls.ts";
import { ActorPicker, type Chosen } from "./actor-picker.ts";
import { checkInputs } from "./check-inputs.ts";
import type { Contests, Variant } from "./contests.ts";

interface Asked extends Request {
  readonly chosen: readonly Chosen[];
  readonly intent: string;
  readonly variant: Variant | null;
}

/** Asks `actor` if one is given, else the selected tokens, else the whole party. */
export async function askForRoll(contests: Contests, actor: PsionActor | null): Promise<void> {
  const picker = new ActorPicker(contests, actor ? [actor] : selectedActors().length > 0 ? selectedActors() : party());
  const inputs = checkInputs(contests, picker.offered);
  const asked = await ask<Asked>({
    title: t("Contest.Request.title"),
    game: contests.game,
    submit: { label: t("Contest.Request.submit"), icon: "hand" },
    start: {
      trait: contests.traits()[0]?.key ?? "",
      skill: "",
      difficulty: contests.words.usualDifficulty,
      privacy: "public",
    },
    shown: (values) => picker.shown(values),
    follow: inputs.follow,
    groups: () => [
      { controls: inputs.controls },
      termsGroup(contests),
      picker.group(),
      ...(contests.variant ? [contests.variant.group()] : []),
    ],
    read: (input) => ({
      check: inputs.read(input),
      difficulty: input.maybeWhole("difficulty") ?? null,
      hidesDifficulty: input.flag("hidesDifficulty"),
      privacy: input.choice("privacy", PRIVACIES),
      intent: blame("intent", () => readIntent(input.text("intent"))),
      variant: contests.variant?.read(input) ?? null,
      chosen: picker.read(input.values),
    }),
    quote: (request) => quoteFor(contests, request),
  });
  if (asked) await post(contests, asked);
}

function termsGroup({ words }: Contests): FormGroup {
  const options = optionsOf(PRIVACIES, (value) => t(`Contest.Request.Privacy.${value}`));
  return {
    controls: [
      {
        name: "difficulty",
        label: words.labels().difficulty,
        kind: "number",
        placeholder: t("Contest.Request.noDifficulty"),
      },
      { name: "hidesDifficulty", label: t("Contest.Request.hidesDifficulty"), kind: "check" },
      { name: "privacy", label: t("Contest.Request.privacy"), kind: "segments", options, look: "wide" },
      {
        name: "intent",
        label: t("Contest.Request.intent"),
        kind: "text",
        placeholder: t("Contest.Request.intentHint"),
        look: "wide",
      },
    ],
  };
}

function quoteFor(contests: Contests, { chosen, check, difficulty, variant }: Asked): Quote {
  const rolls = chosen.map(({ actor, target }) => ({
    name: target.name,
    plan: contests.plan(actor, check, new Input({})),
  }));
  const hasOdds = difficulty !== null && !variant;
  const rows = rolls.map(({ name, plan }) => ({
    label: name,
    cells: [
      contests.words.plan(plan),
      ...(hasOdds ? [percent(chanceToPass(contests.diceRules, plan, difficulty))] : []),
    ],
  }));
  return {
    ...variant?.quote(
      rolls.map(({ plan }) => plan),
      difficulty ?? 0,
    ),
    lines: { columns: [t("Contest.roll"), ...(hasOdds ? [t("Contest.chance")] : [])], rows },
  };
}

async function post(contests: Contests, { chosen, intent, variant, ...request }: Asked): Promise<void> {
  const targets = chosen.map(({ target }) => target);
  const isPublic = request.privacy === "public" && targets.some(({ concealed }) => !concealed);
  await postGmCard({
    type: variant?.type ?? `${contests.game}Request`,
    data: { ...request, ...variant?.data },
    title: request.check.label,
    img: icon("shared/skill"),
    intent,
    targets,
    privacy: { whisper: isPublic ? [] : whisperTo(targets), blind: false },
  });
}
