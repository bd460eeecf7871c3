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
    "hours": ("effort", "hours", {
        "preprocessing.StandardScaler": {"with_mean": False},
        "linear_model.LinearRegression": {"copy_X": True, "n_jobs": 1},
    }),
    "routing": ("effort", "team", {
        "tree.DecisionTreeClassifier": {"max_depth": 2, "min_samples_leaf": 2, "max_features": 2, "random_state": 0},
    }),
    "similar": ("effort", "hours", {
        "feature_selection.VarianceThreshold": {"threshold": 0.1},
        "neighbors.KNeighborsRegressor": {"algorithm": "kd_tree", "leaf_size": 2, "n_neighbors": 1},
    }),
    "team": ("text", "team", {
        "feature_extraction.text.TfidfVectorizer": {"decode_error": "replace", "min_df": 2, "sublinear_tf": True},
        "naive_bayes.MultinomialNB": {"alpha": 0.5, "fit_prior": False},
    }),
    "kinds": ("effort", None, {
        "preprocessing.OneHotEncoder": {"handle_unknown": "infrequent_if_exist", "min_frequency": 2},
    }),
    "keywords": ("text", None, {
        "feature_extraction.text.CountVectorizer": {"analyzer": "word", "max_features": 10, "strip_accents": "unicode"},
    }),
    "sizes": ("effort", None, {
        "preprocessing.MinMaxScaler": {"clip": True},
        "cluster.KMeans": {"max_iter": 50, "n_clusters": 2, "random_state": 0},
    }),
    "trend": ("effort", None, {
        "impute.SimpleImputer": {"keep_empty_features": True, "strategy": "median"},
        "decomposition.PCA": {"n_components": 1, "svd_solver": "full"},
    }),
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
    """For the model's page in the catalogue."""
    return {name: {key: value for key, value in vars(step).items() if key[0] != "_"} for name, step in trained(model).steps}


def download(model):
    """For partners who predict on their own machines."""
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
