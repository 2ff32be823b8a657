<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<!-- Model-translated; not yet reviewed by a native speaker. -->
<context>
<name>prospectivity</name>
<message>
<source>Import assays</source>
<translation>导入分析数据</translation>
</message>
<message>
<source>Reads a CSV, text or spreadsheet file as points with clean numbers. It copes with titles, several header rows, semicolons and decimal commas.
A value below detection (&lt;0.2, -0.2, bdl) becomes half the limit; codes such as -9999 and NSS become missing. The log and the summary count every change.
It also turns any other table with coordinates, such as a list of deposits, into points.</source>
<translation>将 CSV、文本或电子表格文件读为点，并整理其中的数值。可处理标题、多行表头、分号和小数逗号。
低于检出限的值（&lt;0.2、-0.2、bdl）取检出限的一半；-9999、NSS 等代码视为缺失。日志和汇总表会统计每项改动。
也可将其他带坐标的表格（如矿床列表）转为点。</translation>
</message>
<message>
<source>Tables</source>
<translation>表格</translation>
</message>
<message>
<source>Table</source>
<translation>表格</translation>
</message>
<message>
<source>The file as the laboratory or the survey saved it.</source>
<translation>实验室或调查单位保存的原始文件。</translation>
</message>
<message>
<source>CRS</source>
<translation>坐标参照系</translation>
</message>
<message>
<source>The CRS that the table's coordinates are in.</source>
<translation>表中坐标所用的坐标参照系。</translation>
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
<source>Sheet</source>
<translation>工作表</translation>
</message>
<message>
<source>A spreadsheet's sheet, by name. If empty, the largest with coordinates.</source>
<translation>电子表格中工作表的名称。留空则取含坐标的最大工作表。</translation>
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
<source>Decimal mark</source>
<translation>小数点符号</translation>
</message>
<message>
<source>Needed only if a number such as 1,234 can be read two ways.</source>
<translation>仅当 1,234 之类的数有两种读法时才需设置。</translation>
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
<source>Samples</source>
<translation>样品</translation>
</message>
<message>
<source>Points, with the columns under their own names.</source>
<translation>点，各列保留原名。</translation>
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
<source>Association</source>
<translation>元素组合</translation>
</message>
<message>
<source>Its elements, separated by commas, such as Au, As, Sb.</source>
<translation>组合中的元素，用英文逗号分隔，如 Au, As, Sb。</translation>
</message>
<message>
<source>Against</source>
<translation>对比元素</translation>
</message>
<message>
<source>The elements to compare with. If empty, all the others.</source>
<translation>用于对比的元素。留空则取其余全部元素。</translation>
</message>
<message>
<source>Balance</source>
<translation>平衡值</translation>
</message>
<message>
<source>High where the association is enriched.</source>
<translation>元素组合富集处为高值。</translation>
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
<source>Components</source>
<translation>主成分数</translation>
</message>
<message>
<source>How many to keep.</source>
<translation>保留的个数。</translation>
</message>
<message>
<source>Principal components</source>
<translation>主成分</translation>
</message>
<message>
<source>A band for each component.</source>
<translation>每个主成分一个波段。</translation>
</message>
<message>
<source>The biplot, the scree plot and the loadings.</source>
<translation>双标图、碎石图和载荷。</translation>
</message>
<message>
<source>Scores</source>
<translation>得分</translation>
</message>
<message>
<source>The samples, with their score on each component.</source>
<translation>样品及其在各主成分上的得分。</translation>
</message>
<message>
<source>Loadings</source>
<translation>载荷</translation>
</message>
<message>
<source>A row for each element.</source>
<translation>每个元素一行。</translation>
</message>
<message>
<source>Study grid</source>
<translation>研究区网格</translation>
</message>
<message>
<source>Any raster in a projected CRS. The output takes its cells; those without data are outside the study area.</source>
<translation>任一采用投影坐标参照系的栅格。输出沿用其像元；无数据的像元在研究区之外。</translation>
</message>
<message>
<source>Evidence</source>
<translation>证据层</translation>
</message>
<message>
<source>Rasters in any CRS and of any cell size. Every band is used.</source>
<translation>栅格，坐标参照系和像元大小不限。所有波段均会使用。</translation>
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
<source>Known deposits</source>
<translation>已知矿床</translation>
</message>
<message>
<source>Points, or polygons that are one deposit each.</source>
<translation>点，或各代表一个矿床的多边形。</translation>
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
<source>Random seed</source>
<translation>随机种子</translation>
</message>
<message>
<source>The same inputs and seed give the same result.</source>
<translation>输入和种子相同，结果就相同。</translation>
</message>
<message>
<source>Cell size</source>
<translation>像元大小</translation>
</message>
<message>
<source>In metres. If not set, it is chosen from the data.</source>
<translation>单位为米。未设置则根据数据选定。</translation>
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
<source>Radius</source>
<translation>半径</translation>
</message>
<message>
<source>In metres. If not set, about twice the features' spacing.</source>
<translation>单位为米。未设置则约取要素间距的两倍。</translation>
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
<source>Unit field</source>
<translation>地质单元字段</translation>
</message>
<message>
<source>The field that names each polygon's unit. Empty means unmapped.</source>
<translation>记录各多边形所属地质单元的字段。空值表示未填图。</translation>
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
<source>Needed only if the raster has several.</source>
<translation>仅当栅格有多个波段时才需设置。</translation>
</message>
<message>
<source>Band</source>
<translation>波段</translation>
</message>
<message>
<source>The raster has only {count} bands.</source>
<translation>该栅格只有 {count} 个波段。</translation>
</message>
<message>
<source>Points with a column for each element.</source>
<translation>点，每个元素一列。</translation>
</message>
<message>
<source>Or gridded elements</source>
<translation>或已网格化的元素</translation>
</message>
<message>
<source>Rasters of concentrations, in place of samples.</source>
<translation>含量栅格，用于代替样品。</translation>
</message>
<message>
<source>Give either samples or gridded elements.</source>
<translation>请提供样品或已网格化的元素，二者择一。</translation>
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
<source>Threshold</source>
<translation>阈值</translation>
</message>
<message>
<source>Pairs that correlate this strongly, either way, are flagged.</source>
<translation>正相关或负相关达到此强度的波段对会被标出。</translation>
</message>
<message>
<source>Correlations</source>
<translation>相关系数</translation>
</message>
<message>
<source>A row for each pair, the strongest first.</source>
<translation>每对波段一行，相关最强的在前。</translation>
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
<source>Writes a synthetic gold district to practise on: faults, intrusions, geology, stream-sediment assays, magnetics, and deposits that follow from them. None of it is real.
Open the QGIS project in the folder, then run Make a prospectivity map.</source>
<translation>生成一个供练习用的模拟金矿集区：断裂、侵入岩体、地质图、水系沉积物分析数据、磁测数据，以及受其控制的矿床。全部为虚构。
打开文件夹中的 QGIS 工程，再运行“制作成矿远景预测图”。</translation>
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
<source>Lines or points</source>
<translation>线或点</translation>
</message>
<message>
<source>Faults, lineaments, dykes or occurrences.</source>
<translation>断裂、线性构造、岩脉或矿点。</translation>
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
<source>Features</source>
<translation>要素</translation>
</message>
<message>
<source>Faults, intrusions or any other geometry.</source>
<translation>断裂、侵入岩体或其他任意几何图形。</translation>
</message>
<message>
<source>Measure to contacts</source>
<translation>量至接触带</translation>
</message>
<message>
<source>Measure to the polygons' edges, from inside too.</source>
<translation>量至多边形的边界，内部也如此。</translation>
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
<source>Recommended ensemble</source>
<translation>推荐的集成模型</translation>
</message>
<message>
<source>Learns where deposits lie from each band and its surroundings, with randomised trees and a linear discriminant. It needs no tuning, and copes with categories and gaps.
It is tested on blocks of hidden ground against chance, nearness to deposits, the best single layer and a decoy. The report gives the verdict.</source>
<translation>用随机化树和线性判别，从各波段及其邻域学习矿床的分布规律。无需调参，可处理类别数据和数据空缺。
模型在分块的留出区上检验，并与随机、距矿床远近、最佳单一图层和错位对照相比较。报告会给出结论。</translation>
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
<source>Classes</source>
<translation>分级</translation>
</message>
<message>
<source>The papers use four.</source>
<translation>论文中分为四级。</translation>
</message>
<message>
<source>From 1, the lowest.</source>
<translation>从 1（最低）开始。</translation>
</message>
<message>
<source>Table of classes</source>
<translation>分级表</translation>
</message>
<message>
<source>Each class's bounds and area.</source>
<translation>各级的界限和面积。</translation>
</message>
<message>
<source>The map of classes, the C-A plot and the table.</source>
<translation>分级图、C-A 图和表格。</translation>
</message>
<message>
<source>“{name}” is constant, so it has no classes.</source>
<translation>“{name}”为常量，无法分级。</translation>
</message>
<message>
<source>Fuzzy overlay</source>
<translation>模糊叠加</translation>
</message>
<message>
<source>Maps ground with no known deposit from what you know. Each band is turned into a membership from 0 to 1, and an operator combines them.
By default high values are favourable, except for distances and singularities; the best quarter of each band is above 0.5. The log gives the values used. Nothing tests this map: it is as good as your choices.</source>
<translation>依据已有认识，对没有已知矿床的地区进行预测。各波段先转为 0 到 1 的隶属度，再用算子合成。
默认高值有利，距离和奇异性除外；各波段最有利的四分之一高于 0.5。日志会列出所用的值。此图未经任何检验：好坏取决于您的选择。</translation>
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
<source>A row for each band that should not take the default. The function is large, small, near or linear; the midpoint is in the band's unit; an empty cell follows from the data.</source>
<translation>不采用默认设置的波段各占一行。函数为 large、small、near 或 linear；中点采用该波段的单位；空单元格根据数据确定。</translation>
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
<source>Operator</source>
<translation>算子</translation>
</message>
<message>
<source>And takes the least membership, Or the greatest. Gamma lies between Product and Sum.</source>
<translation>“模糊与”取最小隶属度，“模糊或”取最大隶属度。Gamma 介于“模糊积”与“模糊和”之间。</translation>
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
<source>Map the SVM on</source>
<translation>成图所用 SVM 的输入</translation>
</message>
<message>
<source>All three are tested; this one is mapped.</source>
<translation>三者都会检验；用此项成图。</translation>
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
<source>Find C and gamma by particle swarm. If off, they take their usual values.</source>
<translation>用粒子群寻找 C 和 gamma。关闭则取常用值。</translation>
</message>
<message>
<source>Makes the cells that all evidence will share, from an outline or an extent. Cells outside the outline have no data.
If the input is in degrees or Web Mercator, a UTM zone or an equal-area CRS is chosen, so that lengths and areas are true.</source>
<translation>根据边界或范围，生成所有证据层共用的像元。边界以外的像元无数据。
若输入以度为单位或采用 Web 墨卡托，则选用 UTM 分带或等积坐标参照系，使长度和面积符合实际。</translation>
</message>
<message>
<source>Study area</source>
<translation>研究区</translation>
</message>
<message>
<source>Polygons that outline the ground to map.</source>
<translation>圈定预测范围的多边形。</translation>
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
<source>The study area is used, and the extent is not.</source>
<translation>已使用研究区，未使用范围。</translation>
</message>
<message>
<source>The extent has no CRS, and may be in degrees. End it with one: [EPSG:4326]</source>
<translation>该范围没有坐标参照系，且可能以度为单位。请在末尾注明，如：[EPSG:4326]</translation>
</message>
<message>
<source>Extent</source>
<translation>范围</translation>
</message>
<message>
<source>Give a study area or an extent.</source>
<translation>请提供研究区或范围。</translation>
</message>
<message>
<source>Interpolate samples</source>
<translation>样品插值</translation>
</message>
<message>
<source>Grids many elements at once by inverse-distance weighting of the nearest samples that have each one. Repeats at one position are averaged, and ground far from every sample is left without data.
Concentrations are averaged as logarithms, and values below detection are read as Import assays reads them.</source>
<translation>一次将多个元素网格化：对含该元素的最近样品作反距离加权。同一位置的重复样取平均，远离所有样品处留为无数据。
含量取对数后平均，低于检出限的值按“导入分析数据”的方式读取。</translation>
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
<source>Power</source>
<translation>幂</translation>
</message>
<message>
<source>The higher it is, the more the nearest sample dominates.</source>
<translation>值越大，最近样品的影响越大。</translation>
</message>
<message>
<source>Neighbours</source>
<translation>邻近样品数</translation>
</message>
<message>
<source>How many samples each cell draws on.</source>
<translation>每个像元使用的样品数。</translation>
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
<source>Interpolated elements</source>
<translation>插值后的元素</translation>
</message>
<message>
<source>A band for each field, in the field's unit.</source>
<translation>每个字段一个波段，单位与字段相同。</translation>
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
<source>Faults</source>
<translation>断裂</translation>
</message>
<message>
<source>Lines. Merge several layers first to find the crossings between them.</source>
<translation>线。要查找多个图层之间的交点，请先合并图层。</translation>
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
<source>Intersections</source>
<translation>交点</translation>
</message>
<message>
<source>A point at each junction.</source>
<translation>每个交点处一个点。</translation>
</message>
<message>
<source>Junctions found: {count:,}.</source>
<translation>找到的交点数：{count:,}。</translation>
</message>
<message>
<source>Make a prospectivity map</source>
<translation>制作成矿远景预测图</translation>
</message>
<message>
<source>Goes from raw layers to a probability map, classes, ranked targets and a report that says how far to trust them.
Give the known deposits and any of faults, intrusions, geology, samples and rasters. The layers may be in any CRS. Cell size, radii and windows are chosen from the data, and the report lists them.
Read the verdict at the top of the report before you use the map.</source>
<translation>从原始图层得到概率图、分级、排序的靶区，以及说明其可信程度的报告。
请提供已知矿床，以及断裂、侵入岩体、地质图、样品和栅格中的任意几种。图层的坐标参照系不限。像元大小、半径和窗口根据数据选定，并在报告中列出。
用图之前，请先阅读报告开头的结论。</translation>
</message>
<message>
<source>Layers of lines. Each gives a distance and two densities; together they give crossings.</source>
<translation>线图层。每个图层生成一个距离和两个密度；各图层共同生成交点。</translation>
</message>
<message>
<source>Intrusions</source>
<translation>侵入岩体</translation>
</message>
<message>
<source>Layers of intrusions or dykes. Each gives the distance to its contacts.</source>
<translation>侵入岩体或岩脉图层。每个图层生成到其接触带的距离。</translation>
</message>
<message>
<source>A geological map. It gives units, contacts and entropy.</source>
<translation>地质图。用于生成地质单元、接触带和熵。</translation>
</message>
<message>
<source>Geophysics and other rasters</source>
<translation>物探及其他栅格</translation>
</message>
<message>
<source>Polygons. If not given, the ground where the samples and rasters have data, or else the hull of the other layers.</source>
<translation>多边形。若未提供，则取样品和栅格有数据的区域，否则取其他图层的外包范围。</translation>
</message>
<message>
<source>Stacking (Beishan paper)</source>
<translation>堆叠集成（北山论文）</translation>
</message>
<message>
<source>GBDT-SVM (Lhasa paper)</source>
<translation>GBDT-SVM（拉萨论文）</translation>
</message>
<message>
<source>Method</source>
<translation>方法</translation>
</message>
<message>
<source>The ensemble usually finds the most unseen deposits.</source>
<translation>集成模型找到的未见过的矿床通常最多。</translation>
</message>
<message>
<source>The elements for singularity and the balance, separated by commas. If empty, those of gold: Au, As, Hg, Sb, Cu.</source>
<translation>用于奇异性和元素平衡的元素，用英文逗号分隔。留空则用金的指示元素：Au, As, Hg, Sb, Cu。</translation>
</message>
<message>
<source>Pathfinders</source>
<translation>指示元素</translation>
</message>
<message>
<source>The best 5% of the ground as ranked polygons, each with its reasons.</source>
<translation>最有利的 5% 区域，以排序的多边形给出，各附圈定依据。</translation>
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
<source>Only the recommended ensemble can use closeness to deposits.</source>
<translation>只有“推荐的集成模型”能使用与矿床的邻近程度。</translation>
</message>
<message>
<source>Give either a study grid, or a study area and a cell size.</source>
<translation>请提供研究区网格，或提供研究区和像元大小，二者择一。</translation>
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
<source>Non-deposits per deposit</source>
<translation>每个矿床对应的非矿点数</translation>
</message>
<message>
<source>The papers draw as many as there are deposits.</source>
<translation>论文中抽取的数量与矿床数相同。</translation>
</message>
<message>
<source>Keep away from</source>
<translation>避开的要素</translation>
</message>
<message>
<source>Features, such as faults, that non-deposits stay clear of.</source>
<translation>非矿点要避开的要素，如断裂。</translation>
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
<source>Helps near mines, but draws halos where people have already looked.</source>
<translation>在矿山附近有帮助，但会在已勘查过的地方形成晕圈。</translation>
</message>
<message>
<source>Also use closeness to known deposits</source>
<translation>同时使用与已知矿床的邻近程度</translation>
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
<source>Every model's probability</source>
<translation>各模型的概率</translation>
</message>
<message>
<source>A band for each model compared.</source>
<translation>每个参与比较的模型一个波段。</translation>
</message>
<message>
<source>Metrics</source>
<translation>评价指标</translation>
</message>
<message>
<source>Every score, for scripts.</source>
<translation>全部评分，供脚本使用。</translation>
</message>
<message>
<source>Saved model</source>
<translation>已保存的模型</translation>
</message>
<message>
<source>To apply to another area or to newer data.</source>
<translation>可应用于其他地区或更新的数据。</translation>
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
<source>Apply a saved model</source>
<translation>应用已保存的模型</translation>
</message>
<message>
<source>Maps another area, or newer data, with a saved model. Bands are matched by name, and categories by their names.
The model's scores held where it was trained. Ask for the novelty raster to see where the new ground is unlike that.</source>
<translation>用已保存的模型对其他地区或更新的数据成图。波段和类别均按名称匹配。
模型的评分只在其训练地区成立。可输出新异度栅格，查看新地区哪些地方与之不同。</translation>
</message>
<message>
<source>A file that one of the models saved.</source>
<translation>由某个模型保存的文件。</translation>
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
<source>Local singularity</source>
<translation>局部奇异性</translation>
</message>
<message>
<source>Gives Cheng's singularity index α, which brings out weak anomalies whatever their background. Below 2 is local enrichment, and above 2 depletion.
Start the windows at about the sample spacing: smaller ones only map the interpolation's bull's-eyes.</source>
<translation>计算成秋明的奇异性指数 α，无论背景高低都能突出弱异常。小于 2 为局部富集，大于 2 为亏损。
窗口宜从样品间距左右起算：更小的窗口只会反映插值产生的“牛眼”。</translation>
</message>
<message>
<source>A raster of concentrations, not of their logarithms. Every band is used.</source>
<translation>含量栅格，而非含量的对数。所有波段均会使用。</translation>
</message>
<message>
<source>Windows</source>
<translation>窗口</translation>
</message>
<message>
<source>The windows' sides in cells: odd numbers, separated by commas.</source>
<translation>各窗口的边长，以像元计：奇数，用英文逗号分隔。</translation>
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
<source>Fit of the power law</source>
<translation>幂律拟合优度</translation>
</message>
<message>
<source>r² for each band, from 0 to 1.</source>
<translation>各波段的 r²，从 0 到 1。</translation>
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
<source>Ranked targets</source>
<translation>靶区排序</translation>
</message>
<message>
<source>Outlines the connected patches of the best ground, and ranks them by their highest score.
With the deposits, targets that hold none are drawn in blue. With the saved model and its evidence, each target gets its reasons.</source>
<translation>圈出最有利区域的连通斑块，并按其最高得分排序。
提供矿床后，不含矿床的靶区以蓝色显示。提供已保存的模型及其证据层后，各靶区会附上圈定依据。</translation>
</message>
<message>
<source>Probability or other score</source>
<translation>概率或其他得分</translation>
</message>
<message>
<source>Area budget (%)</source>
<translation>面积上限（%）</translation>
</message>
<message>
<source>The most of the ground that the targets may cover.</source>
<translation>靶区最多可占的面积比例。</translation>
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
<source>The model that made the raster, for the reasons.</source>
<translation>生成该栅格的模型，用于给出圈定依据。</translation>
</message>
<message>
<source>Polygons, the best first.</source>
<translation>多边形，最佳的在前。</translation>
</message>
<message>
<source>The reasons need both the saved model and its evidence.</source>
<translation>给出圈定依据需要同时提供已保存的模型及其证据层。</translation>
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
<source>Units</source>
<translation>地质单元</translation>
</message>
<message>
<source>Codes from 1, in the order of the units' names.</source>
<translation>代码从 1 开始，按单元名称排序。</translation>
</message>
<message>
<source>Score a map against deposits</source>
<translation>用矿床评价预测图</translation>
</message>
<message>
<source>Ranks deposits among the cells of any raster, from any tool, and gives the AUC and the share of deposits in the best 10% of the ground, with intervals.
It is a fair test only if these deposits did not help to make the map.</source>
<translation>求矿床在任意栅格（可来自任何工具）各像元中的排位，给出 AUC 和最有利 10% 区域内的矿床占比，并附置信区间。
只有这些矿床未参与制图，检验才算公正。</translation>
</message>
<message>
<source>The verdict, the map and the capture curve.</source>
<translation>结论、预测图和捕获曲线。</translation>
</message>
<message>
<source>deposits</source>
<translation>矿床</translation>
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
<source>W+, W−, the contrast and its studentised value, for each class of each band.</source>
<translation>各波段每一类的 W+、W−、反差及其学生化值。</translation>
</message>
<message>
<source>Weights</source>
<translation>权重</translation>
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
<source>4. Models</source>
<translation>4. 模型</translation>
</message>
<message>
<source>5. Targets</source>
<translation>5. 靶区</translation>
</message>
<message>
<source>Cancelled. No file was changed.</source>
<translation>已取消。未更改任何文件。</translation>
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
<source>{name} must be a number.</source>
<translation>{name}必须是数字。</translation>
</message>
<message>
<source>“{name}” is not a vector layer.</source>
<translation>“{name}”不是矢量图层。</translation>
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
<source>The layer for {name} cannot be opened: {value}</source>
<translation>无法打开“{name}”的图层：{value}</translation>
</message>
<message>
<source>This needs Python packages that QGIS lacks: {packages}. Choose Plugins &gt; Mineral Prospectivity &gt; Install missing libraries, or run this command:</source>
<translation>此操作需要 QGIS 缺少的 Python 包：{packages}。请选择“插件 &gt; 成矿远景预测 &gt; 安装缺少的库”，或运行以下命令：</translation>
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
<source>“{name}” holds several layers, and “{table}” is used. To choose another, add |layername= and its name to the path.</source>
<translation>“{name}”含多个图层，已使用“{table}”。要选其他图层，请在路径后加上 |layername= 和图层名称。</translation>
</message>
<message>
<source>“{name}” is not a raster.</source>
<translation>“{name}”不是栅格。</translation>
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
<source>The filter cannot be used: {reason}</source>
<translation>筛选条件无法使用：{reason}</translation>
</message>
<message>
<source>Rasters are written as GeoTIFF: end “{path}” in .tif.</source>
<translation>栅格以 GeoTIFF 格式写出：请让“{path}”以 .tif 结尾。</translation>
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
<source>Deposit</source>
<translation>矿床</translation>
</message>
<message>
<source>Non-deposit</source>
<translation>非矿点</translation>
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
<source>The format of “{path}” is not known. End it in .gpkg, .shp, .csv or .xlsx.</source>
<translation>无法识别“{path}”的格式。请以 .gpkg、.shp、.csv 或 .xlsx 结尾。</translation>
</message>
<message>
<source>“{path}” holds other layers ({names}), which would be lost. Choose another file, or add a layer to a GeoPackage with Save to GeoPackage.</source>
<translation>“{path}”含有其他图层（{names}），它们将会丢失。请另选文件，或用“保存到 GeoPackage”向 GeoPackage 添加图层。</translation>
</message>
<message>
<source>“{style}” may style another file, so “{name}” is saved without a style.</source>
<translation>“{style}”可能是另一文件的样式，因此保存“{name}”时未带样式。</translation>
</message>
<message>
<source>“{name}” cannot be written. Is the disk full?</source>
<translation>无法写入“{name}”。磁盘是否已满？</translation>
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
<source>The weights in “{field}” must be numbers, and none may be negative.</source>
<translation>“{field}”中的权重必须是数字，且不能为负。</translation>
</message>
<message>
<source>“{name}”: {count:,} features without a weight are left out.</source>
<translation>“{name}”：已剔除 {count:,} 个没有权重的要素。</translation>
</message>
<message>
<source>The membership of “{name}” has “{text}” where a number belongs.</source>
<translation>“{name}”的隶属度设置中，应填数字处填了“{text}”。</translation>
</message>
<message>
<source>“{name}” is left out: it is empty, constant, or has unordered categories.</source>
<translation>已剔除“{name}”：它为空、为常量或含无序类别。</translation>
</message>
<message>
<source>“{name}”: membership {function}, midpoint {midpoint:.4g}, spread {spread:.4g}.</source>
<translation>“{name}”：隶属函数 {function}，中点 {midpoint:.4g}，展布 {spread:.4g}。</translation>
</message>
<message>
<source>No band is left to combine.</source>
<translation>没有可合成的波段。</translation>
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
<source>“{path}” is not a file. Give the output a file name.</source>
<translation>“{path}”不是文件。请为输出指定文件名。</translation>
</message>
<message>
<source>A file could not be read or written: {reason}</source>
<translation>无法读取或写入文件：{reason}</translation>
</message>
<message>
<source>“{path}” is also an input or another output. Choose another name.</source>
<translation>“{path}”同时也是输入或另一输出。请另选名称。</translation>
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
<source>“{name}” holds only &lt; or &gt;, which count only in a number's own cell.</source>
<translation>“{name}”只含 &lt; 或 &gt;，这些符号须与数字在同一单元格中才有效。</translation>
</message>
<message>
<source>“{name}” looks like signed measurements, and is kept as it is.</source>
<translation>“{name}”似为有正负的测量值，保持原样。</translation>
</message>
<message>
<source>Commas are read as decimal marks. If they mark thousands, set Decimal mark.</source>
<translation>逗号按小数点读取。若它是千位分隔符，请设置“小数点符号”。</translation>
</message>
<message>
<source>“{old}” is renamed “{new}”, as another name differs from it only in case.</source>
<translation>“{old}”已重命名为“{new}”，因为另一名称与它仅大小写不同。</translation>
</message>
<message>
<source>In {count:,} rows several elements are 0 together: taken as not analysed.</source>
<translation>有 {count:,} 行中多个元素同时为 0：视为未分析。</translation>
</message>
<message>
<source>“{name}” is not one of these, or could mean several: {names}.</source>
<translation>“{name}”不在下列名称中，或可能对应其中多个：{names}。</translation>
</message>
<message>
<source>Ground more than {distance} from a sample is left without geochemistry.</source>
<translation>距样品超过 {distance} 的区域没有地球化学数据。</translation>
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
<source>Singularity needs at least two different window sizes.</source>
<translation>奇异性分析至少需要两种不同的窗口大小。</translation>
</message>
<message>
<source>“{name}” holds negative values or categories. Singularity needs concentrations, not their logarithms or scores.</source>
<translation>“{name}”含负值或类别。奇异性分析需要含量，而非其对数或得分。</translation>
</message>
<message>
<source>“{name}” has no points.</source>
<translation>“{name}”没有点。</translation>
</message>
<message>
<source>Bands</source>
<translation>波段数</translation>
</message>
<message>
<source>The field “{field}” of “{name}” cannot be used: {reason}.</source>
<translation>“{name}”的字段“{field}”无法使用：{reason}。</translation>
</message>
<message>
<source>better detected in another column</source>
<translation>另一列的检出情况更好</translation>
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
<source>Values below detection, taken at half the limit: {counts}.</source>
<translation>低于检出限的值，取检出限的一半：{counts}。</translation>
</message>
<message>
<source>Values over the upper limit, taken at that limit: {counts}.</source>
<translation>超过测定上限的值，取该上限：{counts}。</translation>
</message>
<message>
<source>Values below a limit too high to tell anything, taken as missing: {counts}.</source>
<translation>低于检出限但检出限过高而无意义的值，视为缺失：{counts}。</translation>
</message>
<message>
<source>Missing values: {counts}.</source>
<translation>缺失值：{counts}。</translation>
</message>
<message>
<source>“{name}”: text that is no number is taken as missing, such as {texts}.</source>
<translation>“{name}”：非数字的文本视为缺失，如 {texts}。</translation>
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
<source>Cells of {size} would make {cells:,} cells; the limit is {limit:,}. Cell size is in metres: {better} would do.</source>
<translation>像元大小为 {size} 时将有 {cells:,} 个像元，而上限为 {limit:,}。像元大小的单位为米：取 {better} 即可。</translation>
</message>
<message>
<source>{what}: {count:,.0f} is more than the limit of {limit:,}.</source>
<translation>{what}：{count:,.0f} 超过了上限 {limit:,}。</translation>
</message>
<message>
<source>Several bands are called “{name}”, so the model cannot tell which is meant.</source>
<translation>有多个波段名为“{name}”，模型无法区分。</translation>
</message>
<message>
<source>The model needs a band called “{name}”. It was trained on: {names}.</source>
<translation>模型需要名为“{name}”的波段。其训练所用的波段为：{names}。</translation>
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
<source>Bytes in the unpacked model</source>
<translation>模型解压后的字节数</translation>
</message>
<message>
<source>“{name}” was saved by a newer version of the plugin. Update it.</source>
<translation>“{name}”由更新版本的插件保存。请更新插件。</translation>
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
<source>“{name}” cannot serve as the grid: it is rotated, or its CRS ({crs}) is not in true lengths. Make one with the Study grid algorithm (prospectivity:grid).</source>
<translation>“{name}”不能用作网格：它有旋转，或其坐标参照系（{crs}）不反映真实长度。请用“研究区网格”算法（prospectivity:grid）生成网格。</translation>
</message>
<message>
<source>No evidence was given. Choose at least one raster.</source>
<translation>未提供证据层。请至少选择一个栅格。</translation>
</message>
<message>
<source>“{name}” lies outside the study area. Check its CRS, or leave it out.</source>
<translation>“{name}”位于研究区之外。请检查其坐标参照系，或不使用它。</translation>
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
<source>A window's side must be an odd number of cells, and {side} is not.</source>
<translation>窗口边长必须是奇数个像元，而 {side} 不是。</translation>
</message>
<message>
<source>Cells along a window's side</source>
<translation>窗口边长的像元数</translation>
</message>
<message>
<source>“{name}” has no value anywhere in the study area. Check that the layers overlap and that each has the right CRS.</source>
<translation>“{name}”在研究区内没有任何值。请检查各图层是否重叠，坐标参照系是否正确。</translation>
</message>
<message>
<source>“{name}”: cells of {value:.0f} are taken as no data.</source>
<translation>“{name}”：值为 {value:.0f} 的像元视为无数据。</translation>
</message>
<message>
<source>“{name}” is a picture, a web map or has no position: it holds no measurements on the ground. Use the grid of values that it was drawn from.</source>
<translation>“{name}”是图片、网络地图或没有位置信息：不含实地测量值。请使用绘制它所用的数值网格。</translation>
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
<source>Fall in AUC</source>
<translation>AUC 降幅</translation>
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
<source>Best targets</source>
<translation>最佳靶区</translation>
</message>
<message>
<source>The learners' settings</source>
<translation>学习器的设置</translation>
</message>
<message>
<source>Model</source>
<translation>模型</translation>
</message>
<message>
<source>Settings</source>
<translation>设置</translation>
</message>
<message>
<source>The forest kept these bands, the most important first: {names}.</source>
<translation>随机森林保留了以下波段，最重要的在前：{names}。</translation>
</message>
<message>
<source>The particle swarm's search for C and gamma, on the training rows.</source>
<translation>粒子群在训练样本上搜索 C 和 gamma 的过程。</translation>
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
<source>The bands repeat each other, so high probabilities are overstated. Remove correlated bands.</source>
<translation>各波段信息重复，因此高概率值被高估。请去掉相关的波段。</translation>
</message>
<message>
<source>Relative probability by the {model} model, over {area:,.0f} km². It ranks the ground as if deposits were as common as barren cells: it is not the chance of a mine.</source>
<translation>{model} 模型给出的相对概率，覆盖 {area:,.0f} km²。它假定矿床与无矿像元一样多，据此对各处排序：并非找到矿的概率。</translation>
</message>
<message>
<source>The classes.</source>
<translation>分级图。</translation>
</message>
<message>
<source>Coverage</source>
<translation>覆盖率</translation>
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
<source>Where to look</source>
<translation>去哪里找矿</translation>
</message>
<message>
<source>The best {share:.1%} of the ground falls into {count:,} targets, of which {new:,} hold no known deposit. These are the best, then the best new ones, each at its highest cell. The known deposits in them trained the model.</source>
<translation>最有利的 {share:.1%} 区域分为 {count:,} 个靶区，其中 {new:,} 个不含已知矿床。以下先列最佳靶区，再列最佳新靶区，位置均取其最高值像元。靶区内的已知矿床参与了模型训练。</translation>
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
<source>none within
{distance}</source>
<translation>{distance}
以内没有</translation>
</message>
<message>
<source>Rank</source>
<translation>排名</translation>
</message>
<message>
<source>Area (km²)</source>
<translation>面积（km²）</translation>
</message>
<message>
<source>Peak</source>
<translation>峰值</translation>
</message>
<message>
<source>Why</source>
<translation>圈定依据</translation>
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
<source>Skill on hidden ground</source>
<translation>留出区上的预测能力</translation>
</message>
<message>
<source>The area was cut into blocks of {side} and dealt into {count} folds. Each fold in turn was hidden, with a gap of {gap} around it; the model was built again without it; and its deposits were ranked among all of its cells.</source>
<translation>全区划分为边长 {side} 的区块，并分成 {count} 折。每一折轮流留出，周围留有 {gap} 的间隔；不用该折重新建模；再求该折的矿床在其全部像元中的排位。</translation>
</message>
<message>
<source>Hidden deposits captured by the best of the ground, with the 95% interval. The right panel enlarges the first fifth.</source>
<translation>最有利区域捕获的留出矿床，附 95% 置信区间。右图放大了前五分之一。</translation>
</message>
<message>
<source>The decoy is the same model on evidence slid to the wrong place: only the lead over it comes from geology. The best single layer was most often “{name}”.</source>
<translation>错位对照是把证据层平移到错误位置后的同一模型：只有领先于它的部分才来自地质因素。最佳单一图层最常为“{name}”。</translation>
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
<source>Precision</source>
<translation>精确率</translation>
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
<source>The papers' test</source>
<translation>论文的检验</translation>
</message>
<message>
<source>Hidden ground</source>
<translation>留出区</translation>
</message>
<message>
<source>ROC curves.</source>
<translation>ROC 曲线。</translation>
</message>
<message>
<source>What the model uses</source>
<translation>模型依据什么</translation>
</message>
<message>
<source>The fall in AUC on hidden ground when a band is shuffled. Bands that repeat each other share their importance.</source>
<translation>随机打乱某一波段后，留出区上 AUC 的降幅。信息重复的波段会分摊重要性。</translation>
</message>
<message>
<source>The mean probability as each leading band takes its range of values and the others stay as they are. Distances are in metres.</source>
<translation>各主要波段在其取值范围内变化、其他波段不变时的平均概率。距离单位为米。</translation>
</message>
<message>
<source>Each model's share of the area in its own classes:</source>
<translation>各模型按自身分级的面积占比：</translation>
</message>
<message>
<source>Made on {date} with Mineral Prospectivity {version}.</source>
<translation>由成矿远景预测 {version} 于 {date} 生成。</translation>
</message>
<message>
<source>Cells of {size}; coordinates in {crs}.</source>
<translation>像元大小为 {size}；坐标参照系为 {crs}。</translation>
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
<source>Element</source>
<translation>元素</translation>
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
<source>Every band of the evidence is constant over the study area.</source>
<translation>证据层的所有波段在研究区内均为常量。</translation>
</message>
<message>
<source>Constant or empty, and left out: {names}.</source>
<translation>为常量或为空，已剔除：{names}。</translation>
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
<source>Validation needs at least 2 folds; 0 skips it.</source>
<translation>验证至少需要 2 折；设为 0 则跳过。</translation>
</message>
<message>
<source>The deposits lie too close together to hide some and learn from others.</source>
<translation>矿床过于集中，无法留出一部分而用其余的学习。</translation>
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
<source>A row has not as many cells as the header has names: {row}… Look for a stray or missing separator.</source>
<translation>某行的单元格数与表头的列名数不符：{row}… 请检查是否有多余或遗漏的分隔符。</translation>
</message>
<message>
<source>A second header names other columns: {row}… Import each table by itself.</source>
<translation>第二个表头含有不同的列名：{row}… 请分别导入各表。</translation>
</message>
<message>
<source>The last {count:,} rows, from “{text}” on, are no samples and are left out.</source>
<translation>从“{text}”起的最后 {count:,} 行不是样品，已剔除。</translation>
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
<source>“{text}” is no coordinate.</source>
<translation>“{text}”不是坐标。</translation>
</message>
<message>
<source>“{name}” counts west or south, so it is negated.</source>
<translation>“{name}”以向西或向南为正，因此已取相反数。</translation>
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
<source>There is no file “{path}”.</source>
<translation>文件“{path}”不存在。</translation>
</message>
<message>
<source>Bytes in the table</source>
<translation>表格的字节数</translation>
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
<source>Rows</source>
<translation>行数</translation>
</message>
<message>
<source>“{name}” cannot be read as a spreadsheet.</source>
<translation>无法将“{name}”作为电子表格读取。</translation>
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
<source>Only the best {kept:,} of {count:,} patches are kept as targets.</source>
<translation>{count:,} 个斑块中只保留最佳的 {kept:,} 个作为靶区。</translation>
</message>
<message>
<source>The targets use only {share:.0%} of the area budget: the rest is specks, or too much ground ties for the next place.</source>
<translation>靶区只用了面积上限的 {share:.0%}：其余为碎斑，或并列下一名次的区域过大。</translation>
</message>
<message>
<source>There are no targets: no patch of “{name}” fits both the area budget and the least area. Its best value may cover too much ground.</source>
<translation>没有靶区：“{name}”中没有同时满足面积上限和最小面积的斑块。其最高值覆盖的区域可能过大。</translation>
</message>
<message>
<source>The patches could not be outlined.</source>
<translation>无法圈出斑块的边界。</translation>
</message>
<message>
<source>in unit {unit} of {name}</source>
<translation>位于 {name} 的 {unit} 单元内</translation>
</message>
<message>
<source>{distance} from {name}</source>
<translation>距 {name} {distance}</translation>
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
<source>top {percent}%</source>
<translation>前 {percent}%</translation>
</message>
<message>
<source>lowest {percent}%</source>
<translation>最低的 {percent}%</translation>
</message>
<message>
<source>{name} locally depleted</source>
<translation>{name} 局部亏损</translation>
</message>
<message>
<source>{name} locally enriched</source>
<translation>{name} 局部富集</translation>
</message>
<message>
<source>{name} low</source>
<translation>{name} 低</translation>
</message>
<message>
<source>{name} high</source>
<translation>{name} 高</translation>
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
<source>nearness to known deposits</source>
<translation>距已知矿床远近</translation>
</message>
<message>
<source>the best single layer</source>
<translation>最佳单一图层</translation>
</message>
<message>
<source>the same model on misplaced evidence</source>
<translation>使用错位证据层的同一模型</translation>
</message>
<message>
<source>Likely leak: {names} seems to be made from the deposits themselves. If it was, the map and every score here are worthless: remove it and run again.</source>
<translation>疑似数据泄漏：{names} 似乎是由矿床本身生成的。若确实如此，此图和这里的所有评分都没有价值：请去掉它后重新运行。</translation>
</message>
<message>
<source>This map was not validated, so nothing says how far to trust it.</source>
<translation>此图未经验证，无从判断其可信程度。</translation>
</message>
<message>
<source>hidden deposits</source>
<translation>留出矿床</translation>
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
<source>If these deposits helped to make the map, the scores flatter it.</source>
<translation>若这些矿床参与了制图，评分会偏高。</translation>
</message>
<message>
<source>The best 10% of the ground holds {capture:.0%} of the {count:,} {deposits} (95% interval {low:.0%} to {high:.0%}), where chance would give 10%. AUC is {auc:.2f} ({auc_low:.2f} to {auc_high:.2f}), where chance would give 0.50.</source>
<translation>最有利的 10% 区域包含 {count:,} 个{deposits}中的 {capture:.0%}（95% 置信区间 {low:.0%} 至 {high:.0%}），随机情况下为 10%。AUC 为 {auc:.2f}（{auc_low:.2f} 至 {auc_high:.2f}），随机情况下为 0.50。</translation>
</message>
<message>
<source>The scores mean little: they rest on {count} deposits, too few or too clustered for a firm test. Another draw of the folds could give quite different ones.</source>
<translation>这些评分意义不大：它们只依据 {count} 个矿床，数量太少或过于集中，不足以作可靠检验。重新分折可能得到很不一样的评分。</translation>
</message>
<message>
<source>This map cannot be told from chance. Do not choose ground by it.</source>
<translation>此图与随机无法区分。请勿据此选区。</translation>
</message>
<message>
<source>This map beats chance, but does not beat {baselines}.</source>
<translation>此图优于随机，但并不优于{baselines}。</translation>
</message>
<message>
<source>This map beats chance, but its lead over {baselines} could be luck.</source>
<translation>此图优于随机，但它对{baselines}的领先可能出于偶然。</translation>
</message>
<message>
<source> or </source>
<translation>或</translation>
</message>
<message>
<source>On ground that it never saw, this map beats chance and every baseline.</source>
<translation>在模型未见过的区域，此图优于随机和所有基准。</translation>
</message>
<message>
<source>On ground that it never saw, this map beats chance, nearness to known deposits and the best single layer. Ask for the report to test it against a decoy too.</source>
<translation>在模型未见过的区域，此图优于随机、距已知矿床远近和最佳单一图层。如需同时与错位对照比较，请输出报告。</translation>
</message>
<message>
<source>This map beats chance.</source>
<translation>此图优于随机。</translation>
</message>
<message>
<source>The skill comes from the evidence: with it misplaced, AUC falls to {auc:.2f}.</source>
<translation>预测能力来自证据层：将其错位后，AUC 降至 {auc:.2f}。</translation>
</message>
<message>
<source>The skill probably comes from the evidence: with it misplaced, AUC falls to {auc:.2f}, but that varies too much from place to place to be sure.</source>
<translation>预测能力很可能来自证据层：将其错位后，AUC 降至 {auc:.2f}，但各处差异太大，尚不能确定。</translation>
</message>
<message>
<source>The skill may come only from deposits lying near each other: with the evidence misplaced, AUC is still {auc:.2f}.</source>
<translation>预测能力可能仅来自矿床彼此邻近：将证据层错位后，AUC 仍为 {auc:.2f}。</translation>
</message>
<message>
<source>“{layer}” has no field called “{name}”. Its fields are: {names}.</source>
<translation>“{layer}”没有名为“{name}”的字段。现有字段：{names}。</translation>
</message>
<message>
<source>a raster</source>
<translation>栅格</translation>
</message>
<message>
<source>“{name}” cannot be read as a vector layer.</source>
<translation>无法将“{name}”作为矢量图层读取。</translation>
</message>
<message>
<source>Name one of the layers in “{name}”: {names}.</source>
<translation>请指定“{name}”中的一个图层：{names}。</translation>
</message>
<message>
<source>“{name}” has no polygons.</source>
<translation>“{name}”没有多边形。</translation>
</message>
<message>
<source>A polygon could not be mended. Run Fix geometries on its layer.</source>
<translation>有一个多边形无法修复。请对其图层运行“修正几何图形”。</translation>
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
<source>“{name}” is nowhere near the study area ({gap} away). Check its CRS.</source>
<translation>“{name}”远离研究区（相距 {gap}）。请检查其坐标参照系。</translation>
</message>
<message>
<source>Give at least one kind of evidence: faults, intrusions, geology, samples or rasters.</source>
<translation>请至少提供一种证据层：断裂、侵入岩体、地质图、样品或栅格。</translation>
</message>
<message>
<source>Choose the field of “{name}” that names its units.</source>
<translation>请选择“{name}”中记录地质单元名称的字段。</translation>
</message>
<message>
<source>Singularity of {names}, in windows of {sides} cells.</source>
<translation>{names} 的奇异性，窗口边长为 {sides} 个像元。</translation>
</message>
<message>
<source>The layers enclose no ground. Give a study area.</source>
<translation>这些图层未围成任何区域。请提供研究区。</translation>
</message>
<message>
<source>This model uses closeness to the deposits that it was trained on, wherever it maps.</source>
<translation>无论对何处成图，此模型都使用与其训练矿床的邻近程度。</translation>
</message>
</context>
</TS>
