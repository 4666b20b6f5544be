import { expect, test } from "vitest";
import { migrate, renamed, upgraded } from "../../src/data/migrations.ts";

const ROUTE = [renamed(2, "notes", "story"), renamed(3, "story", "biography")];
const ADD_ROW = { to: 2, once: true, convert: (system) => void (system.rows = [...new Set([...system.rows, "new"])]) };

test.each([{ notes: "x" }, { story: "x" }, { biography: "x" }, { notes: "x", biography: "the base actor's" }])(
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

test("data that was migrated as it loaded is written back, but only in a world of an older format", () => {
  expect(upgraded({ biography: "x" }, ROUTE, 2)).toEqual({ biography: "x" });
  expect(upgraded({ biography: "x" }, ROUTE, 3)).toBeNull();
});

test("a migration that runs once writes only what it changes", () => {
  expect(upgraded({ rows: ["old"] }, [ADD_ROW], 1)).toEqual({ rows: ["old", "new"] });
  expect(upgraded({ rows: ["old", "new"] }, [ADD_ROW], 1)).toBeNull();
});
