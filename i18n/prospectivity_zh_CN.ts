<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<!-- Model-translated; not yet reviewed by a native speaker. -->
<context>
<name>prospectivity</name>
<message>
<source>Import assays</source>
<translation type="unfinished" />
</message>
<message>
<source>Reads a CSV, text or spreadsheet file as points with clean numbers. It copes with titles, several header rows, semicolons and decimal commas.
A value below detection (&lt;0.2, -0.2, bdl) becomes half the limit; codes such as -9999 and NSS become missing. The log and the summary count every change.
It also turns any other table with coordinates, such as a list of deposits, into points.</source>
<translation type="unfinished" />
</message>
<message>
<source>Tables</source>
<translation type="unfinished" />
</message>
<message>
<source>Table</source>
<translation type="unfinished" />
</message>
<message>
<source>The file as the laboratory or the survey saved it.</source>
<translation type="unfinished" />
</message>
<message>
<source>CRS</source>
<translation type="unfinished" />
</message>
<message>
<source>The CRS that the table's coordinates are in.</source>
<translation type="unfinished" />
</message>
<message>
<source>If empty, it is found by its name, such as Easting, X or Longitude.</source>
<translation type="unfinished" />
</message>
<message>
<source>X column</source>
<translation type="unfinished" />
</message>
<message>
<source>If empty, it is found by its name, such as Northing, Y or Latitude.</source>
<translation type="unfinished" />
</message>
<message>
<source>Y column</source>
<translation type="unfinished" />
</message>
<message>
<source>Sheet</source>
<translation type="unfinished" />
</message>
<message>
<source>A spreadsheet's sheet, by name. If empty, the largest with coordinates.</source>
<translation type="unfinished" />
</message>
<message>
<source>Work it out</source>
<translation type="unfinished" />
</message>
<message>
<source>Point</source>
<translation type="unfinished" />
</message>
<message>
<source>Comma</source>
<translation type="unfinished" />
</message>
<message>
<source>Decimal mark</source>
<translation type="unfinished" />
</message>
<message>
<source>Needed only if a number such as 1,234 can be read two ways.</source>
<translation type="unfinished" />
</message>
<message>
<source>A text file's encoding, such as gb18030 or cp1251. If empty, UTF-8, UTF-16 or Windows-1252.</source>
<translation type="unfinished" />
</message>
<message>
<source>Encoding</source>
<translation type="unfinished" />
</message>
<message>
<source>Samples</source>
<translation type="unfinished" />
</message>
<message>
<source>Points, with the columns under their own names.</source>
<translation type="unfinished" />
</message>
<message>
<source>A row for each element: how many values were detected, below detection or missing.</source>
<translation type="unfinished" />
</message>
<message>
<source>Summary</source>
<translation type="unfinished" />
</message>
<message>
<source>Choose the CRS that the table's coordinates are in.</source>
<translation type="unfinished" />
</message>
<message>
<source>Balance of elements</source>
<translation type="unfinished" />
</message>
<message>
<source>Maps an association of elements as one log-ratio: the geometric mean of one group against that of another (a step of a sequential binary partition). High values are ground rich in the first group.
Give samples and a grid, or elements that are already gridded.</source>
<translation type="unfinished" />
</message>
<message>
<source>Association</source>
<translation type="unfinished" />
</message>
<message>
<source>Its elements, separated by commas, such as Au, As, Sb.</source>
<translation type="unfinished" />
</message>
<message>
<source>Against</source>
<translation type="unfinished" />
</message>
<message>
<source>The elements to compare with. If empty, all the others.</source>
<translation type="unfinished" />
</message>
<message>
<source>Balance</source>
<translation type="unfinished" />
</message>
<message>
<source>High where the association is enriched.</source>
<translation type="unfinished" />
</message>
<message>
<source>Principal components of log-ratios</source>
<translation type="unfinished" />
</message>
<message>
<source>Finds associations of elements: the principal components of centred log-ratios, which the columns' units and their closure do not affect.
Give samples and a grid, or elements that are already gridded. Elements that most samples lack are left out, and the log says which.</source>
<translation type="unfinished" />
</message>
<message>
<source>Components</source>
<translation type="unfinished" />
</message>
<message>
<source>How many to keep.</source>
<translation type="unfinished" />
</message>
<message>
<source>Principal components</source>
<translation type="unfinished" />
</message>
<message>
<source>A band for each component.</source>
<translation type="unfinished" />
</message>
<message>
<source>The biplot, the scree plot and the loadings.</source>
<translation type="unfinished" />
</message>
<message>
<source>Scores</source>
<translation type="unfinished" />
</message>
<message>
<source>The samples, with their score on each component.</source>
<translation type="unfinished" />
</message>
<message>
<source>Loadings</source>
<translation type="unfinished" />
</message>
<message>
<source>A row for each element.</source>
<translation type="unfinished" />
</message>
<message>
<source>Study grid</source>
<translation type="unfinished" />
</message>
<message>
<source>Any raster in a projected CRS. The output takes its cells; those without data are outside the study area.</source>
<translation type="unfinished" />
</message>
<message>
<source>Evidence</source>
<translation type="unfinished" />
</message>
<message>
<source>Rasters in any CRS and of any cell size. Every band is used.</source>
<translation type="unfinished" />
</message>
<message>
<source>Bands that hold codes, such as rock types, separated by commas. Bands with category names are found without this.</source>
<translation type="unfinished" />
</message>
<message>
<source>Categorical bands</source>
<translation type="unfinished" />
</message>
<message>
<source>Known deposits</source>
<translation type="unfinished" />
</message>
<message>
<source>Points, or polygons that are one deposit each.</source>
<translation type="unfinished" />
</message>
<message>
<source>Use only deposits where</source>
<translation type="unfinished" />
</message>
<message>
<source>An expression that picks one kind of deposit, such as: commodity LIKE '%Au%'</source>
<translation type="unfinished" />
</message>
<message>
<source>Random seed</source>
<translation type="unfinished" />
</message>
<message>
<source>The same inputs and seed give the same result.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cell size</source>
<translation type="unfinished" />
</message>
<message>
<source>In metres. If not set, it is chosen from the data.</source>
<translation type="unfinished" />
</message>
<message>
<source>Degrees clockwise from grid north: 90 is east–west. Only the segments of line with this strike count.</source>
<translation type="unfinished" />
</message>
<message>
<source>Strike</source>
<translation type="unfinished" />
</message>
<message>
<source>Degrees either side of the strike.</source>
<translation type="unfinished" />
</message>
<message>
<source>Strike tolerance</source>
<translation type="unfinished" />
</message>
<message>
<source>Radius</source>
<translation type="unfinished" />
</message>
<message>
<source>In metres. If not set, about twice the features' spacing.</source>
<translation type="unfinished" />
</message>
<message>
<source>Uniform counts all that is within the radius alike. Quartic fades with distance, and is smoother.</source>
<translation type="unfinished" />
</message>
<message>
<source>Kernel</source>
<translation type="unfinished" />
</message>
<message>
<source>Uniform</source>
<translation type="unfinished" />
</message>
<message>
<source>Quartic</source>
<translation type="unfinished" />
</message>
<message>
<source>Geology</source>
<translation type="unfinished" />
</message>
<message>
<source>The polygons of a geological map.</source>
<translation type="unfinished" />
</message>
<message>
<source>Unit field</source>
<translation type="unfinished" />
</message>
<message>
<source>The field that names each polygon's unit. Empty means unmapped.</source>
<translation type="unfinished" />
</message>
<message>
<source>If none are chosen, the best detected column of every element or oxide.</source>
<translation type="unfinished" />
</message>
<message>
<source>Elements</source>
<translation type="unfinished" />
</message>
<message>
<source>Any raster in which higher means better ground.</source>
<translation type="unfinished" />
</message>
<message>
<source>Needed only if the raster has several.</source>
<translation type="unfinished" />
</message>
<message>
<source>Band</source>
<translation type="unfinished" />
</message>
<message>
<source>The raster has only {count} bands.</source>
<translation type="unfinished" />
</message>
<message>
<source>Points with a column for each element.</source>
<translation type="unfinished" />
</message>
<message>
<source>Or gridded elements</source>
<translation type="unfinished" />
</message>
<message>
<source>Rasters of concentrations, in place of samples.</source>
<translation type="unfinished" />
</message>
<message>
<source>Give either samples or gridded elements.</source>
<translation type="unfinished" />
</message>
<message>
<source>Correlation of evidence</source>
<translation type="unfinished" />
</message>
<message>
<source>Gives Spearman's rank correlation for every pair of bands, to show which ones repeat each other. Categorical bands are left out.</source>
<translation type="unfinished" />
</message>
<message>
<source>Threshold</source>
<translation type="unfinished" />
</message>
<message>
<source>Pairs that correlate this strongly, either way, are flagged.</source>
<translation type="unfinished" />
</message>
<message>
<source>Correlations</source>
<translation type="unfinished" />
</message>
<message>
<source>A row for each pair, the strongest first.</source>
<translation type="unfinished" />
</message>
<message>
<source>The matrix as a picture, and the flagged pairs.</source>
<translation type="unfinished" />
</message>
<message>
<source>Make the demo district</source>
<translation type="unfinished" />
</message>
<message>
<source>Writes a synthetic gold district to practise on: faults, intrusions, geology, stream-sediment assays, magnetics, and deposits that follow from them. None of it is real.
Open the QGIS project in the folder, then run Make a prospectivity map.</source>
<translation type="unfinished" />
</message>
<message>
<source>Folder</source>
<translation type="unfinished" />
</message>
<message>
<source>It receives the layers, and the project demo.qgs that shows them.</source>
<translation type="unfinished" />
</message>
<message>
<source>Line or point density</source>
<translation type="unfinished" />
</message>
<message>
<source>Gives kilometres of line, or the number of points, for each square kilometre within a radius of every cell. Features beyond the grid's edge count.</source>
<translation type="unfinished" />
</message>
<message>
<source>Lines or points</source>
<translation type="unfinished" />
</message>
<message>
<source>Faults, lineaments, dykes or occurrences.</source>
<translation type="unfinished" />
</message>
<message>
<source>A field of numbers, none negative, by which each feature is multiplied.</source>
<translation type="unfinished" />
</message>
<message>
<source>Weight field</source>
<translation type="unfinished" />
</message>
<message>
<source>Density</source>
<translation type="unfinished" />
</message>
<message>
<source>In km, or points, per km².</source>
<translation type="unfinished" />
</message>
<message>
<source>Distance to features</source>
<translation type="unfinished" />
</message>
<message>
<source>Measures metres from each cell's centre to the nearest point, line or polygon. It measures to the geometry itself, and features beyond the grid's edge count.
Inside a polygon the distance is 0, unless you measure to contacts. A strike keeps only the segments that run that way.</source>
<translation type="unfinished" />
</message>
<message>
<source>Features</source>
<translation type="unfinished" />
</message>
<message>
<source>Faults, intrusions or any other geometry.</source>
<translation type="unfinished" />
</message>
<message>
<source>Measure to contacts</source>
<translation type="unfinished" />
</message>
<message>
<source>Measure to the polygons' edges, from inside too.</source>
<translation type="unfinished" />
</message>
<message>
<source>Distance</source>
<translation type="unfinished" />
</message>
<message>
<source>In metres.</source>
<translation type="unfinished" />
</message>
<message>
<source>Recommended ensemble</source>
<translation type="unfinished" />
</message>
<message>
<source>Learns where deposits lie from each band and its surroundings, with randomised trees and a linear discriminant. It needs no tuning, and copes with categories and gaps.
It is tested on blocks of hidden ground against chance, nearness to deposits, the best single layer and a decoy. The report gives the verdict.</source>
<translation type="unfinished" />
</message>
<message>
<source>Stratigraphic combination entropy</source>
<translation type="unfinished" />
</message>
<message>
<source>Measures how mixed the geology is around each cell, from 0 (one unit) to 100 (every unit of the study area in equal parts). Shares are exact areas.</source>
<translation type="unfinished" />
</message>
<message>
<source>The window's side in cells, an odd number. It should be about as wide as the units are.</source>
<translation type="unfinished" />
</message>
<message>
<source>Window</source>
<translation type="unfinished" />
</message>
<message>
<source>Entropy</source>
<translation type="unfinished" />
</message>
<message>
<source>From 0 to 100.</source>
<translation type="unfinished" />
</message>
<message>
<source>Concentration–area classes</source>
<translation type="unfinished" />
</message>
<message>
<source>Cuts any raster into classes by the C-A fractal method: where the plot of log area above a value against log value bends. Each class holds at least 0.5% of the area.</source>
<translation type="unfinished" />
</message>
<message>
<source>Raster</source>
<translation type="unfinished" />
</message>
<message>
<source>Classes</source>
<translation type="unfinished" />
</message>
<message>
<source>The papers use four.</source>
<translation type="unfinished" />
</message>
<message>
<source>From 1, the lowest.</source>
<translation type="unfinished" />
</message>
<message>
<source>Table of classes</source>
<translation type="unfinished" />
</message>
<message>
<source>Each class's bounds and area.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map of classes, the C-A plot and the table.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” is constant, so it has no classes.</source>
<translation type="unfinished" />
</message>
<message>
<source>Fuzzy overlay</source>
<translation type="unfinished" />
</message>
<message>
<source>Maps ground with no known deposit from what you know. Each band is turned into a membership from 0 to 1, and an operator combines them.
By default high values are favourable, except for distances and singularities; the best quarter of each band is above 0.5. The log gives the values used. Nothing tests this map: it is as good as your choices.</source>
<translation type="unfinished" />
</message>
<message>
<source>Function</source>
<translation type="unfinished" />
</message>
<message>
<source>Midpoint</source>
<translation type="unfinished" />
</message>
<message>
<source>Spread</source>
<translation type="unfinished" />
</message>
<message>
<source>Memberships</source>
<translation type="unfinished" />
</message>
<message>
<source>A row for each band that should not take the default. The function is large, small, near or linear; the midpoint is in the band's unit; an empty cell follows from the data.</source>
<translation type="unfinished" />
</message>
<message>
<source>Gamma</source>
<translation type="unfinished" />
</message>
<message>
<source>And</source>
<translation type="unfinished" />
</message>
<message>
<source>Or</source>
<translation type="unfinished" />
</message>
<message>
<source>Sum</source>
<translation type="unfinished" />
</message>
<message>
<source>Product</source>
<translation type="unfinished" />
</message>
<message>
<source>Operator</source>
<translation type="unfinished" />
</message>
<message>
<source>And takes the least membership, Or the greatest. Gamma lies between Product and Sum.</source>
<translation type="unfinished" />
</message>
<message>
<source>From 0 (Product) to 1 (Sum).</source>
<translation type="unfinished" />
</message>
<message>
<source>Fuzzy favourability</source>
<translation type="unfinished" />
</message>
<message>
<source>From 0 to 1.</source>
<translation type="unfinished" />
</message>
<message>
<source>GBDT-SVM</source>
<translation type="unfinished" />
</message>
<message>
<source>The Lhasa paper's method. Three support vector machines are compared in one run: on the leaves of gradient-boosted trees, on the bands that a random forest ranks highest, and on all bands. A particle swarm tunes each.</source>
<translation type="unfinished" />
</message>
<message>
<source>GBDT leaves</source>
<translation type="unfinished" />
</message>
<message>
<source>Random-forest selection</source>
<translation type="unfinished" />
</message>
<message>
<source>All bands</source>
<translation type="unfinished" />
</message>
<message>
<source>Map the SVM on</source>
<translation type="unfinished" />
</message>
<message>
<source>All three are tested; this one is mapped.</source>
<translation type="unfinished" />
</message>
<message>
<source>How many bands the random forest selects. If not set, half.</source>
<translation type="unfinished" />
</message>
<message>
<source>Bands to keep</source>
<translation type="unfinished" />
</message>
<message>
<source>Find C and gamma by particle swarm. If off, they take their usual values.</source>
<translation type="unfinished" />
</message>
<message>
<source>Makes the cells that all evidence will share, from an outline or an extent. Cells outside the outline have no data.
If the input is in degrees or Web Mercator, a UTM zone or an equal-area CRS is chosen, so that lengths and areas are true.</source>
<translation type="unfinished" />
</message>
<message>
<source>Study area</source>
<translation type="unfinished" />
</message>
<message>
<source>Polygons that outline the ground to map.</source>
<translation type="unfinished" />
</message>
<message>
<source>Or an extent</source>
<translation type="unfinished" />
</message>
<message>
<source>A rectangle, in place of polygons.</source>
<translation type="unfinished" />
</message>
<message>
<source>If given, the suggested cell is small enough to part most of them.</source>
<translation type="unfinished" />
</message>
<message>
<source>A projected CRS. If not set, the input's if it is in true lengths, or else a fitting one.</source>
<translation type="unfinished" />
</message>
<message>
<source>1 inside the study area.</source>
<translation type="unfinished" />
</message>
<message>
<source>The study area is used, and the extent is not.</source>
<translation type="unfinished" />
</message>
<message>
<source>The extent has no CRS, and may be in degrees. End it with one: [EPSG:4326]</source>
<translation type="unfinished" />
</message>
<message>
<source>Extent</source>
<translation type="unfinished" />
</message>
<message>
<source>Give a study area or an extent.</source>
<translation type="unfinished" />
</message>
<message>
<source>Interpolate samples</source>
<translation type="unfinished" />
</message>
<message>
<source>Grids many elements at once by inverse-distance weighting of the nearest samples that have each one. Repeats at one position are averaged, and ground far from every sample is left without data.
Concentrations are averaged as logarithms, and values below detection are read as Import assays reads them.</source>
<translation type="unfinished" />
</message>
<message>
<source>Signed measurements, such as magnetic anomalies or scores, are averaged as they are.</source>
<translation type="unfinished" />
</message>
<message>
<source>The values are</source>
<translation type="unfinished" />
</message>
<message>
<source>Concentrations</source>
<translation type="unfinished" />
</message>
<message>
<source>Signed measurements</source>
<translation type="unfinished" />
</message>
<message>
<source>Power</source>
<translation type="unfinished" />
</message>
<message>
<source>The higher it is, the more the nearest sample dominates.</source>
<translation type="unfinished" />
</message>
<message>
<source>Neighbours</source>
<translation type="unfinished" />
</message>
<message>
<source>How many samples each cell draws on.</source>
<translation type="unfinished" />
</message>
<message>
<source>Ground farther than this from any sample has no data, in metres. If not set, three sample spacings.</source>
<translation type="unfinished" />
</message>
<message>
<source>Maximum distance</source>
<translation type="unfinished" />
</message>
<message>
<source>Interpolated elements</source>
<translation type="unfinished" />
</message>
<message>
<source>A band for each field, in the field's unit.</source>
<translation type="unfinished" />
</message>
<message>
<source>Fault intersection density</source>
<translation type="unfinished" />
</message>
<message>
<source>Finds where faults cross or end against each other, and gives their number per square kilometre.
Each junction counts once. Two pieces of one fault that meet end to end are no junction, nor is a line stored twice.</source>
<translation type="unfinished" />
</message>
<message>
<source>Faults</source>
<translation type="unfinished" />
</message>
<message>
<source>Lines. Merge several layers first to find the crossings between them.</source>
<translation type="unfinished" />
</message>
<message>
<source>Intersection density</source>
<translation type="unfinished" />
</message>
<message>
<source>Junctions per km².</source>
<translation type="unfinished" />
</message>
<message>
<source>Intersections</source>
<translation type="unfinished" />
</message>
<message>
<source>A point at each junction.</source>
<translation type="unfinished" />
</message>
<message>
<source>Junctions found: {count:,}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Make a prospectivity map</source>
<translation type="unfinished" />
</message>
<message>
<source>Goes from raw layers to a probability map, classes, ranked targets and a report that says how far to trust them.
Give the known deposits and any of faults, intrusions, geology, samples and rasters. The layers may be in any CRS. Cell size, radii and windows are chosen from the data, and the report lists them.
Read the verdict at the top of the report before you use the map.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layers of lines. Each gives a distance and two densities; together they give crossings.</source>
<translation type="unfinished" />
</message>
<message>
<source>Intrusions</source>
<translation type="unfinished" />
</message>
<message>
<source>Layers of intrusions or dykes. Each gives the distance to its contacts.</source>
<translation type="unfinished" />
</message>
<message>
<source>A geological map. It gives units, contacts and entropy.</source>
<translation type="unfinished" />
</message>
<message>
<source>Geophysics and other rasters</source>
<translation type="unfinished" />
</message>
<message>
<source>Polygons. If not given, the ground where the samples and rasters have data, or else the hull of the other layers.</source>
<translation type="unfinished" />
</message>
<message>
<source>Stacking (Beishan paper)</source>
<translation type="unfinished" />
</message>
<message>
<source>GBDT-SVM (Lhasa paper)</source>
<translation type="unfinished" />
</message>
<message>
<source>Method</source>
<translation type="unfinished" />
</message>
<message>
<source>The ensemble usually finds the most unseen deposits.</source>
<translation type="unfinished" />
</message>
<message>
<source>The elements for singularity and the balance, separated by commas. If empty, those of gold: Au, As, Hg, Sb, Cu.</source>
<translation type="unfinished" />
</message>
<message>
<source>Pathfinders</source>
<translation type="unfinished" />
</message>
<message>
<source>The best 5% of the ground as ranked polygons, each with its reasons.</source>
<translation type="unfinished" />
</message>
<message>
<source>Targets</source>
<translation type="unfinished" />
</message>
<message>
<source>Every band that was built, to inspect or to give to another model.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only the recommended ensemble can use closeness to deposits.</source>
<translation type="unfinished" />
</message>
<message>
<source>Give either a study grid, or a study area and a cell size.</source>
<translation type="unfinished" />
</message>
<message>
<source>Sites known to be barren, used in place of randomly drawn ones.</source>
<translation type="unfinished" />
</message>
<message>
<source>Non-deposits</source>
<translation type="unfinished" />
</message>
<message>
<source>Learn only inside these polygons, map everywhere, and test on the deposits outside.</source>
<translation type="unfinished" />
</message>
<message>
<source>Training area</source>
<translation type="unfinished" />
</message>
<message>
<source>How many times blocks of ground are hidden to test the model. 0 skips all validation.</source>
<translation type="unfinished" />
</message>
<message>
<source>Spatial folds</source>
<translation type="unfinished" />
</message>
<message>
<source>The address of a Dask scheduler that you trust, such as tcp://127.0.0.1:8786. If empty, this machine does the work.</source>
<translation type="unfinished" />
</message>
<message>
<source>Dask scheduler</source>
<translation type="unfinished" />
</message>
<message>
<source>Non-deposits lie at least this far from any deposit, in metres. If not set, the deposits' own spacing.</source>
<translation type="unfinished" />
</message>
<message>
<source>Buffer around deposits</source>
<translation type="unfinished" />
</message>
<message>
<source>Non-deposits per deposit</source>
<translation type="unfinished" />
</message>
<message>
<source>The papers draw as many as there are deposits.</source>
<translation type="unfinished" />
</message>
<message>
<source>Keep away from</source>
<translation type="unfinished" />
</message>
<message>
<source>Features, such as faults, that non-deposits stay clear of.</source>
<translation type="unfinished" />
</message>
<message>
<source>In metres. If not set, the quarter of the ground nearest to those features is left out.</source>
<translation type="unfinished" />
</message>
<message>
<source>Distance to keep</source>
<translation type="unfinished" />
</message>
<message>
<source>Non-deposits fall only where this raster has a value other than 0, such as ground low in ore elements.</source>
<translation type="unfinished" />
</message>
<message>
<source>Allowed ground</source>
<translation type="unfinished" />
</message>
<message>
<source>Tune the learners</source>
<translation type="unfinished" />
</message>
<message>
<source>Helps near mines, but draws halos where people have already looked.</source>
<translation type="unfinished" />
</message>
<message>
<source>Also use closeness to known deposits</source>
<translation type="unfinished" />
</message>
<message>
<source>From 0 to 1. It ranks the ground as if deposits were as common as barren cells: it is not the chance of a mine.</source>
<translation type="unfinished" />
</message>
<message>
<source>Relative probability</source>
<translation type="unfinished" />
</message>
<message>
<source>The probability in four concentration–area classes, from 1 (low) to 4 (very high).</source>
<translation type="unfinished" />
</message>
<message>
<source>Prospectivity classes</source>
<translation type="unfinished" />
</message>
<message>
<source>The standard deviation of the probability when parts of the training ground are left out in turn.</source>
<translation type="unfinished" />
</message>
<message>
<source>How unlike the training ground each cell is. Well above 1, the model is guessing.</source>
<translation type="unfinished" />
</message>
<message>
<source>Novelty</source>
<translation type="unfinished" />
</message>
<message>
<source>The verdict, the map, the best targets and the tests behind them, on one page.</source>
<translation type="unfinished" />
</message>
<message>
<source>Every model's probability</source>
<translation type="unfinished" />
</message>
<message>
<source>A band for each model compared.</source>
<translation type="unfinished" />
</message>
<message>
<source>Metrics</source>
<translation type="unfinished" />
</message>
<message>
<source>Every score, for scripts.</source>
<translation type="unfinished" />
</message>
<message>
<source>Saved model</source>
<translation type="unfinished" />
</message>
<message>
<source>To apply to another area or to newer data.</source>
<translation type="unfinished" />
</message>
<message>
<source>AUC</source>
<translation type="unfinished" />
</message>
<message>
<source>Share of deposits in the best 10%</source>
<translation type="unfinished" />
</message>
<message>
<source>Apply a saved model</source>
<translation type="unfinished" />
</message>
<message>
<source>Maps another area, or newer data, with a saved model. Bands are matched by name, and categories by their names.
The model's scores held where it was trained. Ask for the novelty raster to see where the new ground is unlike that.</source>
<translation type="unfinished" />
</message>
<message>
<source>A file that one of the models saved.</source>
<translation type="unfinished" />
</message>
<message>
<source>Draw training samples</source>
<translation type="unfinished" />
</message>
<message>
<source>Draws non-deposits at random, away from deposits and, if you wish, from faults and from anomalous ground. Inspect or edit them, then give them to any model as its non-deposits.
They are drawn with every deposit in view. For an honest test, give the same rules to the model itself, which applies them inside each fold.</source>
<translation type="unfinished" />
</message>
<message>
<source>Deposits (label 1) and non-deposits (label 0), with their evidence.</source>
<translation type="unfinished" />
</message>
<message>
<source>Training samples</source>
<translation type="unfinished" />
</message>
<message>
<source>The non-deposits alone.</source>
<translation type="unfinished" />
</message>
<message>
<source>Local singularity</source>
<translation type="unfinished" />
</message>
<message>
<source>Gives Cheng's singularity index α, which brings out weak anomalies whatever their background. Below 2 is local enrichment, and above 2 depletion.
Start the windows at about the sample spacing: smaller ones only map the interpolation's bull's-eyes.</source>
<translation type="unfinished" />
</message>
<message>
<source>A raster of concentrations, not of their logarithms. Every band is used.</source>
<translation type="unfinished" />
</message>
<message>
<source>Windows</source>
<translation type="unfinished" />
</message>
<message>
<source>The windows' sides in cells: odd numbers, separated by commas.</source>
<translation type="unfinished" />
</message>
<message>
<source>Singularity</source>
<translation type="unfinished" />
</message>
<message>
<source>α for each band.</source>
<translation type="unfinished" />
</message>
<message>
<source>Fit of the power law</source>
<translation type="unfinished" />
</message>
<message>
<source>r² for each band, from 0 to 1.</source>
<translation type="unfinished" />
</message>
<message>
<source>The windows must be whole numbers, such as 3,5,7.</source>
<translation type="unfinished" />
</message>
<message>
<source>Stacking: random forest, SVM and MaxEnt</source>
<translation type="unfinished" />
</message>
<message>
<source>The Beishan paper's method. Each learner is tuned by grid search, and a logistic regression combines their out-of-fold predictions.
The learners and every stack of them are compared in one run, on hidden ground and by the paper's own test. The map is the stack of all the chosen learners.</source>
<translation type="unfinished" />
</message>
<message>
<source>With only one, that learner is mapped alone.</source>
<translation type="unfinished" />
</message>
<message>
<source>Learners</source>
<translation type="unfinished" />
</message>
<message>
<source>Random forest</source>
<translation type="unfinished" />
</message>
<message>
<source>RBF suits most data. The paper describes the sigmoid.</source>
<translation type="unfinished" />
</message>
<message>
<source>SVM kernel</source>
<translation type="unfinished" />
</message>
<message>
<source>Sigmoid</source>
<translation type="unfinished" />
</message>
<message>
<source>Linear</source>
<translation type="unfinished" />
</message>
<message>
<source>By grid search with 10-fold validation. If off, each takes its usual settings.</source>
<translation type="unfinished" />
</message>
<message>
<source>Choose at least one learner.</source>
<translation type="unfinished" />
</message>
<message>
<source>Ranked targets</source>
<translation type="unfinished" />
</message>
<message>
<source>Outlines the connected patches of the best ground, and ranks them by their highest score.
With the deposits, targets that hold none are drawn in blue. With the saved model and its evidence, each target gets its reasons.</source>
<translation type="unfinished" />
</message>
<message>
<source>Probability or other score</source>
<translation type="unfinished" />
</message>
<message>
<source>Area budget (%)</source>
<translation type="unfinished" />
</message>
<message>
<source>The most of the ground that the targets may cover.</source>
<translation type="unfinished" />
</message>
<message>
<source>Smaller patches are dropped. If not set, specks of under four cells are, unless they are among the 50 best.</source>
<translation type="unfinished" />
</message>
<message>
<source>Least area (km²)</source>
<translation type="unfinished" />
</message>
<message>
<source>The model that made the raster, for the reasons.</source>
<translation type="unfinished" />
</message>
<message>
<source>Polygons, the best first.</source>
<translation type="unfinished" />
</message>
<message>
<source>The reasons need both the saved model and its evidence.</source>
<translation type="unfinished" />
</message>
<message>
<source>Geological units to raster</source>
<translation type="unfinished" />
</message>
<message>
<source>Gives the unit at each cell's centre, with the units' names, so that models treat it as categories and not as numbers. Where units overlap, the smaller lies on top.</source>
<translation type="unfinished" />
</message>
<message>
<source>Units</source>
<translation type="unfinished" />
</message>
<message>
<source>Codes from 1, in the order of the units' names.</source>
<translation type="unfinished" />
</message>
<message>
<source>Score a map against deposits</source>
<translation type="unfinished" />
</message>
<message>
<source>Ranks deposits among the cells of any raster, from any tool, and gives the AUC and the share of deposits in the best 10% of the ground, with intervals.
It is a fair test only if these deposits did not help to make the map.</source>
<translation type="unfinished" />
</message>
<message>
<source>The verdict, the map and the capture curve.</source>
<translation type="unfinished" />
</message>
<message>
<source>deposits</source>
<translation type="unfinished" />
</message>
<message>
<source>Weights of evidence</source>
<translation type="unfinished" />
</message>
<message>
<source>The classical method, after Bonham-Carter. Categorical and two-valued bands get a weight for each class; the others are cut where the studentised contrast peaks. Ground without data weighs nothing.
The report shows the contrast curves, and tests whether the bands repeat each other.</source>
<translation type="unfinished" />
</message>
<message>
<source>W+, W−, the contrast and its studentised value, for each class of each band.</source>
<translation type="unfinished" />
</message>
<message>
<source>Weights</source>
<translation type="unfinished" />
</message>
<message>
<source>1. Start here</source>
<translation type="unfinished" />
</message>
<message>
<source>2. Evidence</source>
<translation type="unfinished" />
</message>
<message>
<source>3. Geochemistry</source>
<translation type="unfinished" />
</message>
<message>
<source>4. Models</source>
<translation type="unfinished" />
</message>
<message>
<source>5. Targets</source>
<translation type="unfinished" />
</message>
<message>
<source>Cancelled. No file was changed.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{folder}” holds files that the demo would replace. Choose an empty folder.</source>
<translation type="unfinished" />
</message>
<message>
<source>Synthetic gold district: none of this is real</source>
<translation type="unfinished" />
</message>
<message>
<source>Mineral Prospectivity</source>
<translation type="unfinished" />
</message>
<message>
<source>Make a prospectivity map…</source>
<translation type="unfinished" />
</message>
<message>
<source>Make the demo district…</source>
<translation type="unfinished" />
</message>
<message>
<source>Open a recipe in the modeler</source>
<translation type="unfinished" />
</message>
<message>
<source>Install missing libraries…</source>
<translation type="unfinished" />
</message>
<message>
<source>Download {packages} with pip, into this folder of your QGIS profile?

{folder}

The libraries that came with QGIS are not changed.</source>
<translation type="unfinished" />
</message>
<message>
<source>Installing. This takes about a minute.</source>
<translation type="unfinished" />
</message>
<message>
<source>Some algorithms need Python packages that QGIS lacks: {packages}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Install…</source>
<translation type="unfinished" />
</message>
<message>
<source>The libraries are installed. Every algorithm is ready.</source>
<translation type="unfinished" />
</message>
<message>
<source>The installation failed.</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} must be a number.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” is not a vector layer.</source>
<translation type="unfinished" />
</message>
<message>
<source>Algorithm</source>
<translation type="unfinished" />
</message>
<message>
<source> (selected features)</source>
<translation type="unfinished" />
</message>
<message>
<source>The layer for {name} cannot be opened: {value}</source>
<translation type="unfinished" />
</message>
<message>
<source>This needs Python packages that QGIS lacks: {packages}. Choose Plugins &gt; Mineral Prospectivity &gt; Install missing libraries, or run this command:</source>
<translation type="unfinished" />
</message>
<message>
<source>All files</source>
<translation type="unfinished" />
</message>
<message>
<source>Report</source>
<translation type="unfinished" />
</message>
<message>
<source>Recipe: stacking (Beishan paper)</source>
<translation type="unfinished" />
</message>
<message>
<source>The Beishan paper's whole workflow: distances and densities of faults and intrusions, singularity of five pathfinders and a principal component, then random forest, SVM and MaxEnt stacked. To change it, choose Plugins &gt; Mineral Prospectivity &gt; Open a recipe in the modeler.</source>
<translation type="unfinished" />
</message>
<message>
<source>Recipe: GBDT-SVM (Lhasa paper)</source>
<translation type="unfinished" />
</message>
<message>
<source>The Lhasa paper's whole workflow: elements, their balance, stratigraphic entropy, distance to faults and magnetics, with non-deposits kept off faults and anomalies, then three SVMs tuned by particle swarm. To change it, choose Plugins &gt; Mineral Prospectivity &gt; Open a recipe in the modeler.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” holds several layers, and “{table}” is used. To choose another, add |layername= and its name to the path.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” is not a raster.</source>
<translation type="unfinished" />
</message>
<message>
<source>No feature of “{name}” passes the filter.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” has no features.</source>
<translation type="unfinished" />
</message>
<message>
<source>The filter cannot be used: {reason}</source>
<translation type="unfinished" />
</message>
<message>
<source>Rasters are written as GeoTIFF: end “{path}” in .tif.</source>
<translation type="unfinished" />
</message>
<message>
<source>Give {name} as a file, or as: ogr:dbname='file.gpkg' table="layer"</source>
<translation type="unfinished" />
</message>
<message>
<source>“{path}” is open in the project as “{name}”. Remove that layer, or choose another file name.</source>
<translation type="unfinished" />
</message>
<message>
<source>Deposit</source>
<translation type="unfinished" />
</message>
<message>
<source>Non-deposit</source>
<translation type="unfinished" />
</message>
<message>
<source>No known deposit</source>
<translation type="unfinished" />
</message>
<message>
<source>Holds a known deposit</source>
<translation type="unfinished" />
</message>
<message>
<source>The format of “{path}” is not known. End it in .gpkg, .shp, .csv or .xlsx.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{path}” holds other layers ({names}), which would be lost. Choose another file, or add a layer to a GeoPackage with Save to GeoPackage.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{style}” may style another file, so “{name}” is saved without a style.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” cannot be written. Is the disk full?</source>
<translation type="unfinished" />
</message>
<message>
<source>The Dask cluster has no workers left.</source>
<translation type="unfinished" />
</message>
<message>
<source>A scheduler needs the Python package “distributed”, which is missing.</source>
<translation type="unfinished" />
</message>
<message>
<source>No Dask scheduler answers at “{address}”.</source>
<translation type="unfinished" />
</message>
<message>
<source>The connection to the Dask scheduler was lost.</source>
<translation type="unfinished" />
</message>
<message>
<source>The Dask scheduler and every worker need the Python packages {package} {version} and scikit-learn {sklearn}, as here.</source>
<translation type="unfinished" />
</message>
<message>
<source>Working on {count} Dask workers.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{crs}” is not a known CRS.</source>
<translation type="unfinished" />
</message>
<message>
<source>no CRS</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” has a CRS, but the grid or another input has none.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” has no CRS.</source>
<translation type="unfinished" />
</message>
<message>
<source>Assign one in the layer's Properties &gt; Source, or with Assign projection.</source>
<translation type="unfinished" />
</message>
<message>
<source>Coordinates cannot be converted from {source} to {target}.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” spans too much of the Earth for one grid. Clip it to the study area.</source>
<translation type="unfinished" />
</message>
<message>
<source>The coordinates of “{name}” cannot be in {crs}. Assign its true CRS.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” holds categories, which have no order, and is left out.</source>
<translation type="unfinished" />
</message>
<message>
<source>Correlation needs at least two bands that are not categories.</source>
<translation type="unfinished" />
</message>
<message>
<source>Pairs of bands that correlate at {threshold:g} or more, either way: {count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” mixes points and lines. Give them as separate layers.</source>
<translation type="unfinished" />
</message>
<message>
<source>The weights in “{field}” must be numbers, and none may be negative.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}”: {count:,} features without a weight are left out.</source>
<translation type="unfinished" />
</message>
<message>
<source>The membership of “{name}” has “{text}” where a number belongs.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” is left out: it is empty, constant, or has unordered categories.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}”: membership {function}, midpoint {midpoint:.4g}, spread {spread:.4g}.</source>
<translation type="unfinished" />
</message>
<message>
<source>No band is left to combine.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” needs one of the functions {functions}, and a spread above 0.</source>
<translation type="unfinished" />
</message>
<message>
<source>The midpoint of “{name}” must be above its least value.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}”: {count:,} polygons have no unit name, and count as unmapped.</source>
<translation type="unfinished" />
</message>
<message>
<source>The field “{field}” of “{name}” names no unit.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” has no lines.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” covers no ground in {crs}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{crs} is not in true lengths here. Choose a projected CRS, or none.</source>
<translation type="unfinished" />
</message>
<message>
<source>The grid has {width:,} × {height:,} cells of {size}, in {crs}.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{path}” is not a file. Give the output a file name.</source>
<translation type="unfinished" />
</message>
<message>
<source>A file could not be read or written: {reason}</source>
<translation type="unfinished" />
</message>
<message>
<source>“{path}” is also an input or another output. Choose another name.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{path}” cannot be written: {reason}. If it is open in QGIS or another program, close it; or choose another place.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” cannot be read. It may be damaged or cut short.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” holds only &lt; or &gt;, which count only in a number's own cell.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” looks like signed measurements, and is kept as it is.</source>
<translation type="unfinished" />
</message>
<message>
<source>Commas are read as decimal marks. If they mark thousands, set Decimal mark.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{old}” is renamed “{new}”, as another name differs from it only in case.</source>
<translation type="unfinished" />
</message>
<message>
<source>In {count:,} rows several elements are 0 together: taken as not analysed.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” is not one of these, or could mean several: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Ground more than {distance} from a sample is left without geochemistry.</source>
<translation type="unfinished" />
</message>
<message>
<source>Too sparse for principal components, and left out: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Principal components need at least three well-sampled elements.</source>
<translation type="unfinished" />
</message>
<message>
<source>Principal components need at least three samples.</source>
<translation type="unfinished" />
</message>
<message>
<source>For principal components, {rows:,} rows that lack most elements are left out, and {values:,} missing values are filled so as to tilt no ratio.</source>
<translation type="unfinished" />
</message>
<message>
<source>A balance needs elements on both sides, and none on both.</source>
<translation type="unfinished" />
</message>
<message>
<source>Scores are given for samples, not for gridded elements.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” has negative values. Log-ratios need concentrations.</source>
<translation type="unfinished" />
</message>
<message>
<source>Singularity needs at least two different window sizes.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” holds negative values or categories. Singularity needs concentrations, not their logarithms or scores.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” has no points.</source>
<translation type="unfinished" />
</message>
<message>
<source>Bands</source>
<translation type="unfinished" />
</message>
<message>
<source>The field “{field}” of “{name}” cannot be used: {reason}.</source>
<translation type="unfinished" />
</message>
<message>
<source>better detected in another column</source>
<translation type="unfinished" />
</message>
<message>
<source>Columns left out: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” has no usable column of an element. Choose the fields yourself.</source>
<translation type="unfinished" />
</message>
<message>
<source>Values below detection, taken at half the limit: {counts}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Values over the upper limit, taken at that limit: {counts}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Values below a limit too high to tell anything, taken as missing: {counts}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Missing values: {counts}.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}”: text that is no number is taken as missing, such as {texts}.</source>
<translation type="unfinished" />
</message>
<message>
<source>its many negative values look like signed measurements; choose that option</source>
<translation type="unfinished" />
</message>
<message>
<source>empty</source>
<translation type="unfinished" />
</message>
<message>
<source>constant</source>
<translation type="unfinished" />
</message>
<message>
<source>nearly all below detection</source>
<translation type="unfinished" />
</message>
<message>
<source>Cells of {size} would make {cells:,} cells; the limit is {limit:,}. Cell size is in metres: {better} would do.</source>
<translation type="unfinished" />
</message>
<message>
<source>{what}: {count:,.0f} is more than the limit of {limit:,}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Several bands are called “{name}”, so the model cannot tell which is meant.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model needs a band called “{name}”. It was trained on: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” was made with other loadings than the model's, so it measures something else. Train on the elements themselves, or compute the components once over both areas.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” has category names in only one of the model and the evidence.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” has categories that the model never saw: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Bytes in the unpacked model</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” was saved by a newer version of the plugin. Update it.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” is not a saved model, or is damaged ({reason}).</source>
<translation type="unfinished" />
</message>
<message>
<source>Refitted with the libraries here, the model's probabilities differ from the saved ones by up to {drift:.3f}.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” cannot serve as the grid: it is rotated, or its CRS ({crs}) is not in true lengths. Make one with the Study grid algorithm (prospectivity:grid).</source>
<translation type="unfinished" />
</message>
<message>
<source>No evidence was given. Choose at least one raster.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” lies outside the study area. Check its CRS, or leave it out.</source>
<translation type="unfinished" />
</message>
<message>
<source>There is no band called “{name}”. The bands are: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” is not in true lengths, so it is resampled to cells of {size} in {crs}.</source>
<translation type="unfinished" />
</message>
<message>
<source>A window's side must be an odd number of cells, and {side} is not.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cells along a window's side</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” has no value anywhere in the study area. Check that the layers overlap and that each has the right CRS.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}”: cells of {value:.0f} are taken as no data.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” is a picture, a web map or has no position: it holds no measurements on the ground. Use the grid of values that it was drawn from.</source>
<translation type="unfinished" />
</message>
<message>
<source>Chance</source>
<translation type="unfinished" />
</message>
<message>
<source>Best ground (% of the area)</source>
<translation type="unfinished" />
</message>
<message>
<source>Deposits captured (%)</source>
<translation type="unfinished" />
</message>
<message>
<source>False positive rate</source>
<translation type="unfinished" />
</message>
<message>
<source>True positive rate</source>
<translation type="unfinished" />
</message>
<message>
<source>Fall in AUC</source>
<translation type="unfinished" />
</message>
<message>
<source>Step of the swarm</source>
<translation type="unfinished" />
</message>
<message>
<source>Best cross-validated AUC</source>
<translation type="unfinished" />
</message>
<message>
<source>Area at or above (%)</source>
<translation type="unfinished" />
</message>
<message>
<source>Component</source>
<translation type="unfinished" />
</message>
<message>
<source>Variance explained (%)</source>
<translation type="unfinished" />
</message>
<message>
<source>Spearman's rho</source>
<translation type="unfinished" />
</message>
<message>
<source>Best targets</source>
<translation type="unfinished" />
</message>
<message>
<source>The learners' settings</source>
<translation type="unfinished" />
</message>
<message>
<source>Model</source>
<translation type="unfinished" />
</message>
<message>
<source>Settings</source>
<translation type="unfinished" />
</message>
<message>
<source>The forest kept these bands, the most important first: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The particle swarm's search for C and gamma, on the training rows.</source>
<translation type="unfinished" />
</message>
<message>
<source>Class</source>
<translation type="unfinished" />
</message>
<message>
<source>Contrast</source>
<translation type="unfinished" />
</message>
<message>
<source>Studentised</source>
<translation type="unfinished" />
</message>
<message>
<source>The studentised contrast of the ground above each value. The dashed line is the cut; a negative peak means that low values are favourable.</source>
<translation type="unfinished" />
</message>
<message>
<source>Conditional independence</source>
<translation type="unfinished" />
</message>
<message>
<source>Summed over the map, the model predicts {predicted:,.0f} ± {deviation:,.0f} deposits, and {observed:,} are known (Agterberg and Cheng's test).</source>
<translation type="unfinished" />
</message>
<message>
<source>Nothing shows that the bands repeat each other.</source>
<translation type="unfinished" />
</message>
<message>
<source>The bands repeat each other, so high probabilities are overstated. Remove correlated bands.</source>
<translation type="unfinished" />
</message>
<message>
<source>Relative probability by the {model} model, over {area:,.0f} km². It ranks the ground as if deposits were as common as barren cells: it is not the chance of a mine.</source>
<translation type="unfinished" />
</message>
<message>
<source>The classes.</source>
<translation type="unfinished" />
</message>
<message>
<source>Coverage</source>
<translation type="unfinished" />
</message>
<message>
<source>Libraries</source>
<translation type="unfinished" />
</message>
<message>
<source>Mineral prospectivity</source>
<translation type="unfinished" />
</message>
<message>
<source>Where to look</source>
<translation type="unfinished" />
</message>
<message>
<source>The best {share:.1%} of the ground falls into {count:,} targets, of which {new:,} hold no known deposit. These are the best, then the best new ones, each at its highest cell. The known deposits in them trained the model.</source>
<translation type="unfinished" />
</message>
<message>
<source>Easting, northing</source>
<translation type="unfinished" />
</message>
<message>
<source>Latitude, longitude</source>
<translation type="unfinished" />
</message>
<message>
<source>none within
{distance}</source>
<translation type="unfinished" />
</message>
<message>
<source>Rank</source>
<translation type="unfinished" />
</message>
<message>
<source>Area (km²)</source>
<translation type="unfinished" />
</message>
<message>
<source>Peak</source>
<translation type="unfinished" />
</message>
<message>
<source>Why</source>
<translation type="unfinished" />
</message>
<message>
<source>Nearness to deposits</source>
<translation type="unfinished" />
</message>
<message>
<source>Best single layer</source>
<translation type="unfinished" />
</message>
<message>
<source>Decoy</source>
<translation type="unfinished" />
</message>
<message>
<source>Skill on hidden ground</source>
<translation type="unfinished" />
</message>
<message>
<source>The area was cut into blocks of {side} and dealt into {count} folds. Each fold in turn was hidden, with a gap of {gap} around it; the model was built again without it; and its deposits were ranked among all of its cells.</source>
<translation type="unfinished" />
</message>
<message>
<source>Hidden deposits captured by the best of the ground, with the 95% interval. The right panel enlarges the first fifth.</source>
<translation type="unfinished" />
</message>
<message>
<source>The decoy is the same model on evidence slid to the wrong place: only the lead over it comes from geology. The best single layer was most often “{name}”.</source>
<translation type="unfinished" />
</message>
<message>
<source>Skill outside the training area</source>
<translation type="unfinished" />
</message>
<message>
<source>The papers' test, which is optimistic</source>
<translation type="unfinished" />
</message>
<message>
<source>The test set lies outside the training area.</source>
<translation type="unfinished" />
</message>
<message>
<source>The test set is a random 30%.</source>
<translation type="unfinished" />
</message>
<message>
<source>Deposits are tested against a few non-deposits chosen to lie far from them, so even evidence with no signal scores well. Use these figures only to compare with the literature.</source>
<translation type="unfinished" />
</message>
<message>
<source>Accuracy</source>
<translation type="unfinished" />
</message>
<message>
<source>Recall</source>
<translation type="unfinished" />
</message>
<message>
<source>Precision</source>
<translation type="unfinished" />
</message>
<message>
<source>F-measure</source>
<translation type="unfinished" />
</message>
<message>
<source>Kappa</source>
<translation type="unfinished" />
</message>
<message>
<source>The papers' test</source>
<translation type="unfinished" />
</message>
<message>
<source>Hidden ground</source>
<translation type="unfinished" />
</message>
<message>
<source>ROC curves.</source>
<translation type="unfinished" />
</message>
<message>
<source>What the model uses</source>
<translation type="unfinished" />
</message>
<message>
<source>The fall in AUC on hidden ground when a band is shuffled. Bands that repeat each other share their importance.</source>
<translation type="unfinished" />
</message>
<message>
<source>The mean probability as each leading band takes its range of values and the others stay as they are. Distances are in metres.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each model's share of the area in its own classes:</source>
<translation type="unfinished" />
</message>
<message>
<source>Made on {date} with Mineral Prospectivity {version}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cells of {size}; coordinates in {crs}.</source>
<translation type="unfinished" />
</message>
<message>
<source>95% interval</source>
<translation type="unfinished" />
</message>
<message>
<source>Deposits in the best 10%</source>
<translation type="unfinished" />
</message>
<message>
<source>The area above each value, on logarithmic axes. The classes part where the fitted line bends.</source>
<translation type="unfinished" />
</message>
<message>
<source>From</source>
<translation type="unfinished" />
</message>
<message>
<source>To</source>
<translation type="unfinished" />
</message>
<message>
<source>Share of the area</source>
<translation type="unfinished" />
</message>
<message>
<source>Training deposits</source>
<translation type="unfinished" />
</message>
<message>
<source>The model learned from these deposits, so their counts flatter it. Only the scores on hidden ground are a test.</source>
<translation type="unfinished" />
</message>
<message>
<source>What was done to the data</source>
<translation type="unfinished" />
</message>
<message>
<source>Inputs and settings</source>
<translation type="unfinished" />
</message>
<message>
<source>Parameter</source>
<translation type="unfinished" />
</message>
<message>
<source>Value</source>
<translation type="unfinished" />
</message>
<message>
<source>Classes of {name}</source>
<translation type="unfinished" />
</message>
<message>
<source>The share of the deposits in the best of the ground, with its 95% interval. With every cell as a negative, this is also the ROC curve.</source>
<translation type="unfinished" />
</message>
<message>
<source>Capture curve</source>
<translation type="unfinished" />
</message>
<message>
<source>Validation of {name}</source>
<translation type="unfinished" />
</message>
<message>
<source>Left: samples and elements on the first two components; elements that point the same way vary together. Right: each component's share of the variance.</source>
<translation type="unfinished" />
</message>
<message>
<source>Element</source>
<translation type="unfinished" />
</message>
<message>
<source>Principal components of centred log-ratios</source>
<translation type="unfinished" />
</message>
<message>
<source>Each pair is compared on the cells that both cover.</source>
<translation type="unfinished" />
</message>
<message>
<source>Bands that repeat each other</source>
<translation type="unfinished" />
</message>
<message>
<source>Correlation of the evidence</source>
<translation type="unfinished" />
</message>
<message>
<source>The non-deposits lie too close together to validate on. Give more, or set the folds to 0.</source>
<translation type="unfinished" />
</message>
<message>
<source>There is room for only {count:,} non-deposits, with a buffer of {buffer}. Make the buffer or the distance to avoid smaller, or allow more ground.</source>
<translation type="unfinished" />
</message>
<message>
<source>Nearly every cell holds a deposit. Use smaller cells or a wider area.</source>
<translation type="unfinished" />
</message>
<message>
<source>Every band of the evidence is constant over the study area.</source>
<translation type="unfinished" />
</message>
<message>
<source>Constant or empty, and left out: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}”: {used:,} of {count:,} sites are used; {outside:,} lie outside the evidence, and {shared:,} share a cell with another.</source>
<translation type="unfinished" />
</message>
<message>
<source>At least {least} are needed. Check the CRS, the filter and the evidence's coverage.</source>
<translation type="unfinished" />
</message>
<message>
<source>Validation needs at least 2 folds; 0 skips it.</source>
<translation type="unfinished" />
</message>
<message>
<source>The deposits lie too close together to hide some and learn from others.</source>
<translation type="unfinished" />
</message>
<message>
<source>Bands that cover only part of the area: {shares}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only {count} deposits lie in the training area; at least {least} are needed.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model has only {barren} non-deposits to learn from, beside {count} deposits. Give more, inside any training area; or give none, and they are drawn.</source>
<translation type="unfinished" />
</message>
<message>
<source>A row has not as many cells as the header has names: {row}… Look for a stray or missing separator.</source>
<translation type="unfinished" />
</message>
<message>
<source>A second header names other columns: {row}… Import each table by itself.</source>
<translation type="unfinished" />
</message>
<message>
<source>The last {count:,} rows, from “{text}” on, are no samples and are left out.</source>
<translation type="unfinished" />
</message>
<message>
<source>No pair of coordinates was found in “{name}”. Name the X and Y columns: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Positions are read from “{x}” and “{y}”.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count:,} rows without a position are left out.</source>
<translation type="unfinished" />
</message>
<message>
<source>No row has a position in “{x}” and “{y}”.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{text}” is no coordinate.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” counts west or south, so it is negated.</source>
<translation type="unfinished" />
</message>
<message>
<source>Check the CRS, and that X and Y are not swapped.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{x}” and “{y}” lie outside the area that {crs} is meant for.</source>
<translation type="unfinished" />
</message>
<message>
<source>The columns “{x}” and “{y}” cannot be coordinates in {crs}: one row has {first:.10g}, {second:.10g}.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” has no rows of numbers under a header.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” has no header row that names its columns.</source>
<translation type="unfinished" />
</message>
<message>
<source>In the column “{name}”, {text} can be read two ways. Import the table with Import assays and set its decimal mark.</source>
<translation type="unfinished" />
</message>
<message>
<source>The values of “{name}” are not all in one unit. Add the unit of its bare numbers to its name, as in Cu_ppm.</source>
<translation type="unfinished" />
</message>
<message>
<source>There is no file “{path}”.</source>
<translation type="unfinished" />
</message>
<message>
<source>Bytes in the table</source>
<translation type="unfinished" />
</message>
<message>
<source>save it as UTF-8, or name its encoding.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” is not a table that can be read: {reason}</source>
<translation type="unfinished" />
</message>
<message>
<source>a quotation mark is left open on line {line}.</source>
<translation type="unfinished" />
</message>
<message>
<source>line {line} is too long, or a quotation mark is left open there.</source>
<translation type="unfinished" />
</message>
<message>
<source>Rows</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” cannot be read as a spreadsheet.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{file}” has no sheet called “{name}”. Its sheets are: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Of the sheets {names}, only “{name}” is read. Set Sheet to read another.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” has too few different values for more than {count} classes.</source>
<translation type="unfinished" />
</message>
<message>
<source>Low</source>
<translation type="unfinished" />
</message>
<message>
<source>Moderate</source>
<translation type="unfinished" />
</message>
<message>
<source>High</source>
<translation type="unfinished" />
</message>
<message>
<source>Very high</source>
<translation type="unfinished" />
</message>
<message>
<source>Very low</source>
<translation type="unfinished" />
</message>
<message>
<source>Class {number}</source>
<translation type="unfinished" />
</message>
<message>
<source>C-A classes</source>
<translation type="unfinished" />
</message>
<message>
<source>Only the best {kept:,} of {count:,} patches are kept as targets.</source>
<translation type="unfinished" />
</message>
<message>
<source>The targets use only {share:.0%} of the area budget: the rest is specks, or too much ground ties for the next place.</source>
<translation type="unfinished" />
</message>
<message>
<source>There are no targets: no patch of “{name}” fits both the area budget and the least area. Its best value may cover too much ground.</source>
<translation type="unfinished" />
</message>
<message>
<source>The patches could not be outlined.</source>
<translation type="unfinished" />
</message>
<message>
<source>in unit {unit} of {name}</source>
<translation type="unfinished" />
</message>
<message>
<source>{distance} from {name}</source>
<translation type="unfinished" />
</message>
<message>
<source>inside {name}</source>
<translation type="unfinished" />
</message>
<message>
<source>far from {name} ({distance})</source>
<translation type="unfinished" />
</message>
<message>
<source>top {percent}%</source>
<translation type="unfinished" />
</message>
<message>
<source>lowest {percent}%</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} locally depleted</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} locally enriched</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} low</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} high</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} below its surroundings</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} above its surroundings</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} even</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} changes sharply</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} even across the district</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} varied across the district</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} low across the district</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} high across the district</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} low across the region</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} high across the region</source>
<translation type="unfinished" />
</message>
<message>
<source>nearness to known deposits</source>
<translation type="unfinished" />
</message>
<message>
<source>the best single layer</source>
<translation type="unfinished" />
</message>
<message>
<source>the same model on misplaced evidence</source>
<translation type="unfinished" />
</message>
<message>
<source>Likely leak: {names} seems to be made from the deposits themselves. If it was, the map and every score here are worthless: remove it and run again.</source>
<translation type="unfinished" />
</message>
<message>
<source>This map was not validated, so nothing says how far to trust it.</source>
<translation type="unfinished" />
</message>
<message>
<source>hidden deposits</source>
<translation type="unfinished" />
</message>
<message>
<source>deposits outside the training area</source>
<translation type="unfinished" />
</message>
<message>
<source>Outside the training area, this map cannot be told from chance.</source>
<translation type="unfinished" />
</message>
<message>
<source>If these deposits helped to make the map, the scores flatter it.</source>
<translation type="unfinished" />
</message>
<message>
<source>The best 10% of the ground holds {capture:.0%} of the {count:,} {deposits} (95% interval {low:.0%} to {high:.0%}), where chance would give 10%. AUC is {auc:.2f} ({auc_low:.2f} to {auc_high:.2f}), where chance would give 0.50.</source>
<translation type="unfinished" />
</message>
<message>
<source>The scores mean little: they rest on {count} deposits, too few or too clustered for a firm test. Another draw of the folds could give quite different ones.</source>
<translation type="unfinished" />
</message>
<message>
<source>This map cannot be told from chance. Do not choose ground by it.</source>
<translation type="unfinished" />
</message>
<message>
<source>This map beats chance, but does not beat {baselines}.</source>
<translation type="unfinished" />
</message>
<message>
<source>This map beats chance, but its lead over {baselines} could be luck.</source>
<translation type="unfinished" />
</message>
<message>
<source> or </source>
<translation type="unfinished" />
</message>
<message>
<source>On ground that it never saw, this map beats chance and every baseline.</source>
<translation type="unfinished" />
</message>
<message>
<source>On ground that it never saw, this map beats chance, nearness to known deposits and the best single layer. Ask for the report to test it against a decoy too.</source>
<translation type="unfinished" />
</message>
<message>
<source>This map beats chance.</source>
<translation type="unfinished" />
</message>
<message>
<source>The skill comes from the evidence: with it misplaced, AUC falls to {auc:.2f}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The skill probably comes from the evidence: with it misplaced, AUC falls to {auc:.2f}, but that varies too much from place to place to be sure.</source>
<translation type="unfinished" />
</message>
<message>
<source>The skill may come only from deposits lying near each other: with the evidence misplaced, AUC is still {auc:.2f}.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{layer}” has no field called “{name}”. Its fields are: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>a raster</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” cannot be read as a vector layer.</source>
<translation type="unfinished" />
</message>
<message>
<source>Name one of the layers in “{name}”: {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” has no polygons.</source>
<translation type="unfinished" />
</message>
<message>
<source>A polygon could not be mended. Run Fix geometries on its layer.</source>
<translation type="unfinished" />
</message>
<message>
<source>No line in “{name}” strikes within {tolerance:g}° of {azimuth:g}°.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}”: features that cannot be placed in the grid's CRS are left out.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” holds a damaged geometry.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” has no features with a position. Check its filter and selection; give a table positions with Import assays, or Add Delimited Text Layer.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}”: {count:,} features without geometry are left out.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” is nowhere near the study area ({gap} away). Check its CRS.</source>
<translation type="unfinished" />
</message>
<message>
<source>Give at least one kind of evidence: faults, intrusions, geology, samples or rasters.</source>
<translation type="unfinished" />
</message>
<message>
<source>Choose the field of “{name}” that names its units.</source>
<translation type="unfinished" />
</message>
<message>
<source>Singularity of {names}, in windows of {sides} cells.</source>
<translation type="unfinished" />
</message>
<message>
<source>The layers enclose no ground. Give a study area.</source>
<translation type="unfinished" />
</message>
<message>
<source>This model uses closeness to the deposits that it was trained on, wherever it maps.</source>
<translation type="unfinished" />
</message>
</context>
</TS>
