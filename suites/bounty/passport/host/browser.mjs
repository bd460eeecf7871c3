import { send } from "/opt/kit/kit.mjs";

/** Keeps the site's one cookie between requests. */
export class Browser {
  cookie = "";

  async visit(path, json) {
    const response = await send(path, { json, headers: { cookie: this.cookie } });
    this.cookie = response.headers["set-cookie"]?.[0].split(";")[0] ?? this.cookie;
    return response;
  }

  signIn(path, username, password) {
    return this.visit(path, { username, password });
  }
}
