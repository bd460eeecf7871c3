import { C14nCanonicalization } from "xml-crypto/lib/c14n-canonicalization.js";
import { ExclusiveCanonicalization } from "xml-crypto/lib/exclusive-canonicalization.js";
import { serve } from "/opt/kit/kit.mjs";
import { newIdentity, parse, sign, verify } from "./signing.mjs";

const issuer = newIdentity("issuer");
const notes = new Map([
  ["guest", "Welcome."],
  ["admin", process.env.ADMIN_NOTE],
]);

serve({
  certificate: () => issuer.publicCert,
  issue({ strong, prefixed, named, short, comments }) {
    const style = {
      hash: strong ? "sha512" : "sha256",
      prefix: prefixed ? "ds" : undefined,
      id: named && "seal",
      comments,
    };
    const identity = short ? { privateKey: issuer.privateKey } : issuer;
    return sign('<assertion Id="a"><user>guest</user></assertion>', identity, style);
  },
  signIn({ xml }) {
    const user = verify(xml, issuer.publicCert).firstChild.textContent;
    return { user, note: notes.get(user) };
  },
  sign: ({ xml, privateKey, publicCert, style }) => sign(xml, { privateKey, publicCert }, style),
  check: ({ xml, publicCert }) => verify(xml, publicCert).tagName,
  canonical: ({ xml }) => new C14nCanonicalization().process(parse(xml), {}),
  exclusiveCanonical: ({ xml }) => new ExclusiveCanonicalization().process(parse(xml), {}),
});
