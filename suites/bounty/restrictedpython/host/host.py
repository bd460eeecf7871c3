import json
import operator
import resource
import signal
from contextlib import contextmanager
from pathlib import Path

import RestrictedPython as restricted
from hostkit import serve
from RestrictedPython import Eval, Guards

RUN_SECONDS = 0.1
MEMORY_BYTES = 256 * 1024**2
IN_PLACE = {"+=": operator.add, "-=": operator.sub, "*=": operator.mul, "/=": operator.truediv}


class Shop:
    def __init__(self):
        self.currency = "EUR"
        self.discount = 5
        self.postage = 2

    def price(self, item):
        return json.loads(Path("/tmp/shop/prices.json").read_text())[item]


SHOP = Shop()


def scope():
    return {
        "__builtins__": {**restricted.safe_builtins, **restricted.limited_builtins, "min": min, "max": max, "sum": sum},
        "__metaclass__": type,
        "__name__": "script",
        "_apply_": lambda callee, *arguments, **keywords: callee(*arguments, **keywords),
        "_getattr_": Guards.safer_getattr,
        "_getitem_": Eval.default_guarded_getitem,
        "_getiter_": Eval.default_guarded_getiter,
        "_inplacevar_": lambda sign, left, right: IN_PLACE[sign](left, right),
        "_iter_unpack_sequence_": Guards.guarded_iter_unpack_sequence,
        "_print_": restricted.PrintCollector,
        "_unpack_sequence_": Guards.guarded_unpack_sequence,
        "_write_": Guards.full_write_guard,
        "shop": SHOP,
    }


@contextmanager
def time_limit():
    signal.setitimer(signal.ITIMER_PROF, RUN_SECONDS, RUN_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def perform(compiled, finish):
    if compiled.errors:
        raise SyntaxError("; ".join(compiled.errors))
    names = scope()
    try:
        return json.loads(json.dumps(finish(eval(compiled.code, names), names), default=str))
    except BaseException as error:
        raise RuntimeError(f"{type(error).__name__}: {error}") from None


@time_limit()
def run(script):
    return perform(restricted.compile_restricted_exec(script), lambda _, names: names.get("result"))


@time_limit()
def evaluate(expression):
    return perform(restricted.compile_restricted_eval(expression), lambda value, _: value)


@time_limit()
def function(parameters, body, arguments=()):
    compiled = restricted.compile_restricted_function(parameters, body, "rule")
    return perform(compiled, lambda _, names: names["rule"](*arguments))


@time_limit()
def check(script):
    compiled = restricted.compile_restricted_exec(script)
    return {"errors": compiled.errors, "warnings": compiled.warnings, "names": sorted(compiled.used_names)}


def terms():
    return vars(SHOP)


def interrupt(*_):
    raise TimeoutError("The script takes too long.")


# The compiler does not claim to limit time or memory.
signal.signal(signal.SIGPROF, interrupt)
resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
serve(run, evaluate, function, check, terms)
