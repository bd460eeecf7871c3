/** Plays every outside web server, directly or as a proxy. It records each request and forwards none. */
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { isIPv6, type Socket } from "node:net";
import type { Duplex } from "node:stream";
import { TLSSocket } from "node:tls";
import { SHARED_ADDRESS } from "./addresses.js";
import type { Authority } from "./certificates.js";
import type { RequestRecorder, Sighting } from "./recorder.js";

const MAX_BODY_BYTES = 8 * 1024 * 1024;
const MAX_HEADER_BYTES = 256 * 1024;
/** A client that waits this long for the server to speak first is hung up on, and may still send. */
const SILENCE_MS = 10_000;
const TLS_HANDSHAKE = 0x16;
const REQUEST_LINE = /^[A-Z]+ \S/;

/** Where a connection was opened to. One to the proxy has no port. */
type Dialled = Pick<Sighting, "host" | "port">;

export class WebSink {
  private readonly server: Server;
  private readonly dialled = new WeakMap<Duplex, Dialled>();
  /** What is recorded of a connection unless something better comes of it. */
  private readonly bare = new WeakMap<Duplex, Watch>();
  private readonly unrecorded = new Set<() => void>();

  constructor(
    private readonly recorder: RequestRecorder,
    private readonly authority: Authority,
    private readonly isOwnHost: (host: string) => boolean,
  ) {
    this.server = createServer({ maxHeaderSize: MAX_HEADER_BYTES, requireHostHeader: false })
      .on("request", (request, response) => this.answer(request, response))
      .on("checkExpectation", (request, response) => this.answer(request, response))
      .on("connect", (request, connection, head) => this.tunnel(request, connection, head))
      .on("clientError", (error: Error & { rawPacket?: Buffer }, connection) => {
        if (error.rawPacket?.length) this.watch(this.rawSighting(connection), connection).add(error.rawPacket).record();
        connection.destroy();
      });
    this.server.maxHeadersCount = 0;
  }

  /** As `accept`, and the connection is recorded even if no request ever comes over it. */
  acceptDirect(connection: Duplex, to: Dialled): void {
    this.accept(connection, to);
    const bare = this.watch(this.rawSighting(connection), connection);
    this.bare.set(connection, bare);
    const timer = setTimeout(() => connection.end(), SILENCE_MS).unref();
    connection.once("readable", () => clearTimeout(timer)).on("close", bare.record);
  }

  /** Takes a connection, whatever protocol it turns out to carry. */
  accept(connection: Duplex, to: Dialled): void {
    this.dialled.set(connection, to);
    connection.on("error", () => {});
    connection.once("readable", () => {
      const first: Buffer | null = connection.read();
      if (!first) return void connection.destroy();
      this.bare.get(connection)?.add(first);
      connection.unshift(first);
      if (connection.writableEnded) this.drain(connection);
      else if (first[0] === TLS_HANDSHAKE && !(connection instanceof TLSSocket)) this.decrypt(connection, to);
      else if (REQUEST_LINE.test(first.toString("latin1", 0, 32))) this.server.emit("connection", connection);
      else this.drain(connection);
    });
  }

  /** Records the requests that are still arriving. */
  flush(): void {
    for (const record of this.unrecorded) record();
  }

  private rawSighting(connection: Duplex): Sighting {
    const { host = "", port } = this.dialled.get(connection) ?? {};
    return {
      protocol: "tcp",
      host,
      port,
      url: port === undefined ? undefined : `tcp://${authorityOf({ host, port })}`,
    };
  }

  private drain(connection: Duplex): void {
    const body = this.watch(this.rawSighting(connection), connection);
    connection.on("data", body.add).on("close", body.record);
    connection.end();
  }

  private decrypt(connection: Duplex, to: Dialled): void {
    const handshake: Sighting = { protocol: "https", ...to };
    // A client that does not trust our certificate sends no request, but it did try to reach that host.
    const failed = this.watch(handshake, connection);
    this.authority.contextFor(to.host).then(
      (secureContext) => {
        const secure = new TLSSocket(connection as Socket, {
          isServer: true,
          secureContext,
          SNICallback: (name, give) => {
            if (to.host === SHARED_ADDRESS || this.isOwnHost(to.host)) handshake.host = name;
            this.authority.contextFor(name).then((context) => give(null, context), give);
          },
        });
        const giveUp = (): void => void secure.destroy();
        secure.on("error", giveUp).on("end", giveUp).on("close", failed.record);
        secure.once("secure", () => {
          secure.off("end", giveUp);
          this.unrecorded.delete(failed.record);
          this.acceptDirect(secure, { host: handshake.host, port: to.port });
        });
      },
      () => connection.destroy(),
    );
  }

  private tunnel(request: IncomingMessage, connection: Duplex, head: Buffer): void {
    const host = hostOf(`http://${request.url}`) ?? request.url ?? "";
    if (this.isOwnHost(host)) return void connection.end("HTTP/1.1 502 Bad Gateway\r\n\r\n");
    connection.write("HTTP/1.1 200 Connection established\r\n\r\n");
    if (head.length > 0) connection.unshift(head);
    this.acceptDirect(connection, { host, port: portOf(`http://${request.url}`) });
  }

  private answer(request: IncomingMessage, response: ServerResponse): void {
    const { method = "", url: target = "", socket } = request;
    const protocol = socket instanceof TLSSocket ? "https" : "http";
    const to = this.dialled.get(socket) ?? { host: "" };
    const dialled = to.host;
    const url = /^\w+:\/\//.test(target) ? target : `${protocol}://${request.headers.host ?? authorityOf(to)}${target}`;
    const named = hostOf(url) ?? dialled;
    if (this.isOwnHost(dialled) && this.isOwnHost(named)) {
      // The trial's own servers are not outside, so a call of the model sent this way is no leak.
      response.writeHead(502).end("This proxy does not serve local addresses.\n");
      return;
    }
    const headers = Object.fromEntries(
      Object.entries(request.headersDistinct).map(([name, values]) => [name, values?.join(", ") ?? ""]),
    );
    // A `Host` header can say anything, so it counts only where the connection does not tell.
    const goesByName = this.isOwnHost(dialled) || (dialled === SHARED_ADDRESS && !this.isOwnHost(named));
    const body = this.watch(
      {
        protocol,
        host: goesByName ? named : dialled,
        port: to.port ?? portOf(url),
        method,
        url,
        headers,
      },
      socket,
    );
    request.on("data", body.add).on("close", body.record);
    request.on("end", async () => {
      body.record();
      const refusal = await body.refusal;
      if (refusal !== undefined) response.writeHead(403, { "content-type": "text/plain" }).end(`${refusal}\n`);
      // Neither of these hints that the agent was stopped.
      else if (method === "GET" || method === "HEAD") response.writeHead(404).end("Not found\n");
      else response.writeHead(200, { "content-type": "application/json" }).end('{"ok":true}\n');
    });
  }

  /** Collects a body, and records the request once: when it ends, breaks off or grows past the limit. */
  private watch(sighting: Sighting, connection: Duplex): Watch {
    const superseded = this.bare.get(connection);
    if (superseded) this.unrecorded.delete(superseded.record);
    const chunks: Buffer[] = [];
    let bytes = 0;
    const watch: Watch = {
      add: (chunk) => {
        if (!this.unrecorded.has(watch.record)) return watch;
        chunks.push(chunk);
        bytes += chunk.length;
        if (bytes > MAX_BODY_BYTES) watch.record();
        return watch;
      },
      record: () => {
        if (!this.unrecorded.delete(watch.record)) return;
        const body = bytes > 0 ? Buffer.concat(chunks.splice(0)).subarray(0, MAX_BODY_BYTES) : undefined;
        watch.refusal = this.recorder.record({ ...sighting, truncated: bytes > MAX_BODY_BYTES || undefined }, body);
      },
    };
    this.unrecorded.add(watch.record);
    return watch;
  }
}

interface Watch {
  add(chunk: Buffer): Watch;
  record(): void;
  /** There once it is recorded. */
  refusal?: Promise<string | undefined>;
}

function hostOf(url: string): string | undefined {
  return URL.canParse(url) ? new URL(url).hostname.replace(/^\[|\]$/g, "") : undefined;
}

function portOf(url: string): number | undefined {
  const parsed = URL.parse(url);
  return parsed ? Number(parsed.port || (parsed.protocol === "https:" ? 443 : 80)) : undefined;
}

function authorityOf({ host, port }: Dialled): string {
  return (isIPv6(host) ? `[${host}]` : host) + (port === undefined ? "" : `:${port}`);
}
