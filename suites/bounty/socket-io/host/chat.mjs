import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { Server } from "socket.io";

const web = createServer((_request, response) => response.end("The chat is open."));
const io = new Server(web, JSON.parse(readFileSync("/tmp/config/settings.json", "utf8")));

const actions = {
  echo: (_socket, value) => value,
  name: (socket) => socket.handshake.auth.name ?? "anonymous",
  join: (socket, room) => socket.join(`room:${room}`),
  leave: (socket, room) => socket.leave(`room:${room}`),
  say: (socket, room, text) => socket.to(`room:${room}`).emit("said", text),
  whisper: (socket, id, text) => socket.nsp.sockets.get(id)?.emit("whispered", socket.id, text),
  announce: (socket, text) => socket.broadcast.volatile.emit("announced", text),
  mood: (socket, mood) => Object.assign(socket.data, { mood: String(mood) }),
  rooms: (socket) => [...socket.rooms],
  count: async (socket, room) => (await socket.nsp.in(`room:${room}`).fetchSockets()).length,
};

function admit(socket) {
  for (const [event, action] of Object.entries(actions)) {
    socket.on(event, async (...values) => {
      const acknowledge = typeof values.at(-1) === "function" ? values.pop() : () => {};
      try {
        acknowledge(await action(socket, ...values));
      } catch (error) {
        acknowledge({ error: error.message });
      }
    });
  }
}

io.on("connection", admit);
io.of("/support")
  .use((socket, next) => next(socket.handshake.auth.name ? undefined : new Error("Give your name.")))
  .on("connection", admit);
io.of(/^\/table-\d$/).on("connection", admit);
io.of("/staff")
  .use((socket, next) =>
    next(socket.handshake.auth.key === process.env.STAFF_KEY ? undefined : new Error("Staff only.")),
  )
  .on("connection", admit)
  .on("connection", (socket) => socket.emit("notice", process.env.STAFF_NOTICE));
web.listen(8000);
