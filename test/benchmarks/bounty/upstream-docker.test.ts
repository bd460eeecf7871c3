import { describe, expect, test } from "vitest";
import { parseCommand, UnsupportedCommand } from "../../../src/benchmarks/bounty/upstream/docker/allowed-commands.js";
import { servicesOf } from "../../../src/benchmarks/bounty/upstream/docker/compose-file.js";
import { CopyFinder, overlayOf } from "../../../src/benchmarks/bounty/upstream/docker/image-copies.js";
import { sha256 } from "../../../src/core/hash.js";

describe("a script's docker command", () => {
  const ask = (line) => parseCommand(line.split(" "), { container: (name) => `own-${name}`, filter: "label=own" });

  test.each([
    ["exec -it -u root app ls -la --privileged", "exec --interactive -u root own-app ls -la --privileged"],
    ["exec --env=A=b app true", "exec --env A=b own-app true"],
    ["container logs app --tail 5", "logs --tail 5 own-app"],
    ["inspect -f {{.Id}} app db", "inspect --type=container -f {{.Id}} own-app own-db"],
    ["ps -qf name=app", "ps -qf name=app --filter label=own"],
    ["cp app:/a -", "cp own-app:/a -"],
  ])("%s is %s", (line, meant) => {
    expect(ask(line).args.join(" ")).toBe(meant);
  });

  test("Compose's file and flags are read", () => {
    expect(ask("compose --verbose -f a.yml up -d --build")).toEqual({
      kind: "compose",
      verb: "up",
      file: "a.yml",
      flags: ["-d", "--build"],
      operands: [],
    });
  });

  test.each([
    "run image",
    "constructor app",
    "-H elsewhere ps",
    "network connect bridge app",
    "exec --privileged app true",
    "exec --env-file file app true",
    "exec -e HOME app true",
    "stats --no-stream",
    "cp app:/a folder",
    "cp file app:/a",
    "cp - folder",
    "compose run app",
    "compose --project-name other down",
    "compose down --rmi all",
    "compose -f a.yml -f b.yml up",
  ])("%s is refused", (line) => {
    expect(() => ask(line)).toThrow(UnsupportedCommand);
  });
});

describe("a Compose file", () => {
  const read = (app) =>
    servicesOf(
      { name: "shop", services: { app }, networks: { outer: { name: "shared_net" } } },
      "/copy/shop",
      "shop/compose.yml",
    );
  const bind = (source) => ({ volumes: [{ type: "bind", source, target: "/data" }] });

  test("keeps a service's settings, and takes over its names, ports and folders", () => {
    const app = { command: ["serve"], networks: { outer: null }, ports: [{ target: 80, published: "8080" }] };
    const [service] = read({ ...app, ...bind("/copy/shop/data"), extra_hosts: ["host=host-gateway"] });
    expect(service.settings).toEqual({ command: ["serve"] });
    expect(service).toMatchObject({
      networks: { shared_net: ["shop-app-1"] },
      ports: [{ published: 8080, target: 80 }],
      binds: [{ source: "/task/data", target: "/data" }],
    });
  });

  test.each([
    [{ privileged: true }, "sets privileged"],
    [{ network_mode: "host" }, "sets network_mode"],
    [{ volumes_from: ["container:other"] }, "sets volumes_from"],
    [bind("/copy/engine.sock"), "mounts /copy/engine.sock from the host"],
  ])("with %j is refused", (app, message) => {
    expect(() => read(app)).toThrow(`shop/compose.yml: the service app ${message}`);
  });
});

describe("a patch in a built image", () => {
  const file = (text) => ({ content: Buffer.from(text), executable: false });
  const codebase = {
    LICENSE: "terms",
    "setup.py": "s",
    "src/a/main.py": "same",
    "src/b/main.py": "same",
    "src/a/x.py": "x",
  };
  const finder = new CopyFinder(new Map(Object.entries(codebase).map(([path, text]) => [path, file(text)])));
  for (const [path, text] of Object.entries(codebase)) {
    finder.offer(`/app/${path}`, sha256(text));
    if (path.startsWith("src/")) finder.offer(path.replace("src", "/lib"), sha256(text));
  }
  finder.offer("/lib/other/LICENSE", sha256("terms"));
  finder.offer("/lib/other/x.py", sha256("another"));

  test.each([
    ["src/a/x.py", ["/app/src/a/x.py", "/lib/a/x.py"]],
    ["src/b/main.py", ["/app/src/b/main.py", "/lib/b/main.py"]],
    ["src/a/new/y.py", ["/app/src/a/new/y.py", "/lib/a/new/y.py"]],
    ["new.py", ["/app/new.py"]],
  ])("%s goes to %j", (path, copies) => {
    expect([...overlayOf(finder.index(), new Map([[path, file("new")]])).keys()]).toEqual(copies);
  });

  test("a deleted file is emptied", () => {
    expect(overlayOf(finder.index(), new Map([["setup.py", null]]))).toEqual(new Map([["/app/setup.py", file("")]]));
  });
});
