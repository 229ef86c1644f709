lib_sources += files(
  'directive.c',
  'lexer.c',
  'outline.c',
  'outline_query.c',
  'sources.c',
  'statement.c',
  'type_text.c',
  'variable.c',
)
