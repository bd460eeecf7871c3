import re

from django.conf import settings
from django.core import validators
from django.template import Context, Engine
from hostkit import serve

MAX_WORDS = 500
PLAIN = ["capfirst", "escapejs", "linebreaks", "linenumbers", "slugify", "title", "urlencode", "urlize", "wordcount"]
SIZED = ["truncatechars", "truncatewords", "urlizetrunc", "wordwrap"]

settings.configure(USE_I18N=False)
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


serve(filters, render, validate)
