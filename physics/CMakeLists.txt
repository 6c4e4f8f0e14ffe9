ley_room(physics
  SOURCES
    body.c entity.c inspect.c physics.c place.c publish.c stand_in.c step.c touch.c
    motion/animator.c motion/command.c motion/fitness.c motion/gait.c motion/jump.c
    motion/move_to.c motion/orders.c motion/sequence.c motion/sticky.c motion/target.c
    remote/create.c remote/leash.c remote/pace.c remote/player.c remote/queue.c remote/route.c
    remote/stamps.c remote/updates.c
  USES ley_base ley_assets)

add_subdirectory(collision)
