ley_test(settings USES ley_settings)
