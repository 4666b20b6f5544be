import { join } from "node:path";
import { runCommand } from "./complaint.ts";
import { DIST, ROOT } from "./files.ts";
import { writeRelease } from "./release.ts";

await runCommand(() => {
  writeRelease(DIST, join(ROOT, "release"), process.argv[2]);
  console.log("Wrote release/psionics.zip and release/system.json.");
});
