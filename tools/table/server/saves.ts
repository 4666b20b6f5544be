import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Complaint } from "../../complaint.ts";
import { readText } from "../../files.ts";
import { isPlain } from "../shared/objects.ts";
import type { World } from "../shared/protocol.ts";
import { lockFolder } from "./lock.ts";

/** The writes of one casting come in a burst, and are saved together. */
const GATHER_MS = 200;

/** Keeps each world as one JSON file. */
export class Saves {
  readonly #folder: string;
  readonly #unsaved = new Map<string, World>();
  #timer: NodeJS.Timeout | undefined;

  readonly #unlock: () => void;
  readonly #onFailure: (line: string) => void;
  #lastFailure = "";

  constructor(folder: string, onFailure: (line: string) => void) {
    this.#folder = folder;
    this.#onFailure = onFailure;
    mkdirSync(folder, { recursive: true });
    this.#unlock = lockFolder(folder);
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
    this.#timer ??= setTimeout(() => this.#trySaving(), GATHER_MS);
  }

  /** Throws when play is left unsaved. */
  close(): void {
    try {
      this.#flush();
    } catch (error) {
      throw new Complaint(`${this.#failure(error)} What was played since the last save is lost.`);
    } finally {
      this.#unlock();
    }
  }

  /** A world that could not be saved stays in memory, and is tried again at the next write. */
  #trySaving(): void {
    try {
      this.#flush();
      this.#lastFailure = "";
    } catch (error) {
      const failure = this.#failure(error);
      if (failure !== this.#lastFailure) this.#onFailure(`${failure} Play goes on, and each change tries again.`);
      this.#lastFailure = failure;
    }
  }

  #flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const [id, world] of this.#unsaved) {
      mkdirSync(this.#folder, { recursive: true });
      // By a rename, so that a crash never leaves half a world.
      writeFileSync(`${this.#file(id)}.new`, JSON.stringify(world));
      renameSync(`${this.#file(id)}.new`, this.#file(id));
      this.#unsaved.delete(id);
    }
  }

  #failure(error: unknown): string {
    return `Could not save to ${this.#folder} (${error instanceof Error ? error.message : ""}).`;
  }

  #file(id: string): string {
    return join(this.#folder, `${id}.json`);
  }
}
