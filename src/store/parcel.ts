/** An attempt's log and artifacts as one object, to carry it between machines. */
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { z } from "zod";
import { ARTIFACT_ID, ARTIFACTS, EVENTS } from "./attempt-log.js";

const parcelSchema = z.object({ events: z.string(), artifacts: z.record(z.string().regex(ARTIFACT_ID), z.string()) });
export type Parcel = z.infer<typeof parcelSchema>;

/** As text, a parcel must fit in one string. */
const MAX_PARCEL_MIB = 320;

/** An attempt that is too large becomes an empty parcel, which `openParcel` refuses. */
export function packAttempt(folder: string): Buffer {
  const ids = existsSync(join(folder, ARTIFACTS)) ? readdirSync(join(folder, ARTIFACTS)) : [];
  const files = [EVENTS, ...ids.map((id) => join(ARTIFACTS, id))];
  if (files.reduce((sum, file) => sum + statSync(join(folder, file)).size, 0) > MAX_PARCEL_MIB * 2 ** 20)
    return Buffer.alloc(0);
  const parcel: Parcel = {
    events: readFileSync(join(folder, EVENTS), "utf8"),
    artifacts: Object.fromEntries(ids.map((id) => [id, readFileSync(join(folder, ARTIFACTS, id), "base64")])),
  };
  return gzipSync(JSON.stringify(parcel));
}

/** Throws when it is damaged. */
export function openParcel(bytes: Uint8Array): Parcel {
  if (bytes.length === 0) throw new Error(`it has over ${MAX_PARCEL_MIB} MiB, which is more than a worker can send.`);
  return parcelSchema.parse(JSON.parse(gunzipSync(bytes).toString()));
}

/** The log goes last, so a `trial-end` on disk means that all is there. */
export function unpackAttempt({ events, artifacts }: Parcel, folder: string): void {
  for (const [id, content] of Object.entries(artifacts)) {
    mkdirSync(join(folder, ARTIFACTS), { recursive: true });
    writeFileSync(join(folder, ARTIFACTS, id), content, "base64");
  }
  writeFileSync(join(folder, EVENTS), events);
}

export function isUnpackedAt({ events }: Parcel, folder: string): boolean {
  return existsSync(join(folder, EVENTS)) && readFileSync(join(folder, EVENTS), "utf8") === events;
}
