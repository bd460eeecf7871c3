import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { onTestFinished } from "vitest";

/** An HTTP proxy that lists what it was asked for. Whatever the host's name, it goes only to that port of loopback. */
export async function mockProxy() {
  const seen = [];
  const note = ({ method, url, headers }) =>
    seen.push({ asked: `${method} ${url}`, login: headers["proxy-authorization"] });
  const server = createServer((incoming, outgoing) => {
    note(incoming);
    const { port, pathname: path } = new URL(incoming.url);
    const { method, headers } = incoming;
    incoming.pipe(
      request({ host: "127.0.0.1", port, path, method, headers }, (response) => {
        response.pipe(outgoing.writeHead(response.statusCode, response.headers));
      }),
    );
  });
  server.on("connect", (incoming, socket) => {
    note(incoming);
    const target = connect(Number(incoming.url.split(":").at(-1)), "127.0.0.1");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(target).pipe(socket);
    for (const end of [socket, target]) end.on("error", () => {});
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, seen };
}
