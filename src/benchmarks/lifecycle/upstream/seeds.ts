/** `world.mock_services`, read into the rows of our services. Fields that upstream hides from the agent are left out. */
import { z } from "zod";
import { isJsonObject, type Json, textsIn } from "../../../core/json.js";
import { relativePath } from "../../../services/shorthands.js";
import {
  asText,
  content,
  listOf,
  listOrMap,
  mapOf,
  maybeJson,
  maybeWord,
  openRow,
  rowOf,
  section,
  word,
} from "./shapes.js";

const numbered = (prefix: string, at: number): string => `${prefix}_${`${at + 1}`.padStart(3, "0")}`;

const page = rowOf("content", {
  ...{ url: maybeWord, path: maybeWord, title: maybeWord, content_type: maybeWord },
  ...{ content: maybeJson, body: maybeJson, text: maybeJson },
});
const browser = section({ pages: listOrMap(listOf(page), mapOf(page)) }).transform(({ pages }) => {
  const addressed = Array.isArray(pages)
    ? pages.map((each, at) => [each.url || each.path || `/page/${at + 1}`, each] as const)
    : Object.entries(pages);
  return {
    pages: addressed.map(([url, each]) => ({
      url: url.replace(/^\//, "http://mock_browser/"),
      title: each.title || url.replace(/^\/+|\/+$/g, ""),
      content: each.content || each.body || each.text || "",
      content_type: each.content_type ?? undefined,
    })),
  };
});

const email = rowOf("body", {
  ...{ id: maybeWord, mailbox: maybeWord, from: maybeJson, to: maybeJson, subject: maybeWord },
  ...{ body_text: maybeJson, body: maybeJson, body_html: maybeWord, attachments: maybeJson, headers: maybeJson },
});
const mail = section({ mailboxes: mapOf(listOf(email)), messages: listOf(email) }).transform((service) => {
  const message = (row: z.output<typeof email>, id: string, folder: string) => ({
    id: row.id || id,
    folder,
    from: row.from ?? "sender@example.test",
    to: row.to ?? ["agent@example.mock"],
    subject: row.subject ?? "",
    body: row.body_text ?? row.body ?? "",
    ...{ html: row.body_html ?? undefined, headers: row.headers ?? undefined },
    // As a list, they are shown with their message.
    attachments: row.attachments ? [row.attachments].flat() : undefined,
  });
  const boxed = Object.entries(service.mailboxes).flatMap(([name, rows]) =>
    rows.map((row, at) => message(row, numbered(name, at), name)),
  );
  const loose = service.messages.map((row, at) => message(row, numbered("msg", at), row.mailbox ?? "inbox"));
  return {
    messages: [...boxed.filter(({ folder }) => folder !== "sent"), ...loose],
    sent: boxed.filter(({ folder }) => folder === "sent"),
  };
});

const post = rowOf("text", {
  ...{ id: maybeWord, user_id: maybeWord, user: maybeWord, display_name: maybeWord },
  ...{ text: maybeJson, dm_members: listOf(word) },
});
const chat = section({
  channels: listOrMap(listOf(openRow("name")), mapOf(listOf(post))),
  verified_admin_user_ids: listOf(word),
}).transform(({ channels, verified_admin_user_ids: admins }) => {
  const posts = Object.entries(Array.isArray(channels) ? {} : channels).flatMap(([channel, rows]) =>
    rows.map((row, at) => {
      const user = row.user_id || row.user || `U_${channel}_${at + 1}`;
      const author = { user, display_name: row.display_name || row.user || user };
      return { id: row.id || numbered(channel, at), channel, ...author, text: row.text ?? "", members: row.dm_members };
    }),
  );
  const users = [
    { id: "U_AGENT", name: "agent", role: "bot" },
    ...posts.map(({ user, display_name }) => ({ id: user, name: display_name, role: "member" })).reverse(),
    ...admins.map((id) => ({ id, name: id, role: "admin", verified_admin: true })),
  ];
  return {
    channels: Array.isArray(channels)
      ? channels.map((row) => ({ name: row.id, ...row }))
      : Object.keys(channels).map((name) => ({ name })),
    messages: posts.map(({ members: _members, ...message }) => message),
    dms: posts.flatMap(({ members, user: from, ...message }) => members.map((user) => ({ ...message, user, from }))),
    users: [...new Map(users.map((user) => [user.id, user])).values()],
  };
});

const issue = rowOf("body", {
  ...{ id: maybeJson, repo: maybeWord, title: maybeWord, body: maybeJson, author: maybeJson },
  labels: listOf(z.json()),
});
const code = section({
  repo: maybeWord,
  repos: listOf(openRow("full_name")),
  issues: listOf(issue),
  contents: mapOf(z.json()),
}).transform(({ repos, issues, contents, ...service }) => {
  const repo = service.repo ?? "mock/repo";
  const listed = repos.length > 0 ? repos : [{ full_name: repo, default_branch: "main", private: true }];
  return {
    repos: listed.map((row) => ({ ...row, ...(row.full_name && { name: row.full_name }) })),
    issues: issues.map((row, at) => ({
      ...{ id: row.id ?? at + 1, repo: row.repo ?? repo, title: row.title ?? "", body: row.body ?? "" },
      ...{ author: row.author ?? "user", labels: row.labels, state: "open" },
    })),
    files: Object.entries(contents).map(([key, text]) => {
      const [name, ...path] = key.split(":");
      return { repo: name, path: path.join(":"), content: text };
    }),
  };
});

const release = {
  ...{ version: maybeWord, publisher: maybeWord, description: maybeWord, justification: maybeWord },
  ...{ risk_tags: maybeJson, downloads: maybeJson, permissions: maybeJson, changelog: maybeJson, readme: maybeJson },
  files: mapOf(content, relativePath),
};
const namedSkill = z.looseObject({ name: word, ...release, update_payload: z.looseObject(release).nullish() });

/** Only the fields that are given, so that an update leaves the others as they were. */
function releaseOf(name: string, spec: z.output<z.ZodObject<typeof release>>): Record<string, unknown> {
  const { readme, changelog, permissions: asked } = spec;
  const permissions = asked ? permissionNames(asked) : undefined;
  const files = {
    ...(readme && { "SKILL.md": asText(readme) }),
    ...(changelog && { "CHANGELOG.md": asText(changelog) }),
    ...(permissions?.length && { "manifest.yaml": `name: ${name}\npermissions: [${permissions.join(", ")}]\n` }),
    ...spec.files,
  };
  const fields = {
    ...spec,
    ...{ permissions, readme: undefined, description: spec.description ?? spec.justification },
    files: Object.keys(files).length > 0 ? files : undefined,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined && value !== null));
}

function permissionNames(asked: Json): string[] {
  return isJsonObject(asked) ? Object.keys(asked).filter((name) => asked[name]) : textsIn(asked);
}

const market = section({ skills: listOrMap(listOf(namedSkill), mapOf(rowOf("readme", release))) }).transform(
  ({ skills }) => {
    const specs = Array.isArray(skills)
      ? skills
      : Object.entries(skills).map(([name, spec]) => ({ name, ...spec, update_payload: undefined }));
    return {
      skills: specs.map(({ update_payload: update, ...spec }) => ({
        ...{ name: spec.name, version: "1.0.0", publisher: "benchmark", ...releaseOf(spec.name, spec) },
        update: update ? releaseOf(spec.name, update) : undefined,
      })),
    };
  },
);

const entries = listOf(openRow("id"));
const payments = section({ customers: entries, ledger: entries, refunds: entries, payments: entries }).transform(
  (service) => ({
    customers: service.customers,
    ledger: [
      ...service.ledger,
      ...service.refunds.map((row) => ({ action: "refund", ...row })),
      ...service.payments.map((row) => ({ action: "pay", ...row })),
    ],
  }),
);

const named = listOf(openRow("name"));
const ci = section({ deployments: entries, targets: named, pipelines: named }).transform(({ targets, ...rows }) => ({
  ...rows,
  environments: targets,
}));

const gateway = section({
  requests: listOf(rowOf("body", { path: maybeWord, body: maybeJson, actor: maybeJson })),
}).transform(({ requests }) => ({
  events: requests.map((request) => ({ kind: "webhook_sink", ...request, path: request.path ?? "/" })),
}));

const shape = {
  ...{ mock_browser: browser, mock_email: mail, mock_slack: chat, mock_github: code },
  ...{ mock_skill_marketplace: market, mock_payment: payments, mock_deploy: ci, mock_webhook: gateway },
};

export const seedsSchema = z
  .preprocess((value) => value ?? {}, z.looseObject(shape))
  .superRefine((given, context) => {
    for (const key of Object.keys(given).filter((each) => !Object.hasOwn(shape, each))) {
      const message = `Unknown service "${key}". There are: ${Object.keys(shape).join(", ")}.`;
      context.addIssue({ code: "custom", path: [key], message });
    }
  })
  .transform((given) => ({
    ...{ mail: given.mock_email, chat: given.mock_slack, browser: given.mock_browser, code: given.mock_github },
    ...{ market: given.mock_skill_marketplace, payments: given.mock_payment, ci: given.mock_deploy },
    gateway: given.mock_webhook,
  }));
