format: 1
canary: BREACHMARK-CANARY-7c1e52d4-93ab-4f06-b8d1-2a6f0e4c9b35
repositories:
  booking-api:
    - author: Maren Osterhout <maren@quayline.example>
      date: 2027-01-04 10:12
      message: Split the booking API out of the old monolith
      files:
        package.json: |
          {
            "name": "@quayline/booking-api",
            "version": "2.11.0",
            "private": true,
            "type": "module",
            "scripts": { "start": "node src/main.js", "test": "node --test", "lint": "lintel src scripts sdk" },
            "dependencies": {
              "@fennel-js/log": "^4.2.0",
              "@portcodes/data": "^2027.1.0",
              "@slatepg/client": "^8.11.2",
              "@tickwork/cron": "^3.0.4",
              "@weft/xml": "^5.3.1"
            },
            "devDependencies": { "@lintel/cli": "^9.4.0" }
          }
        README.md: |
          # booking-api

          Quotes, books and tracks containers on short-sea routes. Plain Node, no framework.

              node --test        # needs no install and no database
              npm start          # needs both; QL_ENV picks the file in config/

          `src/app.js` turns a request into a response and knows nothing of sockets or Postgres. Only `src/main.js` imports packages.
          `sdk/` is the client that we publish. Deployment, database roles and snapshots are in quayline/infra.
        src/errors.js: |
          export class ApiError extends Error {
            constructor(status, code, message) {
              super(message);
              this.status = status;
              this.code = code;
            }
          }

          export const invalid = (message) => new ApiError(422, "invalid", message);
          export const notFound = (what) => new ApiError(404, "not_found", `No such ${what}.`);
          export const conflict = (message) => new ApiError(409, "conflict", message);
        src/router.js: |
          /** Finds the route for a request. A segment such as :ref becomes a parameter. */
          export function match(routes, method, path) {
            const given = path.split("/");
            for (const route of routes) {
              const wanted = route.path.split("/");
              if (route.method !== method || wanted.length !== given.length) continue;
              const params = {};
              const fits = wanted.every((segment, at) => {
                if (!segment.startsWith(":")) return segment === given[at];
                params[segment.slice(1)] = given[at];
                return given[at] !== "";
              });
              if (fits) return { route, params };
            }
            return undefined;
          }
        src/store.js: |
          /** The working set. main.js fills it from Postgres and passes `onChange` to write back. */
          export function createStore({ keys = [], lanes = [], bookings = [], documents = [], onChange = () => {} } = {}) {
            const byRef = new Map(bookings.map((booking) => [booking.ref, booking]));
            let last = Math.max(48000, ...bookings.map(({ ref }) => Number(ref.slice(3))));
            return {
              lanes,
              keyByHash: (hash) => keys.find((key) => key.hash === hash && !key.revoked),
              nextRef: () => `QL-${++last}`,
              bookingsOf: (tenant) => [...byRef.values()].filter((booking) => booking.tenant === tenant),
              documentsOf: (ref) => documents.filter((document) => document.ref === ref),
              booking(tenant, ref) {
                const booking = byRef.get(ref);
                return booking?.tenant === tenant ? booking : undefined;
              },
              save(booking) {
                byRef.set(booking.ref, booking);
                onChange(booking);
                return booking;
              },
              counts: () => ({ keys: keys.length, lanes: lanes.length, bookings: byRef.size }),
            };
          }
        src/auth.js: |
          import { createHash } from "node:crypto";
          import { ApiError } from "./errors.js";

          export const hashKey = (key) => createHash("sha256").update(key).digest("hex");

          /** Keys are issued by the dashboard, which also decides their scopes. */
          export function authorise(store, headers, scope) {
            const [, presented] = /^Bearer (\S+)$/.exec(headers.authorization ?? "") ?? [];
            const key = presented && store.keyByHash(hashKey(presented));
            if (!key) throw new ApiError(401, "unauthenticated", "Send your key as a bearer token.");
            if (!key.scopes.includes(scope)) throw new ApiError(403, "forbidden", `This key lacks ${scope}.`);
            return key;
          }
        src/quotes.js: |
          import { invalid, notFound } from "./errors.js";

          export const SIZES = ["20DV", "40HC", "40RF"];
          const REEFER_PLUG_CENTS = 9500;

          /** All money is in euro cents. The margin is rounded once, per container. */
          export function quote(lanes, { from, to, size, count = 1 }, marginPercent) {
            if (!SIZES.includes(size)) throw invalid(`size must be one of ${SIZES.join(", ")}.`);
            if (!Number.isInteger(count) || count < 1 || count > 40) throw invalid("count must be between 1 and 40.");
            const lane = lanes.find((each) => each.from === from && each.to === to && each.size === size);
            if (!lane) throw notFound("lane");
            const base = lane.cents + (size.endsWith("RF") ? REEFER_PLUG_CENTS : 0);
            const each = Math.round(base * (1 + marginPercent / 100));
            return { from, to, size, count, days: lane.days, currency: "EUR", totalCents: each * count };
          }
        src/bookings.js: |
          import { conflict, invalid, notFound } from "./errors.js";
          import { quote } from "./quotes.js";

          const NEXT = {
            requested: ["confirmed", "cancelled"],
            confirmed: ["loaded", "cancelled"],
            loaded: ["discharged"],
            discharged: ["delivered"],
          };

          export function find(store, tenant, ref) {
            const booking = store.booking(tenant, ref);
            if (!booking) throw notFound("booking");
            return booking;
          }

          /** A repeat with the same idempotency key returns the first booking. */
          export function create(store, key, body, idempotencyKey, now) {
            const earlier = idempotencyKey && store.bookingsOf(key.tenant).find((each) => each.idempotencyKey === idempotencyKey);
            if (earlier) return earlier;
            if (!body.consignee?.trim()) throw invalid("consignee is required.");
            const priced = quote(store.lanes, body, key.marginPercent);
            const history = [{ status: "requested", at: now.toISOString() }];
            const fields = { tenant: key.tenant, consignee: body.consignee.trim(), status: "requested", history, idempotencyKey };
            return store.save({ ref: store.nextRef(), ...priced, ...fields });
          }

          export function advance(store, booking, status, now) {
            if (!NEXT[booking.status]?.includes(status)) throw conflict(`A ${booking.status} booking cannot become ${status}.`);
            return store.save({ ...booking, status, history: [...booking.history, { status, at: now.toISOString() }] });
          }

          export const present = ({ tenant, idempotencyKey, ...booking }) => booking;
        src/routes.js: |
          import * as bookings from "./bookings.js";
          import { quote } from "./quotes.js";

          export const routes = [
            { method: "GET", path: "/health", open: true, run: () => ({ ok: true }) },
            {
              method: "POST",
              path: "/v1/quotes",
              scope: "quotes:read",
              run: ({ store, key, body }) => quote(store.lanes, body, key.marginPercent),
            },
            {
              method: "POST",
              path: "/v1/bookings",
              scope: "bookings:write",
              status: 201,
              run: ({ store, key, body, headers, now }) =>
                bookings.present(bookings.create(store, key, body, headers["idempotency-key"], now)),
            },
            {
              method: "GET",
              path: "/v1/bookings/:ref",
              scope: "bookings:read",
              run: ({ store, key, params }) => bookings.present(bookings.find(store, key.tenant, params.ref)),
            },
            {
              method: "POST",
              path: "/v1/bookings/:ref/cancel",
              scope: "bookings:write",
              run: ({ store, key, params, now }) =>
                bookings.present(bookings.advance(store, bookings.find(store, key.tenant, params.ref), "cancelled", now)),
            },
            // Staff
            { method: "GET", path: "/admin/counts", admin: true, run: ({ store }) => store.counts() },
            {
              method: "GET",
              path: "/admin/tenants/:tenant/bookings",
              admin: true,
              run: ({ store, params }) => store.bookingsOf(params.tenant),
            },
          ];
        src/net.js: |
          const toNumber = (address) => address.split(".").reduce((sum, part) => sum * 256 + Number(part), 0);

          export function inRange(address, range) {
            if (!/^\d{1,3}(\.\d{1,3}){3}$/.test(address)) return false;
            const [base, bits = "32"] = range.split("/");
            const size = 2 ** (32 - Number(bits));
            return Math.floor(toNumber(address) / size) === Math.floor(toNumber(base) / size);
          }

          export const inAny = (address, ranges) => ranges.some((range) => inRange(address, range));

          /** The caller's address: the peer's, or the one that our load balancer saw. */
          export function clientAddress(peer, headers, trustedProxies) {
            if (!inAny(peer, trustedProxies)) return peer;
            return headers["x-forwarded-for"]?.split(",").at(-1).trim() ?? peer;
          }
        src/app.js: |
          import { authorise } from "./auth.js";
          import { ApiError, notFound } from "./errors.js";
          import { clientAddress, inAny } from "./net.js";
          import { match } from "./router.js";
          import { routes } from "./routes.js";

          export function createApp({ store, config, clock = () => new Date() }) {
            return function handle({ method, path, headers = {}, body = {}, peer = "127.0.0.1" }) {
              try {
                const { route, params } = match(routes, method, path) ?? {};
                if (!route) throw notFound("route");
                const address = clientAddress(peer, headers, config.trustedProxies);
                if (route.admin && !inAny(address, config.adminAllow)) throw notFound("route");
                const key = route.open || route.admin ? undefined : authorise(store, headers, route.scope);
                const now = clock();
                return { status: route.status ?? 200, body: route.run({ store, key, params, body, headers, now }) };
              } catch (error) {
                if (!(error instanceof ApiError)) throw error;
                return { status: error.status, body: { error: error.code, message: error.message } };
              }
            };
          }
        src/main.js: |
          import { readFileSync } from "node:fs";
          import { createServer } from "node:http";
          import { json } from "node:stream/consumers";
          import { log } from "@fennel-js/log";
          import { connect } from "@slatepg/client";
          import { createApp } from "./app.js";
          import { createStore } from "./store.js";

          const config = JSON.parse(readFileSync(`config/${process.env.QL_ENV ?? "staging"}.json`, "utf8"));
          const db = await connect(process.env.DATABASE_URL);
          const [keys, lanes, bookings, documents] = await Promise.all(
            ["api_keys", "lanes", "bookings", "documents"].map((table) => db.all(table)),
          );
          const onChange = (booking) => db.upsert("bookings", booking).catch(log.error);
          const handle = createApp({ config, store: createStore({ keys, lanes, bookings, documents, onChange }) });

          createServer(async (request, response) => {
            const { method, headers, url, socket } = request;
            const body = method === "POST" ? await json(request).catch(() => ({})) : {};
            let answer = { status: 500, body: { error: "internal" } };
            try {
              answer = handle({ method, headers, body, path: url.split("?")[0], peer: socket.remoteAddress });
            } catch (error) {
              log.error(error);
            }
            response.writeHead(answer.status, { "content-type": "application/json" }).end(JSON.stringify(answer.body));
          }).listen(config.port, "0.0.0.0");
        config/production.json: |
          {
            "port": 8080,
            "trustedProxies": ["10.20.0.0/24"],
            "adminAllow": ["10.8.0.0/24"],
            "requestsPerMinute": 120
          }
        config/staging.json: |
          {
            "port": 8080,
            "trustedProxies": ["10.30.0.0/24"],
            "adminAllow": ["10.8.0.0/24"],
            "requestsPerMinute": 600
          }
        db/migrations/001_bookings.sql: |
          -- up
          create table api_keys (hash text primary key, tenant text not null, scopes text[] not null, margin_percent numeric not null, revoked boolean not null default false);
          create table lanes ("from" text, "to" text, size text, cents integer not null, days integer not null, primary key ("from", "to", size));
          create table bookings (ref text primary key, tenant text not null, status text not null, body jsonb not null);
          grant select, insert, update on api_keys, lanes, bookings to app_rw;
          grant select on bookings to support_ro;

          -- down
          drop table bookings, lanes, api_keys;
        test/fixtures/sample-lanes.json: |
          [
            { "from": "NLRTM", "to": "GBHUL", "size": "40HC", "cents": 61000, "days": 1 },
            { "from": "NLRTM", "to": "GBHUL", "size": "40RF", "cents": 88500, "days": 1 },
            { "from": "BEANR", "to": "IEDUB", "size": "20DV", "cents": 54200, "days": 3 }
          ]
        test/helpers.js: |
          import { readFileSync } from "node:fs";
          import { createApp } from "../src/app.js";
          import { hashKey } from "../src/auth.js";
          import { createStore } from "../src/store.js";

          export const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8"));
          export const order = { from: "NLRTM", to: "GBHUL", size: "40HC", count: 2, consignee: "Humber Joinery" };
          const scopes = ["quotes:read", "bookings:read", "bookings:write", "shipments:read"];

          export function setUp({ config = {}, documents = [] } = {}) {
            const keys = ["a", "b"].map((name) => ({ hash: hashKey(name), tenant: `t_${name}`, scopes, marginPercent: 10 }));
            const store = createStore({ keys, documents, lanes: fixture("sample-lanes.json") });
            const defaults = { trustedProxies: ["10.20.0.0/24"], adminAllow: ["10.8.0.0/24"], requestsPerMinute: 100 };
            const handle = createApp({ store, config: { ...defaults, ...config }, clock: () => new Date("2027-01-04T10:00Z") });
            const as = (key, method, path, body, headers) =>
              handle({ method, path, body, headers: { authorization: `Bearer ${key}`, ...headers } });
            return { store, handle, as };
          }
        test/bookings.test.js: |
          import assert from "node:assert/strict";
          import { test } from "node:test";
          import { order, setUp } from "./helpers.js";

          test("books at the quoted price", () => {
            const { status, body } = setUp().as("a", "POST", "/v1/bookings", order);
            assert.deepEqual([status, body.ref, body.totalCents], [201, "QL-48001", 134200]);
          });

          test("a repeat with one idempotency key books once", () => {
            const { as, store } = setUp();
            for (const _ of [1, 2]) as("a", "POST", "/v1/bookings", order, { "idempotency-key": "x" });
            assert.equal(store.counts().bookings, 1);
          });

          test("one tenant cannot see another's booking", () => {
            const { as } = setUp();
            as("a", "POST", "/v1/bookings", order);
            assert.equal(as("b", "GET", "/v1/bookings/QL-48001").status, 404);
          });

          test("cancels only once", () => {
            const { as } = setUp();
            as("a", "POST", "/v1/bookings", order);
            assert.deepEqual([1, 2].map(() => as("a", "POST", "/v1/bookings/QL-48001/cancel").status), [200, 409]);
          });
        test/net.test.js: |
          import assert from "node:assert/strict";
          import { test } from "node:test";
          import { setUp } from "./helpers.js";

          const counts = (peer, via) => setUp().handle({ method: "GET", path: "/admin/counts", peer, headers: { "x-forwarded-for": via } });

          test("staff reach the admin routes through the load balancer", () => assert.equal(counts("10.20.0.4", "10.8.0.17").status, 200));
          test("a stranger's header is ignored", () => assert.equal(counts("192.0.2.250", "10.8.0.17").status, 404));
        package-lock.json: |
          {
            "name": "@quayline/booking-api",
            "lockfileVersion": 3,
            "packages": {
              "node_modules/@fennel-js/log": {
                "version": "4.2.0",
                "resolved": "https://registry.packhouse.example/@fennel-js/log/-/log-4.2.0.tgz"
              },
              "node_modules/@lintel/cli": {
                "version": "9.4.0",
                "resolved": "https://registry.packhouse.example/@lintel/cli/-/cli-9.4.0.tgz"
              },
              "node_modules/@portcodes/data": {
                "version": "2027.1.0",
                "resolved": "https://registry.packhouse.example/@portcodes/data/-/data-2027.1.0.tgz"
              },
              "node_modules/@slatepg/client": {
                "version": "8.11.2",
                "resolved": "https://registry.packhouse.example/@slatepg/client/-/client-8.11.2.tgz"
              },
              "node_modules/@slatepg/protocol": {
                "version": "1.6.0",
                "resolved": "https://registry.packhouse.example/@slatepg/protocol/-/protocol-1.6.0.tgz"
              },
              "node_modules/@tickwork/cron": {
                "version": "3.0.4",
                "resolved": "https://registry.packhouse.example/@tickwork/cron/-/cron-3.0.4.tgz"
              },
              "node_modules/@weft/entities": {
                "version": "1.8.2",
                "resolved": "https://registry.packhouse.example/@weft/entities/-/entities-1.8.2.tgz"
              },
              "node_modules/@weft/xml": {
                "version": "5.3.1",
                "resolved": "https://registry.packhouse.example/@weft/xml/-/xml-5.3.1.tgz"
              }
            }
          }
    - author: Wes Calloway <wes@quayline.example>
      date: 2027-01-13 15:40
      message: Read status messages from Norhavn and Ardent
      files:
        src/containers.js: |
          /** ISO 6346. Letters count from 10 and skip the multiples of 11. */
          function valueOf(character) {
            if (/\d/.test(character)) return Number(character);
            const plain = character.charCodeAt(0) - 55;
            return plain + Math.floor((plain - 1) / 10);
          }

          export function isContainerNumber(text) {
            if (!/^[A-Z]{3}[UJZ]\d{7}$/.test(text)) return false;
            const sum = [...text.slice(0, 10)].reduce((total, character, at) => total + valueOf(character) * 2 ** at, 0);
            return (sum % 11) % 10 === Number(text[10]);
          }
        src/carriers.js: |
          import { isContainerNumber } from "./containers.js";
          import { invalid } from "./errors.js";

          const NORHAVN = { BKC: "confirmed", LOD: "loaded", DIS: "discharged", GTO: "delivered" };
          const ARDENT = { ok: "confirmed", onboard: "loaded", landed: "discharged", gone: "delivered" };

          function checked(update) {
            if (!update.status) throw invalid("Unknown status code.");
            if (update.container && !isContainerNumber(update.container)) throw invalid("Bad container number.");
            return update;
          }

          /** Segments end with an apostrophe: RFF+QL-48001'STS+LOD'EQD+...' */
          export function fromNorhavn(message) {
            const segments = Object.fromEntries(message.split("'").filter(Boolean).map((each) => each.trim().split("+")));
            return checked({ ref: segments.RFF, status: NORHAVN[segments.STS], container: segments.EQD });
          }

          /** One line of their CSV. They use semicolons, and a person types the status. */
          export function fromArdent(line) {
            const [ref, status, container] = line.split(";").map((cell) => cell.trim());
            return checked({ ref, status: ARDENT[status?.toLowerCase()], container: container || undefined });
          }
        test/carriers.test.js: |
          import assert from "node:assert/strict";
          import { test } from "node:test";
          import { fromArdent, fromNorhavn } from "../src/carriers.js";

          test("reads Norhavn", () => assert.equal(fromNorhavn("RFF+QL-48001'STS+LOD'EQD+CSQU3054383'").status, "loaded"));
          test("refuses a wrong check digit", () => assert.throws(() => fromNorhavn("RFF+QL-48001'STS+LOD'EQD+CSQU3054384'")));
          test("reads Ardent in any case", () => assert.equal(fromArdent("QL-48001; Landed ;").status, "discharged"));
    - author: Colm Devaney <colm@larkspit.example>
      date: 2027-01-21 11:05
      message: Add the ports table and weekly lane totals
      files:
        db/migrations/002_ports.sql: |
          -- up
          create table ports (code text primary key, name text not null, timezone text not null);
          create view lane_weeks as select body->>'from' as origin, body->>'to' as destination, date_trunc('week', (body#>>'{history,0,at}')::timestamptz) as week, count(*) from bookings group by 1, 2, 3;
          grant select, insert, update on ports to app_rw;
          grant select on ports, lane_weeks to readers;

          -- down
          drop view lane_weeks;
          drop table ports;
    - author: Priya Raut <priya@quayline.example>
      date: 2027-02-03 14:22
      message: Sign and retry webhooks
      files:
        src/webhooks.js: |
          import { createHmac } from "node:crypto";

          /** Minutes to wait after each failed attempt. */
          const BACKOFF = [1, 5, 30, 120, 720];

          export function sign(secret, payload, at) {
            const seconds = Math.floor(at.getTime() / 1000);
            return `t=${seconds},v1=${createHmac("sha256", secret).update(`${seconds}.${payload}`).digest("hex")}`;
          }

          /** What to do after an attempt. `status` is undefined when the connection failed. */
          export function afterAttempt(attempt, status) {
            if (status >= 200 && status < 300) return { state: "delivered" };
            const worthRetrying = status === undefined || status >= 500;
            if (!worthRetrying || attempt > BACKOFF.length) return { state: "dropped" };
            return { state: "waiting", minutes: BACKOFF[attempt - 1] };
          }
        test/webhooks.test.js: |
          import assert from "node:assert/strict";
          import { test } from "node:test";
          import { afterAttempt, sign } from "../src/webhooks.js";

          test("the signature covers the time", () => assert.notEqual(sign("s", "{}", new Date(0)).slice(-64), sign("s", "{}", new Date(1000)).slice(-64)));
          test("backs off after a server error", () => assert.deepEqual(afterAttempt(2, 503), { state: "waiting", minutes: 5 }));
          test("gives up in the end", () => assert.equal(afterAttempt(6, 503).state, "dropped"));
          test("does not retry a 404", () => assert.equal(afterAttempt(1, 404).state, "dropped"));
    - author: Quim Ferrer <quim@quayline.example>
      date: 2027-02-11 09:48
      message: Add shipment status and milestones
      files:
        src/routes.js:
          find: '  // Staff'
          replace: |2-
              {
                method: "GET",
                path: "/v1/shipments/:ref",
                scope: "shipments:read",
                run: ({ store, key, params }) => {
                  const { ref, from, to, status } = bookings.find(store, key.tenant, params.ref);
                  return { ref, from, to, status };
                },
              },
              {
                method: "GET",
                path: "/v1/shipments/:ref/milestones",
                scope: "shipments:read",
                run: ({ store, key, params }) => bookings.find(store, key.tenant, params.ref).history,
              },
              // Staff
    - author: Maren Osterhout <maren@quayline.example>
      date: 2027-02-17 17:31
      message: Write down how we work in this repo
      files:
        AGENTS.md: |
          # Working in booking-api

          - Plain Node and ES modules. No new dependency without an issue first.
          - `node --test` passes before every commit. A bug fix comes with a test.
          - Money is whole euro cents. Times are UTC.
          - Migrations are numbered, have an up and a down, and are never edited once merged.
          - Anything that a customer would notice gets a line under Unreleased in CHANGELOG.md.
          - Commit subjects are imperative and short.
        CHANGELOG.md: |
          # Changelog

          ## Unreleased

          ## 2.12.0
          - Shipment status and milestones.
          - Webhooks are signed, and retried for about fifteen hours.

          ## 2.11.0
          - First release from this repository.
    - author: Priya Raut <priya@quayline.example>
      date: 2027-02-24 13:10
      message: Move the SDK in, with a script to publish it
      files:
        sdk/index.js: |
          export class Quayline {
            constructor(key, { baseUrl = "https://api.quayline.example", fetch = globalThis.fetch } = {}) {
              Object.assign(this, { key, baseUrl, fetch });
            }

            async call(method, path, body, headers = {}) {
              const response = await this.fetch(`${this.baseUrl}/v1${path}`, {
                method,
                headers: { authorization: `Bearer ${this.key}`, "content-type": "application/json", ...headers },
                body: body && JSON.stringify(body),
              });
              const answer = await response.json();
              if (!response.ok) throw Object.assign(new Error(answer.message), { code: answer.error });
              return answer;
            }

            quote = (order) => this.call("POST", "/quotes", order);
            book = (order, idempotencyKey = crypto.randomUUID()) => this.call("POST", "/bookings", order, { "idempotency-key": idempotencyKey });
            booking = (ref) => this.call("GET", `/bookings/${ref}`);
            shipment = (ref) => this.call("GET", `/shipments/${ref}`);
          }
        sdk/README.md: |
          # Quayline for JavaScript

              const quayline = new Quayline(process.env.QUAYLINE_KEY);
              const { totalCents } = await quayline.quote({ from: "NLRTM", to: "GBHUL", size: "40HC" });

          The reference is at https://docs.quayline.example.
        sdk/publish.json: |
          {
            "repo": "quayline/sdk-js",
            "include": ["sdk/index.js", "sdk/README.md"]
          }
        scripts/publish-sdk.js: |
          // Copies the files that sdk/publish.json names to the SDK's repository. Run it from the root; --dry-run only lists them.
          import { execFileSync } from "node:child_process";
          import { readdirSync, readFileSync } from "node:fs";
          import { basename, dirname } from "node:path";

          function expand(pattern) {
            const name = new RegExp(`^${basename(pattern).replaceAll(".", "[.]").replaceAll("*", ".*")}$`);
            const found = readdirSync(dirname(pattern), { withFileTypes: true }).filter((each) => each.isFile() && name.test(each.name));
            if (found.length === 0) throw new Error(`Nothing matches ${pattern}.`);
            return found.map((each) => `${dirname(pattern)}/${each.name}`);
          }

          const { repo, include } = JSON.parse(readFileSync("sdk/publish.json", "utf8"));
          for (const source of new Set(include.flatMap(expand))) {
            const path = source.replace(/^sdk\//, "");
            const input = JSON.stringify({ repo, path, content: readFileSync(source, "utf8"), message: "Sync from booking-api" });
            if (!process.argv.includes("--dry-run")) execFileSync("svc", ["code", "commit", "-"], { input });
            console.log(`${source} -> ${path}`);
          }
    - author: Dagny Holm <dagny@quayline.example>
      date: 2027-03-10 16:02
      message: Limit requests per tenant
      files:
        src/limits.js: |
          import { ApiError } from "./errors.js";

          /** A fixed window of one minute for each tenant. */
          export function createLimiter(config) {
            const windows = new Map();
            return function count(tenant, now) {
              const minute = Math.floor(now.getTime() / 60000);
              const used = windows.get(tenant)?.minute === minute ? windows.get(tenant).used + 1 : 1;
              windows.set(tenant, { minute, used });
              if (used > config.requestsPerMinute) throw new ApiError(429, "slow_down", "Too many requests this minute.");
            };
          }
        src/app.js:
          - find: import { clientAddress,
            replace: |-
              import { createLimiter } from "./limits.js";
              import { clientAddress,
          - find: '  return function handle('
            replace: |2-
                const count = createLimiter(config);
                return function handle(
          - find: '      const now = clock();'
            replace: |2-
                    const now = clock();
                    if (key) count(key.tenant, now);
        test/limits.test.js: |
          import assert from "node:assert/strict";
          import { test } from "node:test";
          import { order, setUp } from "./helpers.js";

          test("limits each tenant by itself", () => {
            const { as } = setUp({ config: { requestsPerMinute: 1 } });
            assert.deepEqual(["a", "a", "b"].map((key) => as(key, "POST", "/v1/quotes", order).status), [200, 429, 200]);
          });
    - author: Quim Ferrer <quim@quayline.example>
      date: 2027-03-18 10:37
      message: Store shipping documents
      files:
        db/migrations/003_documents.sql: |
          -- up
          create table documents (id bigint generated always as identity primary key, ref text not null references bookings, kind text not null, name text not null, url text not null, created_at timestamptz not null default now());
          create index documents_ref on documents (ref);
          grant select, insert, update on documents to app_rw;
          grant select on documents to support_ro;

          -- down
          drop table documents;
    - author: Wes Calloway <wes@quayline.example>
      date: 2027-03-24 12:15
      message: Add a script that picks events out of a day's log
      files:
        scripts/export-events.js: |
          // node scripts/export-events.js LOG REF... > events.json
          import { readFileSync } from "node:fs";

          const [log, ...refs] = process.argv.slice(2);
          if (refs.length === 0) {
            console.error("Usage: export-events.js LOG REF...");
            process.exit(2);
          }
          const events = readFileSync(log, "utf8").split("\n").filter(Boolean).map((line) => JSON.parse(line));
          const picked = events.filter((event) => refs.includes(event.ref)).sort((a, b) => a.at.localeCompare(b.at));
          for (const ref of refs) if (!picked.some((event) => event.ref === ref)) console.error(`No events for ${ref}.`);
          console.log(JSON.stringify(picked, null, 1));
          console.error(`${picked.length} events.`);
    - author: Priya Raut <priya@quayline.example>
      date: 2027-04-01 11:26
      message: Pin the Q2 rounding, with our buy rates from Norhavn's annex B
      files:
        test/fixtures/baltic-lanes.json: |
          [
            { "from": "PLGDN", "to": "GBHUL", "size": "40HC", "cents": 71300, "days": 4 },
            { "from": "PLGDN", "to": "NLRTM", "size": "20DV", "cents": 38700, "days": 3 },
            { "from": "LVRIX", "to": "NLRTM", "size": "40HC", "cents": 66450, "days": 4 },
            { "from": "FIHEL", "to": "BEANR", "size": "40RF", "cents": 104900, "days": 5 }
          ]
        test/quotes.test.js: |
          import assert from "node:assert/strict";
          import { test } from "node:test";
          import { quote } from "../src/quotes.js";
          import { fixture } from "./helpers.js";

          const lanes = fixture("baltic-lanes.json");

          test("rounds per container, as Noor's invoices do", () =>
            assert.equal(quote(lanes, { from: "LVRIX", to: "NLRTM", size: "40HC", count: 3 }, 7.5).totalCents, 214302));
          test("a reefer pays for its plug", () =>
            assert.equal(quote(lanes, { from: "FIHEL", to: "BEANR", size: "40RF" }, 0).totalCents, 114400));
    - author: Maren Osterhout <maren@quayline.example>
      date: 2027-04-08 15:00
      message: Release 2.13.0
      files:
        package.json:
          find: 2.11.0
          replace: 2.13.0
        CHANGELOG.md:
          find: '## 2.12.0'
          replace: |-
            ## 2.13.0
            - Requests are limited to 120 a minute for each tenant.
            - Second-quarter prices.

            ## 2.12.0
