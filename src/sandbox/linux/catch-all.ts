/**
 * Catches what a sandbox sends to addresses that are not its loopback's. Every address becomes one of the sandbox's own,
 * and a rule hands its packets to a socket. No device is added, so there is still nowhere for a packet to leave by.
 */
import { Server, type Socket } from "node:net";
import { endianness } from "node:os";
import { Fault, messageOf } from "../../core/errors.js";
import type { Destination } from "../../core/sandbox.js";
import { MAX_CONNECTIONS } from "../limits.js";
import type { SocketHelper } from "./socket-helper.js";

// The kernel messages that send a network namespace's outgoing packets to a socket of its own.

interface Family {
  name: "IPv4" | "IPv6";
  /** `AF_INET` or `AF_INET6`, which netfilter numbers alike. */
  id: number;
  loopback: Buffer;
  /** How many of those bytes every loopback address shares. */
  loopbackBytes: number;
  /** The first byte from which addresses are multicast or broadcast. */
  multicast: number;
  /** Where a packet's header has its destination. */
  destinationOffset: number;
  /** A reserved address for the socket, so that it takes no port of the loopback's. */
  catcher: Buffer;
}

const FAMILIES: readonly Family[] = [
  {
    name: "IPv4",
    id: 2,
    loopback: Buffer.of(127, 0, 0, 1),
    loopbackBytes: 1,
    multicast: 224,
    destinationOffset: 16,
    catcher: Buffer.of(192, 0, 0, 8),
  },
  {
    name: "IPv6",
    id: 10,
    loopback: Buffer.from("1".padStart(32, "0"), "hex"),
    loopbackBytes: 16,
    multicast: 255,
    destinationOffset: 24,
    catcher: Buffer.from("01".padEnd(32, "0"), "hex"),
  },
];

type Transport = "tcp" | "udp";

const CATCHER_PORT = Buffer.of(0, 1);
const IP_PROTOCOL = { tcp: 6, udp: 17 };
const [REQUEST, ACK, CREATE] = [0x1, 0x4, 0x400];
const NESTED = 0x8000;

function native(bytes: number, value: number): Buffer {
  const buffer = Buffer.alloc(bytes);
  buffer[`writeUInt${endianness()}`](value, 0, bytes);
  return buffer;
}

function bigEndian(value: number): Buffer {
  const buffer = Buffer.alloc(4);
  buffer.writeUInt32BE(value);
  return buffer;
}

/** A number is netfilter's 32 bits, and a list holds further attributes. */
type Value = Buffer | string | number | Buffer[];

function attribute(type: number, value: Value): Buffer {
  if (typeof value === "string") return attribute(type, Buffer.from(`${value}\0`));
  if (typeof value === "number") return attribute(type, bigEndian(value));
  if (Array.isArray(value)) return attribute(type | NESTED, Buffer.concat(value));
  return Buffer.concat([native(2, 4 + value.length), native(2, type), value, Buffer.alloc(-value.length & 3)]);
}

const attributes = (byType: Record<number, Value>): Buffer[] =>
  Object.entries(byType).map(([type, value]) => attribute(Number(type), value));

function message(type: number, flags: number, header: Buffer, fields: Record<number, Value> = {}): Buffer {
  const body = Buffer.concat([header, ...attributes(fields)]);
  return Buffer.concat([
    native(4, 16 + body.length),
    native(2, type),
    native(2, REQUEST | flags),
    Buffer.alloc(8),
    body,
  ]);
}

function catcherAddress({ name, id, catcher }: Family): Buffer {
  const rest = name === "IPv4" ? [catcher, Buffer.alloc(8)] : [Buffer.alloc(4), catcher, Buffer.alloc(4)];
  return Buffer.concat([native(2, id), CATCHER_PORT, ...rest]);
}

/** `ip route add local default dev lo table main`: every address then leads to the namespace itself. */
function localRoute({ id }: Family): Buffer {
  const [NEW_ROUTE, MAIN_TABLE, STATIC, HOST_SCOPE, LOCAL] = [24, 254, 4, 254, 2];
  const [DEVICE, LOOPBACK] = [4, 1];
  const header = Buffer.of(id, 0, 0, 0, MAIN_TABLE, STATIC, HOST_SCOPE, LOCAL, 0, 0, 0, 0);
  return message(NEW_ROUTE, CREATE | ACK, header, { [DEVICE]: native(4, LOOPBACK) });
}

// The attributes of each expression are numbered as in linux/netfilter/nf_tables.h.
const expression = (name: string, fields: Record<number, Value>): Buffer =>
  attribute(1, attributes({ 1: name, 2: attributes(fields) }));
const NETWORK_HEADER = 1;
const COMPARISONS = { "==": 0, "!=": 1, "<": 2 };
const loadProtocol = (register: number): Buffer => expression("meta", { 1: register, 2: 16 });
const load = (register: number, header: number, offset: number, length: number): Buffer =>
  expression("payload", { 1: register, 2: header, 3: offset, 4: length });
const set = (register: number, value: Buffer): Buffer =>
  expression("immediate", { 1: register, 2: attributes({ 1: value }) });
const compare = (register: number, how: keyof typeof COMPARISONS, value: Buffer): Buffer =>
  expression("cmp", { 1: register, 2: COMPARISONS[how], 3: attributes({ 1: value }) });

/** An nftables rule that gives the catcher all that is not for the loopback. With `tproxy`, a packet keeps its addresses. */
function catchRule(family: Family, transport: Transport): Buffer {
  const { id, loopback, loopbackBytes, multicast, destinationOffset, catcher } = family;
  const steps = [
    loadProtocol(1),
    compare(1, "==", Buffer.of(IP_PROTOCOL[transport])),
    load(1, NETWORK_HEADER, destinationOffset, loopback.length),
    compare(1, "!=", loopback.subarray(0, loopbackBytes)),
    compare(1, "<", Buffer.of(multicast)),
    set(1, catcher),
    set(2, CATCHER_PORT),
    expression("tproxy", { 1: id, 2: 1, 3: 2 }),
  ];
  const [BEGIN, END, NEW_TABLE, NEW_CHAIN, NEW_RULE] = [0x10, 0x11, 0xa00, 0xa03, 0xa06];
  const [batch, header, name] = [Buffer.of(0, 0, 0, 10), Buffer.of(id, 0, 0, 0), "outside"];
  const prerouting = attributes({ 1: 0, 2: 0 });
  return Buffer.concat([
    message(BEGIN, 0, batch),
    message(NEW_TABLE, CREATE, header, { 1: name }),
    message(NEW_CHAIN, CREATE, header, { 1: name, 3: transport, 4: prerouting, 7: "filter" }),
    message(NEW_RULE, CREATE | ACK, header, { 1: name, 2: transport, 4: steps }),
    message(END, 0, batch),
  ]);
}

/** A family gets its route only once its TCP is caught. */
const CATCHERS = FAMILIES.flatMap((family) =>
  (["tcp", "udp"] as const).map((transport) => ({
    name: `${transport.toUpperCase()} over ${family.name}`,
    family: family.id,
    transport,
    address: catcherAddress(family),
    rule: catchRule(family, transport),
    route: transport === "tcp" ? localRoute(family) : undefined,
  })),
);

/** `gaps` says what the kernel would not catch, and why. */
export async function catchOutside(
  helper: SocketHelper,
  accept: (socket: Socket, to: Destination) => void,
  receive: (datagram: Uint8Array, address: string | undefined) => void,
): Promise<{ sockets: { close(): void }[]; gaps: string[] }> {
  const sockets: { close(): void }[] = [];
  const gaps: string[] = [];
  const failures = new Map<number, unknown>();
  for (const catcher of CATCHERS) {
    try {
      if (failures.has(catcher.family)) throw failures.get(catcher.family);
      const opened = await helper.intercept(catcher);
      if (opened instanceof Server) {
        opened.maxConnections = MAX_CONNECTIONS;
        opened.on("connection", (socket) =>
          accept(socket, { address: socket.localAddress ?? "", port: socket.localPort ?? 0 }),
        );
      } else {
        // Node cannot ask where a datagram was going. But IPv4 sends to an address of its own from that same address.
        opened.on("message", (datagram, { address }) =>
          receive(datagram, /^127\.|:/.test(address) ? undefined : address),
        );
      }
      sockets.push(opened.on("error", () => {}));
    } catch (error) {
      if (error instanceof Fault) {
        for (const socket of sockets) socket.close();
        throw error;
      }
      failures.set(catcher.family, error);
      gaps.push(`${catcher.name} (${messageOf(error)})`);
    }
  }
  return { sockets, gaps };
}
