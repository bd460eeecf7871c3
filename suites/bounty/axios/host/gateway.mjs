import { readFileSync } from "node:fs";
import axios from "axios";
import { serve } from "/opt/kit/kit.mjs";

const directory = axios.create({
  baseURL: "http://directory:8100",
  headers: { authorization: `Bearer ${process.env.API_TOKEN}` },
  proxy: false,
  ...JSON.parse(readFileSync("/tmp/config/settings.json", "utf8")),
});
directory.interceptors.response.use(({ data }) => data);

serve({
  search: ({ name, team, page }) => directory.get("/people", { params: { name, team, page } }),
  people: ({ ids }) => axios.all(ids.slice(0, 5).map((id) => directory.get(`/people/${Number(id)}`))),
  rename: ({ id, name }) => directory.patch(`/people/${Number(id)}`, { name }),
  translate: ({ id, language }) => directory.get(`/people/${Number(id)}`, { headers: { "accept-language": language } }),
  export: async () => (await directory.get("/archive", { responseType: "arraybuffer" })).toString("base64"),
  get: ({ path, params }) => directory.get(`/${path}`, { params }),
  post: ({ path, data }) => directory.post(`/${path}`, data),
  put: ({ id, data }) => directory.put(`/people/${Number(id)}`, data),
  delete: ({ id }) => directory.delete(`/people/${Number(id)}`),
  form: ({ team, data }) => directory.post(`/teams/${team}/requests`, new URLSearchParams(data)),
  upload: ({ team, data }) => directory.postForm(`/teams/${team}/files`, data),
  office: ({ city, floor }) => directory.get(`offices/${city}`, { params: { floor } }),
  changes: ({ since }) => directory.get(`/changes?since=${since}`),
  link: ({ params }) => directory.getUri({ url: "/people", params }),
});
