subdir('animation')
subdir('bundle')
subdir('exchange')
subdir('web')
