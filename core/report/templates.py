"""Fill the templates in `resources`. Whatever goes in is escaped, so users' text stays text."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..runtime.resources import RESOURCES

_TEMPLATES = Environment(
    loader=FileSystemLoader(RESOURCES), autoescape=True, undefined=StrictUndefined, trim_blocks=True
)


def render(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(**values)
