#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for nftw
#include "support.h"

#include <leyline/text.h>

#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static ley_arena paths;
static char scratch[LEY_TEMPORARY_SIZE];

void ley_assert_near(double actual, double expected, double tolerance, const char *what,
                     const char *file, int line)
{
    if (fabs(actual - expected) <= tolerance)
        return;
    print_error("%s is %.9g, not within %g of %.9g\n", what, actual, tolerance, expected);
    _fail(file, line);
}

void ley_assert_vec3_near(vec3s actual, vec3s expected, double tolerance, const char *what,
                          const char *file, int line)
{
    if (glms_vec3_distance(actual, expected) <= tolerance)
        return;
    print_error("%s is (%g, %g, %g), not within %g of (%g, %g, %g)\n", what, actual.x, actual.y,
                actual.z, tolerance, expected.x, expected.y, expected.z);
    _fail(file, line);
}

void ley_assert_contains(const char *text, const char *part, const char *file, int line)
{
    if (text && strstr(text, part))
        return;
    print_error("\"%s\" is not in \"%s\"\n", part, text ? text : "(null)");
    _fail(file, line);
}

void ley_need_shared(void)
{
    if (access(ley_shared_path("real"), R_OK) == 0)
        return;
    puts("skipped: ../shared is absent");
    exit(77);
}

const char *ley_shared_path(const char *relative)
{
    return ley_format(&paths, "%s/%s", LEY_SHARED, relative);
}

static int remove_entry(const char *path, UNUSED const struct stat *status, int kind,
                        UNUSED struct FTW *walk)
{
    return kind == FTW_DP ? rmdir(path) : remove(path);
}

static void remove_scratch(void)
{
    nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *ley_scratch_path(const char *relative)
{
    if (!scratch[0]) {
        ley_make_temporary(scratch);
        atexit(remove_scratch);
    }
    return ley_format(&paths, "%s/%s", scratch, relative);
}
