import type { PsionActor } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { canRevise } from "../../play/revise.ts";
import { disclosed } from "../../play/secrets.ts";
import { toldCause } from "../../rules/cards/told.ts";
import type { Entry } from "../../rules/ledger/state.ts";
import type { Button } from "../parts/buttons.ts";
import { changesText } from "../parts/changes.ts";

const SHOWN = 30;

interface LedgerRow {
  readonly label: string;
  readonly text: string;
  readonly isUndone: boolean;
  readonly button: Button | null;
}

/** The newest entries first, without those in which this user may see nothing. */
export function ledgerRows(actor: PsionActor): LedgerRow[] {
  const recent = actor.system.books.ledger.slice(-SHOWN).reverse();
  return recent.flatMap((entry) => ledgerRow(actor, entry) ?? []);
}

function ledgerRow(actor: PsionActor, entry: Entry): LedgerRow | null {
  const cause = disclosed(toldCause(entry, actor.uuid));
  const started = actor.system.books.effects.filter(({ id }) => entry.started.includes(id));
  const text = changesText(actor, { deltas: entry.applied, started, ended: entry.ended });
  if (entry.undone ? !cause : !text) return null;

  const label = !cause ? t("Effect.unnamed") : cause.card ? cause.label : t("Ledger.time");
  const data = { card: entry.card, step: entry.name };
  const undo = {
    action: "undoEntry",
    label: t("Card.undoStep", { name: label }),
    icon: "rotate-left",
    look: "icon",
    data,
  } as const;
  return {
    label,
    text: entry.undone ? t("Card.undone") : text,
    isUndone: entry.undone,
    button: entry.card && !entry.undone && canRevise(entry) ? undo : null,
  };
}
