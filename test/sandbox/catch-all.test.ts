import { expect, onTestFinished, test } from "vitest";
import { catchOutside } from "../../src/sandbox/linux/catch-all.js";
import { SocketHelper } from "../../src/sandbox/linux/socket-helper.js";

test("what the kernel refuses to catch is named, with the reason", async () => {
  // An empty network, in which the helper has no rights.
  const helper = new SocketHelper([], ["unshare", "--user", "--net"]);
  onTestFinished(() => helper.end());
  const ignore = () => {};
  const { sockets, gaps } = await catchOutside(helper, ignore, ignore);
  expect(sockets).toEqual([]);
  expect(gaps).toHaveLength(4);
  expect(gaps[0]).toBe("TCP over IPv4 (transparent socket: Operation not permitted)");
});
