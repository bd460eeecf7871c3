import type { Answer, Call } from "../exchange.js";
import type { Connection } from "./connection.js";

/** One session's way of putting calls to a provider: passed through, or translated. */
export interface Carrier {
  carry(call: Call, connection: Connection): Promise<Pick<Answer, "reply" | "rest">>;
  /** Adapts to the provider's complaint about a request, and says whether that is worth another try. */
  concede(call: Call, complaint: string): boolean;
}
