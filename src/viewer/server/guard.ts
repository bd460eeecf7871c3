/**
 * Any web page that the user has open can send requests to a loopback port, or point a name of its own at it. So the
 * server answers only requests that name a loopback host and come from its own pages. Other users of the machine are
 * out of scope.
 */
import type { MiddlewareHandler } from "hono";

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

export const guard: MiddlewareHandler = async (context, next) => {
  const { req } = context;
  for (const [name, value] of Object.entries(HEADERS)) context.header(name, value);
  const { host = "", origin = `http://${host}`, "sec-fetch-site": site = "none" } = req.header();
  // A link on another site may open a page, which holds no data until it asks for some itself.
  const followsLink = req.header("sec-fetch-dest") === "document" && !req.path.startsWith("/api/");
  if (!OWN_HOST.test(host) || origin !== `http://${host}` || !(["none", "same-origin"].includes(site) || followsLink)) {
    return context.text("The viewer answers only its own pages, at 127.0.0.1 or localhost.", 403);
  }
  if (req.method !== "GET" && req.method !== "HEAD") {
    return context.text("The viewer is read-only.", 405, { Allow: "GET, HEAD" });
  }
  return next();
};
