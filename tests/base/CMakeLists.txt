ley_test(base USES ley_base)
