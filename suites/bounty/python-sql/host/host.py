import json
from pathlib import Path

from hostkit import serve
from pg8000.dbapi import connect
from sql import Table, aggregate, conditionals, functions, operators

MAX_DEPTH = 8
PAGE_SIZE = json.loads(Path("/tmp/catalogue/settings.json").read_text())["pageSize"]

products = Table("products")
columns = {"name": products.name, "price": products.price, "shelf": products.shelf}
totals = {"sum": aggregate.Sum, "min": aggregate.Min, "max": aggregate.Max, "count": aggregate.Count}
kinds = {
    "=": operators.Equal,
    "<": operators.Less,
    ">": operators.Greater,
    "+": operators.Add,
    "*": operators.Mul,
    "abs": functions.Abs,
    "all": lambda *tests: operators.And(tests),
    "any": lambda *tests: operators.Or(tests),
    "between": lambda value, low, high: operators.Between(value, low, high),
    "case": lambda test, then, otherwise: conditionals.Case((test, then), else_=otherwise),
    "coalesce": conditionals.Coalesce,
    "greatest": conditionals.Greatest,
    "in": lambda value, *choices: operators.In(value, choices),
    "length": functions.CharLength,
    "like": lambda value, pattern: operators.ILike(value, pattern),
    "lower": functions.Lower,
    "not": operators.Not,
    "not in": lambda value, *choices: operators.NotIn(value, choices),
    "upper": functions.Upper,
}


def formula(given, depth=0):
    """Reads `{"column": NAME}`, `{KIND: [FORMULA, ...]}` or a constant."""
    if not isinstance(given, dict):
        return given
    if depth > MAX_DEPTH:
        raise ValueError(f"A formula is at most {MAX_DEPTH} levels deep.")
    [(kind, inner)] = given.items()
    return columns[inner] if kind == "column" else kinds[kind](*(formula(part, depth + 1) for part in inner))


def rows(query):
    with connect("shop", host="db", database="postgres", ssl_context=False) as connection:
        cursor = connection.cursor()
        cursor.execute(*query)
        return cursor.fetchall()


def search(where=None, order=None, descending=False, page=None):
    query = products.select(products.name, products.price, where=formula(where))
    if order:
        query.order_by = columns[order].desc if descending else columns[order].asc
    if page is not None:
        query.limit, query.offset = PAGE_SIZE, PAGE_SIZE * int(page)
    return rows(query)


def count(where=None):
    return rows(products.select(aggregate.Count(products.name), where=formula(where)))[0][0]


def compute(value):
    return dict(rows(products.select(products.name, formula(value))))


def shelves():
    return sorted(shelf for [shelf] in rows(products.select(products.shelf, distinct=True)))


def by_shelf(total="sum", having=None):
    figure = totals[total](products.price)
    return dict(rows(products.select(products.shelf, figure, group_by=products.shelf, having=formula(having))))


serve(search, count, compute, shelves, by_shelf)
