"""Makes SVG markup from static/art. A square is 100 units, and y runs down."""
