programs = ['world.c']
