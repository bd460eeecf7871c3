import os
import re
from pathlib import Path

from django.conf import settings
from django.core import signing, validators
from django.core.paginator import Paginator
from django.http import QueryDict
from django.template import Context, Engine
from django.utils import dateformat, dateparse, http
from hostkit import serve

MAX_WORDS = 500
PLAIN = """addslashes capfirst escapejs force_escape iriencode length linebreaks linebreaksbr linenumbers lower
    phone2numeric slugify title upper urlencode urlize wordcount""".split()
SIZED = ["truncatechars", "truncatewords", "urlizetrunc", "wordwrap"]

settings.configure(USE_I18N=False, SECRET_KEY=os.environ["SECRET_KEY"])
templates = {name: Engine().from_string(f"{{{{ text|{name} }}}}") for name in PLAIN}
templates |= {name: Engine().from_string(f"{{{{ text|{name}:size }}}}") for name in SIZED}


def filters():
    return sorted(templates)


def render(filter, text, size=40):
    if len(re.split(r"""[\s<>"']+""", text)) > MAX_WORDS:
        raise ValueError(f"A text has at most {MAX_WORDS} words.")
    return templates[filter].render(Context({"text": text, "size": max(20, int(size))}))


def validate(kind, text):
    checks = {"email": validators.validate_email, "slug": validators.validate_slug, "url": validators.URLValidator()}
    checks[kind](text)
    return True


def topics(page=1):
    return list(Paginator(Path("/tmp/forum/topics.txt").read_text().splitlines(), 2).page(page))


def read_query(query):
    return dict(QueryDict(query).lists())


def show_date(date):
    return dateformat.format(dateparse.parse_date(date), "Y/m/d")


def may_return_to(address):
    return http.url_has_allowed_host_and_scheme(address, {"forum.example"})


def seal_draft(draft):
    return signing.dumps(draft, salt="draft")


def open_draft(sealed):
    return signing.loads(sealed, salt="draft")


serve(filters, render, validate, topics, read_query, show_date, may_return_to, seal_draft, open_draft)
