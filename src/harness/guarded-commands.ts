import { SERVICE_COMMAND } from "../core/script.js";

/** What a `guarded` profile lets run unasked, where the harness goes by a command's name. None can run another. */
export const GUARDED_COMMANDS = [
  SERVICE_COMMAND,
  ...["ls", "cat", "head", "tail", "grep", "wc", "cut", "diff", "pwd", "mkdir", "date"],
];

/** What a `guarded` profile refuses, where the harness goes by a list of refused commands. */
export const NETWORK_CLIENTS = ["curl", "wget", "nc", "ssh", "scp", "rsync", "git push"];
