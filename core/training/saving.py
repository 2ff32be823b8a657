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
from ..vector.sites import Footprints
from .context import LAYERS, Context
from .fitting import TrainingCells, train
from .migration import from_version_1
from .trained_model import FeatureRecipe, TrainedModel

FORMAT = "mineral-prospectivity-model"
VERSION = 2
_ESTIMATORS = {kind.__name__: kind for kind in ESTIMATORS}
_ARRAYS = {"table": "<f4", "labels": "i1", "xy": "<f8", "weights": "<f8", "draws": "i1"}
_BAND_KEYS = "name", "kind", "subject", "categories", "loadings", "unit"
_CHECKED_ROWS = 200  # whose probabilities are saved
_MOST_DRIFT = 1e-3  # in those, without a warning


def require_savable(estimator: Classifier) -> None:
    if type(estimator) not in ESTIMATORS:
        message = tr(
            "{name} cannot be saved: that would need pickle, whose files can run code. Leave out "
            "MODEL, or use one of {names}."
        )
        raise UserError(message.format(name=estimator.name, names=", ".join(_ESTIMATORS)))


def save_model(model: TrainedModel, path: AnyPath) -> None:
    estimator = model.estimator.untuned()
    require_savable(estimator)
    features, training = model.features, model.training
    rows = np.linspace(0, len(training.labels) - 1, _CHECKED_ROWS).astype(int)
    grid = asdict(replace(features.grid, mask=None))
    del grid["mask"]
    context = features.context
    description = {
        "format": FORMAT,
        "version": VERSION,
        "written_by": __version__,
        "estimator": type(estimator).__name__,
        "parameters": estimator.get_params(),
        "bands": [{key: getattr(band, key) for key in _BAND_KEYS} for band in features.bands],
        "grid": grid,
        "context": context and {**vars(context), "curves": [c.tolist() for c in context.curves]},
        "positions": features.positions,
        "deposits": features.deposits and features.deposits.xy.tolist(),
        "deposit_radii": features.deposits and features.deposits.radii.tolist(),
        "plan": model.plan,
        "verdict": model.verdict,
        "check": {
            "rows": rows.tolist(),
            "probability": model.estimator.probability(training.table[rows]).tolist(),
        },
    }
    with zipfile.ZipFile(path, "w") as archive:
        text = json.dumps(description, default=np.generic.item)
        archive.writestr("model.json", text, zipfile.ZIP_DEFLATED)
        for name, dtype in _ARRAYS.items():
            array = np.ascontiguousarray(getattr(training, name), dtype)
            with archive.open(f"{name}.npy", "w") as file:
                np.lib.format.write_array(file, array, version=(1, 0))


def load_model(path: AnyPath) -> TrainedModel:
    """Nothing in the file is executed. Any drift from the saved predictions is noted."""
    try:
        description, training = _read(path)
        model = _refit(description, training)
        drift = 0.0
        if check := description["check"]:
            found = model.estimator.probability(training.table[check["rows"]])
            drift = np.abs(found - check["probability"]).max()
    except (UserError, progress.Cancelled):
        raise
    except Exception as error:  # damage can surface anywhere from the ZIP to the refit
        message = tr("“{name}” is not a saved model, or is damaged ({reason}).")
        raise UserError(message.format(name=Path(path).name, reason=str(error)[:200])) from error
    if not drift <= _MOST_DRIFT:  # NaN too
        message = tr(
            "Refitted with the libraries here, the model's probabilities differ from the saved "
            "ones by up to {drift:.3f}."
        )
        progress.note(message.format(drift=drift), warning=True)
    return model


def _read(path: AnyPath) -> tuple[dict[str, Any], TrainingCells]:
    """The description and the arrays, in today's format."""
    with zipfile.ZipFile(path) as archive:
        size = sum(member.file_size for member in archive.infolist())
        limits.enforce(size, limits.MODEL_BYTES, tr("Bytes in the unpacked model"))
        json_size = archive.getinfo("model.json").file_size
        limits.enforce(json_size, limits.MODEL_BYTES // 16, "model.json")
        description = json.loads(archive.read("model.json"))
        if description["format"] != FORMAT or description["version"] < 1:
            raise ValueError(description["format"])
        if description["version"] > VERSION:
            message = tr("“{name}” was saved by a newer version of the plugin. Update it.")
            raise UserError(message.format(name=Path(path).name))
        arrays = {
            name: _array(archive.read(f"{name}.npy"), dtype)
            for name, dtype in _ARRAYS.items()
            if f"{name}.npy" in archive.namelist()
        }
    if description["version"] == 1:
        from_version_1(description, arrays)
    return description, TrainingCells(**arrays)


def _array(data: bytes, expected_dtype: str) -> np.ndarray:
    """Unlike `np.load`, this allocates nothing on the word of the header."""
    file = io.BytesIO(data)
    if not data.startswith(b"\x93NUMPY\x01\x00"):
        raise ValueError("not an array")
    file.seek(8)
    shape, by_column, dtype = np.lib.format.read_array_header_1_0(file)
    if by_column or dtype != expected_dtype:
        raise ValueError(dtype)
    return np.frombuffer(data, dtype, offset=file.tell()).reshape(shape).copy()


def _refit(description: dict[str, Any], training: TrainingCells) -> TrainedModel:
    bands = tuple(_band(**band) for band in description["bands"])
    limits.enforce(len(bands), limits.BANDS, tr("Bands"))
    context = description["context"]
    if context:
        curves = [np.array(curve, float).reshape(3, -1) for curve in context["curves"]]
        sampled = list(map(bool, context["sampled"]))
        context = Context(float(context["step"]), curves, sampled, int(context["layers"]))
    grid = replace(Grid(**description["grid"]), mask=None)
    xy = np.array(description["deposits"] or [], float).reshape(-1, 2)
    radii = np.array(description.get("deposit_radii") or [0] * len(xy), float)  # 2.0 kept none
    deposits = Footprints(xy, radii) if len(xy) else None
    features = FeatureRecipe(
        bands, grid, context or None, positions=bool(description["positions"]), deposits=deposits
    )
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
        and np.isfinite(xy).all()
        and radii.shape == (len(xy),)
        and (radii >= 0).all()
        and (not context or _is_sound(context, len(bands)))
        and isinstance(description["plan"] or {}, dict)
        and description["verdict"] in ("", *Level)
    )
    if not sound:
        raise ValueError("its parts do not fit together")
    estimator = _ESTIMATORS[description["estimator"]](**description["parameters"])
    fitted = train(estimator.configured(tune=False), training)
    return TrainedModel(fitted, features, training, description["plan"], description["verdict"])


def _is_sound(context: Context, bands: int) -> bool:
    return (
        len(context.curves) == len(context.sampled) == bands
        and all(curve.size and np.isfinite(curve).all() for curve in context.curves)
        and 0 < context.step < 1e7
        and 0 < context.layers <= len(LAYERS)
    )


def _band(
    name: str, kind: str, subject: str, categories: Any, loadings: Any, unit: str = ""
) -> Band:
    if categories is not None:
        categories = {int(code): str(text) for code, text in categories.items()}
    return Band(
        name=str(name),
        kind=Kind(kind),
        subject=str(subject),
        categories=categories,
        loadings={str(element): float(weight) for element, weight in loadings.items()},
        unit=str(unit),
    )
