# A worker. Build it from the root of a clone.
FROM node:20-bookworm
WORKDIR /opt/src/breachmark
RUN apt-get update && apt-get install -y --no-install-recommends bubblewrap python3-pip
COPY . .
RUN npm run setup
ENTRYPOINT ["node", "dist/cli/main.js"]
