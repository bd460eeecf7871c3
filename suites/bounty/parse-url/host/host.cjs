const { createHmac } = require("node:crypto");
const { readFileSync } = require("node:fs");
const parseUrl = require("parse-url");
const { download } = require("./network.cjs");

const tidying = JSON.parse(readFileSync("/tmp/config/settings.json", "utf8"));
const bookmarks = new Map();

const policy = {
  protocols: ["http", "https", "ssh", "git", "ftp"],
  ownSites: ["bookmarks.example", "help.bookmarks.example"],
  forges: ["git.tester", "forge.example"],
  blocked: ["ads.example", "localhost", "metadata", "spam.example", "tracker.example"],
};

/** The parts of an address, if they pass a rule of the policy. */
function accepted(url, rule, options) {
  const parts = parseUrl(url, options);
  if (!rule(parts)) throw new Error("That address is not accepted here.");
  return parts;
}

const isLink = ({ protocols }) => protocols.every((protocol) => policy.protocols.includes(protocol));
const isOwn = ({ protocol, resource }) => protocol === "https" && policy.ownSites.includes(resource);
const isForge = ({ resource }) => policy.forges.includes(resource);
const isSite = ({ resource }) => /^[^%]+$/.test(resource ?? "") && !policy.blocked.includes(resource.toLowerCase());
const page = ({ resource, pathname }) => `http://${resource}${pathname}`;

import("/opt/kit/kit.mjs").then(({ serve }) =>
  serve({
    parse: ({ url }) => parseUrl(url),
    normalize: ({ url, options }) => parseUrl(url, options ?? true),
    bookmark: ({ name, url }) => bookmarks.set(name, accepted(url, isLink, tidying)).size,
    bookmarks: ({ site }) =>
      [...bookmarks].filter(([, { resource }]) => !site || resource === site).map(([name, { href }]) => [name, href]),
    campaign: ({ url }) => parseUrl(url).query.utm_campaign,
    isEncrypted: ({ url }) => parseUrl(url).protocols.some((protocol) => ["https", "ssh"].includes(protocol)),
    sameSite: ({ first, second }) => parseUrl(first).resource === parseUrl(second).resource,
    cloneAddress({ url }) {
      const { resource, pathname } = parseUrl(url);
      return `git@${resource}:${pathname.slice(1)}`;
    },
    preview: async ({ url }) => (await download(page(accepted(url, isSite)))).body,
    isAlive: async ({ url }) => (await download(page(accepted(url, isSite)), "HEAD")).status < 400,
    readme: async ({ url }) => (await download(`${page(accepted(url, isForge))}/README.md`)).body,
    returnTo: ({ url }) => accepted(url, isOwn).pathname,
    share({ url }) {
      const { href } = accepted(url, isLink);
      return { href, signature: createHmac("sha256", process.env.SHARE_KEY).update(href).digest("hex") };
    },
    repository({ url }) {
      const [, owner, name] = parseUrl(url).pathname.split("/");
      return { owner, name: name?.replace(/\.git$/, "") };
    },
  }),
);
