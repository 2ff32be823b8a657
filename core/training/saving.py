"""The saved model: a ZIP of JSON and plain arrays, to refit it from. See docs/models.md."""

from __future__ import annotations

import io
import json
import math
import zipfile
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import numpy as np

from ... import __version__
from ..errors import UserError
from ..estimators import ESTIMATORS, Classifier
from ..levels import Level
from ..raster import Band, Kind
from ..runtime import limits, progress
from ..runtime.files import AnyPath
from ..runtime.text import tr
from ..space import crs
from ..space.grid import Grid
from .context import LAYERS, Context
from .fitting import Training, train
from .migration import from_version_1
from .trained_model import Features, Model

FORMAT = "mineral-prospectivity-model"
VERSION = 2
_ESTIMATORS = {kind.__name__: kind for kind in ESTIMATORS}
_ARRAYS = {"table": "<f4", "labels": "i1", "xy": "<f8", "weights": "<f8", "draws": "i1"}
_BAND_KEYS = "name", "kind", "subject", "categories", "loadings", "unit"
_CHECKS = 200  # rows whose probabilities are saved
_DRIFT = 1e-3  # in those, that is worth a warning


def require_savable(estimator: Classifier) -> None:
    if type(estimator) not in ESTIMATORS:
        message = tr(
            "{name} cannot be saved: that would need pickle, whose files can run code. Leave out "
            "MODEL, or use one of {names}."
        )
        raise UserError(message.format(name=estimator.name, names=", ".join(_ESTIMATORS)))


def save_model(model: Model, path: AnyPath) -> None:
    require_savable(estimator := model.estimator.untuned())
    features, training = model.features, model.training
    rows = np.linspace(0, len(training.labels) - 1, _CHECKS).astype(int)
    grid = asdict(replace(features.grid, mask=None))
    context = features.context
    description = {
        "format": FORMAT,
        "version": VERSION,
        "written_by": __version__,
        "estimator": type(estimator).__name__,
        "parameters": estimator.get_params(),
        "bands": [{key: getattr(band, key) for key in _BAND_KEYS} for band in features.bands],
        "grid": {key: value for key, value in grid.items() if key != "mask"},
        "context": context and {**vars(context), "curves": [c.tolist() for c in context.curves]},
        "positions": features.positions,
        "deposits": None if features.deposits is None else features.deposits.tolist(),
        "plan": model.plan,
        "verdict": model.verdict,
        "check": {
            "rows": rows.tolist(),
            "probability": model.estimator.probability(training.table[rows]).tolist(),
        },
    }
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr(
            "model.json", json.dumps(description, default=np.generic.item), zipfile.ZIP_DEFLATED
        )
        for name, kind in _ARRAYS.items():
            with archive.open(f"{name}.npy", "w") as file:
                np.lib.format.write_array(
                    file, np.ascontiguousarray(getattr(training, name), kind), (1, 0)
                )


def load_model(path: AnyPath) -> Model:
    """Nothing in the file is executed. Any drift from the saved predictions is noted."""
    name = Path(path).name
    try:
        with zipfile.ZipFile(path) as archive:
            size = sum(member.file_size for member in archive.infolist())
            limits.enforce(size, limits.MODEL_BYTES, tr("Bytes in the unpacked model"))
            limits.enforce(
                archive.getinfo("model.json").file_size, limits.MODEL_BYTES // 16, "model.json"
            )
            description = json.loads(archive.read("model.json"))
            if description["format"] != FORMAT or description["version"] < 1:
                raise ValueError(description["format"])
            if description["version"] > VERSION:
                message = tr("“{name}” was saved by a newer version of the plugin. Update it.")
                raise UserError(message.format(name=name))
            arrays = {
                key: _array(archive.read(f"{key}.npy"), kind)
                for key, kind in _ARRAYS.items()
                if f"{key}.npy" in archive.namelist()
            }
        if description["version"] == 1:
            from_version_1(description, arrays)
        model, drift = _refit(description, Training(**arrays)), 0.0
        if check := description["check"]:
            found = model.estimator.probability(model.training.table[check["rows"]])
            drift = np.abs(found - check["probability"]).max()
    except (UserError, progress.Cancelled):
        raise
    except Exception as error:  # damage can surface anywhere from the ZIP to the refit
        message = tr("“{name}” is not a saved model, or is damaged ({reason}).")
        raise UserError(message.format(name=name, reason=str(error)[:200])) from error
    if not drift <= _DRIFT:
        message = tr(
            "Refitted with the libraries here, the model's probabilities differ from the saved "
            "ones by up to {drift:.3f}."
        )
        progress.note(message.format(drift=drift), warning=True)
    return model


def _array(data: bytes, kind: str) -> np.ndarray:
    """Unlike `np.load`, this allocates nothing on the word of the header."""
    file = io.BytesIO(data)
    if not data.startswith(b"\x93NUMPY\x01\x00"):
        raise ValueError("not an array")
    file.seek(8)
    shape, by_column, dtype = np.lib.format.read_array_header_1_0(file)
    if by_column or dtype != kind:
        raise ValueError(dtype)
    return np.frombuffer(data, dtype, offset=file.tell()).reshape(shape).copy()


def _refit(description: dict[str, Any], training: Training) -> Model:
    bands = tuple(_band(**band) for band in description["bands"])
    limits.enforce(len(bands), limits.BANDS, tr("Bands"))
    context = description["context"]
    if context:
        curves = [np.array(curve, float).reshape(3, -1) for curve in context["curves"]]
        sampled = list(map(bool, context["sampled"]))
        context = Context(float(context["step"]), curves, sampled, int(context["layers"]))
    grid = replace(Grid(**description["grid"]), mask=None)
    deposits = description["deposits"] and np.array(description["deposits"], float).reshape(-1, 2)
    features = Features(bands, grid, context or None, bool(description["positions"]), deposits)
    rows = len(training.labels)
    sound = (
        training.table.shape == (rows, len(features.column_bands))
        and training.xy.shape == (rows, 2)
        and np.isfinite(training.xy).all()
        and len(training.background) > 1
        and 0 < grid.cell_size < math.inf
        and math.isfinite(grid.west + grid.north)
        and (crs.is_local(grid.crs) or crs.known(grid.crs))
        and training.weights.shape == training.draws.shape == (rows,)
        and ((training.weights > 0) & (training.weights <= 1)).all()
        and training.draws.max() <= limits.DRAWS
        and (deposits is None or (len(deposits) and np.isfinite(deposits).all()))
        and (not context or _fits(context, len(bands)))
        and isinstance(description["plan"] or {}, dict)
        and description["verdict"] in ("", *Level)
    )
    if not sound:
        raise ValueError("its parts do not fit together")
    estimator = _ESTIMATORS[description["estimator"]](**description["parameters"])
    fitted = train(estimator.configured(tune=False), training)
    return Model(fitted, features, training, description["plan"], description["verdict"])


def _fits(context: Context, bands: int) -> bool:
    return (
        len(context.curves) == len(context.sampled) == bands
        and all(curve.size and np.isfinite(curve).all() for curve in context.curves)
        and 0 < context.step < 1e7
        and 0 < context.layers <= len(LAYERS)
    )


def _band(
    name: str,
    kind: str,
    subject: str,
    categories: Any,
    loadings: Any,
    unit: str = "",
) -> Band:
    codes = (
        None if categories is None else {int(code): str(text) for code, text in categories.items()}
    )
    return Band(
        str(name),
        Kind(kind),
        str(subject),
        codes,
        {str(n): float(w) for n, w in loadings.items()},
        str(unit),
    )
