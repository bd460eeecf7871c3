import axios from "axios";
import { serve } from "/opt/kit/kit.mjs";

const directory = axios.create({
  baseURL: "http://directory:8100",
  headers: { authorization: `Bearer ${process.env.API_TOKEN}` },
  proxy: false,
  timeout: 10_000,
});
directory.interceptors.response.use(({ data }) => data);

serve({
  get: ({ path, params }) => directory.get(`/${path}`, { params }),
  post: ({ path, data }) => directory.post(`/${path}`, data),
  put: ({ path, data }) => directory.put(`/${path}`, data),
  delete: ({ path }) => directory.delete(`/${path}`),
  form: ({ path, data }) => directory.post(`/${path}`, new URLSearchParams(data)),
  upload: ({ path, data }) => directory.postForm(`/${path}`, data),
  address: ({ path, params }) => directory.getUri({ url: `/${path}`, params }),
});
