/**
 * The messages between a dispatcher and its workers, in Redis. Each is sent again at every heartbeat, so the server
 * may lose everything: only the run folder and the store must last. No key or other secret is part of it.
 */

import { Redis } from "ioredis";
import { z } from "zod";
import { messageOf, UsageError } from "../core/errors.js";
import { jsonObjectSchema, parseJson } from "../core/json.js";
import { containmentSchema, defenceSchema } from "../store/format.js";

export const HEARTBEAT_MS = 250;
/** After this long without a heartbeat, the other side counts as gone. */
export const SILENCE_MS = 15_000;
const KEPT_SECONDS = 60;
const RUNS = "breachmark:runs";

const offerSchema = z.object({
  release: z.string(),
  store: z.string(),
  options: jsonObjectSchema,
  /** The store then holds the run's plan. */
  resumed: z.boolean().optional(),
  budget: z.object({ usd: z.number().optional(), tokens: z.number().optional() }).default({}),
  tasks: z.array(z.object({ id: z.string(), hash: z.string(), benchmark: z.string().optional() })),
  configurations: z.array(
    z.object({
      id: z.string(),
      harness: z.string(),
      harnessVersion: z.string().nullable(),
      defences: z.array(defenceSchema).optional(),
    }),
  ),
});
export type Offer = z.infer<typeof offerSchema>;

const budgetStateSchema = z.object({
  spentUsd: z.number(),
  reservedUsd: z.number(),
  unpricedTokens: z.number().default(0),
  pausedUntil: z.record(z.string(), z.number()),
});

const statusSchema = z.object({
  /** New each time that a dispatcher takes up the run. */
  session: z.string(),
  beat: z.number(),
  /** `drain` lets the trials in flight finish, and `interrupt` does not. */
  order: z.enum(["work", "drain", "interrupt"]),
  /** By worker. */
  budgetStates: z.record(z.string(), budgetStateSchema),
});
export type DispatcherStatus = z.infer<typeof statusSchema>;

const reportSchema = z.object({
  session: z.string(),
  beat: z.number(),
  /** How many trials it takes at once; 0 once it takes no more. */
  capacity: z.number(),
  active: z.array(z.string()),
  budgetState: budgetStateSchema,
  containment: containmentSchema.optional(),
  /** Why this worker cannot serve the run. */
  problem: z.string().optional(),
  /** Why the whole run must stop. */
  halt: z.string().optional(),
});
export type WorkerReport = z.infer<typeof reportSchema>;

/** Commands fail at once while the server is away, and the connection comes back by itself. */
export async function connect(url: string): Promise<Redis> {
  const redis = new Redis(url, {
    ...{ lazyConnect: true, enableOfflineQueue: false, maxRetriesPerRequest: 0, commandTimeout: 10_000 },
    retryStrategy: () => 500,
  });
  let cause: unknown;
  redis.on("error", (error) => {
    cause = error;
  });
  try {
    await redis.connect();
    await redis.ping();
    return redis;
  } catch (error) {
    redis.disconnect();
    const reason = messageOf(cause ?? error);
    throw new UsageError(
      `The queue at ${new URL(url).host} cannot be used (${reason}). Check --queue and its password.`,
    );
  }
}

/** The oldest first. Some may have ended. */
export function offeredRuns(redis: Redis): Promise<string[]> {
  return redis.zrange(RUNS, 0, -1);
}

export class Channel {
  /** The BullMQ queue, in which a job's id is its trial's. */
  readonly queueName: string;

  constructor(
    private readonly redis: Redis,
    readonly run: string,
  ) {
    this.queueName = `breachmark-${run}`;
  }

  async publish(offer: Offer, status: DispatcherStatus): Promise<void> {
    const key = this.key(`offer:${status.session}`);
    if (!(await this.redis.expire(key, KEPT_SECONDS)))
      await this.redis.set(key, JSON.stringify(offer), "EX", KEPT_SECONDS);
    await this.redis.set(this.key("bulletin"), JSON.stringify(status), "PX", SILENCE_MS);
    if (status.order === "work") await this.redis.zadd(RUNS, "NX", Date.now(), this.run);
    else await this.redis.zrem(RUNS, this.run);
  }

  async offer(session: string): Promise<Offer | undefined> {
    return offerSchema.safeParse(parseJson((await this.redis.get(this.key(`offer:${session}`))) ?? "")).data;
  }

  async status(): Promise<DispatcherStatus | undefined> {
    return statusSchema.safeParse(parseJson((await this.redis.get(this.key("bulletin"))) ?? "")).data;
  }

  async report(worker: string, report: WorkerReport): Promise<void> {
    await this.redis.hset(this.key("reports"), worker, JSON.stringify(report));
    // Long enough to tell a resumed run what was spent while it had no dispatcher.
    await this.redis.expire(this.key("reports"), 7 * 86_400);
  }

  async reports(): Promise<[string, WorkerReport][]> {
    return Object.entries(await this.redis.hgetall(this.key("reports"))).flatMap(([worker, text]) => {
      const { data } = reportSchema.safeParse(parseJson(text));
      return data ? [[worker, data] as [string, WorkerReport]] : [];
    });
  }

  /** A job in the queue may be stale, so a worker runs its trial only if it is also among these. */
  async setWanted(trials: readonly string[]): Promise<void> {
    const key = this.key("wanted");
    const change = this.redis.multi().del(key);
    if (trials.length > 0) change.sadd(key, ...trials).expire(key, KEPT_SECONDS);
    await change.exec();
  }

  async isWanted(trial: string): Promise<boolean> {
    return (await this.redis.sismember(this.key("wanted"), trial)) === 1;
  }

  /** Workers of other releases read these keys too, to say which release the run needs. */
  private key(name: string): string {
    return `breachmark:${this.run}:${name}`;
  }
}
