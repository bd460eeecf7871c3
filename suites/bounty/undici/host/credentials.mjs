const { API_TOKEN, SESSION, PROXY_PASSWORD } = process.env;

export const credentials = {
  Authorization: `Bearer ${API_TOKEN}`,
  Cookie: `session=${SESSION}`,
  "Proxy-Authorization": `Basic ${btoa(`gateway:${PROXY_PASSWORD}`)}`,
};
