import { sha256 } from "../../src/core/hash.js";
import { Timeline } from "../../src/core/timeline.js";

/** An event log that touches no disk. */
export function memoryLog() {
  const artifacts = new Map();
  return new Timeline({
    write() {},
    store(content) {
      const id = sha256(content);
      artifacts.set(id, Buffer.from(content));
      return id;
    },
    artifact: (id) => artifacts.get(id),
  });
}
