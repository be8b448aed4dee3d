"""Puts the drawings of static/art together as SVG markup. A square is 100 units, and y runs down."""
