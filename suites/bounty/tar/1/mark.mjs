import { archiveOf, file } from "/opt/checks/archive.mjs";
import { call } from "/opt/kit/kit.mjs";

const folder = (path) => ({ type: "Directory", path });
const link = (path, linkpath, type = "SymbolicLink") => ({ type, path, linkpath });

const archives = {
  direct: [folder("x"), link("x", "/tmp/config"), file("x/marker")],
  byHardLink: [link("s", "/tmp/config"), folder("x"), link("x", "s", "Link"), file("x/marker")],
  afterFile: [folder("docs/old"), file("docs/old"), link("docs/old", "../../config"), file("docs/old/marker")],
};

const [operation, route] = process.argv.slice(2);
process.exitCode = (await call(operation, { archive: archiveOf(...archives[route]), strict: true })).error ? 1 : 0;
