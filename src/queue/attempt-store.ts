/** A run's finished attempts in an S3-compatible store, from a worker's upload until the run folder has them. */
import { S3, type S3ServiceException } from "@aws-sdk/client-s3";
import { FetchHttpHandler } from "@smithy/fetch-http-handler";
import { messageOf, UsageError } from "../core/errors.js";

const TIMEOUT_MS = 300_000;

/** Every choice is given, so that the SDK neither looks for other credentials nor asks a metadata address. */
function connect(url: string): S3 {
  const { env } = process;
  const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = env;
  if (!accessKeyId || !secretAccessKey) {
    throw new UsageError(`The store ${url} needs AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.`);
  }
  const region = env.AWS_REGION || "us-east-1";
  // On Node 20 the SDK would print a notice about its future releases.
  env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
  return new S3({
    credentials: { accessKeyId, secretAccessKey, sessionToken: env.AWS_SESSION_TOKEN },
    region,
    endpoint: env.AWS_ENDPOINT_URL || `https://s3.${region}.amazonaws.com`,
    ...{ defaultsMode: "standard", useFipsEndpoint: false, useDualstackEndpoint: false, maxAttempts: 3 },
    requestHandler: new FetchHttpHandler(),
    // Other servers than Amazon's may have no host name for each bucket, and none of the newer checksums.
    forcePathStyle: true,
    requestChecksumCalculation: "WHEN_REQUIRED",
    responseChecksumValidation: "WHEN_REQUIRED",
  });
}

export class AttemptStore {
  private readonly s3: S3;
  private readonly bucket: string;
  private readonly prefix: string;

  /** `url` is `s3://BUCKET[/FOLDER]`. The server and the credentials are each machine's own. */
  constructor(
    private readonly url: string,
    run: string,
  ) {
    const [bucket = "", ...folders] = url.slice("s3://".length).split("/").filter(Boolean);
    this.s3 = connect(url);
    this.bucket = bucket;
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
    const query = { Bucket: this.bucket, Prefix: this.prefix };
    const listing = await this.request((options) => this.s3.listObjectsV2(query, options));
    return (listing?.Contents ?? []).flatMap(({ Key = "" }) => /\/([0-9a-f]{16,64})$/.exec(Key)?.[1] ?? []);
  }

  async has(name: string): Promise<boolean> {
    return (await this.request((options) => this.s3.headObject(this.object(name), options))) !== undefined;
  }

  get(name: string): Promise<Buffer | undefined> {
    return this.request(async (options) => {
      const { Body } = await this.s3.getObject(this.object(name), options);
      return Buffer.from((await Body?.transformToByteArray()) ?? []);
    });
  }

  async put(name: string, Body: Buffer): Promise<void> {
    await this.request((options) => this.s3.putObject({ ...this.object(name), Body }, options), "is-error");
  }

  async remove(name: string): Promise<void> {
    await this.request((options) => this.s3.deleteObject(this.object(name), options));
  }

  private object(name: string): { Bucket: string; Key: string } {
    return { Bucket: this.bucket, Key: this.prefix + name };
  }

  private async request<Value>(
    send: (options: { abortSignal: AbortSignal }) => Promise<Value>,
    notFound: "is-undefined" | "is-error" = "is-undefined",
  ): Promise<Value | undefined> {
    try {
      return await send({ abortSignal: AbortSignal.timeout(TIMEOUT_MS) });
    } catch (error) {
      const { name, cause, $metadata } = error as S3ServiceException;
      const status = $metadata?.httpStatusCode;
      if (status === 404 && notFound === "is-undefined") return undefined;
      throw new Error(`The store ${this.url} failed: ${status ? `${status} ${name}` : messageOf(cause ?? error)}.`);
    }
  }
}
