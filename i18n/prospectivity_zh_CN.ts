<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<!-- Model-translated; not yet reviewed by a native speaker. -->
<context>
<name>prospectivity</name>
<message>
<source>Find anomalous samples</source>
<translation>查找异常样品</translation>
</message>
<message>
<source>Picks the samples that stand out from each element's background: those above the median plus two scaled median absolute deviations (MAD) of its logarithms. A value below detection is never anomalous.
Level merged surveys first, or one laboratory may be the anomaly.</source>
<translation>挑出明显高于各元素背景的样品：其对数值高于中位数加两倍标准化中位绝对偏差（MAD）。低于检出限的值不会被判为异常。
合并的数据请先调平，否则异常可能只反映某个实验室。</translation>
</message>
<message>
<source>Samples this close, in metres, are field duplicates. If not set, 1 m.</source>
<translation>相距不超过此值（米）的样品视为野外重复样。未设置则取 1 m。</translation>
</message>
<message>
<source>Distance of duplicates</source>
<translation>重复样距离</translation>
</message>
<message>
<source>The anomalous samples, strongest first, with their fields, their anomalous elements, and how many times its threshold the strongest is.</source>
<translation>异常样品按强度从高到低排列，带原有字段、异常元素，以及最强元素为其异常下限的倍数。</translation>
</message>
<message>
<source>Anomalous samples</source>
<translation>异常样品</translation>
</message>
<message>
<source>For each element a histogram, a probability plot, the share below detection, thresholds, the precision of duplicates, and a map.</source>
<translation>每个元素的直方图、概率图、低于检出限的比例、异常下限、重复样精密度和分布图。</translation>
</message>
<message>
<source>Import assays</source>
<translation>导入分析数据</translation>
</message>
<message>
<source>Reads a CSV, text, ASEG-GDF2 or spreadsheet file as points with clean numbers. It copes with several header rows, decimal commas, UTM zones by row, columns of qualifiers and units, and a row for each analyte.
A value below detection (&lt;0.2, -0.2, bdl) becomes half the limit or, where other samples were measured under that limit, what is usual for those. Codes such as -9999 and NSS become missing. The log and the summary count every change.
It also turns any other table with coordinates, such as a list of deposits, into points.</source>
<translation>将 CSV、文本、ASEG-GDF2 或电子表格文件读为点，并整理数值。可处理多行表头、小数逗号、逐行给出的 UTM 带号、限定符列和单位列，以及每个分析项目占一行的表格。
低于检出限的值（&lt;0.2、-0.2、bdl）取检出限的一半；若有其他样品在该限以下测得数值，则取这些样品的典型值。-9999、NSS 等代码视为缺失。日志和汇总表会统计每一处改动。
也可将其他带坐标的表格（如矿床清单）转为点。</translation>
</message>
<message>
<source>Tables</source>
<translation>表格</translation>
</message>
<message>
<source>The file as the laboratory or the survey saved it.</source>
<translation>实验室或调查单位保存的原始文件。</translation>
</message>
<message>
<source>Table</source>
<translation>表格</translation>
</message>
<message>
<source>The CRS that the table's coordinates are in. Rows that state another zone or datum are converted to it. Leave it empty if the table has longitudes and latitudes, or states its CRS.</source>
<translation>表中坐标所用的坐标参照系。注明其他带号或基准面的行会转换到此坐标系。若表中为经纬度，或已注明坐标参照系，可留空。</translation>
</message>
<message>
<source>CRS</source>
<translation>坐标参照系</translation>
</message>
<message>
<source>If empty, it is found by its name, such as Easting, X or Longitude.</source>
<translation>留空则按列名查找，如 Easting、X 或 Longitude。</translation>
</message>
<message>
<source>X column</source>
<translation>X 列</translation>
</message>
<message>
<source>If empty, it is found by its name, such as Northing, Y or Latitude.</source>
<translation>留空则按列名查找，如 Northing、Y 或 Latitude。</translation>
</message>
<message>
<source>Y column</source>
<translation>Y 列</translation>
</message>
<message>
<source>A spreadsheet's sheet, by name. If empty, the largest with coordinates.</source>
<translation>电子表格中工作表的名称。留空则取含坐标的最大工作表。</translation>
</message>
<message>
<source>Sheet</source>
<translation>工作表</translation>
</message>
<message>
<source>Work it out</source>
<translation>自动判断</translation>
</message>
<message>
<source>Point</source>
<translation>点号</translation>
</message>
<message>
<source>Comma</source>
<translation>逗号</translation>
</message>
<message>
<source>Needed only if a number such as 1,234 can be read two ways.</source>
<translation>仅当 1,234 之类的数有两种读法时才需设置。</translation>
</message>
<message>
<source>Decimal mark</source>
<translation>小数点符号</translation>
</message>
<message>
<source>A text file's encoding, such as gb18030 or cp1251. If empty, UTF-8, UTF-16 or Windows-1252.</source>
<translation>文本文件的编码，如 gb18030 或 cp1251。留空则用 UTF-8、UTF-16 或 Windows-1252。</translation>
</message>
<message>
<source>Encoding</source>
<translation>编码</translation>
</message>
<message>
<source>Points, with the columns under their own names.</source>
<translation>点，各列保留原名。</translation>
</message>
<message>
<source>Samples</source>
<translation>样品</translation>
</message>
<message>
<source>A row for each element: how many values were detected, below detection or missing.</source>
<translation>每个元素一行：检出、低于检出限和缺失的值各有多少。</translation>
</message>
<message>
<source>Summary</source>
<translation>汇总表</translation>
</message>
<message>
<source>Choose the CRS that the table's coordinates are in.</source>
<translation>请选择表中坐标所用的坐标参照系。</translation>
</message>
<message>
<source>Balance of elements</source>
<translation>元素平衡</translation>
</message>
<message>
<source>Maps an association of elements as one log-ratio: the geometric mean of one group against that of another (a step of a sequential binary partition). High values are ground rich in the first group.
Give samples and a grid, or elements that are already gridded.</source>
<translation>用一个对数比表示元素组合并成图：一组元素的几何平均值与另一组之比（顺序二元划分中的一步）。高值表示第一组元素富集。
请提供样品和网格，或已网格化的元素。</translation>
</message>
<message>
<source>Its elements, separated by commas, such as Au, As, Sb.</source>
<translation>组合中的元素，用英文逗号分隔，如 Au, As, Sb。</translation>
</message>
<message>
<source>Association</source>
<translation>元素组合</translation>
</message>
<message>
<source>The elements to compare with. If empty, all the others.</source>
<translation>用于对比的元素。留空则取其余全部元素。</translation>
</message>
<message>
<source>Against</source>
<translation>对比元素</translation>
</message>
<message>
<source>The band's name. If empty, it is named after its elements.</source>
<translation>波段名称。留空则以其元素命名。</translation>
</message>
<message>
<source>Name</source>
<translation>名称</translation>
</message>
<message>
<source>High where the association is enriched.</source>
<translation>元素组合富集处为高值。</translation>
</message>
<message>
<source>Balance</source>
<translation>平衡值</translation>
</message>
<message>
<source>Catchments of stream sediments</source>
<translation>水系沉积物汇水盆地</translation>
</message>
<message>
<source>Gives each stream sediment the ground that drains to it, less what drains to a sample upstream, and maps the elements on that ground.
Give a raw DEM in any CRS, or basins that are already drawn. Pits, flats, gaps and the sea need no preparing. Samples are moved onto the nearest stream, and each one's move is recorded.</source>
<translation>为每个水系沉积物样品圈出汇入该点的范围（扣除汇入上游样品的部分），并在该范围上绘制元素含量。
可提供任意坐标参照系的原始 DEM，或已绘好的盆地。洼地、平地、空洞和海域无需预处理。样品会移到最近的水系上，并记录各自的移动距离。</translation>
</message>
<message>
<source>Heights that cover all the ground upstream of the samples.</source>
<translation>覆盖样品上游全部范围的高程。</translation>
</message>
<message>
<source>DEM</source>
<translation>DEM</translation>
</message>
<message>
<source>Catchments that are already drawn, in place of a DEM. They are paired with the samples by a field that both have, or else by position.</source>
<translation>已绘好的汇水盆地，用以代替 DEM。按共有字段与样品配对，否则按位置配对。</translation>
</message>
<message>
<source>Or basins</source>
<translation>或已有盆地</translation>
</message>
<message>
<source>The farthest that a sample is moved to reach its stream or basin, in metres. If not set, 250 m or 3 cells of the DEM, whichever is more; for basins, 500 m.</source>
<translation>为落到水系或盆地上，样品最多移动的距离（米）。未设置则取 250 m 与 3 个 DEM 像元中的较大者；用盆地时为 500 m。</translation>
</message>
<message>
<source>Snapping distance</source>
<translation>捕捉距离</translation>
</message>
<message>
<source>Map what each catchment itself sheds, by taking out the sediment that comes from the samples upstream. This sharpens anomalies, and the assays' errors too.</source>
<translation>扣除来自上游样品的沉积物，只绘制各汇水盆地自身的贡献。这会突出异常，也会放大分析误差。</translation>
</message>
<message>
<source>Correct for dilution</source>
<translation>稀释校正</translation>
</message>
<message>
<source>The least that a stream drains. If not set, 0.25 km² or 12 cells of the DEM, and more for a survey of large rivers.</source>
<translation>水系的最小汇水面积。未设置则取 0.25 km² 或 12 个 DEM 像元；在大河采样时取更大值。</translation>
</message>
<message>
<source>Smallest stream (km²)</source>
<translation>最小水系（km²）</translation>
</message>
<message>
<source>A polygon for each sample, with its fields, its own area, all the area upstream, and how far the sample was moved.</source>
<translation>每个样品一个多边形，带原有字段、自身面积、上游总面积和样品的移动距离。</translation>
</message>
<message>
<source>Catchments</source>
<translation>汇水盆地</translation>
</message>
<message>
<source>A band for each field, with each catchment at its sample's value, on the study grid or else the DEM's cells. Ground that drains to no sample has no data.</source>
<translation>每个字段一个波段，各汇水盆地取其样品的值，采用研究区网格，否则采用 DEM 的像元。不汇入任何样品的区域无数据。</translation>
</message>
<message>
<source>Elements by catchment</source>
<translation>按汇水盆地的元素含量</translation>
</message>
<message>
<source>The DEM's streams, to check the samples against.</source>
<translation>由 DEM 提取的水系，用于核对样品位置。</translation>
</message>
<message>
<source>Streams</source>
<translation>水系</translation>
</message>
<message>
<source>Principal components of log-ratios</source>
<translation>对数比主成分分析</translation>
</message>
<message>
<source>Finds associations of elements: the principal components of centred log-ratios, which the columns' units and their closure do not affect.
Give samples and a grid, or elements that are already gridded. Elements that most samples lack are left out, and the log says which.</source>
<translation>查找元素组合：计算中心对数比的主成分，不受各列单位和闭合效应的影响。
请提供样品和网格，或已网格化的元素。多数样品缺少的元素会被剔除，并在日志中列出。</translation>
</message>
<message>
<source>How many to keep.</source>
<translation>保留的个数。</translation>
</message>
<message>
<source>Components</source>
<translation>主成分数</translation>
</message>
<message>
<source>A band for each component.</source>
<translation>每个主成分一个波段。</translation>
</message>
<message>
<source>Principal components</source>
<translation>主成分</translation>
</message>
<message>
<source>The biplot, the scree plot and the loadings.</source>
<translation>双标图、碎石图和载荷。</translation>
</message>
<message>
<source>The samples, with their score on each component.</source>
<translation>样品及其在各主成分上的得分。</translation>
</message>
<message>
<source>Scores</source>
<translation>得分</translation>
</message>
<message>
<source>A row for each element.</source>
<translation>每个元素一行。</translation>
</message>
<message>
<source>Loadings</source>
<translation>载荷</translation>
</message>
<message>
<source>Any raster in a projected CRS. The output takes its cells; those without data are outside the study area.</source>
<translation>任一采用投影坐标参照系的栅格。输出沿用其像元；无数据的像元在研究区之外。</translation>
</message>
<message>
<source>Study grid</source>
<translation>研究区网格</translation>
</message>
<message>
<source>Rasters in any CRS and of any cell size. Every band is used.</source>
<translation>栅格，坐标参照系和像元大小不限。所有波段均会使用。</translation>
</message>
<message>
<source>Evidence</source>
<translation>证据层</translation>
</message>
<message>
<source>Bands that hold codes, such as rock types, separated by commas. Bands with category names are found without this.</source>
<translation>存放代码（如岩性）的波段，用英文逗号分隔。带类别名称的波段会自动识别，无需填写。</translation>
</message>
<message>
<source>Categorical bands</source>
<translation>类别型波段</translation>
</message>
<message>
<source>Points, or polygons that are one deposit each.</source>
<translation>点，或各代表一个矿床的多边形。</translation>
</message>
<message>
<source>Known deposits</source>
<translation>已知矿床</translation>
</message>
<message>
<source>Use only deposits where</source>
<translation>矿床筛选条件</translation>
</message>
<message>
<source>An expression that picks one kind of deposit, such as: commodity LIKE '%Au%'</source>
<translation>用于选出某类矿床的表达式，如：commodity LIKE '%Au%'</translation>
</message>
<message>
<source>The same inputs and seed give the same result.</source>
<translation>输入和种子相同，结果就相同。</translation>
</message>
<message>
<source>Random seed</source>
<translation>随机种子</translation>
</message>
<message>
<source>In metres. If not set, it is chosen from the data.</source>
<translation>单位为米。未设置则根据数据选定。</translation>
</message>
<message>
<source>Cell size</source>
<translation>像元大小</translation>
</message>
<message>
<source>Degrees clockwise from grid north: 90 is east–west. Only the segments of line with this strike count.</source>
<translation>自坐标北顺时针量取的度数：90 为东西向。只计入具有此走向的线段。</translation>
</message>
<message>
<source>Strike</source>
<translation>走向</translation>
</message>
<message>
<source>Degrees either side of the strike.</source>
<translation>走向两侧各允许偏离的度数。</translation>
</message>
<message>
<source>Strike tolerance</source>
<translation>走向容差</translation>
</message>
<message>
<source>In metres. If not set, about twice the features' spacing.</source>
<translation>单位为米。未设置则约取要素间距的两倍。</translation>
</message>
<message>
<source>Radius</source>
<translation>半径</translation>
</message>
<message>
<source>Uniform counts all that is within the radius alike. Quartic fades with distance, and is smoother.</source>
<translation>均匀核对半径内的要素同等计数。四次核随距离衰减，结果更平滑。</translation>
</message>
<message>
<source>Kernel</source>
<translation>核函数</translation>
</message>
<message>
<source>Uniform</source>
<translation>均匀核</translation>
</message>
<message>
<source>Quartic</source>
<translation>四次核</translation>
</message>
<message>
<source>Geology</source>
<translation>地质图</translation>
</message>
<message>
<source>The polygons of a geological map.</source>
<translation>地质图的多边形。</translation>
</message>
<message>
<source>The field that names each polygon's unit. Empty means unmapped.</source>
<translation>记录各多边形所属地质单元的字段。空值表示未填图。</translation>
</message>
<message>
<source>Unit field</source>
<translation>地质单元字段</translation>
</message>
<message>
<source>If none are chosen, the best detected column of every element or oxide.</source>
<translation>若不选择，则每种元素或氧化物取检出情况最好的一列。</translation>
</message>
<message>
<source>Elements</source>
<translation>元素</translation>
</message>
<message>
<source>Any raster in which higher means better ground.</source>
<translation>任一值越高越有利的栅格。</translation>
</message>
<message>
<source>Magnetic or gravity grid</source>
<translation>磁测或重力网格</translation>
</message>
<message>
<source>Needed only if the raster has several.</source>
<translation>仅当栅格有多个波段时才需设置。</translation>
</message>
<message>
<source>Band</source>
<translation>波段</translation>
</message>
<message>
<source>Correlation of evidence</source>
<translation>证据层相关性</translation>
</message>
<message>
<source>Gives Spearman's rank correlation for every pair of bands, to show which ones repeat each other. Categorical bands are left out.</source>
<translation>计算每对波段的斯皮尔曼秩相关系数，显示哪些波段信息重复。类别型波段不参与。</translation>
</message>
<message>
<source>Pairs that correlate this strongly, either way, are flagged.</source>
<translation>正相关或负相关达到此强度的波段对会被标出。</translation>
</message>
<message>
<source>Threshold</source>
<translation>阈值</translation>
</message>
<message>
<source>A row for each pair, the strongest first.</source>
<translation>每对波段一行，相关最强的在前。</translation>
</message>
<message>
<source>Correlations</source>
<translation>相关系数</translation>
</message>
<message>
<source>The matrix as a picture, and the flagged pairs.</source>
<translation>相关矩阵图和被标出的波段对。</translation>
</message>
<message>
<source>Make the demo district</source>
<translation>生成演示矿集区</translation>
</message>
<message>
<source>Writes a synthetic gold district to practise on: faults, intrusions, geology, stream-sediment assays, magnetics, a DEM, and deposits that follow from them. None of it is real.
Open the QGIS project in the folder, then run Make a prospectivity map.</source>
<translation>生成一个供练习的模拟金矿集区：断裂、侵入岩体、地质图、水系沉积物分析数据、磁测、DEM，以及由它们控制的矿床。全部数据均为虚构。
打开文件夹中的 QGIS 工程，然后运行“制作成矿远景预测图”。</translation>
</message>
<message>
<source>Folder</source>
<translation>文件夹</translation>
</message>
<message>
<source>It receives the layers, and the project demo.qgs that shows them.</source>
<translation>用于存放各图层，以及显示它们的工程 demo.qgs。</translation>
</message>
<message>
<source>Line or point density</source>
<translation>线密度或点密度</translation>
</message>
<message>
<source>Gives kilometres of line, or the number of points, for each square kilometre within a radius of every cell. Features beyond the grid's edge count.</source>
<translation>计算各像元周围一定半径内每平方千米的线长（千米）或点数。网格边界以外的要素也计入。</translation>
</message>
<message>
<source>Faults, lineaments, dykes or occurrences.</source>
<translation>断裂、线性构造、岩脉或矿点。</translation>
</message>
<message>
<source>Lines or points</source>
<translation>线或点</translation>
</message>
<message>
<source>A field of numbers, none negative, by which each feature is multiplied.</source>
<translation>不含负值的数值字段，各要素乘以该值。</translation>
</message>
<message>
<source>Weight field</source>
<translation>权重字段</translation>
</message>
<message>
<source>Density</source>
<translation>密度</translation>
</message>
<message>
<source>In km, or points, per km².</source>
<translation>每 km² 的线长（km）或点数。</translation>
</message>
<message>
<source>Distance to features</source>
<translation>到要素的距离</translation>
</message>
<message>
<source>Measures metres from each cell's centre to the nearest point, line or polygon. It measures to the geometry itself, and features beyond the grid's edge count.
Inside a polygon the distance is 0, unless you measure to contacts. A strike keeps only the segments that run that way.</source>
<translation>量算各像元中心到最近的点、线或多边形的距离（米）。直接量至几何图形本身，网格边界以外的要素也计入。
多边形内部的距离为 0，除非选择“量至接触带”。指定走向后，只保留沿该方向的线段。</translation>
</message>
<message>
<source>Faults, intrusions or any other geometry.</source>
<translation>断裂、侵入岩体或其他任意几何图形。</translation>
</message>
<message>
<source>Features</source>
<translation>要素</translation>
</message>
<message>
<source>Measure to the polygons' edges, from inside too.</source>
<translation>量至多边形的边界，内部也如此。</translation>
</message>
<message>
<source>Measure to contacts</source>
<translation>量至接触带</translation>
</message>
<message>
<source>Distance</source>
<translation>距离</translation>
</message>
<message>
<source>In metres.</source>
<translation>单位为米。</translation>
</message>
<message>
<source>Magnetic and gravity edges (worms)</source>
<translation>重磁多尺度边界（worms）</translation>
</message>
<message>
<source>Traces the ridges of the horizontal gradient, which lie over contacts and faults, even under cover. The field is continued upward to several heights: edges that last to the greatest are the large, deep structures.
Give the lines to any algorithm as faults. Filter them by height or strength first, to keep only the main ones.</source>
<translation>追踪水平梯度的脊线；即使在覆盖区，它们也位于接触带和断裂之上。位场会向上延拓到多个高度：到最大高度仍存在的边界即深大构造。
这些线可作为断裂输入任何算法。可先按高度或强度筛选，只保留主要边界。</translation>
</message>
<message>
<source>Gravity, or magnetics reduced to the pole by Magnetic and gravity filters. Unreduced magnetic edges lie beside their contacts.</source>
<translation>重力数据，或经“重磁滤波”化极的磁测数据。未化极的磁性边界会偏离接触带。</translation>
</message>
<message>
<source>Metres above the survey, separated by commas, such as 200,500,1000. If not set, about 2, 4, 8 and 16 cells.</source>
<translation>高于测量面的米数，用逗号分隔，如 200,500,1000。未设置则约为 2、4、8、16 个像元。</translation>
</message>
<message>
<source>Heights</source>
<translation>延拓高度</translation>
</message>
<message>
<source>Lines with their height, and their strength: the mean gradient, per metre.</source>
<translation>带有高度和强度（每米的平均梯度）的线。</translation>
</message>
<message>
<source>Edges</source>
<translation>边界</translation>
</message>
<message>
<source>The heights must be metres, in plain numbers such as 200,500,1000.</source>
<translation>高度须为以米计的普通数字，如 200,500,1000。</translation>
</message>
<message>
<source>Recommended ensemble</source>
<translation>推荐的集成模型</translation>
</message>
<message>
<source>Learns where deposits lie from each band and its surroundings, with randomised trees. Each place is scored by trees that never saw the deposits round it, so the map follows from the evidence alone. It needs no tuning, and copes with categories and gaps.
It is tested on blocks of hidden ground against chance, nearness to deposits, the best single layer and many decoys. The report gives the verdict.</source>
<translation>用随机化决策树，由各波段及其周边特征学习矿床的分布。每个位置都由未见过其周围矿床的树评分，因此预测图只依据证据层。无需调参，可处理类别数据和缺失值。
在留出的区块上与随机、距矿床远近、最佳单一图层和多个错位对照比较。报告给出结论。</translation>
</message>
<message>
<source>Stratigraphic combination entropy</source>
<translation>地层组合熵</translation>
</message>
<message>
<source>Measures how mixed the geology is around each cell, from 0 (one unit) to 100 (every unit of the study area in equal parts). Shares are exact areas.</source>
<translation>度量各像元周围地质单元的混杂程度，从 0（只有一个单元）到 100（研究区所有单元各占等份）。占比按精确面积计算。</translation>
</message>
<message>
<source>The window's side in cells, an odd number. It should be about as wide as the units are.</source>
<translation>窗口边长，以像元计，须为奇数。宜与地质单元的宽度相当。</translation>
</message>
<message>
<source>Window</source>
<translation>窗口</translation>
</message>
<message>
<source>Entropy</source>
<translation>熵</translation>
</message>
<message>
<source>From 0 to 100.</source>
<translation>从 0 到 100。</translation>
</message>
<message>
<source>Concentration–area classes</source>
<translation>含量-面积分级</translation>
</message>
<message>
<source>Cuts any raster into classes by the C-A fractal method: where the plot of log area above a value against log value bends. Each class holds at least 0.5% of the area.</source>
<translation>用 C-A 分形法对任意栅格分级：以高于某值的面积与该值的双对数图的拐点为界。每级至少占总面积的 0.5%。</translation>
</message>
<message>
<source>Raster</source>
<translation>栅格</translation>
</message>
<message>
<source>The papers use four.</source>
<translation>论文中分为四级。</translation>
</message>
<message>
<source>Classes</source>
<translation>分级</translation>
</message>
<message>
<source>From 1, the lowest.</source>
<translation>从 1（最低）开始。</translation>
</message>
<message>
<source>Each class's bounds and area.</source>
<translation>各级的界限和面积。</translation>
</message>
<message>
<source>Table of classes</source>
<translation>分级表</translation>
</message>
<message>
<source>The map of classes, the C-A plot and the table.</source>
<translation>分级图、C-A 图和表格。</translation>
</message>
<message>
<source>Fuzzy overlay</source>
<translation>模糊叠加</translation>
</message>
<message>
<source>Maps ground with no known deposit from what you know. Each band is turned into a membership from 0 to 1, and an operator combines them.
Choose the evidence first: the three tables then hold a row for each of its bands and rock units, for you to change. High values are favourable unless you say otherwise, except in distances and singularities.
Nothing tests this map: it is as good as your choices, and the report shows each of them.</source>
<translation>依据您的认识，对没有已知矿床的地区成图。每个波段转为 0 到 1 的隶属度，再由算子合成。
请先选择证据层：三个表格随即为各波段和各岩石单元列出一行，供您修改。除距离和奇异性外，默认高值有利，您可另行指定。
此图未经任何检验：其可靠性取决于您的设置，报告会逐项列出。</translation>
</message>
<message>
<source>The function is large, small, near or linear; or high or low, which score by rank. The midpoint is in the band's unit. An empty cell follows from the data: the best quarter of the ground is then above 0.5.</source>
<translation>函数可为 large、small、near 或 linear；也可为按排位评分的 high 或 low。中点采用波段自身的单位。空白项由数据确定：此时最有利的四分之一区域高于 0.5。</translation>
</message>
<message>
<source>Function</source>
<translation>函数</translation>
</message>
<message>
<source>Midpoint</source>
<translation>中点</translation>
</message>
<message>
<source>Spread</source>
<translation>展布</translation>
</message>
<message>
<source>Memberships</source>
<translation>隶属度</translation>
</message>
<message>
<source>For a band of rock units, each unit's score from 0 to 1. A unit without one gets 0.1; a band with none is left out.</source>
<translation>岩石单元波段中各单元的得分，从 0 到 1。未评分的单元取 0.1；全无评分的波段不参与。</translation>
</message>
<message>
<source>Rock units</source>
<translation>岩石单元</translation>
</message>
<message>
<source>Unit</source>
<translation>单元</translation>
</message>
<message>
<source>Score</source>
<translation>得分</translation>
</message>
<message>
<source>A weight of 2 counts a band twice, and 0 leaves it out. Bands of one group, such as source, pathway, trap or deposition, are averaged before the operator is applied.</source>
<translation>权重为 2 表示该波段计两次，为 0 表示不参与。同一组（如物源、通道、圈闭、沉淀）的波段先取平均，再应用算子。</translation>
</message>
<message>
<source>Weight</source>
<translation>权重</translation>
</message>
<message>
<source>Group</source>
<translation>分组</translation>
</message>
<message>
<source>Weights and groups</source>
<translation>权重与分组</translation>
</message>
<message>
<source>Gamma</source>
<translation>Gamma</translation>
</message>
<message>
<source>And</source>
<translation>模糊与</translation>
</message>
<message>
<source>Or</source>
<translation>模糊或</translation>
</message>
<message>
<source>Sum</source>
<translation>模糊和</translation>
</message>
<message>
<source>Product</source>
<translation>模糊积</translation>
</message>
<message>
<source>And takes the least membership, Or the greatest. Gamma lies between Product and Sum.</source>
<translation>“模糊与”取最小隶属度，“模糊或”取最大隶属度。Gamma 介于“模糊积”与“模糊和”之间。</translation>
</message>
<message>
<source>Operator</source>
<translation>算子</translation>
</message>
<message>
<source>From 0 (Product) to 1 (Sum).</source>
<translation>从 0（模糊积）到 1（模糊和）。</translation>
</message>
<message>
<source>Fuzzy favourability</source>
<translation>模糊有利度</translation>
</message>
<message>
<source>From 0 to 1.</source>
<translation>从 0 到 1。</translation>
</message>
<message>
<source>The map, its best ground, and which way each band was taken.</source>
<translation>预测图、最有利区域，以及各波段取高值还是低值有利。</translation>
</message>
<message>
<source>GBDT-SVM</source>
<translation>GBDT-SVM</translation>
</message>
<message>
<source>The Lhasa paper's method. Three support vector machines are compared in one run: on the leaves of gradient-boosted trees, on the bands that a random forest ranks highest, and on all bands. A particle swarm tunes each.</source>
<translation>拉萨论文的方法。一次运行比较三个支持向量机，分别基于梯度提升树的叶节点、随机森林排名最高的波段和全部波段。各自用粒子群调参。</translation>
</message>
<message>
<source>GBDT leaves</source>
<translation>GBDT 叶节点</translation>
</message>
<message>
<source>Random-forest selection</source>
<translation>随机森林筛选</translation>
</message>
<message>
<source>All bands</source>
<translation>全部波段</translation>
</message>
<message>
<source>All three are tested; this one is mapped.</source>
<translation>三者都会检验；用此项成图。</translation>
</message>
<message>
<source>Map the SVM on</source>
<translation>成图所用 SVM 的输入</translation>
</message>
<message>
<source>How many bands the random forest selects. If not set, half.</source>
<translation>随机森林选出的波段数。未设置则取一半。</translation>
</message>
<message>
<source>Bands to keep</source>
<translation>保留的波段数</translation>
</message>
<message>
<source>Find C and gamma by particle swarm, and the forest's size by grid search. If off, they take their usual values.</source>
<translation>用粒子群寻找 C 和 gamma，用网格搜索确定森林的规模。关闭则取常用值。</translation>
</message>
<message>
<source>Points with a column for each element.</source>
<translation>点，每个元素一列。</translation>
</message>
<message>
<source>Rasters of concentrations, in place of samples.</source>
<translation>含量栅格，用于代替样品。</translation>
</message>
<message>
<source>Or gridded elements</source>
<translation>或已网格化的元素</translation>
</message>
<message>
<source>Give either samples or gridded elements.</source>
<translation>请提供样品或已网格化的元素，二者择一。</translation>
</message>
<message>
<source>Leave out named elements that the samples lack, with a warning, and go on.</source>
<translation>样品中没有的指定元素，给出警告后跳过并继续。</translation>
</message>
<message>
<source>Skip absent elements</source>
<translation>跳过缺少的元素</translation>
</message>
<message>
<source>Added to each band's name, to tell two surveys apart: soil gives Au (soil).</source>
<translation>附加在各波段名称后，用于区分两套数据：填“土壤”得到 Au (土壤)。</translation>
</message>
<message>
<source>Name of the survey</source>
<translation>数据集名称</translation>
</message>
<message>
<source>Makes the cells that all evidence will share, from an outline or an extent. Cells outside the outline have no data.
If the input is in degrees or Web Mercator, a UTM zone or an equal-area CRS is chosen, so that lengths and areas are true.</source>
<translation>根据边界或范围，生成所有证据层共用的像元。边界以外的像元无数据。
若输入以度为单位或采用 Web 墨卡托，则选用 UTM 分带或等积坐标参照系，使长度和面积符合实际。</translation>
</message>
<message>
<source>Polygons that outline the ground to map.</source>
<translation>圈定预测范围的多边形。</translation>
</message>
<message>
<source>Study area</source>
<translation>研究区</translation>
</message>
<message>
<source>Or an extent</source>
<translation>或范围</translation>
</message>
<message>
<source>A rectangle, in place of polygons.</source>
<translation>一个矩形，用于代替多边形。</translation>
</message>
<message>
<source>If given, the suggested cell is small enough to part most of them.</source>
<translation>若提供，建议的像元会小到足以分开其中大多数。</translation>
</message>
<message>
<source>A projected CRS. If not set, the input's if it is in true lengths, or else a fitting one.</source>
<translation>投影坐标参照系。未设置时，若输入的坐标参照系反映真实长度则沿用，否则另选合适的。</translation>
</message>
<message>
<source>1 inside the study area.</source>
<translation>研究区内为 1。</translation>
</message>
<message>
<source>Give a study area or an extent.</source>
<translation>请提供研究区或范围。</translation>
</message>
<message>
<source>The study area is used, and the extent is not.</source>
<translation>已使用研究区，未使用范围。</translation>
</message>
<message>
<source>Import Geosoft grid</source>
<translation>导入 Geosoft 网格</translation>
</message>
<message>
<source>Converts a Geosoft (Oasis montaj) binary grid, which QGIS cannot open, to a GeoTIFF. Every cell keeps its value and its place, and dummies become no data.
Keep the .grd.xml file beside the grid: the CRS is read from it.</source>
<translation>将 QGIS 无法打开的 Geosoft（Oasis montaj）二进制网格转为 GeoTIFF。各像元的数值和位置不变，哑值转为无数据。
请把 .grd.xml 文件放在网格旁：坐标参照系从中读取。</translation>
</message>
<message>
<source>A .grd file of any number type: compressed or not, rotated or not.</source>
<translation>任意数值类型的 .grd 文件，压缩或旋转的均可。</translation>
</message>
<message>
<source>Geosoft grid</source>
<translation>Geosoft 网格</translation>
</message>
<message>
<source>Needed only if the grid has no .xml file, or that file names no CRS.</source>
<translation>仅当网格没有 .xml 文件，或该文件未注明坐标参照系时才需要。</translation>
</message>
<message>
<source>Grid</source>
<translation>网格</translation>
</message>
<message>
<source>One band, named after the file.</source>
<translation>一个波段，以文件名命名。</translation>
</message>
<message>
<source>Interpolate samples</source>
<translation>样品插值</translation>
</message>
<message>
<source>Grids many elements at once from the nearest samples that have each one, by inverse distance or by ordinary kriging. Repeats at one position are averaged, and ground far from every sample is left without data.
Concentrations are averaged as logarithms, and values below detection are read as Import assays reads them. For stream sediments, use Catchments of stream sediments.</source>
<translation>用反距离加权或普通克里金，由含有各元素的最近样品同时网格化多个元素。同一位置的重复值取平均，远离所有样品处无数据。
含量按对数平均，低于检出限的值按“导入分析数据”的方式读取。水系沉积物请使用“水系沉积物汇水盆地”。</translation>
</message>
<message>
<source>Signed measurements, such as magnetic anomalies or scores, are averaged as they are.</source>
<translation>有正负的测量值（如磁异常或得分）直接按原值平均。</translation>
</message>
<message>
<source>The values are</source>
<translation>数值类型</translation>
</message>
<message>
<source>Concentrations</source>
<translation>含量</translation>
</message>
<message>
<source>Signed measurements</source>
<translation>有正负的测量值</translation>
</message>
<message>
<source>Inverse distance keeps every peak. Kriging smooths away as much as the samples show to be noise, and maps its error.</source>
<translation>反距离加权保留所有峰值。克里金会平滑掉样品所显示的噪声，并给出误差图。</translation>
</message>
<message>
<source>Inverse distance</source>
<translation>反距离加权</translation>
</message>
<message>
<source>Ordinary kriging</source>
<translation>普通克里金</translation>
</message>
<message>
<source>Method</source>
<translation>方法</translation>
</message>
<message>
<source>The higher it is, the more the nearest sample dominates.</source>
<translation>值越大，最近样品的影响越大。</translation>
</message>
<message>
<source>Power</source>
<translation>幂</translation>
</message>
<message>
<source>How many samples each cell draws on.</source>
<translation>每个像元使用的样品数。</translation>
</message>
<message>
<source>Neighbours</source>
<translation>邻近样品数</translation>
</message>
<message>
<source>Ground farther than this from any sample has no data, in metres. If not set, three sample spacings.</source>
<translation>与所有样品的距离都超过此值处无数据，单位为米。未设置则取样品间距的三倍。</translation>
</message>
<message>
<source>Maximum distance</source>
<translation>最大距离</translation>
</message>
<message>
<source>A band for each field, in the field's unit.</source>
<translation>每个字段一个波段，单位与字段相同。</translation>
</message>
<message>
<source>Interpolated elements</source>
<translation>插值后的元素</translation>
</message>
<message>
<source>Kriging's standard deviation, a band for each field. For concentrations it is of natural logarithms: 0.4 is a factor of 1.5.</source>
<translation>克里金标准差，每个字段一个波段。含量的标准差按自然对数计：0.4 相当于 1.5 倍。</translation>
</message>
<message>
<source>Kriging error</source>
<translation>克里金误差</translation>
</message>
<message>
<source>The variograms, and how well each method estimates samples that are left out.</source>
<translation>变异函数，以及各方法对留出样品的估计效果。</translation>
</message>
<message>
<source>For kriging. A spherical one levels off at the range; an exponential one nears it.</source>
<translation>用于克里金。球状模型在变程处达到基台；指数模型逐渐趋近基台。</translation>
</message>
<message>
<source>Variogram</source>
<translation>变异函数</translation>
</message>
<message>
<source>Spherical</source>
<translation>球状模型</translation>
</message>
<message>
<source>Exponential</source>
<translation>指数模型</translation>
</message>
<message>
<source>The variance of samples that lie side by side. For concentrations, it is of natural logarithms. If not set, it is fitted for each field.</source>
<translation>紧邻样品之间的方差。含量按自然对数计。未设置则对每个字段拟合。</translation>
</message>
<message>
<source>Nugget</source>
<translation>块金值</translation>
</message>
<message>
<source>How far the variogram rises above the nugget. If not set, it is fitted.</source>
<translation>变异函数高出块金值的部分。未设置则自动拟合。</translation>
</message>
<message>
<source>Partial sill</source>
<translation>偏基台值</translation>
</message>
<message>
<source>In metres: where the variogram reaches its sill, or an exponential one 95% of it. If not set, it is fitted.</source>
<translation>单位为米：变异函数达到基台值（指数模型为其 95%）的距离。未设置则自动拟合。</translation>
</message>
<message>
<source>Range</source>
<translation>变程</translation>
</message>
<message>
<source>Fault intersection density</source>
<translation>断裂交点密度</translation>
</message>
<message>
<source>Finds where faults cross or end against each other, and gives their number per square kilometre.
Each junction counts once. Two pieces of one fault that meet end to end are no junction, nor is a line stored twice.</source>
<translation>查找断裂相互穿切或交接之处，计算每平方千米的个数。
每个交点只计一次。同一断裂首尾相接的两段不算交点，重复存储的线也不算。</translation>
</message>
<message>
<source>Lines. Merge several layers first to find the crossings between them.</source>
<translation>线。要查找多个图层之间的交点，请先合并图层。</translation>
</message>
<message>
<source>Faults</source>
<translation>断裂</translation>
</message>
<message>
<source>Intersection density</source>
<translation>交点密度</translation>
</message>
<message>
<source>Junctions per km².</source>
<translation>每 km² 的交点数。</translation>
</message>
<message>
<source>A point at each junction.</source>
<translation>每个交点处一个点。</translation>
</message>
<message>
<source>Intersections</source>
<translation>交点</translation>
</message>
<message>
<source>Level surveys and rock units</source>
<translation>按批次和岩石单元调平</translation>
</message>
<message>
<source>Removes the steps between surveys, laboratories or years, so that a merged map shows the ground. Surveys are compared where they meet or overlap, so real regional differences stay. The largest survey keeps its values.
Levelling by rock unit gives each unit the same median and spread, so that a rock that is naturally rich is no anomaly. With both, the surveys are levelled first.</source>
<translation>消除不同批次、实验室或年份之间的台阶，使合并后的图反映真实情况。各批次在相接或重叠处进行比较，因此真实的区域差异得以保留。样品最多的批次数值不变。
按岩石单元调平使各单元的中位数和离散程度一致，本底偏高的岩石便不会成为异常。两者都选时，先按批次调平。</translation>
</message>
<message>
<source>The field that names each sample's survey, laboratory or year.</source>
<translation>注明各样品所属批次、实验室或年份的字段。</translation>
</message>
<message>
<source>Survey field</source>
<translation>批次字段</translation>
</message>
<message>
<source>The polygons of a geological map, to level each unit's background.</source>
<translation>地质图的多边形，用于调平各单元的背景。</translation>
</message>
<message>
<source>The same points and columns, with the elements levelled in their own units.</source>
<translation>点和列不变，元素已调平，单位不变。</translation>
</message>
<message>
<source>Levelled samples</source>
<translation>调平后的样品</translation>
</message>
<message>
<source>The factors, and each element before and after.</source>
<translation>调平系数，以及各元素调平前后的对比。</translation>
</message>
<message>
<source>Make a prospectivity map</source>
<translation>制作成矿远景预测图</translation>
</message>
<message>
<source>Goes from raw layers to a probability map, classes, ranked targets and a report that says how far to trust them.
Give the known deposits, and whichever of the other layers you have, in any CRS. Cell size, radii and windows are chosen from the data, and the report lists them.
With no known deposits, choose a deposit type instead. The map then follows from that type's geology, and nothing tests it.
Read the verdict at the top of the report before you use the map.</source>
<translation>由原始图层得到概率图、分级图、排序后的靶区，以及说明其可信程度的报告。
请提供已知矿床和手头的其他图层，坐标参照系不限。像元大小、半径和窗口均由数据确定，并在报告中列出。
若没有已知矿床，请改选矿床类型。此时预测图依据该类型的地质特征得出，未经任何检验。
使用预测图前，请先阅读报告开头的结论。</translation>
</message>
<message>
<source>Points, polygons that are one deposit each, or a table with latitudes and longitudes. If there are none, choose a deposit type.</source>
<translation>点、每个代表一个矿床的多边形，或带经纬度的表格。若没有，请选择矿床类型。</translation>
</message>
<message>
<source>It sets the pathfinder elements. With no known deposits, it also sets what each layer means, and the report lists those assumptions.</source>
<translation>用于确定指示元素。没有已知矿床时，还决定各图层的含义，报告会列出这些假设。</translation>
</message>
<message>
<source>Not stated</source>
<translation>不指定</translation>
</message>
<message>
<source>Deposit type</source>
<translation>矿床类型</translation>
</message>
<message>
<source>The ensemble usually finds the most unseen deposits. Each paper builds its own evidence, and draws non-deposits by its own rules.</source>
<translation>集成模型通常能找到最多的未见矿床。两篇论文的方法各自构建证据层，并按各自的规则抽取非矿点。</translation>
</message>
<message>
<source>The elements for singularity and the balance, separated by commas. If empty, those of the deposit type, or else of the paper.</source>
<translation>用于奇异性和元素平衡的元素，用逗号分隔。留空则采用矿床类型的元素，否则采用论文的元素。</translation>
</message>
<message>
<source>Pathfinders</source>
<translation>指示元素</translation>
</message>
<message>
<source>A paper's map is the mean over this many draws of non-deposits. If not set, five.</source>
<translation>论文方法的预测图取这么多次非矿点抽样的平均。未设置则为五次。</translation>
</message>
<message>
<source>The non-deposits that a paper's model learned from, each with its draw.</source>
<translation>论文模型学习所用的非矿点，各自注明所属的抽样批次。</translation>
</message>
<message>
<source>Drawn non-deposits</source>
<translation>抽取的非矿点</translation>
</message>
<message>
<source>Without deposits no model is trained, so there can be no {names}.</source>
<translation>没有矿床就不训练模型，因此无法生成 {names}。</translation>
</message>
<message>
<source>The non-deposits that the mapped model learned from, each with its draw.</source>
<translation>成图模型学习所用的非矿点，各自注明所属的抽样批次。</translation>
</message>
<message>
<source>The map is the mean over this many draws of non-deposits. One draw is noisy.</source>
<translation>预测图取这么多次非矿点抽样的平均。只抽一次噪声较大。</translation>
</message>
<message>
<source>Draws of non-deposits</source>
<translation>非矿点抽样次数</translation>
</message>
<message>
<source>A numeric field, such as tonnes of metal: each deposit counts in proportion to it, in the model and in its scores.</source>
<translation>数值字段，如金属量：在模型及其评分中，各矿床按此值加权。</translation>
</message>
<message>
<source>Deposit weight</source>
<translation>矿床权重</translation>
</message>
<message>
<source>Bands that you vouch for, separated by commas, such as a true host rock that covers little ground. They are never called leaks. A layer's name stands for all its bands.</source>
<translation>您确认可信的波段，以逗号分隔，例如面积很小的真实赋矿岩石。它们不会被判为泄漏。图层名称代表其全部波段。</translation>
</message>
<message>
<source>Trusted bands</source>
<translation>可信波段</translation>
</message>
<message>
<source>Sites known to be barren, used in place of randomly drawn ones.</source>
<translation>已知无矿的地点，用于代替随机抽取的点。</translation>
</message>
<message>
<source>Non-deposits</source>
<translation>非矿点</translation>
</message>
<message>
<source>Learn only inside these polygons, map everywhere, and test on the deposits outside.</source>
<translation>只在这些多边形内学习，对全区成图，并用其外的矿床检验。</translation>
</message>
<message>
<source>Training area</source>
<translation>训练区</translation>
</message>
<message>
<source>How many times blocks of ground are hidden to test the model. 0 skips all validation.</source>
<translation>分块留出以检验模型的次数。0 表示跳过全部验证。</translation>
</message>
<message>
<source>Spatial folds</source>
<translation>空间折数</translation>
</message>
<message>
<source>The address of a Dask scheduler that you trust, such as tcp://127.0.0.1:8786. If empty, this machine does the work.</source>
<translation>您信任的 Dask 调度器的地址，如 tcp://127.0.0.1:8786。留空则在本机计算。</translation>
</message>
<message>
<source>Dask scheduler</source>
<translation>Dask 调度器</translation>
</message>
<message>
<source>Non-deposits lie at least this far from any deposit, in metres. If not set, the deposits' own spacing.</source>
<translation>非矿点与任一矿床的最小距离，单位为米。未设置则取矿床自身的间距。</translation>
</message>
<message>
<source>Buffer around deposits</source>
<translation>矿床缓冲距离</translation>
</message>
<message>
<source>The papers draw as many as there are deposits.</source>
<translation>论文中抽取的数量与矿床数相同。</translation>
</message>
<message>
<source>Non-deposits per deposit</source>
<translation>每个矿床对应的非矿点数</translation>
</message>
<message>
<source>Features, such as faults, that non-deposits stay clear of.</source>
<translation>非矿点要避开的要素，如断裂。</translation>
</message>
<message>
<source>Keep away from</source>
<translation>避开的要素</translation>
</message>
<message>
<source>In metres. If not set, the quarter of the ground nearest to those features is left out.</source>
<translation>单位为米。未设置则排除离这些要素最近的四分之一区域。</translation>
</message>
<message>
<source>Distance to keep</source>
<translation>避让距离</translation>
</message>
<message>
<source>Non-deposits fall only where this raster has a value other than 0, such as ground low in ore elements.</source>
<translation>非矿点只落在此栅格有值且不为 0 之处，如成矿元素低值区。</translation>
</message>
<message>
<source>Allowed ground</source>
<translation>允许的区域</translation>
</message>
<message>
<source>Tune the learners</source>
<translation>对学习器调参</translation>
</message>
<message>
<source>Off, the map looks for new ground, from the evidence alone. On, it looks for more near the known deposits, and holds only for this area.</source>
<translation>不勾选时，只依据证据层寻找新区。勾选时，在已知矿床附近继续找矿，结果仅适用于本区。</translation>
</message>
<message>
<source>Look near known deposits</source>
<translation>在已知矿床附近找矿</translation>
</message>
<message>
<source>From 0 to 1. It ranks the ground as if deposits were as common as barren cells: it is not the chance of a mine.</source>
<translation>从 0 到 1。它假定矿床与无矿像元一样多，据此对各处排序：并非找到矿的概率。</translation>
</message>
<message>
<source>Relative probability</source>
<translation>相对概率</translation>
</message>
<message>
<source>The probability in four concentration–area classes, from 1 (low) to 4 (very high).</source>
<translation>概率按含量-面积法分为四级，从 1（低）到 4（很高）。</translation>
</message>
<message>
<source>Prospectivity classes</source>
<translation>成矿远景分级</translation>
</message>
<message>
<source>The standard deviation of the probability when parts of the training ground are left out in turn.</source>
<translation>轮流去掉部分训练区时，概率的标准差。</translation>
</message>
<message>
<source>How unlike the training ground each cell is. Well above 1, the model is guessing.</source>
<translation>各像元与训练区的差异程度。远大于 1 时，模型只是在猜测。</translation>
</message>
<message>
<source>Novelty</source>
<translation>新异度</translation>
</message>
<message>
<source>The verdict, the map, the best targets and the tests behind them, on one page.</source>
<translation>结论、预测图、最佳靶区及其背后的检验，汇于一页。</translation>
</message>
<message>
<source>A band for each model compared.</source>
<translation>每个参与比较的模型一个波段。</translation>
</message>
<message>
<source>Every model's probability</source>
<translation>各模型的概率</translation>
</message>
<message>
<source>Every score, for scripts.</source>
<translation>全部评分，供脚本使用。</translation>
</message>
<message>
<source>Metrics</source>
<translation>评价指标</translation>
</message>
<message>
<source>To apply to another area or to newer data.</source>
<translation>可应用于其他地区或更新的数据。</translation>
</message>
<message>
<source>Saved model</source>
<translation>已保存的模型</translation>
</message>
<message>
<source>AUC</source>
<translation>AUC</translation>
</message>
<message>
<source>Share of deposits in the best 10%</source>
<translation>最有利 10% 区域内的矿床占比</translation>
</message>
<message>
<source>Reduction to the pole</source>
<translation>化极</translation>
</message>
<message>
<source>First vertical derivative</source>
<translation>垂向一阶导数</translation>
</message>
<message>
<source>Total horizontal gradient</source>
<translation>总水平梯度</translation>
</message>
<message>
<source>Analytic signal</source>
<translation>解析信号</translation>
</message>
<message>
<source>Tilt</source>
<translation>倾斜角</translation>
</message>
<message>
<source>Upward continuation</source>
<translation>向上延拓</translation>
</message>
<message>
<source>Residual</source>
<translation>剩余异常</translation>
</message>
<message>
<source>Magnetic and gravity filters</source>
<translation>重磁滤波</translation>
</message>
<message>
<source>Gives the filters that a magnetic or gravity grid is read through, a band for each. Derivatives are per metre, the vertical one positive downward, and tilt is in radians.
For total-field magnetics, tick Reduction to the pole and give the survey's date. It moves each anomaly over its source, and the other filters then apply to the reduced field. Leave it off for gravity, and for a grid that is already reduced.
Holes, ragged outlines and zero fill are bridged for the work, and stay empty.</source>
<translation>给出解释磁测或重力网格常用的滤波结果，每种一个波段。导数以每米计，垂向导数向下为正，倾斜角以弧度计。
对总磁场数据，请勾选“化极”并给出测量日期。化极把异常移到场源正上方，其他滤波随后作用于化极后的磁场。重力数据和已化极的网格不要勾选。
空洞、不规则边缘和零值填充区在计算时会被补齐，结果中仍为空。</translation>
</message>
<message>
<source>A field at the survey's own cell size, in any CRS.</source>
<translation>保持原始像元大小的位场，坐标参照系不限。</translation>
</message>
<message>
<source>The vertical derivative and the residual sharpen shallow bodies. The horizontal gradient peaks over edges, and the analytic signal over bodies however they are magnetised. Tilt shows weak and strong bodies alike. Upward continuation keeps the deep ones.</source>
<translation>垂向导数和剩余异常突出浅部地质体。水平梯度在边界上方最大；解析信号在地质体上方最大，与磁化方向无关。倾斜角对强弱异常同等显示。向上延拓保留深部地质体。</translation>
</message>
<message>
<source>Filters</source>
<translation>滤波</translation>
</message>
<message>
<source>Such as 2015-06-30, or 2015. Reduction to the pole takes the Earth's field for that date from the IGRF, at the grid's centre.</source>
<translation>如 2015-06-30 或 2015。化极时按 IGRF 取该日期网格中心处的地磁场。</translation>
</message>
<message>
<source>Survey date</source>
<translation>测量日期</translation>
</message>
<message>
<source>Of the Earth's field, in degrees, negative upward. If not set, the IGRF's.</source>
<translation>地磁场的倾角，单位为度，向上为负。未设置则取 IGRF 的值。</translation>
</message>
<message>
<source>Inclination</source>
<translation>磁倾角</translation>
</message>
<message>
<source>Of the Earth's field, in degrees east of true north. If not set, the IGRF's.</source>
<translation>地磁场的偏角，单位为度，自真北向东为正。未设置则取 IGRF 的值。</translation>
</message>
<message>
<source>Declination</source>
<translation>磁偏角</translation>
</message>
<message>
<source>Metres to continue the field upward by; the residual is what that takes away. If not set, about ten cells.</source>
<translation>向上延拓的米数；剩余异常即延拓所去掉的部分。未设置则约为十个像元。</translation>
</message>
<message>
<source>Height</source>
<translation>延拓高度</translation>
</message>
<message>
<source>Metres to continue a noisy field upward by, before every filter. Try one cell.</source>
<translation>在所有滤波之前，将含噪位场向上延拓的米数。可先试一个像元。</translation>
</message>
<message>
<source>Smoothing</source>
<translation>平滑</translation>
</message>
<message>
<source>Filtered field</source>
<translation>滤波后的位场</translation>
</message>
<message>
<source>A band for each filter.</source>
<translation>每种滤波一个波段。</translation>
</message>
<message>
<source>This filter alone, in its own colours. Asking for it also ticks the filter.</source>
<translation>仅此一种滤波，使用其专用配色。选择该输出即同时勾选此滤波。</translation>
</message>
<message>
<source>Choose at least one filter.</source>
<translation>请至少选择一种滤波。</translation>
</message>
<message>
<source>Apply a saved model</source>
<translation>应用已保存的模型</translation>
</message>
<message>
<source>Maps another belt, or newer data, with a saved model.
For a model from Make a prospectivity map, give the new area's raw layers in the same fields as before. They may have any names: the same evidence is built from them, with the same cells, radii and loadings. For any other model, give its bands as Evidence.
The model's scores held where it was trained. The report says how much of the new ground is unlike that, and tests the map on any deposits that are known there.</source>
<translation>用已保存的模型对另一成矿带或更新的数据成图。
对“制作成矿远景预测图”保存的模型，请在与原来相同的栏目中提供新区的原始图层。图层名称不限：将以相同的像元、半径和载荷构建相同的证据层。对其他模型，请将其波段作为“证据层”提供。
模型的评分只在训练区成立。报告会说明新区有多少与训练区不同，并用新区的已知矿床检验预测图。</translation>
</message>
<message>
<source>A file that Make a prospectivity map, or one of the models, saved.</source>
<translation>由“制作成矿远景预测图”或任一模型保存的文件。</translation>
</message>
<message>
<source>In place of raw layers: rasters that hold the model's bands, by name.</source>
<translation>代替原始图层：按名称包含模型各波段的栅格。</translation>
</message>
<message>
<source>Any that are known in the new area. They test the map; the model never sees them.</source>
<translation>新区内的已知矿床。仅用于检验预测图，不提供给模型。</translation>
</message>
<message>
<source>How familiar the ground is to the model, the map and the best targets.</source>
<translation>模型对该区的熟悉程度、预测图和最佳靶区。</translation>
</message>
<message>
<source>Give either the new area's raw layers, or the evidence.</source>
<translation>请提供新区的原始图层或证据层，二者选一。</translation>
</message>
<message>
<source>Rank licences</source>
<translation>矿权排序</translation>
</message>
<message>
<source>Ranks your own polygons, such as licences or application blocks, by their area in the best 5% of a map, and then by their mean score.
Check the field “covered”: ground that the map does not reach is unknown, not poor.</source>
<translation>对您自己的多边形（如矿权或申请区块）排序：先按落在图上最有利 5% 区域内的面积，再按平均得分。
请查看“covered”字段：预测图未覆盖的区域是情况不明，而非不利。</translation>
</message>
<message>
<source>Probability or other score</source>
<translation>概率或其他得分</translation>
</message>
<message>
<source>Polygons in any CRS. They may overlap, or reach beyond the map.</source>
<translation>任意坐标参照系的多边形。可以相互重叠或超出图幅。</translation>
</message>
<message>
<source>Licences or blocks</source>
<translation>矿权或区块</translation>
</message>
<message>
<source>The polygons with their own fields, the best first.</source>
<translation>带原有字段的多边形，最佳的在前。</translation>
</message>
<message>
<source>Ranked areas</source>
<translation>排序后的区块</translation>
</message>
<message>
<source>Polygons. If not given, the ground where the samples and rasters have data, or else the hull of the other layers.</source>
<translation>多边形。若未提供，则取样品和栅格有数据的区域，否则取其他图层的外包范围。</translation>
</message>
<message>
<source>The best open ground as ranked polygons, each with its reasons.</source>
<translation>最有利的可用区域，圈为排序后的多边形，各附圈定依据。</translation>
</message>
<message>
<source>Targets</source>
<translation>靶区</translation>
</message>
<message>
<source>Every band that was built, to inspect or to give to another model.</source>
<translation>生成的全部波段，可供查看或用于其他模型。</translation>
</message>
<message>
<source>Draw training samples</source>
<translation>抽取训练样本</translation>
</message>
<message>
<source>Draws non-deposits at random, away from deposits and, if you wish, from faults and from anomalous ground. Inspect or edit them, then give them to any model as its non-deposits.
They are drawn with every deposit in view. For an honest test, give the same rules to the model itself, which applies them inside each fold.</source>
<translation>随机抽取非矿点，避开矿床，也可避开断裂和异常区。查看或编辑后，可作为任一模型的非矿点。
抽取时参考了全部矿床。为使检验客观，请把同样的规则交给模型本身，由它在每一折内应用。</translation>
</message>
<message>
<source>Deposits (label 1) and non-deposits (label 0), with their evidence.</source>
<translation>矿床（标签 1）和非矿点（标签 0），附各证据层的值。</translation>
</message>
<message>
<source>Training samples</source>
<translation>训练样本</translation>
</message>
<message>
<source>The non-deposits alone.</source>
<translation>仅含非矿点。</translation>
</message>
<message>
<source>Target sheets</source>
<translation>靶区图册</translation>
</message>
<message>
<source>Makes a PDF to hand over: a first page with the verdict and the whole map, then a page for each of the best targets.
A target's page has a close map, its coordinates, area and host rock, the best assays, the nearest known deposits, and the reasons and stability that its layer records.
To change the pages, save the layout template and open it with Project &gt; Layout Manager, in a project that holds the same layers.</source>
<translation>生成可供提交的 PDF：首页为结论和全图，其后每个最佳靶区一页。
靶区页包括局部详图、坐标、面积、围岩、最高分析值、最近的已知矿床，以及图层中记录的圈定依据和稳定性。
如需修改版面，请保存布局模板，并在含有相同图层的工程中通过“工程 &gt; 布局管理器”打开。</translation>
</message>
<message>
<source>Polygons with a field called rank, as Ranked targets makes them.</source>
<translation>带有 rank 字段的多边形，如“靶区排序”的输出。</translation>
</message>
<message>
<source>Faults, geology or any other layers. Those that are in the project, or have a style file, keep their style.</source>
<translation>断裂、地质图或其他图层。已在工程中或带有样式文件的图层保留其样式。</translation>
</message>
<message>
<source>Layers to draw</source>
<translation>要绘制的图层</translation>
</message>
<message>
<source>How many of the best targets get a page.</source>
<translation>为前多少个靶区各生成一页。</translation>
</message>
<message>
<source>Number of sheets</source>
<translation>靶区页数</translation>
</message>
<message>
<source>The field, in one of the layers to draw, that names the rock. If not set, one with a name such as unit, lithology or formation.</source>
<translation>要绘制的图层中注明岩石的字段。未设置则选用名称类似“岩性”、“地层”或 unit 的字段。</translation>
</message>
<message>
<source>Host rock field</source>
<translation>围岩字段</translation>
</message>
<message>
<source>If not set, one with a name such as name, deposit or site.</source>
<translation>未设置则选用名称类似“名称”、“矿床”或 name 的字段。</translation>
</message>
<message>
<source>Deposit names</source>
<translation>矿床名称字段</translation>
</message>
<message>
<source>The assays to list first, separated by commas. The most anomalous others follow.</source>
<translation>优先列出的元素，用逗号分隔。其后为异常最强的其他元素。</translation>
</message>
<message>
<source>The same atlas, to open and change in the layout designer.</source>
<translation>同一地图集，可在布局设计器中打开并修改。</translation>
</message>
<message>
<source>Layout template</source>
<translation>布局模板</translation>
</message>
<message>
<source>Local singularity</source>
<translation>局部奇异性</translation>
</message>
<message>
<source>Gives Cheng's singularity index α, which brings out weak anomalies whatever their background. Below 2 is local enrichment, and above 2 depletion.
The windows start at the spacing of the samples that the raster was gridded from. For a grid from another program they are 3 to 11 cells wide; set wider ones if its cells are much finer than its samples.</source>
<translation>给出成秋明的奇异性指数 α，无论背景高低都能突出弱缓异常。小于 2 为局部富集，大于 2 为亏损。
窗口从生成该栅格的样品间距起算。对其他软件生成的网格，窗口宽 3 到 11 个像元；若其像元远小于样品间距，请设置更宽的窗口。</translation>
</message>
<message>
<source>A raster of concentrations, not of their logarithms. Every band is used.</source>
<translation>含量栅格，而非含量的对数。所有波段均会使用。</translation>
</message>
<message>
<source>The windows' sides in cells: odd numbers, separated by commas. If not set, five that start at the sample spacing.</source>
<translation>窗口边长（像元数）：用逗号分隔的奇数。未设置则取从样品间距起的五个。</translation>
</message>
<message>
<source>Windows</source>
<translation>窗口</translation>
</message>
<message>
<source>Singularity</source>
<translation>奇异性</translation>
</message>
<message>
<source>α for each band.</source>
<translation>各波段的 α。</translation>
</message>
<message>
<source>r² for each band, from 0 to 1.</source>
<translation>各波段的 r²，从 0 到 1。</translation>
</message>
<message>
<source>Fit of the power law</source>
<translation>幂律拟合优度</translation>
</message>
<message>
<source>The windows must be whole numbers, such as 3,5,7.</source>
<translation>窗口必须为整数，如 3,5,7。</translation>
</message>
<message>
<source>Stacking: random forest, SVM and MaxEnt</source>
<translation>堆叠集成：随机森林、SVM 和 MaxEnt</translation>
</message>
<message>
<source>The Beishan paper's method. Each learner is tuned by grid search, and a logistic regression combines their out-of-fold predictions.
The learners and every stack of them are compared in one run, on hidden ground and by the paper's own test. The map is the stack of all the chosen learners.</source>
<translation>北山论文的方法。各学习器用网格搜索调参，再用逻辑回归合成它们的折外预测。
一次运行即比较各学习器及其每种堆叠组合，既在留出区上检验，也用论文自己的方法检验。成图采用全部所选学习器的堆叠集成。</translation>
</message>
<message>
<source>With only one, that learner is mapped alone.</source>
<translation>若只选一个，则单用该学习器成图。</translation>
</message>
<message>
<source>Learners</source>
<translation>学习器</translation>
</message>
<message>
<source>Random forest</source>
<translation>随机森林</translation>
</message>
<message>
<source>RBF suits most data. The paper describes the sigmoid.</source>
<translation>RBF 适合多数数据。论文所述为 Sigmoid。</translation>
</message>
<message>
<source>SVM kernel</source>
<translation>SVM 核函数</translation>
</message>
<message>
<source>Sigmoid</source>
<translation>Sigmoid</translation>
</message>
<message>
<source>Linear</source>
<translation>线性</translation>
</message>
<message>
<source>By grid search with 10-fold validation. If off, each takes its usual settings.</source>
<translation>采用网格搜索和 10 折验证。关闭则各取常用设置。</translation>
</message>
<message>
<source>Choose at least one learner.</source>
<translation>请至少选择一个学习器。</translation>
</message>
<message>
<source>The share of the whole map that the targets cover. It is spent on open ground.</source>
<translation>靶区占全图面积的比例，只用于可用区域。</translation>
</message>
<message>
<source>Area budget (%)</source>
<translation>面积上限（%）</translation>
</message>
<message>
<source>In metres. If not set, targets stay clear of the deposits' own surroundings, judged from their spacing. 0 keeps known ground.</source>
<translation>单位为米。未设置则靶区避开矿床的紧邻范围，该范围按矿床间距估计。设为 0 则保留已知矿区。</translation>
</message>
<message>
<source>Least distance from known deposits</source>
<translation>距已知矿床的最小距离</translation>
</message>
<message>
<source>Larger patches of good ground are cut into several targets. If not set, a 100th of the budget, and at least nine cells.</source>
<translation>更大的有利地段会分成多个靶区。未设置则取面积上限的百分之一，且不少于九个像元。</translation>
</message>
<message>
<source>Largest area of a target (km²)</source>
<translation>单个靶区的最大面积（km²）</translation>
</message>
<message>
<source>Smaller patches are dropped. If not set, specks of under four cells are, unless they are among the 50 best.</source>
<translation>更小的斑块会被舍弃。未设置则舍弃不足四个像元的碎斑，排在前 50 名的除外。</translation>
</message>
<message>
<source>Least area (km²)</source>
<translation>最小面积（km²）</translation>
</message>
<message>
<source>Lakes, parks or others' licences: polygon layers, or rasters that are not 0 where the ground is closed. No target touches them.</source>
<translation>湖泊、保护区或他人的矿权：多边形图层，或在禁入处不为 0 的栅格。靶区不会触及这些区域。</translation>
</message>
<message>
<source>Closed ground</source>
<translation>禁入区</translation>
</message>
<message>
<source>The project's name, which heads each page.</source>
<translation>项目名称，显示在每页顶部。</translation>
</message>
<message>
<source>Title</source>
<translation>标题</translation>
</message>
<message>
<source>A PDF to hand over: the verdict and the map, then a page for each of the best targets.</source>
<translation>可供提交的 PDF：先是结论和全图，其后每个最佳靶区一页。</translation>
</message>
<message>
<source>Ranked targets</source>
<translation>靶区排序</translation>
</message>
<message>
<source>Cuts the best ground of a map into compact targets, each grown from its own peak, and ranks them by their highest score.
With the deposits, targets keep to new ground. With the saved model and its evidence, each target gets its reasons and its stability.
Save as .gpx to take the peaks into the field.</source>
<translation>将图上最有利的区域圈为紧凑的靶区，各自从峰值点向外扩展，并按最高得分排序。
提供矿床时，靶区只圈在新区。提供已保存的模型及其证据层时，每个靶区附有圈定依据和稳定性。
另存为 .gpx 可把峰值点带到野外。</translation>
</message>
<message>
<source>The model that made the raster, for the reasons.</source>
<translation>生成该栅格的模型，用于给出圈定依据。</translation>
</message>
<message>
<source>Polygons, the best first.</source>
<translation>多边形，最佳的在前。</translation>
</message>
<message>
<source>Geological units to raster</source>
<translation>地质单元转栅格</translation>
</message>
<message>
<source>Gives the unit at each cell's centre, with the units' names, so that models treat it as categories and not as numbers. Where units overlap, the smaller lies on top.</source>
<translation>给出各像元中心处的地质单元并附单元名称，使模型将其视为类别而非数值。单元重叠时，较小的在上。</translation>
</message>
<message>
<source>Codes from 1, in the order of the units' names.</source>
<translation>代码从 1 开始，按单元名称排序。</translation>
</message>
<message>
<source>Units</source>
<translation>地质单元</translation>
</message>
<message>
<source>Score a map against deposits</source>
<translation>用矿床评价预测图</translation>
</message>
<message>
<source>Ranks deposits among the cells of any raster, from any tool, and gives the AUC and the share of deposits in the best 10% of the ground, with intervals.
It is a fair test only if these deposits did not help to make the map. This plugin's maps know their own deposits, and are never scored on them.</source>
<translation>求矿床在任意栅格（可来自任何工具）各像元中的排位，给出 AUC 和最有利 10% 区域内的矿床占比，并附置信区间。
只有这些矿床未参与制图，检验才是公平的。本插件生成的图记录了所用的矿床，不会用它们来评分。</translation>
</message>
<message>
<source>The verdict, the map and the capture curve.</source>
<translation>结论、预测图和捕获曲线。</translation>
</message>
<message>
<source>Weights of evidence</source>
<translation>证据权</translation>
</message>
<message>
<source>The classical method, after Bonham-Carter. Categorical and two-valued bands get a weight for each class; the others are cut where the studentised contrast peaks. Ground without data weighs nothing.
The report shows the contrast curves, and tests whether the bands repeat each other.</source>
<translation>经典方法，据 Bonham-Carter。类别型和二值波段的每一类各得一个权重；其他波段在学生化反差的峰值处分割。无数据处权重为零。
报告给出反差曲线，并检验各波段是否信息重复。</translation>
</message>
<message>
<source>Bands that repeat each other share one say. If off, every weight is added in full, as in the classical method.</source>
<translation>信息重复的波段合计只算一份。不勾选则如经典方法，各权重全额相加。</translation>
</message>
<message>
<source>Count repeated bands once</source>
<translation>重复的波段只计一次</translation>
</message>
<message>
<source>W+, W−, the contrast and its studentised value, for each class of each band.</source>
<translation>各波段每一类的 W+、W−、反差及其学生化值。</translation>
</message>
<message>
<source>Weights</source>
<translation>权重</translation>
</message>
<message>
<source>Expected {wanted}, but got {given}.</source>
<translation>应为 {wanted}，实际得到 {given}。</translation>
</message>
<message>
<source>“{name}” is not one of: {names}.</source>
<translation>“{name}”不属于以下任何一项：{names}。</translation>
</message>
<message>
<source>“{name}” must be a number above 0.</source>
<translation>“{name}”须为大于 0 的数。</translation>
</message>
<message>
<source>There is no file “{path}”.</source>
<translation>文件“{path}”不存在。</translation>
</message>
<message>
<source>Give either a study grid, or a study area and a cell size.</source>
<translation>请提供研究区网格，或提供研究区和像元大小，二者择一。</translation>
</message>
<message>
<source>Junctions found: {count:,}.</source>
<translation>找到的交点数：{count:,}。</translation>
</message>
<message>
<source>Choose the field that names the surveys, or give rock units.</source>
<translation>请选择批次字段，或提供岩石单元。</translation>
</message>
<message>
<source>Choose the field that names the rock units.</source>
<translation>请选择岩石单元的名称字段。</translation>
</message>
<message>
<source>The error map is kriging's. That of inverse distance is greater.</source>
<translation>误差图是克里金的误差。反距离加权的误差更大。</translation>
</message>
<message>
<source>Give either a DEM or basins.</source>
<translation>请提供 DEM 或盆地，二者选一。</translation>
</message>
<message>
<source>Streams are traced on a DEM. With basins, leave that output out.</source>
<translation>水系须由 DEM 提取。使用盆地时请不要选择该输出。</translation>
</message>
<message>
<source>Extent</source>
<translation>范围</translation>
</message>
<message>
<source>An extent is west, south, east and north, and needs its CRS.</source>
<translation>范围须按西、南、东、北给出，并注明坐标参照系。</translation>
</message>
<message>
<source>The extent has no CRS, and may be in degrees. End it with one: [EPSG:4326]</source>
<translation>该范围没有坐标参照系，且可能以度为单位。请在末尾注明，如：[EPSG:4326]</translation>
</message>
<message>
<source>The grid's CRS is not in true lengths. Make one with make_grid.</source>
<translation>网格的坐标参照系不能表示真实长度。请用 make_grid 生成网格。</translation>
</message>
<message>
<source>This map is untested: it follows from assumptions, and no deposit has checked it.</source>
<translation>此图未经检验：它由假设推得，没有用任何矿床验证过。</translation>
</message>
<message>
<source>It ranks the ground; it is not the chance of a mine. The report lists every assumption, and one that is wrong makes the map wrong.</source>
<translation>它只对区域排序，并非建成矿山的概率。报告列出了全部假设，任何一条有误都会使图出错。</translation>
</message>
<message>
<source>No layer stands for these parts of the mineral system: {names}.</source>
<translation>成矿系统的以下要素没有对应的图层：{names}。</translation>
</message>
<message>
<source>Rasters are written as GeoTIFF: end “{path}” in .tif.</source>
<translation>栅格以 GeoTIFF 格式写出：请让“{path}”以 .tif 结尾。</translation>
</message>
<message>
<source>Give one raster here, not {count}.</source>
<translation>此处只能提供一个栅格，而不是 {count} 个。</translation>
</message>
<message>
<source>The raster has only {count} bands.</source>
<translation>该栅格只有 {count} 个波段。</translation>
</message>
<message>
<source>“{name}” is constant, so it has no classes.</source>
<translation>“{name}”为常量，无法分级。</translation>
</message>
<message>
<source>The reasons need both the saved model and its evidence.</source>
<translation>给出圈定依据需要同时提供已保存的模型及其证据层。</translation>
</message>
<message>
<source>This model holds no plan, so it cannot build evidence from raw layers. Give its bands as Evidence, or save a model from Make a prospectivity map.</source>
<translation>此模型不含方案，无法由原始图层构建证据层。请将其波段作为“证据层”提供，或用“制作成矿远景预测图”保存模型。</translation>
</message>
<message>
<source>The deposits cannot test this map. {reason}</source>
<translation>这些矿床无法检验此图。{reason}</translation>
</message>
<message>
<source>Only the recommended ensemble can use closeness to deposits.</source>
<translation>只有“推荐的集成模型”能使用与矿床的邻近程度。</translation>
</message>
<message>
<source>Give the known deposits. If there are none, choose a deposit type.</source>
<translation>请提供已知矿床。若没有，请选择矿床类型。</translation>
</message>
<message>
<source>That method, or looking near known deposits, needs deposits. Give them.</source>
<translation>该方法或“在已知矿床附近找矿”需要矿床，请提供。</translation>
</message>
<message>
<source>1. Start here</source>
<translation>1. 从这里开始</translation>
</message>
<message>
<source>2. Evidence</source>
<translation>2. 证据层</translation>
</message>
<message>
<source>3. Geochemistry</source>
<translation>3. 地球化学</translation>
</message>
<message>
<source>4. Geophysics</source>
<translation>4. 地球物理</translation>
</message>
<message>
<source>5. Models</source>
<translation>5. 模型</translation>
</message>
<message>
<source>6. Targets</source>
<translation>6. 靶区</translation>
</message>
<message>
<source>Cancelled. No file was changed.</source>
<translation>已取消。未更改任何文件。</translation>
</message>
<message>
<source>FAILED ITS TEST</source>
<translation>未通过检验</translation>
</message>
<message>
<source>There are no targets.</source>
<translation>没有靶区。</translation>
</message>
<message>
<source>Its highest ground, which is no guide: {count} of {total:,} targets</source>
<translation>得分最高的地段，不可作为依据：{total:,} 个靶区中的 {count} 个</translation>
</message>
<message>
<source>The best {count} of {total:,} targets</source>
<translation>{total:,} 个靶区中最佳的 {count} 个</translation>
</message>
<message>
<source>Easting, northing</source>
<translation>东坐标，北坐标</translation>
</message>
<message>
<source>Latitude, longitude</source>
<translation>纬度，经度</translation>
</message>
<message>
<source>Rank</source>
<translation>排名</translation>
</message>
<message>
<source>Area</source>
<translation>面积</translation>
</message>
<message>
<source>Main reason</source>
<translation>主要依据</translation>
</message>
<message>
<source>None of the polygon layers to draw has a field called “{name}”.</source>
<translation>要绘制的多边形图层都没有名为“{name}”的字段。</translation>
</message>
<message>
<source>Geological contacts</source>
<translation>地质界线</translation>
</message>
<message>
<source>Highest ground (failed map)</source>
<translation>高分地段（未通过检验）</translation>
</message>
<message>
<source>Best targets</source>
<translation>最佳靶区</translation>
</message>
<message>
<source>Other targets</source>
<translation>其他靶区</translation>
</message>
<message>
<source>This target (failed map)</source>
<translation>本靶区（未通过检验）</translation>
</message>
<message>
<source>This target</source>
<translation>本靶区</translation>
</message>
<message>
<source>“{name}” cannot be written. Is the disk full?</source>
<translation>无法写入“{name}”。磁盘是否已满？</translation>
</message>
<message>
<source>Target {rank}</source>
<translation>{rank} 号靶区</translation>
</message>
<message>
<source>The score around it</source>
<translation>周边得分</translation>
</message>
<message>
<source>The whole map</source>
<translation>全图位置</translation>
</message>
<message>
<source>The ground</source>
<translation>靶区概况</translation>
</message>
<message>
<source>Highest score</source>
<translation>最高得分</translation>
</message>
<message>
<source>Host rock</source>
<translation>围岩</translation>
</message>
<message>
<source>Unmapped</source>
<translation>未填图</translation>
</message>
<message>
<source>Best assays</source>
<translation>最高分析值</translation>
</message>
<message>
<source>Element</source>
<translation>元素</translation>
</message>
<message>
<source>Highest</source>
<translation>最高值</translation>
</message>
<message>
<source>Survey median</source>
<translation>全区中位数</translation>
</message>
<message>
<source>In the survey</source>
<translation>全区排位</translation>
</message>
<message>
<source>Nearest known deposits</source>
<translation>最近的已知矿床</translation>
</message>
<message>
<source>No deposits were given.</source>
<translation>未提供矿床。</translation>
</message>
<message>
<source>Unnamed</source>
<translation>未命名</translation>
</message>
<message>
<source>Stability</source>
<translation>稳定性</translation>
</message>
<message>
<source>Not measured: it needs the model.</source>
<translation>未计算：需要提供模型。</translation>
</message>
<message>
<source>How often this ground stays among the targets when the model is fitted again with part of the area left out.</source>
<translation>去掉部分区域重新拟合模型时，该地段仍入选靶区的频率。</translation>
</message>
<message>
<source>Why here</source>
<translation>圈定依据</translation>
</message>
<message>
<source>No reasons are recorded: they need the model and its evidence.</source>
<translation>未记录圈定依据：需要提供模型及其证据层。</translation>
</message>
<message>
<source>Each bar is that reason's share of all that raises the score at the peak.</source>
<translation>条形表示该依据在峰值点全部有利因素中所占的份额。</translation>
</message>
<message>
<source>“{folder}” holds files that the demo would replace. Choose an empty folder.</source>
<translation>“{folder}”中有会被演示数据替换的文件。请选择空文件夹。</translation>
</message>
<message>
<source>Synthetic gold district: none of this is real</source>
<translation>模拟金矿集区：全部为虚构</translation>
</message>
<message>
<source>Mineral Prospectivity</source>
<translation>成矿远景预测</translation>
</message>
<message>
<source>Make a prospectivity map…</source>
<translation>制作成矿远景预测图…</translation>
</message>
<message>
<source>Make the demo district…</source>
<translation>生成演示矿集区…</translation>
</message>
<message>
<source>Open a recipe in the modeler</source>
<translation>在模型构建器中打开流程</translation>
</message>
<message>
<source>Install missing libraries…</source>
<translation>安装缺少的库…</translation>
</message>
<message>
<source>Download {packages} with pip, into this folder of your QGIS profile?

{folder}

The libraries that came with QGIS are not changed.</source>
<translation>是否用 pip 将 {packages} 下载到您的 QGIS 用户配置的以下文件夹？

{folder}

QGIS 自带的库不会改变。</translation>
</message>
<message>
<source>Installing. This takes about a minute.</source>
<translation>正在安装，约需一分钟。</translation>
</message>
<message>
<source>Some algorithms need Python packages that QGIS lacks: {packages}.</source>
<translation>部分算法需要 QGIS 缺少的 Python 包：{packages}。</translation>
</message>
<message>
<source>Install…</source>
<translation>安装…</translation>
</message>
<message>
<source>The libraries are installed. Every algorithm is ready.</source>
<translation>库已安装。所有算法均可使用。</translation>
</message>
<message>
<source>The installation failed.</source>
<translation>安装失败。</translation>
</message>
<message>
<source>Give {name} as a file, or as: ogr:dbname='file.gpkg' table="layer"</source>
<translation>请将“{name}”指定为文件，或写成：ogr:dbname='file.gpkg' table="layer"</translation>
</message>
<message>
<source>“{path}” is open in the project as “{name}”. Remove that layer, or choose another file name.</source>
<translation>“{path}”已在工程中作为“{name}”打开。请移除该图层，或另选文件名。</translation>
</message>
<message>
<source>{name} must be a number.</source>
<translation>{name}必须是数字。</translation>
</message>
<message>
<source>Algorithm</source>
<translation>算法</translation>
</message>
<message>
<source> (selected features)</source>
<translation>（选中的要素）</translation>
</message>
<message>
<source>{name} is needed, but was not given.</source>
<translation>需要 {name}，但未提供。</translation>
</message>
<message>
<source>“{name}” is not a vector layer.</source>
<translation>“{name}”不是矢量图层。</translation>
</message>
<message>
<source>The filter cannot be used: {reason}</source>
<translation>筛选条件无法使用：{reason}</translation>
</message>
<message>
<source>“{name}” is not a raster.</source>
<translation>“{name}”不是栅格。</translation>
</message>
<message>
<source>Values of “{name}”, which is not a file</source>
<translation>非文件图层“{name}”的数值个数</translation>
</message>
<message>
<source>The layer for {name} cannot be opened: {value}</source>
<translation>无法打开“{name}”的图层：{value}</translation>
</message>
<message>
<source>Convert a Geosoft .grd file first, with Import Geosoft grid (prospectivity:importgrid).</source>
<translation>Geosoft .grd 文件请先用“导入 Geosoft 网格”（prospectivity:importgrid）转换。</translation>
</message>
<message>
<source>What the band is called in reports and saved models. If not set, it is named after the input layer, which in a model is only another step's output.</source>
<translation>该波段在报告和已保存模型中的名称。未设置则以输入图层命名，而在模型构建器中那只是上一步输出的名称。</translation>
</message>
<message>
<source>Name of the band</source>
<translation>波段名称</translation>
</message>
<message>
<source>All files</source>
<translation>所有文件</translation>
</message>
<message>
<source>Report</source>
<translation>报告</translation>
</message>
<message>
<source>Recipe: stacking (Beishan paper)</source>
<translation>流程：堆叠集成（北山论文）</translation>
</message>
<message>
<source>The Beishan paper's whole workflow: distances and densities of faults and intrusions, singularity of five pathfinders and a principal component, then random forest, SVM and MaxEnt stacked. To change it, choose Plugins &gt; Mineral Prospectivity &gt; Open a recipe in the modeler.</source>
<translation>北山论文的完整流程：断裂和侵入岩体的距离与密度、五种指示元素的奇异性和一个主成分，再将随机森林、SVM 和 MaxEnt 堆叠集成。如需修改，请选择“插件 &gt; 成矿远景预测 &gt; 在模型构建器中打开流程”。</translation>
</message>
<message>
<source>Recipe: GBDT-SVM (Lhasa paper)</source>
<translation>流程：GBDT-SVM（拉萨论文）</translation>
</message>
<message>
<source>The Lhasa paper's whole workflow: elements, their balance, stratigraphic entropy, distance to faults and magnetics, with non-deposits kept off faults and anomalies, then three SVMs tuned by particle swarm. To change it, choose Plugins &gt; Mineral Prospectivity &gt; Open a recipe in the modeler.</source>
<translation>拉萨论文的完整流程：元素、元素平衡、地层组合熵、到断裂的距离和磁测数据，非矿点避开断裂和异常，再用粒子群对三个 SVM 调参。如需修改，请选择“插件 &gt; 成矿远景预测 &gt; 在模型构建器中打开流程”。</translation>
</message>
<message>
<source>{package} {version} (needs {oldest})</source>
<translation>{package} {version}（需要 {oldest}）</translation>
</message>
<message>
<source>These Python packages in your QGIS are too old for Mineral Prospectivity: {packages}. Install a newer QGIS, or update them in the way that they were installed.</source>
<translation>您的 QGIS 中以下 Python 包版本过旧，“成矿远景预测”无法使用：{packages}。请安装较新的 QGIS，或按原安装方式更新它们。</translation>
</message>
<message>
<source>This needs Python packages that QGIS lacks: {packages}. Choose Plugins &gt; Mineral Prospectivity &gt; Install missing libraries, or run this command:</source>
<translation>此操作需要 QGIS 缺少的 Python 包：{packages}。请选择“插件 &gt; 成矿远景预测 &gt; 安装缺少的库”，或运行以下命令：</translation>
</message>
<message>
<source>{name}: {share:.1%}</source>
<translation>{name}：{share:.1%}</translation>
</message>
<message>
<source>{name}: {area} km² ({share:.1%})</source>
<translation>{name}：{area} km²（{share:.1%}）</translation>
</message>
<message>
<source>Deposit</source>
<translation>矿床</translation>
</message>
<message>
<source>Non-deposit</source>
<translation>非矿点</translation>
</message>
<message>
<source>No known deposit: first ten</source>
<translation>无已知矿床：前十名</translation>
</message>
<message>
<source>No known deposit</source>
<translation>无已知矿床</translation>
</message>
<message>
<source>Holds a known deposit</source>
<translation>含已知矿床</translation>
</message>
<message>
<source>Most of the best ground</source>
<translation>含最有利区域最多</translation>
</message>
<message>
<source>Some of the best ground</source>
<translation>含部分最有利区域</translation>
</message>
<message>
<source>None of the best ground</source>
<translation>不含最有利区域</translation>
</message>
<message>
<source>Not mapped</source>
<translation>预测图未覆盖</translation>
</message>
<message>
<source>do not rely on these</source>
<translation>不可作为依据</translation>
</message>
<message>
<source>Under 2 times the threshold</source>
<translation>不足异常下限的 2 倍</translation>
</message>
<message>
<source>2 to 5 times the threshold</source>
<translation>异常下限的 2 至 5 倍</translation>
</message>
<message>
<source>5 times the threshold or more</source>
<translation>异常下限的 5 倍及以上</translation>
</message>
<message>
<source>“{style}” may style another file, so “{name}” is saved without a style.</source>
<translation>“{style}”可能是另一文件的样式，因此保存“{name}”时未带样式。</translation>
</message>
<message>
<source>The column “{name}” may qualify “{left}” or “{right}”. Name it after its element, as in {left}_qualifier.</source>
<translation>“{name}”列可能是“{left}”或“{right}”的限定符。请按其元素命名，如 {left}_qualifier。</translation>
</message>
<message>
<source>its many negative values look like signed measurements; choose that option</source>
<translation>其中负值很多，似为“有正负的测量值”；请选择该选项</translation>
</message>
<message>
<source>empty</source>
<translation>为空</translation>
</message>
<message>
<source>constant</source>
<translation>为常量</translation>
</message>
<message>
<source>nearly all below detection</source>
<translation>几乎全部低于检出限</translation>
</message>
<message>
<source>“{name}” is not one of these, or could mean several: {names}.</source>
<translation>“{name}”不在下列名称中，或可能对应其中多个：{names}。</translation>
</message>
<message>
<source>Commas are read as decimal marks. If they mark thousands, set Decimal mark.</source>
<translation>逗号按小数点读取。若它是千位分隔符，请设置“小数点符号”。</translation>
</message>
<message>
<source>“{name}” looks like signed measurements, and is kept as it is.</source>
<translation>“{name}”似为有正负的测量值，保持原样。</translation>
</message>
<message>
<source>“{old}” is renamed “{new}”, as another name differs from it only in case.</source>
<translation>“{old}”已重命名为“{new}”，因为另一名称与它仅大小写不同。</translation>
</message>
<message>
<source>Analytes</source>
<translation>分析项目数</translation>
</message>
<message>
<source>“{name}” has a row for each analyte: its {rows:,} rows are {count:,} samples.</source>
<translation>“{name}”每个分析项目占一行：{rows:,} 行共对应 {count:,} 个样品。</translation>
</message>
<message>
<source>“{name}” has a row for each analyte, but its column of values was not found. Rename that to Value.</source>
<translation>“{name}”每个分析项目占一行，但未找到数值列。请将该列改名为 Value。</translation>
</message>
<message>
<source>These hold serial numbers or coordinates, and are no elements: {names}.</source>
<translation>以下各列为序号或坐标，不是元素：{names}。</translation>
</message>
<message>
<source>Some values of “{name}” are in “{unit}”, which is no known concentration.</source>
<translation>“{name}”中部分值的单位是“{unit}”，不是已知的含量单位。</translation>
</message>
<message>
<source>The samples have none of these: {names}.</source>
<translation>样品中没有以下任何一项：{names}。</translation>
</message>
<message>
<source>Not in the samples, and left out: {names}.</source>
<translation>样品中没有，已跳过：{names}。</translation>
</message>
<message>
<source>“{name}” has no points.</source>
<translation>“{name}”没有点。</translation>
</message>
<message>
<source>Bands</source>
<translation>波段</translation>
</message>
<message>
<source>better detected in another column</source>
<translation>另一列的检出情况更好</translation>
</message>
<message>
<source>The field “{field}” of “{name}” cannot be used: {reason}.</source>
<translation>“{name}”的字段“{field}”无法使用：{reason}。</translation>
</message>
<message>
<source>Columns left out: {names}.</source>
<translation>已剔除的列：{names}。</translation>
</message>
<message>
<source>“{name}” has no usable column of an element. Choose the fields yourself.</source>
<translation>“{name}”没有可用的元素列。请自行选择字段。</translation>
</message>
<message>
<source>Values below detection are halved (half the limit) or estimated (from the values under the limit). Those over range are taken at the upper limit.</source>
<translation>低于检出限的值或取半（检出限的一半），或估计（依据该限以下的实测值）。超量程的值取上限。</translation>
</message>
<message>
<source>Detected</source>
<translation>检出</translation>
</message>
<message>
<source>Halved</source>
<translation>取半</translation>
</message>
<message>
<source>Estimated</source>
<translation>估计</translation>
</message>
<message>
<source>Over range</source>
<translation>超量程</translation>
</message>
<message>
<source>Missing</source>
<translation>缺失</translation>
</message>
<message>
<source>Field</source>
<translation>字段</translation>
</message>
<message>
<source>“{name}”: text that is no number is taken as missing, such as {texts}.</source>
<translation>“{name}”：非数字的文本视为缺失，如 {texts}。</translation>
</message>
<message>
<source>In {count:,} rows several elements are 0 together: taken as not analysed.</source>
<translation>有 {count:,} 行中多个元素同时为 0：视为未分析。</translation>
</message>
<message>
<source>The model must be a scikit-learn classifier, such as Ensemble(), not {given}.</source>
<translation>模型须为 scikit-learn 分类器（如 Ensemble()），而不是 {given}。</translation>
</message>
<message>
<source>{name} must be one of {choices}, not {value}.</source>
<translation>{name} 须为 {choices} 之一，而不是 {value}。</translation>
</message>
<message>
<source>The ensemble takes 1 to 100 layouts, of 1 to 1,000 trees a panel.</source>
<translation>集成模型的分区方案须为 1 至 100 个，每组 1 至 1,000 棵树。</translation>
</message>
<message>
<source>“{name}” holds categories, which have no order, and is left out.</source>
<translation>“{name}”为无序的类别数据，已剔除。</translation>
</message>
<message>
<source>Correlation needs at least two bands that are not categories.</source>
<translation>相关分析至少需要两个非类别型波段。</translation>
</message>
<message>
<source>Pairs of bands that correlate at {threshold:g} or more, either way: {count}.</source>
<translation>相关系数绝对值不小于 {threshold:g} 的波段对数：{count}。</translation>
</message>
<message>
<source>“{name}” mixes points and lines. Give them as separate layers.</source>
<translation>“{name}”混有点和线。请分成不同图层提供。</translation>
</message>
<message>
<source>A radius of {radius} is less than half a cell of {cell}. The radius is in metres: {better} or more would do.</source>
<translation>半径 {radius} 小于 {cell} 像元的一半。半径单位为米：取 {better} 或更大即可。</translation>
</message>
<message>
<source>The weights in “{field}” must be numbers, and none may be negative.</source>
<translation>“{field}”中的权重必须是数字，且不能为负。</translation>
</message>
<message>
<source>“{name}”: {count:,} features without a weight are left out.</source>
<translation>“{name}”：已剔除 {count:,} 个没有权重的要素。</translation>
</message>
<message>
<source>“{name}”: {count:,} polygons have no unit name, and count as unmapped.</source>
<translation>“{name}”：{count:,} 个多边形没有地质单元名称，视为未填图。</translation>
</message>
<message>
<source>The field “{field}” of “{name}” names no unit.</source>
<translation>“{name}”的字段“{field}”中没有任何地质单元名称。</translation>
</message>
<message>
<source>“{name}” has no lines.</source>
<translation>“{name}”没有线。</translation>
</message>
<message>
<source>“{name}” covers no ground in {crs}.</source>
<translation>“{name}”在 {crs} 中不覆盖任何区域。</translation>
</message>
<message>
<source>{crs} is not in true lengths here. Choose a projected CRS, or none.</source>
<translation>{crs} 在此处不反映真实长度。请选择投影坐标参照系，或留空。</translation>
</message>
<message>
<source>The grid has {width:,} × {height:,} cells of {size}, in {crs}.</source>
<translation>网格有 {width:,} × {height:,} 个像元，像元大小为 {size}，坐标参照系为 {crs}。</translation>
</message>
<message>
<source>The membership of “{name}” has “{text}” where a number belongs.</source>
<translation>“{name}”的隶属度设置中，应填数字处填了“{text}”。</translation>
</message>
<message>
<source>“{name}” needs one of the functions {functions}, and a spread above 0.</source>
<translation>“{name}”的函数须为 {functions} 之一，且展布须大于 0。</translation>
</message>
<message>
<source>The midpoint of “{name}” must be above its least value.</source>
<translation>“{name}”的中点必须大于其最小值。</translation>
</message>
<message>
<source>“{name}” holds no rock units. If it holds codes, name it as categorical.</source>
<translation>“{name}”不含岩石单元。若其值为代码，请将其指定为类别型波段。</translation>
</message>
<message>
<source>“{name}” has no unit called “{unit}”. Its units are: {units}.</source>
<translation>“{name}”没有名为“{unit}”的单元。其单元有：{units}。</translation>
</message>
<message>
<source>The score of “{unit}” must be from 0 to 1.</source>
<translation>“{unit}”的得分须在 0 到 1 之间。</translation>
</message>
<message>
<source>“{name}” is left out: {reason}.</source>
<translation>已剔除“{name}”：{reason}。</translation>
</message>
<message>
<source>No band is left to combine.</source>
<translation>没有可合成的波段。</translation>
</message>
<message>
<source>The weight of “{name}” must be from 0 to 100.</source>
<translation>“{name}”的权重须在 0 到 100 之间。</translation>
</message>
<message>
<source>its weight is 0</source>
<translation>其权重为 0</translation>
</message>
<message>
<source>it has no data here</source>
<translation>在此区无数据</translation>
</message>
<message>
<source>its units were given no scores</source>
<translation>其单元均未评分</translation>
</message>
<message>
<source>it is the same everywhere</source>
<translation>处处相同</translation>
</message>
<message>
<source>“{name}”: membership {function}, midpoint {midpoint:.4g}, spread {spread:.4g}.</source>
<translation>“{name}”：隶属函数 {function}，中点 {midpoint:.4g}，展布 {spread:.4g}。</translation>
</message>
<message>
<source>{count:,} of {total:,} samples are anomalous in at least one element.</source>
<translation>{total:,} 个样品中有 {count:,} 个至少在一种元素上异常。</translation>
</message>
<message>
<source>“{name}” has too few different values for more than {count} classes.</source>
<translation>“{name}”的不同取值太少，最多只能分为 {count} 级。</translation>
</message>
<message>
<source>Low</source>
<translation>低</translation>
</message>
<message>
<source>Moderate</source>
<translation>中</translation>
</message>
<message>
<source>High</source>
<translation>高</translation>
</message>
<message>
<source>Very high</source>
<translation>很高</translation>
</message>
<message>
<source>Very low</source>
<translation>很低</translation>
</message>
<message>
<source>Class {number}</source>
<translation>第 {number} 级</translation>
</message>
<message>
<source>C-A classes</source>
<translation>C-A 分级</translation>
</message>
<message>
<source>“{name}” holds fewer breaks than were asked for: its concentration–area plot has {real} of {asked}. The other class limits are arbitrary.</source>
<translation>“{name}”的拐点少于所要求的数目：要求 {asked} 个，其含量-面积图只有 {real} 个。其余分级界限是人为划定的。</translation>
</message>
<message>
<source>“{name}” holds fewer breaks than were asked for: it follows one power law, with no break. The class limits are arbitrary.</source>
<translation>“{name}”的拐点少于所要求的数目：它服从单一幂律，没有拐点。分级界限是人为划定的。</translation>
</message>
<message>
<source>The field names {count:,} surveys; the limit is {limit}. Choose the field that holds the survey, laboratory or year.</source>
<translation>该字段含 {count:,} 个批次，上限为 {limit}。请选择注明批次、实验室或年份的字段。</translation>
</message>
<message>
<source>No sample lies on a unit of “{name}”. Check the CRS of each.</source>
<translation>没有样品落在“{name}”的单元上。请检查各自的坐标参照系。</translation>
</message>
<message>
<source>{count:,} samples lie on no rock unit, and are not levelled.</source>
<translation>{count:,} 个样品不在任何岩石单元上，未作调平。</translation>
</message>
<message>
<source>The field names fewer than two surveys: nothing is levelled.</source>
<translation>该字段中的批次少于两个：未作调平。</translation>
</message>
<message>
<source>These do not meet the largest survey, so they are brought to its median, which also removes any real difference: {names}.</source>
<translation>以下批次与最大的批次不相接，因此调到其中位数，真实的差异也会一并消除：{names}。</translation>
</message>
<message>
<source>{count:,} samples name no survey, and are not levelled.</source>
<translation>{count:,} 个样品未注明批次，未作调平。</translation>
</message>
<message>
<source>Too few samples, or mostly below detection, and so not levelled: {names}.</source>
<translation>因样品太少或多数低于检出限而未调平：{names}。</translation>
</message>
<message>
<source>Too sparse for principal components, and left out: {names}.</source>
<translation>数据过少，未参与主成分分析：{names}。</translation>
</message>
<message>
<source>Principal components need at least three well-sampled elements.</source>
<translation>主成分分析至少需要三个数据充足的元素。</translation>
</message>
<message>
<source>Principal components need at least three samples.</source>
<translation>主成分分析至少需要三个样品。</translation>
</message>
<message>
<source>For principal components, {rows:,} rows that lack most elements are left out, and {values:,} missing values are filled so as to tilt no ratio.</source>
<translation>主成分分析中，剔除了缺少多数元素的 {rows:,} 行，并以不使任何比值偏移的方式填补了 {values:,} 个缺失值。</translation>
</message>
<message>
<source>A balance needs elements on both sides, and none on both.</source>
<translation>元素平衡的两侧都须有元素，且同一元素不能出现在两侧。</translation>
</message>
<message>
<source>Scores are given for samples, not for gridded elements.</source>
<translation>得分只针对样品给出，不针对已网格化的元素。</translation>
</message>
<message>
<source>“{name}” has negative values. Log-ratios need concentrations.</source>
<translation>“{name}”含负值。对数比需要含量数据。</translation>
</message>
<message>
<source>{count:,} samples lie within {distance} of known deposits, more than chance would put there. A new deposit would have none, so they are set aside before any gridding.</source>
<translation>{count:,} 个样品位于已知矿床 {distance} 以内，多于随机分布应有的数目。新矿床不会有这样的样品，因此在网格化之前将其剔除。</translation>
</message>
<message>
<source>“{name}” cannot be made again from its samples ({reason}). Grid it anew.</source>
<translation>无法由样品重新生成“{name}”（{reason}）。请重新网格化。</translation>
</message>
<message>
<source>“{name}” holds samples that were taken at the known deposits, and they cannot be set aside. Grid the samples again with this plugin, and leave the file as it is.</source>
<translation>“{name}”含有在已知矿床处采集的样品，且无法剔除。请用本插件重新网格化这些样品，并且不要改动生成的文件。</translation>
</message>
<message>
<source>Singularity needs at least two different window sizes.</source>
<translation>奇异性分析至少需要两种不同的窗口大小。</translation>
</message>
<message>
<source>The singularity windows are {sides} cells wide.</source>
<translation>奇异性窗口宽 {sides} 个像元。</translation>
</message>
<message>
<source>The smallest singularity window is {side} wide, but the samples are about {apart} apart. The result shows where the samples are, more than where the anomalies are.</source>
<translation>最小的奇异性窗口宽 {side}，而样品间距约为 {apart}。结果更多反映样品的位置，而非异常的位置。</translation>
</message>
<message>
<source>“{name}” holds negative values or categories. Singularity needs concentrations, not their logarithms or scores.</source>
<translation>“{name}”含负值或类别。奇异性分析需要含量，而非其对数或得分。</translation>
</message>
<message>
<source>Heights are in metres, from 0 to the grid's own width of {width}.</source>
<translation>高度单位为米，范围从 0 到网格自身的宽度 {width}。</translation>
</message>
<message>
<source>Edges at {heights}.</source>
<translation>边界的延拓高度：{heights}。</translation>
</message>
<message>
<source>No edges were found.</source>
<translation>未找到边界。</translation>
</message>
<message>
<source>The settings for magnetics or gravity are not valid.</source>
<translation>磁测或重力的设置无效。</translation>
</message>
<message>
<source>Values to hold in memory at once</source>
<translation>需同时存入内存的数值个数</translation>
</message>
<message>
<source>“{name}” has several bands. The first is taken as the field.</source>
<translation>“{name}”有多个波段，取第一个作为位场。</translation>
</message>
<message>
<source>“{name}” was resampled by nearest neighbour, so it is continued upward by {height} to smooth its steps.</source>
<translation>“{name}”经过最邻近重采样，因此向上延拓 {height} 以平滑其台阶。</translation>
</message>
<message>
<source>By its name, “{name}” is already reduced to the pole.</source>
<translation>从名称看，“{name}”已经化极。</translation>
</message>
<message>
<source>“{name}” has no known place on the Earth, so it is not reduced to the pole.</source>
<translation>“{name}”没有地理定位，因此未作化极。</translation>
</message>
<message>
<source>The date and the angles are not used: Reduction to the pole was not chosen.</source>
<translation>未选择“化极”，因此不使用日期和角度。</translation>
</message>
<message>
<source>Continued upward by {height}.</source>
<translation>已向上延拓 {height}。</translation>
</message>
<message>
<source>“{name}” was resampled by nearest neighbour, and its steps will show in the derivatives. Use the survey's own grid, or set Smoothing to {height}.</source>
<translation>“{name}”经过最邻近重采样，其台阶会显现在导数中。请使用原始网格，或将“平滑”设为 {height}。</translation>
</message>
<message>
<source>The CRS of “{name}” is not known, so the result has none. Give it as CRS.</source>
<translation>“{name}”的坐标参照系未知，结果也没有坐标参照系。请在“坐标参照系”中指定。</translation>
</message>
<message>
<source>A file could not be read or written: {reason}</source>
<translation>无法读取或写入文件：{reason}</translation>
</message>
<message>
<source>“{name}” holds colours, not measurements. Use the grid it was drawn from.</source>
<translation>“{name}”保存的是颜色而非测量值。请使用生成它的原始网格。</translation>
</message>
<message>
<source>“{name}” is not a Geosoft binary grid. QGIS itself opens other .grd files, such as Surfer's and GMT's, and Geosoft's .gxf.</source>
<translation>“{name}”不是 Geosoft 二进制网格。Surfer、GMT 等的 .grd 文件以及 Geosoft 的 .gxf 可由 QGIS 直接打开。</translation>
</message>
<message>
<source>Cells along a side</source>
<translation>一边的像元数</translation>
</message>
<message>
<source>Cells</source>
<translation>像元数</translation>
</message>
<message>
<source>The CRS cannot be read from “{name}”. Give it as CRS.</source>
<translation>无法从“{name}”读取坐标参照系。请在“坐标参照系”中指定。</translation>
</message>
<message>
<source>The IGRF covers {first:.0f} to the start of {last:.0f}. Check the survey's date, or give the inclination and declination.</source>
<translation>IGRF 适用于 {first:.0f} 年至 {last:.0f} 年初。请检查测量日期，或给出磁倾角和磁偏角。</translation>
</message>
<message>
<source>“{name}”: {count:,} cells of zero fill are taken as no data.</source>
<translation>“{name}”：{count:,} 个零值填充像元视为无数据。</translation>
</message>
<message>
<source>“{name}” has no data to filter here.</source>
<translation>“{name}”在此区没有可滤波的数据。</translation>
</message>
<message>
<source>“{name}” is too small to filter: it needs {count} cells each way.</source>
<translation>“{name}”太小，无法滤波：每个方向至少需要 {count} 个像元。</translation>
</message>
<message>
<source>“{name}” has {count:,} cells to filter; the limit is {limit:,}. Clip it, or resample it by Average with Warp (reproject): a cell size of {better} would do.</source>
<translation>“{name}”有 {count:,} 个像元待滤波，上限为 {limit:,}。请裁剪，或用“变形（重投影）”按平均值重采样：像元大小取 {better} 即可。</translation>
</message>
<message>
<source>“{text}” is not a date. Write it like 2015-06-30, or give the year alone.</source>
<translation>“{text}”不是日期。请写成 2015-06-30 的形式，或只给出年份。</translation>
</message>
<message>
<source>Reduction to the pole needs the survey's date, or both the inclination and the declination of the Earth's field.</source>
<translation>化极需要测量日期，或同时给出地磁场的倾角和偏角。</translation>
</message>
<message>
<source>The grid has no known place on the Earth, so the IGRF cannot be used. Assign its CRS, or give the inclination and the declination.</source>
<translation>网格没有地理定位，无法使用 IGRF。请指定其坐标参照系，或给出磁倾角和磁偏角。</translation>
</message>
<message>
<source>Reduced to the pole from an inclination of {inclination:.1f}° and a declination of {declination:.1f}°.</source>
<translation>已按磁倾角 {inclination:.1f}°、磁偏角 {declination:.1f}° 化极。</translation>
</message>
<message>
<source>This is near the magnetic equator, so reduction to the pole is stabilised: bodies that strike north–south come out too weak. Compare the analytic signal of the unreduced field.</source>
<translation>该区靠近磁赤道，化极作了稳定化处理：南北走向的地质体会偏弱。请与未化极磁场的解析信号对比。</translation>
</message>
<message>
<source>Ground more than {distance} from a sample is left without geochemistry.</source>
<translation>距样品超过 {distance} 的区域没有地球化学数据。</translation>
</message>
<message>
<source>Neighbours for kriging</source>
<translation>克里金的邻近样品数</translation>
</message>
<message>
<source>The nugget and the sill cannot both be 0.</source>
<translation>块金值和基台值不能同时为 0。</translation>
</message>
<message>
<source>“{name}” has too few samples to fit a variogram, so kriging gives their mean. Give the nugget, sill and range, or use inverse distance.</source>
<translation>“{name}”的样品太少，无法拟合变异函数，克里金只给出其均值。请给出块金值、基台值和变程，或改用反距离加权。</translation>
</message>
<message>
<source>Variogram of {name}: nugget {nugget:.3g}, sill {sill:.3g}, range {range}.</source>
<translation>{name} 的变异函数：块金值 {nugget:.3g}，基台值 {sill:.3g}，变程 {range}。</translation>
</message>
<message>
<source>No sample lies in or near a polygon of “{name}”. Check the CRS of each.</source>
<translation>没有样品位于“{name}”的多边形内或附近。请检查各自的坐标参照系。</translation>
</message>
<message>
<source>The patches could not be outlined.</source>
<translation>无法圈出斑块的边界。</translation>
</message>
<message>
<source>Samples and basins are paired by “{field}”.</source>
<translation>样品与盆地按“{field}”配对。</translation>
</message>
<message>
<source>{count:,} samples lie outside their basins, by {most} at most.</source>
<translation>{count:,} 个样品位于其盆地之外，最远 {most}。</translation>
</message>
<message>
<source>{count:,} samples have no basin.</source>
<translation>{count:,} 个样品没有对应的盆地。</translation>
</message>
<message>
<source>No basin holds another, so none is taken to drain into another.</source>
<translation>各盆地互不包含，因此视为互不汇入。</translation>
</message>
<message>
<source>Values are corrected for the sediment from samples upstream, but for {count:,} catchments that are less than {share:.0%} of the area that they drain.</source>
<translation>已按上游样品的沉积物校正数值，但有 {count:,} 个汇水盆地不足其总汇水面积的 {share:.0%}，未作校正。</translation>
</message>
<message>
<source>Closed basins, which are wide and deep and keep their water: {count:,}.</source>
<translation>宽而深、水流不外泄的内流盆地：{count:,} 个。</translation>
</message>
<message>
<source>Samples can be moved at most {distance} on this DEM. Lower the distance.</source>
<translation>在此 DEM 上样品最多可移动 {distance}。请减小该距离。</translation>
</message>
<message>
<source>{count:,} of {total:,} samples were moved onto a stream, by {usual} typically and {most} at most. A stream drains at least {area:.3g} km².</source>
<translation>{total:,} 个样品中有 {count:,} 个被移到水系上，一般移动 {usual}，最多 {most}。水系的汇水面积不小于 {area:.3g} km²。</translation>
</message>
<message>
<source>{count:,} samples have no stream within {distance}, so their catchments are small. Check their positions, or allow a longer move.</source>
<translation>{count:,} 个样品在 {distance} 内没有水系，其汇水盆地很小。请检查其位置，或允许更大的移动距离。</translation>
</message>
<message>
<source>{count:,} samples lie off the DEM or at sea, and have no catchment.</source>
<translation>{count:,} 个样品位于 DEM 之外或海上，没有汇水盆地。</translation>
</message>
<message>
<source>Cells on streams</source>
<translation>水系上的像元数</translation>
</message>
<message>
<source>{count:,} catchments reach the DEM's edge, and may go on beyond it.</source>
<translation>{count:,} 个汇水盆地到达 DEM 边缘，可能延伸到其外。</translation>
</message>
<message>
<source>No sample lies on the land of “{name}”. Check the CRS of each.</source>
<translation>没有样品落在“{name}”的陆地上。请检查各自的坐标参照系。</translation>
</message>
<message>
<source>“{name}” has {cells:,} cells; the limit for a DEM is {limit:,}. Clip it to the surveyed catchments, or resample it to larger cells.</source>
<translation>“{name}”有 {cells:,} 个像元，DEM 的上限为 {limit:,}。请裁剪到采样的汇水范围，或重采样为更大的像元。</translation>
</message>
<message>
<source>“{name}” is level or empty, so nothing drains. Is it a DEM?</source>
<translation>“{name}”完全平坦或为空，无法汇水。它是 DEM 吗？</translation>
</message>
<message>
<source>In “{name}”, ground at or below 0 that reaches the edge is taken as sea.</source>
<translation>“{name}”中高程不大于 0 且连到边缘的区域视为海域。</translation>
</message>
<message>
<source>{count:,} cells in gaps of the DEM are filled from their edges.</source>
<translation>DEM 空洞中的 {count:,} 个像元已由其边缘填补。</translation>
</message>
<message>
<source>Non-deposits are drawn where “{name}” ranks between {low:.0%} and {high:.0%} of the ground.</source>
<translation>非矿点抽取于“{name}”在全区排位 {low:.0%} 至 {high:.0%} 之间的区域。</translation>
</message>
<message>
<source>{plan}: none of it can be built from the layers given.</source>
<translation>{plan}：用所给图层无法构建其中任何一项。</translation>
</message>
<message>
<source>The model was trained on layers that were not given: {names}.</source>
<translation>模型训练时用到的以下图层未提供：{names}。</translation>
</message>
<message>
<source>{plan} has no use for these layers, so they are left out: {names}.</source>
<translation>{plan}不使用以下图层，已剔除：{names}。</translation>
</message>
<message>
<source>Source</source>
<translation>物源</translation>
</message>
<message>
<source>Pathway</source>
<translation>通道</translation>
</message>
<message>
<source>Trap</source>
<translation>圈闭</translation>
</message>
<message>
<source>Deposition</source>
<translation>沉淀</translation>
</message>
<message>
<source>Orogenic gold</source>
<translation>造山型金矿</translation>
</message>
<message>
<source>Porphyry copper</source>
<translation>斑岩型铜矿</translation>
</message>
<message>
<source>Volcanogenic massive sulphide (VMS)</source>
<translation>火山成因块状硫化物矿床（VMS）</translation>
</message>
<message>
<source>Magmatic nickel-copper</source>
<translation>岩浆型铜镍矿</translation>
</message>
<message>
<source>Iron oxide copper-gold (IOCG)</source>
<translation>铁氧化物铜金矿（IOCG）</translation>
</message>
<message>
<source>Epithermal gold-silver</source>
<translation>浅成低温热液型金银矿</translation>
</message>
<message>
<source>Lithium pegmatite</source>
<translation>伟晶岩型锂矿</translation>
</message>
<message>
<source>Sediment-hosted zinc-lead</source>
<translation>沉积岩容矿铅锌矿</translation>
</message>
<message>
<source>Granite tin-tungsten</source>
<translation>花岗岩型钨锡矿</translation>
</message>
<message>
<source>radius {length}</source>
<translation>半径 {length}</translation>
</message>
<message>
<source>windows of {lengths}</source>
<translation>窗口 {lengths}</translation>
</message>
<message>
<source>residual from the field {length} higher</source>
<translation>相对于向上延拓 {length} 的剩余异常</translation>
</message>
<message>
<source>of {count} elements</source>
<translation>{count} 个元素</translation>
</message>
<message>
<source>by catchment</source>
<translation>按汇水盆地</translation>
</message>
<message>
<source>by inverse distance</source>
<translation>反距离加权</translation>
</message>
<message>
<source>levelled by survey</source>
<translation>按批次调平</translation>
</message>
<message>
<source>Layers of lines. They give distances, densities and crossings.</source>
<translation>线图层。用于生成距离、密度和交点。</translation>
</message>
<message>
<source>Kind of fault</source>
<translation>断裂类型</translation>
</message>
<message>
<source>A field of the faults that tells their kinds apart, such as thrust and normal. Each kind gets a distance and a density of its own.</source>
<translation>区分断裂类型（如逆冲断层、正断层）的字段。每种类型各生成一个距离和一个密度。</translation>
</message>
<message>
<source>Intrusions</source>
<translation>侵入岩体</translation>
</message>
<message>
<source>Layers of intrusions or dykes. Each gives the distance to it and to its contacts.</source>
<translation>侵入岩体或岩脉图层。各生成到岩体及其接触带的距离。</translation>
</message>
<message>
<source>Other features</source>
<translation>其他要素</translation>
</message>
<message>
<source>Any other points, lines or polygons that ore may lie near, such as a black shale or a contact. Each layer gives the distance to it.</source>
<translation>其附近可能成矿的其他点、线或多边形，如黑色页岩或接触带。各图层生成到它的距离。</translation>
</message>
<message>
<source>A geological map. It gives units, contacts and entropy.</source>
<translation>地质图。用于生成地质单元、接触带和熵。</translation>
</message>
<message>
<source>Points with a column for each element; or a table of them, if it tells its CRS or has latitudes and longitudes.</source>
<translation>每个元素一列的点；也可为注明坐标参照系或带经纬度的表格。</translation>
</message>
<message>
<source>Level samples by</source>
<translation>样品调平字段</translation>
</message>
<message>
<source>A field of the samples that names their survey, laboratory or year. The steps between the surveys are removed.</source>
<translation>注明样品所属批次、实验室或年份的字段。各批次之间的台阶将被消除。</translation>
</message>
<message>
<source>DEM, for stream sediments</source>
<translation>DEM（用于水系沉积物）</translation>
</message>
<message>
<source>Give it if the samples are stream sediments. Each then speaks for the ground that drains to it, not for the ground around it.</source>
<translation>样品为水系沉积物时提供。此时每个样品代表汇入该点的范围，而非其周围。</translation>
</message>
<message>
<source>Magnetics</source>
<translation>磁测</translation>
</message>
<message>
<source>A total-field magnetic grid. It is reduced to the pole, unless its name holds RTP, and its derivatives and edges are added.</source>
<translation>总场磁力网格。除非名称中含有 RTP，否则将化极，并加入其导数和边界。</translation>
</message>
<message>
<source>Gravity</source>
<translation>重力</translation>
</message>
<message>
<source>A Bouguer or residual gravity grid. Its derivatives and edges are added.</source>
<translation>布格或剩余重力网格。会加入其导数和边界。</translation>
</message>
<message>
<source>Other rasters</source>
<translation>其他栅格</translation>
</message>
<message>
<source>Rasters in any CRS and of any cell size. Every band is used as it is.</source>
<translation>任意坐标参照系、任意像元大小的栅格。各波段按原样使用。</translation>
</message>
<message>
<source>Give at least one kind of evidence: faults, intrusions, geology, samples or rasters.</source>
<translation>请至少提供一种证据层：断裂、侵入岩体、地质图、样品或栅格。</translation>
</message>
<message>
<source>A field for the kind of fault was given, but no faults.</source>
<translation>给出了断裂类型字段，但未提供断裂。</translation>
</message>
<message>
<source>The DEM and the survey field describe samples, and none were given. To use heights as evidence, give them as another raster.</source>
<translation>DEM 和批次字段用于样品，但未提供样品。若要把高程作为证据层，请将其作为其他栅格提供。</translation>
</message>
<message>
<source>“{name}”: {count:,} features lie far from all the others, and are left out of the study area. Check their coordinates.</source>
<translation>“{name}”：{count:,} 个要素远离其余所有要素，未纳入研究区。请检查其坐标。</translation>
</message>
<message>
<source>The finest evidence has a detail of {detail}, and cells of {size} are used to save time. To keep all of it, set the cell size or a smaller study area.</source>
<translation>最精细的证据层分辨率为 {detail}，为节省时间采用 {size} 的像元。若要保留全部细节，请设置像元大小或缩小研究区。</translation>
</message>
<message>
<source>The layers enclose no ground. Give a study area.</source>
<translation>这些图层未围成任何区域。请提供研究区。</translation>
</message>
<message>
<source>Choose the field of “{name}” that names its units.</source>
<translation>请选择“{name}”中记录地质单元名称的字段。</translation>
</message>
<message>
<source>Pathfinders that the samples lack, and that are left out: {names}.</source>
<translation>样品中缺少而被跳过的指示元素：{names}。</translation>
</message>
<message>
<source>Bands that the model does not use: {names}.</source>
<translation>模型未使用的波段：{names}。</translation>
</message>
<message>
<source>The model's samples were levelled by survey. If these come from several surveys, give their survey field too.</source>
<translation>模型的样品按批次调平过。若这些样品来自多个批次，请同样给出批次字段。</translation>
</message>
<message>
<source>The model's samples were not gridded by catchment, so the DEM is unused.</source>
<translation>模型的样品未按汇水盆地网格化，因此不使用 DEM。</translation>
</message>
<message>
<source>No fault has a kind in a field called “{field}”.</source>
<translation>没有断裂在“{field}”字段中注明类型。</translation>
</message>
<message>
<source>Of {count:,} kinds of fault, the {most} longest get bands of their own.</source>
<translation>{count:,} 种断裂类型中，总长最大的 {most} 种各自生成波段。</translation>
</message>
<message>
<source>Recommended evidence</source>
<translation>推荐的证据层</translation>
</message>
<message>
<source>Stacking (Beishan paper)</source>
<translation>堆叠集成（北山论文）</translation>
</message>
<message>
<source>The Beishan paper's evidence</source>
<translation>北山论文的证据层</translation>
</message>
<message>
<source>GBDT-SVM (Lhasa paper)</source>
<translation>GBDT-SVM（拉萨论文）</translation>
</message>
<message>
<source>The Lhasa paper's evidence</source>
<translation>拉萨论文的证据层</translation>
</message>
<message>
<source>no unit is named as one of this type's host rocks</source>
<translation>没有单元的名称属于该类型的赋矿围岩</translation>
</message>
<message>
<source>it is not one of the pathfinders</source>
<translation>不是指示元素</translation>
</message>
<message>
<source>which of its values are favourable is unknown</source>
<translation>不知其哪些值有利</translation>
</message>
<message>
<source>{type}: none of these bands has a known meaning for it: {names}. Give magnetics and gravity in their own fields, or say what each band means in Fuzzy overlay.</source>
<translation>{type}：以下波段对该类型均无已知含义：{names}。请在各自的栏目中提供磁测和重力，或在“模糊叠加”中说明各波段的含义。</translation>
</message>
<message>
<source>Left out of the map ({reason}): {names}.</source>
<translation>未参与成图（{reason}）：{names}。</translation>
</message>
<message>
<source>{label}: nothing stands for “{name}”. The model was trained on {wanted}, and was given {given}.</source>
<translation>{label}：没有与“{name}”对应的项。模型训练时用的是 {wanted}，现在提供的是 {given}。</translation>
</message>
<message>
<source>none</source>
<translation>无</translation>
</message>
<message>
<source>{label}: “{given}” stands for the model's “{wanted}”.</source>
<translation>{label}：以“{given}”对应模型的“{wanted}”。</translation>
</message>
<message>
<source>The model needs {names}, which “{layer}” lacks. Train it again on the elements that both surveys have.</source>
<translation>模型需要 {names}，而“{layer}”中没有。请用两套数据共有的元素重新训练。</translation>
</message>
<message>
<source>The model needs “{name}”, but “{given}” is not the same compound.</source>
<translation>模型需要“{name}”，但“{given}”不是同一种化合物。</translation>
</message>
<message>
<source>“{given}” is converted to {unit}, as the model's “{name}” was.</source>
<translation>“{given}”已换算为 {unit}，与模型的“{name}”一致。</translation>
</message>
<message>
<source>Kinds of fault</source>
<translation>断裂类型</translation>
</message>
<message>
<source>The saved plan is damaged, or from a newer version of the plugin ({reason}).</source>
<translation>已保存的方案已损坏，或来自更新版本的插件（{reason}）。</translation>
</message>
<message>
<source>The grid cannot be resampled.</source>
<translation>无法重采样该网格。</translation>
</message>
<message>
<source>“{name}” cannot serve as the grid: it is rotated, or its CRS ({crs}) is not in true lengths. Make one with the Study grid algorithm (prospectivity:grid).</source>
<translation>“{name}”不能用作网格：它有旋转，或其坐标参照系（{crs}）不反映真实长度。请用“研究区网格”算法（prospectivity:grid）生成网格。</translation>
</message>
<message>
<source>“{name}” lies outside the study area. Check its CRS, or leave it out.</source>
<translation>“{name}”位于研究区之外。请检查其坐标参照系，或不使用它。</translation>
</message>
<message>
<source>No evidence was given. Choose at least one raster.</source>
<translation>未提供证据层。请至少选择一个栅格。</translation>
</message>
<message>
<source>There is no band called “{name}”. The bands are: {names}.</source>
<translation>没有名为“{name}”的波段。现有波段：{names}。</translation>
</message>
<message>
<source>“{name}” is not in true lengths, so it is resampled to cells of {size} in {crs}.</source>
<translation>“{name}”不反映真实长度，因此重采样为 {crs} 中大小为 {size} 的像元。</translation>
</message>
<message>
<source>“{name}” is a picture, a web map or has no position: it holds no measurements on the ground. Use the grid of values that it was drawn from.</source>
<translation>“{name}”是图片、网络地图或没有位置信息：不含实地测量值。请使用绘制它所用的数值网格。</translation>
</message>
<message>
<source>“{name}” seems to be a Geosoft grid, which QGIS cannot open. Convert it first with Import Geosoft grid (prospectivity:importgrid).</source>
<translation>“{name}”似为 QGIS 无法打开的 Geosoft 网格。请先用“导入 Geosoft 网格”（prospectivity:importgrid）转换。</translation>
</message>
<message>
<source>“{name}” holds several rasters. Give one of them: {names}.</source>
<translation>“{name}”包含多个栅格。请指定其中之一：{names}。</translation>
</message>
<message>
<source>“{name}”: cells of {value:.0f} are taken as no data.</source>
<translation>“{name}”：值为 {value:.0f} 的像元视为无数据。</translation>
</message>
<message>
<source>“{name}” has no value anywhere in the study area. Check that the layers overlap and that each has the right CRS.</source>
<translation>“{name}”在研究区内没有任何值。请检查各图层是否重叠，坐标参照系是否正确。</translation>
</message>
<message>
<source>Categories of “{name}”</source>
<translation>“{name}”的类别数</translation>
</message>
<message>
<source>{name} ({details})</source>
<translation>{name}（{details}）</translation>
</message>
<message>
<source>Distance to {name}</source>
<translation>到 {name} 的距离</translation>
</message>
<message>
<source>Density of {name}</source>
<translation>{name} 的密度</translation>
</message>
<message>
<source>Kernel density of {name}</source>
<translation>{name} 的核密度</translation>
</message>
<message>
<source>Weighted density of {name}</source>
<translation>{name} 的加权密度</translation>
</message>
<message>
<source>Weighted kernel density of {name}</source>
<translation>{name} 的加权核密度</translation>
</message>
<message>
<source>{name} contacts</source>
<translation>{name} 接触带</translation>
</message>
<message>
<source>{name} intersections</source>
<translation>{name} 交点</translation>
</message>
<message>
<source>fault intersections</source>
<translation>断裂交点</translation>
</message>
<message>
<source>Units of {name}</source>
<translation>{name} 的地质单元</translation>
</message>
<message>
<source>Entropy of {name}</source>
<translation>{name} 的熵</translation>
</message>
<message>
<source>Singularity of {name}</source>
<translation>{name} 奇异性指数</translation>
</message>
<message>
<source>Kriging error of {name}</source>
<translation>{name} 的克里金误差</translation>
</message>
<message>
<source>Balance of {name}</source>
<translation>{name} 的平衡值</translation>
</message>
<message>
<source>{first} against {second}</source>
<translation>{first} 相对于 {second}</translation>
</message>
<message>
<source>Probability</source>
<translation>概率</translation>
</message>
<message>
<source>{name} RTP</source>
<translation>{name} 化极</translation>
</message>
<message>
<source>{name} vertical derivative</source>
<translation>{name} 垂向导数</translation>
</message>
<message>
<source>{name} horizontal gradient</source>
<translation>{name} 水平梯度</translation>
</message>
<message>
<source>{name} analytic signal</source>
<translation>{name} 解析信号</translation>
</message>
<message>
<source>{name} tilt</source>
<translation>{name} 倾斜角</translation>
</message>
<message>
<source>{name} continued upward</source>
<translation>{name} 向上延拓</translation>
</message>
<message>
<source>{name} residual</source>
<translation>{name} 剩余异常</translation>
</message>
<message>
<source>Magnetic field</source>
<translation>磁场</translation>
</message>
<message>
<source>Magnetic vertical derivative</source>
<translation>磁场垂向导数</translation>
</message>
<message>
<source>Magnetic gradient</source>
<translation>磁场梯度</translation>
</message>
<message>
<source>Magnetic tilt</source>
<translation>磁场倾斜角</translation>
</message>
<message>
<source>Magnetic residual</source>
<translation>剩余磁异常</translation>
</message>
<message>
<source>magnetic edges</source>
<translation>磁性边界</translation>
</message>
<message>
<source>Gravity field</source>
<translation>重力场</translation>
</message>
<message>
<source>Gravity vertical derivative</source>
<translation>重力垂向导数</translation>
</message>
<message>
<source>Gravity gradient</source>
<translation>重力梯度</translation>
</message>
<message>
<source>Gravity tilt</source>
<translation>重力倾斜角</translation>
</message>
<message>
<source>Gravity residual</source>
<translation>剩余重力异常</translation>
</message>
<message>
<source>gravity edges</source>
<translation>重力边界</translation>
</message>
<message>
<source>A window's side must be an odd number of cells, and {side} is not.</source>
<translation>窗口边长必须是奇数个像元，而 {side} 不是。</translation>
</message>
<message>
<source>Cells along a window's side</source>
<translation>窗口边长的像元数</translation>
</message>
<message>
<source>low {names}</source>
<translation>贫 {names}</translation>
</message>
<message>
<source>in unit {unit} of {name}</source>
<translation>位于 {name} 的 {unit} 单元内</translation>
</message>
<message>
<source>inside {name}</source>
<translation>位于 {name} 内</translation>
</message>
<message>
<source>far from {name} ({distance})</source>
<translation>远离 {name}（{distance}）</translation>
</message>
<message>
<source>{distance} from {name}</source>
<translation>距 {name} {distance}</translation>
</message>
<message>
<source>{name} {value} ({rarity})</source>
<translation>{name} {value}（{rarity}）</translation>
</message>
<message>
<source>{what}: {name} {value} ({rarity})</source>
<translation>{what}：{name} {value}（{rarity}）</translation>
</message>
<message>
<source>{name} high: {value} ({rarity})</source>
<translation>{name} 偏高：{value}（{rarity}）</translation>
</message>
<message>
<source>{name} low: {value} ({rarity})</source>
<translation>{name} 偏低：{value}（{rarity}）</translation>
</message>
<message>
<source>{what} ({rarity})</source>
<translation>{what}（{rarity}）</translation>
</message>
<message>
<source>{what} ({rarity}), though {value} at the peak</source>
<translation>{what}（{rarity}），但峰值点为 {value}</translation>
</message>
<message>
<source>{what} ({rarity}), {value} at the peak</source>
<translation>{what}（{rarity}），峰值点为 {value}</translation>
</message>
<message>
<source>rich in {rich} and poor in {poor}</source>
<translation>富 {rich}，贫 {poor}</translation>
</message>
<message>
<source>rich in {rich}</source>
<translation>富 {rich}</translation>
</message>
<message>
<source>poor in {poor}</source>
<translation>贫 {poor}</translation>
</message>
<message>
<source>a district {what}: {name} ({rarity})</source>
<translation>所在地段{what}：{name}（{rarity}）</translation>
</message>
<message>
<source>a region {what}: {name} ({rarity})</source>
<translation>所在区域{what}：{name}（{rarity}）</translation>
</message>
<message>
<source>mid-range</source>
<translation>中等</translation>
</message>
<message>
<source>top {percent}%</source>
<translation>前 {percent}%</translation>
</message>
<message>
<source>lowest {percent}%</source>
<translation>最低的 {percent}%</translation>
</message>
<message>
<source>{name} below its surroundings</source>
<translation>{name} 低于周围</translation>
</message>
<message>
<source>{name} above its surroundings</source>
<translation>{name} 高于周围</translation>
</message>
<message>
<source>{name} even</source>
<translation>{name} 变化平缓</translation>
</message>
<message>
<source>{name} changes sharply</source>
<translation>{name} 变化剧烈</translation>
</message>
<message>
<source>{name} even across the district</source>
<translation>{name} 在矿集区尺度上变化平缓</translation>
</message>
<message>
<source>{name} varied across the district</source>
<translation>{name} 在矿集区尺度上变化较大</translation>
</message>
<message>
<source>{name} low across the district</source>
<translation>{name} 在矿集区尺度上偏低</translation>
</message>
<message>
<source>{name} high across the district</source>
<translation>{name} 在矿集区尺度上偏高</translation>
</message>
<message>
<source>{name} low across the region</source>
<translation>{name} 在区域尺度上偏低</translation>
</message>
<message>
<source>{name} high across the region</source>
<translation>{name} 在区域尺度上偏高</translation>
</message>
<message>
<source>{name} low all round</source>
<translation>周围 {name} 均偏低</translation>
</message>
<message>
<source>{name} high close by</source>
<translation>附近有 {name} 高值</translation>
</message>
<message>
<source>{name} below its regional level</source>
<translation>{name} 低于区域背景</translation>
</message>
<message>
<source>{name} above its regional level</source>
<translation>{name} 高于区域背景</translation>
</message>
<message>
<source>close to {subject} all round</source>
<translation>周围均靠近 {subject}</translation>
</message>
<message>
<source>ground far from {subject} close by</source>
<translation>附近有远离 {subject} 的地段</translation>
</message>
<message>
<source>nearer to {subject} than its surroundings</source>
<translation>比周围更靠近 {subject}</translation>
</message>
<message>
<source>farther from {subject} than its surroundings</source>
<translation>比周围更远离 {subject}</translation>
</message>
<message>
<source>nearer to {subject} than its region</source>
<translation>比所在区域更靠近 {subject}</translation>
</message>
<message>
<source>farther from {subject} than its region</source>
<translation>比所在区域更远离 {subject}</translation>
</message>
<message>
<source>a district close to {subject}</source>
<translation>所在地段靠近 {subject}</translation>
</message>
<message>
<source>a district far from {subject}</source>
<translation>所在地段远离 {subject}</translation>
</message>
<message>
<source>a region close to {subject}</source>
<translation>所在区域靠近 {subject}</translation>
</message>
<message>
<source>a region far from {subject}</source>
<translation>所在区域远离 {subject}</translation>
</message>
<message>
<source>among common units of {subject}</source>
<translation>处于 {subject} 的常见单元之中</translation>
</message>
<message>
<source>among rare units of {subject}</source>
<translation>处于 {subject} 的少见单元之中</translation>
</message>
<message>
<source>few changes of unit in {subject}</source>
<translation>{subject} 的单元变化少</translation>
</message>
<message>
<source>many changes of unit in {subject}</source>
<translation>{subject} 的单元变化频繁</translation>
</message>
<message>
<source>{subject} locally enriched</source>
<translation>{subject} 局部富集</translation>
</message>
<message>
<source>{subject} locally depleted</source>
<translation>{subject} 局部亏损</translation>
</message>
<message>
<source>in a magnetic low</source>
<translation>位于低磁异常区</translation>
</message>
<message>
<source>on a magnetic high</source>
<translation>位于高磁异常区</translation>
</message>
<message>
<source>in a local magnetic low</source>
<translation>位于局部低磁异常</translation>
</message>
<message>
<source>on a local magnetic high</source>
<translation>位于局部高磁异常</translation>
</message>
<message>
<source>beside magnetic bodies</source>
<translation>位于磁性体旁侧</translation>
</message>
<message>
<source>over a magnetic body</source>
<translation>位于磁性体上方</translation>
</message>
<message>
<source>in magnetically quiet ground</source>
<translation>位于平静磁场区</translation>
</message>
<message>
<source>on a magnetic edge</source>
<translation>位于磁性边界上</translation>
</message>
<message>
<source>in a gravity low</source>
<translation>位于重力低</translation>
</message>
<message>
<source>on a gravity high</source>
<translation>位于重力高</translation>
</message>
<message>
<source>in a local gravity low</source>
<translation>位于局部重力低</translation>
</message>
<message>
<source>on a local gravity high</source>
<translation>位于局部重力高</translation>
</message>
<message>
<source>over light rock</source>
<translation>位于低密度岩石上方</translation>
</message>
<message>
<source>over a dense body</source>
<translation>位于高密度体上方</translation>
</message>
<message>
<source>where gravity is even</source>
<translation>位于重力平缓区</translation>
</message>
<message>
<source>on a gravity edge</source>
<translation>位于重力梯级带上</translation>
</message>
<message>
<source>close to known deposits</source>
<translation>靠近已知矿床</translation>
</message>
<message>
<source>not detected</source>
<translation>未检出</translation>
</message>
<message>
<source>The sheets give no assays. {reason}</source>
<translation>图册中没有分析值。{reason}</translation>
</message>
<message>
<source>Samples in the target: {count:,}</source>
<translation>靶区内样品：{count:,} 个</translation>
</message>
<message>
<source>No sample is in the target. Within {distance} of it: {count:,}</source>
<translation>靶区内无样品。周围 {distance} 内：{count:,} 个</translation>
</message>
<message>
<source>Chance</source>
<translation>随机</translation>
</message>
<message>
<source>Best ground (% of the area)</source>
<translation>最有利区域（占总面积的 %）</translation>
</message>
<message>
<source>Deposits captured (%)</source>
<translation>捕获的矿床（%）</translation>
</message>
<message>
<source>False positive rate</source>
<translation>假阳性率</translation>
</message>
<message>
<source>True positive rate</source>
<translation>真阳性率</translation>
</message>
<message>
<source>Step of the swarm</source>
<translation>粒子群迭代步数</translation>
</message>
<message>
<source>Best cross-validated AUC</source>
<translation>最佳交叉验证 AUC</translation>
</message>
<message>
<source>Area at or above (%)</source>
<translation>不低于该值的面积（%）</translation>
</message>
<message>
<source>Component</source>
<translation>主成分</translation>
</message>
<message>
<source>Variance explained (%)</source>
<translation>方差贡献率（%）</translation>
</message>
<message>
<source>Spearman's rho</source>
<translation>斯皮尔曼相关系数</translation>
</message>
<message>
<source>Only the first {count} elements are drawn.</source>
<translation>仅绘制前 {count} 个元素。</translation>
</message>
<message>
<source>Other units</source>
<translation>其他单元</translation>
</message>
<message>
<source>The geology.</source>
<translation>地质图。</translation>
</message>
<message>
<source>en</source>
<translation>zh-CN</translation>
</message>
<message>
<source>A sample is anomalous where it is above the threshold: the median plus two scaled median absolute deviations (MAD) of the element's logarithms. The concentration–area (C-A) breaks of the gridded element are a second opinion, and select no samples.</source>
<translation>高于异常下限的样品为异常样品；异常下限是该元素对数值的中位数加两倍标准化中位绝对偏差（MAD）。网格化元素的含量-面积（C-A）拐点仅供对照，不用于挑选样品。</translation>
</message>
<message>
<source>* Most values are below detection, or equal, so the MAD tells nothing. The threshold is the 97.7th percentile, where it would lie in a lognormal background.</source>
<translation>* 多数值低于检出限或彼此相等，MAD 没有意义。异常下限取第 97.7 百分位数，即对数正态背景下它所在的位置。</translation>
</message>
<message>
<source>Precision is the coefficient of variation of field duplicates: samples taken at one place, and both detected. Lower is better.</source>
<translation>精密度为野外重复样（同点采集且均有检出）的变异系数，越小越好。</translation>
</message>
<message>
<source>No two samples share a place, so their precision is not known.</source>
<translation>没有同点采集的样品，因此精密度未知。</translation>
</message>
<message>
<source>Grey: below detection. Orange line: the threshold. Dotted lines: the C-A breaks. White dots on the map: the anomalous samples.</source>
<translation>灰色：低于检出限。橙线：异常下限。点线：C-A 拐点。图上白点：异常样品。</translation>
</message>
<message>
<source>Anomalies in {name}</source>
<translation>{name} 的异常</translation>
</message>
<message>
<source>Below detection</source>
<translation>低于检出限</translation>
</message>
<message>
<source>Median</source>
<translation>中位数</translation>
</message>
<message>
<source>Anomalous</source>
<translation>异常样品数</translation>
</message>
<message>
<source>C-A breaks</source>
<translation>C-A 拐点</translation>
</message>
<message>
<source>Duplicate pairs</source>
<translation>重复样对数</translation>
</message>
<message>
<source>Precision</source>
<translation>精确率</translation>
</message>
<message>
<source>Samples below (%)</source>
<translation>累积频率（%）</translation>
</message>
<message>
<source>Cross-validation</source>
<translation>交叉验证</translation>
</message>
<message>
<source>Each sample was left out, and estimated from its neighbours. The errors are root mean squares: lower is better, and one near the samples' own spread means that the map tells little between samples. Where the last column is near 1, the error map is right.</source>
<translation>逐个留出样品，由其邻近样品估计。误差为均方根，越小越好；若接近样品自身的离散程度，说明图在样品之间提供的信息很少。最后一列接近 1 表示误差图是准确的。</translation>
</message>
<message>
<source>Variograms</source>
<translation>变异函数</translation>
</message>
<message>
<source>Errors, nuggets and sills are of natural logarithms. An error of 0.4 is a factor of 1.5, and one of 0.7 a factor of 2.</source>
<translation>误差、块金值和基台值均按自然对数计。误差 0.4 相当于 1.5 倍，0.7 相当于 2 倍。</translation>
</message>
<message>
<source>Left: half the mean squared difference between samples (dots), and the variogram. Right: each sample against its estimate from its neighbours.</source>
<translation>左：样品间均方差的一半（点）和变异函数。右：各样品的实测值与由邻近样品得到的估计值。</translation>
</message>
<message>
<source>Interpolation of {name}</source>
<translation>{name} 的插值</translation>
</message>
<message>
<source>Their spread</source>
<translation>样品离散程度</translation>
</message>
<message>
<source>Error of kriging</source>
<translation>克里金的误差</translation>
</message>
<message>
<source>Error of inverse distance</source>
<translation>反距离加权的误差</translation>
</message>
<message>
<source>Real over predicted error</source>
<translation>实际误差与预测误差之比</translation>
</message>
<message>
<source>Distance (km)</source>
<translation>距离（km）</translation>
</message>
<message>
<source>Semivariance</source>
<translation>半方差</translation>
</message>
<message>
<source>Kriging</source>
<translation>克里金</translation>
</message>
<message>
<source>Measured</source>
<translation>实测值</translation>
</message>
<message>
<source>Each survey's values were multiplied by these factors, which remove the steps where surveys meet. * marks a survey that does not meet the largest one, and was brought to its median. – marks one that was left as it is.</source>
<translation>各批次的数值乘以下列系数，以消除批次相接处的台阶。* 表示该批次与最大的批次不相接，已调到其中位数。– 表示未作改动。</translation>
</message>
<message>
<source>Between surveys</source>
<translation>批次之间</translation>
</message>
<message>
<source>Each rock unit's median was multiplied by these factors, and its spread made the usual one. – marks a unit that was left as it is.</source>
<translation>各岩石单元的中位数乘以下列系数，其离散程度调为一般水平。– 表示该单元未作改动。</translation>
</message>
<message>
<source>By rock unit</source>
<translation>按岩石单元</translation>
</message>
<message>
<source>Left: the middle half (thick) and nine tenths (thin) of each group's samples, before in grey and after in blue. Right: the map before and after, in the same colours.</source>
<translation>左：各组样品居中的 50%（粗线）和 90%（细线），灰色为调平前，蓝色为调平后。右：调平前后的分布图，配色相同。</translation>
</message>
<message>
<source>Levelling of {name}</source>
<translation>{name} 的调平</translation>
</message>
<message>
<source>Before</source>
<translation>调平前</translation>
</message>
<message>
<source>After</source>
<translation>调平后</translation>
</message>
<message>
<source>Libraries</source>
<translation>库</translation>
</message>
<message>
<source>Mineral prospectivity</source>
<translation>成矿远景预测</translation>
</message>
<message>
<source>The classes of relative probability by the {model} model, over {area:,.0f} km². It ranks the ground as if deposits were as common as barren cells: it is not the chance of a mine.</source>
<translation>相对概率分级（{model}），面积 {area:,.0f} km²。它在假定矿床与无矿像元同样多的前提下对区域排序，并非建成矿山的概率。</translation>
</message>
<message>
<source>The models compared</source>
<translation>各模型对比</translation>
</message>
<message>
<source>Each model's map, in its own classes.</source>
<translation>各模型的预测图，按各自的分级显示。</translation>
</message>
<message>
<source>Each model's share of the area in its own classes:</source>
<translation>各模型按自身分级的面积占比：</translation>
</message>
<message>
<source>Model</source>
<translation>模型</translation>
</message>
<message>
<source>{type}: mineral system</source>
<translation>{type}：成矿系统</translation>
</message>
<message>
<source>What the map assumes</source>
<translation>此图的假设</translation>
</message>
<message>
<source>fuzzy gamma of {gamma:g}, where 0 is their product and 1 their sum</source>
<translation>模糊 Gamma 算子（取 {gamma:g}；0 为模糊积，1 为模糊和）</translation>
</message>
<message>
<source>the least of them</source>
<translation>最小值</translation>
</message>
<message>
<source>the greatest of them</source>
<translation>最大值</translation>
</message>
<message>
<source>their fuzzy sum</source>
<translation>模糊和</translation>
</message>
<message>
<source>their product</source>
<translation>乘积</translation>
</message>
<message>
<source>Each band is scored from 0 to 1, as below. The bands of a group are averaged by weight. The groups, each with its mean weight, and any bands outside them are then combined by {operator}. Where a band has no data, its median score stands in.</source>
<translation>各波段按下表评为 0 到 1 分。同组波段按权重平均，再将各组（取其平均权重）及未分组的波段按{operator}合成。波段无数据处以其得分的中位数代替。</translation>
</message>
<message>
<source>Favourable</source>
<translation>有利条件</translation>
</message>
<message>
<source>The score of each band's values. Distances are in metres.</source>
<translation>各波段取值的得分。距离单位为米。</translation>
</message>
<message>
<source>What the map leaves out</source>
<translation>此图未采用的内容</translation>
</message>
<message>
<source>other units {score:g}</source>
<translation>其他单元 {score:g}</translation>
</message>
<message>
<source>these units</source>
<translation>所列单元</translation>
</message>
<message>
<source>values near {value}</source>
<translation>接近 {value} 的值</translation>
</message>
<message>
<source>1 at that value</source>
<translation>该值处为 1</translation>
</message>
<message>
<source>far</source>
<translation>远</translation>
</message>
<message>
<source>near</source>
<translation>近</translation>
</message>
<message>
<source>high values</source>
<translation>高值</translation>
</message>
<message>
<source>low values</source>
<translation>低值</translation>
</message>
<message>
<source>by rank: over 0.5 on the best {share:.0%} of the ground</source>
<translation>按排位：最有利的 {share:.0%} 区域高于 0.5</translation>
</message>
<message>
<source>0.5 at {value}</source>
<translation>{value} 处为 0.5</translation>
</message>
<message>
<source>Classes of {name}</source>
<translation>{name} 的分级</translation>
</message>
<message>
<source>The share of the deposits in the best of the ground, with its 95% interval. With every cell as a negative, this is also the ROC curve.</source>
<translation>最有利区域内的矿床占比，附 95% 置信区间。以全部像元为负样本时，它也就是 ROC 曲线。</translation>
</message>
<message>
<source>Capture curve</source>
<translation>捕获曲线</translation>
</message>
<message>
<source>Validation of {name}</source>
<translation>{name} 的验证</translation>
</message>
<message>
<source>Left: samples and elements on the first two components; elements that point the same way vary together. Right: each component's share of the variance.</source>
<translation>左：样品和元素在前两个主成分上的分布；指向相同的元素同步变化。右：各主成分的方差贡献率。</translation>
</message>
<message>
<source>Principal components of centred log-ratios</source>
<translation>中心对数比的主成分</translation>
</message>
<message>
<source>Each pair is compared on the cells that both cover.</source>
<translation>每对波段在二者共同覆盖的像元上比较。</translation>
</message>
<message>
<source>Bands that repeat each other</source>
<translation>信息重复的波段</translation>
</message>
<message>
<source>Correlation of the evidence</source>
<translation>证据层的相关性</translation>
</message>
<message>
<source>A saved model on new ground</source>
<translation>已保存模型在新区的应用</translation>
</message>
<message>
<source>How familiar the ground is</source>
<translation>模型对该区的熟悉程度</translation>
</message>
<message>
<source>Each band's middle 90% of values, with the least familiar band first:</source>
<translation>各波段居中 90% 的取值范围，差异最大的波段在前：</translation>
</message>
<message>
<source>In training</source>
<translation>训练区</translation>
</message>
<message>
<source>Here</source>
<translation>本区</translation>
</message>
<message>
<source>Ground beyond the training range</source>
<translation>超出训练范围的区域</translation>
</message>
<message>
<source>{low} to {high}</source>
<translation>{low} 至 {high}</translation>
</message>
<message>
<source>The ground, from best to poorest.</source>
<translation>按有利程度从高到低着色。</translation>
</message>
<message>
<source>What to do instead</source>
<translation>下一步建议</translation>
</message>
<message>
<source>Where to look</source>
<translation>找矿靶区</translation>
</message>
<message>
<source>The best {count} targets</source>
<translation>最佳的 {count} 个靶区</translation>
</message>
<message>
<source>How far to trust it</source>
<translation>可信程度</translation>
</message>
<message>
<source>Do not peg, drop or drill ground by this map. No targets are listed here.</source>
<translation>请勿依据此图申请、放弃矿权或布置钻探。本报告不列出靶区。</translation>
</message>
<message>
<source>If a band was made from the deposits themselves, remove it and run again.</source>
<translation>若某个波段是由矿床本身生成的，请将其去掉后重新运行。</translation>
</message>
<message>
<source>Use only deposits of one kind: different kinds have different controls.</source>
<translation>只使用同一类型的矿床：不同类型的控矿因素不同。</translation>
</message>
<message>
<source>Add evidence that bears on that kind, or widen the area to take in more deposits.</source>
<translation>补充与该类型有关的证据层，或扩大范围以包含更多矿床。</translation>
</message>
<message>
<source>Targets: {count:,}, covering {area}. With no known deposit: {new:,}.</source>
<translation>靶区共 {count:,} 个，总面积 {area}，其中 {new:,} 个无已知矿床。</translation>
</message>
<message>
<source>Targets: {count:,}, covering {area}.</source>
<translation>靶区共 {count:,} 个，总面积 {area}。</translation>
</message>
<message>
<source>Nearest deposit</source>
<translation>最近的矿床</translation>
</message>
<message>
<source>Why</source>
<translation>圈定依据</translation>
</message>
<message>
<source>The fall in AUC on hidden deposits when a band is shuffled. Bands that repeat each other are shuffled together, since each could stand in for the rest.</source>
<translation>打乱某个波段后，留出矿床上 AUC 的降幅。信息重复的波段可以相互替代，因此一并打乱。</translation>
</message>
<message>
<source>The fall in AUC on hidden deposits when each band is shuffled alone. A band that others repeat can matter, and still show no fall.</source>
<translation>单独打乱每个波段后，隐藏矿床上 AUC 的降幅。与其他波段重复的波段即使重要，也可能没有降幅。</translation>
</message>
<message>
<source>What the model uses</source>
<translation>模型依据什么</translation>
</message>
<message>
<source>Fall in AUC</source>
<translation>AUC 降幅</translation>
</message>
<message>
<source>{names}, and {count} more</source>
<translation>{names}，另有 {count} 个</translation>
</message>
<message>
<source>The mean probability as each leading band takes its range of values and the others stay as they are. Distances are in metres.</source>
<translation>各主要波段在其取值范围内变化、其他波段不变时的平均概率。距离单位为米。</translation>
</message>
<message>
<source>The learners' settings</source>
<translation>学习器的设置</translation>
</message>
<message>
<source>Settings</source>
<translation>设置</translation>
</message>
<message>
<source>The particle swarm's search for C and gamma, on the training rows.</source>
<translation>粒子群在训练样本上搜索 C 和 gamma 的过程。</translation>
</message>
<message>
<source>The forest's choice of bands</source>
<translation>随机森林筛选的波段</translation>
</message>
<message>
<source>Gini importance is measured on the training rows, so it is no test.</source>
<translation>基尼重要性在训练数据上计算，不能算作检验。</translation>
</message>
<message>
<source>kept</source>
<translation>保留</translation>
</message>
<message>
<source>Gini importance</source>
<translation>基尼重要性</translation>
</message>
<message>
<source>What the model learned from</source>
<translation>模型的训练样本</translation>
</message>
<message>
<source>The deposits, and one draw of non-deposits.</source>
<translation>矿床和一次抽样的非矿点。</translation>
</message>
<message>
<source>Class</source>
<translation>类别</translation>
</message>
<message>
<source>Contrast</source>
<translation>反差</translation>
</message>
<message>
<source>Studentised</source>
<translation>学生化反差</translation>
</message>
<message>
<source>The studentised contrast of the ground above each value. The dashed line is the cut; a negative peak means that low values are favourable.</source>
<translation>高于各值的区域的学生化反差。虚线为分割值；峰值为负表示低值有利。</translation>
</message>
<message>
<source>Conditional independence</source>
<translation>条件独立性</translation>
</message>
<message>
<source>Summed over the map, the model predicts {predicted:,.0f} ± {deviation:,.0f} deposits, and {observed:,} are known (Agterberg and Cheng's test).</source>
<translation>全图累计，模型预测有 {predicted:,.0f} ± {deviation:,.0f} 个矿床，已知 {observed:,} 个（Agterberg-Cheng 检验）。</translation>
</message>
<message>
<source>Nothing shows that the bands repeat each other.</source>
<translation>没有迹象表明各波段信息重复。</translation>
</message>
<message>
<source>Bands that plainly repeat each other were counted once, but high probabilities are still overstated. Use the map for its order, not its values.</source>
<translation>明显重复的波段只计了一次，但高概率值仍被夸大。请只使用此图的排序，而非其数值。</translation>
</message>
<message>
<source>The bands repeat each other, so high probabilities are overstated. Remove correlated bands.</source>
<translation>各波段信息重复，因此高概率值被高估。请去掉相关的波段。</translation>
</message>
<message>
<source>How the evidence was built</source>
<translation>证据层的构建方式</translation>
</message>
<message>
<source>{plan}, on cells of {size}.</source>
<translation>{plan}，像元大小 {size}。</translation>
</message>
<message>
<source>Layer</source>
<translation>图层</translation>
</message>
<message>
<source>Elements that point the same way vary together.</source>
<translation>指向相同的元素同步变化。</translation>
</message>
<message>
<source>95% interval</source>
<translation>95% 置信区间</translation>
</message>
<message>
<source>Deposits in the best 10%</source>
<translation>最有利 10% 区域内的矿床</translation>
</message>
<message>
<source>The area above each value, on logarithmic axes. The classes part where the fitted line bends.</source>
<translation>高于各值的面积，采用双对数坐标。以拟合线的拐点为分级界限。</translation>
</message>
<message>
<source>From</source>
<translation>下限</translation>
</message>
<message>
<source>To</source>
<translation>上限</translation>
</message>
<message>
<source>Area (km²)</source>
<translation>面积（km²）</translation>
</message>
<message>
<source>Share of the area</source>
<translation>面积占比</translation>
</message>
<message>
<source>Training deposits</source>
<translation>训练矿床</translation>
</message>
<message>
<source>The model learned from these deposits, so their counts flatter it. Only the scores on hidden ground are a test.</source>
<translation>模型是从这些矿床学习的，因此其数量会夸大效果。只有留出区上的评分才算检验。</translation>
</message>
<message>
<source>What the components mean</source>
<translation>主成分的含义</translation>
</message>
<message>
<source>A component is a group of elements that rise together, set against another group. The setting in brackets is only a hint from the elements: check it on the geology.</source>
<translation>主成分是一组同步升高的元素相对于另一组元素的对比。括号中的地质含义仅由元素组合推测，请结合地质图核实。</translation>
</message>
<message>
<source>High where rich in</source>
<translation>高值处富集</translation>
</message>
<message>
<source>Low where rich in</source>
<translation>低值处富集</translation>
</message>
<message>
<source>hydrothermal gold pathfinders</source>
<translation>热液金矿指示元素</translation>
</message>
<message>
<source>base-metal sulphides</source>
<translation>贱金属硫化物</translation>
</message>
<message>
<source>mafic or ultramafic rock</source>
<translation>基性或超基性岩</translation>
</message>
<message>
<source>granitic rock</source>
<translation>花岗质岩石</translation>
</message>
<message>
<source>heavy minerals, or felsic rock</source>
<translation>重矿物或长英质岩石</translation>
</message>
<message>
<source>What was done to the data</source>
<translation>对数据所做的处理</translation>
</message>
<message>
<source>Inputs and settings</source>
<translation>输入与设置</translation>
</message>
<message>
<source>Parameter</source>
<translation>参数</translation>
</message>
<message>
<source>Value</source>
<translation>值</translation>
</message>
<message>
<source>Nearness to deposits</source>
<translation>距矿床远近</translation>
</message>
<message>
<source>Best single layer</source>
<translation>最佳单一图层</translation>
</message>
<message>
<source>Decoy</source>
<translation>错位对照</translation>
</message>
<message>
<source>Skill on hidden deposits</source>
<translation>对留出矿床的预测能力</translation>
</message>
<message>
<source>The scores are means over {count} such dealings.</source>
<translation>评分为 {count} 次这样划分的平均值。</translation>
</message>
<message>
<source>Hidden deposits captured by the best of the ground, with the 95% interval. The axis is stretched on the left, where ground is chosen.</source>
<translation>最有利区域捕获的留出矿床及其 95% 置信区间。横轴左段与选区关系最大，已拉宽显示。</translation>
</message>
<message>
<source>This map is for ground near known deposits, so the deposits were dealt at random into {count} folds, with no blocks. Each fold in turn was hidden among those that stayed known, and the model was built again without it. The scores say nothing of new ground.</source>
<translation>此图用于已知矿床附近，因此不分区块，将矿床随机分为 {count} 折。依次留出每一折，其余矿床仍为已知，并重新建模。这些评分不能说明在新区的效果。</translation>
</message>
<message>
<source>The area was cut into blocks of {side} and dealt into {count} folds. Each fold in turn was hidden, with a gap of {gap} around it; the model was built again without it; and its deposits were ranked among all of its cells.</source>
<translation>全区划分为边长 {side} 的区块，并分成 {count} 折。每一折轮流留出，周围留有 {gap} 的间隔；不用该折重新建模；再求该折的矿床在其全部像元中的排位。</translation>
</message>
<message>
<source>A decoy is a model of the same evidence, slid to the wrong place. Against {count} of them, p = {p:.2g}: how often evidence unrelated to the deposits would do as well.</source>
<translation>错位对照是把同样的证据层平移到错误位置后建立的模型。与 {count} 个对照相比，p = {p:.2g}，即与矿床无关的证据层取得同样效果的频率。</translation>
</message>
<message>
<source>Sampling effort alone has an AUC of {auc:.2f}, since people sample most where they have found ore. It finds nothing new.</source>
<translation>仅凭采样强度，AUC 即达 {auc:.2f}，因为已见矿的地方采样最多。它找不到新矿。</translation>
</message>
<message>
<source>The best single layer was most often “{name}”.</source>
<translation>最佳单一图层多为“{name}”。</translation>
</message>
<message>
<source>Skill outside the training area</source>
<translation>训练区外的预测能力</translation>
</message>
<message>
<source>The papers' test, which is optimistic</source>
<translation>论文的检验（偏乐观）</translation>
</message>
<message>
<source>The test set lies outside the training area.</source>
<translation>测试集位于训练区之外。</translation>
</message>
<message>
<source>The test set is a random 30%.</source>
<translation>测试集为随机抽取的 30%。</translation>
</message>
<message>
<source>Deposits are tested against a few non-deposits chosen to lie far from them, so even evidence with no signal scores well. Use these figures only to compare with the literature.</source>
<translation>矿床只与少数特意远离矿床的非矿点对比，因此即使证据层不含有效信息，评分也会很高。这些数字仅宜用于与文献比较。</translation>
</message>
<message>
<source>Accuracy</source>
<translation>准确率</translation>
</message>
<message>
<source>Recall</source>
<translation>召回率</translation>
</message>
<message>
<source>F-measure</source>
<translation>F 值</translation>
</message>
<message>
<source>Kappa</source>
<translation>Kappa 系数</translation>
</message>
<message>
<source>ROC curves.</source>
<translation>ROC 曲线。</translation>
</message>
<message>
<source>The rest</source>
<translation>其余</translation>
</message>
<message>
<source>Best {percent:g}%</source>
<translation>最有利 {percent:g}%</translation>
</message>
<message>
<source>Sheets</source>
<translation>靶区页数</translation>
</message>
<message>
<source>These targets carry no verdict, so nothing says how far to trust them.</source>
<translation>这些靶区没有检验结论，可信程度不明。</translation>
</message>
<message>
<source>No assays were given.</source>
<translation>未提供分析数据。</translation>
</message>
<message>
<source>Known deposits in it: {count:,.0f}</source>
<translation>区内已知矿床：{count:,.0f} 个</translation>
</message>
<message>
<source>Occurrences of other kinds in it: {count:,.0f}</source>
<translation>区内其他类型的矿点：{count:,.0f} 个</translation>
</message>
<message>
<source>New ground: it holds no known deposit</source>
<translation>新区：无已知矿床</translation>
</message>
<message>
<source>“{name}” needs a field called rank, with a different whole number for each target. Ranked targets makes such a layer.</source>
<translation>“{name}”需要名为 rank 的字段，且每个靶区取不同的整数。“靶区排序”可生成这样的图层。</translation>
</message>
<message>
<source>inside the target</source>
<translation>位于靶区内</translation>
</message>
<message>
<source>{distance} north</source>
<translation>北侧 {distance}</translation>
</message>
<message>
<source>{distance} north-east</source>
<translation>北东侧 {distance}</translation>
</message>
<message>
<source>{distance} east</source>
<translation>东侧 {distance}</translation>
</message>
<message>
<source>{distance} south-east</source>
<translation>南东侧 {distance}</translation>
</message>
<message>
<source>{distance} south</source>
<translation>南侧 {distance}</translation>
</message>
<message>
<source>{distance} south-west</source>
<translation>南西侧 {distance}</translation>
</message>
<message>
<source>{distance} west</source>
<translation>西侧 {distance}</translation>
</message>
<message>
<source>{distance} north-west</source>
<translation>北西侧 {distance}</translation>
</message>
<message>
<source>A polygon could not be mended. Run Fix geometries on its layer.</source>
<translation>有一个多边形无法修复。请对其图层运行“修正几何图形”。</translation>
</message>
<message>
<source>not high</source>
<translation>不高</translation>
</message>
<message>
<source>Ensemble</source>
<translation>集成模型</translation>
</message>
<message>
<source>Cells of {size}; coordinates in {crs}.</source>
<translation>像元大小为 {size}；坐标参照系为 {crs}。</translation>
</message>
<message>
<source>Made on {date} with Mineral Prospectivity {version}.</source>
<translation>由成矿远景预测 {version} 于 {date} 生成。</translation>
</message>
<message>
<source>“{path}” is also an input or another output. Choose another name.</source>
<translation>“{path}”同时也是输入或另一输出。请另选名称。</translation>
</message>
<message>
<source>Writing “{path}” would replace “{other}”, which belongs to another file. Choose another name.</source>
<translation>写入“{path}”会覆盖属于另一文件的“{other}”。请换一个名称。</translation>
</message>
<message>
<source>The Dask cluster has no workers left.</source>
<translation>Dask 集群已没有工作节点。</translation>
</message>
<message>
<source>A scheduler needs the Python package “distributed”, which is missing.</source>
<translation>使用调度器需要 Python 包“distributed”，但该包未安装。</translation>
</message>
<message>
<source>No Dask scheduler answers at “{address}”.</source>
<translation>“{address}”处没有 Dask 调度器响应。</translation>
</message>
<message>
<source>The connection to the Dask scheduler was lost.</source>
<translation>与 Dask 调度器的连接已断开。</translation>
</message>
<message>
<source>The Dask scheduler and every worker need the Python packages {package} {version} and scikit-learn {sklearn}, as here.</source>
<translation>Dask 调度器和每个工作节点都需要与本机相同的 Python 包：{package} {version} 和 scikit-learn {sklearn}。</translation>
</message>
<message>
<source>Working on {count} Dask workers.</source>
<translation>正在 {count} 个 Dask 工作节点上计算。</translation>
</message>
<message>
<source>“{name}” was changed or removed after it was opened. Open it again.</source>
<translation>“{name}”在打开后被修改或删除。请重新打开。</translation>
</message>
<message>
<source>“{path}” is not a file. Give the output a file name.</source>
<translation>“{path}”不是文件。请为输出指定文件名。</translation>
</message>
<message>
<source>“{path}” cannot be written: {reason}. If it is open in QGIS or another program, close it; or choose another place.</source>
<translation>无法写入“{path}”：{reason}。若它已在 QGIS 或其他程序中打开，请关闭；或另选位置。</translation>
</message>
<message>
<source>“{name}” cannot be read. It may be damaged or cut short.</source>
<translation>无法读取“{name}”。它可能已损坏或不完整。</translation>
</message>
<message>
<source>{what}: {count:,.0f} is more than the limit of {limit:,}.</source>
<translation>{what}：{count:,.0f} 超过了上限 {limit:,}。</translation>
</message>
<message>
<source>“{crs}” is not a known CRS.</source>
<translation>“{crs}”不是已知的坐标参照系。</translation>
</message>
<message>
<source>no CRS</source>
<translation>无坐标参照系</translation>
</message>
<message>
<source>“{name}” has a CRS, but the grid or another input has none.</source>
<translation>“{name}”有坐标参照系，但网格或另一输入没有。</translation>
</message>
<message>
<source>“{name}” has no CRS.</source>
<translation>“{name}”没有坐标参照系。</translation>
</message>
<message>
<source>Assign one in the layer's Properties &gt; Source, or with Assign projection.</source>
<translation>请在图层的“属性 &gt; 源”中指定，或使用“指定投影”。</translation>
</message>
<message>
<source>Coordinates cannot be converted from {source} to {target}.</source>
<translation>无法将坐标从 {source} 转换到 {target}。</translation>
</message>
<message>
<source>“{name}” spans too much of the Earth for one grid. Clip it to the study area.</source>
<translation>“{name}”跨越的范围太大，无法用一个网格表示。请将其裁剪到研究区。</translation>
</message>
<message>
<source>The coordinates of “{name}” cannot be in {crs}. Assign its true CRS.</source>
<translation>“{name}”的坐标不可能属于 {crs}。请指定其实际的坐标参照系。</translation>
</message>
<message>
<source>Cells of {size} would make {cells:,} cells; the limit is {limit:,}. Cell size is in metres: {better} would do.</source>
<translation>像元大小为 {size} 时将有 {cells:,} 个像元，而上限为 {limit:,}。像元大小的单位为米：取 {better} 即可。</translation>
</message>
<message>
<source>“{part}” is read as part of “{name}”.</source>
<translation>“{part}”被当作“{name}”的一部分读取。</translation>
</message>
<message>
<source>“{name}” counts west or south, so it is negated.</source>
<translation>“{name}”以向西或向南为正，因此已取相反数。</translation>
</message>
<message>
<source>it joins files of different CRSs. Import each alone.</source>
<translation>它合并了坐标参照系不同的文件。请分别导入。</translation>
</message>
<message>
<source>it defines no fields.</source>
<translation>其中没有定义字段。</translation>
</message>
<message>
<source>line {line} does not fit the fields that its .dfn file defines.</source>
<translation>第 {line} 行与其 .dfn 文件定义的字段不符。</translation>
</message>
<message>
<source>“{name}” has no rows of numbers under a header.</source>
<translation>“{name}”的表头下没有数值行。</translation>
</message>
<message>
<source>“{name}” has no header row that names its columns.</source>
<translation>“{name}”没有给出列名的表头行。</translation>
</message>
<message>
<source>In the column “{name}”, {text} can be read two ways. Import the table with Import assays and set its decimal mark.</source>
<translation>“{name}”列中的 {text} 有两种读法。请用“导入分析数据”导入该表，并设置小数点符号。</translation>
</message>
<message>
<source>The values of “{name}” are not all in one unit. Add the unit of its bare numbers to its name, as in Cu_ppm.</source>
<translation>“{name}”的值单位不统一。请把未标单位的数值的单位加到列名中，如 Cu_ppm。</translation>
</message>
<message>
<source>Check the CRS, and that X and Y are not swapped.</source>
<translation>请检查坐标参照系，以及 X 和 Y 是否颠倒。</translation>
</message>
<message>
<source>“{x}” and “{y}” lie outside the area that {crs} is meant for.</source>
<translation>“{x}”和“{y}”超出了 {crs} 的适用范围。</translation>
</message>
<message>
<source>The columns “{x}” and “{y}” cannot be coordinates in {crs}: one row has {first:.10g}, {second:.10g}.</source>
<translation>“{x}”和“{y}”两列不可能是 {crs} 中的坐标：有一行为 {first:.10g}, {second:.10g}。</translation>
</message>
<message>
<source>No pair of coordinates was found in “{name}”. Name the X and Y columns: {names}.</source>
<translation>在“{name}”中未找到成对的坐标。请指定 X 列和 Y 列：{names}。</translation>
</message>
<message>
<source>Positions are read from “{x}” and “{y}”.</source>
<translation>位置读自“{x}”和“{y}”。</translation>
</message>
<message>
<source>{count:,} rows without a position are left out.</source>
<translation>已剔除没有位置的 {count:,} 行。</translation>
</message>
<message>
<source>No row has a position in “{x}” and “{y}”.</source>
<translation>没有任何一行在“{x}”和“{y}”中有位置。</translation>
</message>
<message>
<source>“{name}” does not say which CRS “{x}” and “{y}” are in. Turn it into points with Import assays, and choose its CRS there.</source>
<translation>“{name}”未注明“{x}”和“{y}”的坐标参照系。请用“导入分析数据”将其转为点，并在那里选择坐标参照系。</translation>
</message>
<message>
<source>“{name}”: {count:,} rows are taken to be in {crs}.</source>
<translation>“{name}”：{count:,} 行按 {crs} 处理。</translation>
</message>
<message>
<source>“{text}” is no coordinate.</source>
<translation>“{text}”不是坐标。</translation>
</message>
<message>
<source>Rows</source>
<translation>行数</translation>
</message>
<message>
<source>Row {number} has not as many cells as the header has names: {row}… Look for a stray or missing separator.</source>
<translation>第 {number} 行的单元格数与表头不符：{row}… 请检查是否多了或少了分隔符。</translation>
</message>
<message>
<source>A second header names other columns: {row}… Import each table by itself.</source>
<translation>第二个表头含有不同的列名：{row}… 请分别导入各表。</translation>
</message>
<message>
<source>“{name}” cannot be read as a spreadsheet.</source>
<translation>无法将“{name}”作为电子表格读取。</translation>
</message>
<message>
<source>Bytes in the table</source>
<translation>表格的字节数</translation>
</message>
<message>
<source>“{file}” has no sheet called “{name}”. Its sheets are: {names}.</source>
<translation>“{file}”没有名为“{name}”的工作表。现有工作表：{names}。</translation>
</message>
<message>
<source>Of the sheets {names}, only “{name}” is read. Set Sheet to read another.</source>
<translation>工作表 {names} 中只读取了“{name}”。要读取其他工作表，请设置“工作表”。</translation>
</message>
<message>
<source>The last {count:,} rows, from “{text}” on, are no samples and are left out.</source>
<translation>从“{text}”起的最后 {count:,} 行不是样品，已剔除。</translation>
</message>
<message>
<source>save it as UTF-8, or name its encoding.</source>
<translation>请将其另存为 UTF-8，或指定其编码。</translation>
</message>
<message>
<source>“{name}” is not a table that can be read: {reason}</source>
<translation>“{name}”不是可读取的表格：{reason}</translation>
</message>
<message>
<source>a quotation mark is left open on line {line}.</source>
<translation>第 {line} 行的引号未闭合。</translation>
</message>
<message>
<source>line {line} is too long, or a quotation mark is left open there.</source>
<translation>第 {line} 行过长，或该行的引号未闭合。</translation>
</message>
<message>
<source>The table gives the UTM zone {zone}, but does not tell north from south. Import it with Import assays, and choose that zone as its CRS.</source>
<translation>表中给出 UTM {zone} 带，但未区分南北半球。请用“导入分析数据”导入，并选择该带作为坐标参照系。</translation>
</message>
<message>
<source>The column “{name}” gives the zone {zone}, which is far from that of the CRS. Choose a CRS in that zone or, if the column means something else, rename it.</source>
<translation>“{name}”列给出的 {zone} 带与坐标参照系所在的带相距很远。请选择该带的坐标参照系；若该列另有含义，请改名。</translation>
</message>
<message>
<source>No polygon of “{name}” lies on the map. Check its CRS.</source>
<translation>“{name}”的多边形都不在图上。请检查其坐标参照系。</translation>
</message>
<message>
<source>{name}, ranked</source>
<translation>{name}（已排序）</translation>
</message>
<message>
<source>{share:.0%} of the targets' ground ties with ground that did not fit the budget. The map gives no reason to prefer one to the other.</source>
<translation>靶区面积的 {share:.0%} 与因面积上限而落选的区域得分相同。此图无法区分二者的优劣。</translation>
</message>
<message>
<source>GPX cannot hold the polygons of “{name}”. Choose another format.</source>
<translation>GPX 无法保存“{name}”的多边形。请选择其他格式。</translation>
</message>
<message>
<source>Only the best {count:,} targets are kept. Allow larger ones.</source>
<translation>仅保留最佳的 {count:,} 个靶区。请允许更大的靶区。</translation>
</message>
<message>
<source>FAILED ITS TEST: {title}</source>
<translation>未通过检验：{title}</translation>
</message>
<message>
<source>Use with caution: {title}</source>
<translation>谨慎使用：{title}</translation>
</message>
<message>
<source>The map is very large, so targets are cut from its means over cells of {size}.</source>
<translation>预测图很大，因此按 {size} 像元的均值圈定靶区。</translation>
</message>
<message>
<source>Targets lie at least {distance} from the known deposits.</source>
<translation>靶区距已知矿床至少 {distance}。</translation>
</message>
<message>
<source>No known deposits were given, so the distance from them is not used.</source>
<translation>未提供已知矿床，因此不使用距矿床的距离。</translation>
</message>
<message>
<source>“{name}” closes a further {share:.1%} of the map to targets.</source>
<translation>“{name}”又使全图的 {share:.1%} 不能圈为靶区。</translation>
</message>
<message>
<source>There are no targets: the good ground is all closed, or under the least area.</source>
<translation>没有靶区：有利区域全在禁入区内，或小于最小面积。</translation>
</message>
<message>
<source>{count:,} targets of at most {largest:,g} km² cover {area:,g} km².</source>
<translation>{count:,} 个靶区共 {area:,g} km²，单个不超过 {largest:,g} km²。</translation>
</message>
<message>
<source>The targets use only {share:.0%} of the area budget. The rest of the map is closed, has the lowest score, or is in pieces under the least area.</source>
<translation>靶区仅用了面积上限的 {share:.0%}。图上其余部分或属禁入区，或得分最低，或是小于最小面积的碎块。</translation>
</message>
<message>
<source>The area budget must be above 0 and at most 100%.</source>
<translation>面积上限须大于 0 且不超过 100%。</translation>
</message>
<message>
<source>The least area of a target is more than its largest area.</source>
<translation>靶区的最小面积大于其最大面积。</translation>
</message>
<message>
<source>A target's largest area must be at least one cell: {area:.3g} km².</source>
<translation>单个靶区的最大面积至少应为一个像元：{area:.3g} km²。</translation>
</message>
<message>
<source>Every band of the evidence is constant over the study area.</source>
<translation>证据层的所有波段在研究区内均为常量。</translation>
</message>
<message>
<source>Constant or empty, and left out: {names}.</source>
<translation>为常量或为空，已剔除：{names}。</translation>
</message>
<message>
<source>To weigh the deposits, “{name}” needs numbers: none below 0, and some above.</source>
<translation>要对矿床加权，“{name}”须为数值：均不小于 0，且至少有一个大于 0。</translation>
</message>
<message>
<source>{count:,} deposits have no “{name}”, and are given the least: {least:g}.</source>
<translation>{count:,} 个矿床没有“{name}”，按最小值 {least:g} 计。</translation>
</message>
<message>
<source>“{name}”: {used:,} of {count:,} sites are used; {outside:,} lie outside the evidence, and {shared:,} share a cell with another.</source>
<translation>“{name}”：{count:,} 个点位中使用了 {used:,} 个；{outside:,} 个在证据层之外，{shared:,} 个与其他点位同处一个像元。</translation>
</message>
<message>
<source>At least {least} are needed. Check the CRS, the filter and the evidence's coverage.</source>
<translation>至少需要 {least} 个。请检查坐标参照系、筛选条件和证据层的覆盖范围。</translation>
</message>
<message>
<source>Ground with values beyond those that the model learned from: {shares}.</source>
<translation>取值超出模型学习范围的区域：{shares}。</translation>
</message>
<message>
<source>{share:.0%} of the ground is unfamiliar: unlike any that the model learned from.</source>
<translation>{share:.0%} 的区域是陌生的：与模型学习过的区域均不相似。</translation>
</message>
<message>
<source>“{name}” has no values in this area, and the model needs it.</source>
<translation>“{name}”在本区没有数值，而模型需要它。</translation>
</message>
<message>
<source>“{name}” runs from {low:.4g} to {high:.4g} here, but ran from {was_low:.4g} to {was_high:.4g} where the model was trained. Give it in the same units and from the same base level.</source>
<translation>“{name}”在本区为 {low:.4g} 至 {high:.4g}，而在模型的训练区为 {was_low:.4g} 至 {was_high:.4g}。请使用相同的单位和基准值。</translation>
</message>
<message>
<source>This is not the ground that the model was trained on, so closeness to its deposits is left out.</source>
<translation>本区不是模型的训练区，因此不考虑距其矿床的远近。</translation>
</message>
<message>
<source>The model needs a band called “{name}”. It was trained on: {names}.</source>
<translation>模型需要名为“{name}”的波段。其训练所用的波段为：{names}。</translation>
</message>
<message>
<source>Several bands are called “{name}”, so the model cannot tell which is meant.</source>
<translation>有多个波段名为“{name}”，模型无法区分。</translation>
</message>
<message>
<source>“{name}” is in {unit}, but the model learned it in {trained}.</source>
<translation>“{name}”的单位是 {unit}，而模型学习时为 {trained}。</translation>
</message>
<message>
<source>“{name}” was made with other loadings than the model's, so it measures something else. Train on the elements themselves, or compute the components once over both areas.</source>
<translation>生成“{name}”所用的载荷与模型的不同，因此含义不同。请直接用元素训练，或对两个地区一并计算主成分。</translation>
</message>
<message>
<source>“{name}” has category names in only one of the model and the evidence.</source>
<translation>“{name}”只在模型和证据层的其中一方有类别名称。</translation>
</message>
<message>
<source>“{name}” has categories that the model never saw: {names}.</source>
<translation>“{name}”含有模型未见过的类别：{names}。</translation>
</message>
<message>
<source>This ensemble was saved by version 1.0. It is refitted by today's method on the rows that it holds, so its map differs somewhat from the one that it gave then.</source>
<translation>此集成模型由 1.0 版保存。现用当前方法在其所含的数据上重新拟合，因此预测图与当时的略有不同。</translation>
</message>
<message>
<source>The non-deposits lie too close together to validate on. Give more, or set the folds to 0.</source>
<translation>非矿点过于集中，无法验证。请提供更多非矿点，或将“空间折数”设为 0。</translation>
</message>
<message>
<source>There is room for only {count:,} non-deposits, with a buffer of {buffer}. Make the buffer or the distance to avoid smaller, or allow more ground.</source>
<translation>缓冲距离为 {buffer} 时，只能容纳 {count:,} 个非矿点。请减小缓冲距离或避让距离，或扩大允许的区域。</translation>
</message>
<message>
<source>Nearly every cell holds a deposit. Use smaller cells or a wider area.</source>
<translation>几乎每个像元都有矿床。请使用更小的像元或更大的区域。</translation>
</message>
<message>
<source>Validation needs at least 2 folds; 0 skips it.</source>
<translation>验证至少需要 2 折；设为 0 则跳过。</translation>
</message>
<message>
<source>{name} cannot be saved: that would need pickle, whose files can run code. Leave out MODEL, or use one of {names}.</source>
<translation>{name} 无法保存：那需要 pickle，而其文件可以执行代码。请不要输出 MODEL，或改用以下之一：{names}。</translation>
</message>
<message>
<source>“{name}” is not a saved model, or is damaged ({reason}).</source>
<translation>“{name}”不是已保存的模型，或已损坏（{reason}）。</translation>
</message>
<message>
<source>Refitted with the libraries here, the model's probabilities differ from the saved ones by up to {drift:.3f}.</source>
<translation>用本机的库重新拟合后，模型的概率与保存的概率最多相差 {drift:.3f}。</translation>
</message>
<message>
<source>Bytes in the unpacked model</source>
<translation>模型解压后的字节数</translation>
</message>
<message>
<source>“{name}” was saved by a newer version of the plugin. Update it.</source>
<translation>“{name}”由更新版本的插件保存。请更新插件。</translation>
</message>
<message>
<source>Bands that cover only part of the area: {shares}.</source>
<translation>只覆盖部分区域的波段：{shares}。</translation>
</message>
<message>
<source>Only {count} deposits lie in the training area; at least {least} are needed.</source>
<translation>训练区内只有 {count} 个矿床；至少需要 {least} 个。</translation>
</message>
<message>
<source>The model has only {barren} non-deposits to learn from, beside {count} deposits. Give more, inside any training area; or give none, and they are drawn.</source>
<translation>可供模型学习的非矿点只有 {barren} 个，而矿床有 {count} 个。请提供更多非矿点（若设了训练区，须在其内）；或不提供，改为自动抽取。</translation>
</message>
<message>
<source>The deposits lie too close together to hide some and learn from others.</source>
<translation>矿床过于集中，无法留出一部分而用其余的学习。</translation>
</message>
<message>
<source>Bands that are nearly empty here, with the share of the ground that each covers: {shares}. The model must do without them.</source>
<translation>在此处几乎为空的波段及其各自覆盖的面积比例：{shares}。模型只能不用它们。</translation>
</message>
<message>
<source>Do not rely on this map: the model failed its test where it was trained.</source>
<translation>请勿依赖此图：模型在其训练区未通过检验。</translation>
</message>
<message>
<source>Do not rely on this map: most of the ground is new to the model.</source>
<translation>请勿依赖此图：大部分区域对模型而言是陌生的。</translation>
</message>
<message>
<source>This map beats chance on the deposits known here, by a simple test that cannot tell geology from where people have looked.</source>
<translation>对本区的已知矿床，此图优于随机；但该检验较简单，无法区分地质因素与前人的工作程度。</translation>
</message>
<message>
<source>This map is untested here: the model's scores held where it was trained.</source>
<translation>此图在本区未经检验：模型的评分只在训练区成立。</translation>
</message>
<message>
<source>This map is untested here, and the model did not clearly pass a test where it was trained. Read its report from there.</source>
<translation>此图在这里未经检验，而且模型在训练地区也没有明确通过检验。请阅读那里的报告。</translation>
</message>
<message>
<source>deposits outside the training area</source>
<translation>训练区外的矿床</translation>
</message>
<message>
<source>Outside the training area, this map cannot be told from chance.</source>
<translation>在训练区外，此图与随机无法区分。</translation>
</message>
<message>
<source>{names} looks like a leak, and is used because you trust it.</source>
<translation>{names}疑似信息泄漏，因您确认可信而仍被使用。</translation>
</message>
<message>
<source>The map learned from {count:,} of these deposits, so they cannot test it.</source>
<translation>此图学习过其中 {count:,} 个矿床，因此不能用它们来检验。</translation>
</message>
<message>
<source>This map beats chance.</source>
<translation>此图优于随机。</translation>
</message>
<message>
<source>deposits</source>
<translation>矿床</translation>
</message>
<message>
<source>If these deposits helped to make the map, the scores flatter it.</source>
<translation>若这些矿床参与了制图，评分会偏高。</translation>
</message>
<message>
<source>This map failed its test. Do not choose ground by it.</source>
<translation>此图未通过检验，请勿据此选区。</translation>
</message>
<message>
<source>Use this map with caution: read its report before you choose ground.</source>
<translation>请谨慎使用此图：选区前先阅读其报告。</translation>
</message>
<message>
<source>This map passed its test on deposits that were hidden from it.</source>
<translation>此图通过了留出矿床的检验。</translation>
</message>
<message>
<source>This map was not validated, so nothing says how far to trust it.</source>
<translation>此图未经验证，无从判断其可信程度。</translation>
</message>
<message>
<source>Use these scores with care: the map's file does not say which deposits it learned from. Make the map again, and it will.</source>
<translation>请谨慎使用这些评分：此图的文件未记录它学习过哪些矿床。重新制图后即会记录。</translation>
</message>
<message>
<source>When they were hidden from it, its AUC was {auc:.2f}, and its best 10% of the ground held {capture:.0%} of them.</source>
<translation>将这些矿床隐藏时，其 AUC 为 {auc:.2f}，最有利的 10% 区域包含其中的 {capture:.0%}。</translation>
</message>
<message>
<source>Likely leak: do not use this map, as {names} seems to come from the deposits.</source>
<translation>疑似信息泄漏：{names}似由矿床本身生成，请勿使用此图。</translation>
</message>
<message>
<source>If it does, every score here is worthless: remove it and run again. If it is real, such as a small host rock, name it under Trusted bands.</source>
<translation>若确实如此，这里的评分均无意义：请将其去掉后重新运行。若它是真实的（如面积很小的赋矿围岩），请在“可信波段”中填写。</translation>
</message>
<message>
<source>If it was gridded from samples, take out those from the mines, and grid the rest with this plugin. If it is real, name it or its layer under Trusted bands.</source>
<translation>如果它由样品网格化而来，请去掉取自矿山的样品，再用本插件将其余样品网格化。如果它是真实的，请在“可信波段”中填写它或其图层的名称。</translation>
</message>
<message>
<source>Use this map with care: {names} peaks on or beside the known deposits' own cells more than geology would, as if from samples of their dumps. An undiscovered deposit has no dump, so the scores may be false.</source>
<translation>请谨慎使用此图：{names} 在已知矿床所在像元或其近旁出现峰值的程度超出地质所能解释，像是来自其废石堆的样品。未发现的矿床没有废石堆，因此这些得分可能不实。</translation>
</message>
<message>
<source>The map's scores give no credit for it: they compare ground sampled alike.</source>
<translation>此图的评分已排除这一因素：只在采样程度相同的区域之间比较。</translation>
</message>
<message>
<source>The map's scores allow for that, but not for any sampling behind {names}, which is unknown.</source>
<translation>此图的评分已考虑这一点，但{names}背后的采样情况未知，未能考虑。</translation>
</message>
<message>
<source>Do not choose ground by this map: it cannot be told from chance.</source>
<translation>请勿据此图选区：它与随机猜测没有区别。</translation>
</message>
<message>
<source>The best 10% of the ground holds {capture:.0%} of the {count:,} {deposits} (95% interval {low:.0%} to {high:.0%}), where chance would give 10%. AUC is {auc:.2f} ({auc_low:.2f} to {auc_high:.2f}), where chance would give 0.50.</source>
<translation>最有利的 10% 区域包含 {count:,} 个{deposits}中的 {capture:.0%}（95% 置信区间 {low:.0%} 至 {high:.0%}），随机情况下为 10%。AUC 为 {auc:.2f}（{auc_low:.2f} 至 {auc_high:.2f}），随机情况下为 0.50。</translation>
</message>
<message>
<source>Use this map with care: only closeness to known deposits makes it work.</source>
<translation>请谨慎使用此图：其效果仅来自靠近已知矿床。</translation>
</message>
<message>
<source>hidden deposits</source>
<translation>留出矿床</translation>
</message>
<message>
<source>Misplaced copies of the evidence often fit the deposits as well (p = {p:.2g}, against {count} decoys), so any skill may come only from deposits lying near each other.</source>
<translation>错位后的证据层常常与矿床同样吻合（p = {p:.2g}，{count} 个错位对照），因此预测能力可能仅源于矿床彼此靠近。</translation>
</message>
<message>
<source>The skill comes from the evidence: it fits the deposits better than misplaced copies of it do (p = {p:.2g}, against {count} decoys).</source>
<translation>预测能力来自证据层：它与矿床的吻合程度优于错位后的副本（p = {p:.2g}，{count} 个错位对照）。</translation>
</message>
<message>
<source>The evidence has some link to the deposits (p = {p:.2g}, against {count} decoys), but what the model learned from it did not carry to hidden ground.</source>
<translation>证据层与矿床有一定联系（p = {p:.2g}，{count} 个错位对照），但模型从中学到的规律未能推广到留出区。</translation>
</message>
<message>
<source>Effort alone, which is where people sampled and surveyed, finds nothing new, but would put {capture:.0%} of the deposits in its best 10% (AUC {auc:.2f}).</source>
<translation>仅凭工作程度，即人们采样和测量过的地方，找不到任何新矿床，但其最好的 10% 会包含 {capture:.0%} 的矿床（AUC {auc:.2f}）。</translation>
</message>
<message>
<source>Use this map with care: its scores mean little, since its {count} deposits are too few or too clustered for a firm test.</source>
<translation>请谨慎使用此图：{count} 个矿床太少或过于集中，不足以可靠检验，评分意义不大。</translation>
</message>
<message>
<source>Its {cells:,} deposit cells count as {count}, since neighbours are one mine.</source>
<translation>相邻者属同一矿山，故其 {cells:,} 个矿床像元计为 {count} 个。</translation>
</message>
<message>
<source>nearness to known deposits</source>
<translation>距已知矿床远近</translation>
</message>
<message>
<source>the best single layer</source>
<translation>最佳单一图层</translation>
</message>
<message>
<source>Use this map with care: it beats chance, but does not beat {baselines}.</source>
<translation>请谨慎使用此图：它优于随机，但不优于{baselines}。</translation>
</message>
<message>
<source> or </source>
<translation>或</translation>
</message>
<message>
<source>This map beats chance, but its lead over {baselines} could be luck.</source>
<translation>此图优于随机，但它对{baselines}的领先可能出于偶然。</translation>
</message>
<message>
<source>This map beats chance and every baseline: its best tenth of the ground held {capture:.0%} of the deposits that were hidden from it.</source>
<translation>此图优于随机和所有基准：最有利的 10% 区域包含了 {capture:.0%} 的留出矿床。</translation>
</message>
<message>
<source>Names such as “{name}” cannot be told apart.</source>
<translation>“{name}”之类的名称无法区分。</translation>
</message>
<message>
<source>Letters are lost from the field “{field}” of “{name}”.</source>
<translation>“{name}”的“{field}”字段有字符丢失。</translation>
</message>
<message>
<source>The layer was read in the wrong encoding. Choose the true one, such as GBK or windows-1252, in its Properties &gt; Source, or write it in a .cpg file beside the shapefile.</source>
<translation>读取图层所用的编码有误。请在其“属性 &gt; 源”中选择正确的编码（如 GBK 或 windows-1252），或写入 Shapefile 旁的 .cpg 文件。</translation>
</message>
<message>
<source>“{name}”: {count:,} labels or other points are left out.</source>
<translation>“{name}”：已剔除 {count:,} 个注记或其他点。</translation>
</message>
<message>
<source>“{layer}” has no field called “{name}”. Its fields are: {names}.</source>
<translation>“{layer}”没有名为“{name}”的字段。现有字段：{names}。</translation>
</message>
<message>
<source>No feature of “{name}” passes the filter.</source>
<translation>“{name}”中没有符合筛选条件的要素。</translation>
</message>
<message>
<source>“{name}” has no features.</source>
<translation>“{name}”没有要素。</translation>
</message>
<message>
<source>“{name}” has no polygons.</source>
<translation>“{name}”没有多边形。</translation>
</message>
<message>
<source>“{name}” cannot be read as a vector layer.</source>
<translation>无法将“{name}”作为矢量图层读取。</translation>
</message>
<message>
<source>“{name}” holds several layers: {names}. Say which, by adding |layername= and its name to the path.</source>
<translation>“{name}”包含多个图层：{names}。请在路径后加上 |layername= 和图层名来指定。</translation>
</message>
<message>
<source>No line in “{name}” strikes within {tolerance:g}° of {azimuth:g}°.</source>
<translation>“{name}”中没有走向在 {azimuth:g}° ± {tolerance:g}° 以内的线。</translation>
</message>
<message>
<source>“{name}”: features that cannot be placed in the grid's CRS are left out.</source>
<translation>“{name}”：已剔除无法转换到网格坐标参照系的要素。</translation>
</message>
<message>
<source>“{name}” holds a damaged geometry.</source>
<translation>“{name}”含有损坏的几何图形。</translation>
</message>
<message>
<source>“{name}” has no features with a position. Check its filter and selection; give a table positions with Import assays, or Add Delimited Text Layer.</source>
<translation>“{name}”没有带位置的要素。请检查其筛选条件和选择集；表格可用“导入分析数据”或“添加分隔文本图层”赋予位置。</translation>
</message>
<message>
<source>“{name}”: {count:,} features without geometry are left out.</source>
<translation>“{name}”：已剔除 {count:,} 个没有几何图形的要素。</translation>
</message>
<message>
<source>“{name}”: {count:,} features at 0, 0, far from the rest, are left out.</source>
<translation>“{name}”：已剔除 {count:,} 个位于 0, 0 且远离其余要素的要素。</translation>
</message>
<message>
<source>“{name}” is nowhere near the study area ({gap} away). Check its CRS.</source>
<translation>“{name}”远离研究区（相距 {gap}）。请检查其坐标参照系。</translation>
</message>
<message>
<source>a raster</source>
<translation>栅格</translation>
</message>
<message>
<source>“{path}” holds other layers ({names}), which would be lost. Choose another file, or add a layer to a GeoPackage with Save to GeoPackage.</source>
<translation>“{path}”含有其他图层（{names}），它们将会丢失。请另选文件，或用“保存到 GeoPackage”向 GeoPackage 添加图层。</translation>
</message>
<message>
<source>“{name}” is a table without shapes. End it in .gpkg, .csv or .xlsx.</source>
<translation>“{name}”是没有几何图形的表格。请以 .gpkg、.csv 或 .xlsx 结尾。</translation>
</message>
<message>
<source>“{name}” must be in longitude and latitude, but the layers have no place on the Earth. Assign their CRS, or save it as a GeoPackage.</source>
<translation>“{name}”必须使用经纬度，但图层没有地理定位。请指定其坐标参照系，或另存为 GeoPackage。</translation>
</message>
<message>
<source>Fields in a GPX file</source>
<translation>GPX 文件中的字段</translation>
</message>
<message>
<source>The format of “{path}” is not known. End it in .gpkg, .shp, .csv or .xlsx.</source>
<translation>无法识别“{path}”的格式。请以 .gpkg、.shp、.csv 或 .xlsx 结尾。</translation>
</message>
<message>
<source>A shapefile holds only short texts, so some were cut. A GeoPackage keeps them.</source>
<translation>Shapefile 只能保存短文本，部分内容已被截断。GeoPackage 可完整保存。</translation>
</message>
<message>
<source>Polygons.</source>
<translation>多边形。</translation>
</message>
<message>
<source>The map is the mean of this many draws of non-deposits. The papers draw once.</source>
<translation>预测图取这么多次非矿点抽样的平均。论文中只抽一次。</translation>
</message>
<message>
<source>Lines.</source>
<translation>线。</translation>
</message>
<message>
<source>The elements, separated by commas. Absent ones are left out.</source>
<translation>元素，以逗号分隔。缺少的元素将被略去。</translation>
</message>
<message>
<source>Degrees from north of the faults that matter most.</source>
<translation>最重要的断裂的走向，自北起算的度数。</translation>
</message>
<message>
<source>If off, the run is quicker.</source>
<translation>不勾选则运行更快。</translation>
</message>
<message>
<source>Sides in cells, starting at about the sample spacing.</source>
<translation>边长（像元数），约从样品间距起算。</translation>
</message>
<message>
<source>Singularity windows</source>
<translation>奇异性窗口</translation>
</message>
<message>
<source>First principal component</source>
<translation>第一主成分</translation>
</message>
<message>
<source>Biplot</source>
<translation>双标图</translation>
</message>
<message>
<source>Distance to intrusions</source>
<translation>到侵入岩体的距离</translation>
</message>
<message>
<source>Spearman correlation</source>
<translation>斯皮尔曼相关</translation>
</message>
<message>
<source>Matrix</source>
<translation>矩阵</translation>
</message>
<message>
<source>Fault kernel density</source>
<translation>断裂核密度</translation>
</message>
<message>
<source>Fault line density</source>
<translation>断裂线密度</translation>
</message>
<message>
<source>Stack RF, SVM and MaxEnt</source>
<translation>堆叠 RF、SVM 和 MaxEnt</translation>
</message>
<message>
<source>Models</source>
<translation>模型</translation>
</message>
<message>
<source>Interpolate pathfinders</source>
<translation>指示元素插值</translation>
</message>
<message>
<source>Distance to faults of one strike</source>
<translation>到某一走向断裂的距离</translation>
</message>
<message>
<source>Of the Earth's field. Give 90 for a grid that is already reduced, or is not magnetic.</source>
<translation>地磁场的倾角。网格已化极或不是磁测数据时填 90。</translation>
</message>
<message>
<source>A total-field magnetic grid, which is reduced to the pole. Convert a Geosoft .grd file first, with Import Geosoft grid (prospectivity:importgrid).</source>
<translation>总场磁测网格，将作化极处理。Geosoft .grd 文件请先用“导入 Geosoft 网格”（prospectivity:importgrid）转换。</translation>
</message>
<message>
<source>Balance of ore elements</source>
<translation>成矿元素平衡</translation>
</message>
<message>
<source>Interpolate all elements</source>
<translation>全部元素插值</translation>
</message>
<message>
<source>Stratigraphic entropy</source>
<translation>地层组合熵</translation>
</message>
<message>
<source>Distance to faults</source>
<translation>到断裂的距离</translation>
</message>
<message>
<source>Ground low in ore elements</source>
<translation>成矿元素低值区</translation>
</message>
<message>
<source>Three SVMs, by particle swarm</source>
<translation>三个 SVM（粒子群寻优）</translation>
</message>
<message>
<source>Ranks of the balance</source>
<translation>平衡值的秩</translation>
</message>
</context>
</TS>
