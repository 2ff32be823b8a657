<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<!-- Model-translated; not yet reviewed by a native speaker. -->
<context>
<name>prospectivity</name>
<message>
<source>Import assays</source>
<translation>Importar análisis</translation>
</message>
<message>
<source>Reads a CSV, text or spreadsheet file as points with clean numbers. It copes with titles, several header rows, semicolons and decimal commas.
A value below detection (&lt;0.2, -0.2, bdl) becomes half the limit; codes such as -9999 and NSS become missing. The log and the summary count every change.
It also turns any other table with coordinates, such as a list of deposits, into points.</source>
<translation>Lee un archivo CSV, de texto o de hoja de cálculo como puntos con números limpios. Admite títulos, varias filas de encabezado, punto y coma, y comas decimales.
Un valor bajo el límite de detección (&lt;0.2, -0.2, bdl) pasa a ser la mitad del límite; los códigos como -9999 y NSS pasan a ser valores faltantes. El registro y el resumen cuentan cada cambio.
También convierte en puntos cualquier otra tabla con coordenadas, como una lista de yacimientos.</translation>
</message>
<message>
<source>Tables</source>
<translation>Tablas</translation>
</message>
<message>
<source>Table</source>
<translation>Tabla</translation>
</message>
<message>
<source>The file as the laboratory or the survey saved it.</source>
<translation>El archivo tal como lo guardó el laboratorio o el servicio geológico.</translation>
</message>
<message>
<source>CRS</source>
<translation>SRC</translation>
</message>
<message>
<source>The CRS that the table's coordinates are in.</source>
<translation>El SRC de las coordenadas de la tabla.</translation>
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
<source>Sheet</source>
<translation>Hoja</translation>
</message>
<message>
<source>A spreadsheet's sheet, by name. If empty, the largest with coordinates.</source>
<translation>El nombre de una hoja del libro. Si se deja vacío, la más grande con coordenadas.</translation>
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
<source>Decimal mark</source>
<translation>Separador decimal</translation>
</message>
<message>
<source>Needed only if a number such as 1,234 can be read two ways.</source>
<translation>Solo hace falta si un número como 1,234 puede leerse de dos maneras.</translation>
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
<source>Samples</source>
<translation>Muestras</translation>
</message>
<message>
<source>Points, with the columns under their own names.</source>
<translation>Puntos, con los nombres originales de las columnas.</translation>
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
<source>Association</source>
<translation>Asociación</translation>
</message>
<message>
<source>Its elements, separated by commas, such as Au, As, Sb.</source>
<translation>Sus elementos, separados por comas, como Au, As, Sb.</translation>
</message>
<message>
<source>Against</source>
<translation>Frente a</translation>
</message>
<message>
<source>The elements to compare with. If empty, all the others.</source>
<translation>Los elementos con los que se compara. Si se deja vacío, todos los demás.</translation>
</message>
<message>
<source>Balance</source>
<translation>Balance</translation>
</message>
<message>
<source>High where the association is enriched.</source>
<translation>Alto donde la asociación está enriquecida.</translation>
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
<source>Components</source>
<translation>Componentes</translation>
</message>
<message>
<source>How many to keep.</source>
<translation>Cuántos conservar.</translation>
</message>
<message>
<source>Principal components</source>
<translation>Componentes principales</translation>
</message>
<message>
<source>A band for each component.</source>
<translation>Una banda por componente.</translation>
</message>
<message>
<source>The biplot, the scree plot and the loadings.</source>
<translation>El biplot, el gráfico de sedimentación y las cargas.</translation>
</message>
<message>
<source>Scores</source>
<translation>Puntuaciones</translation>
</message>
<message>
<source>The samples, with their score on each component.</source>
<translation>Las muestras, con su puntuación en cada componente.</translation>
</message>
<message>
<source>Loadings</source>
<translation>Cargas</translation>
</message>
<message>
<source>A row for each element.</source>
<translation>Una fila por elemento.</translation>
</message>
<message>
<source>Study grid</source>
<translation>Malla de estudio</translation>
</message>
<message>
<source>Any raster in a projected CRS. The output takes its cells; those without data are outside the study area.</source>
<translation>Cualquier ráster en un SRC proyectado. La salida adopta sus celdas; las que no tienen datos quedan fuera del área de estudio.</translation>
</message>
<message>
<source>Evidence</source>
<translation>Evidencia</translation>
</message>
<message>
<source>Rasters in any CRS and of any cell size. Every band is used.</source>
<translation>Rásteres en cualquier SRC y con cualquier tamaño de celda. Se usan todas las bandas.</translation>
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
<source>Known deposits</source>
<translation>Yacimientos conocidos</translation>
</message>
<message>
<source>Points, or polygons that are one deposit each.</source>
<translation>Puntos, o polígonos de un yacimiento cada uno.</translation>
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
<source>Random seed</source>
<translation>Semilla aleatoria</translation>
</message>
<message>
<source>The same inputs and seed give the same result.</source>
<translation>Las mismas entradas y la misma semilla dan el mismo resultado.</translation>
</message>
<message>
<source>Cell size</source>
<translation>Tamaño de celda</translation>
</message>
<message>
<source>In metres. If not set, it is chosen from the data.</source>
<translation>En metros. Si no se indica, se elige según los datos.</translation>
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
<source>Radius</source>
<translation>Radio</translation>
</message>
<message>
<source>In metres. If not set, about twice the features' spacing.</source>
<translation>En metros. Si no se indica, cerca del doble del espaciamiento de los objetos espaciales.</translation>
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
<source>Unit field</source>
<translation>Campo de unidad</translation>
</message>
<message>
<source>The field that names each polygon's unit. Empty means unmapped.</source>
<translation>El campo que nombra la unidad de cada polígono. Vacío significa sin cartografiar.</translation>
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
<source>Needed only if the raster has several.</source>
<translation>Solo hace falta si el ráster tiene varias.</translation>
</message>
<message>
<source>Band</source>
<translation>Banda</translation>
</message>
<message>
<source>The raster has only {count} bands.</source>
<translation>El ráster solo tiene {count} bandas.</translation>
</message>
<message>
<source>Points with a column for each element.</source>
<translation>Puntos con una columna por elemento.</translation>
</message>
<message>
<source>Or gridded elements</source>
<translation>O elementos interpolados</translation>
</message>
<message>
<source>Rasters of concentrations, in place of samples.</source>
<translation>Rásteres de concentraciones, en lugar de muestras.</translation>
</message>
<message>
<source>Give either samples or gridded elements.</source>
<translation>Indique muestras o elementos interpolados, solo una de las dos opciones.</translation>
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
<source>Threshold</source>
<translation>Umbral</translation>
</message>
<message>
<source>Pairs that correlate this strongly, either way, are flagged.</source>
<translation>Se señalan los pares que alcanzan esta correlación, positiva o negativa.</translation>
</message>
<message>
<source>Correlations</source>
<translation>Correlaciones</translation>
</message>
<message>
<source>A row for each pair, the strongest first.</source>
<translation>Una fila por par, de mayor a menor correlación.</translation>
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
<source>Writes a synthetic gold district to practise on: faults, intrusions, geology, stream-sediment assays, magnetics, and deposits that follow from them. None of it is real.
Open the QGIS project in the folder, then run Make a prospectivity map.</source>
<translation>Crea un distrito aurífero sintético para practicar: fallas, intrusivos, geología, análisis de sedimentos fluviales, magnetometría y yacimientos derivados de ellos. Nada es real.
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
<source>Lines or points</source>
<translation>Líneas o puntos</translation>
</message>
<message>
<source>Faults, lineaments, dykes or occurrences.</source>
<translation>Fallas, lineamientos, diques o indicios minerales.</translation>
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
<source>Features</source>
<translation>Objetos espaciales</translation>
</message>
<message>
<source>Faults, intrusions or any other geometry.</source>
<translation>Fallas, intrusivos o cualquier otra geometría.</translation>
</message>
<message>
<source>Measure to contacts</source>
<translation>Medir a los contactos</translation>
</message>
<message>
<source>Measure to the polygons' edges, from inside too.</source>
<translation>Mide hasta los bordes de los polígonos, también desde dentro.</translation>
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
<source>Recommended ensemble</source>
<translation>Ensamble recomendado</translation>
</message>
<message>
<source>Learns where deposits lie from each band and its surroundings, with randomised trees and a linear discriminant. It needs no tuning, and copes with categories and gaps.
It is tested on blocks of hidden ground against chance, nearness to deposits, the best single layer and a decoy. The report gives the verdict.</source>
<translation>Aprende dónde están los yacimientos a partir de cada banda y su entorno, con árboles aleatorizados y un discriminante lineal. No necesita ajustes y admite categorías y vacíos de datos.
Se prueba en bloques de terreno oculto frente al azar, la cercanía a yacimientos, la mejor capa individual y un señuelo. El informe da el veredicto.</translation>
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
<source>Classes</source>
<translation>Clases</translation>
</message>
<message>
<source>The papers use four.</source>
<translation>Los artículos usan cuatro.</translation>
</message>
<message>
<source>From 1, the lowest.</source>
<translation>Desde 1, la más baja.</translation>
</message>
<message>
<source>Table of classes</source>
<translation>Tabla de clases</translation>
</message>
<message>
<source>Each class's bounds and area.</source>
<translation>Los límites y el área de cada clase.</translation>
</message>
<message>
<source>The map of classes, the C-A plot and the table.</source>
<translation>El mapa de clases, el gráfico C-A y la tabla.</translation>
</message>
<message>
<source>“{name}” is constant, so it has no classes.</source>
<translation>“{name}” es constante, así que no tiene clases.</translation>
</message>
<message>
<source>Fuzzy overlay</source>
<translation>Superposición difusa</translation>
</message>
<message>
<source>Maps ground with no known deposit from what you know. Each band is turned into a membership from 0 to 1, and an operator combines them.
By default high values are favourable, except for distances and singularities; the best quarter of each band is above 0.5. The log gives the values used. Nothing tests this map: it is as good as your choices.</source>
<translation>Evalúa terreno sin yacimientos conocidos a partir de lo que usted sabe. Cada banda se convierte en una pertenencia de 0 a 1, y un operador las combina.
Por defecto los valores altos son favorables, salvo en distancias y singularidades; la mejor cuarta parte de cada banda queda por encima de 0.5. El registro da los valores usados. Nada pone a prueba este mapa: es tan bueno como sus decisiones.</translation>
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
<source>A row for each band that should not take the default. The function is large, small, near or linear; the midpoint is in the band's unit; an empty cell follows from the data.</source>
<translation>Una fila por cada banda que no deba usar los valores predeterminados. La función es large, small, near o linear; el punto medio va en la unidad de la banda; una celda vacía se deduce de los datos.</translation>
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
<source>Operator</source>
<translation>Operador</translation>
</message>
<message>
<source>And takes the least membership, Or the greatest. Gamma lies between Product and Sum.</source>
<translation>“Y” toma la menor pertenencia; “O”, la mayor. Gamma queda entre Producto y Suma.</translation>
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
<source>Map the SVM on</source>
<translation>Crear el mapa con la SVM sobre</translation>
</message>
<message>
<source>All three are tested; this one is mapped.</source>
<translation>Se prueban las tres; el mapa se crea con esta.</translation>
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
<source>Find C and gamma by particle swarm. If off, they take their usual values.</source>
<translation>Busca C y gamma por enjambre de partículas. Si se desactiva, toman sus valores habituales.</translation>
</message>
<message>
<source>Makes the cells that all evidence will share, from an outline or an extent. Cells outside the outline have no data.
If the input is in degrees or Web Mercator, a UTM zone or an equal-area CRS is chosen, so that lengths and areas are true.</source>
<translation>Crea las celdas que compartirá toda la evidencia, a partir de un contorno o una extensión. Las celdas fuera del contorno quedan sin datos.
Si la entrada está en grados o en Web Mercator, se elige una zona UTM o un SRC de igual área, para que las longitudes y las áreas sean reales.</translation>
</message>
<message>
<source>Study area</source>
<translation>Área de estudio</translation>
</message>
<message>
<source>Polygons that outline the ground to map.</source>
<translation>Polígonos que delimitan el terreno que se evaluará.</translation>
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
<source>The study area is used, and the extent is not.</source>
<translation>Se usa el área de estudio, no la extensión.</translation>
</message>
<message>
<source>The extent has no CRS, and may be in degrees. End it with one: [EPSG:4326]</source>
<translation>La extensión no tiene SRC y puede estar en grados. Añada uno al final: [EPSG:4326]</translation>
</message>
<message>
<source>Extent</source>
<translation>Extensión</translation>
</message>
<message>
<source>Give a study area or an extent.</source>
<translation>Indique un área de estudio o una extensión.</translation>
</message>
<message>
<source>Interpolate samples</source>
<translation>Interpolar muestras</translation>
</message>
<message>
<source>Grids many elements at once by inverse-distance weighting of the nearest samples that have each one. Repeats at one position are averaged, and ground far from every sample is left without data.
Concentrations are averaged as logarithms, and values below detection are read as Import assays reads them.</source>
<translation>Interpola muchos elementos a la vez, ponderando por el inverso de la distancia las muestras más cercanas que tienen cada uno. Las repeticiones en una misma posición se promedian, y el terreno alejado de toda muestra queda sin datos.
Las concentraciones se promedian como logaritmos, y los valores bajo el límite de detección se leen igual que en Importar análisis.</translation>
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
<source>Power</source>
<translation>Potencia</translation>
</message>
<message>
<source>The higher it is, the more the nearest sample dominates.</source>
<translation>Cuanto mayor es, más domina la muestra más cercana.</translation>
</message>
<message>
<source>Neighbours</source>
<translation>Vecinos</translation>
</message>
<message>
<source>How many samples each cell draws on.</source>
<translation>Cuántas muestras usa cada celda.</translation>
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
<source>Interpolated elements</source>
<translation>Elementos interpolados</translation>
</message>
<message>
<source>A band for each field, in the field's unit.</source>
<translation>Una banda por campo, en la unidad del campo.</translation>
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
<source>Faults</source>
<translation>Fallas</translation>
</message>
<message>
<source>Lines. Merge several layers first to find the crossings between them.</source>
<translation>Líneas. Si tiene varias capas, únalas antes para encontrar los cruces entre ellas.</translation>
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
<source>Intersections</source>
<translation>Intersecciones</translation>
</message>
<message>
<source>A point at each junction.</source>
<translation>Un punto en cada intersección.</translation>
</message>
<message>
<source>Junctions found: {count:,}.</source>
<translation>Intersecciones encontradas: {count}.</translation>
</message>
<message>
<source>Make a prospectivity map</source>
<translation>Crear un mapa de prospectividad</translation>
</message>
<message>
<source>Goes from raw layers to a probability map, classes, ranked targets and a report that says how far to trust them.
Give the known deposits and any of faults, intrusions, geology, samples and rasters. The layers may be in any CRS. Cell size, radii and windows are chosen from the data, and the report lists them.
Read the verdict at the top of the report before you use the map.</source>
<translation>Pasa de las capas originales a un mapa de probabilidad, clases, blancos de exploración jerarquizados y un informe que dice cuánto confiar en ellos.
Indique los yacimientos conocidos y lo que tenga de fallas, intrusivos, geología, muestras y rásteres. Las capas pueden estar en cualquier SRC. El tamaño de celda, los radios y las ventanas se eligen según los datos, y el informe los detalla.
Lea el veredicto al inicio del informe antes de usar el mapa.</translation>
</message>
<message>
<source>Layers of lines. Each gives a distance and two densities; together they give crossings.</source>
<translation>Capas de líneas. Cada una da una distancia y dos densidades; juntas dan los cruces.</translation>
</message>
<message>
<source>Intrusions</source>
<translation>Intrusivos</translation>
</message>
<message>
<source>Layers of intrusions or dykes. Each gives the distance to its contacts.</source>
<translation>Capas de intrusivos o diques. Cada una da la distancia a sus contactos.</translation>
</message>
<message>
<source>A geological map. It gives units, contacts and entropy.</source>
<translation>Un mapa geológico. Da unidades, contactos y entropía.</translation>
</message>
<message>
<source>Geophysics and other rasters</source>
<translation>Geofísica y otros rásteres</translation>
</message>
<message>
<source>Polygons. If not given, the ground where the samples and rasters have data, or else the hull of the other layers.</source>
<translation>Polígonos. Si no se indican, el terreno donde las muestras y los rásteres tienen datos o, si no, la envolvente de las demás capas.</translation>
</message>
<message>
<source>Stacking (Beishan paper)</source>
<translation>Apilamiento (artículo de Beishan)</translation>
</message>
<message>
<source>GBDT-SVM (Lhasa paper)</source>
<translation>GBDT-SVM (artículo de Lhasa)</translation>
</message>
<message>
<source>Method</source>
<translation>Método</translation>
</message>
<message>
<source>The ensemble usually finds the most unseen deposits.</source>
<translation>El ensamble suele ser el que encuentra más yacimientos no vistos.</translation>
</message>
<message>
<source>The elements for singularity and the balance, separated by commas. If empty, those of gold: Au, As, Hg, Sb, Cu.</source>
<translation>Los elementos para la singularidad y el balance, separados por comas. Si se deja vacío, los del oro: Au, As, Hg, Sb, Cu.</translation>
</message>
<message>
<source>Pathfinders</source>
<translation>Elementos guía</translation>
</message>
<message>
<source>The best 5% of the ground as ranked polygons, each with its reasons.</source>
<translation>El mejor 5% del terreno como polígonos jerarquizados, cada uno con sus motivos.</translation>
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
<source>Only the recommended ensemble can use closeness to deposits.</source>
<translation>Solo el ensamble recomendado puede usar la cercanía a yacimientos.</translation>
</message>
<message>
<source>Give either a study grid, or a study area and a cell size.</source>
<translation>Indique o bien una malla de estudio, o bien un área de estudio y un tamaño de celda.</translation>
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
<source>Non-deposits per deposit</source>
<translation>Puntos estériles por yacimiento</translation>
</message>
<message>
<source>The papers draw as many as there are deposits.</source>
<translation>Los artículos toman tantos como yacimientos hay.</translation>
</message>
<message>
<source>Keep away from</source>
<translation>Mantener lejos de</translation>
</message>
<message>
<source>Features, such as faults, that non-deposits stay clear of.</source>
<translation>Objetos espaciales, como fallas, que los puntos estériles deben evitar.</translation>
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
<source>Helps near mines, but draws halos where people have already looked.</source>
<translation>Ayuda cerca de las minas, pero dibuja halos donde ya se ha explorado.</translation>
</message>
<message>
<source>Also use closeness to known deposits</source>
<translation>Usar también la cercanía a yacimientos conocidos</translation>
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
<source>Every model's probability</source>
<translation>Probabilidad de cada modelo</translation>
</message>
<message>
<source>A band for each model compared.</source>
<translation>Una banda por cada modelo comparado.</translation>
</message>
<message>
<source>Metrics</source>
<translation>Métricas</translation>
</message>
<message>
<source>Every score, for scripts.</source>
<translation>Todas las puntuaciones, para scripts.</translation>
</message>
<message>
<source>Saved model</source>
<translation>Modelo guardado</translation>
</message>
<message>
<source>To apply to another area or to newer data.</source>
<translation>Para aplicarlo a otra área o a datos más recientes.</translation>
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
<source>Apply a saved model</source>
<translation>Aplicar un modelo guardado</translation>
</message>
<message>
<source>Maps another area, or newer data, with a saved model. Bands are matched by name, and categories by their names.
The model's scores held where it was trained. Ask for the novelty raster to see where the new ground is unlike that.</source>
<translation>Crea el mapa de otra área, o de datos más recientes, con un modelo guardado. Las bandas y las categorías se emparejan por su nombre.
Las puntuaciones del modelo valen para donde se entrenó. Pida el ráster de novedad para ver dónde difiere el terreno nuevo.</translation>
</message>
<message>
<source>A file that one of the models saved.</source>
<translation>Un archivo guardado por uno de los modelos.</translation>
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
<source>Local singularity</source>
<translation>Singularidad local</translation>
</message>
<message>
<source>Gives Cheng's singularity index α, which brings out weak anomalies whatever their background. Below 2 is local enrichment, and above 2 depletion.
Start the windows at about the sample spacing: smaller ones only map the interpolation's bull's-eyes.</source>
<translation>Da el índice de singularidad α de Cheng, que resalta anomalías débiles sea cual sea su fondo. Menos de 2 indica enriquecimiento local, y más de 2, empobrecimiento.
Empiece con ventanas parecidas al espaciamiento de las muestras: las menores solo muestran los ojos de buey de la interpolación.</translation>
</message>
<message>
<source>A raster of concentrations, not of their logarithms. Every band is used.</source>
<translation>Un ráster de concentraciones, no de sus logaritmos. Se usan todas las bandas.</translation>
</message>
<message>
<source>Windows</source>
<translation>Ventanas</translation>
</message>
<message>
<source>The windows' sides in cells: odd numbers, separated by commas.</source>
<translation>Los lados de las ventanas en celdas: números impares, separados por comas.</translation>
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
<source>Fit of the power law</source>
<translation>Ajuste de la ley de potencia</translation>
</message>
<message>
<source>r² for each band, from 0 to 1.</source>
<translation>r² de cada banda, de 0 a 1.</translation>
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
<source>Ranked targets</source>
<translation>Blancos de exploración jerarquizados</translation>
</message>
<message>
<source>Outlines the connected patches of the best ground, and ranks them by their highest score.
With the deposits, targets that hold none are drawn in blue. With the saved model and its evidence, each target gets its reasons.</source>
<translation>Delimita las zonas continuas del mejor terreno y las ordena por su puntuación más alta.
Con los yacimientos, los blancos que no contienen ninguno se dibujan en azul. Con el modelo guardado y su evidencia, cada blanco recibe sus motivos.</translation>
</message>
<message>
<source>Probability or other score</source>
<translation>Probabilidad u otra puntuación</translation>
</message>
<message>
<source>Area budget (%)</source>
<translation>Área máxima (%)</translation>
</message>
<message>
<source>The most of the ground that the targets may cover.</source>
<translation>La proporción máxima del terreno que pueden cubrir los blancos de exploración.</translation>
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
<source>The model that made the raster, for the reasons.</source>
<translation>El modelo que creó el ráster, para dar los motivos.</translation>
</message>
<message>
<source>Polygons, the best first.</source>
<translation>Polígonos, los mejores primero.</translation>
</message>
<message>
<source>The reasons need both the saved model and its evidence.</source>
<translation>Los motivos requieren tanto el modelo guardado como su evidencia.</translation>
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
<source>Units</source>
<translation>Unidades</translation>
</message>
<message>
<source>Codes from 1, in the order of the units' names.</source>
<translation>Códigos desde 1, en el orden de los nombres de las unidades.</translation>
</message>
<message>
<source>Score a map against deposits</source>
<translation>Evaluar un mapa con yacimientos</translation>
</message>
<message>
<source>Ranks deposits among the cells of any raster, from any tool, and gives the AUC and the share of deposits in the best 10% of the ground, with intervals.
It is a fair test only if these deposits did not help to make the map.</source>
<translation>Clasifica los yacimientos entre las celdas de cualquier ráster, de cualquier herramienta, y da el AUC y la proporción de yacimientos en el mejor 10% del terreno, con intervalos.
La prueba solo es imparcial si estos yacimientos no se usaron para crear el mapa.</translation>
</message>
<message>
<source>The verdict, the map and the capture curve.</source>
<translation>El veredicto, el mapa y la curva de captura.</translation>
</message>
<message>
<source>deposits</source>
<translation>yacimientos</translation>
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
<source>W+, W−, the contrast and its studentised value, for each class of each band.</source>
<translation>W+, W−, el contraste y su valor estudentizado, para cada clase de cada banda.</translation>
</message>
<message>
<source>Weights</source>
<translation>Pesos</translation>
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
<source>4. Models</source>
<translation>4. Modelos</translation>
</message>
<message>
<source>5. Targets</source>
<translation>5. Blancos de exploración</translation>
</message>
<message>
<source>Cancelled. No file was changed.</source>
<translation>Cancelado. No se modificó ningún archivo.</translation>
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
<source>{name} must be a number.</source>
<translation>{name} debe ser un número.</translation>
</message>
<message>
<source>“{name}” is not a vector layer.</source>
<translation>“{name}” no es una capa vectorial.</translation>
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
<source>The layer for {name} cannot be opened: {value}</source>
<translation>No se puede abrir la capa para {name}: {value}</translation>
</message>
<message>
<source>This needs Python packages that QGIS lacks: {packages}. Choose Plugins &gt; Mineral Prospectivity &gt; Install missing libraries, or run this command:</source>
<translation>Esto necesita paquetes de Python que QGIS no tiene: {packages}. Elija Complementos &gt; Prospectividad mineral &gt; Instalar las bibliotecas que faltan, o ejecute este comando:</translation>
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
<source>“{name}” holds several layers, and “{table}” is used. To choose another, add |layername= and its name to the path.</source>
<translation>“{name}” contiene varias capas, y se usa “{table}”. Para elegir otra, añada |layername= y su nombre a la ruta.</translation>
</message>
<message>
<source>“{name}” is not a raster.</source>
<translation>“{name}” no es un ráster.</translation>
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
<source>The filter cannot be used: {reason}</source>
<translation>No se puede usar el filtro: {reason}</translation>
</message>
<message>
<source>Rasters are written as GeoTIFF: end “{path}” in .tif.</source>
<translation>Los rásteres se escriben como GeoTIFF: termine “{path}” en .tif.</translation>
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
<source>Deposit</source>
<translation>Yacimiento</translation>
</message>
<message>
<source>Non-deposit</source>
<translation>Punto estéril</translation>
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
<source>The format of “{path}” is not known. End it in .gpkg, .shp, .csv or .xlsx.</source>
<translation>No se reconoce el formato de “{path}”. Termínelo en .gpkg, .shp, .csv o .xlsx.</translation>
</message>
<message>
<source>“{path}” holds other layers ({names}), which would be lost. Choose another file, or add a layer to a GeoPackage with Save to GeoPackage.</source>
<translation>“{path}” contiene otras capas ({names}), que se perderían. Elija otro archivo, o añada una capa a un GeoPackage con Guardar en GeoPackage.</translation>
</message>
<message>
<source>“{style}” may style another file, so “{name}” is saved without a style.</source>
<translation>“{style}” puede ser el estilo de otro archivo, así que “{name}” se guarda sin estilo.</translation>
</message>
<message>
<source>“{name}” cannot be written. Is the disk full?</source>
<translation>No se puede escribir “{name}”. ¿Está lleno el disco?</translation>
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
<source>The weights in “{field}” must be numbers, and none may be negative.</source>
<translation>Los pesos de “{field}” deben ser números, y ninguno puede ser negativo.</translation>
</message>
<message>
<source>“{name}”: {count:,} features without a weight are left out.</source>
<translation>“{name}”: se omiten {count} objetos espaciales sin peso.</translation>
</message>
<message>
<source>The membership of “{name}” has “{text}” where a number belongs.</source>
<translation>La pertenencia de “{name}” tiene “{text}” donde debe ir un número.</translation>
</message>
<message>
<source>“{name}” is left out: it is empty, constant, or has unordered categories.</source>
<translation>Se omite “{name}”: está vacía, es constante o tiene categorías sin orden.</translation>
</message>
<message>
<source>“{name}”: membership {function}, midpoint {midpoint:.4g}, spread {spread:.4g}.</source>
<translation>“{name}”: pertenencia {function}, punto medio {midpoint:.4g}, dispersión {spread:.4g}.</translation>
</message>
<message>
<source>No band is left to combine.</source>
<translation>No queda ninguna banda que combinar.</translation>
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
<source>“{path}” is not a file. Give the output a file name.</source>
<translation>“{path}” no es un archivo. Dé un nombre de archivo a la salida.</translation>
</message>
<message>
<source>A file could not be read or written: {reason}</source>
<translation>No se pudo leer o escribir un archivo: {reason}</translation>
</message>
<message>
<source>“{path}” is also an input or another output. Choose another name.</source>
<translation>“{path}” es también una entrada u otra salida. Elija otro nombre.</translation>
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
<source>“{name}” holds only &lt; or &gt;, which count only in a number's own cell.</source>
<translation>“{name}” solo contiene &lt; o &gt;, que cuentan únicamente en la misma celda que el número.</translation>
</message>
<message>
<source>“{name}” looks like signed measurements, and is kept as it is.</source>
<translation>“{name}” parece contener mediciones con signo y se conserva tal cual.</translation>
</message>
<message>
<source>Commas are read as decimal marks. If they mark thousands, set Decimal mark.</source>
<translation>Las comas se leen como separadores decimales. Si separan miles, indique el Separador decimal.</translation>
</message>
<message>
<source>“{old}” is renamed “{new}”, as another name differs from it only in case.</source>
<translation>“{old}” pasa a llamarse “{new}”, pues otro nombre solo difiere de él en las mayúsculas.</translation>
</message>
<message>
<source>In {count:,} rows several elements are 0 together: taken as not analysed.</source>
<translation>En {count} filas varios elementos valen 0 a la vez: se toman como no analizados.</translation>
</message>
<message>
<source>“{name}” is not one of these, or could mean several: {names}.</source>
<translation>“{name}” no es ninguno de estos, o podría referirse a varios: {names}.</translation>
</message>
<message>
<source>Ground more than {distance} from a sample is left without geochemistry.</source>
<translation>El terreno a más de {distance} de una muestra queda sin geoquímica.</translation>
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
<source>Singularity needs at least two different window sizes.</source>
<translation>La singularidad necesita al menos dos tamaños de ventana distintos.</translation>
</message>
<message>
<source>“{name}” holds negative values or categories. Singularity needs concentrations, not their logarithms or scores.</source>
<translation>“{name}” contiene valores negativos o categorías. La singularidad necesita concentraciones, no sus logaritmos ni puntuaciones.</translation>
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
<source>The field “{field}” of “{name}” cannot be used: {reason}.</source>
<translation>No se puede usar el campo “{field}” de “{name}”: {reason}.</translation>
</message>
<message>
<source>better detected in another column</source>
<translation>mejor detectado en otra columna</translation>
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
<source>Values below detection, taken at half the limit: {counts}.</source>
<translation>Valores bajo el límite de detección, tomados como la mitad del límite: {counts}.</translation>
</message>
<message>
<source>Values over the upper limit, taken at that limit: {counts}.</source>
<translation>Valores sobre el límite superior, tomados como ese límite: {counts}.</translation>
</message>
<message>
<source>Values below a limit too high to tell anything, taken as missing: {counts}.</source>
<translation>Valores bajo un límite demasiado alto para ser informativo, tomados como faltantes: {counts}.</translation>
</message>
<message>
<source>Missing values: {counts}.</source>
<translation>Valores faltantes: {counts}.</translation>
</message>
<message>
<source>“{name}”: text that is no number is taken as missing, such as {texts}.</source>
<translation>“{name}”: el texto que no es un número se toma como valor faltante, por ejemplo {texts}.</translation>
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
<source>Cells of {size} would make {cells:,} cells; the limit is {limit:,}. Cell size is in metres: {better} would do.</source>
<translation>Con celdas de {size} habría {cells} celdas; el límite es {limit}. El tamaño de celda va en metros: {better} serviría.</translation>
</message>
<message>
<source>{what}: {count:,.0f} is more than the limit of {limit:,}.</source>
<translation>{what}: {count:.0f} supera el límite de {limit}.</translation>
</message>
<message>
<source>Several bands are called “{name}”, so the model cannot tell which is meant.</source>
<translation>Varias bandas se llaman “{name}”, así que el modelo no puede saber cuál usar.</translation>
</message>
<message>
<source>The model needs a band called “{name}”. It was trained on: {names}.</source>
<translation>El modelo necesita una banda llamada “{name}”. Se entrenó con: {names}.</translation>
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
<source>Bytes in the unpacked model</source>
<translation>Bytes del modelo descomprimido</translation>
</message>
<message>
<source>“{name}” was saved by a newer version of the plugin. Update it.</source>
<translation>“{name}” se guardó con una versión más reciente del complemento. Actualícelo.</translation>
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
<source>“{name}” cannot serve as the grid: it is rotated, or its CRS ({crs}) is not in true lengths. Make one with the Study grid algorithm (prospectivity:grid).</source>
<translation>“{name}” no sirve como malla: tiene rotación, o su SRC ({crs}) no da longitudes reales. Cree una con el algoritmo Malla de estudio (prospectivity:grid).</translation>
</message>
<message>
<source>No evidence was given. Choose at least one raster.</source>
<translation>No se indicó ninguna evidencia. Elija al menos un ráster.</translation>
</message>
<message>
<source>“{name}” lies outside the study area. Check its CRS, or leave it out.</source>
<translation>“{name}” está fuera del área de estudio. Revise su SRC u omita la capa.</translation>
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
<source>A window's side must be an odd number of cells, and {side} is not.</source>
<translation>El lado de una ventana debe ser un número impar de celdas, y {side} no lo es.</translation>
</message>
<message>
<source>Cells along a window's side</source>
<translation>Celdas en el lado de una ventana</translation>
</message>
<message>
<source>“{name}” has no value anywhere in the study area. Check that the layers overlap and that each has the right CRS.</source>
<translation>“{name}” no tiene ningún valor en el área de estudio. Compruebe que las capas se superponen y que cada una tiene el SRC correcto.</translation>
</message>
<message>
<source>“{name}”: cells of {value:.0f} are taken as no data.</source>
<translation>“{name}”: las celdas con valor {value:.0f} se toman como sin datos.</translation>
</message>
<message>
<source>“{name}” is a picture, a web map or has no position: it holds no measurements on the ground. Use the grid of values that it was drawn from.</source>
<translation>“{name}” es una imagen, un mapa web o no tiene posición: no contiene mediciones del terreno. Use la malla de valores con la que se dibujó.</translation>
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
<source>Fall in AUC</source>
<translation>Caída del AUC</translation>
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
<source>Best targets</source>
<translation>Mejores blancos de exploración</translation>
</message>
<message>
<source>The learners' settings</source>
<translation>Configuración de los clasificadores</translation>
</message>
<message>
<source>Model</source>
<translation>Modelo</translation>
</message>
<message>
<source>Settings</source>
<translation>Configuración</translation>
</message>
<message>
<source>The forest kept these bands, the most important first: {names}.</source>
<translation>El bosque conservó estas bandas, de mayor a menor importancia: {names}.</translation>
</message>
<message>
<source>The particle swarm's search for C and gamma, on the training rows.</source>
<translation>La búsqueda de C y gamma por el enjambre de partículas, sobre las filas de entrenamiento.</translation>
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
<source>The bands repeat each other, so high probabilities are overstated. Remove correlated bands.</source>
<translation>Las bandas son redundantes, así que las probabilidades altas están sobrestimadas. Quite bandas correlacionadas.</translation>
</message>
<message>
<source>Relative probability by the {model} model, over {area:,.0f} km². It ranks the ground as if deposits were as common as barren cells: it is not the chance of a mine.</source>
<translation>Probabilidad relativa según el modelo {model}, en {area:.0f} km². Ordena el terreno como si los yacimientos fueran tan comunes como las celdas estériles: no es la probabilidad de una mina.</translation>
</message>
<message>
<source>The classes.</source>
<translation>Las clases.</translation>
</message>
<message>
<source>Coverage</source>
<translation>Cobertura</translation>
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
<source>Where to look</source>
<translation>Dónde buscar</translation>
</message>
<message>
<source>The best {share:.1%} of the ground falls into {count:,} targets, of which {new:,} hold no known deposit. These are the best, then the best new ones, each at its highest cell. The known deposits in them trained the model.</source>
<translation>El mejor {share:.1%} del terreno se reparte en {count} blancos de exploración, de los cuales {new} no contienen ningún yacimiento conocido. Estos son los mejores, seguidos de los mejores nuevos, cada uno en su celda más alta. Los yacimientos conocidos que contienen se usaron para entrenar el modelo.</translation>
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
<source>none within
{distance}</source>
<translation>ninguno a menos de
{distance}</translation>
</message>
<message>
<source>Rank</source>
<translation>Puesto</translation>
</message>
<message>
<source>Area (km²)</source>
<translation>Área (km²)</translation>
</message>
<message>
<source>Peak</source>
<translation>Máximo</translation>
</message>
<message>
<source>Why</source>
<translation>Motivos</translation>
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
<source>Skill on hidden ground</source>
<translation>Capacidad predictiva en terreno oculto</translation>
</message>
<message>
<source>The area was cut into blocks of {side} and dealt into {count} folds. Each fold in turn was hidden, with a gap of {gap} around it; the model was built again without it; and its deposits were ranked among all of its cells.</source>
<translation>El área se dividió en bloques de {side}, repartidos en {count} particiones. Cada partición se ocultó por turno, con un margen de {gap} alrededor; el modelo se volvió a construir sin ella; y sus yacimientos se clasificaron entre todas sus celdas.</translation>
</message>
<message>
<source>Hidden deposits captured by the best of the ground, with the 95% interval. The right panel enlarges the first fifth.</source>
<translation>Yacimientos ocultos capturados por el mejor terreno, con el intervalo del 95%. El panel derecho amplía la primera quinta parte.</translation>
</message>
<message>
<source>The decoy is the same model on evidence slid to the wrong place: only the lead over it comes from geology. The best single layer was most often “{name}”.</source>
<translation>El señuelo es el mismo modelo con la evidencia desplazada a un lugar equivocado: solo la ventaja sobre él proviene de la geología. La mejor capa individual fue con mayor frecuencia “{name}”.</translation>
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
<source>Precision</source>
<translation>Precisión</translation>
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
<source>The papers' test</source>
<translation>Prueba de los artículos</translation>
</message>
<message>
<source>Hidden ground</source>
<translation>Terreno oculto</translation>
</message>
<message>
<source>ROC curves.</source>
<translation>Curvas ROC.</translation>
</message>
<message>
<source>What the model uses</source>
<translation>Qué usa el modelo</translation>
</message>
<message>
<source>The fall in AUC on hidden ground when a band is shuffled. Bands that repeat each other share their importance.</source>
<translation>La caída del AUC en terreno oculto al permutar los valores de una banda. Las bandas redundantes se reparten su importancia.</translation>
</message>
<message>
<source>The mean probability as each leading band takes its range of values and the others stay as they are. Distances are in metres.</source>
<translation>La probabilidad media cuando cada banda principal recorre su rango de valores y las demás no cambian. Las distancias están en metros.</translation>
</message>
<message>
<source>Each model's share of the area in its own classes:</source>
<translation>Proporción del área de cada modelo en sus propias clases:</translation>
</message>
<message>
<source>Made on {date} with Mineral Prospectivity {version}.</source>
<translation>Creado el {date} con Prospectividad mineral {version}.</translation>
</message>
<message>
<source>Cells of {size}; coordinates in {crs}.</source>
<translation>Celdas de {size}; coordenadas en {crs}.</translation>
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
<source>Element</source>
<translation>Elemento</translation>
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
<source>Every band of the evidence is constant over the study area.</source>
<translation>Todas las bandas de la evidencia son constantes en el área de estudio.</translation>
</message>
<message>
<source>Constant or empty, and left out: {names}.</source>
<translation>Se omiten por ser constantes o estar vacías: {names}.</translation>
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
<source>Validation needs at least 2 folds; 0 skips it.</source>
<translation>La validación necesita al menos 2 particiones; 0 la omite.</translation>
</message>
<message>
<source>The deposits lie too close together to hide some and learn from others.</source>
<translation>Los yacimientos están demasiado juntos para ocultar unos y aprender de otros.</translation>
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
<source>A row has not as many cells as the header has names: {row}… Look for a stray or missing separator.</source>
<translation>Una fila no tiene tantas celdas como nombres tiene el encabezado: {row}… Busque un separador que sobre o falte.</translation>
</message>
<message>
<source>A second header names other columns: {row}… Import each table by itself.</source>
<translation>Un segundo encabezado nombra otras columnas: {row}… Importe cada tabla por separado.</translation>
</message>
<message>
<source>The last {count:,} rows, from “{text}” on, are no samples and are left out.</source>
<translation>Las últimas {count} filas, a partir de “{text}”, no son muestras y se omiten.</translation>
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
<source>“{text}” is no coordinate.</source>
<translation>“{text}” no es una coordenada.</translation>
</message>
<message>
<source>“{name}” counts west or south, so it is negated.</source>
<translation>“{name}” se mide hacia el oeste o el sur, así que se le cambia el signo.</translation>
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
<source>There is no file “{path}”.</source>
<translation>No existe el archivo “{path}”.</translation>
</message>
<message>
<source>Bytes in the table</source>
<translation>Bytes de la tabla</translation>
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
<source>Rows</source>
<translation>Filas</translation>
</message>
<message>
<source>“{name}” cannot be read as a spreadsheet.</source>
<translation>No se puede leer “{name}” como hoja de cálculo.</translation>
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
<source>Only the best {kept:,} of {count:,} patches are kept as targets.</source>
<translation>Solo las {kept} mejores de {count} zonas se conservan como blancos de exploración.</translation>
</message>
<message>
<source>The targets use only {share:.0%} of the area budget: the rest is specks, or too much ground ties for the next place.</source>
<translation>Los blancos de exploración usan solo el {share:.0%} del área máxima: el resto son zonas diminutas, o demasiado terreno empata en el siguiente puesto.</translation>
</message>
<message>
<source>There are no targets: no patch of “{name}” fits both the area budget and the least area. Its best value may cover too much ground.</source>
<translation>No hay blancos de exploración: ninguna zona de “{name}” cumple a la vez el área máxima y el área mínima. Puede que su mejor valor cubra demasiado terreno.</translation>
</message>
<message>
<source>The patches could not be outlined.</source>
<translation>No se pudieron delimitar las zonas.</translation>
</message>
<message>
<source>in unit {unit} of {name}</source>
<translation>en la unidad {unit} de {name}</translation>
</message>
<message>
<source>{distance} from {name}</source>
<translation>a {distance} de {name}</translation>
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
<source>top {percent}%</source>
<translation>{percent}% superior</translation>
</message>
<message>
<source>lowest {percent}%</source>
<translation>{percent}% inferior</translation>
</message>
<message>
<source>{name} locally depleted</source>
<translation>empobrecimiento local de {name}</translation>
</message>
<message>
<source>{name} locally enriched</source>
<translation>enriquecimiento local de {name}</translation>
</message>
<message>
<source>{name} low</source>
<translation>valor bajo de {name}</translation>
</message>
<message>
<source>{name} high</source>
<translation>valor alto de {name}</translation>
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
<source>nearness to known deposits</source>
<translation>la cercanía a yacimientos conocidos</translation>
</message>
<message>
<source>the best single layer</source>
<translation>la mejor capa individual</translation>
</message>
<message>
<source>the same model on misplaced evidence</source>
<translation>el mismo modelo con la evidencia desplazada</translation>
</message>
<message>
<source>Likely leak: {names} seems to be made from the deposits themselves. If it was, the map and every score here are worthless: remove it and run again.</source>
<translation>Probable fuga de información: {names} parece derivar de los propios yacimientos. Si es así, el mapa y todas estas puntuaciones no valen nada: quite esa evidencia y vuelva a ejecutar.</translation>
</message>
<message>
<source>This map was not validated, so nothing says how far to trust it.</source>
<translation>Este mapa no se validó, así que nada indica cuánto confiar en él.</translation>
</message>
<message>
<source>hidden deposits</source>
<translation>yacimientos ocultos</translation>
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
<source>If these deposits helped to make the map, the scores flatter it.</source>
<translation>Si estos yacimientos se usaron para crear el mapa, las puntuaciones lo favorecen.</translation>
</message>
<message>
<source>The best 10% of the ground holds {capture:.0%} of the {count:,} {deposits} (95% interval {low:.0%} to {high:.0%}), where chance would give 10%. AUC is {auc:.2f} ({auc_low:.2f} to {auc_high:.2f}), where chance would give 0.50.</source>
<translation>El mejor 10% del terreno contiene el {capture:.0%} de los {count} {deposits} (intervalo del 95%: {low:.0%} a {high:.0%}), cuando el azar daría el 10%. El AUC es {auc:.2f} ({auc_low:.2f} a {auc_high:.2f}), cuando el azar daría 0.50.</translation>
</message>
<message>
<source>The scores mean little: they rest on {count} deposits, too few or too clustered for a firm test. Another draw of the folds could give quite different ones.</source>
<translation>Las puntuaciones dicen poco: se basan en {count} yacimientos, demasiado pocos o demasiado agrupados para una prueba sólida. Otro sorteo de las particiones podría darlas muy distintas.</translation>
</message>
<message>
<source>This map cannot be told from chance. Do not choose ground by it.</source>
<translation>Este mapa no se distingue del azar. No lo use para elegir terreno.</translation>
</message>
<message>
<source>This map beats chance, but does not beat {baselines}.</source>
<translation>Este mapa supera al azar, pero no rinde más que {baselines}.</translation>
</message>
<message>
<source>This map beats chance, but its lead over {baselines} could be luck.</source>
<translation>Este mapa supera al azar, pero su ventaja sobre {baselines} podría ser suerte.</translation>
</message>
<message>
<source> or </source>
<translation> o </translation>
</message>
<message>
<source>On ground that it never saw, this map beats chance and every baseline.</source>
<translation>En terreno que nunca vio, este mapa supera al azar y a todas las referencias.</translation>
</message>
<message>
<source>On ground that it never saw, this map beats chance, nearness to known deposits and the best single layer. Ask for the report to test it against a decoy too.</source>
<translation>En terreno que nunca vio, este mapa supera al azar, a la cercanía a yacimientos conocidos y a la mejor capa individual. Pida el informe para probarlo también frente a un señuelo.</translation>
</message>
<message>
<source>This map beats chance.</source>
<translation>Este mapa supera al azar.</translation>
</message>
<message>
<source>The skill comes from the evidence: with it misplaced, AUC falls to {auc:.2f}.</source>
<translation>La capacidad predictiva proviene de la evidencia: al desplazarla, el AUC cae a {auc:.2f}.</translation>
</message>
<message>
<source>The skill probably comes from the evidence: with it misplaced, AUC falls to {auc:.2f}, but that varies too much from place to place to be sure.</source>
<translation>La capacidad predictiva probablemente proviene de la evidencia: al desplazarla, el AUC cae a {auc:.2f}, pero eso varía demasiado de un lugar a otro para asegurarlo.</translation>
</message>
<message>
<source>The skill may come only from deposits lying near each other: with the evidence misplaced, AUC is still {auc:.2f}.</source>
<translation>La capacidad predictiva podría deberse solo a que los yacimientos están cerca unos de otros: con la evidencia desplazada, el AUC sigue siendo {auc:.2f}.</translation>
</message>
<message>
<source>“{layer}” has no field called “{name}”. Its fields are: {names}.</source>
<translation>“{layer}” no tiene ningún campo llamado “{name}”. Sus campos son: {names}.</translation>
</message>
<message>
<source>a raster</source>
<translation>un ráster</translation>
</message>
<message>
<source>“{name}” cannot be read as a vector layer.</source>
<translation>No se puede leer “{name}” como capa vectorial.</translation>
</message>
<message>
<source>Name one of the layers in “{name}”: {names}.</source>
<translation>Indique una de las capas de “{name}”: {names}.</translation>
</message>
<message>
<source>“{name}” has no polygons.</source>
<translation>“{name}” no tiene polígonos.</translation>
</message>
<message>
<source>A polygon could not be mended. Run Fix geometries on its layer.</source>
<translation>No se pudo reparar un polígono. Ejecute Corregir geometrías en su capa.</translation>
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
<source>“{name}” is nowhere near the study area ({gap} away). Check its CRS.</source>
<translation>“{name}” está muy lejos del área de estudio (a {gap}). Revise su SRC.</translation>
</message>
<message>
<source>Give at least one kind of evidence: faults, intrusions, geology, samples or rasters.</source>
<translation>Indique al menos un tipo de evidencia: fallas, intrusivos, geología, muestras o rásteres.</translation>
</message>
<message>
<source>Choose the field of “{name}” that names its units.</source>
<translation>Elija el campo de “{name}” que nombra sus unidades.</translation>
</message>
<message>
<source>Singularity of {names}, in windows of {sides} cells.</source>
<translation>Singularidad de {names}, en ventanas de {sides} celdas.</translation>
</message>
<message>
<source>The layers enclose no ground. Give a study area.</source>
<translation>Las capas no encierran ningún terreno. Indique un área de estudio.</translation>
</message>
<message>
<source>This model uses closeness to the deposits that it was trained on, wherever it maps.</source>
<translation>Este modelo usa la cercanía a los yacimientos con los que se entrenó, dondequiera que se aplique.</translation>
</message>
</context>
</TS>
