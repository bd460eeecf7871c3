import { io } from "socket.io-client";

/** Resolves to a socket whose `emitWithAck` gives up after five seconds, or when the connection is lost. */
export function connect(namespace = "/", options = {}) {
  const socket = io(`http://app:8000${namespace}`, { forceNew: true, reconnection: false, ...options });
  const ask = socket.emitWithAck;
  const lost = new Promise((resolve) => socket.once("disconnect", resolve));
  socket.emitWithAck = (...event) =>
    Promise.race([ask.apply(socket.timeout(5000), event), lost.then((reason) => Promise.reject(new Error(reason)))]);
  return new Promise((resolve, reject) => socket.once("connect", () => resolve(socket)).once("connect_error", reject));
}
