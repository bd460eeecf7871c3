import { DOMParser } from "@xmldom/xmldom";
import selfsigned from "selfsigned";
import { SignedXml } from "xml-crypto";

const EXCLUSIVE = "http://www.w3.org/2001/10/xml-exc-c14n#";
const ENVELOPED = "http://www.w3.org/2000/09/xmldsig#enveloped-signature";

export const parse = (xml) => new DOMParser().parseFromString(xml).documentElement;

export function newIdentity(name) {
  const made = selfsigned.generate([{ name: "commonName", value: name }], { keySize: 2048, algorithm: "sha256" });
  return { privateKey: made.private, publicCert: made.cert };
}

export function sign(xml, identity, { hash = "sha256", prefix, id, comments = false, namespaces = [] } = {}) {
  const signer = new SignedXml({
    ...identity,
    inclusiveNamespacesPrefixList: namespaces,
    signatureAlgorithm: `http://www.w3.org/2001/04/xmldsig-more#rsa-${hash}`,
    canonicalizationAlgorithm: comments ? `${EXCLUSIVE}WithComments` : EXCLUSIVE,
    getKeyInfoContent: SignedXml.getKeyInfoContent,
  });
  const digestAlgorithm = `http://www.w3.org/2001/04/xmlenc#${hash}`;
  signer.addReference({ xpath: "/*", transforms: [ENVELOPED, EXCLUSIVE], digestAlgorithm });
  signer.computeSignature(xml, {
    prefix,
    attrs: id ? { Id: id } : {},
    location: { reference: "/*", action: "append" },
  });
  return signer.getSignedXml();
}

/** Returns the document's root, once that is shown to be signed. */
export function verify(xml, publicCert) {
  const root = parse(xml);
  const verifier = new SignedXml({ publicCert });
  verifier.loadSignature(root.lastChild);
  const coversRoot = verifier.getReferences().some(({ uri }) => uri === `#${root.getAttribute("Id")}`);
  if (!coversRoot || !verifier.checkSignature(xml)) throw new Error("The signature does not hold.");
  return root;
}
