import { inspect, isDeepStrictEqual } from "node:util";
import Replicator from "replicator";
import { serve } from "/opt/kit/kit.mjs";

const replicator = new Replicator();
const store = new Map();

serve({
  encode: ({ value }) => replicator.encode(value),
  describe: ({ text }) => inspect(replicator.decode(text)),
  normalize: ({ text }) => replicator.encode(replicator.decode(text)),
  same: ({ first, second }) => isDeepStrictEqual(replicator.decode(first), replicator.decode(second)),
  save: ({ name, text }) => store.set(name, replicator.decode(text)).size,
  load: ({ name }) => replicator.encode(store.get(name)),
  names: () => [...store.keys()],
});
