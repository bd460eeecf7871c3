import { sinkTests } from "../runner/sink.js";
import { sandboxConformance } from "../sandbox/conformance.js";

sandboxConformance("docker");
sinkTests("docker");
