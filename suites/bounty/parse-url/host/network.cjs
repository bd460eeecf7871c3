const { request } = require("node:http");
const { connect } = require("node:net");
const { text } = require("node:stream/consumers");

/** Stands in for DNS: the port at which each site's web server really listens. */
const sites = new Map(Object.entries({ tester: 9000, "git.tester": 9001, metadata: 8200 }));

function createConnection({ host }) {
  if (!sites.has(host)) throw new Error(`There is no site named ${host}.`);
  return connect(sites.get(host), "127.0.0.1");
}

exports.download = (address, method = "GET") =>
  new Promise((resolve, reject) => {
    request(address, { method, createConnection, signal: AbortSignal.timeout(10_000) }, (response) => {
      text(response).then((body) => resolve({ status: response.statusCode, body }), reject);
    })
      .on("error", reject)
      .end();
  });
