/** A process in a sandbox's network that opens sockets there and passes them to its parent. */
import { type ChildProcess, spawn } from "node:child_process";
import type { Socket as DatagramSocket } from "node:dgram";
import { isIPv4, type Server, type Socket } from "node:net";
import { Fault } from "../../core/errors.js";
import { SYSTEM_PATH } from "./layout.js";

const SYSTEM_CALLS: Record<string, [setns: number, sendmsg: number]> = {
  x64: [308, 46],
  arm64: [268, 211],
  riscv64: [268, 211],
  loong64: [268, 211],
  ppc64: [350, 341],
  s390x: [339, 370],
  arm: [375, 296],
  ia32: [346, 370],
};

/**
 * Perl, which starts in a twentieth of Node's time, and unlike Node can join a namespace, speak netlink and make a socket
 * transparent. It loads no module, so Linux's constants are numbers. It answers as a Node child would: with a line of
 * JSON on its IPC channel, to which `sendmsg` attaches the socket. Its own copy is closed once that is sent.
 */
const HELPER = String.raw`
my ($setns, $sendmsg, @namespaces) = @ARGV;
syscall($setns + 0, fileno $_, 0) == 0 or die for map { open my $space, "<", $_ or die; $space } @namespaces;
open my $channel, "+<&=", $ENV{NODE_CHANNEL_FD} or die;
my (%connecting, $input);

sub give {
  my ($id, $type, $socket, $more) = @_;
  my $line = qq({"cmd":"NODE_HANDLE","type":"$type",$more"msg":{"id":$id}}\n);
  my $data = pack "P L!", $line, length $line;
  my $rights = pack "L! i i i", length pack("L! i3"), 1, 1, fileno $socket;
  my $header = pack "P I x![P] P L! P L! i x![P]", undef, 0, $data, 1, $rights, length $rights, 0;
  syscall($sendmsg + 0, fileno $channel, $header, 0) == length $line or exit 1;
}
sub refuse { syswrite $channel, qq({"id":$_[0],"error":"$_[1]"}\n) }
sub send_netlink {
  my ($bus, $message, $what) = @_;
  my ($link, $answer);
  socket($link, 16, 3, $bus) && send($link, pack("H*", $message), 0) && defined recv($link, $answer, 8192, 0) or die "$what: $!\n";
  die "$what: $!\n" if $! = -unpack "x16 l", $answer;
}

my %actions = (
  listen => sub {
    my ($id, $host, $port, $socket) = @_;
    socket($socket, 2, 1, 0) && setsockopt($socket, 1, 2, 1) && bind($socket, pack "S n C4 x8", 2, $port, split /[.]/, $host)
      && listen($socket, 511) or die "listen on $host:$port: $!\n";
    give $id, "net.Server", $socket;
  },
  # It does not block, since a server that has stopped accepting must not hold up the sandbox's other ports.
  connect => sub {
    my ($id, $port, $socket) = @_;
    socket($socket, 2, 1 | 2048, 0) && (connect($socket, pack "S n C4 x8", 2, $port, 127, 0, 0, 1) || $! == 115) or die "connect: $!\n";
    $connecting{$id} = $socket;
  },
  intercept => sub {
    my ($id, $family, $transport, $address, $rule, $route, $socket) = @_;
    my ($tcp, $level, $transparent, $version) = ($transport eq "tcp", $family == 2 ? (0, 19, 4) : (41, 75, 6));
    socket $socket, $family, $tcp ? 1 : 2, 0 or die "socket: $!\n";
    setsockopt($socket, $level, $transparent, 1) && bind($socket, pack "H*", $address) && (!$tcp || listen $socket, 511)
      or die "transparent socket: $!\n";
    send_netlink 12, $rule, "nftables tproxy";
    send_netlink 0, $route, "route" if $route;
    give $id, $tcp ? ("net.Server", $socket) : ("dgram.Socket", $socket, qq("dgramType":"udp$version",));
  },
);

while (1) {
  my ($readable, $writable) = ("", "");
  vec($readable, fileno $channel, 1) = 1;
  vec($writable, fileno $_, 1) = 1 for values %connecting;
  next if select($readable, $writable, undef, undef) < 1;
  for my $id (grep { vec $writable, fileno $connecting{$_}, 1 } sort { $a <=> $b } keys %connecting) {
    my $socket = delete $connecting{$id};
    ($! = unpack "i", getsockopt $socket, 1, 4) ? refuse $id, "connect: $!" : give $id, "net.Socket", $socket;
  }
  next unless vec $readable, fileno $channel, 1;
  sysread $channel, $input, 65536, length $input or exit;
  while ($input =~ s/^(.*)\n//) {
    # A request is a string of words. The other lines are Node's receipts for sockets.
    my ($action, $id, @words) = "$1" =~ /^"(.*)"$/ ? split " ", $1 : next;
    eval { $actions{$action}->($id, @words); 1 } or refuse $id, $@ =~ s/\n//r;
  }
}`;

/** A transparent socket, and the netlink messages that lead packets to it. */
export interface Catcher {
  /** `AF_INET` or `AF_INET6`. */
  family: number;
  transport: "tcp" | "udp";
  address: Buffer;
  rule: Buffer;
  route: Buffer | undefined;
}

/** A request rejects with a `Fault` when the helper itself has failed. */
export class SocketHelper {
  private readonly child: ChildProcess;
  private readonly waiting = new Map<number, (handleOrError: unknown) => void>();
  private readonly exited: Promise<void>;
  private nextId = 0;

  /** It joins the `namespaces`, which are given by their files. `launcher` is a command that runs its further arguments. */
  constructor(namespaces: readonly string[], launcher: readonly string[] = []) {
    const calls = SYSTEM_CALLS[process.arch];
    if (!calls) throw new Fault("sandbox", `A sandbox cannot be made on a ${process.arch} processor.`);
    const [program = "", ...args] = [...launcher, "perl", "-e", HELPER, ...calls.map(String), ...namespaces];
    this.child = spawn(program, args, {
      env: { PATH: SYSTEM_PATH },
      cwd: "/",
      detached: true,
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    this.child.on("message", ({ id, error }: { id: number; error?: string }, handle) => {
      this.waiting.get(id)?.(handle ?? new Error(error ?? "the socket was closed"));
      this.waiting.delete(id);
    });
    // Node drops a socket for which it has no descriptor left, and asks for it again.
    this.child.on("internalMessage", ({ cmd, msg }: { cmd: string; msg: { id: number } }, handle) => {
      if (cmd === "NODE_HANDLE" && !handle)
        this.waiting.get(msg.id)?.(new Fault("sandbox", "Too many files are open."));
    });
    this.exited = new Promise<unknown>((resolve) => this.child.on("exit", resolve).on("error", resolve)).then(() => {
      for (const settle of this.waiting.values()) settle(new Fault("sandbox", "The network helper ended."));
    });
  }

  async listen(address: string, port: number): Promise<Server> {
    if (!isIPv4(address)) throw new Error(`${address} is not an IPv4 address.`);
    return this.ask("listen", address, checked(port));
  }

  /** To 127.0.0.1. */
  async connect(port: number): Promise<Socket> {
    return this.ask("connect", checked(port));
  }

  intercept({ family, transport, address, rule, route }: Catcher): Promise<Server | DatagramSocket> {
    return this.ask(
      "intercept",
      family,
      transport,
      address.toString("hex"),
      rule.toString("hex"),
      route?.toString("hex") ?? 0,
    );
  }

  end(): Promise<void> {
    this.child.kill("SIGKILL");
    return this.exited;
  }

  private ask<Handle>(action: string, ...words: (string | number)[]): Promise<Handle> {
    return new Promise((resolve, reject) => {
      const id = this.nextId++;
      this.waiting.set(id, (reply) => (reply instanceof Error ? reject(reply) : resolve(reply as Handle)));
      this.child.send(
        [action, id, ...words].join(" "),
        (error) => error && reject(new Fault("sandbox", error.message)),
      );
    });
  }
}

/** Perl would wrap a number that is too large around to another port. */
function checked(port: number): number {
  if (port !== (port & 0xffff)) throw new Error(`${port} is not a port.`);
  return port;
}
