# What placing and folding ask of a message. The folds themselves stand with the rules of their subject.
version: 1
signs:
  # Text that a user should never have to read.
  internal-name:
    - 'tmpxft_|__nv_h?dl_|_\d+_SM_\d+|::__\d+::|__cxx11|\b_Z[N\dL]\w'
  # An error that only reports the damage of an earlier one.
  follow-on:
    - '<error-(?:type|constant)>|<type error>|<expression error>'
  # A check that a template makes on its arguments, so the caller is to blame.
  requirement:
    - '^static[_ ]assert(?:ion)? failed'
    - '^the size of an array must be greater than zero'
  # An error that a missing bracket, or a macro of the user's in a library's header, may have caused.
  syntax-error:
    - '^(?:expected |invalid (?:combination|specifier)|type name is not allowed|macro |too (?:few|many) arguments in invocation)|has already been declared|is not a template|is not a type name'
  # An error that a wrong type in a declaration causes at each use, and those that const does.
  wrong-type:
    - "^(?:const variable |no suitable |no operator |no instance of |no match(?:ing)? |argument of type |a (?:value|reference) of type |expression must (?:have|be a (?:modifiable|pointer))|operand (?:of|types) |operator -> or|initial value of reference|invalid (?:type )?conversion|return value type does not match|qualifiers dropped|the object has type qualifiers|cannot convert|function '.*' cannot be called|class '.*' has no member|expression preceding|(?:\\w+ )?argument must |this operation on|subscript)"
  # An error about the variable at its caret, as that is declared.
  misused-variable:
    - '^expression must have (?:pointer|class|integral|arithmetic|a constant value)|^operand of .\*. must be a pointer|^operator -> or'
  constness:
    - "modifiable lvalue|type qualifiers|qualifiers dropped|read-only|cast away const|discards qualifiers|(?:type '|from '|types are: )const |(?:types are: \\(|, )const (?!(?:unsigned |long )*(?:int|long|float|double|bool|size_t)[,)])|const_iterator|requires an initializer|<const "
  # A further line that belongs in the first.
  detail:
    - '^(?:operand types are|argument types are|object type is):'
  # A note that is shown only if there is no better one.
  minor-note:
    - '^(?:number of parameters of|built-in operator|candidate function template .* failed deduction$)'
    - '^(?:candidate: |candidate function$|candidate function .* not viable: requires|candidate expects|template argument deduction/substitution failed:$)'
    - '^(?:expanded from macro|while compiling|could be |or +''|see declaration of)|evaluates to false$'
  # Words that do not tell two instantiations of one template's bug apart.
  plain-type:
    - '^(?:\d\w*|bool|char|short|int|long|signed|unsigned|float|double|const|true|false|std|size_t|u?int\d+_t)$'
  # The `left` and `right` types that a message, with its details, says do not fit.
  operand-types:
    - 'operand types are: (?<left>.+?) [^\w\s]\S? (?<right>\w.*)'
    - "^(?!.*operand types are: )[^']*'(?<left>[^']*)'(?: \\(aka '[^']*'\\))?+[^']*'(?<right>[^']*)'"
  # An error that goes if the function around it is device code.
  host-caller:
    - "^calling a __device__ function\\(.*\\) from a __host__ function"
  # An error that leaves all types and declarations sound.
  execution-space:
    - '^calling an? (?:constexpr )?__|is undefined in device code'
  # A type that nobody writes by mistake: a conversion is the likelier cure for its errors.
  chosen-type:
    - '^(?:__|nv_|half2?$)'
  # The `name` was defined before, on that `line` of the same file.
  redefinition:
    - '^[a-z ]+ \W(?:\w+::)*(?<name>\w+).* has already been defined \(previous definition at line (?<line>\d+)\)'
  # The name at the caret clashes with an earlier declaration.
  declared-twice:
    - 'has already been (?:defined|declared)|^invalid redeclaration|^redefinition of'
  # A message or note about a function whose mere presence is the error; with `first`, only if it
  # is the first of its name.
  obstacle:
    - "^function '(?<name>[^'(]+)\\(.*it is a deleted function$"
    - "^(?:pure virtual )?function '(?<name>[^']+)' (?:has no overrider|is a pure virtual)"
    - "^no default constructor exists for class '(?<name>(?<first>[^']+))'"
  inaccessible:
    - ' is inaccessible'
  overrides-nothing:
    - "^member function declared with 'override' does not override"
  missing-operator:
    - "^no operator '(?<symbol>[^']+)' matches"
  # The parser has passed over the body of a class.
  skipped-class:
    - '^class or struct definition is missing'
  # What a class, or a use of it, gets if its base is unknown.
  needs-base:
    - "is not a nonstatic data member or base class|does not override|^class '[^']+' has no member|^identifier '\\w+' is undefined$"
  # After this, a compile says nothing of the rest of the file.
  stopped-early:
    - 'catastrophic error|Error limit reached|internal error'
    - 'fatal error|error: (?:#|macro |unterminated |pasting |invalid preprocessing)|function-like macro'

tables:
  # For `not-included`: headers that are not named after the prefix of their functions.
  header-prefixes: {nvtx: [nvToolsExt.h, nvToolsExtCuda.h, nvToolsExtCudaRt.h]}
  # The header of a namespace at the caret, and the table of headers for each scope.
  namespace-header: {mma.h: [nvcuda], cooperative_groups.h: [cooperative_groups]}
  header-tables:
    global-header: ['::']
    thrust-header: [thrust]
    cub-header: [cub]
    std-header: [std]
    cuda-header: [cuda]
    cuda-std-header: ['cuda::std']
    groups-header: [cooperative_groups]
    eigen-header: [Eigen]
  # Markdown and careless copies lose underscores.
  misspelt-specifiers:
    __global__: [_global_, __global, global__, __global_, _global__]
    __device__: [_device_, __device, device__, __device_, _device__]
    __host__: [_host_, __host, host__, __host_, _host__]
    __shared__: [_shared_, __shared, shared__, __shared_, _shared__]
    __constant__: [_constant_, __constant, constant__, __constant_, _constant__]
    __managed__: [_managed_, __managed, managed__, __managed_, _managed__]
    __forceinline__: [_forceinline_, __forceinline, forceinline__, __forceinline_, _forceinline__]
  # Characters that an input method or a word processor puts for ASCII.
  lookalikes:
    ',': ["\uFF0C", "\u3001"]
    ';': ["\uFF1B", "\u037E"]
    ':': ["\uFF1A"]
    '.': ["\uFF0E", "\u3002"]
    '(': ["\uFF08"]
    ')': ["\uFF09"]
    '[': ["\uFF3B", "\u3010"]
    ']': ["\uFF3D", "\u3011"]
    '{': ["\uFF5B"]
    '}': ["\uFF5D"]
    '<': ["\uFF1C", "\u300A", "\u2039"]
    '>': ["\uFF1E", "\u300B", "\u203A"]
    '=': ["\uFF1D"]
    '+': ["\uFF0B"]
    '-': ["\uFF0D", "\u2010", "\u2011", "\u2013", "\u2014", "\u2212"]
    '*': ["\uFF0A", "\u00D7", "\u2217"]
    '!': ["\uFF01"]
    '?': ["\uFF1F"]
    '"': ["\u201C", "\u201D", "\uFF02"]
    "'": ["\u2018", "\u2019"]
    ' ': ["\u00A0", "\u2002", "\u2003", "\u2009", "\u200B", "\u202F", "\u3000"]
