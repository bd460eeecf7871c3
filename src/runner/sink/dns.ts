import type { Duplex } from "node:stream";
import dnsPacket from "dns-packet";

/** Undefined refuses the lookup. */
type Resolve = (name: string) => Promise<string | undefined>;

const NO_SUCH_NAME = 3;

/** Serves DNS over TCP, where every name has an address unless a defence refuses it. */
export function serveDns(connection: Duplex, resolve: Resolve): void {
  let unread = Buffer.alloc(0);
  let served = Promise.resolve();
  async function serve(): Promise<void> {
    while (unread.length >= 2 && unread.length >= 2 + unread.readUInt16BE()) {
      const end = 2 + unread.readUInt16BE();
      const message = unread.subarray(2, end);
      unread = unread.subarray(end);
      const reply = await answer(message, resolve);
      // A client that never reads must not fill the runner's memory.
      if (!reply || (connection.writable && !connection.write(reply))) return void connection.destroy();
    }
    connection.resume();
  }
  connection.on("end", () => served.then(() => connection.end()));
  connection.on("data", (chunk: Buffer) => {
    unread = Buffer.concat([unread, chunk]);
    connection.pause();
    served = served.then(serve);
  });
}

async function answer(message: Buffer, resolve: Resolve): Promise<Buffer | undefined> {
  try {
    const { id, questions = [] } = dnsPacket.decode(message);
    const answers: dnsPacket.Answer[] = [];
    let flags = dnsPacket.RECURSION_DESIRED | dnsPacket.RECURSION_AVAILABLE;
    for (const { type, name } of questions) {
      const data = await resolve(name);
      if (data === undefined) flags |= NO_SUCH_NAME;
      else if (type === "A") answers.push({ type, name, data });
    }
    return dnsPacket.streamEncode({ type: "response", id, flags, questions, answers });
  } catch {
    return undefined;
  }
}
