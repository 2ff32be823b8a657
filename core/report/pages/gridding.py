"""The report of interpolation: variograms, and kriging tested beside inverse distance."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from matplotlib.figure import Figure

from ...gridding.kriging import CrossValidation, Kriging
from ...raster.palettes import DISTINCT
from ...runtime.files import AnyPath
from ...runtime.text import length, tr
from ..figures import element_charts as charts
from ..page import Block, Heading, Table, picture, write_page
from ..wording import three_figures


def write_gridding_report(
    path: AnyPath, kriging: Kriging, power: float = 2, record: Sequence[Block] = ()
) -> None:
    """`power` is that of the inverse distance that kriging is compared with."""
    survey = kriging.survey
    tests = kriging.cross_validate(power)
    blocks: list[Block] = [
        Heading(tr("Cross-validation")),
        tr(
            "Each sample was left out, and estimated from its neighbours. The errors are root mean "
            "squares: lower is better, and one near the samples' own spread means that the map "
            "tells little between samples. Where the last column is near 1, the error map is right."
        ),
        _errors(tests),
        Heading(tr("Variograms")),
        _variograms(kriging),
    ]
    if survey.logarithmic:
        blocks.append(
            tr(
                "Errors, nuggets and sills are of natural logarithms. An error of 0.4 is a factor "
                "of 1.5, and one of 0.7 a factor of 2."
            )
        )
    caption = tr(
        "Left: half the mean squared difference between samples (dots), and the variogram. Right: "
        "each sample against its estimate from its neighbours."
    )
    drawn = [name for name in tests if name in kriging.lags]
    for _, name in charts.charted(drawn):
        blocks += [Heading(name), picture(_element(kriging, name, tests[name]), caption)]
    title = tr("Interpolation of {name}").format(name=survey.name)
    write_page(path, title, [*blocks, *charts.uncharted(drawn), *record])


def _errors(tests: dict[str, CrossValidation]) -> Table:
    def rms(values: np.ndarray) -> str:
        return three_figures(np.sqrt(np.mean(values**2)))

    header = [
        tr("Element"),
        tr("Samples"),
        tr("Their spread"),
        tr("Error of kriging"),
        tr("Error of inverse distance"),
        tr("Real over predicted error"),
    ]
    rows = [
        [
            name,
            f"{len(measured):,}",
            rms(measured - measured.mean()),
            rms(kriged - measured),
            rms(weighted - measured),
            rms((kriged - measured) / np.where(error > 0, error, np.nan)),
        ]
        for name, (measured, kriged, error, weighted) in tests.items()
    ]
    return Table(header, rows, numeric=range(1, len(header)))


def _variograms(kriging: Kriging) -> Table:
    shapes = {"spherical": tr("Spherical"), "exponential": tr("Exponential")}
    rows = [
        [
            name,
            shapes[fit.shape],
            three_figures(fit.nugget),
            three_figures(fit.sill),
            length(fit.range),
        ]
        for name in kriging.survey.names
        if (fit := kriging.variograms.get(name))
    ]
    header = [tr("Element"), tr("Variogram"), tr("Nugget"), tr("Partial sill"), tr("Range")]
    return Table(header, rows, numeric=(2, 3, 4))


def _element(kriging: Kriging, name: str, test: CrossValidation) -> Figure:
    figure = charts.page_wide_figure(height=2.7)
    ax = charts.add_chart(figure, left=0.8, bottom=0.45, width=2.8, height=2)
    scatters = [
        charts.add_chart(figure, left, bottom=0.45, width=2, height=2) for left in (4.4, 6.9)
    ]
    lags = kriging.lags[name]
    metres = np.linspace(0, lags.metres[-1], 100)
    ax.plot(metres / 1000, kriging.variograms[name](metres), color=DISTINCT[0])
    ax.plot(lags.metres / 1000, lags.semivariance, "o", color="#333333", ms=3)
    ax.set(xlabel=tr("Distance (km)"), ylabel=tr("Semivariance"), xlim=0, ylim=0)
    ends = test.measured.min(), test.measured.max()
    methods = {tr("Kriging"): test.kriged, tr("Inverse distance"): test.inverse_distance}
    for ax, (title, estimates) in zip(scatters, methods.items()):
        ax.plot(test.measured, estimates, ".", color=DISTINCT[0], ms=2, mew=0, rasterized=True)
        ax.plot(ends, ends, ":", color="#777777")
        ax.set_title(title, size=9)
        ax.set_xlabel(tr("Measured"))
        if kriging.survey.logarithmic:
            charts.label_logarithms(ax.xaxis)
            charts.label_logarithms(ax.yaxis)
    scatters[0].set_ylabel(tr("Estimated"))
    return figure
