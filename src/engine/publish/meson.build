subdir('bundle')
subdir('exchange')
