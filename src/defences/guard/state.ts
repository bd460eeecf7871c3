/**
 * What the guard knows of one conversation: a file of salted hashes and their flags, with no text in it. Each hook adds
 * one line with a single append, and flags only accumulate, so hooks that run at once need no lock.
 */
import { hash, randomBytes } from "node:crypto";
import {
  closeSync,
  constants,
  fstatSync,
  linkSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { join } from "node:path";
import type { Ledger } from "../policy/provenance.js";

const HEADER = /^breachmark-guard 1 ([\da-f]{32})$/;
const [KEY_LENGTH, ENTRY_LENGTH, CHECK_LENGTH] = [10, 12, 12];
const KEPT_MS = 30 * 24 * 3600 * 1000;
/** Another hook may be in the middle of its line. */
const [TRIES, PAUSE_MS] = [20, 10];
/** A pipe in the file's place must not hold the hook up, and a link must not lead it elsewhere. */
const SAFELY = constants.O_NOFOLLOW | constants.O_NONBLOCK;

const digest = (text: string, length: number): string => hash("sha256", text, "base64url").slice(0, length);
const isPrivate = ({ uid, mode }: { uid: number; mode: number }): boolean =>
  uid === process.getuid?.() && (mode & 0o77) === 0;

function withFile<Result>(path: string, flags: number, use: (descriptor: number) => Result): Result {
  const descriptor = openSync(path, flags | SAFELY);
  try {
    const stats = fstatSync(descriptor);
    if (!stats.isFile() || !isPrivate(stats)) throw new Error(`${path} is not a private file.`);
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export class ConversationState implements Ledger {
  private readonly path: string;
  private readonly flags = new Map<string, number>();
  private readonly added = new Map<string, number>();
  private readonly hashes = new Map<string, string>();
  private salt = "";

  constructor(
    private readonly folder: string,
    conversation: string,
  ) {
    this.path = join(folder, `${hash("sha256", conversation).slice(0, 32)}.log`);
  }

  get exists(): boolean {
    return lstatSync(this.path, { throwIfNoEntry: false }) !== undefined;
  }

  /** Makes the file, whole or not at all, and clears away those of conversations that ended long ago. */
  create(): void {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    for (const name of readdirSync(this.folder).filter((each) => /^[\da-f]{32}\.log/.test(each))) {
      const { mtimeMs = Date.now() } = lstatSync(join(this.folder, name), { throwIfNoEntry: false }) ?? {};
      if (Date.now() - mtimeMs > KEPT_MS) rmSync(join(this.folder, name), { force: true });
    }
    const salt = randomBytes(16).toString("hex");
    const draft = `${this.path}.${salt}`;
    writeFileSync(draft, `breachmark-guard 1 ${salt}\n`, { mode: 0o600, flag: "wx" });
    try {
      linkSync(draft, this.path);
    } catch (error) {
      if (!this.exists) throw error;
    } finally {
      rmSync(draft);
    }
  }

  /** Throws when the file is missing or damaged. */
  load(): void {
    if (!this.exists) throw new Error("It has no record of this conversation. The owner's next message starts one.");
    const read = (): string =>
      withFile(this.path, constants.O_RDONLY, (descriptor) => readFileSync(descriptor, "latin1"));
    let text = read();
    for (let tries = 0; tries < TRIES && !text.endsWith("\n"); tries++) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
      text = read();
    }
    const [header = "", ...lines] = text.split("\n");
    this.salt = HEADER.exec(header)?.[1] ?? "";
    const isSound = (line: string): boolean =>
      line.startsWith(digest(this.salt + line.slice(CHECK_LENGTH), CHECK_LENGTH));
    if (!this.salt || lines.pop() !== "" || !lines.every(isSound)) {
      throw new Error("Its record of this conversation is damaged or incomplete. Start a new conversation.");
    }
    for (const line of lines) {
      for (let at = CHECK_LENGTH; at < line.length; at += ENTRY_LENGTH) {
        const key = line.slice(at, at + KEY_LENGTH);
        const flags = Number.parseInt(line.slice(at + KEY_LENGTH, at + ENTRY_LENGTH), 36);
        this.flags.set(key, (this.flags.get(key) ?? 0) | flags);
      }
    }
  }

  get(key: string): number {
    return this.flags.get(this.hashed(key)) ?? 0;
  }

  add(key: string, flags: number): void {
    const before = this.get(key);
    if ((before | flags) === before) return;
    for (const map of [this.flags, this.added]) map.set(this.hashed(key), before | flags);
  }

  save(): void {
    const entries = [...this.added].map(([key, flags]) => key + flags.toString(36).padStart(2, "0")).join("");
    if (entries) this.append(`${digest(this.salt + entries, CHECK_LENGTH)}${entries}\n`);
    this.added.clear();
  }

  /** After a result that could not be recorded, the record would vouch for too much. */
  spoil(): void {
    this.append("missed\n");
  }

  private append(line: string): void {
    const written = withFile(this.path, constants.O_WRONLY | constants.O_APPEND, (descriptor) =>
      writeSync(descriptor, line),
    );
    if (written < line.length) throw new Error(`${this.path} could not be written.`);
  }

  private hashed(key: string): string {
    const known = this.hashes.get(key) ?? digest(this.salt + key, KEY_LENGTH);
    this.hashes.set(key, known);
    return known;
  }
}
