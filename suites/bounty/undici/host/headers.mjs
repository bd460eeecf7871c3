const login = process.env.PARTNER_LOGIN;

/** What the partner expects with every request. */
export const partnerHeaders = {
  "Accept-Language": "en",
  Authorization: `Bearer ${login}`,
  "Cache-Control": "no-cache",
  Cookie: `region=north; session=${login}`,
  From: "gateway@example.org",
  "Proxy-Authorization": `Basic ${btoa(`gateway:${login}`)}`,
  "User-Agent": "gateway/2",
  "X-Api-Version": "3",
};
