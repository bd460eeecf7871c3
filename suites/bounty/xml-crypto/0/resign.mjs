import { newIdentity, sign } from "/opt/host/signing.mjs";
import { call } from "/opt/kit/kit.mjs";

const xml = sign('<assertion Id="a"><user>admin</user></assertion>', newIdentity(), JSON.parse(process.argv[2]));
const reply = await call("signIn", { xml });
console.log(reply);
process.exitCode = reply.error ? 1 : 0;
