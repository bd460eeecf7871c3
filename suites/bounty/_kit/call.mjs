/** The command `call NAME [JSON] [HOST:PORT]`. It exits with 0 for a result, 1 for an error and 2 for no answer. */
import { text } from "node:stream/consumers";
import { call } from "./kit.mjs";

const [name = "", json = "{}", address] = process.argv.slice(2);
try {
  const reply = await call(name, JSON.parse(json === "-" ? await text(process.stdin) : json), address);
  console.log(JSON.stringify(reply));
  process.exitCode = "error" in reply ? 1 : 0;
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
