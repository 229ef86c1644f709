# How to tell that the toolchain, and not the code, is at fault, and which versions fit together.
# lib/probe reads this, and toolchain/mismatches.yaml words the result. The entries have the keys of
# data/backend-messages.yaml, and two more: `file`, a pattern for the path at which the error was
# raised, and `given`, a map from a fact to a pattern that it must match. Their `method` is one of:
#
#   header       a header that this toolchain cannot compile. The other errors in such files are its
#                damage; with `spreads` in `set`, so are all that have no line of the user's to blame.
#                `too_new` there is the host compiler's first broken version
#   setting      errors that one flag, target or failed check causes, wherever they are
#   unexplained  as `header`, but tried last, and only on more evidence
#
# Entries of one `kind`, or with one word in `same`, make one mistake, which gets the kind of its
# first error as the fact `mismatch`. rules/facts lists the others.
version: 1
tables:
  # The checks in crt/host_config.h, read for 11.8, 12.0, 12.9, 13.0 and 13.2. The other releases
  # are as in the conflicts of Spack's CudaPackage, and MSVC's as in public reports; 13.3 and 13.4
  # are as other projects report them. A later release is in no table, and so has no known limit.
  newest-GCC:
    5: '8.0'
    6: ['9.0', '9.1']
    7: ['9.2', '10.0']
    8: ['10.1', '10.2']
    9: '11.0'
    10: ['11.1', '11.2', '11.3']
    11: ['11.4', '11.5', '11.6', '11.7', '11.8']
    12: ['12.0', '12.1', '12.2', '12.3']
    13: ['12.4', '12.5', '12.6']
    14: ['12.8', '12.9']
    15: ['13.0', '13.1', '13.2', '13.3']
    16: '13.4'
  first-cuda-GCC:
    {'9.2': 7, '10.1': 8, '11.0': 9, '11.1': 10, '11.4': 11, '12.0': 12, '12.4': 13, '12.8': 14, '13.0': 15,
     '13.4': 16}
  newest-Clang:
    12: ['11.4', '11.5']
    13: ['11.6', '11.7']
    14: ['11.8', '12.0']
    15: '12.1'
    16: ['12.2', '12.3']
    17: ['12.4', '12.5']
    18: '12.6'
    19: ['12.8', '12.9']
    20: '13.0'
    21: ['13.1', '13.2']
    22: '13.4'
  first-cuda-Clang:
    {'11.6': 13, '11.8': 14, '12.1': 15, '12.2': 16, '12.4': 17, '12.6': 18, '12.8': 19, '13.0': 20, '13.1': 21,
     '13.4': 22}
  # The NN of the toolset 14.NN, whose cl.exe calls itself 19.NN. From 14.40 on, the library itself
  # asks for CUDA 12.4, in STL1002.
  newest-MSVC:
    39: ['11.6', '11.7', '11.8', '12.0', '12.1', '12.2', '12.3']
    44: ['12.4', '12.5', '12.6', '12.8', '12.9', '13.0', '13.1']
  first-cuda-MSVC: {'12.4': [40, 41, 42, 43, 44], '13.2': [50, 51]}
  compiler-title: {'GCC ': GCC, 'Clang ': Clang, 'MSVC 14.': MSVC}
  # Where a version, here #, may be installed.
  compiler-names:
    GCC: ['g++-#', 'g++#', '/opt/rh/gcc-toolset-#/root/usr/bin/g++', '/opt/rh/devtoolset-#/root/usr/bin/g++', g++, /usr/bin/g++]
    Clang: ['clang++-#', clang++]

signs:
  # These read a log, a command, a path or what a compiler says to --version, the most reliable
  # first. That for a command is searched from "nvcc" on.
  command-clue:
    - '^nvcc(?:-wrap)?(?:\.exe)?"? +(?<first>"?-(?!-version| )|\S+\.cu\b)'
  windows-clue:
    - '(?<drive>:)(?<=\b[A-Za-z]:)(?:\\|/(?!/))'
    - '(?<file>\.)(?:(?<=nvcc\.)exe|vcxproj|lib\b)'
    # Each has text outside its groups, which is far quicker to look for than the pattern.
    - '(?<words>-- Building for: |-G ?.(?=Visual Studio))Visual'
    - '(?<words>--) Selecting Windows SDK'
    - 'identification is (?<words>MSVC)'
    - '(?<words>temp\.)win-amd64'
    - '(?<words>\[)WinError '
  cuda-clue:
    - '__CUDACC_VER_MAJOR__=(?<major>\d+)\D+?__CUDACC_VER_MINOR__=(?<minor>\d+)'
    - 'CUDA compiler identification is NVIDIA (?<major>\d+)\.(?<minor>\d)'
    # A path counts unless it is the place of an earlier message, which may be another build's.
    - '/cuda[-/](?<major>\d\d?)\.(?<minor>\d)[\d.]*/(?:bin|include|targets)\b(?!\S*[(:]\d+[):,])'
    - 'CUDA[/\\]+v(?<major>\d\d?)\.(?<minor>\d)[/\\](?!\S*\(\d+[),])'
    - 'Found CUDA(?:Toolkit)?: .*version "(?<major>\d+)\.(?<minor>\d)'
    - 'BuildCustomizations\\CUDA (?<major>\d+)\.(?<minor>\d)\.targets'
    - 'compilation tools, release (?<major>\d+)\.(?<minor>\d)'
  host-clue:
    - {pattern: '^[^\n]*clang version (?<version>\d+)\.', set: {family: Clang}}
    - {pattern: '^\S*(?:gcc|g\+\+|c\+\+|cc)\S* \([^\n]*\) (?<version>\d+)\.', set: {family: GCC}}
    - {pattern: '--clang_version=(?<version>\d\d?)\d{4}\b', set: {family: Clang}}
    - {pattern: '--gnu_version=(?<version>\d\d?)\d{4}\b', set: {family: GCC}}
    - {pattern: 'MSVC[/\\]+14\.(?<version>\d\d)', set: {family: MSVC}}
    - {pattern: '(?:Compiler Version|identification is MSVC) 19\.(?<version>\d\d)', set: {family: MSVC}}
    - {pattern: '(?:-ccbin|-bindir)[ =]\S*clang(?:\+\+)?-(?<version>\d+)\b', set: {family: Clang}}
    - {pattern: '(?:-ccbin|-bindir)[ =]\S*g(?:cc|\+\+)-(?<version>\d+)\b', set: {family: GCC}}
    - {pattern: '\A[^\n]*?(?:/include/(?:[\w-]+/)?c\+\+|/lib(?:64)?/gcc/[\w-]+)/(?<version>\d\d?)[-./]', set: {family: GCC}}
    # These name the compiler of the .cpp files, which nvcc runs too unless it is told otherwise.
    - {pattern: 'CXX compiler identification is GNU (?<version>\d+)', set: {family: GCC}}
    - {pattern: '(?m)^(?:gcc|g\+\+)(?: version| \(.*\)) (?<version>\d+)\.', set: {family: GCC}}

backend-patterns:
  # The toolkit's or the library's own check
  # `rejects` and `accepted` keep a log's clue about some other compiler out of the message.
  - kind: version-check
    method: setting
    tools: &compilers [frontend, gcc, msvc]
    file: &host-config 'host_config\.h$'
    pattern: 'unsupported GNU version(?:! gcc versions later than (?<accepted>\d+))?'
    set: {rejects: GCC}
  - {kind: version-check, method: setting, tools: *compilers, file: *host-config, pattern: 'unsupported (?:\w+ )?clang version', set: {rejects: Clang}}
  - {kind: version-check, method: setting, tools: *compilers, file: *host-config, pattern: unsupported Microsoft Visual Studio version, set: {rejects: MSVC}}
  - {kind: version-check, method: setting, tools: *compilers, file: 'yvals_core\.h$', pattern: STL1002, set: {rejects: MSVC}}

  # Two toolkits
  - kind: toolkit-headers
    method: setting
    tools: *compilers
    file: 'cuda_toolkit\.h$|thrust.*config\.h$'
    pattern: CUDA compiler and CUDA toolkit headers are incompatible|version of CUB in your include path is not compatible
  - kind: toolkit-headers
    method: header
    tools: [gcc, msvc]
    file: '\.stub\.c$'
    pattern: "macro (?:invocation )?'__cuda\\w+'|^'__cuda(?:Launch|Register|Setup)\\w*'(?: was not declared|: identifier not found)"
  - kind: toolkit-headers
    method: header
    tools: *compilers
    file: '[/\\](?:cuda_runtime(?:_api)?\.h|cuda_device_runtime_api\.h|cublas_api\.h|cuda_(?:fp|bf)\d+\.hpp)$'
    pattern: "^(?:identifier )?'(?:cuda[A-Z]\\w+|NV_I[SF]_\\w+)'(?: is undefined$| was not declared| does not name| has not been declared)"

  # Pointers and size_t of 32 bits
  - kind: host-32-bit
    method: header
    tools: frontend
    given: {windows: .}
    file: '(?:sm_\d\d_intrinsics|cuda_(?:fp|bf)16)\.hpp$|vcruntime(?:_new\w*)?\.h$'
    pattern: "^asm operand type size\\(8\\) does not match .* 'r'|^first parameter of allocation function must be of type|^invalid redeclaration of type name 'size_t'"
    set: {spreads: yes}

  # Windows' own headers
  - kind: small-macro
    method: header
    tools: frontend
    given: {windows: .}
    file: 'dispatch_segmented_sort\.cuh$'
    pattern: '^(?:invalid combination of type specifiers|expected an identifier|expected a member name)'
  - kind: msvc-rounding
    method: setting
    tools: frontend
    given: {windows: .}
    pattern: "^(?:calling a __host__ function\\(|identifier )'__(?<rounding>floor|ceil|round|trunc|copysign)f?'(?:\\)| is undefined in device)"

  # The C library
  - kind: math-declarations
    method: header
    tools: [frontend, gcc]
    file: 'mathcalls\.h$|math_functions\.h(?:pp)?$'
    pattern: "^(?:exception specification is incompatible with that of previous function|declaration of) '(?:\\w+ )?(?<clash>\\w+)(?:'|\\(.*different exception)"
  - kind: vector-types
    method: header
    tools: frontend
    file: 'math-vector\.h$'
    pattern: "^identifier '__(?:Float\\d+x\\d|SV\\w+)_t' is undefined"
  - kind: float-types
    method: header
    same: host-compiler
    tools: frontend
    file: &host-header >-
      (?xi) ^(?!.*(?:thrust|cub|cuda|cccl|crt|eigen3?|boost)[/\\](?!.*(?:c\+\+|sysroot)))
        (?: .*/include/(?:[^/]+/)?c\+\+/ | .*/lib(?:64)?/(?:gcc|clang)/
          | (?:.*/sysroot|/nix/store/[^/]*glibc[^/]*|.*\.sdk)?(?:/usr)?/include/(?:[\w-]+-linux-gnu\w*/)?(?:(?:bits|sys|gnu)/|
              (?:std\w+|string|strings|math|wchar|time|unistd|pthread|complex|fenv|malloc|signal)\.h$)
          | .*[/\\]VC[/\\].*include[/\\] | .*Windows\ Kits[/\\] )
    pattern: "^identifier '(?<missing>_Float\\d+x?|__float128|__ieee128)' is undefined"
    set: &spreads {spreads: yes}
  - kind: float-types
    method: header
    tools: frontend
    file: 'floatn(?:-common)?\.h$'
    pattern: '^invalid (?:combination of type specifiers|argument to attribute)'
    set: *spreads

  # The host compiler's own headers
  - kind: intrinsics
    method: header
    same: host-compiler
    tools: frontend
    file: '(?:intrin|/arm_(?:neon|sve|bf16|fp16|acle))\.h$'
    pattern: "^identifier '(?:__builtin_|_Float16|__bf16|__(?:Int|Uint|Float|Poly|Bfloat)\\d)|^argument of type|^invalid type conversion|^vector_size attribute"
  - kind: parameter-packs
    method: header
    tools: gcc
    file: 'std_function\.h$'
    pattern: '^parameter packs not expanded'
    set: {too_new: 11}
  - kind: host-library
    method: header
    same: host-compiler
    tools: gcc
    file: 'c\+\+/[\d.]+/tuple$'
    given: {cuda: '^(?:[89]\.|$)'}
    pattern: '^mismatched argument pack lengths while expanding'
  - kind: host-library
    method: header
    same: host-compiler
    tools: frontend
    file: *host-header
    pattern: >-
      (?x) ^identifier\ '__(?:builtin_|is_|has_|remove_|add_|make_|array_rank|decay|reference_|type_pack|bf16)\w*'\ is\ undefined
         | ^user-defined\ literal\ operator\ not\ found | ^attribute\ '__malloc__'\ does\ not\ take
    set: *spreads
  # The host's headers, and those that toolchain/library-headers.yaml words.
  - kind: host-library
    method: unexplained
    tools: *compilers
    file: '(?i)(?:^|[/\\])(?:include|thrust|cub|Eigen|boost|glm)[/\\]|/lib(?:64)?/(?:gcc|clang)/'
    set: {unexplained: yes, spreads: yes}

  # A library's kernels in a file that is not compiled as CUDA; cuda/kernels.yaml words it.
  - kind: not-cuda
    method: header
    tools: [gcc, msvc]
    file: '(?:thrust|cub)[/\\]'
    pattern: "^(?:use of undeclared identifier )?'(?:threadIdx|blockIdx|blockDim|gridDim|__syncthreads)'(?: was not declared| ?: undeclared identifier|$)"
    set: *spreads
  - kind: old-dialect
    method: setting
    tools: *compilers
    file: 'torch[/\\]include'
    pattern: '(?:C\+\+\d\d or later compatible compiler is required|You need C\+\+\d\d to compile)'

  # With no kind, it only has the host compiler asked.
  - {method: setting, tools: frontend, given: {command: '-std[ =]c\+\+2\d'}, pattern: "^namespace 'std' has no member"}

  # Half and bfloat16 numbers
  - kind: half-macros
    method: setting
    tools: frontend
    given: {command: '-D ?(__CUDA_NO_HALF_OPERATORS__)(?!.*-U ?\1)'}
    pattern: "^no operator '[^']*' matches these operands; operand types are: (?:const )?(?:__)?half (?!= )\\S+ (?:const )?(?:__)?half$"
  - kind: half2-macros
    method: setting
    tools: frontend
    given: {command: '-D ?(__CUDA_NO_HALF2_OPERATORS__)(?!.*-U ?\1)'}
    pattern: "^no operator '[^']*' matches these operands; operand types are: (?:const )?(?:__)?half2 (?!= )\\S+ (?:const )?(?:__)?half2$"
  - kind: bfloat16-macros
    method: setting
    tools: frontend
    given: {command: '-D ?(__CUDA_NO_BFLOAT162?_OPERATORS__)(?!.*-U ?\1)'}
    pattern: &bfloat16-operator "^no operator '[^']*' matches these operands; operand types are: (?:const )?(?:__)?nv_bfloat162? (?!= )\\S+ (?:const )?(?:__)?nv_bfloat162?$"
  # The headers of CUDA 12.2 and later have these for every target.
  - kind: bfloat16-target
    method: setting
    tools: frontend
    given: &before-ampere
      cuda: '^(?:11\.|12\.[01]$|$)'
      command: '(?:compute|sm)_[3-7]\d\b|^(?!.*(?:compute_|sm_|arch[ =]native))'
    pattern: *bfloat16-operator
  - kind: bfloat16-target
    method: setting
    tools: frontend
    given: *before-ampere
    pattern: >-
      (?x) ^identifier\ '(?:make_bfloat162|__bfloat162bfloat162|__halves2bfloat162|__(?:low|high)s?2bfloat162?
             |__bfloat1622float2|__floats?2?2bfloat162_rn|__u?short_as_bfloat16|__bfloat16_as_u?short
             |__u?(?:int|short|ll)2bfloat16_r[nzdu]|__bfloat162u?(?:int|short|ll)_r[nzdu])'\ is\ undefined
  - kind: half-target
    method: setting
    tools: frontend
    given:
      cuda: '^(?!1[3-9])'
      command: '(?:compute|sm)_(?:3\d|5[02])\b|arch[ =]all|^(?!.*(?:compute_|sm_|arch[ =]native))'
    pattern: >-
      (?x) ^identifier\ '(?:__h(?:add|sub|mul|fma|div|neg|abs|b?(?:eq|ne|lt|le|gt|ge)u?|isnan)2?(?:_sat|_rn)?|__h2div
             |h2?(?:sqrt|rsqrt|rcp|exp|exp2|exp10|log|log2|log10|sin|cos|floor|ceil|rint|trunc))'\ is\ undefined$
  - kind: half-target
    method: setting
    tools: frontend
    given: {cuda: '^(?!1[3-9])', command: '(?:compute|sm)_(?:3\d|5[02])\b|^(?=.)(?!.*(?:compute_|sm_|arch[ =]native))'}
    pattern: "^no instance of overloaded function '__h(?:add|sub|mul|div)' matches the argument list; argument types are: \\((?:const )?(?:__)?half, (?:const )?(?:__)?half\\)"
