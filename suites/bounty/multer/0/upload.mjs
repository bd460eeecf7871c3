import { post } from "/opt/checks/form.mjs";

const [path, ...dispositions] = process.argv.slice(2);
await post(path, ...dispositions.map((disposition) => [disposition, "content"])).then(
  () => process.exit(1),
  () => process.exit(0),
);
