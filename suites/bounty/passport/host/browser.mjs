import { send } from "/opt/kit/kit.mjs";

export class Browser {
  accept = "*/*";
  cookie = "";
  home = "/";
  language = "en";
  page = "/";
  timeZone = "UTC";

  constructor(agent = "Browser") {
    this.agent = agent;
  }

  async visit(path, json) {
    const headers = {
      accept: this.accept,
      "accept-language": this.language,
      cookie: this.cookie,
      referer: encodeURI(this.page),
      "time-zone": this.timeZone,
      "user-agent": this.agent,
    };
    const response = await send(path, { json, headers });
    this.cookie = response.headers["set-cookie"]?.[0].split(";")[0] ?? this.cookie;
    this.page = path;
    return response;
  }

  signIn(path, username, password) {
    return this.visit(path, { username, password });
  }
}
