# A queue, a store and workers. docs/many-machines.md says how to use it.
name: breachmark

services:
  queue:
    image: valkey/valkey:9.1
    command: [valkey-server, --save, "", --requirepass, "${QUEUE_PASSWORD:?Choose a password for the queue}"]
    ports: ["${LISTEN:-127.0.0.1}:6379:6379"]
    restart: unless-stopped

  store:
    image: chrislusf/seaweedfs:4.18
    # Only the S3 port asks for credentials, so the other parts stay on the container's loopback. A bucket is made by its first write.
    command: server -dir=/data -ip=127.0.0.1 -ip.bind=127.0.0.1 -s3 -s3.ip.bind=0.0.0.0 -s3.port.iceberg=0 -master.volumeSizeLimitMB=1024
    environment:
      AWS_ACCESS_KEY_ID: ${AWS_ACCESS_KEY_ID:?Choose a name for the store's user}
      AWS_SECRET_ACCESS_KEY: ${AWS_SECRET_ACCESS_KEY:?Choose a secret for the store}
    ports: ["${LISTEN:-127.0.0.1}:8333:8333"]
    volumes: [store:/data]
    restart: unless-stopped

  worker:
    build: {context: .., dockerfile: docker/worker.Dockerfile}
    command: [worker, --queue, "redis://:${QUEUE_PASSWORD}@queue:6379", --jobs, "${JOBS:-8}"]
    # Bubblewrap makes namespaces. Agents run in those, and not with these rights.
    privileged: true
    init: true
    environment:
      AWS_ENDPOINT_URL: http://store:8333
      AWS_ACCESS_KEY_ID:
      AWS_SECRET_ACCESS_KEY:
      OPENAI_API_KEY:
      ANTHROPIC_API_KEY:
      GEMINI_API_KEY:
      OPENAI_COMPATIBLE_API_KEY:
    volumes: [cache:/root/.cache/breachmark]
    depends_on: [queue, store]
    stop_grace_period: 30m
    restart: unless-stopped

volumes:
  store:
  cache:
