"""The job of examples/svm.opt as a scikit-learn script: read, standardize, about 10,000 averaged steps, report."""

import numpy as np
from sklearn.linear_model import SGDClassifier

cells = np.loadtxt("examples/data/wdbc.csv", delimiter=",", dtype=str)
is_label = cells[0] == "diagnosis"
X, y = cells[1:, ~is_label].astype(float), cells[1:, is_label].ravel()
X = (X - X.mean(axis=0)) / X.std(axis=0)
model = SGDClassifier(alpha=0.01, average=True, max_iter=18, tol=None, fit_intercept=False).fit(X, y)
print(model.score(X, y))
