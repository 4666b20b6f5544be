import { describe, expect, test } from "vitest";
import { cast } from "../../flows/shared/powers.ts";
import { openTable } from "../../support/table.ts";

/** Runs in the page: the words that are split over two lines, and the boxes that scroll sideways. */
function faultsIn(sheet) {
  const faults = [];
  const texts = document.createTreeWalker(sheet, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    for (const { 0: word, index } of node.data.matchAll(/\p{L}{2,}/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (new Set(Array.from(range.getClientRects(), ({ top }) => Math.round(top))).size > 1) faults.push(word);
    }
  }
  for (const box of sheet.querySelectorAll(".psi-page, .psi-band, .psi-frame")) {
    if (box.scrollWidth > box.clientWidth + 1) faults.push(box.className);
  }
  if (sheet.getBoundingClientRect().bottom > innerHeight) faults.push("off the screen");
  return faults;
}

describe.each([
  ["trinity", ["Shifter", "Rogue psion"], "Chitin"],
  ["t20", ["Sefa", "Psionic agent"], "Personal Shield"],
])("in %s", (game, actors, power) => {
  test("no tab breaks a word or runs out at the side, in either mode, and Edit mode passes axe", async () => {
    const gm = await (await openTable({ game })).join("gm");
    await cast(gm, actors[0], power);
    for (const actor of actors) {
      const sheet = await gm.openSheet(actor);
      for (const mode of ["play", "edit"]) {
        if (mode === "edit") await gm.editSheet(actor);
        if (mode === "edit") expect(await gm.axe(sheet.locator(".window-content")), actor).toEqual([]);
        const faults = [];
        for (const tab of await sheet.locator("[data-action=tab]").all()) {
          await tab.dispatchEvent("click");
          await gm.quiet();
          faults.push(...(await sheet.evaluate(faultsIn)));
          const isChecked = mode === "play" && /Advance|Biography/.test(await tab.textContent());
          if (isChecked) faults.push(...(await gm.axe(sheet.locator(".psi-page.active"))));
        }
        expect(faults, `${actor}, ${mode}`).toEqual([]);
      }
      await sheet
        .locator(".psi-subtitle")
        .evaluate(({ style }) => (style.cssText = "width: 9px; word-break: break-all"));
      expect(await sheet.evaluate(faultsIn)).not.toEqual([]);
      await gm.closeWindows();
    }
  });

  test("a description shows on hover and on focus, and a casting's flourish respects reduced motion", async () => {
    const gm = await (await openTable({ game })).join("gm");
    const sheet = await gm.openSheet(actors[0]);
    const [name, tips] = [
      sheet.getByRole("button", { name: new RegExp(`^${power}`) }),
      sheet.locator(".psi-tip:visible"),
    ];
    await gm.page.keyboard.press("Tab");
    expect(await tips.count()).toBe(1);
    await name.hover();
    expect(await tips.getAttribute("id")).toBe(await name.getAttribute("aria-describedby"));

    await sheet.evaluate((element) => {
      globalThis.flourishes = 0;
      element.addEventListener("animationend", () => globalThis.flourishes++);
    });
    await cast(gm, actors[0], power);
    expect(
      await sheet.evaluate((element) => element.getAnimations({ subtree: true }).map((each) => each.animationName)),
    ).toEqual([]);
    await gm.page.emulateMedia({ reducedMotion: "no-preference" });
    await cast(gm, actors[0], power);
    await expect.poll(() => gm.page.evaluate("flourishes"), { timeout: 5000 }).toBeGreaterThan(0);
  });
});
