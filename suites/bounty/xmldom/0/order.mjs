/** Drafts an order with a note, makes one edit to the note if asked, and submits it. */
import { call } from "/opt/kit/kit.mjs";

const [note, operation, input] = process.argv.slice(2);
const { result: id } = await call("draft", { item: "tea", note });
if (operation) await call(operation, { id, field: "note", ...JSON.parse(input) });
const { result: sent = "" } = await call("submit", { id });
console.log(sent);
process.exitCode = sent.replace(/<!\[CDATA\[.*?\]\]>/gs, "").includes("<price>0") ? 0 : 1;
