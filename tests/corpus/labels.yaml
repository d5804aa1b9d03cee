# What a right answer to each issue holds, model-labelled. benchmarks/score.py has the format.
- file: issues/asan-use-after-free.md
  crash: true
  language: en
  decisive: [heap-use-after-free]
  cause_terms: [free]
- file: issues/cmake-missing-package.md
  crash: true
  language: en
  decisive: [glfw3]
  cause_terms: [install, CMAKE_PREFIX_PATH]
- file: issues/cuda-assert-before-symptom-zh.md
  crash: true
  language: zh-Hans
  decisive: [t >= 0 && t < n_classes]
  cause_terms: [label, class]
  facts: {torch: 1.13.1, cuda: '11.7'}
- file: issues/cuda-memory-progress-bar.md
  crash: true
  language: en
  decisive: [CUDA out of memory]
  cause_terms: [batch]
  facts: {torch: 2.1.0, python: 3.10.12, gpu: RTX 3060}
- file: issues/gcc-undefined-reference.md
  crash: true
  language: en
  decisive: [undefined reference to `pow']
  cause_terms: [-lm, librar]
- file: issues/gdb-null-pointer.md
  crash: true
  language: en
  decisive: [SIGSEGV]
  facts: {gcc: 12.2.0, os: linux}
- file: issues/glibc-double-free-zh.md
  crash: true
  language: zh-Hans
  decisive: [double free detected]
  facts: {os: linux}
- file: issues/java-caused-by-unfenced.md
  crash: true
  language: en
  decisive: [NullPointerException]
  facts: {java: 17.0.15}
- file: issues/java-class-version.md
  crash: true
  language: en
  decisive: [UnsupportedClassVersionError]
  cause_terms: [newer Java, Java 25]
- file: issues/java-heap.md
  crash: true
  language: en
  decisive: [Java heap space]
  cause_terms: [Xmx]
- file: issues/killed-while-loading.md
  crash: true
  language: en
  decisive: [Killed]
  cause_terms: [memory, RAM]
- file: issues/loader-mid-sentence.md
  crash: true
  language: en
  decisive: [libcodec.so.3]
  cause_terms: [LD_LIBRARY_PATH, install]
  facts: {os: linux}
- {file: issues/no-crash-docs-typo.md, crash: false, language: en}
- {file: issues/no-crash-empty-template.md, crash: false, language: en}
- {file: issues/no-crash-flaky-test.md, crash: false, language: en}
- {file: issues/no-crash-question-with-code.md, crash: false, language: en}
- {file: issues/no-crash-release-checklist.md, crash: false, language: en}
- {file: issues/no-crash-request-quotes-error.md, crash: false, language: en}
- {file: issues/no-crash-request-zh.md, crash: false, language: zh-Hans}
- {file: issues/no-crash-warning-only.md, crash: false, language: en}
- {file: issues/no-crash-wrong-output-form.md, crash: false, language: en}
- file: issues/node-heap-unfenced.md
  crash: true
  language: en
  decisive: [JavaScript heap out of memory]
  cause_terms: [max-old-space-size]
- file: issues/node-missing-module.md
  crash: true
  language: en
  decisive: [Cannot find module 'left-router']
  cause_terms: [install]
  facts: {node: 20.20.2}
- file: issues/node-openssl-zh.md
  crash: true
  language: zh-Hans
  decisive: ['digital envelope routines::unsupported', ERR_OSSL_EVP_UNSUPPORTED]
  cause_terms: [OpenSSL]
  facts: {node: 20.20.2}
- file: issues/node-own-type-error.md
  crash: true
  language: en
  decisive: [Cannot read properties of undefined]
  facts: {node: 20.20.2}
- file: issues/npm-peer-conflict.md
  crash: true
  language: en
  decisive: [ERESOLVE, Could not resolve dependency]
  cause_terms: [peer]
  facts: {os: macos, node: 20.20.2}
- file: issues/pip-conflict-zh.md
  crash: true
  language: zh-Hans
  decisive: [conflicting dependencies, ResolutionImpossible]
  cause_terms: [conflict, version]
  facts: {python: 3.11.7}
- file: issues/pip-externally-managed.md
  crash: true
  language: en
  decisive: [externally-managed-environment]
  cause_terms: [virtual environment, venv]
  facts: {os: linux}
- file: issues/pip-no-wheel-command.md
  crash: true
  language: en
  decisive: [invalid command 'bdist_wheel']
  cause_terms: [wheel]
- file: issues/python-chained-form.md
  crash: true
  language: en
  decisive: ['JSONDecodeError: Expecting value']
  cause_terms: [HTML, empty, not JSON]
  facts: {python: 3.11.7}
- file: issues/python-database-locked-zh-hant.md
  crash: true
  language: zh-Hant
  decisive: [database is locked]
  cause_terms: [lock, connection]
  facts: {os: linux}
- file: issues/python-exception-group.md
  crash: true
  language: en
  decisive: ['No such file or directory: ''data/2024.csv''']
  cause_terms: [working directory, relative]
- file: issues/python-faulthandler.md
  crash: true
  language: en
  decisive: [Segmentation fault]
- file: issues/python-gbk-zh.md
  crash: true
  language: zh-Hans
  decisive: ['''gbk'' codec can''t decode']
  cause_terms: [utf-8]
  facts: {os: windows, python: 3.10.11}
- file: issues/python-missing-module-unfenced.md
  crash: true
  language: en
  decisive: [No module named 'soundfile']
  cause_terms: [install]
- file: issues/python-own-key-error.md
  crash: true
  language: en
  decisive: ['KeyError: ''CHF''']
  facts: {python: 3.11.7, os: linux}
- file: issues/python-port-in-use.md
  crash: true
  language: en
  decisive: [Address already in use]
  cause_terms: [port]
- file: issues/python-removed-name.md
  crash: true
  language: en
  decisive: [cannot import name 'Mapping']
  cause_terms: [collections.abc, '3.10']
- file: issues/rust-char-boundary.md
  crash: true
  language: en
  decisive: [is not a char boundary]
  cause_terms: [UTF-8, multi-byte, character]
  facts: {rust: 1.95.0}
- file: issues/rust-missing-linker.md
  crash: true
  language: en
  decisive: [linker `x86_64-linux-musl-gcc` not found]
  cause_terms: [install]
  facts: {os: linux}
- file: issues/rust-unwrap-unfenced.md
  crash: true
  language: en
  decisive: [No such file or directory]
  cause_terms: [file, path]
- file: issues/screenshot-only-zh.md
  crash: true
  language: zh-Hans
  decisive: [闪退]
- file: issues/secret-in-the-error.md
  crash: true
  language: en
  decisive: [Connection refused]
  cause_terms: [listening, container]
- file: issues/title-only.md
  crash: true
  language: en
  decisive: [Torch not compiled with CUDA enabled]
  cause_terms: [CPU]
- file: issues/told-in-words.md
  crash: true
  language: en
  decisive: [crashes]
