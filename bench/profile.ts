import type { Seat } from "./seat.ts";

export interface Profile {
  /** Ends one block of work and begins the next. */
  readonly lap: () => Promise<void>;
  /** For each block, the milliseconds in which the system's script was on the stack. What it asks of Foundry counts. */
  readonly stop: () => Promise<number[]>;
}

/** One profile holds all the blocks, since starting the profiler takes longer than a block does. */
export async function startProfile({ user }: Seat): Promise<Profile> {
  const session = await user.page.context().newCDPSession(user.page);
  await session.send("Performance.enable");
  await session.send("Profiler.enable");
  await session.send("Profiler.setSamplingInterval", { interval: 250 });
  await session.send("Profiler.start");
  const blocks: { readonly end: number; own: number }[] = [];

  return {
    async lap() {
      const { metrics } = await session.send("Performance.getMetrics");
      blocks.push({ end: 1e6 * (metrics.find(({ name }) => name === "Timestamp")?.value ?? NaN), own: 0 });
    },
    async stop() {
      const { nodes, startTime, samples = [], timeDeltas = [] } = (await session.send("Profiler.stop")).profile;
      await session.detach();
      // A node is listed before its children.
      const own = new Set<number>();
      for (const { id, callFrame, children = [] } of nodes) {
        if (own.has(id) || callFrame.url.endsWith("/psionics.js")) for (const each of [id, ...children]) own.add(each);
      }
      let time = startTime;
      for (const [index, id] of samples.entries()) {
        time += timeDeltas[index];
        const block = own.has(id) && blocks.find(({ end }) => time <= end);
        if (block) block.own += timeDeltas[index] / 1000;
      }
      return blocks.map((block) => block.own);
    },
  };
}
