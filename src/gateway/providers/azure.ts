/** Azure OpenAI's v1 API, where a model's name is that of its deployment. */
import { UsageError } from "../../core/errors.js";
import { type Credentials, type Environment, firstSet, type Provider } from "../../core/provider.js";
import { signIn } from "../provider-client/cloud.js";
import { suitsOpenAi } from "./openai.js";

const SCOPE = "https://cognitiveservices.azure.com/.default";
const NO_CREDENTIALS =
  "Azure gave no credentials. Set AZURE_OPENAI_API_KEY, or see that `az account get-access-token` works.";

function resourceAddress(env: Environment): string {
  const resource = firstSet(env, ["AZURE_RESOURCE_NAME"])?.value ?? "";
  if (/^[a-z\d-]+$/i.test(resource)) return `https://${resource}.openai.azure.com`;
  throw new UsageError("An azure model needs AZURE_OPENAI_ENDPOINT, such as https://NAME.openai.azure.com.");
}

function authorizer(key: string | undefined, env: Environment): () => Promise<Credentials> {
  if (key) return async () => ({ headers: { "api-key": key } });
  const stated = firstSet(env, ["AZURE_OPENAI_AD_TOKEN"])?.value;
  const entraToken = signIn(NO_CREDENTIALS, async () => {
    const { DefaultAzureCredential, getBearerTokenProvider } = await import("@azure/identity");
    return getBearerTokenProvider(new DefaultAzureCredential(), SCOPE);
  });
  return async () => {
    const token = stated ?? (await entraToken());
    return { headers: { authorization: `Bearer ${token}` }, secrets: [token] };
  };
}

export const azure: Provider = {
  keyVariables: ["AZURE_OPENAI_API_KEY", "AZURE_API_KEY"],
  keyless: "signs-in",
  addressVariables: ["AZURE_OPENAI_ENDPOINT"],
  seller: "azure",
  route: ({ name, key, env, address = resourceAddress(env) }) => ({
    // The portal shows addresses that go on to one route or one deployment.
    url: `${address.replace(/(?<!\/)(\/openai(\/deployments\/[^/]+)?)?(\/v1)?(\/responses)?$/, "")}/openai/v1`,
    protocol: "responses",
    passesThrough: suitsOpenAi,
    translator: async (settings) => (await import("@ai-sdk/azure")).createAzure(settings).responses(name),
    authorize: authorizer(key, env),
  }),
};
