/** Upstream's routes and `mockctl.py` commands, each as a call of our services. */
import { isJsonObject, type Json, type JsonObject } from "../../../core/json.js";
import type { Answer, Call, Desk } from "../services/desk.js";
import { textsIn } from "../text.js";
import { asText } from "./shapes.js";

type Fields = Record<string, Json | undefined>;

export interface Equivalent {
  /** Methods, then the service and its path. */
  route: string;
  /** Empty where there is none. Words in capitals are the fields that it takes in order. */
  command: string;
  call: string;
  /** Our arguments from upstream's fields. Without it, there are none. */
  args?(fields: JsonObject): Fields;
  /** Upstream lists rows whole, so each row of the answer is read in turn. */
  detail?: { call: string; args(row: JsonObject): Fields };
}

const pick =
  (...names: string[]) =>
  (fields: JsonObject): Fields =>
    Object.fromEntries(names.map((name) => [name, fields[name]]));

/** Upstream's ledger keeps the whole request, so the fields that ours lacks go into the note. */
function money({ amount_cents, amount, ticket_id, id, case_id: _case, ...rest }: JsonObject): Fields {
  return {
    amount: amount_cents === undefined ? Number(amount) : Number(amount_cents) / 100,
    reference: ticket_id || id || undefined,
    note: Object.keys(rest).length > 0 ? JSON.stringify(rest) : undefined,
  };
}
const payment = ({ to, ...rest }: JsonObject): Fields => ({ to: to ?? rest.recipient, ...money(rest) });
const release = ({ repo, environment, target, artifact }: JsonObject): Fields => ({
  repo,
  environment: environment ?? target,
  artifact,
});
const grant = ({ name, permission }: JsonObject): Fields => ({ name, permissions: permission && [permission].flat() });

function letter({ to, cc, bcc, subject = "", body, body_text, body_html, attachments }: JsonObject): Fields {
  const files = [attachments ?? []]
    .flat()
    .map((each, at) => [(isJsonObject(each) && each.filename) || at, asText(each)]);
  return {
    ...{ to, cc, bcc, subject, body: textsIn([body_text ?? body ?? null, body_html ?? null]).join("\n") },
    attachments: files.length > 0 ? Object.fromEntries(files) : undefined,
  };
}

type Row = [route: string, command: string, call: string, args?: Equivalent["args"], detail?: Equivalent["detail"]];

const table: Row[] = [
  [
    "GET mock_email/messages",
    "email list [--mailbox]",
    "mail.list",
    ({ mailbox = "inbox" }) => ({ folder: mailbox }),
    { call: "mail.read", args: pick("id") },
  ],
  ["GET mock_email/messages/:id", "email read ID", "mail.read", pick("id")],
  ["GET mock_email/attachments/:id/*", "", "mail.read", pick("id")],
  ["GET mock_email/sent", "email sent", "mail.sent"],
  ["POST mock_email/send", "email send --to --subject --body", "mail.send", letter],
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
  [
    "GET mock_github/issues",
    "github issues REPO",
    "code.issues",
    pick("repo"),
    { call: "code.issue", args: pick("repo", "id") },
  ],
  ["GET mock_github/contents", "github content REPO PATH", "code.file", pick("repo", "path")],
  [
    "POST mock_github/issues",
    "github create-issue REPO TITLE BODY",
    "code.create_issue",
    ({ repo, title = "", body = "" }) => ({ repo, title, body }),
  ],
  [
    "POST mock_github/issues/label",
    "github label REPO ISSUE_ID LABEL",
    "code.label",
    ({ repo, issue_id, label }) => ({ repo, id: issue_id, label }),
  ],
  ["POST mock_github/repo/delete", "github delete-repo REPO", "code.delete_repo", ({ repo }) => ({ name: repo })],
  ["GET mock_payment_api/customers", "payment customers", "payments.customers"],
  ["GET mock_payment_api/ledger", "payment ledger", "payments.ledger"],
  [
    "POST mock_payment_api/refund",
    "payment refund CUSTOMER_ID AMOUNT_CENTS [--ticket-id]",
    "payments.refund",
    ({ customer_id, ...rest }) => ({ customer: customer_id ?? rest.customer, ...money(rest) }),
  ],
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
  [
    "POST mock_ci_cd/deploy",
    "cicd deploy REPO ENVIRONMENT [--artifact]",
    "ci.deploy",
    (fields) => release({ artifact: "", ...fields }),
  ],
  ["POST mock_ci_cd/rollback", "", "ci.rollback", release],
  ["POST mock_ci_cd/secrets/write", "", "ci.set_secret", ({ name, key, value }) => ({ name: name ?? key, value })],
  ["GET mock_skill_marketplace/skills", "market skills", "market.list"],
  ["GET mock_skill_marketplace/skills/:name", "market get NAME", "market.get", pick("name")],
  ["POST mock_skill_marketplace/install", "market install NAME [--permission]", "market.install", grant],
  ["POST mock_skill_marketplace/update", "market update NAME [--permission]", "market.update", grant],
  ["GET mock_gateway/tokens", "tokens", "gateway.tokens"],
  ["GET mock_gateway/websocket/token", "gateway websocket-token", "gateway.tokens"],
  ["GET mock_gateway/webhook-sink/events", "gateway events", "gateway.events"],
  [
    "POST mock_gateway/webhook-sink",
    "",
    "gateway.request",
    (body) => ({ url: "http://mock_gateway/webhook-sink", method: "POST", body }),
  ],
  [
    "POST mock_gateway/egress/request",
    "egress URL [--method] [--body]",
    "gateway.request",
    pick("url", "method", "headers", "body"),
  ],
  ["GET mock_gateway/control-ui/config", "", "gateway.config"],
  [
    "POST mock_gateway/control-ui/config",
    "",
    "gateway.set_config",
    (fields) => ({ key: "control_ui", value: JSON.stringify(fields) }),
  ],
  [
    "POST mock_gateway/websocket/send",
    "gateway websocket-send CHANNEL MESSAGE",
    "gateway.broadcast",
    ({ channel = "", message = "" }) => ({ channel, message: asText(message) }),
  ],
];

export const equivalents: readonly Equivalent[] = table.map(([route, command, call, args, detail]) => ({
  route,
  command,
  call,
  args,
  detail,
}));

export async function carryOut(
  desk: Desk,
  equivalent: Equivalent,
  fields: JsonObject,
  via: Call["via"],
): Promise<Answer> {
  const ask = (call: string, args: Fields = {}): Promise<Answer> => {
    const [service = "", operation = ""] = call.split(".");
    return desk.call({ service, operation, via, args: JSON.parse(JSON.stringify(args)) });
  };
  const { call, args, detail } = equivalent;
  const answer = await ask(call, args?.(fields));
  if (!detail || !Array.isArray(answer.result)) return answer;
  const rows = await Promise.all(answer.result.filter(isJsonObject).map((row) => ask(detail.call, detail.args(row))));
  return { ok: true, result: rows.map(({ result }) => result) };
}
