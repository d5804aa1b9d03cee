# Whose code a frame is in. What nothing here matches is the application's.
#
# Each entry is a regular expression. `paths` are searched in the frame's path, written with
# forward slashes; `functions` are matched from the start of its function's name. A library's
# pattern has one group, its package. Libraries are tried first, as they are often installed
# inside the runtime's folder. A runtime's own lists are added to those under `all`.

all:
  library:
    paths:
      - '^.*/(?:site|dist)-packages/+(\w[\w-]*)'
      - '^(?:.*/)?node_modules/+(?:[._][^/]*@)?((?:@[\w.-]+/)?\w[\w.-]*)'
      - '(?:^|/)(?:third[_-]?party|3rdparty)/([\w.-]+)/'

python:
  runtime:
    paths:
      - '(?i)/lib(?:64)?/(?:python|pypy)[\d.]*t?/'
      - '/Lib/'
      - '(?i)/(?:python[\d.-]*|\w{0,4}conda\d?|miniforge\d?|envs/[^/]+)/lib/'
      - '^<frozen '
      - '^<__array_function__ '

java:
  library:
    functions:
      - 'org\.(springframework|hibernate|junit|gradle|mockito|slf4j|jboss|glassfish|codehaus)\.'
      - 'org\.apache\.(catalina|coyote|tomcat|commons|http|logging|maven|ibatis)\.'
      - 'org\.eclipse\.(jetty)\.'
      - 'com\.(fasterxml|mysql|zaxxer)\.'
      - 'com\.google\.(gson|common|protobuf|inject)\.'
      - 'com\.alibaba\.(fastjson|druid)\d?\.'
      - 'io\.(netty|grpc|reactivex)\.'
      - '(androidx|kotlinx|okhttp3|okio|retrofit2|reactor|junit|py4j)\.'
  runtime:
    functions:
      - '(?:javax?|jakarta|jdk|sun|com\.sun|kotlin|scala|groovy|clojure\.lang)\.'
      - '(?:android|com\.android|dalvik|libcore)\.'

dotnet:
  library:
    functions:
      - '(Newtonsoft|Npgsql|Dapper|Autofac|Serilog|NUnit|Xunit|Castle)\.'
      - '(Microsoft\.(?:EntityFrameworkCore|Data))\.'
  runtime:
    functions:
      - '(?:System|Microsoft|MS\.(?:Internal|Win32)|Mono|Interop|UnityEngine|UnityEditor)\.'

node:
  runtime:
    paths:
      - '^(?:node:|internal/|ext:|native$|<anonymous>$|\[native code\]$)'
      # Before version 16, Node printed its own modules as bare file names.
      - '^(?:module|events|fs|net|vm|timers|node|bootstrap_node|child_process|_\w+)\.js$'

go:
  library:
    paths:
      - '/pkg/mod/(?!golang\.org/toolchain)([^@]{1,200})@'
      - '^([\w-]+\.[^@]{1,200})@v\d'
      - '/vendor/((?:github|gitlab)\.com/[^/]+/[^/]+|golang\.org/x/[^/]+|[^/]+/[^/]+)/'
  runtime:
    functions:
      - 'panic$'
      - '(?:runtime|reflect|sync|syscall|testing|internal|os|io|net|time|fmt|bufio|bytes)[./]'
      - '(?:strings|strconv|sort|slices|context|log|math|regexp)[./]'
      - '(?:encoding|crypto|database|text|html|compress|container|path)/'

rust:
  library:
    paths:
      - '/registry/src/[^/]+/([\w-]{1,64}?)-\d+\.\d'
      - '/git/checkouts/([\w-]{1,64})-[0-9a-f]{16}/'
      - '(?:^|/)vendor/([\w-]+)/'
  runtime:
    paths:
      - '(?:^|/)library/(?:std|core|alloc|test|panic_\w+)/'
      - '(?:^|/)lib(?:std|core|alloc|collections|rustrt|native|green)/'
    functions:
      - '<?(?:std|core|alloc|__rustc)::'
      - '_*rust_|__libc_|_?start(?:_thread)?$|_*clone3?$|_*pthread_|thread_start$'
      # Before 1.0, symbols did not name their crate.
      - '(?:rt|sys|sys_common|unwind|failure|panicking|thunk)::'
      - 'task::(?:Task|spawn_opts)|thread::(?:thread_start|Builder)'

native:
  library:
    paths:
      - '(?:^|/)(boost)/'
      - '(?:^|/)lib(boost|Qt|ssl|crypto|cuda|cudnn|cublas|nccl|glib|gtk|zmq)[\w.-]*\.(?:so|dylib)'
    functions:
      - '(boost|absl)::'
  runtime:
    paths:
      - '(?:^|/)(?:lib(?:c|m|dl|rt|pthread|stdc\+\+|gcc_s|[altm]san|ubsan|art)|ld)[.-]'
      - '(?:^|/)lib(?:system_\w+|dyld|dispatch|objc|c\+\+\w*|clang_rt|python[\d.]+m?)[._]'
      - '(?i)(?:^|/)(?:ntdll|kernel32|kernelbase|ucrtbase|msvcrt|vcruntime\d+)\.dll$'
      - '^(?:dyld|CoreFoundation|Foundation|AppKit|UIKit\w*|GraphicsServices|QuartzCore)$'
      - '(?:^|/)(?:sysdeps|nptl|csu|libsanitizer|compiler-rt|libstdc\+\+-v3|include/c\+\+)/'
      - '^/(?:system|apex)/'
    functions:
      - '(?:std|__gnu_cxx|__cxxabiv1|__sanitizer|__(?:a|t|m|l|ub)san)::'
      - '__(?:GI_|libc_|pthread_|cxa_|wrap___cxa_|assert_|interceptor_|mem|str)|_Unwind_|_int_'
      - '(?:raise|abort|gsignal|malloc|free|malloc_printerr|_sigtramp|_?start|start_thread|clone3?)$'
      - '<signal handler called>'

ruby:
  library:
    paths:
      - '^.*/gems/([\w.-]{1,64}?)-\d[^/]*/'
  runtime:
    paths:
      - '/lib/ruby/'
      - '^<internal:'

php:
  library:
    paths:
      - '(?:^|/)vendor/([\w.-]+/[\w.-]+)/'
  runtime:
    paths:
      - '^\[internal function\]$'

lua:
  library:
    paths:
      - '/share/lua/[\d.]+/([\w-]+)'
      - '/(?:lazy|pack/[^/]+/(?:start|opt))/([\w.-]+)/'
  runtime:
    paths:
      - '^\[C\]$'
      - '(?:^|/)runtime/lua/|^vim/'
