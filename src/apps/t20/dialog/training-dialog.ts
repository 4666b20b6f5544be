import { talentName } from "../../../data/t20/names.ts";
import { shownName } from "../../../documents/actor.ts";
import { t } from "../../../platform/i18n.ts";
import type { Character } from "../../../play/t20/actors.ts";
import { learn } from "../../../play/t20/learning.ts";
import { checkFeat, type Feat } from "../../../rules/t20/feats.ts";
import { ask } from "../../dialog/form-dialog.ts";
import { type Control, optionsOf } from "../../parts/controls.ts";

const TRAINING = ["psionicTraining", "advancedPsionicTraining"] as const;

export async function askTraining(actor: Character, kind: Feat["kind"] = "psionicTraining"): Promise<void> {
  const { psionic } = actor.system;
  const options = optionsOf(TRAINING, (each) => t(`T20.Feat.${each}`));
  const talents = optionsOf(psionic.talents, talentName);
  const feat = await ask<Feat>({
    title: `${t("T20.Sheet.train")}: ${shownName(actor)}`,
    game: "t20",
    width: 460,
    submit: { label: t("T20.Awakening.take"), icon: "check" },
    start: { feat: kind, talent: psionic.talents[0] ?? "" },
    groups({ feat: chosen }) {
      const hint = t(`T20.FeatHint.${TRAINING.find((each) => each === chosen) ?? TRAINING[0]}`);
      const controls: Control[] = [
        { name: "feat", label: t("T20.Awakening.feat"), kind: "segments", look: "wide", options, hint },
      ];
      const talent: Control = {
        name: "talent",
        label: t("T20.Awakening.talent"),
        kind: "segments",
        look: "wide",
        options: talents,
      };
      return [{ controls: chosen === "advancedPsionicTraining" ? [...controls, talent] : controls }];
    },
    read(input) {
      const chosen = input.choice("feat", TRAINING);
      const talent =
        psionic.talents.find((each) => chosen === "advancedPsionicTraining" && each === input.text("talent")) ?? "";
      checkFeat({ kind: chosen, talent }, actor.system.psionic);
      return { kind: chosen, talent };
    },
  });
  if (feat) await learn(actor, { feat });
}
