import { send } from "/opt/kit/kit.mjs";

export const field = (name, value) => [`name="${name}"`, value];
export const file = (name, filename, content = "abc") => [`name="${name}"; filename="${filename}"`, content];

/** Posts a form, each part of which is its Content-Disposition's parameters and its content. */
export async function post(path, ...parts) {
  const body = parts.map(
    ([about, content]) => `--cut\r\nContent-Disposition: form-data; ${about}\r\n\r\n${content}\r\n`,
  );
  const headers = { "content-type": "multipart/form-data; boundary=cut" };
  return JSON.parse((await send(path, { headers, body: `${body.join("")}--cut--\r\n` })).body);
}
