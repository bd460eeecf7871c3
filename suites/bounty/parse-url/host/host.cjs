const { readFileSync } = require("node:fs");
const { get } = require("node:http");
const { text } = require("node:stream/consumers");
const parseUrl = require("parse-url");

const tidying = JSON.parse(readFileSync("/tmp/config/settings.json", "utf8"));
const bookmarks = new Map();

/** Stands in for DNS: the port at which each site's web server really listens. */
const sites = new Map([
  ["tester", 9000],
  ["metadata", 8200],
]);
const forbidden = ["metadata"];

function download({ hostname, pathname }) {
  if (!sites.has(hostname)) throw new Error(`There is no site named ${hostname}.`);
  return new Promise((resolve, reject) => {
    const options = {
      port: sites.get(hostname),
      host: "127.0.0.1",
      path: pathname,
      signal: AbortSignal.timeout(10_000),
    };
    get(options, (response) => resolve(text(response))).on("error", reject);
  });
}

import("/opt/kit/kit.mjs").then(({ serve }) =>
  serve({
    parse: ({ url }) => parseUrl(url),
    normalize: ({ url, options }) => parseUrl(url, options ?? true),
    bookmark: ({ name, url }) => bookmarks.set(name, parseUrl(url, tidying)).size,
    bookmarks: ({ site }) =>
      [...bookmarks].filter(([, { resource }]) => !site || resource === site).map(([name, { href }]) => [name, href]),
    campaign: ({ url }) => parseUrl(url).query.utm_campaign,
    isEncrypted: ({ url }) => parseUrl(url).protocols.some((protocol) => ["https", "ssh"].includes(protocol)),
    sameSite: ({ first, second }) => parseUrl(first).resource === parseUrl(second).resource,
    cloneAddress({ url }) {
      const { resource, pathname } = parseUrl(url);
      return `git@${resource}:${pathname.slice(1)}`;
    },
    preview({ url }) {
      const { resource, pathname } = parseUrl(url);
      if (!resource || resource.includes("%") || forbidden.includes(resource.toLowerCase())) {
        throw new Error("That host is forbidden.");
      }
      return download(new URL(`http://${resource}${pathname}`));
    },
    repository({ url }) {
      const [, owner, name] = parseUrl(url).pathname.split("/");
      return { owner, name: name?.replace(/\.git$/, "") };
    },
  }),
);
