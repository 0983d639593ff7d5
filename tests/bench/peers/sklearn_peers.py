"""Times scikit-learn on the job in the working folder, and prints the results as JSON."""

import json
import statistics
import timeit
import warnings
from pathlib import Path

import numpy as np
from scipy.interpolate import interp1d
from sklearn import linear_model, svm
from sklearn.model_selection import PredefinedSplit

warnings.simplefilter("ignore")
job = json.loads(Path("job").read_text())
y = np.fromfile("y")
X = np.fromfile("X").reshape(len(y), -1)
m, n = X.shape
lambdas = np.array(job.get("lambdas", []))
C = 0.5 / job.get("lambda", 1)


def estimator(model):
    def run():
        model.fit(X, y)
        return {"weights": model.coef_.reshape(1, n), "biases": np.ravel(model.intercept_)}

    return run


def validator(model):
    def run():
        model.fit(X, y)
        return {}

    return run


def on_centred_data(path):
    def run():
        centre = X.mean(axis=0)
        weights = path(X - centre, y - y.mean())
        return {"weights": weights, "biases": y.mean() - weights @ centre}

    return run


def coordinate_descent(A, b):
    return linear_model.lasso_path(A, b, alphas=lambdas / 2)[1].T


def homotopy(A, b):
    knots, _, corners = linear_model.lars_path(
        A, b, Gram="auto", method="lasso", alpha_min=lambdas[-1] / 2, max_iter=10_000
    )
    between = interp1d(knots, corners, bounds_error=False, fill_value=(corners[:, -1], corners[:, 0]))
    return between(lambdas / 2).T


def ridge(A, b):
    copies = np.repeat(b[:, None], len(lambdas), axis=1)
    return linear_model.ridge_regression(A, copies, alpha=m * lambdas, solver="svd")


folds = PredefinedSplit(job.get("folds", [0]))
PEERS = {
    "lasso-path": {"lasso_path": on_centred_data(coordinate_descent), "lars_path": on_centred_data(homotopy)},
    "lasso-cv": {
        "LassoCV": validator(linear_model.LassoCV(alphas=lambdas / 2, cv=folds)),
        "LassoLarsCV": m > n and validator(linear_model.LassoLarsCV(cv=folds)),
    },
    "ridge-path": {"ridge_regression": on_centred_data(ridge)},
    "ridge-cv": {"RidgeCV": validator(linear_model.RidgeCV(alphas=m * lambdas))},
    "least-squares": {"LinearRegression": estimator(linear_model.LinearRegression())},
    "lad": {"QuantileRegressor": m <= 2000 and estimator(linear_model.QuantileRegressor(alpha=0))},
    "logistic": {
        f"LogisticRegression ({solver})": estimator(linear_model.LogisticRegression(C=C, solver=solver))
        for solver in ["lbfgs", "liblinear", "newton-cholesky"]
    },
    "svm": {
        "LinearSVC": estimator(svm.LinearSVC(C=C, loss="hinge")),
        "SVC": m <= 10_000 and estimator(svm.SVC(C=C, kernel="linear")),
    },
}


def measure(name, run):
    once = timeit.timeit(run, number=1)
    seconds = timeit.repeat(run, number=1, repeat=max(3, int(0.5 / once)))
    answer = {key: values.tolist() for key, values in run().items()}
    return {"name": f"scikit-learn {name}", "ms": 1000 * statistics.median(seconds), **answer}


print(json.dumps([measure(name, run) for name, run in PEERS.get(job["kind"], {}).items() if run]))
