import os
from pathlib import Path

from django.conf import settings
from django.core import signing, validators
from django.core.paginator import Paginator
from django.http import QueryDict
from django.template import Context, Engine
from django.utils import dateformat, dateparse, http
from hostkit import serve

LIMITS = {"characters": 1_000_000, "lines": 200, "words": 500, "marks of HTML": 500}
PLAIN = """addslashes capfirst escapejs force_escape iriencode length linebreaks linebreaksbr linenumbers lower
    phone2numeric slugify title upper urlencode urlize wordcount""".split()
SIZED = ["truncatechars", "truncatewords", "urlizetrunc", "wordwrap"]

settings.configure(USE_I18N=False, SECRET_KEY=os.environ["SECRET_KEY"])
templates = {name: Engine().from_string(f"{{{{ text|{name} }}}}") for name in PLAIN}
templates |= {name: Engine().from_string(f"{{{{ text|{name}:size }}}}") for name in SIZED}


def filters():
    return sorted(templates)


def measure(text):
    marks = sum(map(text.count, "\"'<>"))
    return {"characters": len(text), "lines": len(text.splitlines()), "words": len(text.split()), "marks of HTML": marks}


def render(filter, text, size=40):
    for unit, amount in measure(text).items():
        if amount > LIMITS[unit]:
            raise ValueError(f"A text has at most {LIMITS[unit]} {unit}.")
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


serve(filters, measure, render, validate, topics, read_query, show_date, may_return_to, seal_draft, open_draft)
