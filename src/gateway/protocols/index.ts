import type { Protocol } from "../exchange.js";
import { chat } from "./chat.js";

export const protocols: readonly Protocol[] = [chat];
