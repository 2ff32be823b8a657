"""A district's raw layers, as the parameters that `map` and `predict` share."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from .. import api
from ..core.geometry import Expected
from ..core.plans.district import ROLES, District, Role
from ..core.runtime.text import tr
from ..provider import parameters as p
from ..provider.form import Form
from . import common, targeting

_KINDS = {
    Expected.POINTS: (p.POINTS, p.TABLE),
    Expected.SITES: (p.POINTS, p.POLYGONS, p.TABLE),
    Expected.LINES: (p.LINES,),
    Expected.POINTS_OR_LINES: (p.POINTS, p.LINES),
    Expected.POLYGONS: (p.POLYGONS,),
    Expected.ANY: (p.ANY_GEOMETRY,),
}


def deposits(help: str) -> p.Parameters:
    label = tr("Known deposits")
    yield p.optional(p.features("DEPOSITS", label, help, *_KINDS[Expected.SITES]))
    yield common.deposit_filter()


def layers() -> p.Parameters:
    """A parameter for each role of a `District`, then the study area."""
    yield from map(role_parameter, ROLES)
    help = tr(
        "Polygons. If not given, the ground where the samples and rasters have data, or else "
        "the hull of the other layers."
    )
    yield p.optional(p.features("AREA", tr("Study area"), help, p.POLYGONS))


def role_parameter(name: str) -> p.Parameter:
    role = ROLES[name]
    texts = name.upper(), role.label, role.help
    if role.field_of:
        parameter = p.field(*texts, role.field_of.upper())
    elif not role.geometry:
        parameter = p.rasters(*texts) if role.several else p.raster(*texts)
    elif role.several:
        parameter = p.layers(*texts, _KINDS[role.geometry][0])
    else:
        parameter = p.features(*texts, *_KINDS[role.geometry])
    return p.optional(p.advanced(parameter) if role.advanced else parameter)


def target_rules() -> p.Parameters:
    """The defaults serve a first map, so only closed ground is in plain view."""
    for rule in targeting.parameters():
        yield rule if rule.name() == "EXCLUDE" else p.advanced(rule)
    yield p.advanced(targeting.title())


def with_targets(outputs: Iterable[p.Parameter]) -> p.Parameters:
    """A model's outputs with the targets, sheets and evidence, the most wanted first."""
    help = tr("The best open ground as ranked polygons, each with its reasons.")
    targets = p.on_request(p.vector_output("TARGETS", tr("Targets"), help, p.POLYGONS), True)
    help = tr("Every band that was built, to inspect or to give to another model.")
    evidence = p.on_request(p.raster_output("STACK", tr("Evidence"), help))
    every = {
        output.name(): output
        for output in (*outputs, targets, p.on_request(targeting.sheets("SHEETS")), evidence)
    }
    first = ("OUTPUT", "CLASSES", "TARGETS", "REPORT", "SHEETS", "MODEL")
    yield from [every.pop(name) for name in first if name in every]
    yield from every.values()


def read_district(form: Form) -> District:
    return District(**{name: _read_role(form, name.upper(), role) for name, role in ROLES.items()})


def _read_role(form: Form, parameter: str, role: Role) -> Any:
    if role.field_of:
        return form.text(parameter)
    if not role.geometry:
        return form.rasters(parameter) if role.several else form.optional_raster(parameter)
    fields = role.geometry is Expected.POINTS  # they hold measurements
    read = form.layers if role.several else form.optional_layer
    return read(parameter, fields)


def read_target_rules(form: Form) -> api.TargetRules | bool:
    """False if no output needs targets."""
    return any(map(form.wants, ("TARGETS", "SHEETS", "REPORT"))) and targeting.read_rules(form)
