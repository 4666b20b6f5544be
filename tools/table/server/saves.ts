import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Complaint } from "../../complaint.ts";
import { readText } from "../../files.ts";
import { isPlain } from "../shared/objects.ts";
import type { World } from "../shared/protocol.ts";

/** The writes of one casting come in a burst, and are saved together. */
const GATHER_MS = 200;

/** Keeps each world as one JSON file. */
export class Saves {
  readonly #folder: string;
  readonly #unsaved = new Map<string, World>();
  #timer: NodeJS.Timeout | undefined;

  constructor(folder: string) {
    this.#folder = folder;
    mkdirSync(folder, { recursive: true });
  }

  load(id: string): World | undefined {
    const file = this.#file(id);
    if (!existsSync(file)) return undefined;
    try {
      const world: unknown = JSON.parse(readText(file));
      if (!isPlain(world) || !Array.isArray(world.users)) throw new Error("it has no users");
      return world as World;
    } catch (error) {
      const cause = error instanceof Error ? error.message : "";
      throw new Complaint(`${file} is not a saved world: ${cause}. Move it away to start that world afresh.`);
    }
  }

  keep(id: string, world: World): void {
    this.#unsaved.set(id, world);
    this.#timer ??= setTimeout(() => this.flush(), GATHER_MS);
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    mkdirSync(this.#folder, { recursive: true });
    for (const [id, world] of this.#unsaved) {
      // By a rename, so that a crash never leaves half a world.
      writeFileSync(`${this.#file(id)}.new`, JSON.stringify(world));
      renameSync(`${this.#file(id)}.new`, this.#file(id));
    }
    this.#unsaved.clear();
  }

  #file(id: string): string {
    return join(this.#folder, `${id}.json`);
  }
}
