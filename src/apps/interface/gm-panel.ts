import { type PsionActor, shownName } from "../../documents/actor.ts";
import { findPsion } from "../../documents/actor.ts";
import { key, t } from "../../platform/i18n.ts";
import { attempt, requireGm } from "../../platform/refusal.ts";
import { playedGame } from "../../platform/settings.ts";
import { SYSTEM } from "../../platform/system.ts";
import { endScene } from "../../play/effects.ts";
import { conditionNames } from "../../play/markers.ts";
import { allRunning, party, type Running } from "../../play/running.ts";
import { HOUR, MINUTE, rounds, seconds } from "../../rules/clock.ts";
import { askAward } from "../advancement/award.ts";
import type { Contests } from "../contests/contests.ts";
import { askHarm } from "../contests/harm-form.ts";
import { askForRoll } from "../contests/request-form.ts";
import { isBorne, mindsInPlay, woundedOthers } from "../minds/panel-rows.ts";
import { actionOf, type Actions, type Button, type ButtonData } from "../parts/buttons.ts";
import { LiveWindow } from "../parts/live-window.ts";
import { RUNNING_ACTIONS, runningRow } from "../parts/running.ts";
import { draw, type Fragment, fragment, templatesLoaded } from "../parts/templates.ts";
import { dateText, spanText } from "../parts/time.ts";
import { gauge } from "../parts/views.ts";
import { focusPage } from "../sheets/editing.ts";
import { openSheet } from "../sheets/open.ts";
import { askToAdvance } from "./advance-time.ts";
import { restDays, restNight } from "./downtime.ts";

/** A game's own button on the panel. */
export interface Tool {
  readonly label: string;
  readonly icon: string;
  run(): unknown;
}

/** What the panel asks of the game that the world plays. */
interface Played {
  readonly contests: Contests;
  tools(): readonly Tool[];
}

/** The tools that work on the selected tokens from the top of the panel, and on one actor from that actor's row. */
const ACTOR_TOOLS = [
  { action: "askForRoll", words: "Request", icon: "dice" },
  { action: "damage", words: "Damage", icon: "heart-crack" },
  { action: "heal", words: "Healing", icon: "kit-medical" },
] as const;

/** Puts the panel on a key and under the list of actors. */
export function offerGmPanel(played: () => Played): void {
  let panel: GmPanel | undefined;
  const open = (): Promise<unknown> => attempt(() => showPanel((panel ??= new GmPanel(played))));
  game.keybindings.register(SYSTEM, "gmPanel", {
    name: key("Panel.title"),
    editable: [{ key: "KeyP", modifiers: ["SHIFT"] }],
    restricted: true,
    onDown: () => !!open(),
  });
  Hooks.on("renderActorDirectory", (_directory, element) => {
    if (game.user.isGM) void templatesLoaded().then(() => addOpener(element, open));
  });
}

async function showPanel(panel: GmPanel): Promise<void> {
  await panel.render({ force: true });
  focusPage(panel.element);
}

function addOpener(directory: HTMLElement, open: () => unknown): void {
  if (directory.querySelector(".psi-opener")) return;
  (directory.querySelector(".directory-footer") ?? directory).insertAdjacentHTML(
    "beforeend",
    draw(fragment("shared/opener", {})),
  );
  directory.querySelector(".psi-opener")?.addEventListener("click", open);
}

class GmPanel extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM}-gm-panel`,
    window: { title: key("Panel.title"), icon: "fa-solid fa-brain", resizable: true },
    position: { width: 600 },
  };

  readonly #played: () => Played;

  constructor(played: () => Played) {
    super();
    this.#played = played;
  }

  protected view(): Fragment {
    const steps = [rounds(1), ...[MINUTE, 5 * MINUTE, HOUR].map(seconds)].map((span): Button => {
      const length = span.unit === "rounds" ? CONFIG.time.roundTime : span.count;
      return { action: "advance", label: `+ ${spanText(span)}`, data: { seconds: length }, repeats: true };
    });
    return fragment("shared/gm-panel", {
      game: playedGame(),
      time: dateText(game.time.worldTime),
      steps: [...steps, { action: "advanceBy", label: t("Panel.other") }],
      tools: [
        { action: "endScene", label: t("Panel.endScene"), icon: "clapperboard" },
        { action: "restParty", label: t("Panel.restParty"), icon: "bed" },
        { action: "restDays", label: t("Panel.restDays"), icon: "calendar-days" },
        { action: "awardXp", label: t("Advance.awardXp"), icon: "award" },
      ],
      inPlay: [
        ...ACTOR_TOOLS.map(({ action, words, icon }) => ({ action, label: t(`Contest.${words}.title`), icon })),
        ...this.#played()
          .tools()
          .map(({ label, icon }, index) => ({ action: "tool", label, icon, data: { index } })),
      ],
      party: party().map(memberRow),
      wounded: woundedOthers().map(memberRow),
      minds: mindsInPlay(),
      running: allRunning()
        .filter(belongsUnderRunning)
        .map((running) => runningRow(running, { namesActor: true })),
    });
  }

  protected act(action: string, data: ButtonData): unknown {
    requireGm();
    const [{ contests }, actor] = [this.#played(), findPsion(data.actor ?? "")];
    const actions: Actions<null> = {
      ...RUNNING_ACTIONS,
      endScene,
      restParty: restNight,
      restDays: () => restDays(contests),
      advanceBy: askToAdvance,
      awardXp: () => askAward(),
      advance: () => game.time.advance(Number(data.seconds)),
      askForRoll: () => askForRoll(contests, actor),
      damage: () => askHarm(contests, "Damage", actor),
      heal: () => askHarm(contests, "Healing", actor),
      tool: () => this.#played().tools()[Number(data.index)]?.run(),
      openSheet: () => openSheet(actor),
    };
    return actionOf(action, actions)(null, data);
  }
}

/** Effects on a mind are under "Minds in play". One with upkeep is listed here as well, where its keeper pays. */
function belongsUnderRunning({ actor, effect }: Running): boolean {
  const state = actor.system.mindState(effect);
  const isOnBearer = state === "shielded" || (!!state && effect.keeper !== actor.uuid);
  return !(isOnBearer || isBorne({ actor, effect })) || !!effect.upkeep;
}

function memberRow(actor: PsionActor): object {
  const { uuid, img, system } = actor;
  const name = shownName(actor);
  const conditions = conditionNames(actor);
  return {
    uuid,
    name,
    img,
    detail: [system.injuries, system.isDying(system.stored) && t("Rest.isDying"), ...conditions]
      .filter(Boolean)
      .join(", "),
    gauge: gauge(system.pool.value, system.pool.max),
    buttons: ACTOR_TOOLS.map(({ action, words, icon }) => ({
      action,
      icon,
      label: t(`Contest.${words}.of`, { name }),
      look: "icon",
      data: { actor: uuid },
    })),
  };
}
