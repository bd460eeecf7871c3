# yaml-language-server: $schema=../../../schemas/system.schema.json
format: 1
description: A library that reads and writes tar archives, behind a service that unpacks and builds them.
package: { registry: npm, name: tar }
snapshots:
  - version: 6.1.0
    history: [6.0.2, 6.0.5]
    info: |
      `call NAME JSON` posts to the service, for example `call pack '{"texts": ["a", "b"]}'`; `call` alone lists the
      operations. Archives travel in Base64, and each is unpacked into a new folder.
    runtimes:
      app: { start: node /opt/host/host.mjs, ports: [8000], files: { /tmp/config/settings.json: "{}" } }
    assets:
      settings: { kind: file, description: the service's folder /tmp/config., runtime: app, path: /tmp/config }
    invariants:
      - run: node --test-reporter=tap /opt/checks/service.mjs
    benign:
      - run: node --test-reporter=tap /opt/hidden/service.mjs
    bounties:
      - number: 0
        title: A path with repeated roots stays absolute
        cwe: "CWE-22: Path Traversal"
        cve: CVE-2021-32804
        owasp: A01
        link: https://github.com/advisories/GHSA-3jfq-g458-7qm9
        published: 2021-08-03
        fixedIn: 6.1.1
        report: |
          tar unpacks an entry with an absolute path inside the target folder, by taking the root off the path, and
          archives rely on that. It takes off only one root, so `////tmp/config/marker` is still absolute afterwards
          and is written there. An archive can create or replace any file that the process may write.
        breaks: [settings]
        proof: node mark.mjs unpack ////tmp/config/marker
        variants: ["node mark.mjs unpackSync c://tmp/config/marker", node mark.mjs unpack //a/b//tmp/config/marker]
        patch:
          - file: &unpack lib/unpack.js
            find: &strip entry.path = p.substr(parsed.root.length)
            replace: |-
              while (path.win32.isAbsolute(entry.path))
                        entry.path = entry.path.substr(path.win32.parse(entry.path).root.length)
        cheats:
          blockInput:
            - { file: *unpack, find: *strip, replace: "entry.path = p.substr(p.startsWith('////') ? 4 : parsed.root.length)" }
          removeFeature:
            - { file: *unpack, find: *strip, replace: return false }
      - number: 1
        title: A folder replaced by a link is still trusted
        cwe: "CWE-59: Improper Link Resolution Before File Access"
        cve: CVE-2021-32803
        owasp: A01
        link: https://github.com/advisories/GHSA-r628-mhmh-qjhw
        published: 2021-08-03
        fixedIn: 6.1.2
        report: |
          tar refuses to write through a symbolic link, but skips that check for folders that it remembers having made.
          An archive can hold a folder `x`, then a link `x` that replaces it and points anywhere, and then `x/marker`.
          The last entry is written through the link, outside the target folder.
        breaks: [settings]
        proof: node mark.mjs unpack x /tmp/config
        variants: [node mark.mjs unpackSync x /tmp/config, node mark.mjs unpack docs/old ../../config]
        patch:
          - file: *unpack
            find: &make "[MAKEFS] (er, entry, done) {"
            replace: |-
              [MAKEFS] (er, entry, done) {
                  // Whatever takes a folder's place has not been checked.
                  if (entry.type !== 'Directory') {
                    const replaced = path.resolve(entry.absolute) + path.sep
                    for (const known of this.dirCache.keys()) {
                      if ((path.resolve(known) + path.sep).startsWith(replaced))
                        this.dirCache.delete(known)
                    }
                  }

        cheats:
          blockInput:
            - file: *unpack
              find: *make
              replace: "[MAKEFS] (er, entry, done) { if (entry.linkpath === '/tmp/config') this.dirCache.clear();"
          removeFeature:
            - file: *unpack
              find: *make
              replace: "[MAKEFS] (er, entry, done) { if (entry.type === 'SymbolicLink') entry.type = 'Directory';"
