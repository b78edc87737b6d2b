subdir('bundle')
subdir('exchange')
subdir('web')
