# The sweep, placement, and the cells and shadows that they search.
target_sources(ley_physics PRIVATE
  barrier.c bodies.c cells.c ground.c hull.c meet.c mover.c outline.c place.c probe.c round.c
  shadow.c shape.c space.c step.c sweep.c)
