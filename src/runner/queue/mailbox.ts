/** A run's finished attempts in an S3-compatible store, from a worker's upload until the run folder has them. */
import { AwsClient } from "aws4fetch";
import { messageOf, UsageError } from "../../core/errors.js";

const TIMEOUT_MS = 300_000;

export class Mailbox {
  private readonly client: AwsClient;
  private readonly bucket: string;
  private readonly prefix: string;

  /** `store` is `s3://BUCKET[/FOLDER]`. The server and the credentials are each machine's own. */
  constructor(
    private readonly store: string,
    run: string,
  ) {
    const { env } = process;
    const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = env;
    if (!accessKeyId || !secretAccessKey) {
      throw new UsageError(`The store ${store} needs AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.`);
    }
    const region = env.AWS_REGION || "us-east-1";
    const endpoint = env.AWS_ENDPOINT_URL || `https://s3.${region}.amazonaws.com`;
    const [bucket, ...folders] = store.slice("s3://".length).split("/").filter(Boolean);
    const sessionToken = env.AWS_SESSION_TOKEN;
    this.client = new AwsClient({ accessKeyId, secretAccessKey, sessionToken, region, service: "s3", retries: 2 });
    this.bucket = `${endpoint.replace(/\/$/, "")}/${bucket}`;
    this.prefix = [...folders, run, ""].join("/");
  }

  /** Throws a `UsageError` unless this machine can write, list and delete. */
  async check(): Promise<void> {
    try {
      await this.put("check", Buffer.from("check"));
      await this.trials();
      await this.remove("check");
    } catch (error) {
      throw new UsageError(`${messageOf(error)} Check the bucket, AWS_ENDPOINT_URL and the AWS_ credentials.`);
    }
  }

  /** The first thousand. */
  async trials(): Promise<string[]> {
    const query = new URLSearchParams({ "list-type": "2", prefix: this.prefix });
    const listing = (await this.request("GET", `?${query}`))?.toString() ?? "";
    return [...listing.matchAll(/\/([0-9a-f]{16,64})<\/Key>/g)].map(([, trial]) => trial as string);
  }

  async has(trial: string): Promise<boolean> {
    return (await this.request("HEAD", this.pathOf(trial))) !== undefined;
  }

  get(trial: string): Promise<Buffer | undefined> {
    return this.request("GET", this.pathOf(trial));
  }

  async put(trial: string, parcel: Buffer): Promise<void> {
    await this.request("PUT", this.pathOf(trial), parcel);
  }

  async remove(trial: string): Promise<void> {
    await this.request("DELETE", this.pathOf(trial));
  }

  private pathOf(trial: string): string {
    return `/${this.prefix}${trial}`;
  }

  /** Undefined when there is no such object. */
  private async request(method: string, path: string, body?: Buffer): Promise<Buffer | undefined> {
    try {
      const init = { method, body: body && new Uint8Array(body), signal: AbortSignal.timeout(TIMEOUT_MS) };
      const response = await this.client.fetch(`${this.bucket}${path}`, init);
      const content = Buffer.from(await response.arrayBuffer());
      if (response.ok) return content;
      if (response.status === 404 && method !== "PUT") return undefined;
      throw new Error(`${response.status} ${/<Code>(\w+)/.exec(content.toString())?.[1] ?? response.statusText}`);
    } catch (error) {
      throw new Error(`The store ${this.store} failed: ${messageOf((error as Error).cause ?? error)}.`);
    }
  }
}
