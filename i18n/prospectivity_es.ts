<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<!-- Model-translated; not yet reviewed by a native speaker. -->
<context>
<name>prospectivity</name>
<message>
<source>Find anomalous samples</source>
<translation>Buscar muestras anómalas</translation>
</message>
<message>
<source>Picks the samples that stand out from each element's background: those above the median plus two scaled median absolute deviations (MAD) of its logarithms. A value below detection is never anomalous.
Level merged surveys first, or one laboratory may be the anomaly.</source>
<translation>Selecciona las muestras que destacan sobre el fondo de cada elemento: las que superan la mediana más dos desviaciones absolutas medianas (MAD) escaladas de sus logaritmos. Un valor bajo el límite de detección nunca es anómalo.
Nivele antes los levantamientos unidos, o la anomalía podría ser un laboratorio.</translation>
</message>
<message>
<source>Samples this close, in metres, are field duplicates. If not set, 1 m.</source>
<translation>Las muestras a esta distancia o menos, en metros, son duplicados de campo. Si no se indica, 1 m.</translation>
</message>
<message>
<source>Distance of duplicates</source>
<translation>Distancia entre duplicados</translation>
</message>
<message>
<source>The anomalous samples, strongest first, with their fields, their anomalous elements, and how many times its threshold the strongest is.</source>
<translation>Las muestras anómalas, de mayor a menor, con sus campos, sus elementos anómalos y cuántas veces supera su umbral el más fuerte.</translation>
</message>
<message>
<source>Anomalous samples</source>
<translation>Muestras anómalas</translation>
</message>
<message>
<source>For each element a histogram, a probability plot, the share below detection, thresholds, the precision of duplicates, and a map.</source>
<translation>Para cada elemento, un histograma, un gráfico de probabilidad, la proporción bajo el límite de detección, los umbrales, la precisión de los duplicados y un mapa.</translation>
</message>
<message>
<source>Import assays</source>
<translation>Importar análisis</translation>
</message>
<message>
<source>Reads a CSV, text, ASEG-GDF2 or spreadsheet file as points with clean numbers. It copes with several header rows, decimal commas, UTM zones by row, columns of qualifiers and units, and a row for each analyte.
A value below detection (&lt;0.2, -0.2, bdl) becomes half the limit or, where other samples were measured under that limit, what is usual for those. Codes such as -9999 and NSS become missing. The log and the summary count every change.
It also turns any other table with coordinates, such as a list of deposits, into points.</source>
<translation>Lee un archivo CSV, de texto, ASEG-GDF2 u hoja de cálculo como puntos con números limpios. Admite varias filas de encabezado, comas decimales, husos UTM por fila, columnas de calificadores y unidades, y una fila por analito.
Un valor bajo el límite de detección (&lt;0.2, -0.2, bdl) pasa a ser la mitad del límite o, si otras muestras se midieron por debajo de ese límite, lo habitual en ellas. Los códigos como -9999 y NSS pasan a ser valores faltantes. El registro y el resumen cuentan cada cambio.
También convierte en puntos cualquier otra tabla con coordenadas, como una lista de yacimientos.</translation>
</message>
<message>
<source>Tables</source>
<translation>Tablas</translation>
</message>
<message>
<source>The file as the laboratory or the survey saved it.</source>
<translation>El archivo tal como lo guardó el laboratorio o el servicio geológico.</translation>
</message>
<message>
<source>Table</source>
<translation>Tabla</translation>
</message>
<message>
<source>The CRS that the table's coordinates are in. Rows that state another zone or datum are converted to it. Leave it empty if the table has longitudes and latitudes, or states its CRS.</source>
<translation>El SRC de las coordenadas de la tabla. Las filas que indican otro huso o datum se convierten a él. Déjelo vacío si la tabla tiene longitudes y latitudes, o indica su SRC.</translation>
</message>
<message>
<source>CRS</source>
<translation>SRC</translation>
</message>
<message>
<source>If empty, it is found by its name, such as Easting, X or Longitude.</source>
<translation>Si se deja vacío, se busca por su nombre, como Easting, X o Longitude.</translation>
</message>
<message>
<source>X column</source>
<translation>Columna X</translation>
</message>
<message>
<source>If empty, it is found by its name, such as Northing, Y or Latitude.</source>
<translation>Si se deja vacío, se busca por su nombre, como Northing, Y o Latitude.</translation>
</message>
<message>
<source>Y column</source>
<translation>Columna Y</translation>
</message>
<message>
<source>A spreadsheet's sheet, by name. If empty, the largest with coordinates.</source>
<translation>El nombre de una hoja del libro. Si se deja vacío, la más grande con coordenadas.</translation>
</message>
<message>
<source>Sheet</source>
<translation>Hoja</translation>
</message>
<message>
<source>Work it out</source>
<translation>Detectar</translation>
</message>
<message>
<source>Point</source>
<translation>Punto</translation>
</message>
<message>
<source>Comma</source>
<translation>Coma</translation>
</message>
<message>
<source>Needed only if a number such as 1,234 can be read two ways.</source>
<translation>Solo hace falta si un número como 1,234 puede leerse de dos maneras.</translation>
</message>
<message>
<source>Decimal mark</source>
<translation>Separador decimal</translation>
</message>
<message>
<source>A text file's encoding, such as gb18030 or cp1251. If empty, UTF-8, UTF-16 or Windows-1252.</source>
<translation>La codificación de un archivo de texto, como gb18030 o cp1251. Si se deja vacío, UTF-8, UTF-16 o Windows-1252.</translation>
</message>
<message>
<source>Encoding</source>
<translation>Codificación</translation>
</message>
<message>
<source>Points, with the columns under their own names.</source>
<translation>Puntos, con los nombres originales de las columnas.</translation>
</message>
<message>
<source>Samples</source>
<translation>Muestras</translation>
</message>
<message>
<source>A row for each element: how many values were detected, below detection or missing.</source>
<translation>Una fila por elemento: cuántos valores se detectaron, están bajo el límite de detección o faltan.</translation>
</message>
<message>
<source>Summary</source>
<translation>Resumen</translation>
</message>
<message>
<source>Choose the CRS that the table's coordinates are in.</source>
<translation>Elija el SRC de las coordenadas de la tabla.</translation>
</message>
<message>
<source>Balance of elements</source>
<translation>Balance de elementos</translation>
</message>
<message>
<source>Maps an association of elements as one log-ratio: the geometric mean of one group against that of another (a step of a sequential binary partition). High values are ground rich in the first group.
Give samples and a grid, or elements that are already gridded.</source>
<translation>Representa una asociación de elementos como un solo log-cociente: la media geométrica de un grupo frente a la de otro (un paso de una partición binaria secuencial). Los valores altos indican terreno rico en el primer grupo.
Indique muestras y una malla, o elementos ya interpolados.</translation>
</message>
<message>
<source>Its elements, separated by commas, such as Au, As, Sb.</source>
<translation>Sus elementos, separados por comas, como Au, As, Sb.</translation>
</message>
<message>
<source>Association</source>
<translation>Asociación</translation>
</message>
<message>
<source>The elements to compare with. If empty, all the others.</source>
<translation>Los elementos con los que se compara. Si se deja vacío, todos los demás.</translation>
</message>
<message>
<source>Against</source>
<translation>Frente a</translation>
</message>
<message>
<source>The band's name. If empty, it is named after its elements.</source>
<translation>El nombre de la banda. Si se deja vacío, toma el de sus elementos.</translation>
</message>
<message>
<source>Name</source>
<translation>Nombre</translation>
</message>
<message>
<source>High where the association is enriched.</source>
<translation>Alto donde la asociación está enriquecida.</translation>
</message>
<message>
<source>Balance</source>
<translation>Balance</translation>
</message>
<message>
<source>Catchments of stream sediments</source>
<translation>Cuencas de sedimentos de corriente</translation>
</message>
<message>
<source>Gives each stream sediment the ground that drains to it, less what drains to a sample upstream, and maps the elements on that ground.
Give a raw DEM in any CRS, or basins that are already drawn. Pits, flats, gaps and the sea need no preparing. Samples are moved onto the nearest stream, and each one's move is recorded.</source>
<translation>Asigna a cada sedimento de corriente el terreno que drena hacia él, menos el que drena a una muestra aguas arriba, y cartografía los elementos en ese terreno.
Indique un MDE sin tratar, en cualquier SRC, o cuencas ya trazadas. No hace falta preparar depresiones, llanos, huecos ni el mar. Las muestras se llevan al cauce más cercano y se registra el desplazamiento de cada una.</translation>
</message>
<message>
<source>Heights that cover all the ground upstream of the samples.</source>
<translation>Elevaciones que cubran todo el terreno aguas arriba de las muestras.</translation>
</message>
<message>
<source>DEM</source>
<translation>MDE</translation>
</message>
<message>
<source>Catchments that are already drawn, in place of a DEM. They are paired with the samples by a field that both have, or else by position.</source>
<translation>Cuencas ya trazadas, en lugar de un MDE. Se emparejan con las muestras por un campo común o, si no, por su posición.</translation>
</message>
<message>
<source>Or basins</source>
<translation>O cuencas</translation>
</message>
<message>
<source>The farthest that a sample is moved to reach its stream or basin, in metres. If not set, 250 m or 3 cells of the DEM, whichever is more; for basins, 500 m.</source>
<translation>Lo máximo que se desplaza una muestra para llegar a su cauce o cuenca, en metros. Si no se indica, el mayor de 250 m y 3 celdas del MDE; para cuencas, 500 m.</translation>
</message>
<message>
<source>Snapping distance</source>
<translation>Distancia de ajuste</translation>
</message>
<message>
<source>Map what each catchment itself sheds, by taking out the sediment that comes from the samples upstream. This sharpens anomalies, and the assays' errors too.</source>
<translation>Cartografía lo que aporta cada cuenca por sí misma, descontando el sedimento que llega de las muestras aguas arriba. Realza las anomalías, y también los errores analíticos.</translation>
</message>
<message>
<source>Correct for dilution</source>
<translation>Corregir la dilución</translation>
</message>
<message>
<source>The least that a stream drains. If not set, 0.25 km² or 12 cells of the DEM, and more for a survey of large rivers.</source>
<translation>El área mínima que drena un cauce. Si no se indica, 0.25 km² o 12 celdas del MDE, y más si se muestrearon ríos grandes.</translation>
</message>
<message>
<source>Smallest stream (km²)</source>
<translation>Cauce mínimo (km²)</translation>
</message>
<message>
<source>A polygon for each sample, with its fields, its own area, all the area upstream, and how far the sample was moved.</source>
<translation>Un polígono por muestra, con sus campos, su área propia, toda el área aguas arriba y cuánto se desplazó la muestra.</translation>
</message>
<message>
<source>Catchments</source>
<translation>Cuencas</translation>
</message>
<message>
<source>A band for each field, with each catchment at its sample's value, on the study grid or else the DEM's cells. Ground that drains to no sample has no data.</source>
<translation>Una banda por campo, con cada cuenca al valor de su muestra, en la malla de estudio o, si no, en las celdas del MDE. El terreno que no drena a ninguna muestra queda sin datos.</translation>
</message>
<message>
<source>Elements by catchment</source>
<translation>Elementos por cuenca</translation>
</message>
<message>
<source>The DEM's streams, to check the samples against.</source>
<translation>Los cauces del MDE, para comprobar las muestras.</translation>
</message>
<message>
<source>Streams</source>
<translation>Cauces</translation>
</message>
<message>
<source>Principal components of log-ratios</source>
<translation>Componentes principales de log-cocientes</translation>
</message>
<message>
<source>Finds associations of elements: the principal components of centred log-ratios, which the columns' units and their closure do not affect.
Give samples and a grid, or elements that are already gridded. Elements that most samples lack are left out, and the log says which.</source>
<translation>Encuentra asociaciones de elementos: los componentes principales de los log-cocientes centrados, que no dependen de las unidades de las columnas ni del efecto de cierre.
Indique muestras y una malla, o elementos ya interpolados. Se omiten los elementos que faltan en la mayoría de las muestras, y el registro indica cuáles.</translation>
</message>
<message>
<source>How many to keep.</source>
<translation>Cuántos conservar.</translation>
</message>
<message>
<source>Components</source>
<translation>Componentes</translation>
</message>
<message>
<source>A band for each component.</source>
<translation>Una banda por componente.</translation>
</message>
<message>
<source>Principal components</source>
<translation>Componentes principales</translation>
</message>
<message>
<source>The biplot, the scree plot and the loadings.</source>
<translation>El biplot, el gráfico de sedimentación y las cargas.</translation>
</message>
<message>
<source>The samples, with their score on each component.</source>
<translation>Las muestras, con su puntuación en cada componente.</translation>
</message>
<message>
<source>Scores</source>
<translation>Puntuaciones</translation>
</message>
<message>
<source>A row for each element.</source>
<translation>Una fila por elemento.</translation>
</message>
<message>
<source>Loadings</source>
<translation>Cargas</translation>
</message>
<message>
<source>Any raster in a projected CRS. The output takes its cells; those without data are outside the study area.</source>
<translation>Cualquier ráster en un SRC proyectado. La salida adopta sus celdas; las que no tienen datos quedan fuera del área de estudio.</translation>
</message>
<message>
<source>Study grid</source>
<translation>Malla de estudio</translation>
</message>
<message>
<source>Rasters in any CRS and of any cell size. Every band is used.</source>
<translation>Rásteres en cualquier SRC y con cualquier tamaño de celda. Se usan todas las bandas.</translation>
</message>
<message>
<source>Evidence</source>
<translation>Evidencia</translation>
</message>
<message>
<source>Bands that hold codes, such as rock types, separated by commas. Bands with category names are found without this.</source>
<translation>Bandas que contienen códigos, como tipos de roca, separadas por comas. Las bandas con nombres de categoría se detectan solas.</translation>
</message>
<message>
<source>Categorical bands</source>
<translation>Bandas categóricas</translation>
</message>
<message>
<source>Points, or polygons that are one deposit each.</source>
<translation>Puntos, o polígonos de un yacimiento cada uno.</translation>
</message>
<message>
<source>Known deposits</source>
<translation>Yacimientos conocidos</translation>
</message>
<message>
<source>Use only deposits where</source>
<translation>Usar solo los yacimientos que cumplan</translation>
</message>
<message>
<source>An expression that picks one kind of deposit, such as: commodity LIKE '%Au%'</source>
<translation>Una expresión que elige un tipo de yacimiento, como: commodity LIKE '%Au%'</translation>
</message>
<message>
<source>The same inputs and seed give the same result.</source>
<translation>Las mismas entradas y la misma semilla dan el mismo resultado.</translation>
</message>
<message>
<source>Random seed</source>
<translation>Semilla aleatoria</translation>
</message>
<message>
<source>In metres. If not set, it is chosen from the data.</source>
<translation>En metros. Si no se indica, se elige según los datos.</translation>
</message>
<message>
<source>Cell size</source>
<translation>Tamaño de celda</translation>
</message>
<message>
<source>Degrees clockwise from grid north: 90 is east–west. Only the segments of line with this strike count.</source>
<translation>Grados en sentido horario desde el norte de cuadrícula: 90 es este–oeste. Solo cuentan los segmentos de línea con este rumbo.</translation>
</message>
<message>
<source>Strike</source>
<translation>Rumbo</translation>
</message>
<message>
<source>Degrees either side of the strike.</source>
<translation>Grados a cada lado del rumbo.</translation>
</message>
<message>
<source>Strike tolerance</source>
<translation>Tolerancia del rumbo</translation>
</message>
<message>
<source>In metres. If not set, about twice the features' spacing.</source>
<translation>En metros. Si no se indica, cerca del doble del espaciamiento de los objetos espaciales.</translation>
</message>
<message>
<source>Radius</source>
<translation>Radio</translation>
</message>
<message>
<source>Uniform counts all that is within the radius alike. Quartic fades with distance, and is smoother.</source>
<translation>Uniforme cuenta por igual todo lo que está dentro del radio. Cuártico decae con la distancia y es más suave.</translation>
</message>
<message>
<source>Kernel</source>
<translation>Núcleo</translation>
</message>
<message>
<source>Uniform</source>
<translation>Uniforme</translation>
</message>
<message>
<source>Quartic</source>
<translation>Cuártico</translation>
</message>
<message>
<source>Geology</source>
<translation>Geología</translation>
</message>
<message>
<source>The polygons of a geological map.</source>
<translation>Los polígonos de un mapa geológico.</translation>
</message>
<message>
<source>The field that names each polygon's unit. Empty means unmapped.</source>
<translation>El campo que nombra la unidad de cada polígono. Vacío significa sin cartografiar.</translation>
</message>
<message>
<source>Unit field</source>
<translation>Campo de unidad</translation>
</message>
<message>
<source>If none are chosen, the best detected column of every element or oxide.</source>
<translation>Si no se elige ninguno, la columna con mejor detección de cada elemento u óxido.</translation>
</message>
<message>
<source>Elements</source>
<translation>Elementos</translation>
</message>
<message>
<source>Any raster in which higher means better ground.</source>
<translation>Cualquier ráster en el que un valor más alto signifique mejor terreno.</translation>
</message>
<message>
<source>Magnetic or gravity grid</source>
<translation>Malla magnética o gravimétrica</translation>
</message>
<message>
<source>Needed only if the raster has several.</source>
<translation>Solo hace falta si el ráster tiene varias.</translation>
</message>
<message>
<source>Band</source>
<translation>Banda</translation>
</message>
<message>
<source>Correlation of evidence</source>
<translation>Correlación de la evidencia</translation>
</message>
<message>
<source>Gives Spearman's rank correlation for every pair of bands, to show which ones repeat each other. Categorical bands are left out.</source>
<translation>Da la correlación de rangos de Spearman de cada par de bandas, para mostrar cuáles son redundantes. Se omiten las bandas categóricas.</translation>
</message>
<message>
<source>Pairs that correlate this strongly, either way, are flagged.</source>
<translation>Se señalan los pares que alcanzan esta correlación, positiva o negativa.</translation>
</message>
<message>
<source>Threshold</source>
<translation>Umbral</translation>
</message>
<message>
<source>A row for each pair, the strongest first.</source>
<translation>Una fila por par, de mayor a menor correlación.</translation>
</message>
<message>
<source>Correlations</source>
<translation>Correlaciones</translation>
</message>
<message>
<source>The matrix as a picture, and the flagged pairs.</source>
<translation>La matriz como imagen y los pares señalados.</translation>
</message>
<message>
<source>Make the demo district</source>
<translation>Crear el distrito de demostración</translation>
</message>
<message>
<source>Writes a synthetic gold district to practise on: faults, intrusions, geology, stream-sediment assays, magnetics, a DEM, and deposits that follow from them. None of it is real.
Open the QGIS project in the folder, then run Make a prospectivity map.</source>
<translation>Escribe un distrito aurífero sintético para practicar: fallas, intrusivos, geología, análisis de sedimentos de corriente, magnetometría, un MDE y yacimientos que se derivan de ellos. Nada es real.
Abra el proyecto de QGIS de la carpeta y ejecute Crear un mapa de prospectividad.</translation>
</message>
<message>
<source>Folder</source>
<translation>Carpeta</translation>
</message>
<message>
<source>It receives the layers, and the project demo.qgs that shows them.</source>
<translation>Recibe las capas y el proyecto demo.qgs que las muestra.</translation>
</message>
<message>
<source>Line or point density</source>
<translation>Densidad de líneas o puntos</translation>
</message>
<message>
<source>Gives kilometres of line, or the number of points, for each square kilometre within a radius of every cell. Features beyond the grid's edge count.</source>
<translation>Da los kilómetros de línea, o el número de puntos, por kilómetro cuadrado dentro de un radio alrededor de cada celda. También cuentan los objetos espaciales fuera de la malla.</translation>
</message>
<message>
<source>Faults, lineaments, dykes or occurrences.</source>
<translation>Fallas, lineamientos, diques o indicios minerales.</translation>
</message>
<message>
<source>Lines or points</source>
<translation>Líneas o puntos</translation>
</message>
<message>
<source>A field of numbers, none negative, by which each feature is multiplied.</source>
<translation>Un campo de números, ninguno negativo, por el que se multiplica cada objeto espacial.</translation>
</message>
<message>
<source>Weight field</source>
<translation>Campo de peso</translation>
</message>
<message>
<source>Density</source>
<translation>Densidad</translation>
</message>
<message>
<source>In km, or points, per km².</source>
<translation>En km, o puntos, por km².</translation>
</message>
<message>
<source>Distance to features</source>
<translation>Distancia a objetos espaciales</translation>
</message>
<message>
<source>Measures metres from each cell's centre to the nearest point, line or polygon. It measures to the geometry itself, and features beyond the grid's edge count.
Inside a polygon the distance is 0, unless you measure to contacts. A strike keeps only the segments that run that way.</source>
<translation>Mide los metros desde el centro de cada celda hasta el punto, la línea o el polígono más cercano. Mide hasta la propia geometría, y también cuentan los objetos espaciales fuera de la malla.
Dentro de un polígono la distancia es 0, salvo que mida a los contactos. Con un rumbo, solo se conservan los segmentos que siguen esa dirección.</translation>
</message>
<message>
<source>Faults, intrusions or any other geometry.</source>
<translation>Fallas, intrusivos o cualquier otra geometría.</translation>
</message>
<message>
<source>Features</source>
<translation>Objetos espaciales</translation>
</message>
<message>
<source>Measure to the polygons' edges, from inside too.</source>
<translation>Mide hasta los bordes de los polígonos, también desde dentro.</translation>
</message>
<message>
<source>Measure to contacts</source>
<translation>Medir a los contactos</translation>
</message>
<message>
<source>Distance</source>
<translation>Distancia</translation>
</message>
<message>
<source>In metres.</source>
<translation>En metros.</translation>
</message>
<message>
<source>Magnetic and gravity edges (worms)</source>
<translation>Bordes magnéticos y gravimétricos (worms)</translation>
</message>
<message>
<source>Traces the ridges of the horizontal gradient, which lie over contacts and faults, even under cover. The field is continued upward to several heights: edges that last to the greatest are the large, deep structures.
Give the lines to any algorithm as faults. Filter them by height or strength first, to keep only the main ones.</source>
<translation>Traza las crestas del gradiente horizontal, que quedan sobre contactos y fallas, incluso bajo cubierta. El campo se continúa hacia arriba a varias alturas: los bordes que persisten hasta la mayor son las estructuras grandes y profundas.
Use las líneas como fallas en cualquier algoritmo. Fíltrelas antes por altura o intensidad para quedarse con las principales.</translation>
</message>
<message>
<source>Gravity, or magnetics reduced to the pole by Magnetic and gravity filters. Unreduced magnetic edges lie beside their contacts.</source>
<translation>Gravimetría, o magnetometría reducida al polo con Filtros magnéticos y gravimétricos. Sin reducir, los bordes magnéticos quedan a un lado de sus contactos.</translation>
</message>
<message>
<source>Metres above the survey, separated by commas, such as 200,500,1000. If not set, about 2, 4, 8 and 16 cells.</source>
<translation>Metros sobre el levantamiento, separados por comas, como 200,500,1000. Si no se indica, unas 2, 4, 8 y 16 celdas.</translation>
</message>
<message>
<source>Heights</source>
<translation>Alturas</translation>
</message>
<message>
<source>Lines with their height, and their strength: the mean gradient, per metre.</source>
<translation>Líneas con su altura y su intensidad: el gradiente medio, por metro.</translation>
</message>
<message>
<source>Edges</source>
<translation>Bordes</translation>
</message>
<message>
<source>The heights must be metres, in plain numbers such as 200,500,1000.</source>
<translation>Las alturas deben ser metros, en números simples como 200,500,1000.</translation>
</message>
<message>
<source>Recommended ensemble</source>
<translation>Ensamble recomendado</translation>
</message>
<message>
<source>Learns where deposits lie from each band and its surroundings, with randomised trees. Each place is scored by trees that never saw the deposits round it, so the map follows from the evidence alone. It needs no tuning, and copes with categories and gaps.
It is tested on blocks of hidden ground against chance, nearness to deposits, the best single layer and many decoys. The report gives the verdict.</source>
<translation>Aprende dónde están los yacimientos a partir de cada banda y su entorno, con árboles aleatorizados. Cada lugar se puntúa con árboles que nunca vieron los yacimientos que lo rodean, así que el mapa se deriva solo de la evidencia. No necesita ajuste, y admite categorías y huecos.
Se prueba en bloques de terreno oculto frente al azar, la cercanía a yacimientos, la mejor capa individual y muchos señuelos. El informe da el veredicto.</translation>
</message>
<message>
<source>Stratigraphic combination entropy</source>
<translation>Entropía de combinación estratigráfica</translation>
</message>
<message>
<source>Measures how mixed the geology is around each cell, from 0 (one unit) to 100 (every unit of the study area in equal parts). Shares are exact areas.</source>
<translation>Mide cuán variada es la geología alrededor de cada celda, de 0 (una unidad) a 100 (todas las unidades del área de estudio en partes iguales). Las proporciones son áreas exactas.</translation>
</message>
<message>
<source>The window's side in cells, an odd number. It should be about as wide as the units are.</source>
<translation>El lado de la ventana en celdas, un número impar. Debe ser parecido al ancho de las unidades.</translation>
</message>
<message>
<source>Window</source>
<translation>Ventana</translation>
</message>
<message>
<source>Entropy</source>
<translation>Entropía</translation>
</message>
<message>
<source>From 0 to 100.</source>
<translation>De 0 a 100.</translation>
</message>
<message>
<source>Concentration–area classes</source>
<translation>Clases de concentración–área</translation>
</message>
<message>
<source>Cuts any raster into classes by the C-A fractal method: where the plot of log area above a value against log value bends. Each class holds at least 0.5% of the area.</source>
<translation>Divide cualquier ráster en clases por el método fractal C-A: donde cambia de pendiente el gráfico del logaritmo del área sobre un valor frente al logaritmo del valor. Cada clase abarca al menos el 0.5% del área.</translation>
</message>
<message>
<source>Raster</source>
<translation>Ráster</translation>
</message>
<message>
<source>The papers use four.</source>
<translation>Los artículos usan cuatro.</translation>
</message>
<message>
<source>Classes</source>
<translation>Clases</translation>
</message>
<message>
<source>From 1, the lowest.</source>
<translation>Desde 1, la más baja.</translation>
</message>
<message>
<source>Each class's bounds and area.</source>
<translation>Los límites y el área de cada clase.</translation>
</message>
<message>
<source>Table of classes</source>
<translation>Tabla de clases</translation>
</message>
<message>
<source>The map of classes, the C-A plot and the table.</source>
<translation>El mapa de clases, el gráfico C-A y la tabla.</translation>
</message>
<message>
<source>Fuzzy overlay</source>
<translation>Superposición difusa</translation>
</message>
<message>
<source>Maps ground with no known deposit from what you know. Each band is turned into a membership from 0 to 1, and an operator combines them.
Choose the evidence first: the three tables then hold a row for each of its bands and rock units, for you to change. High values are favourable unless you say otherwise, except in distances and singularities.
Nothing tests this map: it is as good as your choices, and the report shows each of them.</source>
<translation>Cartografía terreno sin yacimientos conocidos a partir de lo que usted sabe. Cada banda se convierte en una pertenencia de 0 a 1, y un operador las combina.
Elija primero la evidencia: las tres tablas tendrán entonces una fila por banda y por unidad litológica, que puede cambiar. Los valores altos son favorables salvo que indique otra cosa, excepto en distancias y singularidades.
Nada pone a prueba este mapa: vale lo que valgan sus decisiones, y el informe muestra cada una.</translation>
</message>
<message>
<source>The function is large, small, near or linear; or high or low, which score by rank. The midpoint is in the band's unit. An empty cell follows from the data: the best quarter of the ground is then above 0.5.</source>
<translation>La función es large, small, near o linear; o bien high o low, que puntúan por rango. El punto medio va en la unidad de la banda. Una celda vacía se deduce de los datos: el mejor cuarto del terreno queda entonces sobre 0.5.</translation>
</message>
<message>
<source>Function</source>
<translation>Función</translation>
</message>
<message>
<source>Midpoint</source>
<translation>Punto medio</translation>
</message>
<message>
<source>Spread</source>
<translation>Dispersión</translation>
</message>
<message>
<source>Memberships</source>
<translation>Pertenencias</translation>
</message>
<message>
<source>For a band of rock units, each unit's score from 0 to 1. A unit without one gets 0.1; a band with none is left out.</source>
<translation>Para una banda de unidades litológicas, la puntuación de cada unidad, de 0 a 1. Una unidad sin puntuación recibe 0.1; una banda sin ninguna se omite.</translation>
</message>
<message>
<source>Rock units</source>
<translation>Unidades litológicas</translation>
</message>
<message>
<source>Unit</source>
<translation>Unidad</translation>
</message>
<message>
<source>Score</source>
<translation>Puntuación</translation>
</message>
<message>
<source>A weight of 2 counts a band twice, and 0 leaves it out. Bands of one group, such as source, pathway, trap or deposition, are averaged before the operator is applied.</source>
<translation>Un peso de 2 cuenta la banda dos veces, y 0 la omite. Las bandas de un grupo, como fuente, conducto, trampa o depositación, se promedian antes de aplicar el operador.</translation>
</message>
<message>
<source>Weight</source>
<translation>Peso</translation>
</message>
<message>
<source>Group</source>
<translation>Grupo</translation>
</message>
<message>
<source>Weights and groups</source>
<translation>Pesos y grupos</translation>
</message>
<message>
<source>Gamma</source>
<translation>Gamma</translation>
</message>
<message>
<source>And</source>
<translation>Y</translation>
</message>
<message>
<source>Or</source>
<translation>O</translation>
</message>
<message>
<source>Sum</source>
<translation>Suma</translation>
</message>
<message>
<source>Product</source>
<translation>Producto</translation>
</message>
<message>
<source>And takes the least membership, Or the greatest. Gamma lies between Product and Sum.</source>
<translation>“Y” toma la menor pertenencia; “O”, la mayor. Gamma queda entre Producto y Suma.</translation>
</message>
<message>
<source>Operator</source>
<translation>Operador</translation>
</message>
<message>
<source>From 0 (Product) to 1 (Sum).</source>
<translation>De 0 (Producto) a 1 (Suma).</translation>
</message>
<message>
<source>Fuzzy favourability</source>
<translation>Favorabilidad difusa</translation>
</message>
<message>
<source>From 0 to 1.</source>
<translation>De 0 a 1.</translation>
</message>
<message>
<source>The map, its best ground, and which way each band was taken.</source>
<translation>El mapa, su mejor terreno y en qué sentido se tomó cada banda.</translation>
</message>
<message>
<source>GBDT-SVM</source>
<translation>GBDT-SVM</translation>
</message>
<message>
<source>The Lhasa paper's method. Three support vector machines are compared in one run: on the leaves of gradient-boosted trees, on the bands that a random forest ranks highest, and on all bands. A particle swarm tunes each.</source>
<translation>El método del artículo de Lhasa. Compara tres máquinas de vectores de soporte en una ejecución: sobre las hojas de árboles con potenciación del gradiente, sobre las bandas que un bosque aleatorio considera más importantes y sobre todas las bandas. Un enjambre de partículas ajusta cada una.</translation>
</message>
<message>
<source>GBDT leaves</source>
<translation>Hojas de GBDT</translation>
</message>
<message>
<source>Random-forest selection</source>
<translation>Selección por bosque aleatorio</translation>
</message>
<message>
<source>All bands</source>
<translation>Todas las bandas</translation>
</message>
<message>
<source>All three are tested; this one is mapped.</source>
<translation>Se prueban las tres; el mapa se crea con esta.</translation>
</message>
<message>
<source>Map the SVM on</source>
<translation>Crear el mapa con la SVM sobre</translation>
</message>
<message>
<source>How many bands the random forest selects. If not set, half.</source>
<translation>Cuántas bandas selecciona el bosque aleatorio. Si no se indica, la mitad.</translation>
</message>
<message>
<source>Bands to keep</source>
<translation>Bandas que conservar</translation>
</message>
<message>
<source>Find C and gamma by particle swarm, and the forest's size by grid search. If off, they take their usual values.</source>
<translation>Busca C y gamma con un enjambre de partículas, y el tamaño del bosque con una búsqueda en rejilla. Si se desactiva, toman sus valores habituales.</translation>
</message>
<message>
<source>Points with a column for each element.</source>
<translation>Puntos con una columna por elemento.</translation>
</message>
<message>
<source>Rasters of concentrations, in place of samples.</source>
<translation>Rásteres de concentraciones, en lugar de muestras.</translation>
</message>
<message>
<source>Or gridded elements</source>
<translation>O elementos interpolados</translation>
</message>
<message>
<source>Give either samples or gridded elements.</source>
<translation>Indique muestras o elementos interpolados, solo una de las dos opciones.</translation>
</message>
<message>
<source>Leave out named elements that the samples lack, with a warning, and go on.</source>
<translation>Omite, con un aviso, los elementos indicados que falten en las muestras, y continúa.</translation>
</message>
<message>
<source>Skip absent elements</source>
<translation>Omitir elementos ausentes</translation>
</message>
<message>
<source>Added to each band's name, to tell two surveys apart: soil gives Au (soil).</source>
<translation>Se añade al nombre de cada banda, para distinguir dos levantamientos: suelo da Au (suelo).</translation>
</message>
<message>
<source>Name of the survey</source>
<translation>Nombre del levantamiento</translation>
</message>
<message>
<source>Makes the cells that all evidence will share, from an outline or an extent. Cells outside the outline have no data.
If the input is in degrees or Web Mercator, a UTM zone or an equal-area CRS is chosen, so that lengths and areas are true.</source>
<translation>Crea las celdas que compartirá toda la evidencia, a partir de un contorno o una extensión. Las celdas fuera del contorno quedan sin datos.
Si la entrada está en grados o en Web Mercator, se elige una zona UTM o un SRC de igual área, para que las longitudes y las áreas sean reales.</translation>
</message>
<message>
<source>Polygons that outline the ground to map.</source>
<translation>Polígonos que delimitan el terreno que se evaluará.</translation>
</message>
<message>
<source>Study area</source>
<translation>Área de estudio</translation>
</message>
<message>
<source>Or an extent</source>
<translation>O una extensión</translation>
</message>
<message>
<source>A rectangle, in place of polygons.</source>
<translation>Un rectángulo, en lugar de polígonos.</translation>
</message>
<message>
<source>If given, the suggested cell is small enough to part most of them.</source>
<translation>Si se indican, la celda sugerida es lo bastante pequeña para separar la mayoría de ellos.</translation>
</message>
<message>
<source>A projected CRS. If not set, the input's if it is in true lengths, or else a fitting one.</source>
<translation>Un SRC proyectado. Si no se indica, el de la entrada si da longitudes reales, o si no, uno adecuado.</translation>
</message>
<message>
<source>1 inside the study area.</source>
<translation>1 dentro del área de estudio.</translation>
</message>
<message>
<source>Give a study area or an extent.</source>
<translation>Indique un área de estudio o una extensión.</translation>
</message>
<message>
<source>The study area is used, and the extent is not.</source>
<translation>Se usa el área de estudio, no la extensión.</translation>
</message>
<message>
<source>Import Geosoft grid</source>
<translation>Importar malla de Geosoft</translation>
</message>
<message>
<source>Converts a Geosoft (Oasis montaj) binary grid, which QGIS cannot open, to a GeoTIFF. Every cell keeps its value and its place, and dummies become no data.
Keep the .grd.xml file beside the grid: the CRS is read from it.</source>
<translation>Convierte a GeoTIFF una malla binaria de Geosoft (Oasis montaj), que QGIS no puede abrir. Cada celda conserva su valor y su posición, y los valores nulos (dummies) quedan sin datos.
Mantenga el archivo .grd.xml junto a la malla: de él se lee el SRC.</translation>
</message>
<message>
<source>A .grd file of any number type: compressed or not, rotated or not.</source>
<translation>Un archivo .grd de cualquier tipo numérico: comprimido o no, rotado o no.</translation>
</message>
<message>
<source>Geosoft grid</source>
<translation>Malla de Geosoft</translation>
</message>
<message>
<source>Needed only if the grid has no .xml file, or that file names no CRS.</source>
<translation>Solo hace falta si la malla no tiene archivo .xml, o este no indica un SRC.</translation>
</message>
<message>
<source>Grid</source>
<translation>Malla</translation>
</message>
<message>
<source>One band, named after the file.</source>
<translation>Una banda, con el nombre del archivo.</translation>
</message>
<message>
<source>Interpolate samples</source>
<translation>Interpolar muestras</translation>
</message>
<message>
<source>Grids many elements at once from the nearest samples that have each one, by inverse distance or by ordinary kriging. Repeats at one position are averaged, and ground far from every sample is left without data.
Concentrations are averaged as logarithms, and values below detection are read as Import assays reads them. For stream sediments, use Catchments of stream sediments.</source>
<translation>Interpola muchos elementos a la vez desde las muestras más cercanas que tengan cada uno, por distancia inversa o por kriging ordinario. Las repeticiones en una posición se promedian, y el terreno lejos de toda muestra queda sin datos.
Las concentraciones se promedian como logaritmos, y los valores bajo el límite de detección se leen como en Importar análisis. Para sedimentos de corriente, use Cuencas de sedimentos de corriente.</translation>
</message>
<message>
<source>Signed measurements, such as magnetic anomalies or scores, are averaged as they are.</source>
<translation>Las mediciones con signo, como anomalías magnéticas o puntuaciones, se promedian tal cual.</translation>
</message>
<message>
<source>The values are</source>
<translation>Los valores son</translation>
</message>
<message>
<source>Concentrations</source>
<translation>Concentraciones</translation>
</message>
<message>
<source>Signed measurements</source>
<translation>Mediciones con signo</translation>
</message>
<message>
<source>Inverse distance keeps every peak. Kriging smooths away as much as the samples show to be noise, and maps its error.</source>
<translation>La distancia inversa conserva todos los picos. El kriging suaviza lo que las muestras revelan como ruido, y cartografía su error.</translation>
</message>
<message>
<source>Inverse distance</source>
<translation>Distancia inversa</translation>
</message>
<message>
<source>Ordinary kriging</source>
<translation>Kriging ordinario</translation>
</message>
<message>
<source>Method</source>
<translation>Método</translation>
</message>
<message>
<source>The higher it is, the more the nearest sample dominates.</source>
<translation>Cuanto mayor es, más domina la muestra más cercana.</translation>
</message>
<message>
<source>Power</source>
<translation>Potencia</translation>
</message>
<message>
<source>How many samples each cell draws on.</source>
<translation>Cuántas muestras usa cada celda.</translation>
</message>
<message>
<source>Neighbours</source>
<translation>Vecinos</translation>
</message>
<message>
<source>Ground farther than this from any sample has no data, in metres. If not set, three sample spacings.</source>
<translation>El terreno a más de esta distancia de toda muestra, en metros, queda sin datos. Si no se indica, tres veces el espaciamiento de las muestras.</translation>
</message>
<message>
<source>Maximum distance</source>
<translation>Distancia máxima</translation>
</message>
<message>
<source>A band for each field, in the field's unit.</source>
<translation>Una banda por campo, en la unidad del campo.</translation>
</message>
<message>
<source>Interpolated elements</source>
<translation>Elementos interpolados</translation>
</message>
<message>
<source>Kriging's standard deviation, a band for each field. For concentrations it is of natural logarithms: 0.4 is a factor of 1.5.</source>
<translation>La desviación estándar del kriging, una banda por campo. En concentraciones es de logaritmos naturales: 0.4 es un factor de 1.5.</translation>
</message>
<message>
<source>Kriging error</source>
<translation>Error del kriging</translation>
</message>
<message>
<source>The variograms, and how well each method estimates samples that are left out.</source>
<translation>Los variogramas, y lo bien que cada método estima las muestras que se dejan fuera.</translation>
</message>
<message>
<source>For kriging. A spherical one levels off at the range; an exponential one nears it.</source>
<translation>Para el kriging. El esférico se estabiliza en el alcance; el exponencial se le aproxima.</translation>
</message>
<message>
<source>Variogram</source>
<translation>Variograma</translation>
</message>
<message>
<source>Spherical</source>
<translation>Esférico</translation>
</message>
<message>
<source>Exponential</source>
<translation>Exponencial</translation>
</message>
<message>
<source>The variance of samples that lie side by side. For concentrations, it is of natural logarithms. If not set, it is fitted for each field.</source>
<translation>La varianza entre muestras contiguas. En concentraciones, es de logaritmos naturales. Si no se indica, se ajusta para cada campo.</translation>
</message>
<message>
<source>Nugget</source>
<translation>Efecto pepita</translation>
</message>
<message>
<source>How far the variogram rises above the nugget. If not set, it is fitted.</source>
<translation>Cuánto sube el variograma sobre el efecto pepita. Si no se indica, se ajusta.</translation>
</message>
<message>
<source>Partial sill</source>
<translation>Meseta parcial</translation>
</message>
<message>
<source>In metres: where the variogram reaches its sill, or an exponential one 95% of it. If not set, it is fitted.</source>
<translation>En metros: donde el variograma alcanza su meseta, o el 95% de ella si es exponencial. Si no se indica, se ajusta.</translation>
</message>
<message>
<source>Range</source>
<translation>Alcance</translation>
</message>
<message>
<source>Fault intersection density</source>
<translation>Densidad de intersecciones de fallas</translation>
</message>
<message>
<source>Finds where faults cross or end against each other, and gives their number per square kilometre.
Each junction counts once. Two pieces of one fault that meet end to end are no junction, nor is a line stored twice.</source>
<translation>Encuentra dónde las fallas se cruzan o terminan una contra otra, y da su número por kilómetro cuadrado.
Cada intersección cuenta una vez. No son intersección dos tramos de una falla unidos por sus extremos, ni una línea guardada dos veces.</translation>
</message>
<message>
<source>Lines. Merge several layers first to find the crossings between them.</source>
<translation>Líneas. Si tiene varias capas, únalas antes para encontrar los cruces entre ellas.</translation>
</message>
<message>
<source>Faults</source>
<translation>Fallas</translation>
</message>
<message>
<source>Intersection density</source>
<translation>Densidad de intersecciones</translation>
</message>
<message>
<source>Junctions per km².</source>
<translation>Intersecciones por km².</translation>
</message>
<message>
<source>A point at each junction.</source>
<translation>Un punto en cada intersección.</translation>
</message>
<message>
<source>Intersections</source>
<translation>Intersecciones</translation>
</message>
<message>
<source>Level surveys and rock units</source>
<translation>Nivelar levantamientos y unidades litológicas</translation>
</message>
<message>
<source>Removes the steps between surveys, laboratories or years, so that a merged map shows the ground. Surveys are compared where they meet or overlap, so real regional differences stay. The largest survey keeps its values.
Levelling by rock unit gives each unit the same median and spread, so that a rock that is naturally rich is no anomaly. With both, the surveys are levelled first.</source>
<translation>Elimina los saltos entre levantamientos, laboratorios o años, para que un mapa unido muestre el terreno. Los levantamientos se comparan donde se tocan o se solapan, de modo que las diferencias regionales reales se conservan. El mayor conserva sus valores.
Nivelar por unidad litológica da a cada unidad la misma mediana y dispersión, para que una roca naturalmente rica no sea una anomalía. Con ambos, primero se nivelan los levantamientos.</translation>
</message>
<message>
<source>The field that names each sample's survey, laboratory or year.</source>
<translation>El campo que indica el levantamiento, laboratorio o año de cada muestra.</translation>
</message>
<message>
<source>Survey field</source>
<translation>Campo de levantamiento</translation>
</message>
<message>
<source>The polygons of a geological map, to level each unit's background.</source>
<translation>Los polígonos de un mapa geológico, para nivelar el fondo de cada unidad.</translation>
</message>
<message>
<source>The same points and columns, with the elements levelled in their own units.</source>
<translation>Los mismos puntos y columnas, con los elementos nivelados en sus propias unidades.</translation>
</message>
<message>
<source>Levelled samples</source>
<translation>Muestras niveladas</translation>
</message>
<message>
<source>The factors, and each element before and after.</source>
<translation>Los factores, y cada elemento antes y después.</translation>
</message>
<message>
<source>Make a prospectivity map</source>
<translation>Crear un mapa de prospectividad</translation>
</message>
<message>
<source>Goes from raw layers to a probability map, classes, ranked targets and a report that says how far to trust them.
Give the known deposits, and whichever of the other layers you have, in any CRS. Cell size, radii and windows are chosen from the data, and the report lists them.
With no known deposits, choose a deposit type instead. The map then follows from that type's geology, and nothing tests it.
Read the verdict at the top of the report before you use the map.</source>
<translation>Va de las capas originales a un mapa de probabilidad, clases, blancos jerarquizados y un informe que dice cuánto fiarse de ellos.
Indique los yacimientos conocidos y las demás capas que tenga, en cualquier SRC. El tamaño de celda, los radios y las ventanas se eligen según los datos, y el informe los enumera.
Si no hay yacimientos conocidos, elija un tipo de yacimiento. El mapa se deriva entonces de la geología de ese tipo, y nada lo pone a prueba.
Lea el veredicto al principio del informe antes de usar el mapa.</translation>
</message>
<message>
<source>Points, polygons that are one deposit each, or a table with latitudes and longitudes. If there are none, choose a deposit type.</source>
<translation>Puntos, polígonos de un yacimiento cada uno, o una tabla con latitudes y longitudes. Si no hay, elija un tipo de yacimiento.</translation>
</message>
<message>
<source>It sets the pathfinder elements. With no known deposits, it also sets what each layer means, and the report lists those assumptions.</source>
<translation>Fija los elementos guía. Sin yacimientos conocidos, fija también qué significa cada capa, y el informe enumera esos supuestos.</translation>
</message>
<message>
<source>Not stated</source>
<translation>Sin especificar</translation>
</message>
<message>
<source>Deposit type</source>
<translation>Tipo de yacimiento</translation>
</message>
<message>
<source>The ensemble usually finds the most unseen deposits. Each paper builds its own evidence, and draws non-deposits by its own rules.</source>
<translation>El ensamble suele encontrar más yacimientos no vistos. Cada artículo construye su propia evidencia y genera los puntos estériles con sus propias reglas.</translation>
</message>
<message>
<source>The elements for singularity and the balance, separated by commas. If empty, those of the deposit type, or else of the paper.</source>
<translation>Los elementos para la singularidad y el balance, separados por comas. Si se deja vacío, los del tipo de yacimiento o, si no, los del artículo.</translation>
</message>
<message>
<source>Pathfinders</source>
<translation>Elementos guía</translation>
</message>
<message>
<source>A paper's map is the mean over this many draws of non-deposits. If not set, five.</source>
<translation>El mapa de un artículo es la media de este número de sorteos de puntos estériles. Si no se indica, cinco.</translation>
</message>
<message>
<source>The non-deposits that a paper's model learned from, each with its draw.</source>
<translation>Los puntos estériles con que aprendió el modelo de un artículo, cada uno con su sorteo.</translation>
</message>
<message>
<source>Drawn non-deposits</source>
<translation>Puntos estériles generados</translation>
</message>
<message>
<source>Without deposits no model is trained, so there can be no {names}.</source>
<translation>Sin yacimientos no se entrena ningún modelo, así que no puede haber {names}.</translation>
</message>
<message>
<source>The non-deposits that the mapped model learned from, each with its draw.</source>
<translation>Los puntos estériles con que aprendió el modelo del mapa, cada uno con su sorteo.</translation>
</message>
<message>
<source>The map is the mean over this many draws of non-deposits. One draw is noisy.</source>
<translation>El mapa es la media de este número de sorteos de puntos estériles. Uno solo da ruido.</translation>
</message>
<message>
<source>Draws of non-deposits</source>
<translation>Sorteos de puntos estériles</translation>
</message>
<message>
<source>A numeric field, such as tonnes of metal: each deposit counts in proportion to it, in the model and in its scores.</source>
<translation>Un campo numérico, como toneladas de metal: cada yacimiento cuenta en proporción a él, en el modelo y en sus puntuaciones.</translation>
</message>
<message>
<source>Deposit weight</source>
<translation>Peso del yacimiento</translation>
</message>
<message>
<source>Bands that you vouch for, separated by commas, such as a true host rock that covers little ground. They are never called leaks. A layer's name stands for all its bands.</source>
<translation>Bandas por las que usted responde, separadas por comas, como una roca huésped real que cubre poco terreno. Nunca se consideran fugas. El nombre de una capa vale por todas sus bandas.</translation>
</message>
<message>
<source>Trusted bands</source>
<translation>Bandas de confianza</translation>
</message>
<message>
<source>Sites known to be barren, used in place of randomly drawn ones.</source>
<translation>Sitios que se sabe que son estériles, usados en lugar de otros elegidos al azar.</translation>
</message>
<message>
<source>Non-deposits</source>
<translation>Puntos estériles</translation>
</message>
<message>
<source>Learn only inside these polygons, map everywhere, and test on the deposits outside.</source>
<translation>Aprende solo dentro de estos polígonos, crea el mapa de toda el área y lo prueba con los yacimientos de fuera.</translation>
</message>
<message>
<source>Training area</source>
<translation>Área de entrenamiento</translation>
</message>
<message>
<source>How many times blocks of ground are hidden to test the model. 0 skips all validation.</source>
<translation>Cuántas veces se ocultan bloques de terreno para probar el modelo. 0 omite toda la validación.</translation>
</message>
<message>
<source>Spatial folds</source>
<translation>Particiones espaciales</translation>
</message>
<message>
<source>The address of a Dask scheduler that you trust, such as tcp://127.0.0.1:8786. If empty, this machine does the work.</source>
<translation>La dirección de un planificador de Dask de su confianza, como tcp://127.0.0.1:8786. Si se deja vacío, el trabajo se hace en este equipo.</translation>
</message>
<message>
<source>Dask scheduler</source>
<translation>Planificador de Dask</translation>
</message>
<message>
<source>Non-deposits lie at least this far from any deposit, in metres. If not set, the deposits' own spacing.</source>
<translation>Distancia mínima de los puntos estériles a cualquier yacimiento, en metros. Si no se indica, el espaciamiento de los propios yacimientos.</translation>
</message>
<message>
<source>Buffer around deposits</source>
<translation>Margen alrededor de los yacimientos</translation>
</message>
<message>
<source>The papers draw as many as there are deposits.</source>
<translation>Los artículos toman tantos como yacimientos hay.</translation>
</message>
<message>
<source>Non-deposits per deposit</source>
<translation>Puntos estériles por yacimiento</translation>
</message>
<message>
<source>Features, such as faults, that non-deposits stay clear of.</source>
<translation>Objetos espaciales, como fallas, que los puntos estériles deben evitar.</translation>
</message>
<message>
<source>Keep away from</source>
<translation>Mantener lejos de</translation>
</message>
<message>
<source>In metres. If not set, the quarter of the ground nearest to those features is left out.</source>
<translation>En metros. Si no se indica, se excluye la cuarta parte del terreno más cercana a esos objetos espaciales.</translation>
</message>
<message>
<source>Distance to keep</source>
<translation>Distancia que mantener</translation>
</message>
<message>
<source>Non-deposits fall only where this raster has a value other than 0, such as ground low in ore elements.</source>
<translation>Los puntos estériles caen solo donde este ráster tiene un valor distinto de 0, como el terreno pobre en elementos de mena.</translation>
</message>
<message>
<source>Allowed ground</source>
<translation>Terreno permitido</translation>
</message>
<message>
<source>Tune the learners</source>
<translation>Ajustar los clasificadores</translation>
</message>
<message>
<source>Off, the map looks for new ground, from the evidence alone. On, it looks for more near the known deposits, and holds only for this area.</source>
<translation>Desactivado, el mapa busca terreno nuevo, solo con la evidencia. Activado, busca más cerca de los yacimientos conocidos, y solo vale para esta área.</translation>
</message>
<message>
<source>Look near known deposits</source>
<translation>Buscar cerca de yacimientos conocidos</translation>
</message>
<message>
<source>From 0 to 1. It ranks the ground as if deposits were as common as barren cells: it is not the chance of a mine.</source>
<translation>De 0 a 1. Ordena el terreno como si los yacimientos fueran tan comunes como las celdas estériles: no es la probabilidad de una mina.</translation>
</message>
<message>
<source>Relative probability</source>
<translation>Probabilidad relativa</translation>
</message>
<message>
<source>The probability in four concentration–area classes, from 1 (low) to 4 (very high).</source>
<translation>La probabilidad en cuatro clases de concentración–área, de 1 (baja) a 4 (muy alta).</translation>
</message>
<message>
<source>Prospectivity classes</source>
<translation>Clases de prospectividad</translation>
</message>
<message>
<source>The standard deviation of the probability when parts of the training ground are left out in turn.</source>
<translation>La desviación estándar de la probabilidad al omitir por turnos partes del terreno de entrenamiento.</translation>
</message>
<message>
<source>How unlike the training ground each cell is. Well above 1, the model is guessing.</source>
<translation>Cuánto difiere cada celda del terreno de entrenamiento. Muy por encima de 1, el modelo está adivinando.</translation>
</message>
<message>
<source>Novelty</source>
<translation>Novedad</translation>
</message>
<message>
<source>The verdict, the map, the best targets and the tests behind them, on one page.</source>
<translation>El veredicto, el mapa, los mejores blancos de exploración y las pruebas que los respaldan, en una página.</translation>
</message>
<message>
<source>A band for each model compared.</source>
<translation>Una banda por cada modelo comparado.</translation>
</message>
<message>
<source>Every model's probability</source>
<translation>Probabilidad de cada modelo</translation>
</message>
<message>
<source>Every score, for scripts.</source>
<translation>Todas las puntuaciones, para scripts.</translation>
</message>
<message>
<source>Metrics</source>
<translation>Métricas</translation>
</message>
<message>
<source>To apply to another area or to newer data.</source>
<translation>Para aplicarlo a otra área o a datos más recientes.</translation>
</message>
<message>
<source>Saved model</source>
<translation>Modelo guardado</translation>
</message>
<message>
<source>AUC</source>
<translation>AUC</translation>
</message>
<message>
<source>Share of deposits in the best 10%</source>
<translation>Proporción de yacimientos en el mejor 10%</translation>
</message>
<message>
<source>Reduction to the pole</source>
<translation>Reducción al polo</translation>
</message>
<message>
<source>First vertical derivative</source>
<translation>Primera derivada vertical</translation>
</message>
<message>
<source>Total horizontal gradient</source>
<translation>Gradiente horizontal total</translation>
</message>
<message>
<source>Analytic signal</source>
<translation>Señal analítica</translation>
</message>
<message>
<source>Tilt</source>
<translation>Ángulo de inclinación (tilt)</translation>
</message>
<message>
<source>Upward continuation</source>
<translation>Continuación hacia arriba</translation>
</message>
<message>
<source>Residual</source>
<translation>Residual</translation>
</message>
<message>
<source>Magnetic and gravity filters</source>
<translation>Filtros magnéticos y gravimétricos</translation>
</message>
<message>
<source>Gives the filters that a magnetic or gravity grid is read through, a band for each. Derivatives are per metre, the vertical one positive downward, and tilt is in radians.
For total-field magnetics, tick Reduction to the pole and give the survey's date. It moves each anomaly over its source, and the other filters then apply to the reduced field. Leave it off for gravity, and for a grid that is already reduced.
Holes, ragged outlines and zero fill are bridged for the work, and stay empty.</source>
<translation>Da los filtros con que se interpreta una malla magnética o gravimétrica, una banda por filtro. Las derivadas son por metro, la vertical positiva hacia abajo, y el tilt va en radianes.
Para campo magnético total, marque Reducción al polo e indique la fecha del levantamiento. Lleva cada anomalía sobre su fuente, y los demás filtros se aplican al campo reducido. No la marque para gravimetría ni para una malla ya reducida.
Los huecos, los contornos irregulares y los rellenos de ceros se salvan durante el cálculo, y quedan vacíos.</translation>
</message>
<message>
<source>A field at the survey's own cell size, in any CRS.</source>
<translation>Un campo al tamaño de celda propio del levantamiento, en cualquier SRC.</translation>
</message>
<message>
<source>The vertical derivative and the residual sharpen shallow bodies. The horizontal gradient peaks over edges, and the analytic signal over bodies however they are magnetised. Tilt shows weak and strong bodies alike. Upward continuation keeps the deep ones.</source>
<translation>La derivada vertical y el residual realzan los cuerpos someros. El gradiente horizontal es máximo sobre los bordes, y la señal analítica sobre los cuerpos, sea cual sea su magnetización. El tilt muestra por igual cuerpos débiles y fuertes. La continuación hacia arriba conserva los profundos.</translation>
</message>
<message>
<source>Filters</source>
<translation>Filtros</translation>
</message>
<message>
<source>Such as 2015-06-30, or 2015. Reduction to the pole takes the Earth's field for that date from the IGRF, at the grid's centre.</source>
<translation>Como 2015-06-30, o 2015. La reducción al polo toma del IGRF el campo terrestre de esa fecha, en el centro de la malla.</translation>
</message>
<message>
<source>Survey date</source>
<translation>Fecha del levantamiento</translation>
</message>
<message>
<source>Of the Earth's field, in degrees, negative upward. If not set, the IGRF's.</source>
<translation>Del campo terrestre, en grados, negativa hacia arriba. Si no se indica, la del IGRF.</translation>
</message>
<message>
<source>Inclination</source>
<translation>Inclinación</translation>
</message>
<message>
<source>Of the Earth's field, in degrees east of true north. If not set, the IGRF's.</source>
<translation>Del campo terrestre, en grados al este del norte geográfico. Si no se indica, la del IGRF.</translation>
</message>
<message>
<source>Declination</source>
<translation>Declinación</translation>
</message>
<message>
<source>Metres to continue the field upward by; the residual is what that takes away. If not set, about ten cells.</source>
<translation>Metros que se continúa el campo hacia arriba; el residual es lo que eso elimina. Si no se indica, unas diez celdas.</translation>
</message>
<message>
<source>Height</source>
<translation>Altura</translation>
</message>
<message>
<source>Metres to continue a noisy field upward by, before every filter. Try one cell.</source>
<translation>Metros que se continúa hacia arriba un campo ruidoso, antes de todo filtro. Pruebe con una celda.</translation>
</message>
<message>
<source>Smoothing</source>
<translation>Suavizado</translation>
</message>
<message>
<source>Filtered field</source>
<translation>Campo filtrado</translation>
</message>
<message>
<source>A band for each filter.</source>
<translation>Una banda por filtro.</translation>
</message>
<message>
<source>This filter alone, in its own colours. Asking for it also ticks the filter.</source>
<translation>Solo este filtro, con sus propios colores. Pedirlo también marca el filtro.</translation>
</message>
<message>
<source>Choose at least one filter.</source>
<translation>Elija al menos un filtro.</translation>
</message>
<message>
<source>Apply a saved model</source>
<translation>Aplicar un modelo guardado</translation>
</message>
<message>
<source>Maps another belt, or newer data, with a saved model.
For a model from Make a prospectivity map, give the new area's raw layers in the same fields as before. They may have any names: the same evidence is built from them, with the same cells, radii and loadings. For any other model, give its bands as Evidence.
The model's scores held where it was trained. The report says how much of the new ground is unlike that, and tests the map on any deposits that are known there.</source>
<translation>Cartografía otra franja, o datos más recientes, con un modelo guardado.
Para un modelo de Crear un mapa de prospectividad, indique las capas originales de la nueva área en los mismos campos que antes. Pueden llamarse de cualquier modo: con ellas se construye la misma evidencia, con iguales celdas, radios y cargas. Para cualquier otro modelo, indique sus bandas como Evidencia.
Las puntuaciones del modelo valían donde se entrenó. El informe dice cuánto del nuevo terreno es distinto de aquel, y prueba el mapa con los yacimientos que allí se conozcan.</translation>
</message>
<message>
<source>A file that Make a prospectivity map, or one of the models, saved.</source>
<translation>Un archivo guardado por Crear un mapa de prospectividad o por uno de los modelos.</translation>
</message>
<message>
<source>In place of raw layers: rasters that hold the model's bands, by name.</source>
<translation>En lugar de capas originales: rásteres que contienen las bandas del modelo, por nombre.</translation>
</message>
<message>
<source>Any that are known in the new area. They test the map; the model never sees them.</source>
<translation>Los que se conozcan en la nueva área. Ponen a prueba el mapa; el modelo nunca los ve.</translation>
</message>
<message>
<source>How familiar the ground is to the model, the map and the best targets.</source>
<translation>Cuán familiar es el terreno para el modelo, el mapa y los mejores blancos.</translation>
</message>
<message>
<source>Give either the new area's raw layers, or the evidence.</source>
<translation>Indique las capas originales de la nueva área o la evidencia, no ambas.</translation>
</message>
<message>
<source>Rank licences</source>
<translation>Jerarquizar concesiones</translation>
</message>
<message>
<source>Ranks your own polygons, such as licences or application blocks, by their area in the best 5% of a map, and then by their mean score.
Check the field “covered”: ground that the map does not reach is unknown, not poor.</source>
<translation>Jerarquiza sus propios polígonos, como concesiones o bloques solicitados, por su área en el mejor 5% de un mapa, y luego por su puntuación media.
Revise el campo “covered”: el terreno que el mapa no alcanza es desconocido, no pobre.</translation>
</message>
<message>
<source>Probability or other score</source>
<translation>Probabilidad u otra puntuación</translation>
</message>
<message>
<source>Polygons in any CRS. They may overlap, or reach beyond the map.</source>
<translation>Polígonos en cualquier SRC. Pueden solaparse o salirse del mapa.</translation>
</message>
<message>
<source>Licences or blocks</source>
<translation>Concesiones o bloques</translation>
</message>
<message>
<source>The polygons with their own fields, the best first.</source>
<translation>Los polígonos con sus propios campos, los mejores primero.</translation>
</message>
<message>
<source>Ranked areas</source>
<translation>Áreas jerarquizadas</translation>
</message>
<message>
<source>Polygons. If not given, the ground where the samples and rasters have data, or else the hull of the other layers.</source>
<translation>Polígonos. Si no se indican, el terreno donde las muestras y los rásteres tienen datos o, si no, la envolvente de las demás capas.</translation>
</message>
<message>
<source>The best open ground as ranked polygons, each with its reasons.</source>
<translation>El mejor terreno libre como polígonos jerarquizados, cada uno con sus motivos.</translation>
</message>
<message>
<source>Targets</source>
<translation>Blancos de exploración</translation>
</message>
<message>
<source>Every band that was built, to inspect or to give to another model.</source>
<translation>Todas las bandas creadas, para revisarlas o usarlas en otro modelo.</translation>
</message>
<message>
<source>Draw training samples</source>
<translation>Generar muestras de entrenamiento</translation>
</message>
<message>
<source>Draws non-deposits at random, away from deposits and, if you wish, from faults and from anomalous ground. Inspect or edit them, then give them to any model as its non-deposits.
They are drawn with every deposit in view. For an honest test, give the same rules to the model itself, which applies them inside each fold.</source>
<translation>Elige puntos estériles al azar, lejos de los yacimientos y, si lo desea, de las fallas y del terreno anómalo. Revíselos o edítelos, y úselos como puntos estériles en cualquier modelo.
Se eligen con todos los yacimientos a la vista. Para una prueba imparcial, dé las mismas reglas al propio modelo, que las aplica dentro de cada partición.</translation>
</message>
<message>
<source>Deposits (label 1) and non-deposits (label 0), with their evidence.</source>
<translation>Yacimientos (etiqueta 1) y puntos estériles (etiqueta 0), con su evidencia.</translation>
</message>
<message>
<source>Training samples</source>
<translation>Muestras de entrenamiento</translation>
</message>
<message>
<source>The non-deposits alone.</source>
<translation>Solo los puntos estériles.</translation>
</message>
<message>
<source>Target sheets</source>
<translation>Fichas de blancos</translation>
</message>
<message>
<source>Makes a PDF to hand over: a first page with the verdict and the whole map, then a page for each of the best targets.
A target's page has a close map, its coordinates, area and host rock, the best assays, the nearest known deposits, and the reasons and stability that its layer records.
To change the pages, save the layout template and open it with Project &gt; Layout Manager, in a project that holds the same layers.</source>
<translation>Crea un PDF para entregar: una primera página con el veredicto y todo el mapa, y luego una página por cada uno de los mejores blancos.
La página de un blanco tiene un mapa de detalle, sus coordenadas, área y roca caja, los mejores análisis, los yacimientos conocidos más cercanos, y los motivos y la estabilidad que registre su capa.
Para cambiar las páginas, guarde la plantilla de composición y ábrala con Proyecto &gt; Administrador de composiciones, en un proyecto que tenga las mismas capas.</translation>
</message>
<message>
<source>Polygons with a field called rank, as Ranked targets makes them.</source>
<translation>Polígonos con un campo llamado rank, como los que crea Blancos de exploración jerarquizados.</translation>
</message>
<message>
<source>Faults, geology or any other layers. Those that are in the project, or have a style file, keep their style.</source>
<translation>Fallas, geología u otras capas. Las que están en el proyecto, o tienen un archivo de estilo, conservan su estilo.</translation>
</message>
<message>
<source>Layers to draw</source>
<translation>Capas que dibujar</translation>
</message>
<message>
<source>How many of the best targets get a page.</source>
<translation>Cuántos de los mejores blancos reciben una página.</translation>
</message>
<message>
<source>Number of sheets</source>
<translation>Número de fichas</translation>
</message>
<message>
<source>The field, in one of the layers to draw, that names the rock. If not set, one with a name such as unit, lithology or formation.</source>
<translation>El campo, de una de las capas que dibujar, que nombra la roca. Si no se indica, uno con un nombre como unidad, litología o formation.</translation>
</message>
<message>
<source>Host rock field</source>
<translation>Campo de roca caja</translation>
</message>
<message>
<source>If not set, one with a name such as name, deposit or site.</source>
<translation>Si no se indica, uno con un nombre como nombre, yacimiento o site.</translation>
</message>
<message>
<source>Deposit names</source>
<translation>Nombres de los yacimientos</translation>
</message>
<message>
<source>The assays to list first, separated by commas. The most anomalous others follow.</source>
<translation>Los análisis que van primero, separados por comas. Siguen los más anómalos de los demás.</translation>
</message>
<message>
<source>The same atlas, to open and change in the layout designer.</source>
<translation>El mismo atlas, para abrirlo y cambiarlo en el diseñador de composiciones.</translation>
</message>
<message>
<source>Layout template</source>
<translation>Plantilla de composición</translation>
</message>
<message>
<source>Local singularity</source>
<translation>Singularidad local</translation>
</message>
<message>
<source>Gives Cheng's singularity index α, which brings out weak anomalies whatever their background. Below 2 is local enrichment, and above 2 depletion.
The windows start at the spacing of the samples that the raster was gridded from. For a grid from another program they are 3 to 11 cells wide; set wider ones if its cells are much finer than its samples.</source>
<translation>Da el índice de singularidad α de Cheng, que realza anomalías débiles sea cual sea su fondo. Bajo 2 hay enriquecimiento local, y sobre 2, empobrecimiento.
Las ventanas empiezan en el espaciamiento de las muestras con que se interpoló el ráster. Para una malla de otro programa miden de 3 a 11 celdas; indique otras mayores si sus celdas son mucho más finas que el muestreo.</translation>
</message>
<message>
<source>A raster of concentrations, not of their logarithms. Every band is used.</source>
<translation>Un ráster de concentraciones, no de sus logaritmos. Se usan todas las bandas.</translation>
</message>
<message>
<source>The windows' sides in cells: odd numbers, separated by commas. If not set, five that start at the sample spacing.</source>
<translation>Los lados de las ventanas, en celdas: números impares separados por comas. Si no se indica, cinco que empiezan en el espaciamiento de las muestras.</translation>
</message>
<message>
<source>Windows</source>
<translation>Ventanas</translation>
</message>
<message>
<source>Singularity</source>
<translation>Singularidad</translation>
</message>
<message>
<source>α for each band.</source>
<translation>α de cada banda.</translation>
</message>
<message>
<source>r² for each band, from 0 to 1.</source>
<translation>r² de cada banda, de 0 a 1.</translation>
</message>
<message>
<source>Fit of the power law</source>
<translation>Ajuste de la ley de potencia</translation>
</message>
<message>
<source>The windows must be whole numbers, such as 3,5,7.</source>
<translation>Las ventanas deben ser números enteros, como 3,5,7.</translation>
</message>
<message>
<source>Stacking: random forest, SVM and MaxEnt</source>
<translation>Apilamiento: bosque aleatorio, SVM y MaxEnt</translation>
</message>
<message>
<source>The Beishan paper's method. Each learner is tuned by grid search, and a logistic regression combines their out-of-fold predictions.
The learners and every stack of them are compared in one run, on hidden ground and by the paper's own test. The map is the stack of all the chosen learners.</source>
<translation>El método del artículo de Beishan (stacking). Cada clasificador se ajusta por búsqueda en cuadrícula, y una regresión logística combina sus predicciones fuera de partición.
Los clasificadores y todos sus apilamientos se comparan en una ejecución, en terreno oculto y con la prueba del propio artículo. El mapa es el apilamiento de todos los clasificadores elegidos.</translation>
</message>
<message>
<source>With only one, that learner is mapped alone.</source>
<translation>Si elige solo uno, el mapa se crea solo con ese clasificador.</translation>
</message>
<message>
<source>Learners</source>
<translation>Clasificadores</translation>
</message>
<message>
<source>Random forest</source>
<translation>Bosque aleatorio</translation>
</message>
<message>
<source>RBF suits most data. The paper describes the sigmoid.</source>
<translation>RBF sirve para la mayoría de los datos. El artículo describe el sigmoide.</translation>
</message>
<message>
<source>SVM kernel</source>
<translation>Núcleo de la SVM</translation>
</message>
<message>
<source>Sigmoid</source>
<translation>Sigmoide</translation>
</message>
<message>
<source>Linear</source>
<translation>Lineal</translation>
</message>
<message>
<source>By grid search with 10-fold validation. If off, each takes its usual settings.</source>
<translation>Por búsqueda en cuadrícula con validación de 10 particiones. Si se desactiva, cada uno usa su configuración habitual.</translation>
</message>
<message>
<source>Choose at least one learner.</source>
<translation>Elija al menos un clasificador.</translation>
</message>
<message>
<source>The share of the whole map that the targets cover. It is spent on open ground.</source>
<translation>La proporción de todo el mapa que cubren los blancos. Se reparte en terreno libre.</translation>
</message>
<message>
<source>Area budget (%)</source>
<translation>Área máxima (%)</translation>
</message>
<message>
<source>In metres. If not set, targets stay clear of the deposits' own surroundings, judged from their spacing. 0 keeps known ground.</source>
<translation>En metros. Si no se indica, los blancos evitan el entorno propio de los yacimientos, estimado por su espaciamiento. 0 conserva el terreno conocido.</translation>
</message>
<message>
<source>Least distance from known deposits</source>
<translation>Distancia mínima a yacimientos conocidos</translation>
</message>
<message>
<source>Larger patches of good ground are cut into several targets. If not set, a 100th of the budget, and at least nine cells.</source>
<translation>Las zonas favorables más grandes se dividen en varios blancos. Si no se indica, la centésima parte del área máxima, y al menos nueve celdas.</translation>
</message>
<message>
<source>Largest area of a target (km²)</source>
<translation>Área máxima de un blanco (km²)</translation>
</message>
<message>
<source>Smaller patches are dropped. If not set, specks of under four cells are, unless they are among the 50 best.</source>
<translation>Las zonas menores se descartan. Si no se indica, se descartan las de menos de cuatro celdas, salvo que estén entre las 50 mejores.</translation>
</message>
<message>
<source>Least area (km²)</source>
<translation>Área mínima (km²)</translation>
</message>
<message>
<source>Lakes, parks or others' licences: polygon layers, or rasters that are not 0 where the ground is closed. No target touches them.</source>
<translation>Lagos, parques o concesiones ajenas: capas de polígonos, o rásteres distintos de 0 donde el terreno está vedado. Ningún blanco los toca.</translation>
</message>
<message>
<source>Closed ground</source>
<translation>Terreno vedado</translation>
</message>
<message>
<source>The project's name, which heads each page.</source>
<translation>El nombre del proyecto, que encabeza cada página.</translation>
</message>
<message>
<source>Title</source>
<translation>Título</translation>
</message>
<message>
<source>A PDF to hand over: the verdict and the map, then a page for each of the best targets.</source>
<translation>Un PDF para entregar: el veredicto y el mapa, y luego una página por cada uno de los mejores blancos.</translation>
</message>
<message>
<source>Ranked targets</source>
<translation>Blancos de exploración jerarquizados</translation>
</message>
<message>
<source>Cuts the best ground of a map into compact targets, each grown from its own peak, and ranks them by their highest score.
With the deposits, targets keep to new ground. With the saved model and its evidence, each target gets its reasons and its stability.
Save as .gpx to take the peaks into the field.</source>
<translation>Divide el mejor terreno de un mapa en blancos compactos, cada uno crecido desde su propio máximo, y los jerarquiza por su mayor puntuación.
Con los yacimientos, los blancos se limitan a terreno nuevo. Con el modelo guardado y su evidencia, cada blanco recibe sus motivos y su estabilidad.
Guarde como .gpx para llevar los máximos al campo.</translation>
</message>
<message>
<source>The model that made the raster, for the reasons.</source>
<translation>El modelo que creó el ráster, para dar los motivos.</translation>
</message>
<message>
<source>Polygons, the best first.</source>
<translation>Polígonos, los mejores primero.</translation>
</message>
<message>
<source>Geological units to raster</source>
<translation>Unidades geológicas a ráster</translation>
</message>
<message>
<source>Gives the unit at each cell's centre, with the units' names, so that models treat it as categories and not as numbers. Where units overlap, the smaller lies on top.</source>
<translation>Da la unidad en el centro de cada celda, con los nombres de las unidades, para que los modelos la traten como categorías y no como números. Donde las unidades se superponen, la menor queda encima.</translation>
</message>
<message>
<source>Codes from 1, in the order of the units' names.</source>
<translation>Códigos desde 1, en el orden de los nombres de las unidades.</translation>
</message>
<message>
<source>Units</source>
<translation>Unidades</translation>
</message>
<message>
<source>Score a map against deposits</source>
<translation>Evaluar un mapa con yacimientos</translation>
</message>
<message>
<source>Ranks deposits among the cells of any raster, from any tool, and gives the AUC and the share of deposits in the best 10% of the ground, with intervals.
It is a fair test only if these deposits did not help to make the map. This plugin's maps know their own deposits, and are never scored on them.</source>
<translation>Ordena los yacimientos entre las celdas de cualquier ráster, de cualquier herramienta, y da el AUC y la proporción de yacimientos en el mejor 10% del terreno, con intervalos.
Solo es una prueba justa si estos yacimientos no sirvieron para hacer el mapa. Los mapas de este complemento conocen sus propios yacimientos y nunca se puntúan con ellos.</translation>
</message>
<message>
<source>The verdict, the map and the capture curve.</source>
<translation>El veredicto, el mapa y la curva de captura.</translation>
</message>
<message>
<source>Weights of evidence</source>
<translation>Pesos de evidencia</translation>
</message>
<message>
<source>The classical method, after Bonham-Carter. Categorical and two-valued bands get a weight for each class; the others are cut where the studentised contrast peaks. Ground without data weighs nothing.
The report shows the contrast curves, and tests whether the bands repeat each other.</source>
<translation>El método clásico, según Bonham-Carter. Las bandas categóricas y binarias reciben un peso por clase; las demás se cortan donde el contraste estudentizado es máximo. El terreno sin datos tiene peso cero.
El informe muestra las curvas de contraste y comprueba si las bandas son redundantes.</translation>
</message>
<message>
<source>Bands that repeat each other share one say. If off, every weight is added in full, as in the classical method.</source>
<translation>Las bandas redundantes comparten un solo voto. Si se desactiva, cada peso se suma entero, como en el método clásico.</translation>
</message>
<message>
<source>Count repeated bands once</source>
<translation>Contar una vez las bandas redundantes</translation>
</message>
<message>
<source>W+, W−, the contrast and its studentised value, for each class of each band.</source>
<translation>W+, W−, el contraste y su valor estudentizado, para cada clase de cada banda.</translation>
</message>
<message>
<source>Weights</source>
<translation>Pesos</translation>
</message>
<message>
<source>Expected {wanted}, but got {given}.</source>
<translation>Se esperaba {wanted}, pero se recibió {given}.</translation>
</message>
<message>
<source>“{name}” is not one of: {names}.</source>
<translation>“{name}” no es uno de estos: {names}.</translation>
</message>
<message>
<source>“{name}” must be a number above 0.</source>
<translation>“{name}” debe ser un número mayor que 0.</translation>
</message>
<message>
<source>There is no file “{path}”.</source>
<translation>No existe el archivo “{path}”.</translation>
</message>
<message>
<source>Give either a study grid, or a study area and a cell size.</source>
<translation>Indique o bien una malla de estudio, o bien un área de estudio y un tamaño de celda.</translation>
</message>
<message>
<source>Junctions found: {count:,}.</source>
<translation>Intersecciones encontradas: {count}.</translation>
</message>
<message>
<source>Choose the field that names the surveys, or give rock units.</source>
<translation>Elija el campo que indica los levantamientos, o indique unidades litológicas.</translation>
</message>
<message>
<source>Choose the field that names the rock units.</source>
<translation>Elija el campo que nombra las unidades litológicas.</translation>
</message>
<message>
<source>The error map is kriging's. That of inverse distance is greater.</source>
<translation>El mapa de error es el del kriging. El de la distancia inversa es mayor.</translation>
</message>
<message>
<source>Give either a DEM or basins.</source>
<translation>Indique un MDE o cuencas, no ambos.</translation>
</message>
<message>
<source>Streams are traced on a DEM. With basins, leave that output out.</source>
<translation>Los cauces se trazan sobre un MDE. Con cuencas, omita esa salida.</translation>
</message>
<message>
<source>Extent</source>
<translation>Extensión</translation>
</message>
<message>
<source>An extent is west, south, east and north, and needs its CRS.</source>
<translation>Una extensión es oeste, sur, este y norte, y necesita su SRC.</translation>
</message>
<message>
<source>The extent has no CRS, and may be in degrees. End it with one: [EPSG:4326]</source>
<translation>La extensión no tiene SRC y puede estar en grados. Añada uno al final: [EPSG:4326]</translation>
</message>
<message>
<source>The grid's CRS is not in true lengths. Make one with make_grid.</source>
<translation>El SRC de la malla no conserva las longitudes reales. Cree una con make_grid.</translation>
</message>
<message>
<source>This map is untested: it follows from assumptions, and no deposit has checked it.</source>
<translation>Este mapa no está probado: se deriva de supuestos, y ningún yacimiento lo ha comprobado.</translation>
</message>
<message>
<source>It ranks the ground; it is not the chance of a mine. The report lists every assumption, and one that is wrong makes the map wrong.</source>
<translation>Ordena el terreno; no es la probabilidad de una mina. El informe enumera cada supuesto, y uno erróneo hace erróneo el mapa.</translation>
</message>
<message>
<source>No layer stands for these parts of the mineral system: {names}.</source>
<translation>Ninguna capa representa estas partes del sistema mineral: {names}.</translation>
</message>
<message>
<source>Rasters are written as GeoTIFF: end “{path}” in .tif.</source>
<translation>Los rásteres se escriben como GeoTIFF: termine “{path}” en .tif.</translation>
</message>
<message>
<source>Give one raster here, not {count}.</source>
<translation>Indique aquí un ráster, no {count}.</translation>
</message>
<message>
<source>The raster has only {count} bands.</source>
<translation>El ráster solo tiene {count} bandas.</translation>
</message>
<message>
<source>“{name}” is constant, so it has no classes.</source>
<translation>“{name}” es constante, así que no tiene clases.</translation>
</message>
<message>
<source>The reasons need both the saved model and its evidence.</source>
<translation>Los motivos requieren tanto el modelo guardado como su evidencia.</translation>
</message>
<message>
<source>This model holds no plan, so it cannot build evidence from raw layers. Give its bands as Evidence, or save a model from Make a prospectivity map.</source>
<translation>Este modelo no contiene un plan, así que no puede construir evidencia con capas originales. Indique sus bandas como Evidencia, o guarde un modelo desde Crear un mapa de prospectividad.</translation>
</message>
<message>
<source>The deposits cannot test this map. {reason}</source>
<translation>Los yacimientos no pueden probar este mapa. {reason}</translation>
</message>
<message>
<source>Only the recommended ensemble can use closeness to deposits.</source>
<translation>Solo el ensamble recomendado puede usar la cercanía a yacimientos.</translation>
</message>
<message>
<source>Give the known deposits. If there are none, choose a deposit type.</source>
<translation>Indique los yacimientos conocidos. Si no hay, elija un tipo de yacimiento.</translation>
</message>
<message>
<source>That method, or looking near known deposits, needs deposits. Give them.</source>
<translation>Ese método, o buscar cerca de yacimientos conocidos, requiere yacimientos. Indíquelos.</translation>
</message>
<message>
<source>1. Start here</source>
<translation>1. Empiece aquí</translation>
</message>
<message>
<source>2. Evidence</source>
<translation>2. Evidencia</translation>
</message>
<message>
<source>3. Geochemistry</source>
<translation>3. Geoquímica</translation>
</message>
<message>
<source>4. Geophysics</source>
<translation>4. Geofísica</translation>
</message>
<message>
<source>5. Models</source>
<translation>5. Modelos</translation>
</message>
<message>
<source>6. Targets</source>
<translation>6. Blancos de exploración</translation>
</message>
<message>
<source>Cancelled. No file was changed.</source>
<translation>Cancelado. No se modificó ningún archivo.</translation>
</message>
<message>
<source>FAILED ITS TEST</source>
<translation>NO SUPERÓ LA PRUEBA</translation>
</message>
<message>
<source>There are no targets.</source>
<translation>No hay blancos.</translation>
</message>
<message>
<source>Its highest ground, which is no guide: {count} of {total:,} targets</source>
<translation>Sus mayores puntuaciones, que no sirven de guía: {count} de {total} blancos</translation>
</message>
<message>
<source>The best {count} of {total:,} targets</source>
<translation>Los {count} mejores de {total} blancos</translation>
</message>
<message>
<source>Easting, northing</source>
<translation>Este, norte</translation>
</message>
<message>
<source>Latitude, longitude</source>
<translation>Latitud, longitud</translation>
</message>
<message>
<source>Rank</source>
<translation>Puesto</translation>
</message>
<message>
<source>Area</source>
<translation>Área</translation>
</message>
<message>
<source>Main reason</source>
<translation>Motivo principal</translation>
</message>
<message>
<source>None of the polygon layers to draw has a field called “{name}”.</source>
<translation>Ninguna de las capas de polígonos que dibujar tiene un campo llamado “{name}”.</translation>
</message>
<message>
<source>Geological contacts</source>
<translation>Contactos geológicos</translation>
</message>
<message>
<source>Highest ground (failed map)</source>
<translation>Máximos (mapa fallido)</translation>
</message>
<message>
<source>Best targets</source>
<translation>Mejores blancos</translation>
</message>
<message>
<source>Other targets</source>
<translation>Otros blancos</translation>
</message>
<message>
<source>This target (failed map)</source>
<translation>Este blanco (mapa fallido)</translation>
</message>
<message>
<source>This target</source>
<translation>Este blanco</translation>
</message>
<message>
<source>“{name}” cannot be written. Is the disk full?</source>
<translation>No se puede escribir “{name}”. ¿Está lleno el disco?</translation>
</message>
<message>
<source>Target {rank}</source>
<translation>Blanco {rank}</translation>
</message>
<message>
<source>The score around it</source>
<translation>La puntuación en su entorno</translation>
</message>
<message>
<source>The whole map</source>
<translation>Todo el mapa</translation>
</message>
<message>
<source>The ground</source>
<translation>El terreno</translation>
</message>
<message>
<source>Highest score</source>
<translation>Puntuación máxima</translation>
</message>
<message>
<source>Host rock</source>
<translation>Roca caja</translation>
</message>
<message>
<source>Unmapped</source>
<translation>Sin cartografiar</translation>
</message>
<message>
<source>Best assays</source>
<translation>Mejores análisis</translation>
</message>
<message>
<source>Element</source>
<translation>Elemento</translation>
</message>
<message>
<source>Highest</source>
<translation>Máximo</translation>
</message>
<message>
<source>Survey median</source>
<translation>Mediana general</translation>
</message>
<message>
<source>In the survey</source>
<translation>Posición</translation>
</message>
<message>
<source>Nearest known deposits</source>
<translation>Yacimientos conocidos más cercanos</translation>
</message>
<message>
<source>No deposits were given.</source>
<translation>No se indicaron yacimientos.</translation>
</message>
<message>
<source>Unnamed</source>
<translation>Sin nombre</translation>
</message>
<message>
<source>Stability</source>
<translation>Estabilidad</translation>
</message>
<message>
<source>Not measured: it needs the model.</source>
<translation>Sin medir: requiere el modelo.</translation>
</message>
<message>
<source>How often this ground stays among the targets when the model is fitted again with part of the area left out.</source>
<translation>Con qué frecuencia este terreno sigue entre los blancos al reajustar el modelo sin una parte del área.</translation>
</message>
<message>
<source>Why here</source>
<translation>Por qué aquí</translation>
</message>
<message>
<source>No reasons are recorded: they need the model and its evidence.</source>
<translation>No hay motivos registrados: requieren el modelo y su evidencia.</translation>
</message>
<message>
<source>Each bar is that reason's share of all that raises the score at the peak.</source>
<translation>Cada barra es la parte de ese motivo en todo lo que eleva la puntuación en el máximo.</translation>
</message>
<message>
<source>“{folder}” holds files that the demo would replace. Choose an empty folder.</source>
<translation>“{folder}” contiene archivos que la demostración reemplazaría. Elija una carpeta vacía.</translation>
</message>
<message>
<source>Synthetic gold district: none of this is real</source>
<translation>Distrito aurífero sintético: nada de esto es real</translation>
</message>
<message>
<source>Mineral Prospectivity</source>
<translation>Prospectividad mineral</translation>
</message>
<message>
<source>Make a prospectivity map…</source>
<translation>Crear un mapa de prospectividad…</translation>
</message>
<message>
<source>Make the demo district…</source>
<translation>Crear el distrito de demostración…</translation>
</message>
<message>
<source>Open a recipe in the modeler</source>
<translation>Abrir una receta en el modelador</translation>
</message>
<message>
<source>Install missing libraries…</source>
<translation>Instalar las bibliotecas que faltan…</translation>
</message>
<message>
<source>Download {packages} with pip, into this folder of your QGIS profile?

{folder}

The libraries that came with QGIS are not changed.</source>
<translation>¿Descargar {packages} con pip en esta carpeta de su perfil de QGIS?

{folder}

Las bibliotecas incluidas con QGIS no se modifican.</translation>
</message>
<message>
<source>Installing. This takes about a minute.</source>
<translation>Instalando. Tarda alrededor de un minuto.</translation>
</message>
<message>
<source>Some algorithms need Python packages that QGIS lacks: {packages}.</source>
<translation>Algunos algoritmos necesitan paquetes de Python que QGIS no tiene: {packages}.</translation>
</message>
<message>
<source>Install…</source>
<translation>Instalar…</translation>
</message>
<message>
<source>The libraries are installed. Every algorithm is ready.</source>
<translation>Las bibliotecas están instaladas. Todos los algoritmos están listos.</translation>
</message>
<message>
<source>The installation failed.</source>
<translation>La instalación falló.</translation>
</message>
<message>
<source>Give {name} as a file, or as: ogr:dbname='file.gpkg' table="layer"</source>
<translation>Indique {name} como archivo, o como: ogr:dbname='file.gpkg' table="layer"</translation>
</message>
<message>
<source>“{path}” is open in the project as “{name}”. Remove that layer, or choose another file name.</source>
<translation>“{path}” está abierto en el proyecto como “{name}”. Quite esa capa o elija otro nombre de archivo.</translation>
</message>
<message>
<source>{name} must be a number.</source>
<translation>{name} debe ser un número.</translation>
</message>
<message>
<source>Algorithm</source>
<translation>Algoritmo</translation>
</message>
<message>
<source> (selected features)</source>
<translation> (objetos espaciales seleccionados)</translation>
</message>
<message>
<source>{name} is needed, but was not given.</source>
<translation>Se necesita {name}, pero no se indicó.</translation>
</message>
<message>
<source>“{name}” is not a vector layer.</source>
<translation>“{name}” no es una capa vectorial.</translation>
</message>
<message>
<source>The filter cannot be used: {reason}</source>
<translation>No se puede usar el filtro: {reason}</translation>
</message>
<message>
<source>“{name}” is not a raster.</source>
<translation>“{name}” no es un ráster.</translation>
</message>
<message>
<source>Values of “{name}”, which is not a file</source>
<translation>Valores de “{name}”, que no es un archivo</translation>
</message>
<message>
<source>The layer for {name} cannot be opened: {value}</source>
<translation>No se puede abrir la capa para {name}: {value}</translation>
</message>
<message>
<source>Convert a Geosoft .grd file first, with Import Geosoft grid (prospectivity:importgrid).</source>
<translation>Convierta antes un archivo .grd de Geosoft con Importar malla de Geosoft (prospectivity:importgrid).</translation>
</message>
<message>
<source>What the band is called in reports and saved models. If not set, it is named after the input layer, which in a model is only another step's output.</source>
<translation>Cómo se llama la banda en informes y modelos guardados. Si no se indica, toma el nombre de la capa de entrada, que en un modelo es solo la salida de otro paso.</translation>
</message>
<message>
<source>Name of the band</source>
<translation>Nombre de la banda</translation>
</message>
<message>
<source>All files</source>
<translation>Todos los archivos</translation>
</message>
<message>
<source>Report</source>
<translation>Informe</translation>
</message>
<message>
<source>Recipe: stacking (Beishan paper)</source>
<translation>Receta: apilamiento (artículo de Beishan)</translation>
</message>
<message>
<source>The Beishan paper's whole workflow: distances and densities of faults and intrusions, singularity of five pathfinders and a principal component, then random forest, SVM and MaxEnt stacked. To change it, choose Plugins &gt; Mineral Prospectivity &gt; Open a recipe in the modeler.</source>
<translation>Todo el flujo de trabajo del artículo de Beishan: distancias y densidades de fallas e intrusivos, singularidad de cinco elementos guía y un componente principal, y luego el apilamiento de bosque aleatorio, SVM y MaxEnt. Para modificarlo, elija Complementos &gt; Prospectividad mineral &gt; Abrir una receta en el modelador.</translation>
</message>
<message>
<source>Recipe: GBDT-SVM (Lhasa paper)</source>
<translation>Receta: GBDT-SVM (artículo de Lhasa)</translation>
</message>
<message>
<source>The Lhasa paper's whole workflow: elements, their balance, stratigraphic entropy, distance to faults and magnetics, with non-deposits kept off faults and anomalies, then three SVMs tuned by particle swarm. To change it, choose Plugins &gt; Mineral Prospectivity &gt; Open a recipe in the modeler.</source>
<translation>Todo el flujo de trabajo del artículo de Lhasa: elementos, su balance, entropía estratigráfica, distancia a fallas y magnetometría, con los puntos estériles lejos de fallas y anomalías, y luego tres SVM ajustadas por enjambre de partículas. Para modificarlo, elija Complementos &gt; Prospectividad mineral &gt; Abrir una receta en el modelador.</translation>
</message>
<message>
<source>{package} {version} (needs {oldest})</source>
<translation>{package} {version} (requiere {oldest})</translation>
</message>
<message>
<source>These Python packages in your QGIS are too old for Mineral Prospectivity: {packages}. Install a newer QGIS, or update them in the way that they were installed.</source>
<translation>Estos paquetes de Python de su QGIS son demasiado antiguos para Prospectividad mineral: {packages}. Instale un QGIS más reciente, o actualícelos del mismo modo en que se instalaron.</translation>
</message>
<message>
<source>This needs Python packages that QGIS lacks: {packages}. Choose Plugins &gt; Mineral Prospectivity &gt; Install missing libraries, or run this command:</source>
<translation>Esto necesita paquetes de Python que QGIS no tiene: {packages}. Elija Complementos &gt; Prospectividad mineral &gt; Instalar las bibliotecas que faltan, o ejecute este comando:</translation>
</message>
<message>
<source>{name}: {share:.1%}</source>
<translation>{name}: {share:.1%}</translation>
</message>
<message>
<source>{name}: {area} km² ({share:.1%})</source>
<translation>{name}: {area} km² ({share:.1%})</translation>
</message>
<message>
<source>Deposit</source>
<translation>Yacimiento</translation>
</message>
<message>
<source>Non-deposit</source>
<translation>Punto estéril</translation>
</message>
<message>
<source>No known deposit: first ten</source>
<translation>Sin yacimiento conocido: diez primeros</translation>
</message>
<message>
<source>No known deposit</source>
<translation>Sin yacimiento conocido</translation>
</message>
<message>
<source>Holds a known deposit</source>
<translation>Con yacimiento conocido</translation>
</message>
<message>
<source>Most of the best ground</source>
<translation>Más del mejor terreno</translation>
</message>
<message>
<source>Some of the best ground</source>
<translation>Algo del mejor terreno</translation>
</message>
<message>
<source>None of the best ground</source>
<translation>Nada del mejor terreno</translation>
</message>
<message>
<source>Not mapped</source>
<translation>Fuera del mapa</translation>
</message>
<message>
<source>do not rely on these</source>
<translation>no se fíe de ellos</translation>
</message>
<message>
<source>Under 2 times the threshold</source>
<translation>Menos de 2 veces el umbral</translation>
</message>
<message>
<source>2 to 5 times the threshold</source>
<translation>De 2 a 5 veces el umbral</translation>
</message>
<message>
<source>5 times the threshold or more</source>
<translation>5 veces el umbral o más</translation>
</message>
<message>
<source>“{style}” may style another file, so “{name}” is saved without a style.</source>
<translation>“{style}” puede ser el estilo de otro archivo, así que “{name}” se guarda sin estilo.</translation>
</message>
<message>
<source>The column “{name}” may qualify “{left}” or “{right}”. Name it after its element, as in {left}_qualifier.</source>
<translation>La columna “{name}” podría calificar a “{left}” o a “{right}”. Nómbrela según su elemento, como {left}_qualifier.</translation>
</message>
<message>
<source>its many negative values look like signed measurements; choose that option</source>
<translation>sus muchos valores negativos parecen mediciones con signo; elija esa opción</translation>
</message>
<message>
<source>empty</source>
<translation>vacío</translation>
</message>
<message>
<source>constant</source>
<translation>constante</translation>
</message>
<message>
<source>nearly all below detection</source>
<translation>casi todo bajo el límite de detección</translation>
</message>
<message>
<source>“{name}” is not one of these, or could mean several: {names}.</source>
<translation>“{name}” no es ninguno de estos, o podría referirse a varios: {names}.</translation>
</message>
<message>
<source>Commas are read as decimal marks. If they mark thousands, set Decimal mark.</source>
<translation>Las comas se leen como separadores decimales. Si separan miles, indique el Separador decimal.</translation>
</message>
<message>
<source>“{name}” looks like signed measurements, and is kept as it is.</source>
<translation>“{name}” parece contener mediciones con signo y se conserva tal cual.</translation>
</message>
<message>
<source>“{old}” is renamed “{new}”, as another name differs from it only in case.</source>
<translation>“{old}” pasa a llamarse “{new}”, pues otro nombre solo difiere de él en las mayúsculas.</translation>
</message>
<message>
<source>Analytes</source>
<translation>Analitos</translation>
</message>
<message>
<source>“{name}” has a row for each analyte: its {rows:,} rows are {count:,} samples.</source>
<translation>“{name}” tiene una fila por analito: sus {rows} filas son {count} muestras.</translation>
</message>
<message>
<source>“{name}” has a row for each analyte, but its column of values was not found. Rename that to Value.</source>
<translation>“{name}” tiene una fila por analito, pero no se encontró su columna de valores. Llámela Value.</translation>
</message>
<message>
<source>These hold serial numbers or coordinates, and are no elements: {names}.</source>
<translation>Estas contienen números correlativos o coordenadas, y no son elementos: {names}.</translation>
</message>
<message>
<source>Some values of “{name}” are in “{unit}”, which is no known concentration.</source>
<translation>Algunos valores de “{name}” están en “{unit}”, que no es una unidad de concentración conocida.</translation>
</message>
<message>
<source>The samples have none of these: {names}.</source>
<translation>Las muestras no tienen ninguno de estos: {names}.</translation>
</message>
<message>
<source>Not in the samples, and left out: {names}.</source>
<translation>No están en las muestras, y se omiten: {names}.</translation>
</message>
<message>
<source>“{name}” has no points.</source>
<translation>“{name}” no tiene puntos.</translation>
</message>
<message>
<source>Bands</source>
<translation>Bandas</translation>
</message>
<message>
<source>better detected in another column</source>
<translation>mejor detectado en otra columna</translation>
</message>
<message>
<source>The field “{field}” of “{name}” cannot be used: {reason}.</source>
<translation>No se puede usar el campo “{field}” de “{name}”: {reason}.</translation>
</message>
<message>
<source>Columns left out: {names}.</source>
<translation>Columnas omitidas: {names}.</translation>
</message>
<message>
<source>“{name}” has no usable column of an element. Choose the fields yourself.</source>
<translation>“{name}” no tiene ninguna columna utilizable de un elemento. Elija usted los campos.</translation>
</message>
<message>
<source>Values below detection are halved (half the limit) or estimated (from the values under the limit). Those over range are taken at the upper limit.</source>
<translation>Los valores bajo el límite de detección se toman a la mitad del límite o se estiman (con los valores medidos bajo él). Los que exceden el rango se toman al límite superior.</translation>
</message>
<message>
<source>Detected</source>
<translation>Detectados</translation>
</message>
<message>
<source>Halved</source>
<translation>A la mitad</translation>
</message>
<message>
<source>Estimated</source>
<translation>Estimados</translation>
</message>
<message>
<source>Over range</source>
<translation>Sobre el rango</translation>
</message>
<message>
<source>Missing</source>
<translation>Faltantes</translation>
</message>
<message>
<source>Field</source>
<translation>Campo</translation>
</message>
<message>
<source>“{name}”: text that is no number is taken as missing, such as {texts}.</source>
<translation>“{name}”: el texto que no es un número se toma como valor faltante, por ejemplo {texts}.</translation>
</message>
<message>
<source>In {count:,} rows several elements are 0 together: taken as not analysed.</source>
<translation>En {count} filas varios elementos valen 0 a la vez: se toman como no analizados.</translation>
</message>
<message>
<source>The model must be a scikit-learn classifier, such as Ensemble(), not {given}.</source>
<translation>El modelo debe ser un clasificador de scikit-learn, como Ensemble(), no {given}.</translation>
</message>
<message>
<source>{name} must be one of {choices}, not {value}.</source>
<translation>{name} debe ser uno de {choices}, no {value}.</translation>
</message>
<message>
<source>The ensemble takes 1 to 100 layouts, of 1 to 1,000 trees a panel.</source>
<translation>El ensamble admite de 1 a 100 disposiciones, con 1 a 1000 árboles por panel.</translation>
</message>
<message>
<source>“{name}” holds categories, which have no order, and is left out.</source>
<translation>“{name}” contiene categorías, que no tienen orden, y se omite.</translation>
</message>
<message>
<source>Correlation needs at least two bands that are not categories.</source>
<translation>La correlación necesita al menos dos bandas que no sean categóricas.</translation>
</message>
<message>
<source>Pairs of bands that correlate at {threshold:g} or more, either way: {count}.</source>
<translation>Pares de bandas con correlación de {threshold:g} o más, positiva o negativa: {count}.</translation>
</message>
<message>
<source>“{name}” mixes points and lines. Give them as separate layers.</source>
<translation>“{name}” mezcla puntos y líneas. Indíquelos en capas separadas.</translation>
</message>
<message>
<source>A radius of {radius} is less than half a cell of {cell}. The radius is in metres: {better} or more would do.</source>
<translation>Un radio de {radius} es menor que media celda de {cell}. El radio va en metros: serviría {better} o más.</translation>
</message>
<message>
<source>The weights in “{field}” must be numbers, and none may be negative.</source>
<translation>Los pesos de “{field}” deben ser números, y ninguno puede ser negativo.</translation>
</message>
<message>
<source>“{name}”: {count:,} features without a weight are left out.</source>
<translation>“{name}”: se omiten {count} objetos espaciales sin peso.</translation>
</message>
<message>
<source>“{name}”: {count:,} polygons have no unit name, and count as unmapped.</source>
<translation>“{name}”: {count} polígonos no tienen nombre de unidad y cuentan como sin cartografiar.</translation>
</message>
<message>
<source>The field “{field}” of “{name}” names no unit.</source>
<translation>El campo “{field}” de “{name}” no nombra ninguna unidad.</translation>
</message>
<message>
<source>“{name}” has no lines.</source>
<translation>“{name}” no tiene líneas.</translation>
</message>
<message>
<source>“{name}” covers no ground in {crs}.</source>
<translation>“{name}” no cubre ningún terreno en {crs}.</translation>
</message>
<message>
<source>{crs} is not in true lengths here. Choose a projected CRS, or none.</source>
<translation>{crs} no da longitudes reales aquí. Elija un SRC proyectado, o ninguno.</translation>
</message>
<message>
<source>The grid has {width:,} × {height:,} cells of {size}, in {crs}.</source>
<translation>La malla tiene {width} × {height} celdas de {size}, en {crs}.</translation>
</message>
<message>
<source>The membership of “{name}” has “{text}” where a number belongs.</source>
<translation>La pertenencia de “{name}” tiene “{text}” donde debe ir un número.</translation>
</message>
<message>
<source>“{name}” needs one of the functions {functions}, and a spread above 0.</source>
<translation>“{name}” necesita una de las funciones {functions} y una dispersión mayor que 0.</translation>
</message>
<message>
<source>The midpoint of “{name}” must be above its least value.</source>
<translation>El punto medio de “{name}” debe ser mayor que su valor mínimo.</translation>
</message>
<message>
<source>“{name}” holds no rock units. If it holds codes, name it as categorical.</source>
<translation>“{name}” no contiene unidades litológicas. Si contiene códigos, indíquela como categórica.</translation>
</message>
<message>
<source>“{name}” has no unit called “{unit}”. Its units are: {units}.</source>
<translation>“{name}” no tiene una unidad llamada “{unit}”. Sus unidades son: {units}.</translation>
</message>
<message>
<source>The score of “{unit}” must be from 0 to 1.</source>
<translation>La puntuación de “{unit}” debe estar entre 0 y 1.</translation>
</message>
<message>
<source>“{name}” is left out: {reason}.</source>
<translation>Se omite “{name}”: {reason}.</translation>
</message>
<message>
<source>No band is left to combine.</source>
<translation>No queda ninguna banda que combinar.</translation>
</message>
<message>
<source>The weight of “{name}” must be from 0 to 100.</source>
<translation>El peso de “{name}” debe estar entre 0 y 100.</translation>
</message>
<message>
<source>its weight is 0</source>
<translation>su peso es 0</translation>
</message>
<message>
<source>it has no data here</source>
<translation>no tiene datos aquí</translation>
</message>
<message>
<source>its units were given no scores</source>
<translation>no se puntuaron sus unidades</translation>
</message>
<message>
<source>it is the same everywhere</source>
<translation>es igual en todas partes</translation>
</message>
<message>
<source>“{name}”: membership {function}, midpoint {midpoint:.4g}, spread {spread:.4g}.</source>
<translation>“{name}”: pertenencia {function}, punto medio {midpoint:.4g}, dispersión {spread:.4g}.</translation>
</message>
<message>
<source>{count:,} of {total:,} samples are anomalous in at least one element.</source>
<translation>{count} de {total} muestras son anómalas en al menos un elemento.</translation>
</message>
<message>
<source>“{name}” has too few different values for more than {count} classes.</source>
<translation>“{name}” tiene muy pocos valores distintos para más de {count} clases.</translation>
</message>
<message>
<source>Low</source>
<translation>Baja</translation>
</message>
<message>
<source>Moderate</source>
<translation>Moderada</translation>
</message>
<message>
<source>High</source>
<translation>Alta</translation>
</message>
<message>
<source>Very high</source>
<translation>Muy alta</translation>
</message>
<message>
<source>Very low</source>
<translation>Muy baja</translation>
</message>
<message>
<source>Class {number}</source>
<translation>Clase {number}</translation>
</message>
<message>
<source>C-A classes</source>
<translation>Clases C-A</translation>
</message>
<message>
<source>“{name}” holds fewer breaks than were asked for: its concentration–area plot has {real} of {asked}. The other class limits are arbitrary.</source>
<translation>“{name}” tiene menos quiebres de los pedidos: su gráfico de concentración–área tiene {real} de {asked}. Los demás límites de clase son arbitrarios.</translation>
</message>
<message>
<source>“{name}” holds fewer breaks than were asked for: it follows one power law, with no break. The class limits are arbitrary.</source>
<translation>“{name}” tiene menos quiebres de los pedidos: sigue una sola ley de potencia, sin quiebres. Los límites de clase son arbitrarios.</translation>
</message>
<message>
<source>The field names {count:,} surveys; the limit is {limit}. Choose the field that holds the survey, laboratory or year.</source>
<translation>El campo indica {count} levantamientos; el límite es {limit}. Elija el campo que contiene el levantamiento, el laboratorio o el año.</translation>
</message>
<message>
<source>No sample lies on a unit of “{name}”. Check the CRS of each.</source>
<translation>Ninguna muestra está sobre una unidad de “{name}”. Revise el SRC de cada capa.</translation>
</message>
<message>
<source>{count:,} samples lie on no rock unit, and are not levelled.</source>
<translation>{count} muestras no están sobre ninguna unidad litológica, y no se nivelan.</translation>
</message>
<message>
<source>The field names fewer than two surveys: nothing is levelled.</source>
<translation>El campo indica menos de dos levantamientos: no se nivela nada.</translation>
</message>
<message>
<source>These do not meet the largest survey, so they are brought to its median, which also removes any real difference: {names}.</source>
<translation>Estos no tocan el levantamiento mayor, así que se llevan a su mediana, lo que elimina también cualquier diferencia real: {names}.</translation>
</message>
<message>
<source>{count:,} samples name no survey, and are not levelled.</source>
<translation>{count} muestras no indican levantamiento, y no se nivelan.</translation>
</message>
<message>
<source>Too few samples, or mostly below detection, and so not levelled: {names}.</source>
<translation>Sin nivelar, por tener muy pocas muestras o estar casi todo bajo el límite de detección: {names}.</translation>
</message>
<message>
<source>Too sparse for principal components, and left out: {names}.</source>
<translation>Se omiten por tener muy pocos datos para los componentes principales: {names}.</translation>
</message>
<message>
<source>Principal components need at least three well-sampled elements.</source>
<translation>Los componentes principales necesitan al menos tres elementos bien muestreados.</translation>
</message>
<message>
<source>Principal components need at least three samples.</source>
<translation>Los componentes principales necesitan al menos tres muestras.</translation>
</message>
<message>
<source>For principal components, {rows:,} rows that lack most elements are left out, and {values:,} missing values are filled so as to tilt no ratio.</source>
<translation>Para los componentes principales se omiten {rows} filas que carecen de la mayoría de los elementos, y se rellenan {values} valores faltantes sin sesgar ningún cociente.</translation>
</message>
<message>
<source>A balance needs elements on both sides, and none on both.</source>
<translation>Un balance necesita elementos en ambos lados, y ninguno en los dos a la vez.</translation>
</message>
<message>
<source>Scores are given for samples, not for gridded elements.</source>
<translation>Las puntuaciones se dan para muestras, no para elementos interpolados.</translation>
</message>
<message>
<source>“{name}” has negative values. Log-ratios need concentrations.</source>
<translation>“{name}” tiene valores negativos. Los log-cocientes necesitan concentraciones.</translation>
</message>
<message>
<source>{count:,} samples lie within {distance} of known deposits, more than chance would put there. A new deposit would have none, so they are set aside before any gridding.</source>
<translation>{count:,} muestras están a menos de {distance} de yacimientos conocidos, más de las que pondría el azar. Un yacimiento nuevo no tendría ninguna, así que se apartan antes de interpolar.</translation>
</message>
<message>
<source>“{name}” cannot be made again from its samples ({reason}). Grid it anew.</source>
<translation>«{name}» no se puede rehacer a partir de sus muestras ({reason}). Interpólela de nuevo.</translation>
</message>
<message>
<source>“{name}” holds samples that were taken at the known deposits, and they cannot be set aside. Grid the samples again with this plugin, and leave the file as it is.</source>
<translation>«{name}» contiene muestras tomadas en los yacimientos conocidos, y no se pueden apartar. Interpole de nuevo las muestras con este complemento y no modifique el archivo.</translation>
</message>
<message>
<source>Singularity needs at least two different window sizes.</source>
<translation>La singularidad necesita al menos dos tamaños de ventana distintos.</translation>
</message>
<message>
<source>The singularity windows are {sides} cells wide.</source>
<translation>Las ventanas de singularidad miden {sides} celdas.</translation>
</message>
<message>
<source>The smallest singularity window is {side} wide, but the samples are about {apart} apart. The result shows where the samples are, more than where the anomalies are.</source>
<translation>La menor ventana de singularidad mide {side}, pero las muestras distan unos {apart}. El resultado muestra más dónde están las muestras que dónde están las anomalías.</translation>
</message>
<message>
<source>“{name}” holds negative values or categories. Singularity needs concentrations, not their logarithms or scores.</source>
<translation>“{name}” contiene valores negativos o categorías. La singularidad necesita concentraciones, no sus logaritmos ni puntuaciones.</translation>
</message>
<message>
<source>Heights are in metres, from 0 to the grid's own width of {width}.</source>
<translation>Las alturas van en metros, de 0 al ancho de la malla, que es {width}.</translation>
</message>
<message>
<source>Edges at {heights}.</source>
<translation>Bordes a {heights}.</translation>
</message>
<message>
<source>No edges were found.</source>
<translation>No se encontraron bordes.</translation>
</message>
<message>
<source>The settings for magnetics or gravity are not valid.</source>
<translation>La configuración de magnetometría o gravimetría no es válida.</translation>
</message>
<message>
<source>Values to hold in memory at once</source>
<translation>Valores que mantener a la vez en memoria</translation>
</message>
<message>
<source>“{name}” has several bands. The first is taken as the field.</source>
<translation>“{name}” tiene varias bandas. Se toma la primera como el campo.</translation>
</message>
<message>
<source>“{name}” was resampled by nearest neighbour, so it is continued upward by {height} to smooth its steps.</source>
<translation>“{name}” se remuestreó por vecino más próximo, así que se continúa {height} hacia arriba para suavizar sus escalones.</translation>
</message>
<message>
<source>By its name, “{name}” is already reduced to the pole.</source>
<translation>Por su nombre, “{name}” ya está reducido al polo.</translation>
</message>
<message>
<source>“{name}” has no known place on the Earth, so it is not reduced to the pole.</source>
<translation>“{name}” no tiene ubicación conocida en la Tierra, así que no se reduce al polo.</translation>
</message>
<message>
<source>The date and the angles are not used: Reduction to the pole was not chosen.</source>
<translation>La fecha y los ángulos no se usan: no se eligió Reducción al polo.</translation>
</message>
<message>
<source>Continued upward by {height}.</source>
<translation>Continuado {height} hacia arriba.</translation>
</message>
<message>
<source>“{name}” was resampled by nearest neighbour, and its steps will show in the derivatives. Use the survey's own grid, or set Smoothing to {height}.</source>
<translation>“{name}” se remuestreó por vecino más próximo, y sus escalones se verán en las derivadas. Use la malla original del levantamiento, o ponga Suavizado en {height}.</translation>
</message>
<message>
<source>The CRS of “{name}” is not known, so the result has none. Give it as CRS.</source>
<translation>No se conoce el SRC de “{name}”, así que el resultado no tiene. Indíquelo en SRC.</translation>
</message>
<message>
<source>A file could not be read or written: {reason}</source>
<translation>No se pudo leer o escribir un archivo: {reason}</translation>
</message>
<message>
<source>“{name}” holds colours, not measurements. Use the grid it was drawn from.</source>
<translation>“{name}” contiene colores, no mediciones. Use la malla con que se dibujó.</translation>
</message>
<message>
<source>“{name}” is not a Geosoft binary grid. QGIS itself opens other .grd files, such as Surfer's and GMT's, and Geosoft's .gxf.</source>
<translation>“{name}” no es una malla binaria de Geosoft. QGIS abre por sí mismo otros archivos .grd, como los de Surfer y GMT, y los .gxf de Geosoft.</translation>
</message>
<message>
<source>Cells along a side</source>
<translation>Celdas por lado</translation>
</message>
<message>
<source>Cells</source>
<translation>Celdas</translation>
</message>
<message>
<source>The CRS cannot be read from “{name}”. Give it as CRS.</source>
<translation>No se puede leer el SRC de “{name}”. Indíquelo en SRC.</translation>
</message>
<message>
<source>The IGRF covers {first:.0f} to the start of {last:.0f}. Check the survey's date, or give the inclination and declination.</source>
<translation>El IGRF abarca de {first:.0f} a principios de {last:.0f}. Revise la fecha del levantamiento, o indique la inclinación y la declinación.</translation>
</message>
<message>
<source>“{name}”: {count:,} cells of zero fill are taken as no data.</source>
<translation>“{name}”: {count} celdas rellenas de ceros se toman como sin datos.</translation>
</message>
<message>
<source>“{name}” has no data to filter here.</source>
<translation>“{name}” no tiene aquí datos que filtrar.</translation>
</message>
<message>
<source>“{name}” is too small to filter: it needs {count} cells each way.</source>
<translation>“{name}” es demasiado pequeño para filtrarlo: necesita {count} celdas por lado.</translation>
</message>
<message>
<source>“{name}” has {count:,} cells to filter; the limit is {limit:,}. Clip it, or resample it by Average with Warp (reproject): a cell size of {better} would do.</source>
<translation>“{name}” tiene {count} celdas que filtrar; el límite es {limit}. Recórtelo, o remuestréelo por Promedio con Combar (reproyectar): serviría un tamaño de celda de {better}.</translation>
</message>
<message>
<source>“{text}” is not a date. Write it like 2015-06-30, or give the year alone.</source>
<translation>“{text}” no es una fecha. Escríbala como 2015-06-30, o indique solo el año.</translation>
</message>
<message>
<source>Reduction to the pole needs the survey's date, or both the inclination and the declination of the Earth's field.</source>
<translation>La reducción al polo necesita la fecha del levantamiento, o bien la inclinación y la declinación del campo terrestre.</translation>
</message>
<message>
<source>The grid has no known place on the Earth, so the IGRF cannot be used. Assign its CRS, or give the inclination and the declination.</source>
<translation>La malla no tiene ubicación conocida en la Tierra, así que no se puede usar el IGRF. Asígnele su SRC, o indique la inclinación y la declinación.</translation>
</message>
<message>
<source>Reduced to the pole from an inclination of {inclination:.1f}° and a declination of {declination:.1f}°.</source>
<translation>Reducido al polo con una inclinación de {inclination:.1f}° y una declinación de {declination:.1f}°.</translation>
</message>
<message>
<source>This is near the magnetic equator, so reduction to the pole is stabilised: bodies that strike north–south come out too weak. Compare the analytic signal of the unreduced field.</source>
<translation>Esto está cerca del ecuador magnético, así que la reducción al polo se estabiliza: los cuerpos de rumbo norte–sur salen demasiado débiles. Compare con la señal analítica del campo sin reducir.</translation>
</message>
<message>
<source>Ground more than {distance} from a sample is left without geochemistry.</source>
<translation>El terreno a más de {distance} de una muestra queda sin geoquímica.</translation>
</message>
<message>
<source>Neighbours for kriging</source>
<translation>Vecinos para el kriging</translation>
</message>
<message>
<source>The nugget and the sill cannot both be 0.</source>
<translation>El efecto pepita y la meseta no pueden ser ambos 0.</translation>
</message>
<message>
<source>“{name}” has too few samples to fit a variogram, so kriging gives their mean. Give the nugget, sill and range, or use inverse distance.</source>
<translation>“{name}” tiene muy pocas muestras para ajustar un variograma, así que el kriging da su media. Indique el efecto pepita, la meseta y el alcance, o use la distancia inversa.</translation>
</message>
<message>
<source>Variogram of {name}: nugget {nugget:.3g}, sill {sill:.3g}, range {range}.</source>
<translation>Variograma de {name}: efecto pepita {nugget:.3g}, meseta {sill:.3g}, alcance {range}.</translation>
</message>
<message>
<source>No sample lies in or near a polygon of “{name}”. Check the CRS of each.</source>
<translation>Ninguna muestra está dentro o cerca de un polígono de “{name}”. Revise el SRC de cada capa.</translation>
</message>
<message>
<source>The patches could not be outlined.</source>
<translation>No se pudieron delimitar las zonas.</translation>
</message>
<message>
<source>Samples and basins are paired by “{field}”.</source>
<translation>Las muestras y las cuencas se emparejan por “{field}”.</translation>
</message>
<message>
<source>{count:,} samples lie outside their basins, by {most} at most.</source>
<translation>{count} muestras quedan fuera de sus cuencas, a {most} como máximo.</translation>
</message>
<message>
<source>{count:,} samples have no basin.</source>
<translation>{count} muestras no tienen cuenca.</translation>
</message>
<message>
<source>No basin holds another, so none is taken to drain into another.</source>
<translation>Ninguna cuenca contiene a otra, así que no se supone que alguna drene a otra.</translation>
</message>
<message>
<source>Values are corrected for the sediment from samples upstream, but for {count:,} catchments that are less than {share:.0%} of the area that they drain.</source>
<translation>Los valores se corrigen por el sedimento de las muestras aguas arriba, salvo en {count} cuencas que son menos del {share:.0%} del área que drenan.</translation>
</message>
<message>
<source>Closed basins, which are wide and deep and keep their water: {count:,}.</source>
<translation>Cuencas endorreicas, anchas y profundas, que retienen su agua: {count}.</translation>
</message>
<message>
<source>Samples can be moved at most {distance} on this DEM. Lower the distance.</source>
<translation>En este MDE las muestras pueden desplazarse {distance} como máximo. Reduzca la distancia.</translation>
</message>
<message>
<source>{count:,} of {total:,} samples were moved onto a stream, by {usual} typically and {most} at most. A stream drains at least {area:.3g} km².</source>
<translation>{count} de {total} muestras se llevaron a un cauce, normalmente {usual} y como máximo {most}. Un cauce drena al menos {area:.3g} km².</translation>
</message>
<message>
<source>{count:,} samples have no stream within {distance}, so their catchments are small. Check their positions, or allow a longer move.</source>
<translation>{count} muestras no tienen cauce a menos de {distance}, así que sus cuencas son pequeñas. Revise sus posiciones, o permita un desplazamiento mayor.</translation>
</message>
<message>
<source>{count:,} samples lie off the DEM or at sea, and have no catchment.</source>
<translation>{count} muestras quedan fuera del MDE o en el mar, y no tienen cuenca.</translation>
</message>
<message>
<source>Cells on streams</source>
<translation>Celdas en cauces</translation>
</message>
<message>
<source>{count:,} catchments reach the DEM's edge, and may go on beyond it.</source>
<translation>{count} cuencas llegan al borde del MDE, y pueden continuar más allá.</translation>
</message>
<message>
<source>No sample lies on the land of “{name}”. Check the CRS of each.</source>
<translation>Ninguna muestra está en tierra firme de “{name}”. Revise el SRC de cada capa.</translation>
</message>
<message>
<source>“{name}” has {cells:,} cells; the limit for a DEM is {limit:,}. Clip it to the surveyed catchments, or resample it to larger cells.</source>
<translation>“{name}” tiene {cells} celdas; el límite para un MDE es {limit}. Recórtelo a las cuencas muestreadas, o remuestréelo a celdas mayores.</translation>
</message>
<message>
<source>“{name}” is level or empty, so nothing drains. Is it a DEM?</source>
<translation>“{name}” es plano o está vacío, así que nada drena. ¿Es un MDE?</translation>
</message>
<message>
<source>In “{name}”, ground at or below 0 that reaches the edge is taken as sea.</source>
<translation>En “{name}”, el terreno a cota 0 o menor que llega al borde se toma como mar.</translation>
</message>
<message>
<source>{count:,} cells in gaps of the DEM are filled from their edges.</source>
<translation>{count} celdas en huecos del MDE se rellenan desde sus bordes.</translation>
</message>
<message>
<source>Non-deposits are drawn where “{name}” ranks between {low:.0%} and {high:.0%} of the ground.</source>
<translation>Los puntos estériles se generan donde “{name}” queda entre el {low:.0%} y el {high:.0%} del terreno.</translation>
</message>
<message>
<source>{plan}: none of it can be built from the layers given.</source>
<translation>{plan}: no se puede construir nada con las capas indicadas.</translation>
</message>
<message>
<source>The model was trained on layers that were not given: {names}.</source>
<translation>El modelo se entrenó con capas que no se indicaron: {names}.</translation>
</message>
<message>
<source>{plan} has no use for these layers, so they are left out: {names}.</source>
<translation>{plan} no usa estas capas, así que se omiten: {names}.</translation>
</message>
<message>
<source>Source</source>
<translation>Fuente</translation>
</message>
<message>
<source>Pathway</source>
<translation>Conducto</translation>
</message>
<message>
<source>Trap</source>
<translation>Trampa</translation>
</message>
<message>
<source>Deposition</source>
<translation>Depositación</translation>
</message>
<message>
<source>Orogenic gold</source>
<translation>Oro orogénico</translation>
</message>
<message>
<source>Porphyry copper</source>
<translation>Pórfido cuprífero</translation>
</message>
<message>
<source>Volcanogenic massive sulphide (VMS)</source>
<translation>Sulfuro masivo volcanogénico (VMS)</translation>
</message>
<message>
<source>Magmatic nickel-copper</source>
<translation>Níquel-cobre magmático</translation>
</message>
<message>
<source>Iron oxide copper-gold (IOCG)</source>
<translation>Óxidos de hierro-cobre-oro (IOCG)</translation>
</message>
<message>
<source>Epithermal gold-silver</source>
<translation>Oro-plata epitermal</translation>
</message>
<message>
<source>Lithium pegmatite</source>
<translation>Pegmatita de litio</translation>
</message>
<message>
<source>Sediment-hosted zinc-lead</source>
<translation>Zinc-plomo en rocas sedimentarias</translation>
</message>
<message>
<source>Granite tin-tungsten</source>
<translation>Estaño-wolframio en granitos</translation>
</message>
<message>
<source>radius {length}</source>
<translation>radio de {length}</translation>
</message>
<message>
<source>windows of {lengths}</source>
<translation>ventanas de {lengths}</translation>
</message>
<message>
<source>residual from the field {length} higher</source>
<translation>residual respecto al campo {length} más arriba</translation>
</message>
<message>
<source>of {count} elements</source>
<translation>de {count} elementos</translation>
</message>
<message>
<source>by catchment</source>
<translation>por cuenca</translation>
</message>
<message>
<source>by inverse distance</source>
<translation>por distancia inversa</translation>
</message>
<message>
<source>levelled by survey</source>
<translation>nivelado por levantamiento</translation>
</message>
<message>
<source>Layers of lines. They give distances, densities and crossings.</source>
<translation>Capas de líneas. Dan distancias, densidades e intersecciones.</translation>
</message>
<message>
<source>Kind of fault</source>
<translation>Tipo de falla</translation>
</message>
<message>
<source>A field of the faults that tells their kinds apart, such as thrust and normal. Each kind gets a distance and a density of its own.</source>
<translation>Un campo de las fallas que distingue sus tipos, como inversa y normal. Cada tipo recibe su propia distancia y densidad.</translation>
</message>
<message>
<source>Intrusions</source>
<translation>Intrusivos</translation>
</message>
<message>
<source>Layers of intrusions or dykes. Each gives the distance to it and to its contacts.</source>
<translation>Capas de intrusivos o diques. Cada una da la distancia a ella y a sus contactos.</translation>
</message>
<message>
<source>Other features</source>
<translation>Otros objetos espaciales</translation>
</message>
<message>
<source>Any other points, lines or polygons that ore may lie near, such as a black shale or a contact. Each layer gives the distance to it.</source>
<translation>Otros puntos, líneas o polígonos cerca de los cuales pueda haber mena, como una lutita negra o un contacto. Cada capa da la distancia a ella.</translation>
</message>
<message>
<source>A geological map. It gives units, contacts and entropy.</source>
<translation>Un mapa geológico. Da unidades, contactos y entropía.</translation>
</message>
<message>
<source>Points with a column for each element; or a table of them, if it tells its CRS or has latitudes and longitudes.</source>
<translation>Puntos con una columna por elemento; o una tabla de ellos, si indica su SRC o tiene latitudes y longitudes.</translation>
</message>
<message>
<source>Level samples by</source>
<translation>Nivelar las muestras por</translation>
</message>
<message>
<source>A field of the samples that names their survey, laboratory or year. The steps between the surveys are removed.</source>
<translation>Un campo de las muestras que indica su levantamiento, laboratorio o año. Se eliminan los saltos entre levantamientos.</translation>
</message>
<message>
<source>DEM, for stream sediments</source>
<translation>MDE, para sedimentos de corriente</translation>
</message>
<message>
<source>Give it if the samples are stream sediments. Each then speaks for the ground that drains to it, not for the ground around it.</source>
<translation>Indíquelo si las muestras son sedimentos de corriente. Cada una representa entonces el terreno que drena hacia ella, no el que la rodea.</translation>
</message>
<message>
<source>Magnetics</source>
<translation>Magnetometría</translation>
</message>
<message>
<source>A total-field magnetic grid. It is reduced to the pole, unless its name holds RTP, and its derivatives and edges are added.</source>
<translation>Una malla magnética de campo total. Se reduce al polo, salvo que su nombre contenga RTP, y se añaden sus derivadas y bordes.</translation>
</message>
<message>
<source>Gravity</source>
<translation>Gravimetría</translation>
</message>
<message>
<source>A Bouguer or residual gravity grid. Its derivatives and edges are added.</source>
<translation>Una malla gravimétrica de Bouguer o residual. Se añaden sus derivadas y bordes.</translation>
</message>
<message>
<source>Other rasters</source>
<translation>Otros rásteres</translation>
</message>
<message>
<source>Rasters in any CRS and of any cell size. Every band is used as it is.</source>
<translation>Rásteres en cualquier SRC y de cualquier tamaño de celda. Cada banda se usa tal cual.</translation>
</message>
<message>
<source>Give at least one kind of evidence: faults, intrusions, geology, samples or rasters.</source>
<translation>Indique al menos un tipo de evidencia: fallas, intrusivos, geología, muestras o rásteres.</translation>
</message>
<message>
<source>A field for the kind of fault was given, but no faults.</source>
<translation>Se indicó un campo para el tipo de falla, pero ninguna falla.</translation>
</message>
<message>
<source>The DEM and the survey field describe samples, and none were given. To use heights as evidence, give them as another raster.</source>
<translation>El MDE y el campo de levantamiento describen muestras, y no se indicó ninguna. Para usar las elevaciones como evidencia, indíquelas como otro ráster.</translation>
</message>
<message>
<source>“{name}”: {count:,} features lie far from all the others, and are left out of the study area. Check their coordinates.</source>
<translation>“{name}”: {count} objetos espaciales están lejos de todos los demás, y quedan fuera del área de estudio. Revise sus coordenadas.</translation>
</message>
<message>
<source>The finest evidence has a detail of {detail}, and cells of {size} are used to save time. To keep all of it, set the cell size or a smaller study area.</source>
<translation>La evidencia más fina tiene un detalle de {detail}, y se usan celdas de {size} para ahorrar tiempo. Para conservarlo todo, indique el tamaño de celda o un área de estudio menor.</translation>
</message>
<message>
<source>The layers enclose no ground. Give a study area.</source>
<translation>Las capas no encierran ningún terreno. Indique un área de estudio.</translation>
</message>
<message>
<source>Choose the field of “{name}” that names its units.</source>
<translation>Elija el campo de “{name}” que nombra sus unidades.</translation>
</message>
<message>
<source>Pathfinders that the samples lack, and that are left out: {names}.</source>
<translation>Elementos guía que faltan en las muestras, y que se omiten: {names}.</translation>
</message>
<message>
<source>Bands that the model does not use: {names}.</source>
<translation>Bandas que el modelo no usa: {names}.</translation>
</message>
<message>
<source>The model's samples were levelled by survey. If these come from several surveys, give their survey field too.</source>
<translation>Las muestras del modelo se nivelaron por levantamiento. Si estas proceden de varios, indique también su campo de levantamiento.</translation>
</message>
<message>
<source>The model's samples were not gridded by catchment, so the DEM is unused.</source>
<translation>Las muestras del modelo no se cartografiaron por cuenca, así que no se usa el MDE.</translation>
</message>
<message>
<source>No fault has a kind in a field called “{field}”.</source>
<translation>Ninguna falla tiene un tipo en un campo llamado “{field}”.</translation>
</message>
<message>
<source>Of {count:,} kinds of fault, the {most} longest get bands of their own.</source>
<translation>De {count} tipos de falla, los {most} más largos reciben bandas propias.</translation>
</message>
<message>
<source>Recommended evidence</source>
<translation>Evidencia recomendada</translation>
</message>
<message>
<source>Stacking (Beishan paper)</source>
<translation>Apilamiento (artículo de Beishan)</translation>
</message>
<message>
<source>The Beishan paper's evidence</source>
<translation>La evidencia del artículo de Beishan</translation>
</message>
<message>
<source>GBDT-SVM (Lhasa paper)</source>
<translation>GBDT-SVM (artículo de Lhasa)</translation>
</message>
<message>
<source>The Lhasa paper's evidence</source>
<translation>La evidencia del artículo de Lhasa</translation>
</message>
<message>
<source>no unit is named as one of this type's host rocks</source>
<translation>ninguna unidad lleva el nombre de una roca caja de este tipo</translation>
</message>
<message>
<source>it is not one of the pathfinders</source>
<translation>no es uno de los elementos guía</translation>
</message>
<message>
<source>which of its values are favourable is unknown</source>
<translation>se desconoce cuáles de sus valores son favorables</translation>
</message>
<message>
<source>{type}: none of these bands has a known meaning for it: {names}. Give magnetics and gravity in their own fields, or say what each band means in Fuzzy overlay.</source>
<translation>{type}: ninguna de estas bandas tiene un significado conocido para este tipo: {names}. Indique la magnetometría y la gravimetría en sus propios campos, o diga qué significa cada banda en Superposición difusa.</translation>
</message>
<message>
<source>Left out of the map ({reason}): {names}.</source>
<translation>Fuera del mapa ({reason}): {names}.</translation>
</message>
<message>
<source>{label}: nothing stands for “{name}”. The model was trained on {wanted}, and was given {given}.</source>
<translation>{label}: nada corresponde a “{name}”. El modelo se entrenó con {wanted}, y recibió {given}.</translation>
</message>
<message>
<source>none</source>
<translation>nada</translation>
</message>
<message>
<source>{label}: “{given}” stands for the model's “{wanted}”.</source>
<translation>{label}: “{given}” corresponde a “{wanted}” del modelo.</translation>
</message>
<message>
<source>The model needs {names}, which “{layer}” lacks. Train it again on the elements that both surveys have.</source>
<translation>El modelo necesita {names}, que falta en “{layer}”. Entrénelo de nuevo con los elementos comunes a ambos levantamientos.</translation>
</message>
<message>
<source>The model needs “{name}”, but “{given}” is not the same compound.</source>
<translation>El modelo necesita “{name}”, pero “{given}” no es el mismo compuesto.</translation>
</message>
<message>
<source>“{given}” is converted to {unit}, as the model's “{name}” was.</source>
<translation>“{given}” se convierte a {unit}, como estaba “{name}” del modelo.</translation>
</message>
<message>
<source>Kinds of fault</source>
<translation>Tipos de falla</translation>
</message>
<message>
<source>The saved plan is damaged, or from a newer version of the plugin ({reason}).</source>
<translation>El plan guardado está dañado, o es de una versión más reciente del complemento ({reason}).</translation>
</message>
<message>
<source>The grid cannot be resampled.</source>
<translation>No se puede remuestrear la malla.</translation>
</message>
<message>
<source>“{name}” cannot serve as the grid: it is rotated, or its CRS ({crs}) is not in true lengths. Make one with the Study grid algorithm (prospectivity:grid).</source>
<translation>“{name}” no sirve como malla: tiene rotación, o su SRC ({crs}) no da longitudes reales. Cree una con el algoritmo Malla de estudio (prospectivity:grid).</translation>
</message>
<message>
<source>“{name}” lies outside the study area. Check its CRS, or leave it out.</source>
<translation>“{name}” está fuera del área de estudio. Revise su SRC u omita la capa.</translation>
</message>
<message>
<source>No evidence was given. Choose at least one raster.</source>
<translation>No se indicó ninguna evidencia. Elija al menos un ráster.</translation>
</message>
<message>
<source>There is no band called “{name}”. The bands are: {names}.</source>
<translation>No hay ninguna banda llamada “{name}”. Las bandas son: {names}.</translation>
</message>
<message>
<source>“{name}” is not in true lengths, so it is resampled to cells of {size} in {crs}.</source>
<translation>“{name}” no está en longitudes reales, así que se remuestrea a celdas de {size} en {crs}.</translation>
</message>
<message>
<source>“{name}” is a picture, a web map or has no position: it holds no measurements on the ground. Use the grid of values that it was drawn from.</source>
<translation>“{name}” es una imagen, un mapa web o no tiene posición: no contiene mediciones del terreno. Use la malla de valores con la que se dibujó.</translation>
</message>
<message>
<source>“{name}” seems to be a Geosoft grid, which QGIS cannot open. Convert it first with Import Geosoft grid (prospectivity:importgrid).</source>
<translation>“{name}” parece una malla de Geosoft, que QGIS no puede abrir. Conviértala antes con Importar malla de Geosoft (prospectivity:importgrid).</translation>
</message>
<message>
<source>“{name}” holds several rasters. Give one of them: {names}.</source>
<translation>“{name}” contiene varios rásteres. Indique uno de ellos: {names}.</translation>
</message>
<message>
<source>“{name}”: cells of {value:.0f} are taken as no data.</source>
<translation>“{name}”: las celdas con valor {value:.0f} se toman como sin datos.</translation>
</message>
<message>
<source>“{name}” has no value anywhere in the study area. Check that the layers overlap and that each has the right CRS.</source>
<translation>“{name}” no tiene ningún valor en el área de estudio. Compruebe que las capas se superponen y que cada una tiene el SRC correcto.</translation>
</message>
<message>
<source>Categories of “{name}”</source>
<translation>Categorías de “{name}”</translation>
</message>
<message>
<source>{name} ({details})</source>
<translation>{name} ({details})</translation>
</message>
<message>
<source>Distance to {name}</source>
<translation>Distancia a {name}</translation>
</message>
<message>
<source>Density of {name}</source>
<translation>Densidad de {name}</translation>
</message>
<message>
<source>Kernel density of {name}</source>
<translation>Densidad de núcleo de {name}</translation>
</message>
<message>
<source>Weighted density of {name}</source>
<translation>Densidad ponderada de {name}</translation>
</message>
<message>
<source>Weighted kernel density of {name}</source>
<translation>Densidad de núcleo ponderada de {name}</translation>
</message>
<message>
<source>{name} contacts</source>
<translation>contactos de {name}</translation>
</message>
<message>
<source>{name} intersections</source>
<translation>intersecciones de {name}</translation>
</message>
<message>
<source>fault intersections</source>
<translation>intersecciones de fallas</translation>
</message>
<message>
<source>Units of {name}</source>
<translation>Unidades de {name}</translation>
</message>
<message>
<source>Entropy of {name}</source>
<translation>Entropía de {name}</translation>
</message>
<message>
<source>Singularity of {name}</source>
<translation>Singularidad de {name}</translation>
</message>
<message>
<source>Kriging error of {name}</source>
<translation>Error del kriging de {name}</translation>
</message>
<message>
<source>Balance of {name}</source>
<translation>Balance de {name}</translation>
</message>
<message>
<source>{first} against {second}</source>
<translation>{first} frente a {second}</translation>
</message>
<message>
<source>Probability</source>
<translation>Probabilidad</translation>
</message>
<message>
<source>{name} RTP</source>
<translation>{name} reducido al polo</translation>
</message>
<message>
<source>{name} vertical derivative</source>
<translation>Derivada vertical de {name}</translation>
</message>
<message>
<source>{name} horizontal gradient</source>
<translation>Gradiente horizontal de {name}</translation>
</message>
<message>
<source>{name} analytic signal</source>
<translation>Señal analítica de {name}</translation>
</message>
<message>
<source>{name} tilt</source>
<translation>Tilt de {name}</translation>
</message>
<message>
<source>{name} continued upward</source>
<translation>{name} continuado hacia arriba</translation>
</message>
<message>
<source>{name} residual</source>
<translation>Residual de {name}</translation>
</message>
<message>
<source>Magnetic field</source>
<translation>Campo magnético</translation>
</message>
<message>
<source>Magnetic vertical derivative</source>
<translation>Derivada vertical magnética</translation>
</message>
<message>
<source>Magnetic gradient</source>
<translation>Gradiente magnético</translation>
</message>
<message>
<source>Magnetic tilt</source>
<translation>Tilt magnético</translation>
</message>
<message>
<source>Magnetic residual</source>
<translation>Residual magnético</translation>
</message>
<message>
<source>magnetic edges</source>
<translation>bordes magnéticos</translation>
</message>
<message>
<source>Gravity field</source>
<translation>Campo gravimétrico</translation>
</message>
<message>
<source>Gravity vertical derivative</source>
<translation>Derivada vertical gravimétrica</translation>
</message>
<message>
<source>Gravity gradient</source>
<translation>Gradiente gravimétrico</translation>
</message>
<message>
<source>Gravity tilt</source>
<translation>Tilt gravimétrico</translation>
</message>
<message>
<source>Gravity residual</source>
<translation>Residual gravimétrico</translation>
</message>
<message>
<source>gravity edges</source>
<translation>bordes gravimétricos</translation>
</message>
<message>
<source>A window's side must be an odd number of cells, and {side} is not.</source>
<translation>El lado de una ventana debe ser un número impar de celdas, y {side} no lo es.</translation>
</message>
<message>
<source>Cells along a window's side</source>
<translation>Celdas en el lado de una ventana</translation>
</message>
<message>
<source>low {names}</source>
<translation>bajo en {names}</translation>
</message>
<message>
<source>in unit {unit} of {name}</source>
<translation>en la unidad {unit} de {name}</translation>
</message>
<message>
<source>inside {name}</source>
<translation>dentro de {name}</translation>
</message>
<message>
<source>far from {name} ({distance})</source>
<translation>lejos de {name} ({distance})</translation>
</message>
<message>
<source>{distance} from {name}</source>
<translation>a {distance} de {name}</translation>
</message>
<message>
<source>{name} {value} ({rarity})</source>
<translation>{name} {value} ({rarity})</translation>
</message>
<message>
<source>{what}: {name} {value} ({rarity})</source>
<translation>{what}: {name} {value} ({rarity})</translation>
</message>
<message>
<source>{name} high: {value} ({rarity})</source>
<translation>valor alto de {name}: {value} ({rarity})</translation>
</message>
<message>
<source>{name} low: {value} ({rarity})</source>
<translation>valor bajo de {name}: {value} ({rarity})</translation>
</message>
<message>
<source>{what} ({rarity})</source>
<translation>{what} ({rarity})</translation>
</message>
<message>
<source>{what} ({rarity}), though {value} at the peak</source>
<translation>{what} ({rarity}), aunque {value} en el máximo</translation>
</message>
<message>
<source>{what} ({rarity}), {value} at the peak</source>
<translation>{what} ({rarity}), {value} en el máximo</translation>
</message>
<message>
<source>rich in {rich} and poor in {poor}</source>
<translation>rico en {rich} y pobre en {poor}</translation>
</message>
<message>
<source>rich in {rich}</source>
<translation>rico en {rich}</translation>
</message>
<message>
<source>poor in {poor}</source>
<translation>pobre en {poor}</translation>
</message>
<message>
<source>a district {what}: {name} ({rarity})</source>
<translation>un distrito {what}: {name} ({rarity})</translation>
</message>
<message>
<source>a region {what}: {name} ({rarity})</source>
<translation>un entorno regional {what}: {name} ({rarity})</translation>
</message>
<message>
<source>mid-range</source>
<translation>valor intermedio</translation>
</message>
<message>
<source>top {percent}%</source>
<translation>{percent}% superior</translation>
</message>
<message>
<source>lowest {percent}%</source>
<translation>{percent}% inferior</translation>
</message>
<message>
<source>{name} below its surroundings</source>
<translation>{name} por debajo de su entorno</translation>
</message>
<message>
<source>{name} above its surroundings</source>
<translation>{name} por encima de su entorno</translation>
</message>
<message>
<source>{name} even</source>
<translation>{name} uniforme</translation>
</message>
<message>
<source>{name} changes sharply</source>
<translation>{name} cambia bruscamente</translation>
</message>
<message>
<source>{name} even across the district</source>
<translation>{name} uniforme en el distrito</translation>
</message>
<message>
<source>{name} varied across the district</source>
<translation>{name} variable en el distrito</translation>
</message>
<message>
<source>{name} low across the district</source>
<translation>valores bajos de {name} en el distrito</translation>
</message>
<message>
<source>{name} high across the district</source>
<translation>valores altos de {name} en el distrito</translation>
</message>
<message>
<source>{name} low across the region</source>
<translation>valores bajos de {name} en la región</translation>
</message>
<message>
<source>{name} high across the region</source>
<translation>valores altos de {name} en la región</translation>
</message>
<message>
<source>{name} low all round</source>
<translation>valores bajos de {name} alrededor</translation>
</message>
<message>
<source>{name} high close by</source>
<translation>valores altos de {name} en las cercanías</translation>
</message>
<message>
<source>{name} below its regional level</source>
<translation>{name} por debajo de su nivel regional</translation>
</message>
<message>
<source>{name} above its regional level</source>
<translation>{name} por encima de su nivel regional</translation>
</message>
<message>
<source>close to {subject} all round</source>
<translation>cerca de {subject} por todos lados</translation>
</message>
<message>
<source>ground far from {subject} close by</source>
<translation>terreno lejos de {subject} en las cercanías</translation>
</message>
<message>
<source>nearer to {subject} than its surroundings</source>
<translation>más cerca de {subject} que su entorno</translation>
</message>
<message>
<source>farther from {subject} than its surroundings</source>
<translation>más lejos de {subject} que su entorno</translation>
</message>
<message>
<source>nearer to {subject} than its region</source>
<translation>más cerca de {subject} que su región</translation>
</message>
<message>
<source>farther from {subject} than its region</source>
<translation>más lejos de {subject} que su región</translation>
</message>
<message>
<source>a district close to {subject}</source>
<translation>un distrito cercano a {subject}</translation>
</message>
<message>
<source>a district far from {subject}</source>
<translation>un distrito lejos de {subject}</translation>
</message>
<message>
<source>a region close to {subject}</source>
<translation>una región cercana a {subject}</translation>
</message>
<message>
<source>a region far from {subject}</source>
<translation>una región lejos de {subject}</translation>
</message>
<message>
<source>among common units of {subject}</source>
<translation>entre unidades comunes de {subject}</translation>
</message>
<message>
<source>among rare units of {subject}</source>
<translation>entre unidades raras de {subject}</translation>
</message>
<message>
<source>few changes of unit in {subject}</source>
<translation>pocos cambios de unidad en {subject}</translation>
</message>
<message>
<source>many changes of unit in {subject}</source>
<translation>muchos cambios de unidad en {subject}</translation>
</message>
<message>
<source>{subject} locally enriched</source>
<translation>enriquecimiento local de {subject}</translation>
</message>
<message>
<source>{subject} locally depleted</source>
<translation>empobrecimiento local de {subject}</translation>
</message>
<message>
<source>in a magnetic low</source>
<translation>en un bajo magnético</translation>
</message>
<message>
<source>on a magnetic high</source>
<translation>sobre un alto magnético</translation>
</message>
<message>
<source>in a local magnetic low</source>
<translation>en un bajo magnético local</translation>
</message>
<message>
<source>on a local magnetic high</source>
<translation>sobre un alto magnético local</translation>
</message>
<message>
<source>beside magnetic bodies</source>
<translation>junto a cuerpos magnéticos</translation>
</message>
<message>
<source>over a magnetic body</source>
<translation>sobre un cuerpo magnético</translation>
</message>
<message>
<source>in magnetically quiet ground</source>
<translation>en terreno magnéticamente tranquilo</translation>
</message>
<message>
<source>on a magnetic edge</source>
<translation>sobre un borde magnético</translation>
</message>
<message>
<source>in a gravity low</source>
<translation>en un bajo gravimétrico</translation>
</message>
<message>
<source>on a gravity high</source>
<translation>sobre un alto gravimétrico</translation>
</message>
<message>
<source>in a local gravity low</source>
<translation>en un bajo gravimétrico local</translation>
</message>
<message>
<source>on a local gravity high</source>
<translation>sobre un alto gravimétrico local</translation>
</message>
<message>
<source>over light rock</source>
<translation>sobre roca poco densa</translation>
</message>
<message>
<source>over a dense body</source>
<translation>sobre un cuerpo denso</translation>
</message>
<message>
<source>where gravity is even</source>
<translation>donde la gravedad es uniforme</translation>
</message>
<message>
<source>on a gravity edge</source>
<translation>sobre un borde gravimétrico</translation>
</message>
<message>
<source>close to known deposits</source>
<translation>cerca de yacimientos conocidos</translation>
</message>
<message>
<source>not detected</source>
<translation>no detectado</translation>
</message>
<message>
<source>The sheets give no assays. {reason}</source>
<translation>Las fichas no incluyen análisis. {reason}</translation>
</message>
<message>
<source>Samples in the target: {count:,}</source>
<translation>Muestras en el blanco: {count}</translation>
</message>
<message>
<source>No sample is in the target. Within {distance} of it: {count:,}</source>
<translation>Ninguna muestra en el blanco. A menos de {distance}: {count}</translation>
</message>
<message>
<source>Chance</source>
<translation>Azar</translation>
</message>
<message>
<source>Best ground (% of the area)</source>
<translation>Mejor terreno (% del área)</translation>
</message>
<message>
<source>Deposits captured (%)</source>
<translation>Yacimientos capturados (%)</translation>
</message>
<message>
<source>False positive rate</source>
<translation>Tasa de falsos positivos</translation>
</message>
<message>
<source>True positive rate</source>
<translation>Tasa de verdaderos positivos</translation>
</message>
<message>
<source>Step of the swarm</source>
<translation>Paso del enjambre</translation>
</message>
<message>
<source>Best cross-validated AUC</source>
<translation>Mejor AUC en validación cruzada</translation>
</message>
<message>
<source>Area at or above (%)</source>
<translation>Área con valor igual o mayor (%)</translation>
</message>
<message>
<source>Component</source>
<translation>Componente</translation>
</message>
<message>
<source>Variance explained (%)</source>
<translation>Varianza explicada (%)</translation>
</message>
<message>
<source>Spearman's rho</source>
<translation>Rho de Spearman</translation>
</message>
<message>
<source>Only the first {count} elements are drawn.</source>
<translation>Solo se dibujan los primeros {count} elementos.</translation>
</message>
<message>
<source>Other units</source>
<translation>Otras unidades</translation>
</message>
<message>
<source>The geology.</source>
<translation>La geología.</translation>
</message>
<message>
<source>en</source>
<translation>es</translation>
</message>
<message>
<source>A sample is anomalous where it is above the threshold: the median plus two scaled median absolute deviations (MAD) of the element's logarithms. The concentration–area (C-A) breaks of the gridded element are a second opinion, and select no samples.</source>
<translation>Una muestra es anómala si supera el umbral: la mediana más dos desviaciones absolutas medianas (MAD) escaladas de los logaritmos del elemento. Los quiebres de concentración–área (C-A) del elemento interpolado son una segunda opinión, y no seleccionan muestras.</translation>
</message>
<message>
<source>* Most values are below detection, or equal, so the MAD tells nothing. The threshold is the 97.7th percentile, where it would lie in a lognormal background.</source>
<translation>* La mayoría de los valores están bajo el límite de detección, o son iguales, así que la MAD no dice nada. El umbral es el percentil 97.7, donde quedaría en un fondo lognormal.</translation>
</message>
<message>
<source>Precision is the coefficient of variation of field duplicates: samples taken at one place, and both detected. Lower is better.</source>
<translation>La precisión es el coeficiente de variación de los duplicados de campo: muestras tomadas en un mismo lugar, ambas detectadas. Cuanto menor, mejor.</translation>
</message>
<message>
<source>No two samples share a place, so their precision is not known.</source>
<translation>No hay dos muestras en un mismo lugar, así que se desconoce su precisión.</translation>
</message>
<message>
<source>Grey: below detection. Orange line: the threshold. Dotted lines: the C-A breaks. White dots on the map: the anomalous samples.</source>
<translation>Gris: bajo el límite de detección. Línea naranja: el umbral. Líneas de puntos: los quiebres C-A. Puntos blancos en el mapa: las muestras anómalas.</translation>
</message>
<message>
<source>Anomalies in {name}</source>
<translation>Anomalías en {name}</translation>
</message>
<message>
<source>Below detection</source>
<translation>Bajo el límite de detección</translation>
</message>
<message>
<source>Median</source>
<translation>Mediana</translation>
</message>
<message>
<source>Anomalous</source>
<translation>Anómalas</translation>
</message>
<message>
<source>C-A breaks</source>
<translation>Quiebres C-A</translation>
</message>
<message>
<source>Duplicate pairs</source>
<translation>Pares de duplicados</translation>
</message>
<message>
<source>Precision</source>
<translation>Precisión</translation>
</message>
<message>
<source>Samples below (%)</source>
<translation>Muestras por debajo (%)</translation>
</message>
<message>
<source>Cross-validation</source>
<translation>Validación cruzada</translation>
</message>
<message>
<source>Each sample was left out, and estimated from its neighbours. The errors are root mean squares: lower is better, and one near the samples' own spread means that the map tells little between samples. Where the last column is near 1, the error map is right.</source>
<translation>Cada muestra se dejó fuera y se estimó con sus vecinas. Los errores son medias cuadráticas: cuanto menores, mejor, y uno cercano a la dispersión de las muestras indica que el mapa dice poco entre ellas. Si la última columna se acerca a 1, el mapa de error es correcto.</translation>
</message>
<message>
<source>Variograms</source>
<translation>Variogramas</translation>
</message>
<message>
<source>Errors, nuggets and sills are of natural logarithms. An error of 0.4 is a factor of 1.5, and one of 0.7 a factor of 2.</source>
<translation>Los errores, efectos pepita y mesetas son de logaritmos naturales. Un error de 0.4 es un factor de 1.5, y uno de 0.7, un factor de 2.</translation>
</message>
<message>
<source>Left: half the mean squared difference between samples (dots), and the variogram. Right: each sample against its estimate from its neighbours.</source>
<translation>Izquierda: la mitad de la diferencia cuadrática media entre muestras (puntos), y el variograma. Derecha: cada muestra frente a su estimación con las vecinas.</translation>
</message>
<message>
<source>Interpolation of {name}</source>
<translation>Interpolación de {name}</translation>
</message>
<message>
<source>Their spread</source>
<translation>Su dispersión</translation>
</message>
<message>
<source>Error of kriging</source>
<translation>Error del kriging</translation>
</message>
<message>
<source>Error of inverse distance</source>
<translation>Error de la distancia inversa</translation>
</message>
<message>
<source>Real over predicted error</source>
<translation>Error real sobre el previsto</translation>
</message>
<message>
<source>Distance (km)</source>
<translation>Distancia (km)</translation>
</message>
<message>
<source>Semivariance</source>
<translation>Semivarianza</translation>
</message>
<message>
<source>Kriging</source>
<translation>Kriging</translation>
</message>
<message>
<source>Measured</source>
<translation>Medido</translation>
</message>
<message>
<source>Each survey's values were multiplied by these factors, which remove the steps where surveys meet. * marks a survey that does not meet the largest one, and was brought to its median. – marks one that was left as it is.</source>
<translation>Los valores de cada levantamiento se multiplicaron por estos factores, que eliminan los saltos donde se tocan. * marca uno que no toca el mayor y se llevó a su mediana. – marca uno que se dejó igual.</translation>
</message>
<message>
<source>Between surveys</source>
<translation>Entre levantamientos</translation>
</message>
<message>
<source>Each rock unit's median was multiplied by these factors, and its spread made the usual one. – marks a unit that was left as it is.</source>
<translation>La mediana de cada unidad litológica se multiplicó por estos factores, y su dispersión se igualó a la habitual. – marca una unidad que se dejó igual.</translation>
</message>
<message>
<source>By rock unit</source>
<translation>Por unidad litológica</translation>
</message>
<message>
<source>Left: the middle half (thick) and nine tenths (thin) of each group's samples, before in grey and after in blue. Right: the map before and after, in the same colours.</source>
<translation>Izquierda: la mitad central (gruesa) y los nueve décimos centrales (fina) de las muestras de cada grupo, antes en gris y después en azul. Derecha: el mapa antes y después, con los mismos colores.</translation>
</message>
<message>
<source>Levelling of {name}</source>
<translation>Nivelación de {name}</translation>
</message>
<message>
<source>Before</source>
<translation>Antes</translation>
</message>
<message>
<source>After</source>
<translation>Después</translation>
</message>
<message>
<source>Libraries</source>
<translation>Bibliotecas</translation>
</message>
<message>
<source>Mineral prospectivity</source>
<translation>Prospectividad mineral</translation>
</message>
<message>
<source>The classes of relative probability by the {model} model, over {area:,.0f} km². It ranks the ground as if deposits were as common as barren cells: it is not the chance of a mine.</source>
<translation>Las clases de probabilidad relativa según el modelo {model}, en {area:.0f} km². Ordena el terreno como si los yacimientos fueran tan comunes como las celdas estériles: no es la probabilidad de una mina.</translation>
</message>
<message>
<source>The models compared</source>
<translation>Los modelos comparados</translation>
</message>
<message>
<source>Each model's map, in its own classes.</source>
<translation>El mapa de cada modelo, en sus propias clases.</translation>
</message>
<message>
<source>Each model's share of the area in its own classes:</source>
<translation>Proporción del área de cada modelo en sus propias clases:</translation>
</message>
<message>
<source>Model</source>
<translation>Modelo</translation>
</message>
<message>
<source>{type}: mineral system</source>
<translation>{type}: sistema mineral</translation>
</message>
<message>
<source>What the map assumes</source>
<translation>Qué supone el mapa</translation>
</message>
<message>
<source>fuzzy gamma of {gamma:g}, where 0 is their product and 1 their sum</source>
<translation>gamma difusa de {gamma:g}, donde 0 es su producto y 1 su suma</translation>
</message>
<message>
<source>the least of them</source>
<translation>el menor de ellos</translation>
</message>
<message>
<source>the greatest of them</source>
<translation>el mayor de ellos</translation>
</message>
<message>
<source>their fuzzy sum</source>
<translation>su suma difusa</translation>
</message>
<message>
<source>their product</source>
<translation>su producto</translation>
</message>
<message>
<source>Each band is scored from 0 to 1, as below. The bands of a group are averaged by weight. The groups, each with its mean weight, and any bands outside them are then combined by {operator}. Where a band has no data, its median score stands in.</source>
<translation>Cada banda se puntúa de 0 a 1, como se indica abajo. Las bandas de un grupo se promedian según su peso. Los grupos, cada uno con su peso medio, y las bandas sueltas se combinan después mediante {operator}. Donde una banda no tiene datos, se usa su puntuación mediana.</translation>
</message>
<message>
<source>Favourable</source>
<translation>Favorable</translation>
</message>
<message>
<source>The score of each band's values. Distances are in metres.</source>
<translation>La puntuación de los valores de cada banda. Las distancias van en metros.</translation>
</message>
<message>
<source>What the map leaves out</source>
<translation>Qué omite el mapa</translation>
</message>
<message>
<source>other units {score:g}</source>
<translation>otras unidades {score:g}</translation>
</message>
<message>
<source>these units</source>
<translation>estas unidades</translation>
</message>
<message>
<source>values near {value}</source>
<translation>valores cercanos a {value}</translation>
</message>
<message>
<source>1 at that value</source>
<translation>1 en ese valor</translation>
</message>
<message>
<source>far</source>
<translation>lejos</translation>
</message>
<message>
<source>near</source>
<translation>cerca</translation>
</message>
<message>
<source>high values</source>
<translation>valores altos</translation>
</message>
<message>
<source>low values</source>
<translation>valores bajos</translation>
</message>
<message>
<source>by rank: over 0.5 on the best {share:.0%} of the ground</source>
<translation>por rango: más de 0.5 en el mejor {share:.0%} del terreno</translation>
</message>
<message>
<source>0.5 at {value}</source>
<translation>0.5 en {value}</translation>
</message>
<message>
<source>Classes of {name}</source>
<translation>Clases de {name}</translation>
</message>
<message>
<source>The share of the deposits in the best of the ground, with its 95% interval. With every cell as a negative, this is also the ROC curve.</source>
<translation>La proporción de los yacimientos en el mejor terreno, con su intervalo del 95%. Si cada celda se toma como un negativo, es también la curva ROC.</translation>
</message>
<message>
<source>Capture curve</source>
<translation>Curva de captura</translation>
</message>
<message>
<source>Validation of {name}</source>
<translation>Validación de {name}</translation>
</message>
<message>
<source>Left: samples and elements on the first two components; elements that point the same way vary together. Right: each component's share of the variance.</source>
<translation>Izquierda: muestras y elementos en los dos primeros componentes; los elementos que apuntan en la misma dirección varían juntos. Derecha: la proporción de la varianza de cada componente.</translation>
</message>
<message>
<source>Principal components of centred log-ratios</source>
<translation>Componentes principales de log-cocientes centrados</translation>
</message>
<message>
<source>Each pair is compared on the cells that both cover.</source>
<translation>Cada par se compara en las celdas que ambas bandas cubren.</translation>
</message>
<message>
<source>Bands that repeat each other</source>
<translation>Bandas redundantes</translation>
</message>
<message>
<source>Correlation of the evidence</source>
<translation>Correlación de la evidencia</translation>
</message>
<message>
<source>A saved model on new ground</source>
<translation>Un modelo guardado en terreno nuevo</translation>
</message>
<message>
<source>How familiar the ground is</source>
<translation>Cuán familiar es el terreno</translation>
</message>
<message>
<source>Each band's middle 90% of values, with the least familiar band first:</source>
<translation>El 90% central de los valores de cada banda, empezando por la menos familiar:</translation>
</message>
<message>
<source>In training</source>
<translation>En el entrenamiento</translation>
</message>
<message>
<source>Here</source>
<translation>Aquí</translation>
</message>
<message>
<source>Ground beyond the training range</source>
<translation>Terreno fuera del rango de entrenamiento</translation>
</message>
<message>
<source>{low} to {high}</source>
<translation>{low} a {high}</translation>
</message>
<message>
<source>The ground, from best to poorest.</source>
<translation>El terreno, del mejor al peor.</translation>
</message>
<message>
<source>What to do instead</source>
<translation>Qué hacer en su lugar</translation>
</message>
<message>
<source>Where to look</source>
<translation>Dónde buscar</translation>
</message>
<message>
<source>The best {count} targets</source>
<translation>Los {count} mejores blancos</translation>
</message>
<message>
<source>How far to trust it</source>
<translation>Cuánto fiarse</translation>
</message>
<message>
<source>Do not peg, drop or drill ground by this map. No targets are listed here.</source>
<translation>No solicite, abandone ni perfore terreno según este mapa. Aquí no se enumeran blancos.</translation>
</message>
<message>
<source>If a band was made from the deposits themselves, remove it and run again.</source>
<translation>Si una banda se hizo con los propios yacimientos, quítela y ejecute de nuevo.</translation>
</message>
<message>
<source>Use only deposits of one kind: different kinds have different controls.</source>
<translation>Use solo yacimientos de un tipo: tipos distintos tienen controles distintos.</translation>
</message>
<message>
<source>Add evidence that bears on that kind, or widen the area to take in more deposits.</source>
<translation>Añada evidencia pertinente para ese tipo, o amplíe el área para abarcar más yacimientos.</translation>
</message>
<message>
<source>Targets: {count:,}, covering {area}. With no known deposit: {new:,}.</source>
<translation>Blancos: {count}, que cubren {area}. Sin yacimiento conocido: {new}.</translation>
</message>
<message>
<source>Targets: {count:,}, covering {area}.</source>
<translation>Blancos: {count}, que cubren {area}.</translation>
</message>
<message>
<source>Nearest deposit</source>
<translation>Yacimiento más cercano</translation>
</message>
<message>
<source>Why</source>
<translation>Motivos</translation>
</message>
<message>
<source>The fall in AUC on hidden deposits when a band is shuffled. Bands that repeat each other are shuffled together, since each could stand in for the rest.</source>
<translation>La caída del AUC en los yacimientos ocultos al barajar una banda. Las bandas redundantes se barajan juntas, porque cada una podría sustituir a las demás.</translation>
</message>
<message>
<source>The fall in AUC on hidden deposits when each band is shuffled alone. A band that others repeat can matter, and still show no fall.</source>
<translation>La caída del AUC en los yacimientos ocultos al barajar cada banda por separado. Una banda que otras repiten puede importar y aun así no mostrar caída.</translation>
</message>
<message>
<source>What the model uses</source>
<translation>Qué usa el modelo</translation>
</message>
<message>
<source>Fall in AUC</source>
<translation>Caída del AUC</translation>
</message>
<message>
<source>{names}, and {count} more</source>
<translation>{names}, y {count} más</translation>
</message>
<message>
<source>The mean probability as each leading band takes its range of values and the others stay as they are. Distances are in metres.</source>
<translation>La probabilidad media cuando cada banda principal recorre su rango de valores y las demás no cambian. Las distancias están en metros.</translation>
</message>
<message>
<source>The learners' settings</source>
<translation>Configuración de los clasificadores</translation>
</message>
<message>
<source>Settings</source>
<translation>Configuración</translation>
</message>
<message>
<source>The particle swarm's search for C and gamma, on the training rows.</source>
<translation>La búsqueda de C y gamma por el enjambre de partículas, sobre las filas de entrenamiento.</translation>
</message>
<message>
<source>The forest's choice of bands</source>
<translation>Las bandas que eligió el bosque</translation>
</message>
<message>
<source>Gini importance is measured on the training rows, so it is no test.</source>
<translation>La importancia de Gini se mide en las filas de entrenamiento, así que no es una prueba.</translation>
</message>
<message>
<source>kept</source>
<translation>conservada</translation>
</message>
<message>
<source>Gini importance</source>
<translation>Importancia de Gini</translation>
</message>
<message>
<source>What the model learned from</source>
<translation>Con qué aprendió el modelo</translation>
</message>
<message>
<source>The deposits, and one draw of non-deposits.</source>
<translation>Los yacimientos, y un sorteo de puntos estériles.</translation>
</message>
<message>
<source>Class</source>
<translation>Clase</translation>
</message>
<message>
<source>Contrast</source>
<translation>Contraste</translation>
</message>
<message>
<source>Studentised</source>
<translation>Estudentizado</translation>
</message>
<message>
<source>The studentised contrast of the ground above each value. The dashed line is the cut; a negative peak means that low values are favourable.</source>
<translation>El contraste estudentizado del terreno por encima de cada valor. La línea discontinua es el corte; un pico negativo significa que los valores bajos son favorables.</translation>
</message>
<message>
<source>Conditional independence</source>
<translation>Independencia condicional</translation>
</message>
<message>
<source>Summed over the map, the model predicts {predicted:,.0f} ± {deviation:,.0f} deposits, and {observed:,} are known (Agterberg and Cheng's test).</source>
<translation>En la suma de todo el mapa, el modelo predice {predicted:.0f} ± {deviation:.0f} yacimientos, y se conocen {observed} (prueba de Agterberg y Cheng).</translation>
</message>
<message>
<source>Nothing shows that the bands repeat each other.</source>
<translation>Nada indica que las bandas sean redundantes.</translation>
</message>
<message>
<source>Bands that plainly repeat each other were counted once, but high probabilities are still overstated. Use the map for its order, not its values.</source>
<translation>Las bandas claramente redundantes se contaron una vez, pero las probabilidades altas siguen exageradas. Use el mapa por su orden, no por sus valores.</translation>
</message>
<message>
<source>The bands repeat each other, so high probabilities are overstated. Remove correlated bands.</source>
<translation>Las bandas son redundantes, así que las probabilidades altas están sobrestimadas. Quite bandas correlacionadas.</translation>
</message>
<message>
<source>How the evidence was built</source>
<translation>Cómo se construyó la evidencia</translation>
</message>
<message>
<source>{plan}, on cells of {size}.</source>
<translation>{plan}, en celdas de {size}.</translation>
</message>
<message>
<source>Layer</source>
<translation>Capa</translation>
</message>
<message>
<source>Elements that point the same way vary together.</source>
<translation>Los elementos que apuntan en la misma dirección varían juntos.</translation>
</message>
<message>
<source>95% interval</source>
<translation>Intervalo del 95%</translation>
</message>
<message>
<source>Deposits in the best 10%</source>
<translation>Yacimientos en el mejor 10%</translation>
</message>
<message>
<source>The area above each value, on logarithmic axes. The classes part where the fitted line bends.</source>
<translation>El área por encima de cada valor, en ejes logarítmicos. Las clases se separan donde la línea ajustada cambia de pendiente.</translation>
</message>
<message>
<source>From</source>
<translation>Desde</translation>
</message>
<message>
<source>To</source>
<translation>Hasta</translation>
</message>
<message>
<source>Area (km²)</source>
<translation>Área (km²)</translation>
</message>
<message>
<source>Share of the area</source>
<translation>Proporción del área</translation>
</message>
<message>
<source>Training deposits</source>
<translation>Yacimientos de entrenamiento</translation>
</message>
<message>
<source>The model learned from these deposits, so their counts flatter it. Only the scores on hidden ground are a test.</source>
<translation>El modelo aprendió de estos yacimientos, así que sus recuentos lo favorecen. Solo las puntuaciones en terreno oculto son una prueba.</translation>
</message>
<message>
<source>What the components mean</source>
<translation>Qué significan los componentes</translation>
</message>
<message>
<source>A component is a group of elements that rise together, set against another group. The setting in brackets is only a hint from the elements: check it on the geology.</source>
<translation>Un componente es un grupo de elementos que suben juntos, frente a otro grupo. El ambiente entre paréntesis es solo un indicio de los elementos: compruébelo en la geología.</translation>
</message>
<message>
<source>High where rich in</source>
<translation>Alto donde abunda</translation>
</message>
<message>
<source>Low where rich in</source>
<translation>Bajo donde abunda</translation>
</message>
<message>
<source>hydrothermal gold pathfinders</source>
<translation>elementos guía de oro hidrotermal</translation>
</message>
<message>
<source>base-metal sulphides</source>
<translation>sulfuros de metales base</translation>
</message>
<message>
<source>mafic or ultramafic rock</source>
<translation>roca máfica o ultramáfica</translation>
</message>
<message>
<source>granitic rock</source>
<translation>roca granítica</translation>
</message>
<message>
<source>heavy minerals, or felsic rock</source>
<translation>minerales pesados, o roca félsica</translation>
</message>
<message>
<source>What was done to the data</source>
<translation>Qué se hizo con los datos</translation>
</message>
<message>
<source>Inputs and settings</source>
<translation>Entradas y configuración</translation>
</message>
<message>
<source>Parameter</source>
<translation>Parámetro</translation>
</message>
<message>
<source>Value</source>
<translation>Valor</translation>
</message>
<message>
<source>Nearness to deposits</source>
<translation>Cercanía a yacimientos</translation>
</message>
<message>
<source>Best single layer</source>
<translation>Mejor capa individual</translation>
</message>
<message>
<source>Decoy</source>
<translation>Señuelo</translation>
</message>
<message>
<source>Skill on hidden deposits</source>
<translation>Capacidad predictiva con yacimientos ocultos</translation>
</message>
<message>
<source>The scores are means over {count} such dealings.</source>
<translation>Las puntuaciones son medias de {count} repartos así.</translation>
</message>
<message>
<source>Hidden deposits captured by the best of the ground, with the 95% interval. The axis is stretched on the left, where ground is chosen.</source>
<translation>Yacimientos ocultos capturados por el mejor terreno, con el intervalo del 95%. El eje está ampliado a la izquierda, donde se elige el terreno.</translation>
</message>
<message>
<source>This map is for ground near known deposits, so the deposits were dealt at random into {count} folds, with no blocks. Each fold in turn was hidden among those that stayed known, and the model was built again without it. The scores say nothing of new ground.</source>
<translation>Este mapa es para terreno cercano a yacimientos conocidos, así que los yacimientos se repartieron al azar en {count} particiones, sin bloques. Cada una se ocultó por turno entre los que seguían conocidos, y el modelo se construyó de nuevo sin ella. Las puntuaciones no dicen nada del terreno nuevo.</translation>
</message>
<message>
<source>The area was cut into blocks of {side} and dealt into {count} folds. Each fold in turn was hidden, with a gap of {gap} around it; the model was built again without it; and its deposits were ranked among all of its cells.</source>
<translation>El área se dividió en bloques de {side}, repartidos en {count} particiones. Cada partición se ocultó por turno, con un margen de {gap} alrededor; el modelo se volvió a construir sin ella; y sus yacimientos se clasificaron entre todas sus celdas.</translation>
</message>
<message>
<source>A decoy is a model of the same evidence, slid to the wrong place. Against {count} of them, p = {p:.2g}: how often evidence unrelated to the deposits would do as well.</source>
<translation>Un señuelo es un modelo de la misma evidencia, desplazada a un lugar equivocado. Frente a {count} de ellos, p = {p:.2g}: la frecuencia con que una evidencia ajena a los yacimientos lo haría igual de bien.</translation>
</message>
<message>
<source>Sampling effort alone has an AUC of {auc:.2f}, since people sample most where they have found ore. It finds nothing new.</source>
<translation>El esfuerzo de muestreo por sí solo tiene un AUC de {auc:.2f}, pues se muestrea más donde ya se halló mena. No descubre nada nuevo.</translation>
</message>
<message>
<source>The best single layer was most often “{name}”.</source>
<translation>La mejor capa individual fue casi siempre “{name}”.</translation>
</message>
<message>
<source>Skill outside the training area</source>
<translation>Capacidad predictiva fuera del área de entrenamiento</translation>
</message>
<message>
<source>The papers' test, which is optimistic</source>
<translation>La prueba de los artículos, que es optimista</translation>
</message>
<message>
<source>The test set lies outside the training area.</source>
<translation>El conjunto de prueba está fuera del área de entrenamiento.</translation>
</message>
<message>
<source>The test set is a random 30%.</source>
<translation>El conjunto de prueba es un 30% elegido al azar.</translation>
</message>
<message>
<source>Deposits are tested against a few non-deposits chosen to lie far from them, so even evidence with no signal scores well. Use these figures only to compare with the literature.</source>
<translation>Los yacimientos se comparan con unos pocos puntos estériles elegidos lejos de ellos, así que incluso una evidencia sin señal puntúa bien. Use estas cifras solo para comparar con la bibliografía.</translation>
</message>
<message>
<source>Accuracy</source>
<translation>Exactitud</translation>
</message>
<message>
<source>Recall</source>
<translation>Sensibilidad</translation>
</message>
<message>
<source>F-measure</source>
<translation>Medida F</translation>
</message>
<message>
<source>Kappa</source>
<translation>Kappa</translation>
</message>
<message>
<source>ROC curves.</source>
<translation>Curvas ROC.</translation>
</message>
<message>
<source>The rest</source>
<translation>El resto</translation>
</message>
<message>
<source>Best {percent:g}%</source>
<translation>Mejor {percent:g}%</translation>
</message>
<message>
<source>Sheets</source>
<translation>Fichas</translation>
</message>
<message>
<source>These targets carry no verdict, so nothing says how far to trust them.</source>
<translation>Estos blancos no llevan veredicto, así que nada dice cuánto fiarse de ellos.</translation>
</message>
<message>
<source>No assays were given.</source>
<translation>No se indicaron análisis.</translation>
</message>
<message>
<source>Known deposits in it: {count:,.0f}</source>
<translation>Yacimientos conocidos en él: {count:.0f}</translation>
</message>
<message>
<source>Occurrences of other kinds in it: {count:,.0f}</source>
<translation>Indicios de otros tipos en él: {count:.0f}</translation>
</message>
<message>
<source>New ground: it holds no known deposit</source>
<translation>Terreno nuevo: sin yacimientos conocidos</translation>
</message>
<message>
<source>“{name}” needs a field called rank, with a different whole number for each target. Ranked targets makes such a layer.</source>
<translation>“{name}” necesita un campo llamado rank, con un número entero distinto para cada blanco. Blancos de exploración jerarquizados crea una capa así.</translation>
</message>
<message>
<source>inside the target</source>
<translation>dentro del blanco</translation>
</message>
<message>
<source>{distance} north</source>
<translation>{distance} al N</translation>
</message>
<message>
<source>{distance} north-east</source>
<translation>{distance} al NE</translation>
</message>
<message>
<source>{distance} east</source>
<translation>{distance} al E</translation>
</message>
<message>
<source>{distance} south-east</source>
<translation>{distance} al SE</translation>
</message>
<message>
<source>{distance} south</source>
<translation>{distance} al S</translation>
</message>
<message>
<source>{distance} south-west</source>
<translation>{distance} al SO</translation>
</message>
<message>
<source>{distance} west</source>
<translation>{distance} al O</translation>
</message>
<message>
<source>{distance} north-west</source>
<translation>{distance} al NO</translation>
</message>
<message>
<source>A polygon could not be mended. Run Fix geometries on its layer.</source>
<translation>No se pudo reparar un polígono. Ejecute Corregir geometrías en su capa.</translation>
</message>
<message>
<source>not high</source>
<translation>no es alto</translation>
</message>
<message>
<source>Ensemble</source>
<translation>Ensamble</translation>
</message>
<message>
<source>Cells of {size}; coordinates in {crs}.</source>
<translation>Celdas de {size}; coordenadas en {crs}.</translation>
</message>
<message>
<source>Made on {date} with Mineral Prospectivity {version}.</source>
<translation>Creado el {date} con Prospectividad mineral {version}.</translation>
</message>
<message>
<source>“{path}” is also an input or another output. Choose another name.</source>
<translation>“{path}” es también una entrada u otra salida. Elija otro nombre.</translation>
</message>
<message>
<source>Writing “{path}” would replace “{other}”, which belongs to another file. Choose another name.</source>
<translation>Escribir “{path}” reemplazaría “{other}”, que pertenece a otro archivo. Elija otro nombre.</translation>
</message>
<message>
<source>The Dask cluster has no workers left.</source>
<translation>Al clúster de Dask no le quedan nodos de trabajo.</translation>
</message>
<message>
<source>A scheduler needs the Python package “distributed”, which is missing.</source>
<translation>Un planificador necesita el paquete de Python “distributed”, que no está instalado.</translation>
</message>
<message>
<source>No Dask scheduler answers at “{address}”.</source>
<translation>Ningún planificador de Dask responde en “{address}”.</translation>
</message>
<message>
<source>The connection to the Dask scheduler was lost.</source>
<translation>Se perdió la conexión con el planificador de Dask.</translation>
</message>
<message>
<source>The Dask scheduler and every worker need the Python packages {package} {version} and scikit-learn {sklearn}, as here.</source>
<translation>El planificador de Dask y todos los nodos de trabajo necesitan los paquetes de Python {package} {version} y scikit-learn {sklearn}, igual que aquí.</translation>
</message>
<message>
<source>Working on {count} Dask workers.</source>
<translation>Usando {count} nodos de trabajo de Dask.</translation>
</message>
<message>
<source>“{name}” was changed or removed after it was opened. Open it again.</source>
<translation>“{name}” se modificó o eliminó después de abrirlo. Ábralo de nuevo.</translation>
</message>
<message>
<source>“{path}” is not a file. Give the output a file name.</source>
<translation>“{path}” no es un archivo. Dé un nombre de archivo a la salida.</translation>
</message>
<message>
<source>“{path}” cannot be written: {reason}. If it is open in QGIS or another program, close it; or choose another place.</source>
<translation>No se puede escribir “{path}”: {reason}. Si está abierto en QGIS o en otro programa, ciérrelo; o elija otra ubicación.</translation>
</message>
<message>
<source>“{name}” cannot be read. It may be damaged or cut short.</source>
<translation>No se puede leer “{name}”. El archivo puede estar dañado o incompleto.</translation>
</message>
<message>
<source>{what}: {count:,.0f} is more than the limit of {limit:,}.</source>
<translation>{what}: {count:.0f} supera el límite de {limit}.</translation>
</message>
<message>
<source>“{crs}” is not a known CRS.</source>
<translation>“{crs}” no es un SRC conocido.</translation>
</message>
<message>
<source>no CRS</source>
<translation>sin SRC</translation>
</message>
<message>
<source>“{name}” has a CRS, but the grid or another input has none.</source>
<translation>“{name}” tiene SRC, pero la malla u otra entrada no.</translation>
</message>
<message>
<source>“{name}” has no CRS.</source>
<translation>“{name}” no tiene SRC.</translation>
</message>
<message>
<source>Assign one in the layer's Properties &gt; Source, or with Assign projection.</source>
<translation>Asigne uno en Propiedades &gt; Fuente de la capa, o con Asignar proyección.</translation>
</message>
<message>
<source>Coordinates cannot be converted from {source} to {target}.</source>
<translation>No se pueden convertir las coordenadas de {source} a {target}.</translation>
</message>
<message>
<source>“{name}” spans too much of the Earth for one grid. Clip it to the study area.</source>
<translation>“{name}” abarca demasiada superficie de la Tierra para una sola malla. Recorte la capa al área de estudio.</translation>
</message>
<message>
<source>The coordinates of “{name}” cannot be in {crs}. Assign its true CRS.</source>
<translation>Las coordenadas de “{name}” no pueden estar en {crs}. Asigne su SRC correcto.</translation>
</message>
<message>
<source>Cells of {size} would make {cells:,} cells; the limit is {limit:,}. Cell size is in metres: {better} would do.</source>
<translation>Con celdas de {size} habría {cells} celdas; el límite es {limit}. El tamaño de celda va en metros: {better} serviría.</translation>
</message>
<message>
<source>“{part}” is read as part of “{name}”.</source>
<translation>“{part}” se lee como parte de “{name}”.</translation>
</message>
<message>
<source>“{name}” counts west or south, so it is negated.</source>
<translation>“{name}” se mide hacia el oeste o el sur, así que se le cambia el signo.</translation>
</message>
<message>
<source>it joins files of different CRSs. Import each alone.</source>
<translation>une archivos de distintos SRC. Importe cada uno por separado.</translation>
</message>
<message>
<source>it defines no fields.</source>
<translation>no define ningún campo.</translation>
</message>
<message>
<source>line {line} does not fit the fields that its .dfn file defines.</source>
<translation>la línea {line} no se ajusta a los campos que define su archivo .dfn.</translation>
</message>
<message>
<source>“{name}” has no rows of numbers under a header.</source>
<translation>“{name}” no tiene filas de números bajo un encabezado.</translation>
</message>
<message>
<source>“{name}” has no header row that names its columns.</source>
<translation>“{name}” no tiene una fila de encabezado que nombre sus columnas.</translation>
</message>
<message>
<source>In the column “{name}”, {text} can be read two ways. Import the table with Import assays and set its decimal mark.</source>
<translation>En la columna “{name}”, {text} puede leerse de dos maneras. Importe la tabla con Importar análisis e indique su separador decimal.</translation>
</message>
<message>
<source>The values of “{name}” are not all in one unit. Add the unit of its bare numbers to its name, as in Cu_ppm.</source>
<translation>Los valores de “{name}” no están todos en la misma unidad. Añada a su nombre la unidad de los números que no la llevan, como en Cu_ppm.</translation>
</message>
<message>
<source>Check the CRS, and that X and Y are not swapped.</source>
<translation>Revise el SRC y compruebe que X e Y no estén intercambiadas.</translation>
</message>
<message>
<source>“{x}” and “{y}” lie outside the area that {crs} is meant for.</source>
<translation>“{x}” y “{y}” quedan fuera del área de uso de {crs}.</translation>
</message>
<message>
<source>The columns “{x}” and “{y}” cannot be coordinates in {crs}: one row has {first:.10g}, {second:.10g}.</source>
<translation>Las columnas “{x}” y “{y}” no pueden ser coordenadas en {crs}: una fila tiene {first:.10g}, {second:.10g}.</translation>
</message>
<message>
<source>No pair of coordinates was found in “{name}”. Name the X and Y columns: {names}.</source>
<translation>No se encontró ningún par de coordenadas en “{name}”. Indique las columnas X e Y: {names}.</translation>
</message>
<message>
<source>Positions are read from “{x}” and “{y}”.</source>
<translation>Las posiciones se leen de “{x}” y “{y}”.</translation>
</message>
<message>
<source>{count:,} rows without a position are left out.</source>
<translation>Se omiten {count} filas sin posición.</translation>
</message>
<message>
<source>No row has a position in “{x}” and “{y}”.</source>
<translation>Ninguna fila tiene una posición en “{x}” y “{y}”.</translation>
</message>
<message>
<source>“{name}” does not say which CRS “{x}” and “{y}” are in. Turn it into points with Import assays, and choose its CRS there.</source>
<translation>“{name}” no indica en qué SRC están “{x}” e “{y}”. Conviértala en puntos con Importar análisis, y elija allí su SRC.</translation>
</message>
<message>
<source>“{name}”: {count:,} rows are taken to be in {crs}.</source>
<translation>“{name}”: se supone que {count} filas están en {crs}.</translation>
</message>
<message>
<source>“{text}” is no coordinate.</source>
<translation>“{text}” no es una coordenada.</translation>
</message>
<message>
<source>Rows</source>
<translation>Filas</translation>
</message>
<message>
<source>Row {number} has not as many cells as the header has names: {row}… Look for a stray or missing separator.</source>
<translation>La fila {number} no tiene tantas celdas como nombres el encabezado: {row}… Busque un separador de más o de menos.</translation>
</message>
<message>
<source>A second header names other columns: {row}… Import each table by itself.</source>
<translation>Un segundo encabezado nombra otras columnas: {row}… Importe cada tabla por separado.</translation>
</message>
<message>
<source>“{name}” cannot be read as a spreadsheet.</source>
<translation>No se puede leer “{name}” como hoja de cálculo.</translation>
</message>
<message>
<source>Bytes in the table</source>
<translation>Bytes de la tabla</translation>
</message>
<message>
<source>“{file}” has no sheet called “{name}”. Its sheets are: {names}.</source>
<translation>“{file}” no tiene ninguna hoja llamada “{name}”. Sus hojas son: {names}.</translation>
</message>
<message>
<source>Of the sheets {names}, only “{name}” is read. Set Sheet to read another.</source>
<translation>De las hojas {names}, solo se lee “{name}”. Use el parámetro Hoja para leer otra.</translation>
</message>
<message>
<source>The last {count:,} rows, from “{text}” on, are no samples and are left out.</source>
<translation>Las últimas {count} filas, a partir de “{text}”, no son muestras y se omiten.</translation>
</message>
<message>
<source>save it as UTF-8, or name its encoding.</source>
<translation>guárdela como UTF-8 o indique su codificación.</translation>
</message>
<message>
<source>“{name}” is not a table that can be read: {reason}</source>
<translation>“{name}” no es una tabla que se pueda leer: {reason}</translation>
</message>
<message>
<source>a quotation mark is left open on line {line}.</source>
<translation>hay comillas sin cerrar en la línea {line}.</translation>
</message>
<message>
<source>line {line} is too long, or a quotation mark is left open there.</source>
<translation>la línea {line} es demasiado larga o tiene comillas sin cerrar.</translation>
</message>
<message>
<source>The table gives the UTM zone {zone}, but does not tell north from south. Import it with Import assays, and choose that zone as its CRS.</source>
<translation>La tabla da el huso UTM {zone}, pero no distingue norte de sur. Impórtela con Importar análisis, y elija ese huso como su SRC.</translation>
</message>
<message>
<source>The column “{name}” gives the zone {zone}, which is far from that of the CRS. Choose a CRS in that zone or, if the column means something else, rename it.</source>
<translation>La columna “{name}” da el huso {zone}, muy lejos del huso del SRC. Elija un SRC de ese huso o, si la columna significa otra cosa, cámbiele el nombre.</translation>
</message>
<message>
<source>No polygon of “{name}” lies on the map. Check its CRS.</source>
<translation>Ningún polígono de “{name}” está sobre el mapa. Revise su SRC.</translation>
</message>
<message>
<source>{name}, ranked</source>
<translation>{name}, jerarquizado</translation>
</message>
<message>
<source>{share:.0%} of the targets' ground ties with ground that did not fit the budget. The map gives no reason to prefer one to the other.</source>
<translation>El {share:.0%} del terreno de los blancos empata con terreno que no cupo en el área máxima. El mapa no da motivo para preferir uno al otro.</translation>
</message>
<message>
<source>GPX cannot hold the polygons of “{name}”. Choose another format.</source>
<translation>GPX no admite los polígonos de “{name}”. Elija otro formato.</translation>
</message>
<message>
<source>Only the best {count:,} targets are kept. Allow larger ones.</source>
<translation>Solo se conservan los {count} mejores blancos. Permita blancos mayores.</translation>
</message>
<message>
<source>FAILED ITS TEST: {title}</source>
<translation>NO SUPERÓ LA PRUEBA: {title}</translation>
</message>
<message>
<source>Use with caution: {title}</source>
<translation>Usar con cautela: {title}</translation>
</message>
<message>
<source>The map is very large, so targets are cut from its means over cells of {size}.</source>
<translation>El mapa es muy grande, así que los blancos se trazan con sus medias en celdas de {size}.</translation>
</message>
<message>
<source>Targets lie at least {distance} from the known deposits.</source>
<translation>Los blancos están al menos a {distance} de los yacimientos conocidos.</translation>
</message>
<message>
<source>No known deposits were given, so the distance from them is not used.</source>
<translation>No se indicaron yacimientos conocidos, así que no se usa la distancia a ellos.</translation>
</message>
<message>
<source>“{name}” closes a further {share:.1%} of the map to targets.</source>
<translation>“{name}” veda a los blancos otro {share:.1%} del mapa.</translation>
</message>
<message>
<source>There are no targets: the good ground is all closed, or under the least area.</source>
<translation>No hay blancos: todo el terreno favorable está vedado, o es menor que el área mínima.</translation>
</message>
<message>
<source>{count:,} targets of at most {largest:,g} km² cover {area:,g} km².</source>
<translation>{count} blancos de {largest:g} km² como máximo cubren {area:g} km².</translation>
</message>
<message>
<source>The targets use only {share:.0%} of the area budget. The rest of the map is closed, has the lowest score, or is in pieces under the least area.</source>
<translation>Los blancos usan solo el {share:.0%} del área máxima. El resto del mapa está vedado, tiene la puntuación más baja o está en trozos menores que el área mínima.</translation>
</message>
<message>
<source>The area budget must be above 0 and at most 100%.</source>
<translation>El área máxima debe ser mayor que 0 y como mucho del 100%.</translation>
</message>
<message>
<source>The least area of a target is more than its largest area.</source>
<translation>El área mínima de un blanco es mayor que su área máxima.</translation>
</message>
<message>
<source>A target's largest area must be at least one cell: {area:.3g} km².</source>
<translation>El área máxima de un blanco debe ser de al menos una celda: {area:.3g} km².</translation>
</message>
<message>
<source>Every band of the evidence is constant over the study area.</source>
<translation>Todas las bandas de la evidencia son constantes en el área de estudio.</translation>
</message>
<message>
<source>Constant or empty, and left out: {names}.</source>
<translation>Se omiten por ser constantes o estar vacías: {names}.</translation>
</message>
<message>
<source>To weigh the deposits, “{name}” needs numbers: none below 0, and some above.</source>
<translation>Para ponderar los yacimientos, “{name}” necesita números: ninguno menor que 0, y alguno mayor.</translation>
</message>
<message>
<source>{count:,} deposits have no “{name}”, and are given the least: {least:g}.</source>
<translation>{count} yacimientos no tienen “{name}”, y reciben el mínimo: {least:g}.</translation>
</message>
<message>
<source>“{name}”: {used:,} of {count:,} sites are used; {outside:,} lie outside the evidence, and {shared:,} share a cell with another.</source>
<translation>“{name}”: se usan {used} de {count} sitios; {outside} están fuera de la evidencia y {shared} comparten celda con otro.</translation>
</message>
<message>
<source>At least {least} are needed. Check the CRS, the filter and the evidence's coverage.</source>
<translation>Se necesitan al menos {least}. Revise el SRC, el filtro y la cobertura de la evidencia.</translation>
</message>
<message>
<source>Ground with values beyond those that the model learned from: {shares}.</source>
<translation>Terreno con valores fuera de aquellos con que aprendió el modelo: {shares}.</translation>
</message>
<message>
<source>{share:.0%} of the ground is unfamiliar: unlike any that the model learned from.</source>
<translation>El {share:.0%} del terreno es desconocido: no se parece a ninguno con que aprendió el modelo.</translation>
</message>
<message>
<source>“{name}” has no values in this area, and the model needs it.</source>
<translation>“{name}” no tiene valores en esta área, y el modelo la necesita.</translation>
</message>
<message>
<source>“{name}” runs from {low:.4g} to {high:.4g} here, but ran from {was_low:.4g} to {was_high:.4g} where the model was trained. Give it in the same units and from the same base level.</source>
<translation>“{name}” va aquí de {low:.4g} a {high:.4g}, pero iba de {was_low:.4g} a {was_high:.4g} donde se entrenó el modelo. Indíquela en las mismas unidades y con el mismo nivel de base.</translation>
</message>
<message>
<source>This is not the ground that the model was trained on, so closeness to its deposits is left out.</source>
<translation>Este no es el terreno con que se entrenó el modelo, así que se omite la cercanía a sus yacimientos.</translation>
</message>
<message>
<source>The model needs a band called “{name}”. It was trained on: {names}.</source>
<translation>El modelo necesita una banda llamada “{name}”. Se entrenó con: {names}.</translation>
</message>
<message>
<source>Several bands are called “{name}”, so the model cannot tell which is meant.</source>
<translation>Varias bandas se llaman “{name}”, así que el modelo no puede saber cuál usar.</translation>
</message>
<message>
<source>“{name}” is in {unit}, but the model learned it in {trained}.</source>
<translation>“{name}” está en {unit}, pero el modelo la aprendió en {trained}.</translation>
</message>
<message>
<source>“{name}” was made with other loadings than the model's, so it measures something else. Train on the elements themselves, or compute the components once over both areas.</source>
<translation>“{name}” se creó con cargas distintas de las del modelo, así que mide otra cosa. Entrene con los propios elementos, o calcule los componentes una sola vez para ambas áreas.</translation>
</message>
<message>
<source>“{name}” has category names in only one of the model and the evidence.</source>
<translation>“{name}” tiene nombres de categoría solo en el modelo o solo en la evidencia.</translation>
</message>
<message>
<source>“{name}” has categories that the model never saw: {names}.</source>
<translation>“{name}” tiene categorías que el modelo nunca vio: {names}.</translation>
</message>
<message>
<source>This ensemble was saved by version 1.0. It is refitted by today's method on the rows that it holds, so its map differs somewhat from the one that it gave then.</source>
<translation>Este ensamble se guardó con la versión 1.0. Se reajusta con el método actual sobre las filas que contiene, así que su mapa difiere algo del que daba entonces.</translation>
</message>
<message>
<source>The non-deposits lie too close together to validate on. Give more, or set the folds to 0.</source>
<translation>Los puntos estériles están demasiado juntos para validar con ellos. Indique más, o ponga las particiones en 0.</translation>
</message>
<message>
<source>There is room for only {count:,} non-deposits, with a buffer of {buffer}. Make the buffer or the distance to avoid smaller, or allow more ground.</source>
<translation>Solo caben {count} puntos estériles, con un margen de {buffer}. Reduzca el margen o la distancia que mantener, o permita más terreno.</translation>
</message>
<message>
<source>Nearly every cell holds a deposit. Use smaller cells or a wider area.</source>
<translation>Casi todas las celdas contienen un yacimiento. Use celdas más pequeñas o un área mayor.</translation>
</message>
<message>
<source>Validation needs at least 2 folds; 0 skips it.</source>
<translation>La validación necesita al menos 2 particiones; 0 la omite.</translation>
</message>
<message>
<source>{name} cannot be saved: that would need pickle, whose files can run code. Leave out MODEL, or use one of {names}.</source>
<translation>{name} no se puede guardar: haría falta pickle, cuyos archivos pueden ejecutar código. Omita MODEL, o use uno de estos: {names}.</translation>
</message>
<message>
<source>“{name}” is not a saved model, or is damaged ({reason}).</source>
<translation>“{name}” no es un modelo guardado, o está dañado ({reason}).</translation>
</message>
<message>
<source>Refitted with the libraries here, the model's probabilities differ from the saved ones by up to {drift:.3f}.</source>
<translation>Al reajustar el modelo con las bibliotecas de este equipo, sus probabilidades difieren de las guardadas hasta en {drift:.3f}.</translation>
</message>
<message>
<source>Bytes in the unpacked model</source>
<translation>Bytes del modelo descomprimido</translation>
</message>
<message>
<source>“{name}” was saved by a newer version of the plugin. Update it.</source>
<translation>“{name}” se guardó con una versión más reciente del complemento. Actualícelo.</translation>
</message>
<message>
<source>Bands that cover only part of the area: {shares}.</source>
<translation>Bandas que cubren solo parte del área: {shares}.</translation>
</message>
<message>
<source>Only {count} deposits lie in the training area; at least {least} are needed.</source>
<translation>Solo hay {count} yacimientos en el área de entrenamiento; se necesitan al menos {least}.</translation>
</message>
<message>
<source>The model has only {barren} non-deposits to learn from, beside {count} deposits. Give more, inside any training area; or give none, and they are drawn.</source>
<translation>El modelo solo tiene {barren} puntos estériles de los que aprender, frente a {count} yacimientos. Indique más, dentro del área de entrenamiento si la hay; o no indique ninguno y se elegirán al azar.</translation>
</message>
<message>
<source>The deposits lie too close together to hide some and learn from others.</source>
<translation>Los yacimientos están demasiado juntos para ocultar unos y aprender de otros.</translation>
</message>
<message>
<source>Bands that are nearly empty here, with the share of the ground that each covers: {shares}. The model must do without them.</source>
<translation>Bandas casi vacías aquí, con la parte del terreno que cubre cada una: {shares}. El modelo debe prescindir de ellas.</translation>
</message>
<message>
<source>Do not rely on this map: the model failed its test where it was trained.</source>
<translation>No se fíe de este mapa: el modelo no superó su prueba donde se entrenó.</translation>
</message>
<message>
<source>Do not rely on this map: most of the ground is new to the model.</source>
<translation>No se fíe de este mapa: la mayor parte del terreno es nueva para el modelo.</translation>
</message>
<message>
<source>This map beats chance on the deposits known here, by a simple test that cannot tell geology from where people have looked.</source>
<translation>Este mapa supera al azar con los yacimientos conocidos aquí, según una prueba sencilla que no distingue la geología de dónde se ha buscado.</translation>
</message>
<message>
<source>This map is untested here: the model's scores held where it was trained.</source>
<translation>Este mapa no está probado aquí: las puntuaciones del modelo valían donde se entrenó.</translation>
</message>
<message>
<source>This map is untested here, and the model did not clearly pass a test where it was trained. Read its report from there.</source>
<translation>Este mapa no se ha probado aquí, y el modelo no superó con claridad una prueba donde se entrenó. Lea su informe de allí.</translation>
</message>
<message>
<source>deposits outside the training area</source>
<translation>yacimientos fuera del área de entrenamiento</translation>
</message>
<message>
<source>Outside the training area, this map cannot be told from chance.</source>
<translation>Fuera del área de entrenamiento, este mapa no se distingue del azar.</translation>
</message>
<message>
<source>{names} looks like a leak, and is used because you trust it.</source>
<translation>{names} parece una fuga, y se usa porque usted confía en ella.</translation>
</message>
<message>
<source>The map learned from {count:,} of these deposits, so they cannot test it.</source>
<translation>El mapa aprendió de {count:,} de estos yacimientos, así que no sirven para probarlo.</translation>
</message>
<message>
<source>This map beats chance.</source>
<translation>Este mapa supera al azar.</translation>
</message>
<message>
<source>deposits</source>
<translation>yacimientos</translation>
</message>
<message>
<source>If these deposits helped to make the map, the scores flatter it.</source>
<translation>Si estos yacimientos se usaron para crear el mapa, las puntuaciones lo favorecen.</translation>
</message>
<message>
<source>This map failed its test. Do not choose ground by it.</source>
<translation>Este mapa no superó su prueba. No elija terreno con él.</translation>
</message>
<message>
<source>Use this map with caution: read its report before you choose ground.</source>
<translation>Use este mapa con cautela: lea su informe antes de elegir terreno.</translation>
</message>
<message>
<source>This map passed its test on deposits that were hidden from it.</source>
<translation>Este mapa superó su prueba con yacimientos que se le ocultaron.</translation>
</message>
<message>
<source>This map was not validated, so nothing says how far to trust it.</source>
<translation>Este mapa no se validó, así que nada indica cuánto confiar en él.</translation>
</message>
<message>
<source>Use these scores with care: the map's file does not say which deposits it learned from. Make the map again, and it will.</source>
<translation>Use estas puntuaciones con cuidado: el archivo del mapa no dice de qué yacimientos aprendió. Vuelva a hacer el mapa y lo dirá.</translation>
</message>
<message>
<source>When they were hidden from it, its AUC was {auc:.2f}, and its best 10% of the ground held {capture:.0%} of them.</source>
<translation>Cuando se le ocultaron, su AUC fue de {auc:.2f}, y su mejor 10% del terreno contenía el {capture:.0%} de ellos.</translation>
</message>
<message>
<source>Likely leak: do not use this map, as {names} seems to come from the deposits.</source>
<translation>Probable fuga: no use este mapa, porque {names} parece proceder de los yacimientos.</translation>
</message>
<message>
<source>If it does, every score here is worthless: remove it and run again. If it is real, such as a small host rock, name it under Trusted bands.</source>
<translation>Si es así, ninguna puntuación de aquí vale nada: quítela y ejecute de nuevo. Si es real, como una roca caja pequeña, indíquela en Bandas de confianza.</translation>
</message>
<message>
<source>If it was gridded from samples, take out those from the mines, and grid the rest with this plugin. If it is real, name it or its layer under Trusted bands.</source>
<translation>Si se interpoló a partir de muestras, quite las de las minas e interpole el resto con este complemento. Si es real, indique su nombre o el de su capa en Bandas de confianza.</translation>
</message>
<message>
<source>Use this map with care: {names} peaks on or beside the known deposits' own cells more than geology would, as if from samples of their dumps. An undiscovered deposit has no dump, so the scores may be false.</source>
<translation>Use este mapa con cuidado: {names} alcanza sus máximos en las propias celdas de los yacimientos conocidos, o junto a ellas, más de lo que explicaría la geología, como si viniera de muestras de sus escombreras. Un yacimiento sin descubrir no tiene escombrera, así que las puntuaciones pueden ser falsas.</translation>
</message>
<message>
<source>The map's scores give no credit for it: they compare ground sampled alike.</source>
<translation>Las puntuaciones del mapa no le dan crédito: comparan terreno muestreado por igual.</translation>
</message>
<message>
<source>The map's scores allow for that, but not for any sampling behind {names}, which is unknown.</source>
<translation>Las puntuaciones del mapa lo tienen en cuenta, pero no el muestreo que pueda haber tras {names}, que se desconoce.</translation>
</message>
<message>
<source>Do not choose ground by this map: it cannot be told from chance.</source>
<translation>No elija terreno con este mapa: no se distingue del azar.</translation>
</message>
<message>
<source>The best 10% of the ground holds {capture:.0%} of the {count:,} {deposits} (95% interval {low:.0%} to {high:.0%}), where chance would give 10%. AUC is {auc:.2f} ({auc_low:.2f} to {auc_high:.2f}), where chance would give 0.50.</source>
<translation>El mejor 10% del terreno contiene el {capture:.0%} de los {count} {deposits} (intervalo del 95%: {low:.0%} a {high:.0%}), cuando el azar daría el 10%. El AUC es {auc:.2f} ({auc_low:.2f} a {auc_high:.2f}), cuando el azar daría 0.50.</translation>
</message>
<message>
<source>Use this map with care: only closeness to known deposits makes it work.</source>
<translation>Use este mapa con cautela: solo funciona por la cercanía a yacimientos conocidos.</translation>
</message>
<message>
<source>hidden deposits</source>
<translation>yacimientos ocultos</translation>
</message>
<message>
<source>Misplaced copies of the evidence often fit the deposits as well (p = {p:.2g}, against {count} decoys), so any skill may come only from deposits lying near each other.</source>
<translation>Las copias desplazadas de la evidencia suelen ajustarse igual de bien a los yacimientos (p = {p:.2g}, frente a {count} señuelos), así que el acierto puede deberse solo a que los yacimientos están cerca unos de otros.</translation>
</message>
<message>
<source>The skill comes from the evidence: it fits the deposits better than misplaced copies of it do (p = {p:.2g}, against {count} decoys).</source>
<translation>La capacidad predictiva procede de la evidencia: se ajusta a los yacimientos mejor que sus copias desplazadas (p = {p:.2g}, frente a {count} señuelos).</translation>
</message>
<message>
<source>The evidence has some link to the deposits (p = {p:.2g}, against {count} decoys), but what the model learned from it did not carry to hidden ground.</source>
<translation>La evidencia tiene cierta relación con los yacimientos (p = {p:.2g}, frente a {count} señuelos), pero lo que el modelo aprendió de ella no sirvió en el terreno oculto.</translation>
</message>
<message>
<source>Effort alone, which is where people sampled and surveyed, finds nothing new, but would put {capture:.0%} of the deposits in its best 10% (AUC {auc:.2f}).</source>
<translation>El esfuerzo por sí solo, es decir, dónde se muestreó y se hicieron levantamientos, no encuentra nada nuevo, pero pondría el {capture:.0%} de los yacimientos en su mejor 10% (AUC {auc:.2f}).</translation>
</message>
<message>
<source>Use this map with care: its scores mean little, since its {count} deposits are too few or too clustered for a firm test.</source>
<translation>Use este mapa con cautela: sus puntuaciones significan poco, porque sus {count} yacimientos son muy pocos o están muy agrupados para una prueba firme.</translation>
</message>
<message>
<source>Its {cells:,} deposit cells count as {count}, since neighbours are one mine.</source>
<translation>Sus {cells:,} celdas con yacimiento cuentan como {count}, pues las vecinas son una sola mina.</translation>
</message>
<message>
<source>nearness to known deposits</source>
<translation>la cercanía a yacimientos conocidos</translation>
</message>
<message>
<source>the best single layer</source>
<translation>la mejor capa individual</translation>
</message>
<message>
<source>Use this map with care: it beats chance, but does not beat {baselines}.</source>
<translation>Use este mapa con cautela: supera al azar, pero no es mejor que {baselines}.</translation>
</message>
<message>
<source> or </source>
<translation> o </translation>
</message>
<message>
<source>This map beats chance, but its lead over {baselines} could be luck.</source>
<translation>Este mapa supera al azar, pero su ventaja sobre {baselines} podría ser suerte.</translation>
</message>
<message>
<source>This map beats chance and every baseline: its best tenth of the ground held {capture:.0%} of the deposits that were hidden from it.</source>
<translation>Este mapa supera al azar y a todas las referencias: su mejor décima parte contenía el {capture:.0%} de los yacimientos que se le ocultaron.</translation>
</message>
<message>
<source>Names such as “{name}” cannot be told apart.</source>
<translation>No se pueden distinguir nombres como “{name}”.</translation>
</message>
<message>
<source>Letters are lost from the field “{field}” of “{name}”.</source>
<translation>Se pierden letras del campo “{field}” de “{name}”.</translation>
</message>
<message>
<source>The layer was read in the wrong encoding. Choose the true one, such as GBK or windows-1252, in its Properties &gt; Source, or write it in a .cpg file beside the shapefile.</source>
<translation>La capa se leyó con una codificación equivocada. Elija la verdadera, como GBK o windows-1252, en Propiedades &gt; Fuente, o escríbala en un archivo .cpg junto al shapefile.</translation>
</message>
<message>
<source>“{name}”: {count:,} labels or other points are left out.</source>
<translation>“{name}”: se omiten {count} rótulos u otros puntos.</translation>
</message>
<message>
<source>“{layer}” has no field called “{name}”. Its fields are: {names}.</source>
<translation>“{layer}” no tiene ningún campo llamado “{name}”. Sus campos son: {names}.</translation>
</message>
<message>
<source>No feature of “{name}” passes the filter.</source>
<translation>Ningún objeto espacial de “{name}” cumple el filtro.</translation>
</message>
<message>
<source>“{name}” has no features.</source>
<translation>“{name}” no tiene objetos espaciales.</translation>
</message>
<message>
<source>“{name}” has no polygons.</source>
<translation>“{name}” no tiene polígonos.</translation>
</message>
<message>
<source>“{name}” cannot be read as a vector layer.</source>
<translation>No se puede leer “{name}” como capa vectorial.</translation>
</message>
<message>
<source>“{name}” holds several layers: {names}. Say which, by adding |layername= and its name to the path.</source>
<translation>“{name}” contiene varias capas: {names}. Indique cuál añadiendo |layername= y su nombre a la ruta.</translation>
</message>
<message>
<source>No line in “{name}” strikes within {tolerance:g}° of {azimuth:g}°.</source>
<translation>Ninguna línea de “{name}” tiene un rumbo dentro de ±{tolerance:g}° de {azimuth:g}°.</translation>
</message>
<message>
<source>“{name}”: features that cannot be placed in the grid's CRS are left out.</source>
<translation>“{name}”: se omiten los objetos espaciales que no se pueden ubicar en el SRC de la malla.</translation>
</message>
<message>
<source>“{name}” holds a damaged geometry.</source>
<translation>“{name}” contiene una geometría dañada.</translation>
</message>
<message>
<source>“{name}” has no features with a position. Check its filter and selection; give a table positions with Import assays, or Add Delimited Text Layer.</source>
<translation>“{name}” no tiene objetos espaciales con posición. Revise su filtro y su selección; para dar posiciones a una tabla, use Importar análisis o Añadir capa de texto delimitado.</translation>
</message>
<message>
<source>“{name}”: {count:,} features without geometry are left out.</source>
<translation>“{name}”: se omiten {count} objetos espaciales sin geometría.</translation>
</message>
<message>
<source>“{name}”: {count:,} features at 0, 0, far from the rest, are left out.</source>
<translation>“{name}”: se omiten {count} objetos espaciales en 0, 0, lejos del resto.</translation>
</message>
<message>
<source>“{name}” is nowhere near the study area ({gap} away). Check its CRS.</source>
<translation>“{name}” está muy lejos del área de estudio (a {gap}). Revise su SRC.</translation>
</message>
<message>
<source>a raster</source>
<translation>un ráster</translation>
</message>
<message>
<source>“{path}” holds other layers ({names}), which would be lost. Choose another file, or add a layer to a GeoPackage with Save to GeoPackage.</source>
<translation>“{path}” contiene otras capas ({names}), que se perderían. Elija otro archivo, o añada una capa a un GeoPackage con Guardar en GeoPackage.</translation>
</message>
<message>
<source>“{name}” is a table without shapes. End it in .gpkg, .csv or .xlsx.</source>
<translation>“{name}” es una tabla sin geometrías. Termine su nombre en .gpkg, .csv o .xlsx.</translation>
</message>
<message>
<source>“{name}” must be in longitude and latitude, but the layers have no place on the Earth. Assign their CRS, or save it as a GeoPackage.</source>
<translation>“{name}” debe ir en longitud y latitud, pero las capas no tienen ubicación en la Tierra. Asígneles su SRC, o guárdelo como GeoPackage.</translation>
</message>
<message>
<source>Fields in a GPX file</source>
<translation>Campos de un archivo GPX</translation>
</message>
<message>
<source>The format of “{path}” is not known. End it in .gpkg, .shp, .csv or .xlsx.</source>
<translation>No se reconoce el formato de “{path}”. Termínelo en .gpkg, .shp, .csv o .xlsx.</translation>
</message>
<message>
<source>A shapefile holds only short texts, so some were cut. A GeoPackage keeps them.</source>
<translation>Un shapefile solo admite textos cortos, así que se recortaron algunos. Un GeoPackage los conserva.</translation>
</message>
<message>
<source>Polygons.</source>
<translation>Polígonos.</translation>
</message>
<message>
<source>The map is the mean of this many draws of non-deposits. The papers draw once.</source>
<translation>El mapa es la media de este número de sorteos de puntos estériles. Los artículos sortean una vez.</translation>
</message>
<message>
<source>Lines.</source>
<translation>Líneas.</translation>
</message>
<message>
<source>The elements, separated by commas. Absent ones are left out.</source>
<translation>Los elementos, separados por comas. Los ausentes se omiten.</translation>
</message>
<message>
<source>Degrees from north of the faults that matter most.</source>
<translation>Grados desde el norte de las fallas más importantes.</translation>
</message>
<message>
<source>If off, the run is quicker.</source>
<translation>Si se desactiva, la ejecución es más rápida.</translation>
</message>
<message>
<source>Sides in cells, starting at about the sample spacing.</source>
<translation>Lados en celdas, empezando cerca del espaciamiento de las muestras.</translation>
</message>
<message>
<source>Singularity windows</source>
<translation>Ventanas de singularidad</translation>
</message>
<message>
<source>First principal component</source>
<translation>Primer componente principal</translation>
</message>
<message>
<source>Biplot</source>
<translation>Biplot</translation>
</message>
<message>
<source>Distance to intrusions</source>
<translation>Distancia a intrusivos</translation>
</message>
<message>
<source>Spearman correlation</source>
<translation>Correlación de Spearman</translation>
</message>
<message>
<source>Matrix</source>
<translation>Matriz</translation>
</message>
<message>
<source>Fault kernel density</source>
<translation>Densidad de núcleo de fallas</translation>
</message>
<message>
<source>Fault line density</source>
<translation>Densidad lineal de fallas</translation>
</message>
<message>
<source>Stack RF, SVM and MaxEnt</source>
<translation>Apilar RF, SVM y MaxEnt</translation>
</message>
<message>
<source>Models</source>
<translation>Modelos</translation>
</message>
<message>
<source>Interpolate pathfinders</source>
<translation>Interpolar elementos guía</translation>
</message>
<message>
<source>Distance to faults of one strike</source>
<translation>Distancia a fallas de un rumbo</translation>
</message>
<message>
<source>Of the Earth's field. Give 90 for a grid that is already reduced, or is not magnetic.</source>
<translation>Del campo terrestre. Indique 90 para una malla que ya está reducida o que no es magnética.</translation>
</message>
<message>
<source>A total-field magnetic grid, which is reduced to the pole. Convert a Geosoft .grd file first, with Import Geosoft grid (prospectivity:importgrid).</source>
<translation>Una malla magnética de campo total, que se reduce al polo. Convierta antes un archivo .grd de Geosoft con Importar malla de Geosoft (prospectivity:importgrid).</translation>
</message>
<message>
<source>Balance of ore elements</source>
<translation>Balance de elementos de mena</translation>
</message>
<message>
<source>Interpolate all elements</source>
<translation>Interpolar todos los elementos</translation>
</message>
<message>
<source>Stratigraphic entropy</source>
<translation>Entropía estratigráfica</translation>
</message>
<message>
<source>Distance to faults</source>
<translation>Distancia a fallas</translation>
</message>
<message>
<source>Ground low in ore elements</source>
<translation>Terreno pobre en elementos de mena</translation>
</message>
<message>
<source>Three SVMs, by particle swarm</source>
<translation>Tres SVM, por enjambre de partículas</translation>
</message>
<message>
<source>Ranks of the balance</source>
<translation>Rangos del balance</translation>
</message>
</context>
</TS>
