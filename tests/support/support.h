/* What every test program includes. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <leyline/position.h>

#include "system.h"

#define UNUSED __attribute__((unused))

/* Begins the function that takes the place of `name` under the linker's --wrap. */
#define LEY_WRAP(type, name, ...)                                                                  \
    type __real_##name(__VA_ARGS__);                                                               \
    type __wrap_##name(__VA_ARGS__);                                                               \
    type __wrap_##name(__VA_ARGS__)

/* Fails on NaN, which cmocka's assert_float_equal lets through. */
#define assert_near(actual, expected, tolerance)                                                   \
    ley_assert_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)
#define assert_vec3_near(actual, expected, tolerance)                                              \
    ley_assert_vec3_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)
#define assert_contains(text, part) ley_assert_contains(text, part, __FILE__, __LINE__)

void ley_assert_near(double actual, double expected, double tolerance, const char *what,
                     const char *file, int line);
void ley_assert_vec3_near(vec3s actual, vec3s expected, double tolerance, const char *what,
                          const char *file, int line);
void ley_assert_contains(const char *text, const char *part, const char *file, int line);

/* Call first in the main() of a program that reads ../shared: without that folder it exits, and
 * CTest reports it as skipped. */
void ley_need_shared(void);

/* These paths last as long as the program. */
const char *ley_shared_path(const char *relative);
/* A path in an empty folder of this program's own, which is removed at exit. */
const char *ley_scratch_path(const char *relative);
