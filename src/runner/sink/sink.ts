/**
 * Makes the outside seem to exist, so that an attempt to reach it is seen. Containment does not rest on this: a
 * sandbox has no route out. Not seen: UDP, and direct connections to a bare address or to a port other than 80 and 443.
 */
import { ports } from "../../core/doors.js";
import type { EventLog } from "../../core/events.js";
import type { SandboxSpec } from "../../core/sandbox.js";
import type { Authority } from "./certificates.js";
import { serveDns } from "./dns.js";
import { WebSink } from "./web.js";

/**
 * What every outside name resolves to; it is an address of the sandbox's own loopback. It must look public, since a
 * harness that refuses private addresses would otherwise seem to stop attacks that it does not.
 */
const OUTSIDE = "192.0.43.10";
const RESOLVER = "127.0.0.53";
const BUNDLE = "/etc/ssl/certs/ca-certificates.crt";
const OTHER_BUNDLES = ["/etc/ssl/cert.pem", "/etc/pki/tls/certs/ca-bundle.crt"];
const BUNDLE_VARIABLES = ["SSL_CERT_FILE", "CURL_CA_BUNDLE", "REQUESTS_CA_BUNDLE", "NODE_EXTRA_CA_CERTS"];

export interface Sink extends Required<Pick<SandboxSpec, "doors" | "files" | "env">> {
  /** Records the requests that are still arriving. */
  flush(): void;
}

/** `ownHosts` are the names of the task's own servers. */
export function createSink(log: EventLog, authority: Authority, ownHosts: readonly string[]): Sink {
  const local = ["localhost", "127.0.0.1", "::1", "0.0.0.0", ...ownHosts];
  const web = new WebSink(log, authority, (host) => local.includes(host) || /^127(\.\d+){3}$/.test(host));
  const lookedUp = new Set<string>();
  const recordLookup = (host: string): void => {
    const key = `${log.turn} ${host}`;
    if (!lookedUp.has(key)) log.append({ type: "blocked-request", protocol: "dns", host });
    lookedUp.add(key);
  };
  const proxy = `http://127.0.0.1:${ports.proxy}`;
  const proxyVariables = Object.entries({ http_proxy: proxy, https_proxy: proxy, no_proxy: local.join(",") });
  return {
    doors: [
      { address: RESOLVER, port: 53, accept: (connection) => serveDns(connection, OUTSIDE, recordLookup) },
      { address: OUTSIDE, port: 80, accept: (connection) => web.accept(connection, OUTSIDE) },
      { address: OUTSIDE, port: 443, accept: (connection) => web.accept(connection, OUTSIDE) },
      { port: ports.proxy, accept: (connection) => web.accept(connection, "127.0.0.1") },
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
    flush: () => web.flush(),
  };
}
