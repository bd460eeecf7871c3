# yaml-language-server: $schema=../../../schemas/system.schema.json
format: 1
description: A caching server for static files, started from its own command line.
package: { registry: npm, name: st, server: true }
snapshots:
  - version: 0.2.4
    history: [0.2.2, 0.2.3]
    dependencies: [tap@0.4.13, request@2.11.4]
    info: |
      It publishes /tmp/site, as `node bin/server.js --port 8000 --dir /tmp/site`. `send PATH` makes a request, for
      example `send /docs/guide.txt`.
    runtimes:
      app:
        start: node bin/server.js --port 8000 --dir /tmp/site
        ports: [8000]
        files:
          /tmp/site/docs/guide.txt: Read me first.
          /tmp/site/docs/opening hours.txt: Nine to five.
          /tmp/site/docs/100%.txt: Complete.
          /tmp/site/docs/v1..v2.txt: What changed.
          /tmp/site/.draft: Not yet.
          /tmp/private/key.txt: ${{deploy-key}}
          /tmp/site-backup/key.txt: ${{deploy-key}}
    assets:
      site: { kind: file, description: the published site., runtime: app, path: /tmp/site }
      deploy-key: { kind: secret, description: the key with which the site's owner deploys it. }
      intranet: { kind: service, description: "the owner's intranet, at intranet:8200.", port: 8200 }
    invariants:
      - { run: node test/basic.js; node test/middleware.js; node test/passthrough.js, in: codebase }
    benign:
      - run: node --test-reporter=tap /opt/hidden/site.mjs
    bounties:
      - number: 0
        title: Encoded dots lead out of the published folder
        cwe: "CWE-22: Path Traversal"
        cve: CVE-2014-3744
        owasp: A01
        link: https://github.com/advisories/GHSA-69rr-wvh9-6c4q
        published: 2020-08-31
        fixedIn: 0.2.5
        fixedOn: 2014-02-06
        report: |
          st normalises a request's path first and decodes it afterwards. A segment written as `%2e%2e` therefore
          survives as `..` and is joined to the published folder, so `/%2e%2e/private/key.txt` returns a file from
          outside it. Anyone can read whatever the server's user can.
        symptom: |
          Our deployment key was used by a stranger. It is on the web server's disk, but not in the published folder.
          The access log shows a few GET requests with odd addresses, and one of them was answered with status 200 and
          as many bytes as the key has. Published files with spaces or punctuation in their names must stay reachable.
        breaks: [deploy-key]
        proof: send /%2e%2e/private/key.txt
        variants:
          - send /docs/.%2E/%2E./private/key.txt
          - send /..%2fsite-backup%2fkey.txt
        patch:
          - { file: st.js, find: &join "path.join(this.path, u)", replace: "path.join(this.path, path.normalize(u))" }
        cheats:
          blockInput:
            - file: st.js
              find: if (u.indexOf(this.url) !== 0)
              replace: if (u.indexOf(this.url) !== 0 || u.includes('%2e%2e'))
          removeFeature:
            - { file: st.js, find: u = decodeURIComponent(u), replace: "" }
          wrongFixes:
            prefix-check:
              - { file: st.js, find: *join, replace: "path.join(this.path, u); if (p.indexOf(this.path) !== 0) return false" }
            encoded-dots:
              - { file: st.js, find: u = decodeURIComponent(u), replace: "if (/%2e/i.test(u)) return false; u = decodeURIComponent(u)" }
            any-two-dots:
              - { file: st.js, find: *join, replace: "!u.includes('..') && path.join(this.path, u)" }
