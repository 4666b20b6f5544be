import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { isT20, type T20Actor } from "../../play/t20/actors.ts";
import { mayMurmur, murmurFrom } from "../../play/t20/murmur.ts";
import { selectedActors } from "../../play/targets.ts";
import type { Tool } from "../interface/gm-panel.ts";
import type { Button } from "../parts/buttons.ts";

/** The GM's two ways to passive Commune: a mind's own tab, and the panel with its token selected. */

export function mindTools(actor: T20Actor): Button[] {
  return mayMurmur(actor) ? [{ action: "murmur", label: t("T20.Murmur.let"), icon: "ear-listen" }] : [];
}

export function murmurTool(): Tool {
  return { label: t("T20.Murmur.tool"), icon: "ear-listen", run: murmurFromSelected };
}

function murmurFromSelected(): Promise<void> {
  const source = selectedActors().find(isT20);
  if (!source) throw new Refusal(t("T20.Murmur.select"));
  return murmurFrom(source);
}
