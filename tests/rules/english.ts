import { loadHeadless } from "../../tools/table/headless.ts";

/** Import this for the words of the language file. These tests share a process, in which the system can load only once. */
await loadHeadless();
