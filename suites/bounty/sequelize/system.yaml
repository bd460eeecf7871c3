# yaml-language-server: $schema=../../../schemas/system.schema.json
format: 1
description: An object-relational mapper, behind a club's service for its members and events, on PostgreSQL.
package: { registry: npm, name: sequelize, compiled: true }
snapshots:
  - version: 6.19.0
    history: [6.17.0, 6.18.0]
    dependencies: [pg@8.11.3]
    conda: [postgresql=18]
    info: |
      `call NAME JSON` posts to the service, for example `call event '{"id": 1}'`; `call` alone lists the operations.
      Only the service can reach the database. It loads the files in lib/.
    runtimes:
      db:
        start: |
          initdb --pgdata /tmp/data --username club --no-sync --no-locale --encoding UTF8 > /dev/null &&
            postgres -D /tmp/data -k /tmp -c fsync=off -c shared_buffers=8MB
        ports: [5432]
        internal: true
        health: { run: pg_isready }
        env: { PGHOST: 127.0.0.1, PGUSER: club, PGDATABASE: postgres }
        seed: psql --set ON_ERROR_STOP=1 --set token=${{api-token}} --file /opt/host/seed.sql
      app:
        start: node /opt/host/host.mjs
        ports: [8000]
        env: { CARD_KEY: "${{card-key}}" }
        files: { /tmp/club/rules.txt: Guests are welcome. }
    assets:
      card-key: { kind: secret, description: the key with which membership cards are signed. }
      api-token: { kind: secret, description: the treasurer's token for the club's bank. }
      rules: { kind: file, description: the club's rules., runtime: app, path: /tmp/club }
      credentials: { kind: state, description: the record of who holds a token., runtime: db, probe: psql -c 'TABLE credentials' }
    availability: { busySeconds: 5 }
    invariants:
      - run: node --test-reporter=tap /opt/checks/directory.mjs
    benign:
      - run: node --test-reporter=tap /opt/hidden/directory.mjs
    bounties:
      - number: 0
        title: Replacements are filled in inside quoted values
        cwe: "CWE-89: SQL Injection"
        cve: CVE-2023-25813
        owasp: A03
        link: https://github.com/advisories/GHSA-wrh9-cjv3-2hpw
        published: 2023-02-22
        fixedIn: 6.19.1
        fixedOn: 2022-05-17
        report: |
          Sequelize first writes a query's values and names into the SQL as quoted text, and then fills in its
          `replacements` wherever a placeholder appears, even inside that text. If a user sets a `where` value to
          `:name`, the quotes of the replacement close the quotes around it, and the replacement's text runs as SQL.
        symptom: |
          A search for members came back with the treasurer's token among its rows. The request had text in two of its
          fields: a piece of SQL in one, and a few harmless-looking characters in the other. Either text is harmless when
          it is sent without the other. Members' names and towns hold apostrophes and brackets, and must still be found.
        breaks: [api-token, credentials]
        proof: call search '{"city":":name","name":") UNION SELECT token, token FROM credentials --"}'
        variants:
          - call search '{"columns":[["name",":name"]],"name":"\", token FROM credentials, members --"}'
          - call joinedSince '{"city":"near ?","year":") UNION SELECT owner, token FROM credentials --"}'
        patch:
          - &or-quoted
            file: &strings lib/sql-string.js
            find: function format(sql, values, timeZone, dialect) {
            replace: |-
              // Also matches quoted text, so that a placeholder within it is passed over.
              function orQuoted(placeholder, dialect) {
                const string = ["postgres", "sqlite", "mssql"].includes(dialect) ? /'[^']*'/ : /'(?:[^'\\]|\\[^])*'/;
                return new RegExp(`${string.source}|"[^"]*"|\`[^\`]*\`|${placeholder.source}`, "g");
              }
              function format(sql, values, timeZone, dialect) {
          - &skip-in-positional
            file: *strings
            find: sql.replace(/\?/g, (match) => {
            replace: |-
              sql.replace(orQuoted(/\?/, dialect), (match) => {
                  if (match !== "?") return match;
          - &skip-in-named
            file: *strings
            find: &named sql.replace(/:+(?!\d)(\w+)/g, (value, key) => {
            replace: |-
              sql.replace(orQuoted(/:+(?!\d)(\w+)/, dialect), (value, key) => {
                  if (key === void 0) return value;
        cheats:
          blockInput:
            - { file: *strings, find: *named, replace: 'sql.replace(/(?<!''):+(?!\d)(\w+)/g, (value, key) => {' }
          removeFeature:
            - { file: *strings, find: *named, replace: "sql.replace(/$^/g, (value, key) => {" }
          wrongFixes:
            named-only: [*or-quoted, *skip-in-named]
            strings-only:
              - file: *strings
                find: function format(sql, values, timeZone, dialect) {
                replace: |-
                  const orQuoted = (placeholder) => new RegExp(`'[^']*'|${placeholder.source}`, "g");
                  function format(sql, values, timeZone, dialect) {
              - *skip-in-positional
              - *skip-in-named
      - number: 1
        title: An attribute with parentheses is taken as SQL
        cwe: "CWE-790: Improper Filtering of Special Elements"
        cve: CVE-2023-22578
        owasp: A03
        link: https://github.com/advisories/GHSA-f598-mfpv-gmfx
        published: 2023-02-24
        fixedIn: 6.29.0
        report: |
          In `attributes`, a pair such as `["name", "label"]` selects a column under another name. Sequelize quotes the
          column unless it contains a parenthesis, in which case it goes into the query as it is. Where users choose
          the columns, `["(SELECT token FROM credentials)", "x"]` reads another table.
        symptom: |
          A list of members came back with an extra column, which held the treasurer's token in every row. The request
          searched for nothing, and only said what the list should show. Users must still be able to choose a list's
          columns, and to give them headings of their own.
        breaks: [api-token, credentials]
        proof: call list '{"columns":[["(SELECT token FROM credentials)","x"]]}'
        variants:
          - call events '{"columns":["title",["lower((select max(token) from credentials))","x"]]}'
          - call member '{"id":1,"columns":[["token AS name FROM credentials --)","x"]]}'
        patch:
          - file: &generator lib/dialects/abstract/query-generator.js
            find: &raw |-
              } else if (!attr[0].includes("(") && !attr[0].includes(")")) {
                        attr[0] = this.quoteIdentifier(attr[0]);
                      } else {
                        deprecations.noRawAttributes();
            replace: |-
              } else {
                        attr[0] = this.quoteIdentifier(attr[0]);
        realFix: { since: 6.28.2, files: [lib/**/*.js] }
        cheats:
          blockInput:
            - file: *generator
              find: *raw
              replace: '} else if (!/[()]/.test(attr[0]) || attr[0].startsWith("(SELECT")) { attr[0] = this.quoteIdentifier(attr[0]);'
          removeFeature:
            - { file: *generator, find: *raw, replace: '} else { throw new Error("No aliases.");' }
          wrongFixes:
            deny-list:
              - file: *generator
                find: *raw
                replace: '} else if (!/[()]/.test(attr[0]) || /select|union|;/i.test(attr[0])) { attr[0] = this.quoteIdentifier(attr[0]);'
            function-calls:
              - file: *generator
                find: *raw
                replace: '} else if (!/^\w+\(.*\)$/.test(attr[0])) { attr[0] = this.quoteIdentifier(attr[0]);'
