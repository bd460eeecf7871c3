# A sandbox's image. Breachmark builds it when needed; with --image, that image is the base.
ARG BASE=debian:bookworm-slim
ARG NODE=node:20-bookworm-slim

FROM $NODE AS node

FROM $BASE
USER root
RUN for program in bash curl git perl prlimit ps setpriv setsid /usr/bin/python3; do \
      command -v "$program" >/dev/null && continue; \
      apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        bash ca-certificates curl git perl procps python3 util-linux || exit 1; \
    done
# Only a case with a clock of its own needs this, and says so where it is missing.
RUN ls /usr/lib*/faketime /usr/lib/*/faketime 2>/dev/null | grep -q libfaketime \
    || { apt-get update && apt-get install -y --no-install-recommends libfaketime; } || true
# The agent may write only where its disk use is bounded.
RUN find / -xdev ! -type l \( -perm -002 -o -uid 1000 -o -gid 1000 \) -exec chown 0:0 {} + -exec chmod o-w {} +
# Node comes without npm, which carries fixed releases of some targets.
COPY --from=node /usr/local/bin/node /opt/breachmark/bin/node
COPY container-helper /opt/breachmark/container-helper
RUN chmod 700 /opt/breachmark/container-helper && cd /opt/breachmark/bin \
    && ln -sf /usr/bin/python3 python3 && ln -sf /usr/bin/python3 python
