# scripts/translations keeps POTFILES, the template and the translations up to date.
catalogues = import('i18n').gettext(meson.project_name(), preset: 'glib')[0]
alias_target('catalogues', catalogues)
