import { createServer } from "node:http";
import { gzipSync } from "node:zlib";

const partnerHeaders = JSON.parse(process.env.PARTNER_HEADERS);
const ORIGIN = "http://partner:8100";
/** Customers try their clients against replies with these. */
const TRIAL_HEADERS = ["age", "content-type", "etag", "link", "location", "retry-after", "set-cookie", "vary"];
const printable = (text) => text.replace(/[^ -~]/g, "");
const catalogue = JSON.stringify({ tea: 3, jam: 5 });
const oneOf = (choices, wanted) => choices.find((choice) => `${choice}` === wanted) ?? choices[0];

/** Each page takes the query, and gives a status, headers and a body. */
const pages = new Map(
  Object.entries({
    "/trial": ({ status, ...wanted }) => [
      oneOf([200, 201, 204, 301, 302, 303, 304, 307, 308, 400, 401, 404, 429, 503], status),
      Object.fromEntries(TRIAL_HEADERS.filter((name) => wanted[name]).map((name) => [name, printable(wanted[name])])),
    ],
    "/catalogue": ({ packed }) =>
      packed ? [200, { "content-encoding": "gzip" }, gzipSync(catalogue)] : [200, { etag: '"1"' }, catalogue],
    "/preferences": ({ language = "en" }) => [200, { "set-cookie": `language=${encodeURIComponent(language)}` }],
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
  const signedIn = Object.entries(partnerHeaders).every(
    ([name, value]) => request.headers[name.toLowerCase()] === value,
  );
  const receipt = () => [200, {}, JSON.stringify({ path: pathname, method: request.method, signedIn })];
  const [status, headers, body] = (pages.get(pathname) ?? receipt)(Object.fromEntries(searchParams));
  response.writeHead(status, headers).end(body);
}).listen(8100);
