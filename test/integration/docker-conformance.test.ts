import { sandboxConformance } from "../sandbox/conformance.js";

sandboxConformance("docker");
