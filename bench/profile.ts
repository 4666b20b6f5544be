import type { Seat } from "./seat.ts";

/** Milliseconds during which the system's script was on the stack, so what it asks of Foundry counts too. */
export async function ownTime({ user }: Seat, act: () => Promise<unknown>): Promise<number> {
  const session = await user.page.context().newCDPSession(user.page);
  await session.send("Profiler.enable");
  await session.send("Profiler.setSamplingInterval", { interval: 200 });
  await session.send("Profiler.start");
  await act();
  const { nodes, samples = [], timeDeltas = [] } = (await session.send("Profiler.stop")).profile;
  await session.detach();

  // A node is listed before its children.
  const own = new Set<number>();
  for (const { id, callFrame, children = [] } of nodes) {
    if (own.has(id) || callFrame.url.endsWith("/psionics.js")) for (const each of [id, ...children]) own.add(each);
  }
  return samples.reduce((sum, id, index) => sum + (own.has(id) ? timeDeltas[index] : 0), 0) / 1000;
}
