"""Rebuild the files that follow from the source: name any of reference, recipes, catalogues."""

import sys

from .headless import start


def main(parts: list[str]) -> None:
    start()
    from qgis.core import Qgis

    from . import catalogues, recipes, reference

    if "reference" in parts:
        reference.PATH.write_text(reference.reference(), "utf-8")
    if "recipes" in parts and Qgis.QGIS_VERSION_INT >= 32400:
        print("Recipes skipped: only those saved by QGIS 3.22 name their outputs alike everywhere.")
    elif "recipes" in parts:
        recipes.stacking()
        recipes.gbdt_svm()
    for language in catalogues.LANGUAGES if "catalogues" in parts else ():
        lacking = catalogues.write(language, catalogues.read(language))
        print(f"{catalogues.path(language).name}: {lacking} texts to translate")


if __name__ == "__main__":
    main(sys.argv[1:] or ["reference", "recipes", "catalogues"])
