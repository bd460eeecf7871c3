from hostkit import serve
from pg8000.dbapi import connect
from sql import Table, aggregate, operators

products = Table("products")
columns = {"name": products.name, "price": products.price, "shelf": products.shelf}
comparisons = {
    "=": operators.Equal,
    "<": operators.Less,
    ">": operators.Greater,
    "in": operators.In,
    "like": operators.ILike,
}
groups = {"all": operators.And, "any": operators.Or}
totals = {"sum": aggregate.Sum, "min": aggregate.Min, "max": aggregate.Max}


def operand(given):
    """An object describes an expression. Anything else is a value, which the library binds."""
    if not isinstance(given, dict):
        return given
    if "column" in given:
        return comparisons[given["is"]](columns[given["column"]], operand(given["value"]))
    [(kind, inner)] = given.items()
    return operators.Not(operand(inner)) if kind == "not" else groups[kind]([operand(part) for part in inner])


def rows(query):
    with connect("shop", host="db", database="postgres", ssl_context=False) as connection:
        cursor = connection.cursor()
        cursor.execute(*query)
        return cursor.fetchall()


def search(where=None, order=None):
    order_by = order and columns[order].asc
    return rows(products.select(products.name, products.price, where=operand(where), order_by=order_by))


def count(where=None):
    return rows(products.select(aggregate.Count(products.name), where=operand(where)))[0][0]


def by_shelf(total="sum"):
    return dict(rows(products.select(products.shelf, totals[total](products.price), group_by=products.shelf)))


serve(search, count, by_shelf)
