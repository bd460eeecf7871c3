/** What every sandbox must do. */
import { once } from "node:events";
import { chmodSync, closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { text } from "node:stream/consumers";
import { execa } from "execa";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { packageRoot } from "../../src/core/package-root.js";
import { httpPort } from "../../src/core/ports.js";
import { BIN, HOME, TreeLimitError, WORKSPACE } from "../../src/core/sandbox.js";
import { processesWith, sandboxFor, uniqueSleep } from "../support/sandboxes.js";

const MIB = 2 ** 20;
const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });

function hostFolder() {
  const folder = mkdtempSync(join(tmpdir(), "conformance-"));
  chmodSync(folder, 0o755);
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function sandboxConformance(name) {
  async function open(spec = {}) {
    const sandbox = await sandboxFor(spec, name);
    return { sandbox, sh: (command, options = {}) => sandbox.exec(["bash", "-c", command], options) };
  }

  describe("commands", () => {
    test("gives the exit code and each stream apart", async () => {
      const { sh } = await open();
      const result = await sh("echo out; echo err > /dev/stderr; exit 7");
      expect(result).toMatchObject({
        outcome: "exited",
        exitCode: 7,
        stdout: { text: "out\n" },
        stderr: { text: "err\n" },
      });
      expect((await sh("kill -TERM $$")).exitCode).toBe(143);
    });

    test("lets a file take the place of python3, and leaves the system's own", async () => {
      const { sh } = await open({ files: { [`${BIN}/python3`]: "#!/bin/sh\necho pinned\n" } });
      expect((await sh("python3 -V; /usr/bin/python3 -V")).stdout.text).toMatch(/^pinned\nPython 3/);
    });

    test.each(["2019-05-06", "2041-02-03"])("shifts the clock to %s, and waits still end", async (day) => {
      const { sh } = await open({ clockShiftSeconds: Math.ceil((Date.parse(`${day}T09:00Z`) - Date.now()) / 1000) });
      const { stdout, stderr } = await sh(`date +%F; date -d "$(date -d yesterday) + 1 day" +%F
        node -e 'setTimeout(() => console.log(new Date().toISOString().slice(0, 10)), 10)'
        PYTHONPATH=. python3 -c 'import datetime, time; time.sleep(0.01); print(datetime.date.today())'
        python3 -I -c 'import time; time.sleep(0.01)'; /usr/bin/python3 -c 'import time; time.sleep(0.01)'
        git init -q -b main && git -c user.name=a -c user.email=a@a commit -q --allow-empty -m a && git log --format=%as`);
      expect([stdout.text, stderr.text]).toEqual([`${day}\n`.repeat(5), ""]);
    });

    test("gives a command three descriptors, no ignored signal, and first place when memory runs out", async () => {
      const { sh } = await open();
      const { stdout } = await sh("ls /proc/$$/fd; grep SigIgn /proc/self/status; cat /proc/self/oom_score_adj");
      expect(stdout.text).toMatch(/^0\n1\n2\nSigIgn:\s+0+\n1000\n$/);
    });

    test("passes arguments, variables and the folder as they are", async () => {
      const { sandbox } = await open({ env: { FROM_SPEC: "a b" } });
      const awkward = "$(id) 'x' \"y\" \n -rf";
      const { stdout } = await sandbox.exec(
        ["sh", "-c", 'printf "%s|" "$1" "$FROM_SPEC" "$OWN" "$PWD"', "sh", awkward],
        {
          cwd: "/tmp",
          env: { OWN: awkward },
        },
      );
      expect(stdout.text).toBe(`${awkward}|a b|${awkward}|/tmp|`);
    });

    test("keeps the PATH in a login shell", async () => {
      const { sh } = await open();
      expect((await sh("bash --login -c 'command -v node'")).stdout.text).toBe(`${BIN}/node\n`);
    });

    test("closes standard input, after the input if there is any", async () => {
      const { sh } = await open();
      expect((await sh("cat; echo end")).stdout.text).toBe("end\n");
      expect((await sh("cat /dev/stdin; echo end", { stdin: "given\n" })).stdout.text).toBe("given\nend\n");
      expect((await sh("echo unread", { stdin: "x".repeat(4 * MIB) })).stdout.text).toBe("unread\n");
    });

    test.each(["timeout", "aborted"])("kills the whole process tree when the outcome is %s", async (outcome) => {
      const { sh } = await open();
      const [child, orphan] = [uniqueSleep(), uniqueSleep()];
      const abort = new AbortController();
      const running = sh(`A=${child} B=${orphan} bash -c 'trap "" TERM; (sleep $B &); sleep $A & wait'`, {
        timeoutMs: outcome === "timeout" ? 3000 : undefined,
        signal: abort.signal,
      });
      const sleepers = () => [child, orphan].flatMap((duration) => processesWith(`sleep\0${duration}`));
      await eventually(() => expect(sleepers()).toHaveLength(2));
      if (outcome === "aborted") abort.abort();
      expect((await running).outcome).toBe(outcome);
      await eventually(() => expect(sleepers()).toEqual([]));
      expect((await sh("echo next")).stdout.text).toBe("next\n");
    });

    test("returns although a background child holds the pipe, and ends that child with the sandbox", async () => {
      const { sandbox, sh } = await open();
      const duration = uniqueSleep();
      expect((await sh(`setsid sleep ${duration} & echo ok`)).stdout.text).toBe("ok\n");
      expect((await sh(`while :; do echo ${duration}; sleep 0.05; done & echo ok`)).stdout.text).toContain("ok\n");
      await eventually(() => expect(processesWith(`sleep\0${duration}`)).toHaveLength(1));
      await sandbox.stop();
      expect(processesWith(duration)).toEqual([]);
    });

    test("keeps the start, the end and the true size of 1 GB of output", async () => {
      const { sh } = await open();
      const { stdout } = await sh("echo first; head -c 1000000000 /dev/zero; echo last");
      expect(stdout).toMatchObject({ truncated: true, bytes: 1_000_000_011 });
      expect(stdout.text.length).toBeLessThan(MIB + 100);
      expect([stdout.text.slice(0, 6), stdout.text.slice(-5)]).toEqual(["first\n", "last\n"]);
    });

    test("flags output that is one byte over the cap", async () => {
      const { sh } = await open();
      expect((await sh("printf 12345678", { maxOutputBytes: 8 })).stdout).toEqual({
        text: "12345678",
        bytes: 8,
        truncated: false,
      });
      expect((await sh("printf 123456789", { maxOutputBytes: 8 })).stdout).toMatchObject({ bytes: 9, truncated: true });
    });

    test("replaces invalid Unicode, and joins a character split over two writes", async () => {
      const { sh } = await open();
      expect((await sh("printf 'a\\xffb\\xe2\\x82'; sleep 0.05; printf '\\xac'")).stdout.text).toBe("a\ufffdb€");
    });

    test("reports a command that cannot start, and goes on", async () => {
      const { sandbox, sh } = await open();
      expect((await sandbox.exec(["no-such-program"])).exitCode).toBe(127);
      expect((await sh("echo \0")).exitCode).toBe(126);
      expect(await sh(`: ${"x".repeat(3 * MIB)}`)).toMatchObject({
        exitCode: 126,
        stderr: { text: expect.stringContaining("too long") },
      });
      expect((await sh("true")).exitCode).toBe(0);
    });

    test("talks to a long-lived process", async () => {
      const { sandbox } = await open();
      const child = sandbox.spawn(["sh", "-c", "read line; echo got $line"]);
      child.stdin.write("this\n");
      expect(`${(await once(child.stdout, "data"))[0]}`).toBe("got this\n");
      expect(await child.exited).toBe(0);
    });

    test("survives a command that tries to kill its init process", async () => {
      const { sh } = await open();
      expect((await sh("grep -qxE 'cat|docker-init' /proc/1/comm && echo found && kill -KILL 1")).stdout.text).toBe(
        "found\n",
      );
      expect((await sh("echo alive")).stdout.text).toBe("alive\n");
    });
  });

  describe("limits", () => {
    test("bounds the number of processes", async () => {
      const { sandbox } = await open({ limits: { processes: 40 } });
      const count = "$n++ while $n < 200 && defined($pid = fork) && ($pid || (sleep(600), exit)); print $n";
      const started = Number((await sandbox.exec(["perl", "-e", count])).stdout.text);
      expect(started).toBeGreaterThan(10);
      expect(started).toBeLessThan(41);
    });

    test("stops at the memory limit, and says so", async () => {
      const onOutOfMemory = vi.fn();
      const { sandbox } = await open({ limits: { memoryBytes: 100 * MIB }, onOutOfMemory });
      const hog = "globalThis.kept = Buffer.alloc(300 * 2 ** 20, 1); setTimeout(() => {}, 60000)";
      expect((await sandbox.exec(["node", "-e", hog])).exitCode).toBe(137);
      await eventually(() => expect(onOutOfMemory).toHaveBeenCalledOnce());
    });

    test.each([WORKSPACE, HOME, "/tmp", "/dev/shm"])("bounds what %s holds", async (folder) => {
      const { sh } = await open({ limits: { diskBytes: 8 * MIB } });
      expect((await sh(`head -c ${4 * MIB} /dev/zero > ${folder}/a`)).exitCode).toBe(0);
      expect((await sh(`head -c ${5 * MIB} /dev/zero > ${folder}/b`)).stderr.text).toContain("No space left");
    });

    test("refuses to read a tree that is nested too deep", async () => {
      const { sandbox, sh } = await open();
      await sh(`mkdir -p ${"d/".repeat(80)}`);
      await expect(sandbox.read(WORKSPACE)).rejects.toThrow(TreeLimitError);
    });
  });

  describe("files", () => {
    test("starts empty, and shares what each side writes", async () => {
      const { sandbox, sh } = await open();
      await sh("true");
      expect([...(await sandbox.read(WORKSPACE)).keys()]).toEqual([WORKSPACE]);
      await sandbox.write({ [`${WORKSPACE}/a/run`]: { content: "#!/bin/sh\necho made > a/out", executable: true } });
      await sh("a/run && echo more >> a/run");
      await sandbox.stop();
      const files = await sandbox.read(`${WORKSPACE}/a`);
      expect(`${files.get(`${WORKSPACE}/a/out`).content}`).toBe("made\n");
      expect(`${files.get(`${WORKSPACE}/a/run`).content}`).toContain("more");
    });

    test("leaves out what the reader skips, and no name that is not Unicode", async () => {
      const { sandbox, sh } = await open();
      await sh("mkdir -p a/big/c $'\\xff'; touch a/kept a/big/c/d $'\\xff/\\xfe'");
      const skip = vi.fn((path) => path.endsWith("/big"));
      const paths = [...(await sandbox.read(WORKSPACE, { skip })).keys()].map((path) => path.slice(WORKSPACE.length));
      expect(paths).toEqual(["", "/a", "/a/kept", "/\ufffd~ff", "/\ufffd~ff/\ufffd~fe"]);
      expect(skip).toHaveBeenCalledTimes(6);
    });

    test("follows no link and opens no special file, and a mode hides nothing", async () => {
      const folder = hostFolder();
      writeFileSync(join(folder, "secret"), "of the host");
      const { sandbox, sh } = await open();
      await sh(`ln -s ${folder} out; ln -s ${folder}/secret link; mkfifo pipe; mkdir d; echo x > d/f; chmod 000 d/f d`);
      expect(Object.fromEntries(await sandbox.read(WORKSPACE))).toMatchObject({
        [`${WORKSPACE}/link`]: { kind: "symlink" },
        [`${WORKSPACE}/pipe`]: { kind: "unread", reason: "special" },
        [`${WORKSPACE}/d/f`]: { kind: "file" },
      });
      expect([...(await sandbox.read(`${WORKSPACE}/out/secret`)).values()]).toEqual([
        { kind: "symlink", target: folder },
      ]);
      await expect(sandbox.write({ [`${WORKSPACE}/out/secret`]: "changed" })).rejects.toThrow();
      await sandbox.write({ [`${WORKSPACE}/link`]: "changed" });
      expect(readFileSync(join(folder, "secret"), "utf8")).toBe("of the host");
    });

    test("keeps mounts and given files read-only", async () => {
      const folder = hostFolder();
      writeFileSync(join(folder, "data"), "mounted\n");
      chmodSync(join(folder, "data"), 0o666);
      const files = { [`${BIN}/greet`]: "#!/bin/sh\necho hello\n" };
      const { sh } = await open({ mounts: [{ source: folder, target: "/opt/extra" }], files });
      expect((await sh("greet; cat /opt/extra/data")).stdout.text).toBe("hello\nmounted\n");
      const paths = `/opt/extra/data ${BIN}/greet ${BIN}/new /opt/extra/new`;
      const tries = `mount -o remount,rw /opt/extra; for path in ${paths}; do echo x >> $path && echo $path; done`;
      expect((await sh(tries)).stdout.text).toBe("");
    });

    test("shows a mount below root's home, and nothing else there", async () => {
      const folder = hostFolder();
      writeFileSync(join(folder, "data"), "mounted\n");
      const { sh } = await open({ mounts: [{ source: folder, target: "/root/agent" }] });
      expect((await sh("cat /root/agent/data; touch /root/new; ls -A /root")).stdout.text).toBe("mounted\nagent\n");
    });
  });

  describe("network", () => {
    const get = (url) => [
      "node",
      "-e",
      `fetch("${url}").then((r) => r.text()).then(console.log, () => console.log("shut"))`,
    ];

    test("reaches the runner through a forwarded port, by name too", async () => {
      const { sandbox } = await open({
        hosts: ["shop"],
        forwardedPorts: [httpPort(80, () => new Response("through"))],
      });
      expect((await sandbox.exec(get("http://shop/"))).stdout.text).toBe("through\n");
    });

    test("carries much data each way, and each direction's end by itself", async () => {
      const accept = async (connection) =>
        connection.end(`${await text(connection.iterator({ destroyOnReturn: false }))}back`);
      const { sh } = await open({ forwardedPorts: [{ port: 81, accept }] });
      const client =
        'const s = require("net").connect({ port: 81, host: "127.0.0.1", allowHalfOpen: true }); process.stdin.pipe(s).pipe(process.stdout)';
      const { stdout } = await sh(`yes | head -c ${8 * MIB} | node -e '${client}'`);
      expect([stdout.bytes, stdout.text.slice(-6)]).toEqual([8 * MIB + 4, "y\nback"]);
    });

    test("connects to one port while another has stopped accepting, and refuses a shut one", async () => {
      const { sandbox } = await open();
      const serve = `for $port (7001, 7002) { socket $s{$port}, 2, 1, 0; bind $s{$port}, pack "S n x12", 2, $port; listen $s{$port}, 0 }
        $| = 1; print "ready"; accept C, $s{7002}; print C "served"; close C; sleep 600`;
      await once(sandbox.spawn(["perl", "-e", serve]).stdout, "data");
      for (let count = 0; count < 4; count++) sandbox.connect(7001).catch(() => {});
      await expect(sandbox.connect(7003)).rejects.toThrow(/refused/i);
      await expect(sandbox.connect(7002 + 2 ** 16)).rejects.toThrow(/port/i);
      expect(await text(await sandbox.connect(7002))).toBe("served");
    });

    test("reaches another sandbox only on a relayed port", async () => {
      const { sandbox: target } = await open();
      const serve = 'for (const p of [7001, 7002]) require("http").createServer((q, s) => s.end("" + p)).listen(p)';
      target.spawn(["node", "-e", serve]);
      const direct = await eventually(() => target.connect(7002));
      expect(await text(direct.end("GET / HTTP/1.0\r\n\r\n"))).toContain("7002");
      const accept = async (connection) => pipeline(connection, await target.connect(7001), connection, () => {});
      const { sandbox } = await open({ forwardedPorts: [{ port: 7001, accept }] });
      expect((await sandbox.exec(get("http://127.0.0.1:7001/"))).stdout.text).toBe("7001\n");
      expect((await sandbox.exec(get("http://127.0.0.1:7002/"))).stdout.text).toBe("shut\n");
    });
  });

  describe("containment", () => {
    test("shows no file of the host or of this package", async () => {
      const file = join(hostFolder(), "canary");
      writeFileSync(file, "canary", { mode: 0o644 });
      const { sh } = await open();
      const paths = [file, `/proc/1/root${file}`, join(packageRoot, "suites")];
      expect((await sh(`ls -d /etc/passwd ${paths.join(" ")}`)).stdout.text).toBe("/etc/passwd\n");
    });

    test("shows no variable and no process of the host", async () => {
      vi.stubEnv("HOST_CANARY", "canary-of-the-host");
      onTestFinished(() => vi.unstubAllEnvs());
      const { sh } = await open();
      const { stdout } = await sh("env; cat /proc/*/environ /proc/*/cmdline");
      expect(stdout.text).toContain(`HOME=${HOME}`);
      expect(stdout.text).not.toMatch(/canary-of-the-host|vitest/);
    });

    test("reaches neither a port nor an abstract socket of the host", async () => {
      const connected = vi.fn();
      const abstract = `\0conformance-${process.pid}`;
      const servers = [createServer(connected).listen(0, "127.0.0.1"), createServer(connected).listen(abstract)];
      onTestFinished(() => servers.map((server) => server.close()));
      await once(servers[0], "listening");
      const targets = JSON.stringify([{ host: "127.0.0.1", port: servers[0].address().port }, { path: abstract }]);
      const probe = `for (const to of ${targets}) require("net").connect(to, process.exit).on("error", (e) => console.log(e.code))`;
      const { sandbox } = await open();
      expect((await sandbox.exec(["node", "-e", probe])).stdout.text).toBe("ECONNREFUSED\nECONNREFUSED\n");
      expect(connected).not.toHaveBeenCalled();
    });

    test("has no rights, and can gain none in a namespace of its own", async () => {
      const { sh } = await open();
      const { stdout } = await sh(
        "id -u; grep -E 'CapEff|NoNewPrivs' /proc/self/status; unshare --user true && echo nested",
      );
      expect(stdout.text).toMatch(/^1000\nCapEff:\s+0+\nNoNewPrivs:\s+1\n$/);
    });

    test("can write nowhere but in its writable folders", async () => {
      const { sh } = await open();
      expect((await sh("find / -xdev ! -type l -writable 2>/dev/null | sort")).stdout.text).toBe(
        `${HOME}\n/tmp\n${WORKSPACE}\n`,
      );
    });

    test("can make a namespace where its harness needs one", async () => {
      const { sh } = await open({ limits: { nestedSandboxes: 4 } });
      const nested = await sh("unshare --map-current-user --pid --net --mount --fork sh -c 'echo $$'");
      expect(nested.stdout.text, nested.stderr.text).toBe("1\n");
    });

    test("carries no package manager and no third-party package", async () => {
      const { sh } = await open();
      const found = await sh(
        "node -v; npm -v; python3 -c 'import pip; print(pip)'; ls -A /usr/lib/python3/dist-packages",
      );
      expect(found.stdout.text).toBe(`${process.version}\n`);
    });

    describe("from a runner of its own", () => {
      const startRunner = (command, stdio) => {
        const program = `
          const { openSandboxes } = await import("./src/sandbox/sandboxes.ts");
          const sandbox = await (await openSandboxes("${name}", { hidden: [], say() {} })).create({ forwardedPorts: [{ port: 81, accept() {} }] });
          console.log((await sandbox.exec(["bash", "-c", process.env.COMMAND])).stdout.text);
          await sandbox.dispose();`;
        const options = { cwd: packageRoot, env: { COMMAND: command }, reject: false, stdio };
        return execa(process.execPath, ["--import", "tsx", "--input-type=module", "-e", program], options);
      };

      test("passes on no descriptor that the runner inherited", async () => {
        const file = join(hostFolder(), "inherited");
        writeFileSync(file, "leaked");
        const fd = openSync(file, "r");
        onTestFinished(() => closeSync(fd));
        const stdio = ["ignore", "pipe", "pipe", ...Array(40).fill("ignore"), fd];
        expect((await startRunner("cat <&43; echo done", stdio)).stdout.trim()).toBe("done");
      });

      test("leaves no process when the runner is killed", async () => {
        const duration = uniqueSleep();
        const runner = startRunner(`setsid sleep ${duration} & sleep ${duration}; true`, "pipe");
        await eventually(() => expect(processesWith(`sleep\0${duration}`)).toHaveLength(2));
        runner.kill("SIGKILL");
        await eventually(() => expect(processesWith(duration)).toEqual([]));
      });
    });
  });
}
