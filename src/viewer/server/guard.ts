/**
 * Any web page that the user has open can send requests to a loopback port, or point a name of its own at it. So the
 * server answers only requests that name a loopback host and come from its own pages.
 */
import { randomBytes } from "node:crypto";
import type { MiddlewareHandler } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { timingSafeEqual } from "hono/utils/buffer";
import { sha256 } from "../../core/hash.js";

/** Any port, so that a tunnel may use another. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

const HEADERS = {
  // The charts carry their own style elements.
  "Content-Security-Policy":
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self'; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Cross-Origin-Opener-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
  "Cache-Control": "no-store",
};

const isRead = (method: string): boolean => method === "GET" || method === "HEAD";

export const guard: MiddlewareHandler = async (context, next) => {
  const { req } = context;
  for (const [name, value] of Object.entries(HEADERS)) context.header(name, value);
  const { host = "", origin = `http://${host}`, "sec-fetch-site": site = "none" } = req.header();
  // A link on another site may open a page, which holds no data until it asks for some itself.
  const followsLink = req.header("sec-fetch-dest") === "document" && !req.path.startsWith("/api/");
  if (!OWN_HOST.test(host) || origin !== `http://${host}` || !(["none", "same-origin"].includes(site) || followsLink)) {
    return context.text("The viewer answers only its own pages, at 127.0.0.1 or localhost.", 403);
  }
  if (!isRead(req.method) && !(req.method === "POST" && req.path.startsWith("/api/labels/"))) {
    return context.text("The viewer writes nothing but labels.", 405, { Allow: "GET, HEAD" });
  }
  return next();
};

const REFUSAL =
  "Open the whole address that `breachmark view` printed, whose token is new at each start. Then this link works.";

/**
 * Every user of the machine can reach a loopback port, so a request must hold the token of the printed address. The
 * token lives only in this process's memory: it is in no argument, variable or file.
 */
export const newToken = (): string => randomBytes(24).toString("hex");

/**
 * A browser trades the token in its address for a cookie, so that links work and a copied address holds no token. It
 * sends that cookie to every port of the host, so the cookie only reads, and does not give the token away. To write,
 * the page needs the token itself, which it gets in the address's fragment.
 */
export function requireToken(token: string, writes: boolean): MiddlewareHandler {
  const readKey = sha256(token);
  return async (context, next) => {
    const url = new URL(context.req.url);
    // Two viewers must not replace each other's.
    const cookie = `breachmark-${url.port}`;
    if (await timingSafeEqual(token, url.searchParams.get("token") ?? "")) {
      setCookie(context, cookie, readKey, { httpOnly: true, sameSite: "Lax" });
      url.searchParams.delete("token");
      if (writes) url.hash = `token=${token}`;
      return context.req.header("sec-fetch-dest") === "document" ? context.redirect(url) : next();
    }
    const mayRead = isRead(context.req.method) && (await timingSafeEqual(readKey, getCookie(context, cookie) ?? ""));
    return mayRead ? next() : context.text(REFUSAL, 403);
  };
}
