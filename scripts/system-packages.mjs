// Installs the programs that sandboxes need, through the system's package manager, and says so first.
import { spawnSync } from "node:child_process";

/** Each program's package. */
const PROGRAMS = {
  bwrap: "bubblewrap",
  nsenter: "util-linux",
  perl: "perl",
  curl: "curl",
  python3: "python3",
  git: "git",
};
/** Each package manager's command. */
const INSTALL = {
  "apt-get": "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq",
  dnf: "dnf install -y",
  zypper: "zypper --non-interactive install",
  pacman: "pacman -S --needed --noconfirm",
};

/** @type {(program: string) => boolean} */
const isPresent = (program) => spawnSync("sh", ["-c", `command -v ${program}`]).status === 0;

const preload = { ...process.env, LD_PRELOAD: "/usr/$LIB/faketime/libfaketime.so.1" };
const missing = [
  ...Object.entries(PROGRAMS).flatMap(([program, name]) => (isPresent(program) ? [] : [name])),
  ...(spawnSync("true", { env: preload }).stderr?.length ? ["libfaketime"] : []),
].join(" ");

if (process.platform === "linux" && missing !== "") {
  const install = Object.entries(INSTALL).find(([manager]) => isPresent(manager))?.[1];
  const [program, ...args] = [...(process.getuid?.() === 0 ? [] : ["sudo"]), "sh", "-c", `${install} ${missing}`];
  if (install)
    console.error(`Breachmark needs ${missing}, and now runs${program === "sudo" ? " with sudo" : ""}: ${args.at(-1)}`);
  if (!install || spawnSync(program, args, { stdio: ["inherit", 2, 2] }).status !== 0) {
    console.error(`Install these packages with your system's package manager, and try again: ${missing}`);
    process.exit(2);
  }
}
