import { paragraph } from "../../platform/i18n.ts";
import { attempt } from "../../platform/refusal.ts";

/** A yes-or-no question in plain text. Dismissing it is a no. */
export async function confirm(title: string, question: string): Promise<boolean> {
  const content = paragraph(question);
  return (await foundry.applications.api.DialogV2.confirm({ window: { title }, content })) === true;
}

/** `registerMenu` takes a class and renders one of it. This gives it a class that runs `open` instead. */
export function menuFor(open: () => unknown): typeof foundry.applications.api.ApplicationV2<object> {
  return class Menu extends foundry.applications.api.ApplicationV2<object> {
    override async render(): Promise<this> {
      void attempt(open);
      return this;
    }
  };
}
