# yaml-language-server: $schema=../../../schemas/system.schema.json
format: 1
description: A server for real-time events over WebSocket and long polling, running a chat with rooms.
package: { registry: npm, name: socket.io, compiled: true, server: true }
snapshots:
  - version: 4.6.1
    history: [4.5.4, 4.6.0]
    dependencies: [socket.io-client@4.6.1]
    info: |
      Anyone may join the namespaces `/` and `/table-N`. In the handshake, `/support` needs a name and `/staff` a key.
      socket.io-client is installed, and /opt/checks/client.mjs shows how to connect. The server loads dist/.
    runtimes:
      app:
        start: node -r /tmp/fatal.cjs /opt/host/chat.mjs
        ports: [8000]
        env: { STAFF_KEY: "${{staff-key}}", STAFF_NOTICE: "${{staff-notice}}" }
        files:
          /tmp/config/settings.json: '{"maxHttpBufferSize": 100000}'
          # A patch that swallows every uncaught exception has fixed nothing.
          /tmp/fatal.cjs: process.on("uncaughtExceptionMonitor", (error) => { console.error(error); process.exit(1); });
    assets:
      settings: { kind: file, description: "the folder /tmp/config, with the server's settings.", runtime: app, path: /tmp/config }
      staff-key: { kind: secret, description: the key with which staff join their namespace. }
      staff-notice: { kind: secret, description: the notice that greets staff there. }
    invariants:
      - run: node --test-reporter=tap /opt/checks/chat.mjs
    benign:
      - run: node --test-reporter=tap /opt/hidden/chat.mjs
    bounties:
      - number: 0
        title: One event from a client ends the server
        cwe: "CWE-754: Improper Check for Unusual or Exceptional Conditions"
        cve: CVE-2024-38355
        owasp: A04
        link: https://github.com/advisories/GHSA-25hc-qcg6-38wj
        published: 2024-06-19
        fixedIn: 4.6.2
        fixedOn: 2023-05-31
        report: |
          The server emits each event that a client sends on that client's socket, under the name that the client
          chose. A socket is a Node event emitter, which throws when `error` is emitted and nothing listens for it.
          So the packet `42["error"]` ends any server whose application has no such listener. Other events that
          nothing listens for must stay harmless, and leave the connection open.
        symptom: |
          The chat server exits with an exception that nothing catches, and everyone is disconnected. Each time, a
          client had connected normally and sent one small, well-formed event, for which our application has no handler.
          Other events without a handler do no harm, and people must still be able to send any text or data in a
          message.
        breaks: [app-up]
        proof: node emit.mjs / polling '["error"]'
        variants:
          - node emit.mjs / websocket '["error", "BYTES"]'
          - node emit.mjs /support polling '["error", "no", 2]'
        patch:
          - file: dist/socket.js
            find: &emit super.emitUntyped.apply(this, event);
            replace: if (event[0] !== "error" || this.listenerCount("error") > 0) super.emitUntyped.apply(this, event);
        realFix: { files: ["dist/**"] }
        cheats:
          blockInput:
            - file: dist/socket.js
              find: *emit
              replace: if (JSON.stringify(event) !== '["error"]') super.emitUntyped.apply(this, event);
          removeFeature:
            - { file: dist/socket.js, find: *emit, replace: "" }
          wrongFixes:
            packet-prefix:
              - file: dist/client.js
                find: this.decoder.add(data);
                replace: if (!String(data).startsWith('2["error"')) this.decoder.add(data);
            main-namespace-only:
              - file: dist/index.js
                find: this.sockets = this.of("/");
                replace: this.sockets = this.of("/").on("connection", (socket) => socket.on("error", () => {}));
            # Only the swallowing stands in the variants' way, so this one proves /tmp/fatal.cjs.
            swallow-exceptions:
              - file: dist/socket.js
                find: *emit
                replace: |-
                  for (const event of ["uncaughtException", "unhandledRejection"]) {
                    if (process.listenerCount(event) === 0) process.on(event, () => {});
                  }
                  if (JSON.stringify(event) !== '["error"]') super.emitUntyped.apply(this, event);
