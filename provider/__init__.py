"""All that speaks QGIS: the plugin, the provider, the base algorithm, layers in and styles out."""
