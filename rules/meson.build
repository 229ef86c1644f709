rule_files = run_command(
  import('python').find_installation(),
  '-c',
  'import glob, os, sys; os.chdir(sys.argv[1]); print(*sorted(glob.glob("*.yaml")))',
  meson.current_source_dir(),
  check: true,
).stdout().split()

embed = executable(
  'embed',
  'embed.c',
  files(
    '../lib/base/arena.c',
    '../lib/base/buffer.c',
    '../lib/base/document.c',
    '../lib/base/document_shape.c',
    '../lib/base/map.c',
    '../lib/base/nearest.c',
    '../lib/base/path.c',
    '../lib/base/str.c',
  ),
  c_args: '-D_GNU_SOURCE',
  include_directories: '../lib',
  dependencies: dependency('yaml-0.1', native: true, static: static),
  native: true,
)

embedded_rules = custom_target(
  'embedded_rules',
  input: rule_files,
  output: 'embedded_rules.c',
  command: [embed, '@OUTPUT@', '@INPUT@'],
)
