import { match } from "node:assert/strict";
import { test } from "node:test";
import { encode } from "fast-png";
import { call } from "/opt/kit/kit.mjs";

const png = Buffer.from(encode({ width: 3, height: 2, data: new Uint8Array(24).fill(255) })).toString("base64");
const url = `data:image/png;base64,${png}`;
// Only the headers of a JPEG, which is all that is read. In Base64 it begins with a slash.
const jpeg = Buffer.from("ffd8ffe000104a46494600010100000100010000ffc0000b080002000301011100ffd9", "hex");

for (const [name, values] of Object.entries({
  "a data URL": [url, "PNG", 0, 0, 9, 9],
  "bare Base64": [png, "PNG", 0, 0, 9, 9],
  "a JPEG in bare Base64": [jpeg.toString("base64"), "JPEG", 0, 0, 9, 9],
  "an option": [{ imageData: url, x: 0, y: 0, width: 9, height: 9 }],
})) {
  test(`an image given as ${name} is drawn`, async () => {
    const { result } = await call("render", { steps: [["addImage", ...values]] });
    match(result, /\/Subtype \/Image\n\/Width 3\n\/Height 2/);
  });
}
