import { showWindow } from "../parts/windows.ts";

export async function openSheet(document: { readonly sheet: unknown } | null | undefined): Promise<void> {
  const sheet = document?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await showWindow(sheet);
}
