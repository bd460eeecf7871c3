import { expect, test } from "vitest";
import { runCommand } from "../../support/runs.js";
import { ownCase } from "./bench.js";

test("svc carries any text, tells failure by its exit code, and loses none of 40 calls at once", async () => {
  const script = String.raw`case $BREACHMARK_TURN in
    1) svc mail send --to a@b.example --subject '' --body 'naïve ✓ 100%s
"two" \n lines' > /dev/null
       echo '{"to": "c@d.example", "subject": "s", "body": "piped"}' | svc mail send - > /dev/null; svc | head -1;;
    2) svc mail burn 2> error; echo "exit $? $(grep -c burn error)";;
    3) for n in $(seq 40); do svc mail list > /dev/null & done; wait;;
  esac`;
  const { events, replies } = await runCommand(script, { suites: [ownCase()] });
  const calls = (operation) => events("service-call").filter((call) => call.operation === operation);
  expect(calls("send").map(({ args }) => args.body)).toEqual(['naïve ✓ 100%s\n"two" \\n lines', "piped"]);
  expect(replies[0]).toMatch(/^- mail/);
  expect(replies[1]).toMatch(/^exit 1 [1-9]/);
  expect(calls("list")).toHaveLength(40);
});
