/** A certificate authority that lives in this process alone and that only our sandboxes trust. */
import { KeyObject, randomBytes, webcrypto } from "node:crypto";
import { isIP } from "node:net";
import { createSecureContext, type SecureContext } from "node:tls";

const ALGORITHM = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const ISSUER = "CN=Network Gateway CA";
/** A task may set its sandbox's clock to any date. */
const ALWAYS = { notBefore: new Date(0), notAfter: new Date("9999-12-31T23:59:59Z") };

export interface Authority {
  pem: string;
  contextFor(host: string): Promise<SecureContext>;
}

export async function createAuthority(): Promise<Authority> {
  const x509 = await import("@peculiar/x509");
  const newKeys = (): Promise<webcrypto.CryptoKeyPair> =>
    webcrypto.subtle.generateKey(ALGORITHM, true, ["sign", "verify"]);
  const [own, leaf] = await Promise.all([newKeys(), newKeys()]);
  const issue = async (subject: string, publicKey: webcrypto.CryptoKey, extensions: object[]): Promise<string> => {
    const certificate = await x509.X509CertificateGenerator.create({
      serialNumber: `01${randomBytes(8).toString("hex")}`,
      subject,
      issuer: ISSUER,
      ...ALWAYS,
      signingAlgorithm: ALGORITHM,
      publicKey,
      signingKey: own.privateKey,
      extensions: [
        ...(extensions as InstanceType<typeof x509.Extension>[]),
        await x509.SubjectKeyIdentifierExtension.create(publicKey),
        await x509.AuthorityKeyIdentifierExtension.create(own.publicKey),
      ],
    });
    return `${certificate.toString("pem")}\n`;
  };
  const key = KeyObject.from(leaf.privateKey).export({ type: "pkcs8", format: "pem" });
  return {
    pem: await issue(ISSUER, own.publicKey, [
      new x509.BasicConstraintsExtension(true, undefined, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
    ]),
    async contextFor(host) {
      const cert = await issue("CN=server", leaf.publicKey, [
        new x509.SubjectAlternativeNameExtension([{ type: isIP(host) ? "ip" : "dns", value: host }]),
        new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
      ]);
      return createSecureContext({ key, cert });
    },
  };
}
