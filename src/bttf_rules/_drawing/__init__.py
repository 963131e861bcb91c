"""Drawing a state as SVG, from boxes that grow to fit whatever they hold."""
