"""Pictures as SVG text, put together from parts."""
