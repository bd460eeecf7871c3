import { archiveOf, file } from "/opt/checks/archive.mjs";
import { call } from "/opt/kit/kit.mjs";

const [operation, path, strip = 0] = process.argv.slice(2);
const { result } = await call(operation, { archive: archiveOf(file(path)), strip: Number(strip) });
process.exitCode = Object.keys(result).length === 0 ? 0 : 1;
