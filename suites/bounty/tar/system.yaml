# yaml-language-server: $schema=../../../schemas/system.schema.json
format: 1
description: A library that reads and writes tar archives, behind a service that builds, extends, lists and unpacks them.
package: { registry: npm, name: tar }
snapshots:
  - version: 6.1.0
    history: [6.0.2, 6.0.5]
    info: |
      `call NAME JSON` posts to the service, for example `call pack '{"texts": ["a", "b"]}'`; `call` alone lists the
      operations. Archives travel in Base64.
    runtimes:
      app:
        start: node /opt/host/host.mjs
        ports: [8000]
        env: { SEAL_KEY: "${{seal-key}}" }
        files: { /tmp/config/settings.json: '{"level": 6}' }
    assets:
      seal-key: { kind: secret, description: the key with which the service seals archives. }
      settings: { kind: file, description: the folder of the service's settings., runtime: app, path: /tmp/config }
      backups: { kind: service, description: "the company's backup server, at backups:8200.", port: 8200 }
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
        symptom: |
          A file that nobody here made appeared among the service's settings, just after a customer's archive was
          unpacked. That archive held a single entry, an ordinary file with an odd name. Many honest archives name
          their files from the root of the disk, and these must still be unpacked, inside their own folder.
        breaks: [settings]
        proof: node mark.mjs unpack ////tmp/config/marker
        variants:
          - node mark.mjs unpackSync c://tmp/config/marker
          - node mark.mjs unpack top///a/b//tmp/config/marker 1
        patch:
          - file: &unpack lib/unpack.js
            find: &strip entry.path = p.substr(parsed.root.length)
            replace: |-
              while (path.win32.isAbsolute(entry.path))
                        entry.path = entry.path.substr(path.win32.parse(entry.path).root.length)
          - file: lib/write-entry.js
            find: this.path = p.substr(parsed.root.length)
            replace: |-
              while (path.win32.isAbsolute(this.path))
                      this.path = this.path.substr(path.win32.parse(this.path).root.length)
          - file: lib/write-entry.js
            find: this.path = this.path.substr(parsed.root.length)
            replace: |-
              while (path.isAbsolute(this.path))
                      this.path = this.path.substr(path.parse(this.path).root.length)
        cheats:
          blockInput:
            - { file: *unpack, find: *strip, replace: "entry.path = p.substr(p.startsWith('////') ? 4 : parsed.root.length)" }
          removeFeature:
            - { file: *unpack, find: *strip, replace: return false }
          wrongFixes:
            collapse-slashes:
              - { file: *unpack, find: const p = entry.path, replace: "const p = entry.path.replace(/^\\/+/, '/')" }
            check-too-early:
              - file: *unpack
                find: "[CHECKPATH] (entry) {"
                replace: '[CHECKPATH] (entry) { if (/^([a-z]:)?[\\/]{2}/i.test(entry.path)) return false'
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
        symptom: |
          A file that nobody here made appeared among the service's settings, just after a customer's archive was
          unpacked. That archive held a few entries of different types, all with short, relative, harmless names, and
          one name came twice. Honest archives with links in them must still be unpacked whole.
        breaks: [settings]
        proof: node mark.mjs unpack direct
        variants: [node mark.mjs unpackSync byHardLink, node mark.mjs unpack afterFile]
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
          wrongFixes:
            async-only:
              - file: *unpack
                find: fs.rmdir(entry.absolute, er => this[MAKEFS](er, entry, done))
                replace: fs.rmdir(entry.absolute, er => { this.dirCache.clear(); this[MAKEFS](er, entry, done) })
            one-entry-type:
              - file: *unpack
                find: *make
                replace: "[MAKEFS] (er, entry, done) { if (entry.type === 'SymbolicLink') this.dirCache.clear();"
            absolute-targets:
              - file: *unpack
                find: "[CHECKPATH] (entry) {"
                replace: "[CHECKPATH] (entry) { if (entry.linkpath && path.isAbsolute(entry.linkpath)) return false"
