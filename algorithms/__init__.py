"""One thin file for each algorithm. Each imports core late, to keep QGIS's start quick."""

from .assays import Assays
from .balance import Balance
from .clrpca import ClrPca
from .correlation import Correlation
from .demodata import DemoData
from .density import Density
from .distance import Distance
from .ensemble import Ensemble
from .entropy import Entropy
from .fractalclasses import FractalClasses
from .fuzzy import Fuzzy
from .gbdtsvm import GbdtSvm
from .grid import StudyGrid
from .interpolate import Interpolate
from .intersectiondensity import IntersectionDensity
from .map import Map
from .predict import Predict
from .samples import Samples
from .singularity import Singularity
from .stacking import Stacking
from .targets import Targets
from .units import Units
from .validate import Validate
from .weights import Weights

ALGORITHMS = (
    *(Map, DemoData),
    *(StudyGrid, Distance, Density, IntersectionDensity, Entropy, Units, Correlation),
    *(Assays, Interpolate, Singularity, ClrPca, Balance),
    *(Ensemble, Stacking, GbdtSvm, Weights, Fuzzy, Samples, Predict),
    *(FractalClasses, Targets, Validate),
)
