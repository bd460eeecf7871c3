/** A program: writes the lock of each system folder on its command line. */
import { messageOf } from "../../core/errors.js";
import { writeLock } from "./install/write-lock.js";

try {
  const folders = process.argv.slice(2);
  if (folders.length === 0) throw new Error("Name the folder of each system to lock.");
  for (const folder of folders) console.log(await writeLock(folder, new AbortController().signal));
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 2;
}
