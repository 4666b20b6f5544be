import { privacyOf } from "../../platform/generation.ts";
import { listText, t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { playedGame } from "../../platform/settings.ts";
import { type Advancer, awardXp, isAdvancer } from "../../play/advancement.ts";
import { postNote } from "../../play/post.ts";
import { party } from "../../play/running.ts";
import { MAX_TOTAL, oldestFirst } from "../../rules/advancement.ts";
import { vocabulary } from "../../platform/quantities.ts";
import { RulesError } from "../../rules/errors.ts";
import { whole } from "../../rules/input.ts";
import { LIMITS } from "../../rules/limits.ts";
import { readTotal } from "../../rules/money.ts";
import { ask } from "../dialog/form-dialog.ts";
import type { Control } from "../parts/controls.ts";
import { pointsText } from "./offers.ts";

/** Asks the GM how much and what for. It goes to the party, unless some characters are given. */
export async function askAward(only?: readonly Advancer[]): Promise<void> {
  const members =
    only ??
    party()
      .filter(isAdvancer)
      .filter(({ system }) => system.game === playedGame());
  if (members.length === 0) throw new Refusal(t("Panel.noParty"));
  const ticks = members.map(({ uuid, name }): Control => ({ name: uuid, label: name, kind: "check" }));
  const award = await ask({
    title: t("Advance.awardXp"),
    submit: { label: t("Advance.give"), icon: "award" },
    start: { amount: String(lastAward(members)), ...Object.fromEntries(members.map(({ uuid }) => [uuid, "true"])) },
    groups: () => [
      {
        controls: [
          { name: "amount", label: t("Advance.each"), kind: "number" },
          { name: "reason", label: t("Advance.reason"), kind: "text", look: "wide" },
        ],
      },
      { legend: t("Advance.to"), controls: ticks },
    ],
    read(input) {
      const actors = members.filter(({ uuid }) => input.flag(uuid));
      const max = MAX_TOTAL - Math.max(...members.map(({ system }) => system.earned.value));
      const amount = whole("amount", readTotal("amount", input.text("amount"), 0, vocabulary()), { min: 1, max });
      const reason = input.text("reason");
      if (reason.length > LIMITS.intent) throw new RulesError("reason", "textTooLong", { max: LIMITS.intent });
      if (actors.length === 0) throw new RulesError("members", "nobodyTicked");
      return { actors, amount, reason };
    },
  });
  if (!award) return;
  const { actors, amount, reason } = award;
  const lines = await awardXp(actors, amount, reason);
  // A character whom no player owns may be a secret of the GM's.
  const played = actors.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  const names = (played.length > 0 ? played : actors).map(({ name }) => name);
  const text = t(names.length > 1 ? "Advance.earnEach" : "Advance.earns", {
    names: listText(names),
    amount: pointsText(amount, "xp"),
  });
  await postNote(reason || t("Advance.award"), {
    text,
    lines,
    privacy: privacyOf(played.length > 0 ? "public" : "gm"),
  });
}

function lastAward([member]: readonly Advancer[]): number {
  return (
    oldestFirst(member?.system.advancement ?? {}).findLast(([, { isAward }]) => isAward)?.[1].amount ??
    member?.system.usualAward ??
    1
  );
}
