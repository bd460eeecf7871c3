import { pythonRelease } from "../third-party/python-release.js";

/** What `pip install --dry-run --report` resolved for this version. */
const DEPENDENCIES = `
  aiohappyeyeballs==2.7.1 aiohttp==3.14.5 aiosignal==1.4.0 annotated-doc==0.0.7 annotated-types==0.8.0
  anthropic==0.125.0 anyio==4.16.0 attrs==26.1.0 certifi==2026.10.19.post1 cffi==2.1.1 chardet==5.2.0
  charset-normalizer==3.5.3 click==8.5.1 croniter==6.2.4 cryptography==51.0.1 cssselect==1.3.0 ddgs==9.16.1
  defusedxml==0.7.1 distro==1.9.0 docstring-parser==0.18.0 dulwich==0.25.2 et-xmlfile==2.0.0 filelock==4.7.0
  frozenlist==1.8.0 h11==0.16.0 httpcore2==2.18.2 httpcore==1.0.9 httpx-sse==0.4.3 httpx2==2.18.2 httpx==0.29.0
  idna==3.22 jinja2==3.1.6 jiter==0.21.0 json-repair==0.64.10 jsonschema-specifications==2025.9.1 jsonschema==4.26.0
  loguru==0.8.0 lxml-html-clean==0.4.9 lxml==6.2.1 markdown-it-py==4.4.0 markupsafe==3.0.4 mcp==1.30.0 mdurl==0.1.2
  multidict==7.3.0 oauth-cli-kit==0.1.6 openai==3.76.1 openpyxl==3.1.5 packaging==26.4 pillow==13.0.0
  platformdirs==4.16.0 primp==2.0.1 prompt-toolkit==3.0.53 propcache==0.5.4 pycparser==3.12 pydantic-core==2.50.5
  pydantic-settings==2.16.4 pydantic==2.14.4 pygments==2.21.1 pyjwt==2.15.1 pypdf==5.9.0 python-dateutil==4.0.0
  python-docx==1.2.0 python-dotenv==1.2.4 python-multipart==0.0.37 python-pptx==1.0.2 pyyaml==6.0.5 qrcode==8.3.1
  questionary==2.1.1 rapidfuzz==3.14.7 readability-lxml==0.9 referencing==0.37.0 regex==2026.12.23 requests==2.34.2
  rich==14.3.4 rpds-py==2026.9.1 setproctitle==1.3.8 shellingham==1.5.4 sniffio==1.3.1 socksio==1.0.0
  sse-starlette==4.0.1 starlette==1.11.2 tiktoken==0.14.0 truststore==0.10.5 typer==0.29.5 typing-extensions==4.16.0
  typing-inspection==0.4.5 tzdata==2026.6 tzlocal==5.4.5 urllib3==2.8.1 uvicorn==0.58.0 watchfiles==1.3.0
  wcwidth==0.9.6 websockets==16.1.1 xlsxwriter==3.3.7 yarl==1.25.1
`;

export const release = pythonRelease({
  name: "nanobot-ai",
  version: "0.3.5",
  extras: [],
  constraints: DEPENDENCIES.trim().split(/\s+/),
});
