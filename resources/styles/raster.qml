<!DOCTYPE qgis>
<qgis version="3.22.0" styleCategories="Symbology">
<pipe>
{% if paletted %}
<rasterrenderer type="paletted" band="1" opacity="1" alphaBand="-1">
<colorPalette>
{% for value, colour, label in stops %}
<paletteEntry value="{{ value }}" color="{{ colour }}" alpha="255" label="{{ label }}"/>
{% endfor %}
</colorPalette>
</rasterrenderer>
{% else %}
<rasterrenderer type="singlebandpseudocolor" band="1" opacity="1" alphaBand="-1" classificationMin="{{ stops[0][0] }}" classificationMax="{{ stops[-1][0] }}">
<minMaxOrigin><limits>None</limits></minMaxOrigin>
<rastershader>
<colorrampshader colorRampType="INTERPOLATED" classificationMode="1" clip="0" minimumValue="{{ stops[0][0] }}" maximumValue="{{ stops[-1][0] }}">
{% for value, colour, label in stops %}
<item value="{{ value }}" color="{{ colour }}" alpha="255" label="{{ label }}"/>
{% endfor %}
<rampLegendSettings useContinuousLegend="0"/>
</colorrampshader>
</rastershader>
</rasterrenderer>
{% endif %}
</pipe>
<blendMode>0</blendMode>
</qgis>
