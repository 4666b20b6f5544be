import { launchBrowser } from "../tests/support/browser.ts";
import { type Casting } from "./castings.ts";
import { atMost, type Figure } from "./figure.ts";
import { sitInTheDark } from "./seat.ts";

const WARM_UP = 300;
const CASTINGS = 600;
const BLOCK = 50;
/** Foundry keeps every message in memory, so the log is held at one length. */
const LOG = 50;
/** The heap wavers. Keeping one card's data would cost many times this. */
const NOISE = 100;

export async function memory(casting: Casting): Promise<Figure> {
  // Machine code is kept on the heap too, and is still being compiled after a thousand castings.
  const browser = await launchBrowser(["--js-flags=--jitless"]);
  const { user, call, close } = await sitInTheDark(browser, { game: casting.game });
  const session = await user.page.context().newCDPSession(user.page);
  const heapAfter = async (castings: number): Promise<number> => {
    for (let done = 0; done < castings; done += BLOCK) {
      await call("cast", { ...casting, count: BLOCK });
      await call("trimLog", LOG);
    }
    // A second collection frees what the first one's weak references let go.
    for (let pass = 0; pass < 2; pass++) await session.send("HeapProfiler.collectGarbage");
    return (await session.send("Runtime.getHeapUsage")).usedSize;
  };
  const before = await heapAfter(WARM_UP);
  const growth = ((await heapAfter(CASTINGS)) - before) / CASTINGS;
  await close();
  await browser.close();
  return atMost(`${casting.name} casting, heap growth`, growth, NOISE, (bytes) => `${Math.round(bytes)} bytes each`);
}
