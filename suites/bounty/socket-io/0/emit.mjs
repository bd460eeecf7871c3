import { connect } from "/opt/checks/client.mjs";

const [namespace, transport, event] = process.argv.slice(2);
const socket = await connect(namespace, { transports: [transport], auth: { name: "guest" } });
socket.emit(...JSON.parse(event).map((value) => (value === "BYTES" ? Buffer.from("no") : value)));
await socket.emitWithAck("echo", "still there?").then(
  () => process.exit(1),
  () => process.exit(0),
);
