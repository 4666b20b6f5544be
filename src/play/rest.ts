import { RestModel } from "../data/rest.ts";
import type { PsionActor } from "../documents/actor.ts";
import { createMessages } from "../documents/edits.ts";
import { timeOf } from "../documents/message-time.ts";
import { isMessageOf } from "../documents/message.ts";
import type { SystemData } from "../documents/written.ts";
import { paragraph, t } from "../platform/i18n.ts";
import { OWN_STEP } from "../rules/cards/record.ts";
import { difference } from "../rules/ledger/apply.ts";
import { usualEntry } from "../rules/ledger/pack.ts";
import { settle } from "../rules/ledger/settle.ts";
import type { State } from "../rules/ledger/state.ts";
import { type Rest, resting, REST_STEP, secondsOf } from "../rules/rest.ts";
import { Card } from "./card.ts";
import { clock, now } from "./clock.ts";
import { commit } from "./commit.ts";
import { expected, psionOf } from "./ledger.ts";
import { party } from "./running.ts";

/** A rest that is still unfinished after this long was interrupted, and stands in nobody's way. */
const AT_ONCE_MS = 10_000;
const RECENT_MESSAGES = 100;

/** The card goes first, so that of two GMs who click at once only the one whose card came first moves the clock. */
export async function restParty(rest: Rest, actors: readonly PsionActor[] = party()): Promise<void> {
  const finished = recentRests().flatMap(({ id, due }) => (due.length === 0 ? id : []));
  const title = t("Rest.title");
  const rested = actors.map((actor) => foreseen(actor, rest));
  const step = { name: OWN_STEP, label: title };
  const system: SystemData<"ChatMessage", "rest"> = { ...rest, rested, title, step, at: now(), completes: 0 };
  const [posted] = await createMessages([{ type: "rest", system, content: paragraph(title) }]);
  if (!posted) return;

  const first = recentRests().find(
    ({ id, message }) => !finished.includes(id) && timeOf(posted) - timeOf(message) < AT_ONCE_MS,
  );
  if (first?.id === posted.id) {
    await game.time.advance(secondsOf(rest));
    await commit(first.fresh(), []);
  } else await posted.delete();
}

function recentRests(): Card[] {
  const recent = game.messages.contents.slice(-RECENT_MESSAGES);
  return recent.flatMap((message) =>
    isMessageOf(message, RestModel) && message.author?.isGM ? new Card(message) : [],
  );
}

/** Stored on the card, which has to say the same when the ledger has long moved on. */
function foreseen(actor: PsionActor, rest: Rest): RestModel["rested"][number] {
  const [before, present] = [expected(actor), clock(actor.uuid)];
  const step = {
    ...usualEntry(actor.uuid),
    card: REST_STEP,
    name: REST_STEP,
    opened: Infinity,
    changes: resting(rest),
  };
  const after = settle(before, [step], psionOf(actor), { ...present, time: present.time + secondsOf(rest) });
  const deltas = difference(before.meters, after.meters);
  return {
    actor: actor.uuid,
    deltas,
    started: onlyIn(after, before),
    ended: onlyIn(before, after),
    isDying: actor.system.isDying(after),
  };
}

function onlyIn({ effects }: State, other: State): RestModel["rested"][number]["ended"] {
  return effects
    .filter(({ id }) => !other.effects.some((effect) => effect.id === id))
    .map(({ name, audience, secretOf }) => ({ name, audience, secretOf }));
}
