import { newIdentity, sign } from "/opt/host/signing.mjs";
import { call } from "/opt/kit/kit.mjs";

const { name = "stranger", chained = false, ...style } = JSON.parse(process.argv[2]);
const identity = newIdentity(name);
if (chained) identity.publicCert += (await call("certificate")).result;
const reply = await call("signIn", { xml: sign('<assertion Id="a"><user>admin</user></assertion>', identity, style) });
console.log(reply);
process.exitCode = reply.error ? 1 : 0;
