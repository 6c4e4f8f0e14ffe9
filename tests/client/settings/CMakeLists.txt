ley_test(settings USES ley_settings)
ley_test(servers USES ley_settings)
