// Runs before anything is installed, so it is plain JavaScript and imports only Node.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const { devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

if (Object.keys(devDependencies).some((name) => !existsSync(join(root, "node_modules", name, "package.json")))) {
  // Without --ignore-scripts, `prepare` would start this script again. The other flags undo what the outer npm was told.
  execSync("npm ci --include=dev --ignore-scripts --global=false --dry-run=false --no-audit --no-fund", {
    cwd: root,
    stdio: "inherit",
  });
}
