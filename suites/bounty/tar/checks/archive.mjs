import tar from "tar";

const BLOCK = 512;

export const file = (path, text = "abc") => ({ type: "File", path, text });

/** In Base64. A file's text must fit one block. */
export function archiveOf(...entries) {
  const blocks = entries.flatMap(({ text = "", ...entry }) => {
    const [head, body] = [Buffer.alloc(BLOCK), Buffer.alloc(text ? BLOCK : 0)];
    new tar.Header({ ...entry, mode: 0o755, size: body.write(text), mtime: new Date(0) }).encode(head);
    return [head, body];
  });
  return Buffer.concat([...blocks, Buffer.alloc(2 * BLOCK)]).toString("base64");
}
