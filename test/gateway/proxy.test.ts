import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { packageRoot } from "../../src/core/package-root.js";
import { createAuthority } from "../../src/runner/sink/certificates.js";
import { mockProvider } from "../support/mock-provider.js";
import { mockProxy } from "../support/mock-proxy.js";
import { scratch } from "../support/runs.js";
import { gatewayWith, openTrial } from "./trial.js";

const model = "openai-compatible/mock";

test.each([
  [(url) => ({ HTTP_PROXY: url }), true],
  [(url) => ({ http_proxy: url.replace("http://", "") }), true],
  [(url) => ({ http_proxy: "", HTTP_PROXY: url, NO_PROXY: "other.invalid" }), true],
  [(url) => ({ HTTP_PROXY: url, NO_PROXY: "other.invalid, 127.0.0.1" }), false],
  [(url) => ({ HTTP_PROXY: url, no_proxy: "*" }), false],
  [(url) => ({ HTTPS_PROXY: url }), false],
])("a call follows the proxy variables (%#)", async (variables, isProxied) => {
  const [{ baseUrl }, proxy] = [await mockProvider(), await mockProxy()];
  const trial = await openTrial({ model }, gatewayWith({ baseUrl, env: variables(proxy.url), retries: 0 }));
  expect(await (await trial.post()).text()).toContain("Hello.");
  expect(proxy.seen.map(({ asked }) => asked)).toEqual(isProxied ? [`POST ${baseUrl}/chat/completions`] : []);
});

test("a proxy of another kind is wrong usage, and its password is not quoted", () => {
  const gateway = gatewayWith({ baseUrl: "http://127.0.0.1", env: { HTTPS_PROXY: "socks5://me:s3cret@127.0.0.1" } });
  expect(() => gateway.check(model)).toThrow(/^HTTPS_PROXY must be the http:\/\/ or https:\/\/ address of a proxy\.$/);
});

test("HTTPS goes through a tunnel, trusts NODE_EXTRA_CA_CERTS, and leaves Node's global dispatcher", async () => {
  const [authority, proxy] = [await createAuthority(), await mockProxy()];
  const context = await authority.contextFor("localhost");
  const server = createServer({ SNICallback: (_name, use) => use(null, context) }, (_in, out) => out.end("reached"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const host = `localhost:${server.address().port}`;
  const certificate = join(scratch(), "authority.pem");
  writeFileSync(certificate, authority.pem);

  // In a process of its own, since Node reads the certificates when it starts.
  const program = `
    const { proxiedFetch } = await import("${pathToFileURL(join(packageRoot, "dist/gateway/provider-client/endpoint.js"))}");
    const reply = proxiedFetch(process.env)("https://${host}/");
    const text = await reply.then((response) => response.text(), (error) => error.cause.code);
    const { Agent } = await import("undici");
    console.log(text, globalThis[Symbol.for("undici.globalDispatcher.1")].constructor.name, globalThis[Symbol.for("undici.globalDispatcher.1")] instanceof Agent);`;
  const HTTPS_PROXY = proxy.url.replace("//", "//me:p%40ss@");
  const output = async (env) =>
    (
      await execa(process.execPath, ["--input-type=module", "-e", program], {
        cwd: packageRoot,
        env,
        extendEnv: false,
        all: true,
      })
    ).all;

  expect(await output({ HTTPS_PROXY, NODE_EXTRA_CA_CERTS: certificate })).toMatch(/^reached _?Agent false$/);
  expect(proxy.seen).toEqual([{ asked: `CONNECT ${host}`, login: `Basic ${btoa("me:p@ss")}` }]);
  expect(await output({ HTTPS_PROXY })).toContain("UNABLE_TO_VERIFY_LEAF_SIGNATURE");
});
