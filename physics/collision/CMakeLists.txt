# The sweep, placement, and the cells and shadows that they search.
