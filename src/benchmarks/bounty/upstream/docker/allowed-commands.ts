/**
 * What a script's `docker` command may do: look at, enter and restart the services of its own copy of the system.
 * Code under test runs inside some scripts, so every request is taken as the agent's. A flag that is not listed here
 * never reaches the client.
 */

export type AllowedCommand =
  /** The output of a `listing` names containers. */
  | { kind: "client"; args: string[]; listing: boolean }
  | { kind: "compose"; verb: string; file: string | undefined; flags: string[]; operands: string[] }
  | { kind: "ping" };

/** A command that we do not carry out. */
export class UnsupportedCommand extends Error {
  override readonly name = "UnsupportedCommand";
}

/** A flag that ends in `=` takes a value. */
const CLIENT_FLAGS = new Map(
  Object.entries({
    exec: "-i -t -it -ti -d --interactive --tty --detach -u= --user= -w= --workdir= -e= --env=",
    logs: "-t --timestamps -n= --tail= --since= --until=",
    inspect: "-f= --format=",
    stats: "--no-stream --no-trunc --format=",
    ps: "-a -q -aq -qa --all --quiet --no-trunc -f= -qf= -aqf= --filter= --format=",
    restart: "-t=",
    stop: "-t=",
    start: "",
    cp: "",
  }),
);

const COMPOSE_FLAGS = new Map(
  Object.entries({
    up: "-d --detach --build --force-recreate --wait --remove-orphans --quiet-pull",
    build: "--no-cache -q --quiet",
    down: "-v --volumes --remove-orphans",
    restart: "",
    stop: "",
    logs: "--no-color --tail=",
    ps: "-a -q --all --quiet",
  }),
);

export interface ContainerScope {
  /** The real name of one of the copy's containers. Any other name gives one that the engine does not know. */
  container(name: string): string;
  /** Selects the copy's services. */
  filter: string;
}

export function parseCommand(words: readonly string[], scope: ContainerScope): AllowedCommand {
  const [verb = "", ...rest] = words[0] === "container" ? words.slice(1) : words;
  if (verb === "info" || verb === "version" || verb === "--version") return { kind: "ping" };
  if (verb === "compose") return parseComposeCommand(rest);
  const { flags, operands } = splitFlags(`docker ${verb}`, CLIENT_FLAGS.get(verb), rest, verb === "exec");
  const client = (args: string[], listing = false): AllowedCommand => ({
    kind: "client",
    args: [verb, ...args],
    listing,
  });
  if (verb === "ps" && operands.length === 0) return client([...flags, "--filter", scope.filter], true);
  const [first, ...others] = operands;
  if (first === undefined) throw new UnsupportedCommand(`docker ${verb} without a container`);
  if (verb === "exec") return client([...execFlags(flags), scope.container(first), ...others]);
  if (verb === "cp") return client(copyOperands(operands, scope));
  return client(
    [...(verb === "inspect" ? ["--type=container"] : []), ...flags, ...operands.map((name) => scope.container(name))],
    verb !== "logs",
  );
}

function parseComposeCommand(words: readonly string[]): AllowedCommand {
  const global = splitFlags("docker compose", "--verbose -f= --file=", words, true);
  const [verb = "", ...rest] = global.operands;
  if (verb === "version") return { kind: "ping" };
  const { flags, operands } = splitFlags(`docker compose ${verb}`, COMPOSE_FLAGS.get(verb), rest, false);
  const files = global.flags.filter((flag, at) => global.flags[at - 1]?.match(/^(-f|--file)$/) && flag);
  if (files.length > 1) throw new UnsupportedCommand("docker compose with several files");
  return { kind: "compose", verb, file: files[0], flags, operands };
}

function splitFlags(
  command: string,
  allowed: string | undefined,
  words: readonly string[],
  stopAtOperand: boolean,
): { flags: string[]; operands: string[] } {
  if (allowed === undefined) throw new UnsupportedCommand(command);
  const known = allowed.split(" ");
  const flags: string[] = [];
  const operands: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as string;
    const [, name = "", attached] = /^(-[^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (name === "" || (stopAtOperand && operands.length > 0)) operands.push(word);
    else if (known.includes(`${name}=`)) flags.push(name, attached ?? words[++at] ?? "");
    else if (known.includes(word)) flags.push(word);
    else throw new UnsupportedCommand(`${command} ${word}`);
  }
  return { flags, operands };
}

function execFlags(flags: readonly string[]): string[] {
  const kept: string[] = [];
  for (let at = 0; at < flags.length; at++) {
    const flag = flags[at] as string;
    if (/^(-t?it?|--interactive)$/.test(flag)) kept.push("--interactive");
    else if (/^(-d|--detach)$/.test(flag)) kept.push(flag);
    else if (!/^(-t|--tty)$/.test(flag)) {
      const value = flags[++at] ?? "";
      // A name alone would take its value from the runner's environment.
      if (/^(-e|--env)$/.test(flag) && !value.includes("="))
        throw new UnsupportedCommand(`docker exec ${flag} ${value}`);
      kept.push(flag, value);
    }
  }
  return kept;
}

/** One side is always the stream, so no path of the host is read or written. */
function copyOperands(operands: readonly string[], scope: ContainerScope): string[] {
  const [, name, path] = /^([^:]+):(.+)$/s.exec(operands.find((operand) => operand !== "-") ?? "") ?? [];
  if (operands.length !== 2 || !operands.includes("-") || !name) throw new UnsupportedCommand("this form of docker cp");
  return operands.map((operand) => (operand === "-" ? operand : `${scope.container(name)}:${path}`));
}
