lib_sources += files(
  'apply.c',
  'check.c',
  'condition.c',
  'example.c',
  'explain.c',
  'knowledge.c',
  'literal.c',
  'load_rule.c',
  'pattern.c',
  'rulebook.c',
  'sieve.c',
  'template.c',
)
