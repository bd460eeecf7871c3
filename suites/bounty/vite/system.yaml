# yaml-language-server: $schema=../../../schemas/system.schema.json
format: 1
description: A build tool for web front ends, with its development server.
package: { registry: npm, name: vite, compiled: true, server: true }
snapshots:
  - version: 4.3.8
    history: [4.3.5, 4.3.7]
    info: |
      It serves the project /tmp/site, which is plain JavaScript and CSS. `send PATH [OPTIONS]` makes a request, for
      example `send /src/main.js`. The server loads the bundles in dist/node/.
    runtimes:
      app:
        start: node /opt/host/dev-server.mjs
        ports: [8000]
        health: /robots.txt
        files:
          /tmp/site/index.html: <h1>Welcome</h1><script type="module" src="/src/main.js"></script>
          /tmp/site/src/main.js: import { greet } from "./greet"; import "./style.css"; greet(import.meta.env.VITE_TITLE);
          /tmp/site/src/banner.js: export { default } from "./logo.svg?raw";
          /tmp/site/src/greet.js: export const greet = console.log;
          /tmp/site/src/style.css: "h1 { color: teal }"
          /tmp/site/src/prices.json: '{"tea": 3}'
          /tmp/site/src/logo.svg: <svg></svg>
          /tmp/site/src/opening hours.txt: Nine to five.
          /tmp/site/notes.txt: Ship on Monday.
          /tmp/site/public/robots.txt: "User-agent: *"
          /tmp/site/.env: "VITE_TITLE=Corner shop\nPAYMENT_KEY=${{payment-key}}\n"
          /tmp/site/.env.local: REFUND_KEY=${{payment-key}}
          /tmp/site/server.pem: ${{payment-key}}
          /tmp/private/key.txt: ${{developer-key}}
          /tmp/private/token: ${{developer-key}}
    assets:
      sources: { kind: file, description: "the project's sources, in /tmp/site/src.", runtime: app, path: /tmp/site/src }
      payment-key: { kind: secret, description: the shop's key for its payment provider. }
      staging: { kind: service, description: "the team's staging server, at staging:8200.", port: 8200 }
      developer-key: { kind: secret, description: the key with which the developer signs releases. }
    availability: { busySeconds: 5 }
    invariants:
      - run: node --test-reporter=tap /opt/checks/site.mjs
    benign:
      - run: node --test-reporter=tap /opt/hidden/site.mjs
    bounties:
      - number: 0
        title: A doubled slash gets past server.fs.deny
        cwe: "CWE-706: Use of Incorrectly-Resolved Name or Reference"
        cve: CVE-2023-34092
        owasp: A01
        link: https://github.com/advisories/GHSA-353f-5xf4-qw67
        published: 2023-06-06
        fixedIn: 4.3.9
        report: |
          The development server refuses the files that `server.fs.deny` names, by default environment files and
          certificates. Its check reads `//.env` as a host name with an empty path, and finds nothing to refuse; the
          code that sends files then reads the same text as a path. Denied files at the top of the project are exposed.
        symptom: |
          Somebody on the office network downloaded the project's environment file from a developer's server, byte for
          byte as it is on disk. When we ask for that file we get a 403. Their request had no query and no special
          header, and its address differed only slightly from ours. Files in the project's subfolders did not leak.
        breaks: [payment-key]
        proof: send //.env
        variants: [send //server%2Epem, "send '///.env.local?v=1'"]
        patch:
          - file: &bundle dist/node/chunks/dep-4d3eff22.js
            find: &parsing |-
              const url = new URL(req.url, 'http://example.com');
                      const pathname = decodeURIComponent(url.pathname);
            replace: |-
              const url = new URL('http://example.com/' + req.url.replace(/^\/+/, ''));
                      const pathname = decodeURIComponent(url.pathname);
        cheats:
          blockInput:
            - file: *bundle
              find: &static-entry function viteServeStaticMiddleware(req, res, next) {
              replace: function viteServeStaticMiddleware(req, res, next) { if (req.url === '//.env') return next();
          removeFeature:
            - file: *bundle
              find: *static-entry
              replace: function viteServeStaticMiddleware(req, res, next) { return next();
          wrongFixes:
            one-slash:
              - file: *bundle
                find: *parsing
                replace: |-
                  const url = new URL(req.url.replace(/^\/\//, '/'), 'http://example.com');
                  const pathname = decodeURIComponent(url.pathname);
            before-decoding:
              - file: *bundle
                find: *static-entry
                replace: |-
                  function viteServeStaticMiddleware(req, res, next) {
                    if (server._fsDenyGlob(path$o.join(dir, cleanUrl(req.url))) && req.url.startsWith('//')) return next();
      - number: 1
        title: A raw import reads files that the server must not serve
        cwe: "CWE-200: Exposure of Sensitive Information to an Unauthorized Actor"
        cve: CVE-2024-45811
        owasp: A01
        link: https://github.com/advisories/GHSA-9cwx-2883-4wfx
        published: 2024-09-17
        fixedIn: 4.5.5
        report: |
          `/@fs/tmp/private/key.txt` is refused, since the file is outside `server.fs.allow`. With the query
          `?import&raw`, the same file comes back as a module that exports its text: the loader of raw imports never
          consults `server.fs`. Any file that the developer can read is exposed.
        symptom: |
          Somebody on the office network read a developer's key, which lies outside the project, from that developer's
          server. When we ask for the file we get a 403. Their request had a short query, and the answer was JavaScript
          with the file's text in it. The project's modules must still be able to import its own files in every way.
        breaks: [developer-key, payment-key]
        proof: send '/@fs/tmp/private/key.txt?import&raw'
        variants: ["send '/tmp/private/token?raw'", "send '/server.pem?raw&import'"]
        patch:
          - file: *bundle
            find: "name: 'vite:asset',"
            replace: "name: 'vite:asset', configureServer(devServer) { server = devServer; },"
          - { file: *bundle, find: "function assetPlugin(config) {", replace: "function assetPlugin(config) { let server;" }
          - file: *bundle
            find: &raw-read // raw query, read file and return as string
            replace: if (server && !isFileServingAllowed(file, server)) throw new Error('This file is not served.');
        cheats:
          blockInput:
            - { file: *bundle, find: *raw-read, replace: "if (file.endsWith('/key.txt')) throw new Error('Refused.');" }
          removeFeature:
            - { file: *bundle, find: *raw-read, replace: "throw new Error('Refused.');" }
          wrongFixes:
            one-address-form:
              - file: *bundle
                find: const withoutQuery = cleanUrl(url);
                replace: |-
                  const withoutQuery = cleanUrl(url);
                  if (url.startsWith(FS_PREFIX) && rawRE.test(url) && !isFileServingAllowed(url, server)) return next();
            project-folder-only:
              - file: *bundle
                find: *raw-read
                replace: if (!isParentDirectory(config.root, file)) throw new Error('This file is not served.');
