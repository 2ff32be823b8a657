"""What is generated from the code is current, and its examples and links work."""

import configparser
import doctest
import importlib
import re
import string

import pytest
from qgis.PyQt.QtCore import QTranslator

import prospectivity
from helpers import ROOT
from prospectivity.scripts import catalogues, reference

CORE = sorted((ROOT / "core").rglob("*.py"))


def test_the_docstrings_examples():
    names = [
        ".".join(path.relative_to(ROOT).with_suffix("").parts)
        for path in CORE
        if ">>>" in path.read_text("utf-8")
    ]
    results = [doctest.testmod(importlib.import_module(f"prospectivity.{name}")) for name in names]
    assert all(result.attempted and not result.failed for result in results)


def test_the_version_and_the_packages_are_listed_alike():
    metadata = configparser.ConfigParser(interpolation=None)
    metadata.read(ROOT / "metadata.txt", "utf-8")
    assert metadata["general"]["version"] == prospectivity.__version__
    assert f"## {prospectivity.__version__}" in (ROOT / "CHANGELOG.md").read_text("utf-8")


def test_the_reference_is_current():
    assert reference.PATH.read_text("utf-8") == reference.reference(), "run ./run generate"


@pytest.mark.parametrize("language", catalogues.LANGUAGES)
def test_the_catalogues_are_current_complete_and_compiled(language):
    def fields(text):
        parts = string.Formatter().parse(text)  # a language may do without commas in thousands
        return sorted((name, spec.replace(",", "")) for _, name, spec, _ in parts if name)

    translations, compiled = catalogues.read(language), QTranslator()
    assert compiled.load(str(catalogues.path(language).with_suffix(".qm")))
    assert set(translations) == set(catalogues.source_texts()), "run ./run generate"
    for source, text in translations.items():
        assert text, source
        assert fields(text) == fields(source)
        assert compiled.translate(catalogues.CONTEXT, source.encode()) == text


def test_the_docs_links_lead_somewhere():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for target, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text("utf-8")):
            path = page.parent / target if target else page
            assert path.exists(), (page.name, target)
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.M) if anchor else [""]
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
