import { sandboxConformance } from "./conformance.js";

sandboxConformance("bubblewrap");
