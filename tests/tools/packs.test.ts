import { join } from "node:path";
import { expect, test } from "vitest";
import { contentsOf } from "../../tools/build/documents.ts";
import { compile } from "../../tools/build/packs.ts";
import { scratch } from "../setup/scratch.ts";

const item = (slug) => ({ slug, name: slug, type: "t20Gear", img: "", system: {} });
const pack = (...slugs) => ({ name: "gear", label: "Gear", type: "Item", entries: slugs.map(item) });

test("an entry keeps its id when others come and go, so links to it last", () => {
  const [alone] = contentsOf(pack("rope")).documents;
  const [, second] = contentsOf(pack("axe", "rope")).documents;
  expect(alone._id).toMatch(/^[a-z0-9]{16}$/);
  expect(second).toMatchObject({ _id: alone._id, _key: `!items!${alone._id}`, _stats: { coreVersion: "13.351" } });
});

test("two entries with one slug fail the build", () => {
  expect(() => contentsOf(pack("rope", "rope"))).toThrow(`two entries with the slug "rope"`);
});

test("an entry that the compiler skips fails the build", async () => {
  const [kept, skipped] = contentsOf(pack("axe", "rope")).documents;
  const documents = [kept, { ...skipped, _key: undefined }];
  await expect(compile({ folders: [], documents }, join(scratch(), "gear"))).rejects.toThrow("holds 1 of its 2");
});
