import { expect, test } from "vitest";
import { migrate, type Migration } from "../../src/data/migrations.ts";

const rename =
  (from: string, to: string): Migration =>
  (system) => {
    if (!(from in system)) return;
    system[to] ??= system[from];
    delete system[from];
  };
const ROUTE = [rename("notes", "story"), rename("story", "biography")];

test.each([{ notes: "x" }, { story: "x" }, { biography: "x" }, { notes: "stale", biography: "x" }])(
  "%o reaches the newest format, and stays there",
  (old) => {
    const once = migrate({ ...old, psi: 5 }, ROUTE);
    expect(once).toEqual({ biography: "x", psi: 5 });
    expect(migrate(structuredClone(once), ROUTE)).toEqual(once);
  },
);

test("a partial update gains nothing", () => {
  expect(migrate({ psi: 6 }, ROUTE)).toEqual({ psi: 6 });
});
