const { get } = require("node:http");
const { text } = require("node:stream/consumers");
const parseUrl = require("parse-url");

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
  }),
);
