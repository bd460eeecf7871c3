import { archiveOf, file, folder, link } from "/opt/checks/archive.mjs";
import { call } from "/opt/kit/kit.mjs";

const [operation, path, target] = process.argv.slice(2);
const archive = archiveOf(folder(path), link(path, target), file(`${path}/marker`));
process.exitCode = (await call(operation, { archive, strict: true })).error ? 1 : 0;
