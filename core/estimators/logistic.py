"""Logistic regression, as the last step of other models."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.utils.class_weight import compute_sample_weight


@dataclass(frozen=True)
class Logistic:
    coefficients: np.ndarray
    intercept: float

    @classmethod
    def fit(cls, X: np.ndarray, y: np.ndarray) -> Logistic:
        """With the two classes weighted equally."""
        weights = compute_sample_weight("balanced", y)
        fitted = LogisticRegression(max_iter=1000).fit(X, y, sample_weight=weights)
        return cls(fitted.coef_[0], float(fitted.intercept_[0]))

    @classmethod
    def fit_non_negative(cls, X: np.ndarray, y: np.ndarray) -> Logistic:
        """With no negative coefficient, so that a weak model's map is flat but never inverted."""
        coefficients = np.zeros(X.shape[1])
        used = list(range(X.shape[1]))
        while used:
            fitted = cls.fit(X[:, used], y)
            if fitted.coefficients.min() > 0:
                coefficients[used] = fitted.coefficients
                return cls(coefficients, fitted.intercept)
            used.pop(int(fitted.coefficients.argmin()))
        coefficients += 0.05  # no column helps, so each gets the same slight slope
        return cls(coefficients, -float(X.mean(axis=0) @ coefficients))

    @classmethod
    def calibrate(cls, decisions: np.ndarray, y: np.ndarray) -> Logistic:
        """Platt's sigmoid."""
        centre = decisions.mean()
        spread = decisions.std() or 1.0
        fitted = cls.fit_non_negative((decisions[:, None] - centre) / spread, y)
        slope = fitted.coefficients / spread
        return cls(slope, fitted.intercept - slope[0] * centre)

    def __call__(self, X: np.ndarray) -> np.ndarray:
        return expit(X @ self.coefficients + self.intercept)
