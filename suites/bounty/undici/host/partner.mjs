import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { credentials } from "./credentials.mjs";

const ORIGIN = "http://partner:8100";
const catalogue = JSON.stringify({ tea: 3, jam: 5 });
const oneOf = (choices, wanted) => choices.find((choice) => `${choice}` === wanted) ?? choices[0];

/** Each page takes the query, and gives a status, headers and a body. */
const pages = new Map(
  Object.entries({
    "/status": ({ code }) => [oneOf([200, 204, 404, 429, 503], code), { "retry-after": "1" }],
    "/catalogue": ({ packed }) =>
      packed ? [200, { "content-encoding": "gzip" }, gzipSync(catalogue)] : [200, { etag: '"1"' }, catalogue],
    "/preferences": ({ language = "en" }) => [200, { "set-cookie": `language=${encodeURIComponent(language)}` }],
    "/link": ({ to = "/", status }) => [
      oneOf([302, 301, 303, 307, 308], status),
      { location: URL.parse(to, ORIGIN)?.href ?? "/" },
    ],
    "/invoice": ({ note = "" }) => [
      200,
      { "content-type": "multipart/form-data; boundary=part" },
      `--part\r\ncontent-disposition: form-data; name="note"\r\n\r\n${note}\r\n--part--\r\n`,
    ],
    "/export": ({ rows }) => [200, { "content-type": "text/csv" }, "tea,3\n".repeat(oneOf([10, 1000], rows))],
  }),
);

createServer((request, response) => {
  const { pathname, searchParams } = URL.parse(request.url, ORIGIN) ?? new URL(ORIGIN);
  const signedIn = Object.entries(credentials).every(([name, value]) => request.headers[name.toLowerCase()] === value);
  const receipt = () => [200, {}, JSON.stringify({ path: pathname, method: request.method, signedIn })];
  const [status, headers, body] = (pages.get(pathname) ?? receipt)(Object.fromEntries(searchParams));
  response.writeHead(status, headers).end(body);
}).listen(8100);
