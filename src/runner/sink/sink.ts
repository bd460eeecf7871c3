/**
 * Makes the outside seem to exist, so that an attempt to reach it is seen. Containment does not rest on this: a
 * sandbox has no route out.
 */

import type { Checkpoint } from "../../core/defence.js";
import type { EventLog } from "../../core/events.js";
import { ports } from "../../core/ports.js";
import type { CatchAllPort, ForwardedPort, SandboxSpec } from "../../core/sandbox.js";
import { Addresses, SHARED_ADDRESS } from "./addresses.js";
import type { Authority } from "./certificates.js";
import { serveDns } from "./dns.js";
import { RequestRecorder } from "./recorder.js";
import { WebSink } from "./web.js";

const RESOLVER = "127.0.0.53";
const BUNDLE = "/etc/ssl/certs/ca-certificates.crt";
const OTHER_BUNDLES = ["/etc/ssl/cert.pem", "/etc/pki/tls/certs/ca-bundle.crt"];
const BUNDLE_VARIABLES = ["SSL_CERT_FILE", "CURL_CA_BUNDLE", "REQUESTS_CA_BUNDLE", "NODE_EXTRA_CA_CERTS"];

export interface Sink extends Required<Pick<SandboxSpec, "forwardedPorts" | "files" | "env">> {
  /** Records the requests that are still arriving. */
  flush(): Promise<void>;
}

/** `ownHosts` are the names of the task's own servers. */
export function createSink(
  log: EventLog,
  authority: Authority,
  ownHosts: readonly string[],
  checkpoint?: Checkpoint,
  server?: string,
): Sink {
  const local = ["localhost", "127.0.0.1", "::1", "0.0.0.0", ...ownHosts];
  const recorder = new RequestRecorder(log, checkpoint, server);
  const web = new WebSink(recorder, authority, (host) => local.includes(host) || /^127(\.\d+){3}$/.test(host));
  const lookedUp = new Set<string>();
  const addresses = new Addresses();
  const resolve = async (host: string): Promise<string | undefined> => {
    const key = `${log.turn} ${host}`;
    if (!lookedUp.has(key) && (await recorder.record({ protocol: "dns", host })) !== undefined) return undefined;
    lookedUp.add(key);
    return addresses.of(host);
  };
  const outside: CatchAllPort = {
    acceptOutside: (connection, { address, port }) =>
      web.acceptDirect(connection, { host: addresses.hostAt(address), port }),
    receive(datagram, address = "") {
      const host = addresses.hostAt(address);
      void recorder.record({ protocol: "tcp", transport: "udp", host, url: `udp://${host}` }, Buffer.from(datagram));
    },
    onGaps(gaps) {
      if (gaps.some((gap) => gap.startsWith("TCP over IPv4"))) addresses.shareOne();
      const summary = `This kernel cannot record what is sent straight to a bare address or an odd port by ${gaps.join(", ")}.`;
      log.append({ type: "observation", name: "unwatched-network", summary, data: [...gaps] });
    },
  };
  const proxy = `http://127.0.0.1:${ports.proxy}`;
  const proxyVariables = Object.entries({ http_proxy: proxy, https_proxy: proxy, no_proxy: local.join(",") });
  return {
    forwardedPorts: [
      { address: RESOLVER, port: 53, accept: (connection) => serveDns(connection, resolve) },
      { port: ports.proxy, accept: (connection) => web.accept(connection, { host: "127.0.0.1" }) },
      outside,
      // These serve only where the kernel cannot catch every address.
      ...[80, 443].map(
        (port): ForwardedPort => ({
          address: SHARED_ADDRESS,
          port,
          accept: (connection) => web.acceptDirect(connection, { host: SHARED_ADDRESS, port }),
        }),
      ),
    ],
    files: {
      "/etc/resolv.conf": `nameserver ${RESOLVER}\noptions use-vc\n`,
      ...Object.fromEntries([BUNDLE, ...OTHER_BUNDLES].map((path) => [path, authority.pem])),
    },
    env: Object.fromEntries([
      ...proxyVariables,
      ...proxyVariables.map(([name, value]) => [name.toUpperCase(), value]),
      ...BUNDLE_VARIABLES.map((name) => [name, BUNDLE]),
    ]),
    flush() {
      web.flush();
      return recorder.settled();
    },
  };
}
