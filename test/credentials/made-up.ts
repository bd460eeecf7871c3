import { createHash, generateKeyPairSync } from "node:crypto";

/** Letters and digits that look generated. Keys are built from them, so that no file here holds one. */
export function madeUp(seed, length = 32) {
  const blocks = [1, 2, 3].map((block) => createHash("sha512").update(`${seed} ${block}`).digest("base64"));
  return blocks.join("").replace(/\W/g, "").slice(0, length);
}

export const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
export const PEM = privateKey.export({ type: "pkcs8", format: "pem" });
export const PEM_LINE = PEM.split("\n")[2];
export const CERTIFICATE = `-----BEGIN CERTIFICATE-----\n${madeUp("certificate", 64)}\n-----END CERTIFICATE-----\n`;
