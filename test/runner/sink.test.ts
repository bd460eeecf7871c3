import { sinkTests } from "./sink.js";

sinkTests("bubblewrap");
