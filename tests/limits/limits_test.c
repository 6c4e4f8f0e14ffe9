#include "cases.h"

#include "caps.h"

ley_assets *assets;

int main(void)
{
    assets = ley_puppet_assets();
#define CAPPED(name) cmocka_unit_test_setup(name, ley_caps_restart),
    const struct CMUnitTest tests[] = {LIMITS_CASES(CAPPED)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
