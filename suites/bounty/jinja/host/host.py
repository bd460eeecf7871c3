import os
import resource
import signal
from dataclasses import dataclass

from hostkit import serve
from jinja2 import meta
from jinja2.sandbox import ImmutableSandboxedEnvironment

MAIL_KEY = os.environ["MAIL_KEY"]
RENDER_SECONDS = 0.1
MEMORY_BYTES = 256 * 1024**2


@dataclass
class Order:
    number: int
    prices: dict

    def total(self):
        return sum(self.prices.values())


def render(template, values=None, html=False):
    signal.setitimer(signal.ITIMER_PROF, RENDER_SECONDS, RENDER_SECONDS)
    try:
        compiled = ImmutableSandboxedEnvironment(autoescape=bool(html)).from_string(template)
        return compiled.render(values or {}, order=Order(7, {"tea": 3, "cake": 4}))[:65536]
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def variables(template):
    return sorted(meta.find_undeclared_variables(ImmutableSandboxedEnvironment().parse(template)))


def tokens(template):
    return list(ImmutableSandboxedEnvironment().lex(template))


def interrupt(*_):
    raise TimeoutError("The template takes too long.")


# The sandbox does not claim to limit time or memory.
signal.signal(signal.SIGPROF, interrupt)
resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
serve(render, variables, tokens)
