"""Logistic regression, as the last step of other models."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.special import expit
from sklearn.linear_model import LogisticRegression


@dataclass(frozen=True)
class Logistic:
    coefficients: np.ndarray
    intercept: float

    @classmethod
    def fit(cls, X: np.ndarray, y: np.ndarray, C: float = 1.0) -> Logistic:
        """With the two classes weighted equally."""
        fitted = LogisticRegression(C=C, class_weight="balanced", max_iter=1000).fit(X, y)
        return cls(fitted.coef_[0], float(fitted.intercept_[0]))

    @classmethod
    def calibrate(cls, decisions: np.ndarray, y: np.ndarray) -> Logistic:
        """Platt's sigmoid. It always rises, so a weak model's map is flat but never inverted."""
        centre, spread = decisions.mean(), decisions.std() or 1.0
        fitted = cls.fit((decisions[:, None] - centre) / spread, y)
        slope = np.maximum(fitted.coefficients, 0.05) / spread
        return cls(slope, fitted.intercept - slope[0] * centre)

    def __call__(self, X: np.ndarray) -> np.ndarray:
        return expit(X @ self.coefficients + self.intercept)
