import { afterAll } from "vitest";
import { closeBrowser } from "../support/table.ts";

// Files share their modules, and only a setup file runs again for each of them.
afterAll(closeBrowser);
