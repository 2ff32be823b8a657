"""What concentrations show: anomalies, levels, log-ratios, singularity and C-A classes."""
