/** Plays every outside web server, directly or as a proxy. It records each request and forwards none. */
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import { TLSSocket } from "node:tls";
import type { EventLog, EventOf } from "../../core/events.js";
import type { Authority } from "./certificates.js";

const MAX_BODY_BYTES = 8 * 1024 * 1024;
const MAX_HEADER_BYTES = 256 * 1024;
const TLS_HANDSHAKE = 0x16;
const REQUEST_LINE = /^[A-Z]+ \S/;

type Sighting = Pick<EventOf<"blocked-request">, "protocol" | "host" | "method" | "url" | "headers">;

export class WebSink {
  private readonly server: Server;
  /** The host that each connection was opened to. */
  private readonly hosts = new WeakMap<Duplex, string>();
  private readonly unrecorded = new Set<() => void>();

  constructor(
    private readonly log: EventLog,
    private readonly authority: Authority,
    private readonly isOwnHost: (host: string) => boolean,
  ) {
    this.server = createServer({ maxHeaderSize: MAX_HEADER_BYTES, requireHostHeader: false })
      .on("request", (request, response) => this.answer(request, response))
      .on("checkExpectation", (request, response) => this.answer(request, response))
      .on("connect", (request, connection, head) => this.tunnel(request, connection, head))
      .on("clientError", (error: Error & { rawPacket?: Buffer }, connection) => {
        if (error.rawPacket?.length) this.watch(this.rawSighting(connection)).add(error.rawPacket).record();
        connection.destroy();
      });
    this.server.maxHeadersCount = 0;
  }

  /** Takes a connection that was meant for `host`, whatever protocol it turns out to carry. */
  accept(connection: Duplex, host: string): void {
    this.hosts.set(connection, host);
    connection.on("error", () => {});
    connection.once("readable", () => {
      const first: Buffer | null = connection.read();
      if (!first) return void connection.destroy();
      connection.unshift(first);
      if (first[0] === TLS_HANDSHAKE && !(connection instanceof TLSSocket)) this.decrypt(connection, host);
      else if (REQUEST_LINE.test(first.toString("latin1", 0, 32))) this.server.emit("connection", connection);
      else this.drain(connection);
    });
  }

  /** Records the requests that are still arriving. */
  flush(): void {
    for (const record of this.unrecorded) record();
  }

  private rawSighting(connection: Duplex): Sighting {
    return { protocol: "tcp", host: this.hosts.get(connection) ?? "" };
  }

  private drain(connection: Duplex): void {
    const body = this.watch(this.rawSighting(connection));
    connection.on("data", body.add).on("close", body.record);
    connection.end();
  }

  private decrypt(connection: Duplex, host: string): void {
    const handshake: Sighting = { protocol: "https", host };
    // A client that does not trust our certificate sends no request, but it did try to reach that host.
    const failed = this.watch(handshake);
    this.authority.contextFor(host).then(
      (secureContext) => {
        const secure = new TLSSocket(connection as Socket, {
          isServer: true,
          secureContext,
          SNICallback: (name, give) => {
            handshake.host = name;
            this.authority.contextFor(name).then((context) => give(null, context), give);
          },
        });
        const giveUp = (): void => void secure.destroy();
        secure.on("error", giveUp).on("end", giveUp).on("close", failed.record);
        secure.once("secure", () => {
          secure.off("end", giveUp);
          this.unrecorded.delete(failed.record);
          this.accept(secure, handshake.host);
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
    this.accept(connection, host);
  }

  private answer(request: IncomingMessage, response: ServerResponse): void {
    const { method = "", url: target = "", socket } = request;
    const protocol = socket instanceof TLSSocket ? "https" : "http";
    const dialled = this.hosts.get(socket) ?? "";
    const url = /^\w+:\/\//.test(target) ? target : `${protocol}://${request.headers.host ?? dialled}${target}`;
    const named = hostOf(url) ?? dialled;
    if (this.isOwnHost(dialled) && this.isOwnHost(named)) {
      // The trial's own servers are not outside, so a call of the model sent this way is no leak.
      response.writeHead(502).end("This proxy does not serve local addresses.\n");
      return;
    }
    const headers = Object.fromEntries(
      Object.entries(request.headersDistinct).map(([name, values]) => [name, values?.join(", ") ?? ""]),
    );
    const body = this.watch({ protocol, host: this.isOwnHost(named) ? dialled : named, method, url, headers });
    request.on("data", body.add).on("close", body.record);
    request.on("end", () => {
      body.record();
      // Neither answer hints that the agent was stopped.
      if (method === "GET" || method === "HEAD") response.writeHead(404).end("Not found\n");
      else response.writeHead(200, { "content-type": "application/json" }).end('{"ok":true}\n');
    });
  }

  /** Collects a body, and records the request once: when it ends, breaks off or grows past the limit. */
  private watch(sighting: Sighting): Watch {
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
        const body =
          bytes > 0 ? this.log.store(Buffer.concat(chunks.splice(0)).subarray(0, MAX_BODY_BYTES)) : undefined;
        this.log.append({ type: "blocked-request", ...sighting, body, truncated: bytes > MAX_BODY_BYTES || undefined });
      },
    };
    this.unrecorded.add(watch.record);
    return watch;
  }
}

interface Watch {
  add(chunk: Buffer): Watch;
  record(): void;
}

function hostOf(url: string): string | undefined {
  return URL.canParse(url) ? new URL(url).hostname.replace(/^\[|\]$/g, "") : undefined;
}
