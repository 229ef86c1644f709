# What a compiler's message means, said once for all compilers. A message has the first kind that one
# of its patterns is found in. Rules and folds ask with `kind:`, and get the captures as names.
# A message of cl.exe's that has none is tried again behind its code, for other languages.
version: 1
signs:
  # A `name` without a scope before it.
  undeclared:
    - "^identifier '(?<name>[^']+)' is undefined$"
    - "^'(?<name>[^']+)' was not declared"
    - "^'(?<name>\\w+)' undeclared \\((?:first use|here)"
    - "^'(?<name>\\w+)' does not name a type"
    - "^use of undeclared identifier '(?<name>\\w+)'"
    - "^unknown type name '(?<name>\\w+)'"
    - "^'(?<name>\\w+)' ?: undeclared identifier"
    - "^'(?<name>\\w+)': identifier not found"
    - "^C(?:2065|3861): [^'«]*['«]\\W*(?<name>\\w+)"
  # The `name` is not in a `class`, or in a `scope`: a namespace, or for a host compiler either.
  no-member:
    - "^namespace '(?<scope>[\\w:]+)' has no (?:actual )?member (?:class )?'(?<name>\\w+)'"
    - "^(?:class(?: template)?|enum|struct|union) '(?<class>[^']+)'(?: \\(aka '[^']+'\\))? has no (?:member|field) '(?<name>\\w+)'"
    - "^the global scope has no '(?<name>\\w+)'"
    - "^'(?<name>\\w+)'(?: ?:)? is not a member of '(?<scope>[\\w:]+)'"
    - "^'(?<name>\\w+)' in namespace '(?<scope>[\\w:]+)'"
    - "^no (?:member|template|type) named '(?<name>\\w+)' in namespace '(?<scope>[\\w:]+)'"
    - "^C2039: '(?<name>\\w+)'[^']*'(?<scope>[\\w:]+)'"
  not-a-template:
    - '^(?<name>\w+) is not a template$'
  # The name at the caret is neither a namespace nor a class.
  unknown-scope:
    - "^name followed by '::' must be"
    - '^name must be a namespace name'
  # A `name` that only host code has.
  undefined-in-device-code:
    - "^identifier '(?<name>[^']+)' is undefined in device code"
  missing-header:
    - '^\**(?<header>[^\s:]+): No such file' # Markdown's bold marks are no part of the name
    - "^'(?<header>[^']+)' file not found"
    - "^[Cc]annot open (?:source|include) file:? '(?<header>[^']+)'"
    - "^C1083: [^']*(?:'|« ?)(?<header>[^' ]+)(?:'| ?»)\\W*: No such file"
    - '^(?<header>[\w./+-]+): (?:没有那个文件|沒有此一檔案|そのようなファイル|그런 파일|Нет такого файла|Datei oder|Aucun fichier|No existe|Arquivo ou|File o dir)'
  missing-token:
    - "^expected an? '(?<token>[];){])'"
  unclosed-macro:
    - "^unterminated argument list invoking macro '(?<name>\\w+)'"
  assertion:
    - '^static[_ ]assert(?:ion)? failed'
  argument-count:
    - '^too (?:few|many) arguments (?:in|to) (?:\w+ )?function'
    - "^'[^']*': (?:function does not take|too few arguments)"
    - '^C(?:2660|2198|2197): '
  # A value of the type `given` where the type `wanted` is. Each keeps its quotes, and its "(aka ...)".
  argument-mismatch:
    - "^argument of type (?<given>(?&QUOTED)) is incompatible with parameter of type (?<wanted>(?&QUOTED))"
    - "^no suitable (?:\\w[\\w-]* )+?from (?<given>(?&QUOTED)) to (?<wanted>(?&QUOTED))"
    - '^qualifiers dropped in binding reference of type (?<wanted>(?&QUOTED)) to initializer of type (?<given>(?&QUOTED))'
    - '^a reference of type (?<wanted>(?&QUOTED)) .*cannot be initialized with a value of type (?<given>(?&QUOTED))'
    - '^initial value of reference to non-const must be an lvalue'
    - '^invalid conversion from (?<given>(?&QUOTED)) to (?<wanted>(?&QUOTED))'
    - '^cannot convert (?:from )?(?<given>(?&QUOTED)) to (?<wanted>(?&QUOTED))'
    - "^(?:invalid conversion|cannot convert|could not convert|incompatible type|'[^']*': cannot convert)"
  # No overload of the function or `constructor` that has this `name` takes the arguments.
  no-overload:
    - "^no instance of (?:overloaded function|function template|(?<constructor>constructor)) '(?<name>[^']+)' matches the argument list$"
    - '^no instance of overloaded function'
    - '^no matching function'
    - "^'[^']*': (?:no overloaded|none of the)"
    - '^C(?:2661|2665|2672): '
  lambda-mismatch:
    - "^function 'lambda [^']*' cannot be called with the given argument list"

tables:
  # For --wrap-explain: the rule that best explains a compiler's code. A code that stands in a
  # rule's example needs no entry.
  codes:
    host-function-in-device-code: ['20011', '20014']
    constexpr-host-function: ['20013', '20015']
    undeclared-name: ['20', C2065, C3861]
    no-such-member: ['135', C2039]
    argument-count: ['140', '165', C2660]
    argument-type: ['167', '304', C2664]
    write-to-const: ['137', C3892]
    static-assert: ['1574', C2338]
