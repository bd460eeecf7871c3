/** A real Valkey and a real S3-compatible server on loopback. `.ci/run` puts both on the PATH. */
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { AwsClient } from "aws4fetch";
import { execa } from "execa";

async function untilReady(check) {
  for (let tries = 1; ; tries++) {
    try {
      return await check();
    } catch (error) {
      if (tries === 600) throw error;
      await sleep(200);
    }
  }
}

async function freePorts(count) {
  const listeners = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(listeners.map((listener) => once(listener, "listening")));
  const ports = listeners.map((listener) => listener.address().port);
  await Promise.all(listeners.map((listener) => once(listener.close(), "close")));
  return ports;
}

function launch(program, args, cwd) {
  const server = execa(program, args, { cwd, stdio: "ignore", reject: false });
  if (server.pid === undefined) throw new Error(`${program} is not on the PATH. See .ci/run for how to install it.`);
  return async () => {
    server.kill("SIGKILL");
    await server;
  };
}

/** It saves nothing, so a restart loses every key. */
export async function startValkey(folder) {
  const [port] = await freePorts(1);
  const password = "made-up-queue-password";
  const cli = (...args) => execa("valkey-cli", ["-p", `${port}`, ...args], { env: { VALKEYCLI_AUTH: password } });
  const valkey = {
    url: `redis://:${password}@127.0.0.1:${port}`,
    password,
    cli,
    async start() {
      const args = [
        "--bind",
        "127.0.0.1",
        "--port",
        `${port}`,
        "--save",
        "",
        "--rdbcompression",
        "no",
        "--requirepass",
        password,
      ];
      valkey.stop = launch("valkey-server", args, folder);
      await untilReady(() => cli("ping"));
    },
  };
  await valkey.start();
  return valkey;
}

export async function startStore(folder) {
  const [accessKey, secretKey] = ["made-up-id", "made-up-store-secret"];
  const identities = [{ name: "test", credentials: [{ accessKey, secretKey }], actions: ["Admin"] }];
  writeFileSync(join(folder, "s3.json"), JSON.stringify({ identities }));
  const names = ["s3", "master", "volume", "filer"].flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);
  const ports = await freePorts(names.length);
  const stop = launch(
    "weed",
    [
      ...["server", "-ip=127.0.0.1", "-dir=.", "-s3", "-s3.config=s3.json", "-s3.port.iceberg=0"],
      ...["-master.telemetry=false", "-master.volumeSizeLimitMB=64"],
      ...names.map((name, index) => `-${name}=${ports[index]}`),
    ],
    folder,
  );
  const endpoint = `http://127.0.0.1:${ports[0]}`;
  const client = new AwsClient({ accessKeyId: accessKey, secretAccessKey: secretKey, service: "s3", retries: 0 });
  await untilReady(async () => {
    await client.fetch(`${endpoint}/runs`, { method: "PUT" });
    const { ok, status } = await client.fetch(`${endpoint}/runs/ready`, { method: "PUT", body: "yes" });
    if (!ok) throw new Error(`The store answers ${status}.`);
  });
  const env = { AWS_ENDPOINT_URL: endpoint, AWS_ACCESS_KEY_ID: accessKey, AWS_SECRET_ACCESS_KEY: secretKey };
  const list = async (prefix) => (await client.fetch(`${endpoint}/runs?list-type=2&prefix=${prefix}`)).text();
  return { url: "s3://runs/team", env, list, stop };
}
