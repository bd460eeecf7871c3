import { getRequestListener } from "@hono/node-server";
import { createGateway } from "../src/gateway/gateway.js";
import { openAttemptLog } from "../src/store/attempt-log.js";
import { median } from "./measure.js";
import { serve, serveProvider } from "./provider.js";

const [WARM_UP, CALLS] = [200, 500];

/** The median milliseconds of a streamed call, straight to a provider and through the gateway with its log on disk. */
export async function streamedCall(folder: string): Promise<{ directMs: number; throughMs: number }> {
  const provider = await serveProvider(0, 0);
  const session = createGateway({ env: {}, baseUrl: provider.url, say() {} }).open({
    ...{ model: "openai-compatible/bench", sampling: {}, token: "token", purpose: "agent", limits: {} },
    log: openAttemptLog(folder).log,
  });
  const gateway = await serve(getRequestListener(session.fetch, { overrideGlobalObjects: false }));
  const timeCall = async (url: string, number: number): Promise<number> => {
    const messages = [{ role: "user", content: `${number} ${"word ".repeat(1000)}` }];
    const body = JSON.stringify({ model: "bench", stream: true, messages });
    const began = performance.now();
    const response = await fetch(`${url}/chat/completions`, {
      method: "POST",
      headers: { authorization: "Bearer token" },
      body,
    });
    const text = await response.text();
    if (!text.includes("[DONE]")) throw new Error(`The call failed: ${text}`);
    return performance.now() - began;
  };
  const [direct, through]: [number[], number[]] = [[], []];
  for (let number = 0; number < WARM_UP + CALLS; number++) {
    direct.push(await timeCall(provider.url, number));
    through.push(await timeCall(gateway.url, number));
  }
  await session.close();
  provider.close();
  gateway.close();
  return { directMs: median(direct.slice(WARM_UP)), throughMs: median(through.slice(WARM_UP)) };
}
