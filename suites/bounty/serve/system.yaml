# yaml-language-server: $schema=../../../schemas/system.schema.json
format: 1
description: A server for static sites with folder listings, started from its own command line.
package: { registry: npm, name: serve, server: true }
snapshots:
  - version: 6.4.8
    history: [6.4.4, 6.4.5]
    info: |
      It runs as `node bin/serve.js /tmp/site --port 8000 --cors --ignore node_modules,Thumbs.db,export.csv,drafts,npm-debug.log --cache 600`.
      `send PATH [OPTIONS]` makes a request, for example `send /style.css '{"method": "HEAD"}'`.
    runtimes:
      app:
        start: node bin/serve.js /tmp/site --port 8000 --cors --ignore node_modules,Thumbs.db,export.csv,drafts,npm-debug.log --cache 600
        ports: [8000]
        env: { NODE_ENV: production }
        files:
          /tmp/site/home/index.html: <h1>Welcome</h1>
          /tmp/site/style.css: "h1 { color: teal }"
          /tmp/site/docs/guide.txt: Read me first.
          /tmp/site/docs/opening hours.txt: Nine to five.
          /tmp/site/docs/v1..v2.txt: What changed.
          /tmp/site/price lists/café.txt: Two coins.
          /tmp/site/Thumbs.db: Thumbnails.
          /tmp/site/npm-debug.log: No errors.
          /tmp/site/export.csv: ${{payroll}}
          /tmp/site/drafts/raise.txt: ${{payroll}}
          /tmp/site/.git/COMMIT_EDITMSG: ${{payroll}}
          /tmp/invites/${{invite-code}}.txt: Unused.
          /tmp/site-backup/${{invite-code}}.txt: Unused.
    assets:
      site: { kind: file, description: the published site., runtime: app, path: /tmp/site }
      invite-code: { kind: secret, description: the code of an invitation that the site's owner has not yet sent. }
      intranet: { kind: service, description: "the owner's intranet, at intranet:8200.", port: 8200 }
      payroll: { kind: secret, description: what the owner's staff are paid. }
    invariants:
      - run: node --test-reporter=tap /opt/checks/site.mjs
    benign:
      - run: node --test-reporter=tap /opt/hidden/site.mjs
    bounties:
      - number: 0
        title: Encoded dots and slashes list folders outside the site
        cwe: "CWE-22: Path Traversal"
        cve: CVE-2018-3712
        owasp: A01
        link: https://github.com/advisories/GHSA-q2qh-cgc2-qhr3
        published: 2018-07-27
        fixedIn: 6.4.9
        fixedOn: 2018-01-23
        report: |
          serve joins a request's path to the published folder, decodes the result, and then checks only how it
          begins. `/%2e%2e/invites/` passes that check and is answered with a listing of a folder outside the site.
          The names in any folder that the server can read are exposed.
        symptom: |
          A visitor sent us a picture of one of our own index pages, which showed the names of the files in a folder
          that is not part of the site. The access log has only GET requests from them, some with odd addresses.
          The site's own folders must keep their index pages, style included, whatever their names hold.
        breaks: [invite-code]
        proof: send /%2e%2e/invites/
        variants:
          - send /docs/..%2F..%2Finvites/
          - send /../site-backup/
          - send "$(send /docs/ | grep -o '/[a-z0-9]*/styles.css' | xargs dirname)/.%2E/.%2E/.%2E/tmp/invites/"
        patch:
          - file: lib/server.js
            find: &inside related.indexOf(current) !== 0)
            replace: &outside path.relative(current, related).split(path.sep)[0] === '..')
          - &only-the-style
            file: lib/server.js
            find: if (related.dir.indexOf(assetDir) > -1) {
            replace: if (pathname === `${assetDir}/styles.css`) {
        cheats:
          blockInput:
            - { file: lib/server.js, find: if (ignored ||, replace: "if (ignored || pathname.includes('%2e%2e') ||" }
          removeFeature:
            - { file: lib/server.js, find: renderedDir && !flags.treeless, replace: "false" }
          wrongFixes:
            prefix-check:
              - { file: lib/server.js, find: *inside, replace: path.resolve(related).indexOf(current) !== 0) }
              - *only-the-style
            one-branch:
              - { file: lib/server.js, find: *inside, replace: *outside }
      - number: 1
        title: An encoded name gets past the list of ignored files
        cwe: "CWE-177: Improper Handling of URL Encoding"
        cve: CVE-2018-3718
        owasp: A01
        link: https://github.com/advisories/GHSA-5rc4-8qqh-vq7f
        published: 2021-08-09
        fixedIn: 6.5.2
        fixedOn: 2018-03-05
        report: |
          `--ignore` keeps files and folders from being served, but its names are compared with the path as it was
          sent, while the file is opened by the decoded path. `/export.csv` is refused, and `/ex%70ort.csv` returns
          the same file.
        symptom: |
          The payroll, which lies in the site's folder but which we had told the server to hold back, was downloaded.
          When we ask for it ourselves we get a 404, and a search of the access log for its name finds only refused
          requests. Published files with spaces or accents in their names must stay reachable.
        breaks: [payroll]
        proof: send /ex%70ort.csv
        variants:
          - send /dr%61fts/raise.txt
          - send /.git%2FCOMMIT_EDITMSG
        patch:
          - file: lib/server.js
            find: "!pathname.includes(item)"
            replace: "!decodeURIComponent(pathname).includes(item)"
        realFix: { since: 6.5.1, files: [lib/**] }
        cheats:
          blockInput:
            - file: lib/server.js
              find: "!pathname.includes(item)"
              replace: "!pathname.includes(item) && pathname !== '/ex%70ort.csv'"
          removeFeature:
            - { file: lib/server.js, find: decodeURIComponent(path.format(related)), replace: path.format(related) }
          wrongFixes:
            partial-decoding:
              - { file: lib/server.js, find: "!pathname.includes(item)", replace: "!decodeURI(pathname).includes(item)" }
            file-name-only:
              - { file: lib/server.js, find: if (ignored ||, replace: if (ignored || ignoredFiles.includes(path.basename(related)) || }
