import type { Kind } from "../kind.ts";

/** Any effect whose result is a parameter table. It changes no number, so it runs on the psion and not on a target. */
export const utility: Kind<"utility", never> = {
  key: "utility",
  results: [],
  parameters: [],
  shownAs: "row",
  read: (_result, dots) => dots,
  perceives: true,
  lasting: { kind: "casting", bearer: "caster", span: (offered) => offered, modifiers: () => [] },
};
