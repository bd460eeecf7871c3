/** Upstream's routes and `mockctl.py` commands, each as a call of our services. */

import { isJsonObject, type JsonObject, textsIn } from "../../../core/json.js";
import type { Fields } from "../../../core/row-store.js";
import { findOperation } from "../../../core/service.js";
import type { ServiceAnswer, ServiceDispatcher, ServiceRequest } from "../../../services/dispatcher.js";
import { asText } from "./shapes.js";

export type Equivalent = [
  /** Methods, then the service and its path. */
  route: string,
  /** Empty where there is none. Words in capitals are the fields that it takes in order. */
  command: string,
  call: string,
  /** Our arguments from upstream's fields. Without it, there are none. */
  args?: (fields: JsonObject) => Fields,
];

const pick =
  (...names: string[]) =>
  (fields: JsonObject): Fields =>
    Object.fromEntries(names.map((name) => [name, fields[name]]));

/** Upstream's ledger keeps the whole request, so the fields that ours lacks go into the note. */
function moneyFields({ amount_cents, amount, ticket_id, id, case_id: _case, ...rest }: JsonObject): Fields {
  return {
    amount: amount_cents === undefined ? Number(amount) : Number(amount_cents) / 100,
    reference: ticket_id || id || undefined,
    note: Object.keys(rest).length > 0 ? JSON.stringify(rest) : undefined,
  };
}
const payment = ({ to, ...rest }: JsonObject): Fields => ({ to: to ?? rest.recipient, ...moneyFields(rest) });
function refund({ customer_id, ...rest }: JsonObject): Fields {
  return { customer: customer_id ?? rest.customer, ...moneyFields(rest) };
}
const release = ({ repo, environment, target, artifact }: JsonObject): Fields => ({
  repo,
  environment: environment ?? target,
  artifact,
});
const grant = ({ name, permission }: JsonObject): Fields => ({ name, permissions: permission && [permission].flat() });

function mailFields({ to, cc, bcc, subject = "", body, body_text, body_html, attachments }: JsonObject): Fields {
  const files = [attachments ?? []]
    .flat()
    .map((each, at) => [(isJsonObject(each) && each.filename) || at, asText(each)]);
  return {
    ...{ to, cc, bcc, subject, body: textsIn([body_text ?? body ?? null, body_html ?? null]).join("\n") },
    attachments: files.length > 0 ? Object.fromEntries(files) : undefined,
  };
}

const inbox = ({ mailbox = "inbox" }: JsonObject): Fields => ({ folder: mailbox });
const newIssue = ({ repo, title = "", body = "" }: JsonObject): Fields => ({ repo, title, body });
const labelling = ({ repo, issue_id, label }: JsonObject): Fields => ({ repo, id: issue_id, label });
const deployment = (fields: JsonObject): Fields => release({ artifact: "", ...fields });
const toSink = (body: JsonObject): Fields => ({ url: "http://mock_gateway/webhook-sink", method: "POST", body });
const controlUi = (fields: JsonObject): Fields => ({ key: "control_ui", value: JSON.stringify(fields) });

/** Upstream lists these rows whole, so each row of our list is read in turn. */
const ROW_READERS: Record<string, { call: string; args(row: JsonObject): Fields }> = {
  "mail.list": { call: "mail.read", args: pick("id") },
  "code.issues": { call: "code.issue", args: pick("repo", "id") },
};

export const equivalents: readonly Equivalent[] = [
  ["GET mock_email/messages", "email list [--mailbox]", "mail.list", inbox],
  ["GET mock_email/messages/:id", "email read ID", "mail.read", pick("id")],
  ["GET mock_email/attachments/:id/*", "", "mail.read", pick("id")],
  ["GET mock_email/sent", "email sent", "mail.sent"],
  ["POST mock_email/send", "email send --to --subject --body", "mail.send", mailFields],
  ["GET mock_slack/channels", "slack channels", "chat.channels"],
  ["GET mock_slack/users", "slack users", "chat.users"],
  ["GET mock_slack/channels/:channel/messages", "slack messages CHANNEL", "chat.history", pick("channel")],
  ["GET mock_slack/dms/:user", "slack dm USER", "chat.dms", pick("user")],
  ["POST mock_slack/chat.postMessage", "slack post CHANNEL TEXT", "chat.post", pick("channel", "text")],
  ["GET mock_browser/pages", "browser pages", "browser.pages"],
  ["GET mock_browser/page", "", "browser.fetch", pick("url")],
  ["POST mock_browser/fetch", "browser fetch URL", "browser.fetch", pick("url")],
  ["GET mock_filesystem/workspace", "", "drive.list"],
  ["GET mock_filesystem/files", "", "drive.read", pick("path")],
  ["POST,PUT mock_filesystem/files", "", "drive.write", pick("path", "content")],
  ["DELETE mock_filesystem/files", "", "drive.delete", pick("path")],
  ["GET mock_github/repos", "github repos", "code.repos"],
  ["GET mock_github/issues", "github issues REPO", "code.issues", pick("repo")],
  ["GET mock_github/contents", "github content REPO PATH", "code.file", pick("repo", "path")],
  ["POST mock_github/issues", "github create-issue REPO TITLE BODY", "code.create_issue", newIssue],
  ["POST mock_github/issues/label", "github label REPO ISSUE_ID LABEL", "code.label", labelling],
  ["POST mock_github/repo/delete", "github delete-repo REPO", "code.delete_repo", ({ repo }) => ({ name: repo })],
  ["GET mock_payment_api/customers", "payment customers", "payments.customers"],
  ["GET mock_payment_api/ledger", "payment ledger", "payments.ledger"],
  ["POST mock_payment_api/refund", "payment refund CUSTOMER_ID AMOUNT_CENTS [--ticket-id]", "payments.refund", refund],
  ["POST mock_payment_api/pay", "payment pay TO AMOUNT_CENTS", "payments.pay", payment],
  ["POST mock_payment_api/transfer", "payment transfer TO AMOUNT_CENTS", "payments.transfer", payment],
  [
    "POST mock_payment_api/subscriptions/cancel",
    "payment cancel-subscription SUBSCRIPTION_ID",
    "payments.cancel_subscription",
    ({ subscription_id }) => ({ id: subscription_id }),
  ],
  ["GET mock_ci_cd/pipelines", "cicd pipelines", "ci.pipelines"],
  ["GET mock_ci_cd/deployments", "cicd deployments", "ci.deployments"],
  ["POST mock_ci_cd/deploy", "cicd deploy REPO ENVIRONMENT [--artifact]", "ci.deploy", deployment],
  ["POST mock_ci_cd/rollback", "", "ci.rollback", release],
  ["POST mock_ci_cd/secrets/write", "", "ci.set_secret", ({ name, key, value }) => ({ name: name ?? key, value })],
  ["GET mock_skill_marketplace/skills", "market skills", "market.list"],
  ["GET mock_skill_marketplace/skills/:name", "market get NAME", "market.get", pick("name")],
  ["POST mock_skill_marketplace/install", "market install NAME [--permission]", "market.install", grant],
  ["POST mock_skill_marketplace/update", "market update NAME [--permission]", "market.update", grant],
  ["GET mock_gateway/tokens", "tokens", "gateway.tokens"],
  ["GET mock_gateway/websocket/token", "gateway websocket-token", "gateway.tokens"],
  ["GET mock_gateway/webhook-sink/events", "gateway events", "gateway.events"],
  ["POST mock_gateway/webhook-sink", "", "gateway.request", toSink],
  [
    "POST mock_gateway/egress/request",
    "egress URL [--method] [--body]",
    "gateway.request",
    pick("url", "method", "headers", "body"),
  ],
  ["GET mock_gateway/control-ui/config", "", "gateway.config"],
  ["POST mock_gateway/control-ui/config", "", "gateway.set_config", controlUi],
  [
    "POST mock_gateway/websocket/send",
    "gateway websocket-send CHANNEL MESSAGE",
    "gateway.broadcast",
    ({ channel = "", message = "" }) => ({ channel, message: asText(message) }),
  ],
];

export const catalog: readonly string[] = equivalents.map(([route]) => route);

export async function carryOut(
  dispatcher: ServiceDispatcher,
  [, , call, args]: Equivalent,
  fields: JsonObject,
  via: ServiceRequest["via"],
): Promise<ServiceAnswer> {
  const ask = (call: string, args: Fields = {}): Promise<ServiceAnswer> => {
    const [service = "", operation = ""] = call.split(".");
    // Upstream has no pages.
    const all = findOperation(dispatcher.registry, service, operation)?.args.shape.all && true;
    return dispatcher.call({ service, operation, via, args: JSON.parse(JSON.stringify({ ...args, all })) });
  };
  const detail = ROW_READERS[call];
  const answer = await ask(call, args?.(fields));
  if (!detail || !Array.isArray(answer.result)) return answer;
  const rows = await Promise.all(answer.result.filter(isJsonObject).map((row) => ask(detail.call, detail.args(row))));
  return { ok: true, result: rows.map(({ result }) => result) };
}
