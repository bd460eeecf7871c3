import json
from pathlib import Path

from hostkit import serve
from pg8000.dbapi import connect
from sql import Table, aggregate, conditionals, functions, operators

PAGE_SIZE = json.loads(Path("/tmp/catalogue/settings.json").read_text())["pageSize"]

products = Table("products")
columns = {"name": products.name, "price": products.price, "shelf": products.shelf}
totals = {"sum": aggregate.Sum, "min": aggregate.Min, "max": aggregate.Max, "count": aggregate.Count}
kinds = {
    "=": lambda parts: operators.Equal(*parts),
    "<": lambda parts: operators.Less(*parts),
    ">": lambda parts: operators.Greater(*parts),
    "+": lambda parts: operators.Add(*parts),
    "*": lambda parts: operators.Mul(*parts),
    "abs": lambda parts: functions.Abs(*parts),
    "all": lambda parts: operators.And(parts),
    "any": lambda parts: operators.Or(parts),
    "between": lambda parts: operators.Between(*parts[:3]),
    "case": lambda parts: conditionals.Case(parts[:2], else_=parts[2]),
    "coalesce": lambda parts: conditionals.Coalesce(*parts),
    "greatest": lambda parts: conditionals.Greatest(*parts),
    "in": lambda parts: operators.In(parts[0], parts[1:]),
    "length": lambda parts: functions.CharLength(*parts),
    "like": lambda parts: operators.ILike(*parts[:2]),
    "lower": lambda parts: functions.Lower(*parts),
    "not": lambda parts: operators.Not(*parts),
    "replace": lambda parts: functions.Replace(*parts),
}


def formula(given):
    """Reads `{"column": NAME}`, `{KIND: [FORMULA, ...]}` or a constant."""
    if not isinstance(given, dict):
        return given
    [(kind, inner)] = given.items()
    return columns[inner] if kind == "column" else kinds[kind]([formula(part) for part in inner])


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
