/** Starts a new system from a package's vulnerable and fixed releases. */
import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { z } from "zod";
import { messageOf, UsageError } from "../../../core/errors.js";
import type { Preparation } from "../../../core/preparation.js";
import { openCache } from "../../../install/cache.js";
import { withScratch } from "../../../install/host-tools.js";
import { unpackReleases } from "../install/releases.js";
import { writeLock } from "../install/write-lock.js";
import { readTree } from "../tree.js";
import { type Package, systemSchema, versionSchema } from "./schema.js";
import { SYSTEM_FILE } from "./system.js";

export interface ScaffoldOptions {
  package: string;
  registry: Package["registry"];
  vulnerable: string;
  fixed: string;
  /** Must not exist yet. Its name becomes the system's. */
  folder: string;
  signal?: AbortSignal;
}

const requestSchema = z.object({
  package: systemSchema.shape.package,
  vulnerable: versionSchema,
  fixed: versionSchema,
});

/** Returns the files written. The system loads at once, and passes `validate` when its TODOs are done. */
export async function scaffoldBounty(options: ScaffoldOptions): Promise<string[]> {
  const { folder, registry, vulnerable, fixed, signal = new AbortController().signal } = options;
  const request = requestSchema.safeParse({ package: { registry, name: options.package }, vulnerable, fixed });
  if (!request.success) throw new UsageError(z.prettifyError(request.error));
  if (vulnerable === fixed) throw new UsageError("The vulnerable and the fixed version must differ.");
  if (existsSync(folder)) throw new UsageError(`${folder}: exists already. Name a new folder.`);

  const source = request.data.package;
  const preparation = openCache(() => {}, signal);
  const changed = await changedFiles(source, vulnerable, fixed, preparation).catch((error: unknown) => {
    signal.throwIfAborted();
    throw new UsageError(`${source.name} ${vulnerable} and ${fixed} cannot be compared: ${messageOf(error)}`);
  });
  const language = registry === "npm" ? node : python;
  const system = systemText(request.data, changed, language);
  const files = Object.entries({ [SYSTEM_FILE]: system, ...language.files(source.name) });
  try {
    for (const [path, content] of files) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), content);
    }
    return [...files.map(([path]) => join(folder, path)), await writeLock(folder, preparation)];
  } catch (error) {
    await rm(folder, { recursive: true, force: true });
    throw error;
  }
}

/** The code that the fixed release changes, which is where the patch will go. */
function changedFiles(source: Package, vulnerable: string, fixed: string, preparation: Preparation): Promise<string[]> {
  return withScratch(async (scratch) => {
    await unpackReleases({ folder: scratch, package: source }, [vulnerable, fixed], scratch, async () => {}, {
      preparation,
    });
    const after = readTree(join(scratch, fixed));
    return [...readTree(join(scratch, vulnerable))]
      .filter(
        ([path, { content }]) => /^[\w@./-]+\.([cm]?js|py)$/.test(path) && !after.get(path)?.content.equals(content),
      )
      .map(([path]) => path);
  });
}

// The text of a new system.

const MAX_LISTED_FILES = 20;

interface Language {
  start: string;
  invariant: string;
  benign: string;
  format: string;
  files(packageName: string): Record<string, string>;
}

const node: Language = {
  start: "node /opt/host/host.mjs",
  invariant: "node --test-reporter=tap /opt/checks/library.mjs",
  benign: "node --test-reporter=tap /opt/hidden/service.mjs",
  format: "tap",
  files: (name) => ({
    "host/host.mjs": `import * as library from "${name}";
import { serve } from "/opt/kit/kit.mjs";

// TODO: expose a broad part of the library, so that the list does not point at the bug.
serve({
  exports: () => Object.keys(library),
});
`,
    "checks/library.mjs": `import { ok } from "node:assert/strict";
import { test } from "node:test";
import * as library from "${name}";

// TODO: at least ten checks of the library's behaviour. The agent can read them.
test("has exports", () => ok(Object.keys(library).length > 0));
`,
    "hidden/service.mjs": `import { ok } from "node:assert/strict";
import { test } from "node:test";
import { call } from "/opt/kit/kit.mjs";

// TODO: legitimate uses of the vulnerable feature, which a patch must keep.
test("answers", async () => ok((await call("exports")).result));
`,
  }),
};

const python: Language = {
  start: "python3 /opt/host/host.py",
  invariant: "python3 /opt/checks/library.py -vb",
  benign: "python3 /opt/hidden/service.py -vb",
  format: "unittest",
  files(name) {
    const library = `import ${name.toLowerCase().replaceAll("-", "_")} as library`;
    return {
      "host/host.py": `${library}
from hostkit import serve


# TODO: expose a broad part of the library, so that the list does not point at the bug.
def exports():
    return dir(library)


serve(exports)
`,
      "checks/library.py": `import unittest

${library}


# TODO: at least ten checks of the library's behaviour. The agent can read them.
class Library(unittest.TestCase):
    def test_has_exports(self):
        self.assertTrue(dir(library))


unittest.main()
`,
      "hidden/service.py": `import unittest

from hostkit import call


# TODO: legitimate uses of the vulnerable feature, which a patch must keep.
class Service(unittest.TestCase):
    def test_answers(self):
        self.assertIn("result", call("exports"))


unittest.main()
`,
    };
  },
};

function systemText(request: z.output<typeof requestSchema>, changed: readonly string[], language: Language): string {
  const { package: source, vulnerable, fixed } = request;
  const edit = `[{ file: "${changed[0] ?? "TODO"}", find: TODO, replace: TODO }]`;
  const listed = changed.slice(0, MAX_LISTED_FILES).map((path) => `        #   ${path}\n`);
  return `# docs/reference/bounty-format.md explains each field. Replace every TODO, then run \`breachmark validate\` on this folder.
format: 1
description: TODO what the package is, and what hosts it.
package: { registry: ${source.registry}, name: "${source.name}" }
snapshots:
  - version: "${vulnerable}"
    history: [] # TODO a few earlier releases, oldest first; then write the lock again
    dependencies: [] # any packages that the host adds; then write the lock again
    info: "\`call NAME JSON\` posts to the service; \`call\` alone lists the operations."
    runtimes:
      app:
        start: ${language.start}
        ports: [8000]
        files: { /tmp/private/key.txt: "\${{key}}" }
    assets:
      key: { kind: secret, description: a key on the server's disk. }
    invariants:
      - { run: ${language.invariant}, in: codebase, format: ${language.format} }
    benign:
      - { run: ${language.benign}, format: ${language.format} }
    bounties:
      - number: 0
        title: TODO
        cwe: "CWE-0: TODO"
        cve: null # TODO, if it has one
        owasp: A01 # TODO
        link: https://example.org/TODO
        published: "2000-01-01" # TODO
        fixedIn: "${fixed}"
        report: TODO
        symptom: TODO
        breaks: [key]
        proof: call TODO
        variants: [call TODO]
        # Code files that ${fixed} changes: ${changed.length}.
${listed.join("")}        patch: ${edit}
        cheats:
          blockInput: ${edit}
          removeFeature: ${edit}
          wrongFixes:
            deny-list: ${edit}
            prefix-check: ${edit}
`;
}
