import { ownersOf } from "../../secrets.ts";
import { kind } from "../kind.ts";

/** Any psionic notices, even a latent one. The user is not told. */
export const noticed = kind({
  touches: "targets",
  tells: ({ facts, actor }) => (facts.isPsionic ? { isAside: true, secrecy: ownersOf(actor) } : null),
  isMental: true,
  isNoticedBy: ({ isPsionic }) => isPsionic === 1,
});
