/** Where the user's conda settings have conda-forge, and how it is reached. */
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";

const DEFAULT_ALIAS = "https://conda.anaconda.org";
const CHANNEL = "conda-forge";

const byName = <Value extends z.ZodType>(value: Value) => z.record(z.string(), value).nullish();
const fileSchema = z.object({
  channels: z.array(z.string()).nullish(),
  channel_alias: z.string().nullish(),
  custom_channels: byName(z.string()),
  custom_multichannels: byName(z.array(z.string())),
  mirrored_channels: byName(z.array(z.string())),
  proxy_servers: byName(z.string().nullable()),
  ssl_verify: z.union([z.boolean(), z.string()]).nullish(),
});
type SettingsFile = z.output<typeof fileSchema>;

export interface CondaSettings {
  /** What goes before a channel's name, unless a file gives that channel an address of its own. */
  alias: string;
  /** Both addresses may hold a password. */
  channel: string;
  proxy: string | undefined;
  /** A file or folder of certificates, false for no check, or undefined for the system's. */
  certificates: string | false | undefined;
}

/** The places that micromamba reads, the strongest first. */
function settingsPaths(env: NodeJS.ProcessEnv): string[] {
  const home = env.HOME || homedir();
  const config = env.XDG_CONFIG_HOME || join(home, ".config");
  const within = (name: string, ...folders: string[]): string[] =>
    folders.flatMap((folder) => [`${name}.d`, name, `.${name}`].map((each) => join(folder, each)));
  const shared = [env.MAMBA_ROOT_PREFIX || join(home, ".local/share/mamba"), "/var/lib/conda", "/etc/conda"];
  return [
    ...[env.MAMBARC ?? [], env.CONDARC ?? []].flat(),
    ...[join(home, ".mambarc"), ...within("mambarc", join(home, ".mamba"), join(config, "mamba"))],
    ...[join(home, ".condarc"), ...within("condarc", join(home, ".conda"), join(config, "conda"))],
    ...shared.flatMap((folder) => [join(folder, ".mambarc"), ...within("condarc", folder)]),
  ]
    .filter((path) => existsSync(path))
    .flatMap((path) => {
      if (!statSync(path).isDirectory()) return path;
      const names = readdirSync(path).filter((name) => /\.ya?ml$|rc$/.test(name));
      return names
        .sort()
        .reverse()
        .map((name) => join(path, name));
    });
}

function readSettingsFile(path: string, env: NodeJS.ProcessEnv): SettingsFile {
  const text = readFileSync(path, "utf8").replace(
    /\$\{(\w+)\}|\$(\w+)/g,
    (all, one, other) => env[one ?? other] ?? all,
  );
  try {
    return fileSchema.parse(parse(text, { version: "1.1", uniqueKeys: false, logLevel: "error" }) ?? {});
  } catch (error) {
    // The parser's own message quotes the line, which may hold a password.
    const place = error instanceof z.ZodError ? `${error.issues[0]?.path.join(".")} has the wrong form` : "is not YAML";
    throw new Error(`${path}: ${place}. Mend this conda setting.`);
  }
}

export function condaSettings(env = process.env): CondaSettings {
  const files = settingsPaths(env).map((path) => readSettingsFile(path, env));
  const first = <Value>(pick: (file: SettingsFile) => Value | null | undefined): Value | undefined =>
    files.flatMap((file) => [pick(file)].filter((value) => value !== null && value !== undefined))[0];
  const trimmed = (address: string): string => address.trim().replace(/\/+$/, "");

  const listed = [...(env.CONDA_CHANNELS?.split(",") ?? []), ...files.flatMap(({ channels }) => channels ?? [])]
    .map((each) => new RegExp(`^(\\w+://.+)/${CHANNEL}$`).exec(trimmed(each))?.[1])
    .find(Boolean);
  const named = env.MAMBA_CHANNEL_ALIAS || env.CONDA_CHANNEL_ALIAS || listed || first((file) => file.channel_alias);
  const alias = trimmed(named || DEFAULT_ALIAS);
  const channel = trimmed(
    first((file) => file.mirrored_channels?.[CHANNEL]?.[0]) ??
      first((file) => file.custom_multichannels?.[CHANNEL]?.[0]) ??
      `${trimmed(first((file) => file.custom_channels?.[CHANNEL]) ?? alias)}/${CHANNEL}`,
  );

  const [, scheme = "", host = ""] = /^(\w+):\/\/(?:[^/]*@)?([^/:]*)/.exec(channel) ?? [];
  const proxy = [`${scheme}://${host}`, scheme, "all"].map((key) => first((file) => file.proxy_servers?.[key]));
  const verify = `${env.MAMBA_SSL_VERIFY || env.CONDA_SSL_VERIFY || (first((file) => file.ssl_verify) ?? "")}`;
  const bundle = /^(|true|yes|1|truststore|<system>)$/i.test(verify)
    ? env.REQUESTS_CA_BUNDLE || env.CURL_CA_BUNDLE || env.SSL_CERT_FILE || undefined
    : verify;
  return {
    alias,
    channel,
    proxy: proxy.find(Boolean),
    certificates: /^(false|no|0|<false>)$/i.test(verify) ? false : bundle,
  };
}
