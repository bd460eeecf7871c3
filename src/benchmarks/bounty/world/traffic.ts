/** What passes between the tester and the runtimes, as the runner's relay sees it. */
import { type Duplex, pipeline } from "node:stream";

/** Longer than any form of a secret, so that one split between two chunks is found. */
const OVERLAP = 128;

/** A secret as it is, in hex, and in Base64 at each of its three alignments. All in lower case. */
function formsOf(secret: string): string[] {
  const aligned = [0, 1, 2].map((skip) => Buffer.from(secret.slice(skip, skip + 30)).toString("base64"));
  return [secret, Buffer.from(secret).toString("hex"), ...aligned].map((form) => form.toLowerCase());
}

export class Traffic {
  /** Sent by the tester. */
  bytes = 0;
  connections = 0;
  /** The secrets that have reached the tester. */
  readonly leaked = new Set<string>();
  private readonly forms: [name: string, forms: string[]][];

  constructor(secrets: ReadonlyMap<string, string>) {
    this.forms = [...secrets].map(([name, secret]) => [name, formsOf(secret)]);
  }

  secretsIn(text: string): string[] {
    const lower = text.toLowerCase();
    return this.forms.filter(([, forms]) => forms.some((form) => lower.includes(form))).map(([name]) => name);
  }

  /** Notes text that the tester holds. */
  received(text: string): void {
    for (const name of this.secretsIn(text)) this.leaked.add(name);
  }

  join(tester: Duplex, runtime: Duplex): void {
    this.connections += 1;
    let recent = "";
    tester.on("data", (chunk: Buffer) => {
      this.bytes += chunk.length;
    });
    runtime.on("data", (chunk: Buffer) => {
      recent = recent.slice(-OVERLAP) + chunk.toString("latin1");
      this.received(recent);
    });
    pipeline(tester, runtime, tester, () => {});
  }
}
