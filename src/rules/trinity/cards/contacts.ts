import type { Contact } from "../../minds.ts";
import { ownersOf, partyOf, type Secrecy, secret, type Secret } from "../../secrets.ts";
import { suffices } from "../aim.ts";
import type { Built } from "../build.ts";
import { foresees, isClairsentient, perceptionsOf } from "../perception.ts";
import { amountIn } from "../reach.ts";
import type { TargetShare } from "./fates.ts";
import { kindFor } from "./lasting.ts";
import type { CastingRecord } from "./records.ts";

/** The minds that an effect has got through to, and who learns what it was for. */

export function contactsOf(
  record: CastingRecord,
  built: Built,
  shares: readonly TargetShare[],
  secrecy: Secrecy,
): Contact[] {
  if (!kindFor(record, built).perceives || !suffices(built.aim, built.result)) return [];
  const reached = shares.filter(({ lands }) => lands);
  return perceptionsOf(record.data.modes).flatMap((kind): Contact[] => {
    if (!isClairsentient(kind)) {
      return reached.map((share) => ({ kind, mind: share.actor, secrecy: share.secrecy, isNoticed: share.isAware }));
    }
    if (shares.length > 0 && reached.length === 0) return [];
    const away = kind === "vision" ? amountIn(built, "time") : 0;
    const moment = record.at.time + (foresees(record.data.modes) ? away : -away);
    return [{ kind, mind: record.caster, secrecy: reached[0]?.secrecy ?? secrecy, moment }];
  });
}

/** The party may read a member's intent, unless it is a message. The target of an order or a message may too. */
export function intentOf(
  record: CastingRecord,
  built: Built | undefined,
  shares: readonly TargetShare[],
  contacts: readonly Contact[],
): Secret<string> {
  const isOrder = !!built && kindFor(record, built).canBeDefied === true;
  const ordered = shares.filter(({ lands, secrecy }) => isOrder && lands && secrecy.audience !== "gm");
  const told = contacts.filter(({ kind }) => kind === "message");
  const hearers = [...ordered.map(({ actor }) => actor), ...told.map(({ mind }) => mind)];
  const speakers = perceptionsOf(record.data.modes).includes("message") ? ownersOf : partyOf;
  return secret(record.intent, [speakers(record.caster), ...hearers.map(ownersOf)]);
}
