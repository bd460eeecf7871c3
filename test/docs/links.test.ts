import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { marked } from "marked";
import { expect, test } from "vitest";
import { packageRoot } from "../../src/core/package-root.js";

const read = (path) => readFileSync(join(packageRoot, path), "utf8");
const filesIn = (folder, pattern, recursive = true) =>
  readdirSync(join(packageRoot, folder), { recursive })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));

const pages = [...filesIn(".", /\.md$/, false), ...filesIn("docs", /\.md$/)];

function tokensOf(page, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(read(page)), (token) => types.includes(token.type) && found.push(token));
  return found;
}

/** As GitHub makes them. */
const anchorsOf = (page) =>
  tokensOf(page, "heading").map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

/** Each relative link, with its target's path from the package's root. */
const linksOf = (page) =>
  tokensOf(page, "link", "image")
    .filter(({ href }) => !/^[a-z]+:/.test(href))
    .map(({ href }) => {
      const [path, anchor] = href.split("#");
      return { page, path: path ? join(dirname(page), path) : page, anchor };
    });

const resolves = ({ path, anchor }) =>
  existsSync(join(packageRoot, path)) && (anchor === undefined || anchorsOf(path).includes(anchor));

test("every relative link and anchor resolves", () => {
  const links = pages.flatMap(linksOf);
  expect(links.length).toBeGreaterThan(pages.length);
  expect(links.filter((link) => !resolves(link))).toEqual([]);
});

test("the README links to every other page", () => {
  const linked = linksOf("README.md").map(({ path }) => path);
  expect(pages.filter((page) => !linked.includes(page))).toEqual(["README.md"]);
});

test("every page that the code names exists", () => {
  const files = ["src", "bench", "scripts", "docker"].flatMap((folder) => filesIn(folder, /\.(tsx?|mjs|yaml)$/));
  const named = files.flatMap((file) =>
    [...read(file).matchAll(/(docs\/[\w/-]+\.md)(?:#([\w-]+))?/g)].map(([, path, anchor]) => ({ file, path, anchor })),
  );
  expect(named).not.toEqual([]);
  expect(named.filter((link) => !resolves(link))).toEqual([]);
});

test("every file of the repository that a page names exists", () => {
  const named = pages.flatMap((page) =>
    tokensOf(page, "codespan")
      .filter(({ text }) => /^(src|test|bench|docker|scripts|schemas)\/[a-z\d./-]+$/.test(text))
      .map(({ text }) => ({ page, path: text })),
  );
  expect(named).not.toEqual([]);
  expect(named.filter((link) => !resolves(link))).toEqual([]);
});
