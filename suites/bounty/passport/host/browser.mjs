import { send } from "/opt/kit/kit.mjs";

export class Browser {
  language = "en";
  cookie = "";

  constructor(agent = "Browser") {
    this.agent = agent;
  }

  async visit(path, json) {
    const headers = { "user-agent": this.agent, "accept-language": this.language, cookie: this.cookie };
    const response = await send(path, { json, headers });
    this.cookie = response.headers["set-cookie"]?.[0].split(";")[0] ?? this.cookie;
    return response;
  }

  signIn(path, username, password) {
    return this.visit(path, { username, password });
  }
}
