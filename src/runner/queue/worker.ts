import { setTimeout as sleep } from "node:timers/promises";
import type { Redis } from "ioredis";
import { type Control, sayTo } from "../progress.js";
import { BEAT_MS, Channel, connect, type Offer, offeredRuns } from "./channel.js";
import { Shift, type WorkerOptions } from "./shift.js";

/** Serves one offered run after another. When the signal aborts, it finishes the trials that it has and returns. */
export async function work(options: WorkerOptions, control: Control): Promise<void> {
  const say = sayTo(control);
  const redis = await connect(options.queue);
  const declined = new Set<string>();
  say("Waiting for a run.");
  try {
    for (; !control.signal.aborted; await sleep(2 * BEAT_MS)) {
      const next = await nextOffer(redis, declined).catch(() => undefined);
      if (!next) continue;
      const { channel, session, offer } = next;
      say(`Joining the run ${channel.run}.`);
      const shift = new Shift(channel, session, offer, options, control);
      await shift.run();
      if (shift.problem !== undefined) declined.add(session);
      say(shift.problem === undefined ? `Left the run ${channel.run}.` : `Cannot serve this run: ${shift.problem}`);
    }
  } finally {
    redis.disconnect();
  }
}

async function nextOffer(
  redis: Redis,
  declined: ReadonlySet<string>,
): Promise<{ channel: Channel; session: string; offer: Offer } | undefined> {
  for (const run of await offeredRuns(redis)) {
    const channel = new Channel(redis, run);
    const bulletin = await channel.bulletin();
    if (bulletin?.order !== "work" || declined.has(bulletin.session)) continue;
    const offer = await channel.offer(bulletin.session);
    if (offer) return { channel, session: bulletin.session, offer };
  }
  return undefined;
}
