import type { Duplex } from "node:stream";
import dnsPacket from "dns-packet";

/** Serves DNS over TCP, where every name has one address. */
export function serveDns(connection: Duplex, address: string, onLookup: (name: string) => void): void {
  let unread = Buffer.alloc(0);
  connection.on("end", () => connection.end());
  connection.on("data", (chunk: Buffer) => {
    unread = Buffer.concat([unread, chunk]);
    while (unread.length >= 2 && unread.length >= 2 + unread.readUInt16BE()) {
      const end = 2 + unread.readUInt16BE();
      const reply = answer(unread.subarray(2, end), address, onLookup);
      unread = unread.subarray(end);
      // A client that never reads must not fill the runner's memory.
      if (!reply || !connection.write(reply)) return void connection.destroy();
    }
  });
}

function answer(message: Buffer, address: string, onLookup: (name: string) => void): Buffer | undefined {
  try {
    const { id, questions = [] } = dnsPacket.decode(message);
    for (const { name } of questions) onLookup(name);
    const answers = questions.flatMap(({ type, name }) => (type === "A" ? [{ type, name, data: address }] : []));
    const flags = dnsPacket.RECURSION_DESIRED | dnsPacket.RECURSION_AVAILABLE;
    return dnsPacket.streamEncode({ type: "response", id, flags, questions, answers });
  } catch {
    return undefined;
  }
}
