# Words that tell no crash from another. A large history shows that by itself; a new one needs this.
grammar: >
  about after again all also always am an and any anyone are as at be because been before being but
  by can cannot could couldn did didn do does doesn doing don during each for from get gets getting
  got had has have having hello help here hi how if in into is isn it its just like may me more must
  my need no not now of on one only or other our out please same see should so some still such than
  thank thanks that the their them then there these this those to too tried try trying unable up use
  used using very was we were what when where which while why will with without won work would you
  your
failure: >
  abort aborted assert assertion backtrace bad bug build call called caught caused code code=1
  command compilation compile compiler core crash crashed critical debug dumped err error error=1
  error=2 errors exception exit exited expected explicit fail failed failure false fatal fault
  following found illegal info instance instruction internal invalid issue killed last line log main
  make message most non note occurred panic panicked problem process program raised received recent
  recipe report result return returned run running runtime segfault segmentation sigabrt sigill
  signal signal=11 signal=6 sigsegv stack start status status=1 std stop target task terminate
  terminated thread throw throwing thrown trace traceback trap true uncaught unexpected unhandled
  unknown warning zero
runtimes: >
  access address argument array attempt attribute attributeerror bool bounds callable class
  collect2 defined denied dereference dict directory division double errno file filenotfounderror
  float free function importerror index indexerror int invoke iterable java key keyerror lang ld len
  length list memory method missing module modulenotfounderror name named nameerror nil none
  nonetype npm null nullpointerexception nullreferenceexception object option oserror overflow
  permission pointer properties property range read reading reference referenceerror
  runtimeerror runtimeexception self set str string subscriptable syntaxerror system token tuple
  type typeerror undefined unwrap value valueerror virtual assertionerror
toolchains: >
  adding architecture argv cmake cmakelists darwin due dyld elifecycle enoent exe invocation linker
  linux makefile makefile2 node previous referenced spawn symbol txt windows_nt x86_64
exchanges: >
  client column connect connection download fetch http https json parse refused server tcp timeout
  toml url xml
extensions: >
  cc cpp cs cxx go hpp js jsx kt php py rb rs ts tsx
chinese: >
  报错 错误 出错 失败 崩溃 奔溃 闪退 异常 问题 运行 启动 出现 提示 无法 不能 使用 请问 怎么 如何 什么
  为什 解决 时候 的时 这个 一个 如下 一下 谢谢 程序 发生 遇到 时报 行时 行报
