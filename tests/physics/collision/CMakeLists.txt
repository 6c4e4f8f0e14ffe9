ley_test(sweep SOURCES yard.c USES ley_physics INSIDE physics)
