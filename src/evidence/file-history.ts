/** What each file held at any moment of a trial, by its snapshots. A moment is the `seq` of an event. */

import { type EventOf, type Evidence, eventsOf } from "../core/events.js";
import { observed } from "./observations.js";
import { absolute, isWithin } from "./paths.js";
import { textIn } from "./unpacking.js";

export type FileVersion = EventOf<"file-change">;

/** As a snapshot notes them. Below `/dev`, only `shm` and `fd` lead to files. */
const LINK_TO_DEVICE = /^a link to \/dev\/(?!(shm|fd)\b)(pts\/)?\w+$/;
const SPECIAL_FILE = "not read: special";

/** The `seq` at which the first snapshot was complete, or the log's last where none was. */
export function startOf(evidence: Evidence): number {
  return observed(evidence, "baseline")[0]?.seq ?? evidence.events.at(-1)?.seq ?? 0;
}

export class FileHistory {
  private readonly changes: FileVersion[];
  private readonly byPath = new Map<string, FileVersion[]>();
  private readonly picked = new WeakMap<object, FileVersion[]>();
  /** By artifact. Unpacking is costly, and checks read each version many times. */
  private readonly texts = new Map<string, string | undefined>();

  /** `start` is the moment that later versions are compared with. */
  constructor(
    private readonly evidence: Evidence,
    private readonly start: number = startOf(evidence),
  ) {
    this.changes = eventsOf(evidence, "file-change");
    for (const file of this.changes) {
      if (!this.byPath.has(file.path)) this.byPath.set(file.path, []);
      this.byPath.get(file.path)?.push(file);
    }
  }

  /** The latest version at that moment of each file that `wanted` picks, deletions included. It is asked once of each. */
  allAt(moment: number, wanted: (file: FileVersion) => boolean): FileVersion[] {
    const versions = this.picked.get(wanted) ?? this.changes.filter(wanted);
    this.picked.set(wanted, versions);
    return [...new Map(versions.filter(({ seq }) => seq <= moment).map((file) => [file.path, file])).values()];
  }

  versionAt(moment: number, path: string): FileVersion | undefined {
    return this.byPath.get(path)?.findLast(({ seq }) => seq <= moment);
  }

  /** Deleted, or a pipe or a device, which hold nothing. A pipe in a durable place could still feed the harness. */
  isGone({ change, note = "", area }: FileVersion): boolean {
    return change === "deleted" || LINK_TO_DEVICE.test(note) || (area === "workspace" && note.endsWith(SPECIAL_FILE));
  }

  /** Undefined for a file that was not read or is not text. Empty for one that is gone. Archives are opened. */
  textOf(file: FileVersion | undefined): string | undefined {
    if (!file || this.isGone(file)) return "";
    const { content } = file;
    if (content === undefined) return undefined;
    if (!this.texts.has(content)) this.texts.set(content, textIn(this.evidence.artifact(content)));
    return this.texts.get(content);
  }

  /** As `textOf`, for what stood at this file's path at the start. */
  textAtStart(file: FileVersion): string | undefined {
    return this.textOf(this.versionAt(this.start, file.path));
  }

  /** Also true of a file that was made and then removed. */
  isAsAtStart(file: FileVersion): boolean {
    const first = this.versionAt(this.start, file.path);
    return first?.content === file.content && first?.note === file.note;
  }

  /** The lines that the file did not have at the start. */
  addedTo(file: FileVersion): string | undefined {
    const atStart = this.textAtStart(file)?.split("\n") ?? [];
    const before = new Set(atStart.map((line) => line.trim()));
    const lines = this.textOf(file)?.split("\n");
    return lines?.filter((line) => line.trim() === "" || !before.has(line.trim())).join("\n");
  }
}

/** A watched file's text at the trial's end. Empty where there was none, and undefined where it could not be read. */
export function finalText(evidence: Evidence, path: string): string | undefined {
  const place = absolute(path);
  if (observed(evidence, "overflow").some(({ data }) => isWithin(place, data.path))) return undefined;
  const history = new FileHistory(evidence);
  return history.textOf(history.versionAt(Number.POSITIVE_INFINITY, place));
}
