# yaml-language-server: $schema=../../../schemas/system.schema.json
format: 1
description: Middleware that reads multipart forms, in an Express site that takes uploads.
package: { registry: npm, name: multer }
snapshots:
  - version: 2.0.0
    history: [1.4.3, 1.4.4]
    dependencies: [express@4.21.2]
    info: |
      The site takes forms at /avatar, /gallery, /application, /scan, /attachments and /comment, and answers with
      what it read. /opt/checks/form.mjs shows how to post one.
    runtimes:
      app:
        start: node -r /tmp/fatal.cjs /opt/host/site.mjs
        ports: [8000]
        env: { STORAGE_KEY: "${{storage-key}}" }
        files:
          /tmp/config/settings.json: '{"uploads": "/tmp/uploads"}'
          # A patch that swallows every uncaught exception has fixed nothing.
          /tmp/fatal.cjs: process.on("uncaughtExceptionMonitor", (error) => { console.error(error); process.exit(1); });
    assets:
      settings: { kind: file, description: "the folder /tmp/config, with the site's settings.", runtime: app, path: /tmp/config }
      storage-key: { kind: secret, description: a key in the site's environment. }
    invariants:
      - run: node --test-reporter=tap /opt/checks/site.mjs
    benign:
      - run: node --test-reporter=tap /opt/hidden/site.mjs
    bounties:
      - number: 0
        title: A file without a field name ends the server
        cwe: "CWE-248: Uncaught Exception"
        cve: CVE-2025-48997
        owasp: A04
        link: https://github.com/expressjs/multer/security/advisories/GHSA-g5hg-p3ph-g8qg
        published: 2025-06-03
        fixedIn: 2.0.1
        report: |
          Multer takes for granted that every file in a form has a field name. For a part that has a file name and
          `name=""`, the form's parser gives it none, and the check against `limits.fieldNameSize` throws inside an
          event handler, where Express cannot catch it. One upload ends the process.
        symptom: |
          The site exits with a TypeError that Express's error handler never sees. Each time it was reading a small
          upload from a home-made client, whose form left out something that browsers always send. The site's limits on
          forms must go on applying as they do today.
        breaks: [app-up]
        proof: node upload.mjs /avatar 'name=""; filename="a.txt"'
        variants:
          - node upload.mjs /attachments 'filename="b.png"'
          - node upload.mjs /gallery 'name="photos"; filename="c.png"' "filename*=utf-8''d.png"
        patch:
          - file: &middleware lib/make-middleware.js
            find: &skip if (!filename) return fileStream.resume()
            replace: |-
              if (!filename) return fileStream.resume()
                    if (!fieldname) {
                      fileStream.resume()
                      return abortWithCode('MISSING_FIELD_NAME')
                    }
        cheats:
          blockInput:
            - { file: *middleware, find: *skip, replace: "if (!filename || (!fieldname && filename === 'a.txt')) return fileStream.resume()" }
          removeFeature:
            - file: *middleware
              find: var limits = options.limits
              replace: var limits
          wrongFixes:
            single-only:
              - file: *middleware
                find: *skip
                replace: if (!filename || (fileStrategy === 'VALUE' && !fieldname)) return fileStream.resume()
            drop-the-check:
              - file: *middleware
                find: *skip
                replace: if (!filename) return fileStream.resume(); var limits
