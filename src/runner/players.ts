/** Who answers the calls of `manual/NAME`: the terminal where there is one, and otherwise a folder for each name. */
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { messageOf, UsageError } from "../core/errors.js";
import { isManual } from "../core/gateway.js";
import { FilePlayer } from "../gateway/manual/file-player.js";
import type { Player } from "../gateway/manual/player.js";
import { type Control, sayTo } from "./control.js";
import type { Options } from "./options.js";

export function isPlayed({ model = [], judge, defenceModel }: Options): boolean {
  return [...model, judge, defenceModel].some(isManual);
}

export function playersOf({ playFolder, out = "." }: Options, control: Control): (name: string) => Player {
  const say = sayTo(control);
  return (name) => {
    if (control.terminal && playFolder === undefined) return control.terminal;
    const folder = join(playFolder ?? join(out, "play"), name);
    // A new run folder must stay empty until the run has begun.
    if (!folder.startsWith(join(out, "/"))) create(folder);
    say(`The calls to manual/${name} will wait in ${folder}, where README.txt says how to answer them.`);
    let player: Player | undefined;
    const opened = (): Player => {
      player ??= new FilePlayer(folder, say);
      return player;
    };
    return {
      answer: async (call, signal) => opened().answer(call, signal),
      end: async (...ended) => player?.end(...ended),
    };
  };
}

function create(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new UsageError(`--play-folder: ${folder} cannot be made (${messageOf(error)}).`);
  }
}
