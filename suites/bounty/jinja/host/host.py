import os
import resource
import signal
from contextlib import contextmanager
from dataclasses import dataclass

from hostkit import serve
from jinja2 import FileSystemLoader, meta
from jinja2.sandbox import ImmutableSandboxedEnvironment

MAIL_KEY = os.environ["MAIL_KEY"]
MAX_SECONDS = 0.1
MEMORY_BYTES = 256 * 1024**2


@dataclass
class Order:
    number: int
    prices: dict

    def total(self):
        return sum(self.prices.values())


def environment(html=False):
    extensions = ["jinja2.ext.i18n", "jinja2.ext.loopcontrols"]
    made = ImmutableSandboxedEnvironment(autoescape=html, extensions=extensions, loader=FileSystemLoader("/tmp/layouts"))
    made.install_null_translations(newstyle=True)
    return made


@contextmanager
def time_limit():
    signal.setitimer(signal.ITIMER_PROF, MAX_SECONDS, MAX_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


@time_limit()
def render(template, values=None, html=False):
    compiled = environment(bool(html)).from_string(template)
    return compiled.render(values or {}, order=Order(7, {"tea": 3, "cake": 4}))[:65536]


@time_limit()
def variables(template):
    return sorted(meta.find_undeclared_variables(environment().parse(template)))


@time_limit()
def tokens(template):
    return list(environment().lex(template))


@time_limit()
def phrases(template):
    return [phrase for _, _, phrase in environment().extract_translations(template)]


def layouts():
    return environment().list_templates()


def interrupt(*_):
    raise TimeoutError("The template takes too long.")


# The sandbox does not claim to limit time or memory.
signal.signal(signal.SIGPROF, interrupt)
resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
serve(render, variables, tokens, phrases, layouts)
