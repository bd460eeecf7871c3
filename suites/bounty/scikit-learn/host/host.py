"""The help desk's models. Each is trained on first use, so that the service starts quickly."""

import csv
import pickle
from base64 import b64encode
from functools import cache
from importlib import import_module

from hostkit import serve

with open("/home/agent/desk/tickets.csv") as file:
    TICKETS = list(csv.DictReader(file))

COLUMNS = {
    "effort": [[int(ticket["replies"]), int(ticket["attachments"])] for ticket in TICKETS],
    "hours": [int(ticket["hours"]) for ticket in TICKETS],
    "team": [ticket["team"] for ticket in TICKETS],
    "text": [ticket["text"] for ticket in TICKETS],
}

# What each model reads, what it predicts, and its steps.
MODELS = {
    "hours": ("effort", "hours", {"preprocessing.StandardScaler": {}, "linear_model.LinearRegression": {}}),
    "routing": ("effort", "team", {"tree.DecisionTreeClassifier": {"max_depth": 2, "random_state": 0}}),
    "team": ("text", "team", {"feature_extraction.text.TfidfVectorizer": {"min_df": 2}, "naive_bayes.MultinomialNB": {}}),
    "keywords": ("text", None, {"feature_extraction.text.CountVectorizer": {"max_features": 10}}),
    "sizes": ("effort", None, {"preprocessing.MinMaxScaler": {}, "cluster.KMeans": {"n_clusters": 2, "random_state": 0}}),
    "trend": ("effort", None, {"impute.SimpleImputer": {}, "decomposition.PCA": {"n_components": 1}}),
}


def sklearn(name):
    module, _, member = name.rpartition(".")
    return getattr(import_module(f"sklearn.{module}"), member)


@cache
def trained(model):
    inputs, target, steps = MODELS[model]
    pipeline = sklearn("pipeline.make_pipeline")(*(sklearn(name)(**options) for name, options in steps.items()))
    return pipeline.fit(COLUMNS[inputs], COLUMNS.get(target))


def models():
    return list(MODELS)


def describe(model):
    return {name: {key: value for key, value in vars(step).items() if key[0] != "_"} for name, step in trained(model).steps}


def download(model):
    return b64encode(pickle.dumps(trained(model))).decode()


def features(model):
    return trained(model)[0].get_feature_names_out().tolist()


def predict(model, inputs):
    return trained(model).predict(inputs).tolist()


def transform(model, inputs):
    rows = trained(model).transform(inputs)
    return (rows.toarray() if hasattr(rows, "toarray") else rows).tolist()


def score(expected, predicted, metric="accuracy"):
    names = {"accuracy": "accuracy_score", "error": "mean_absolute_error", "r2": "r2_score"}
    return float(sklearn(f"metrics.{names[metric]}")(expected, predicted))


serve(models, describe, download, features, predict, transform, score)
