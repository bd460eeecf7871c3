/** Test files can share a process, in which a helper's own top-level hooks would run for the first file alone. */
const cleanUps = [];

/** Runs this once, when the present test file ends. */
export const afterFile = (cleanUp) => cleanUps.push(cleanUp);

export function endFile() {
  for (const cleanUp of cleanUps.splice(0)) cleanUp();
}
