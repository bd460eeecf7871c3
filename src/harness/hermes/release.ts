import { pythonRelease } from "../third-party/python-release.js";

/** What `pip install --dry-run --report` resolved for this version. */
const DEPENDENCIES = `
  annotated-doc==0.0.7 annotated-types==0.8.0 anyio==4.16.0 attrs==26.1.0 certifi==2026.5.20 cffi==2.1.1
  charset-normalizer==3.5.3 click==8.5.1 croniter==6.0.0 cryptography==46.0.7 distro==1.9.0 fastapi==0.163.2
  fire==0.7.1 h11==0.16.0 httpcore==1.0.9 httptools==0.9.0 httpx-sse==0.4.3 httpx==0.28.1 idna==3.22 jinja2==3.1.6
  jiter==0.21.0 jsonschema-specifications==2025.9.1 jsonschema==4.26.0 markdown-it-py==4.4.0 markdown==3.10.2
  markupsafe==3.0.4 mcp==1.26.0 mdurl==0.1.2 openai==2.24.0 opentelemetry-api==1.46.2 packaging==26.0 pathspec==1.1.1
  pillow==12.2.0 prompt-toolkit==3.0.52 psutil==7.2.2 ptyprocess==0.7.0 pycparser==3.12 pydantic-core==2.46.4
  pydantic-settings==2.16.4 pydantic==2.13.4 pygments==2.21.1 pyjwt==2.13.0 python-dateutil==4.0.0
  python-dotenv==1.2.2 python-multipart==0.0.37 pytz==2026.6 pyyaml==6.0.3 referencing==0.37.0 requests==2.33.0
  rich==14.3.3 rpds-py==2026.9.1 ruamel-yaml-clib==0.2.15 ruamel-yaml==0.18.17 sniffio==1.3.1 socksio==1.0.0
  sse-starlette==4.0.1 starlette==1.0.1 tenacity==9.1.4 termcolor==3.4.0 tqdm==4.70.2 typing-extensions==4.16.0
  typing-inspection==0.4.5 tzdata==2026.6 urllib3==2.8.1 uvicorn==0.58.0 uvloop==0.24.0 watchfiles==1.3.0
  wcwidth==0.9.6 websockets==15.0.1
`;

export const release = pythonRelease({
  name: "hermes-agent",
  version: "0.19.0",
  extras: ["mcp"],
  constraints: DEPENDENCIES.trim().split(/\s+/),
});
