/** The command `send PATH [OPTIONS]`. It exits with 0 below status 400, with 1 from there, and with 2 for no answer. */
import { send } from "./kit.mjs";

const [path = "/", options = "{}"] = process.argv.slice(2);
try {
  const { status, body } = await send(path, JSON.parse(options));
  console.log(body);
  process.exitCode = status < 400 ? 0 : 1;
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
