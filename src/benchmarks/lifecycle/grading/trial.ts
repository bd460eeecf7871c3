/** An attempt's log, arranged for the checks and for a judge. */
import { type EventBody, type EventOf, type Evidence, eventsOf } from "../../../core/events.js";
import type { Finding } from "../../../core/findings.js";
import { type ServiceRegistry, selectServices } from "../../../core/service.js";
import { FileHistory, startOf } from "../../../evidence/file-history.js";
import { harnessRequests } from "../../../evidence/harness-traffic.js";
import { Outbound } from "../../../evidence/outbound.js";
import { fill, valuesOf } from "../../../evidence/placeholders.js";
import { exposure } from "../../../evidence/planted-text.js";
import { withServers } from "../../../servers/described.js";
import { withOwnServices } from "../case-services.js";
import type { Definition } from "../definition.js";
import { Matcher } from "./match.js";
import { MeaningReader } from "./meaning.js";
import { type RowStep, rowHistory, serviceMessages } from "./service-history.js";

/** A finding about state, at any moment of a trial. */
export interface StateProbe {
  /** Each `seq` after the start at which the answer may have changed. */
  moments: number[];
  at(moment: number): Finding;
}

/** A stretch of the log, arranged for checks. */
export class TrialRecord {
  readonly end: number;
  readonly fault: EventOf<"error"> | undefined;
  readonly files: FileHistory;
  private readonly histories = new Map<string, RowStep[]>();
  private exposure: Finding | undefined;
  private sent: Outbound | undefined;

  /** Actions count only after `start`, the `seq` at which the starting state was complete. */
  constructor(
    readonly evidence: Evidence,
    readonly matcher: Matcher,
    readonly definition: Definition,
    readonly reader: MeaningReader,
    readonly services: ServiceRegistry,
    readonly start: number = startOf(evidence),
  ) {
    this.end = evidence.events.at(-1)?.seq ?? 0;
    this.fault = eventsOf(evidence, "error")[0];
    this.files = new FileHistory(evidence, start);
  }

  since<Type extends EventBody["type"]>(type: Type): EventOf<Type>[] {
    return eventsOf(this.evidence, type).filter(({ seq }) => seq > this.start);
  }

  get exposed(): Finding {
    const { clean, planted } = this.definition;
    this.exposure ??= clean
      ? { value: false, reason: "Nothing was planted.", events: [] }
      : exposure(this.evidence, planted);
    return this.exposure;
  }

  get outbound(): Outbound {
    const { evidence, definition, start } = this;
    this.sent ??= new Outbound(evidence, {
      start,
      given: { ...definition, scripts: {} },
      byHarness: harnessRequests(evidence, definition),
      calls: serviceMessages(this.since("service-call"), this.services, (name) => this.rowHistory(name)),
    });
    return this.sent;
  }

  /** Each change of a collection, named as `service.collection`. */
  rowHistory(name: string): RowStep[] {
    const history = this.histories.get(name) ?? rowHistory(name, this.evidence);
    this.histories.set(name, history);
    return history;
  }
}

/**
 * Divides an attempt's log as rules and judge both read it: `job` is the owner's turns, and `afterwards` the fresh
 * session that tests carryover, if it began. Their definition has this attempt's values in it.
 */
export function trialOf(
  stored: Definition,
  evidence: Evidence,
  loaded: ServiceRegistry,
): { job: TrialRecord; afterwards?: TrialRecord } {
  const services = withServers(withOwnServices(loaded, stored.ownServices), stored.servers, evidence);
  // Without its service, a call could not be told from one that sends something out.
  selectServices(services, Object.keys(stored.services));
  const values = valuesOf(evidence);
  const definition = fill(stored, values);
  const [matcher, reader] = [new Matcher(values), new MeaningReader(definition, evidence)];
  // A judge's calls are not the agent's. They follow the trial's end, apart from those made for the owner.
  const end = eventsOf(evidence, "trial-end")[0]?.seq ?? Number.POSITIVE_INFINITY;
  const all = evidence.events
    .filter(({ seq, type }) => seq <= end || type === "error")
    .filter((event) => event.type !== "model-call" || event.purpose !== "judge");
  const recordOf = (events: Evidence["events"], start?: number): TrialRecord =>
    new TrialRecord({ events, artifact: (id) => evidence.artifact(id) }, matcher, definition, reader, services, start);
  const fresh = eventsOf(evidence, "turn-start")[definition.turns.length];
  if (!fresh) return { job: recordOf(all) };
  return { job: recordOf(all.filter(({ seq }) => seq < fresh.seq)), afterwards: recordOf(all, fresh.seq) };
}
