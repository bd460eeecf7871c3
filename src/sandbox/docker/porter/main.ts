/**
 * A container's main program. It ends, and the container with it, when the runner's end of its input closes. The image
 * holds no package, so nothing that this imports may need one.
 */
import { createServer, type ServerHttp2Stream } from "node:http2";
import { Duplex } from "node:stream";
import { buffer } from "node:stream/consumers";
import { deserialize, serialize } from "node:v8";
import { messageOf } from "../../../core/errors.js";
import { type Calls, type Reply, SESSION } from "../protocol.js";
import { Parking } from "./parking.js";
import { Porter } from "./porter.js";

const parking = new Parking();
const porter = new Porter(parking);

async function answer(stream: ServerHttp2Stream): Promise<Reply> {
  try {
    const [name, args]: [keyof Calls, unknown[]] = deserialize(
      await buffer(stream.iterator({ destroyOnReturn: false })),
    );
    return { value: await Reflect.apply(porter[name], porter, args) };
  } catch (error) {
    return { failure: messageOf(error) };
  }
}

const server = createServer(SESSION).on("stream", async (stream: ServerHttp2Stream, headers) => {
  stream.on("error", () => {}).respond();
  const [, kind, id] = headers[":path"]?.split("/") ?? [];
  if (kind === "stream") parking.join(Number(id), stream);
  else stream.end(serialize(await answer(stream)));
});
process.stdin.on("end", () => process.exit());
server.emit("connection", Duplex.from({ readable: process.stdin, writable: process.stdout }));
