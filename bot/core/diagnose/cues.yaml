# How people talk. Each cue lists RE2 patterns, each with examples of what it is for; a test runs
# them. Patterns see folded text, as a rule's do. {opening} is a title's start, past its tags.

# The issue's purpose, from its title.

tagged-request:
  '{opening}(?:feat(?:ure)?(?:[ _-]?request)?s?|fr|fea|enhancement|rfc|wish ?list|docs?|documentation|chore|refactor|roadmap|epic|todo|faq|announcement|tracking(?: issue)?|(?:\w+ ){0,2}(?:proposal|suggestion))(?:\([\w -]*\))? ?(?:[\]:)/|]|- )':
    ['[Feature] Retry on failure', 'docs(api): list the errors', 'Small suggestion: say less']
  '{opening}(?:(?:新?功能|特性)(?:请求|建议|需求)?|需求|建议|\p{Han}{0,2}优化|文档|公告|转载?) ?[\]:)/|]':
    ['[功能建议] 自动保存', '公告: 停止维护']
  '\bfeature request\b|功能(?:请求|建议)': ['Dark mode (feature request)', '一个功能建议']

# A title that asks for something. One that also says `failed` does not.
request:
  '{opening}(?:please |could you |can we )?(?:support|allow|implement|improve|document|provide|introduce|expose|consider|reword|clarify|explain|better|handle|catch|detect|capture|avoid|retry|warn|raise|silence|suppress|deprecate|option to|ability to|get rid of|fyi:?) ':
    ['Allow a custom timeout', 'cli: better message for a missing file']
  '{opening}add (?:an? |support|option|more |missing |tests? )|{opening}replace .* (?:with|by) ':
    ['Add a crash reporter', 'Replace assert with an exception']
  '\bplease (?:add|support|allow|provide|consider|implement|publish|release)\b': ['Viewer: please add a dump folder']
  '^[\w .()/''-]+ (?:should(?:n''t)?|ought to) \w': ['The store should survive crashes']
  '\b(?:error|exception|log) messages? .*\b(?:cryptic|unclear|confusing|misleading|unhelpful|vague)\b|\b(?:cryptic|unclear|confusing|misleading|unhelpful|vague|friendlier|clearer) (?:\w+ )?(?:error|message|exception)':
    ['The error message for a bad key is cryptic', 'Misleading error for a missing file']
  '(?:error|exception|panic|crash) (?:handling|reporting)$|(?:异常|错误)的?(?:处理|监控|捕获)$': ['Consistent error handling', '统一异常处理']
  '{opening}[a-z]+ (?:an?|the|all|every) (?:stack ?traces|tracebacks|(?:error|log) messages)': ['Colour the stack traces']
  '^\W*(?:change ?log|release notes|dependency dashboard)\W*(?:for|v?\d|$)|release notes$|^\W*(?:bump \S+ from|update dependency)':
    ['Changelog for 2.1', 'v2.1.0 release notes', 'Bump yaml from 5 to 6']
  '^\W*(?:(?:next|new|upcoming|patch|bug ?fix|v?\d[\w.]*) )*released?(?: (?:plan\w*|v?\d[\w.]*))*\W*$': ['Next patch release?', 'Release v0.2.1']
  '\btypos? (?:in|on)\b|^\W*typos?\W*$|笔误|错别字|勘误': ['Typo in chapter 3', '第三章有错别字']
  '\bcve-\d+-\d+ \(|vulnerabilit(?:y|ies) \(highest': ['CVE-2021-1234 (High) detected in a.jar']
  '(?:希望|建议|能否|能不能|可否|是否|可以)[^,。]{0,8}(?:增加|添加|新增|加上|加个|加一个|支持|提供|优化)|{opening}(?:新增|支持)':
    ['建议增加自动保存', '能不能在设置里加个开关']
  '更新日志$|发布(?:说明|公告|计划)|常见问题(?:汇总|解答|总结)|(?:学习|读书)(?:笔记|记录)$': ['2.1 更新日志', '常见问题汇总']

# A title that may ask for something, or may tell what the reporter did.
wish:
  '{opening}(?:add|make|create|enable|use|remove|rename|migrate|write|keep [^gcfhsr]\w*|let|track|include|collect|reduce|bump|turn on|highlight|auto-?\w+|we need) ':
    ['Use a lock file', 'Rename the cache folder']
  '{opening}(?:give|show|put|move|print|log|report|return|throw|fix|prevent|check|clean up|update|upgrade) (?:an?|the|all|every) ':
    ['Give the job a retry count']
  '^\W*(?:is (?:there (?:a|any) way|it possible) to|does \w+ (?:support|have)|any plans?)\b': ['Is there a way to resume?']
  '{opening}(?:possibl[ey]|potential|可能|潜在)|风险': ['Potential deadlock in the pool', '可能的空指针']
  '\bhow (?:to|do i|can i) (?:generate|enable|collect|capture|catch|handle|report|send|test)|(?:如何|怎么|怎样)(?:避免|防止|捕获)':
    ['How to collect core dumps', '如何捕获异常']
  '{opening}(?:增加|添加|想要)|希望|建议|功能$|的区别|有什么区别|^\W*(?:请问)?(?:能|可以|支持|有没有|是否)[^,。]*[吗么]\W*$':
    ['增加夜间模式', '可以收集崩溃日志吗']

# A title that reports a failure, whatever verb it opens with.
failed:
  '\b(?:crash(?:ed|es (?:when|the|after|on|with|if))|fail(?:s|ed)|throws|raises|segfaults|panics|broken|causes|leads to|results in|gives)\b|[^\W\d]s? crashes$|\w(?:error|exception): ':
    ['Remove button crashes the app', 'Add to cart fails']
  '(?:报错|出错|闪退|崩溃|失败|爆显存)了?\W*$|(?:后|时|就).{0,4}(?:报错|出错|闪退|崩溃)|求助|求教|帮忙|怎么解决':
    ['添加商品报错', '一打开就闪退,希望帮忙看看']

own-ci:
  '\bflak(?:y|e|iness)\b|\bintermittent(?:ly)? (?:\w+ )?(?:test|ci)\b|\btests?\b.*\bintermittent|_\w+(?:\.py)? intermittent|^intermittent \w+ in \S+\.py':
    ['Flaky test: routing', 'p2p_permissions intermittent timeout']
  '^\W*ci\b ?[:\]]|^ci (?:error|fail)|\b(?:nightly|scheduled) (?:\w+ )?(?:run|job|workflow) fail|^(?-i:DISABLED) test':
    ['ci: failure in wallet tests', 'Nightly CI run failed', 'DISABLED test_export']
  '\b(?:failing|fails|failure|red) (?:on|in) (?:the |our )?(?:main|master|trunk) ci\b|\bci (?:is )?(?:failing|red|broken) on (?:main|master)':
    ['CI is red on main']

# The issue's purpose, from its form.

request-form:
  'solution you(?:''d| would) like|^\W*(?:is your )?feature (?:request|description)|would you like to be added|^\W*what feature|(?:功能|需求)(?:描述|建议|请求)':
    ['Describe the solution you''d like', '功能描述']
  '^前言$|本文(?:主要|将|会)(?:讨论|介绍|记录|总结)|转载自|\bthis (?:article|post) (?:shows|explains|describes)':
    ['前言', 'This article explains paging']

report-field:
  'actual|happen|reproduc|current behav|\bissue|\bproblem|\bhelp|问题|复现|重现|实际|现象|求助': ['Actual behaviour', '问题描述']

expectation-field:
  'expect|期[望待]|预期': ['Expected behaviour', '预期结果']

steps-field:
  'reproduc|\brepro\b|复现|重现': ['Steps to reproduce', '复现步骤']

# The reporter's own words, anywhere in the opening post.

got-an-error:
  '\bi (?:get|got|receive|hit|see|r[au]n into)\w* (?:(?:\w+ ){0,3}(?:error|exception)|this:)|报错如下':
    ['I get this error', '报错如下']

something-failed:
  'error|exception|\b(?:fail|crash|broke|panic|fatal|abort|traceback|unable|cannot|stops?\b|stopped|die[sd]\b|exits?\b|exited|killed|bug\b)':
    ['It fails', 'The server stopped']
  'n''t (?:\w+ )?(?:work|start|run|build|compile|load|open|install|launch|import|connect)|\bnot (?:work|start|runn|build|compil|load|found|able)|\bcan ?not\b|can''t':
    ['It doesn''t even start', 'Login is not working']
  '错|失败|崩|闪退|异常|无法|不了|不能|不行|不起来|不通|挂|退出|中断|打不开': ['跑不起来', '安装失败']
  'fehler|erreur|\berro\b|błąd|ошибк|помилк|\bhata\b|lỗi|エラー|에러|오류': ['Fehler beim Start', 'Ошибка при запуске', '실행하면 에러']

# A message bothers the reporter, and does not stop them.
carried-on:
  '\blogged as (?:an )?error|\blog (?:spam|noise|level)|\b(?:spam|flood)\w* (?:the )?(?:log|cons)|刷屏': ['Retries are logged as errors', '日志刷屏']
  '\b(?:noisy|harmless|spurious|needless|unnecessary) (?:\w+ )?(?:log|error|message)|^\W*warnings? ': ['Spurious error at exit', 'Warnings at start-up']
  '\b(?:can|should|safe to) (?:i |we )?(?:safely |just )?ignore\b|\bis (?:this|that|it) harmless|正常(?:的|现象)?[吗么]|有(?:没有|什么)?影响[吗么?]|可以忽略':
    ['Can I ignore it?', '这是正常现象吗']
  '\b(?:all of it|everything|it still) (?:works|runs)(?: fine| well| anyway)?(?:[:.,]|$)|并没有报错|不影响(?:使用|运行)': ['Everything works, though', '不影响使用']

unrelated:
  '\b(?:unrelated|not related|irrelevant)\b|无关|没关系': ['The resets may be unrelated.', '这段应该无关']

# Who needs no advice.

deliberate:
  '\b(?:on purpose|deliberately|intentionally|fuzz(?:er|ing|ed)|crafted|proof of concept|telemetry)\b|故意|模糊测试':
    ['I pass a negative size on purpose', 'Found by fuzzing']
  '\bshould (?:\w+ ){0,3}(?:raise|throw|return|report|reject)\b[^.]*\b(?:instead|rather than|not crash)|\binstead of (?:crashing|a crash|aborting|segfaulting)|\b(?:lacks?|missing|no) (?:input |argument )?validation':
    ['It should raise an error instead', 'The op lacks input validation']
  '\b(?:due to|by|when) (?:feeding|passing|giving|given) (?:an? )?(?:very )?(?:large|negative|invalid|nan|none|empty|illegal|malformed)\b|\b(?:edge|corner)[ -]case':
    ['Probably due to feeding a negative argument']

regression:
  '\b(?:an?|this|possible|likely) regression\b(?:[.,!)]|$| (?:in|from|since|introduced|between|of|caused))|^\W*regression ?(?:[\]:]|in |from |since )|\bbisect(?:ed|ing)\b|\bintroduced (?:in|by) (?:#\d|commit|pr\b|[0-9a-f]{7})':
    ['This is a regression from 1.2', 'I bisected it']
  '\b(?:work(?:s|ed)|fine|ok)(?: fine| well)? (?:in|on|with|under) (?:version |release |v)?\d+\.\d[\w.]*\b.*\b(?:fails?|crash\w*|broke\w*|not|throws)\b.*\d\.\d':
    ['It worked in 1.2 and crashes in 1.3']

cause-given:
  '\bi (?:have |''ve )?(?:found|identified|tracked down|figured out) the (?:root )?(?:cause|reason|bug|fix|culprit)|\bthe (?:root cause|culprit|fix) (?:is|was|here is)\b|^\W*(?:root cause|(?:proposed|suggested) fix)(?: analysis)?\W*$':
    ['I found the cause', 'The root cause is a race', 'Suggested fix']
  '\b(?:this|it) (?:happens|fails|crashes|occurs|is) because\b|\bthe (?:problem|issue|reason) is that\b': ['This happens because the list is empty']
  '\b(?:fixes|fixed|solves|solved|resolves|resolved) (?:it|this|the (?:issue|problem|error|crash|build))(?: for me)?(?:[.,!]| by\b|$)|\bi(?:''ll| will) (?:send|open|submit) an? (?:pr|pull request|patch)':
    ['Swapping it for a loop fixes it.', 'I will send a PR']
  '原因(?:是|在于)[^什啥?]|(?:已经?|找到)(?:解决了|原因了)|(?:改成|改为|换成|去掉|加上)[^,。]*,?就(?:好了|可以了|正常了)': ['原因是路径写死了', '改成 utf-8 就好了']

# Signs that the reporter has looked into it.

reasoned:
  '\b(?:caused by|due to) |\b(?:turn(?:s|ed) out|stems from|the reason|my (?:guess|theory|understanding) is|i suspect)\b|\bbecause (?:the|of|it|this|that|there|its|they|'')':
    ['It is due to the new flag', 'I suspect the loader', 'because the path is relative']
  '\b(?:seems?|appears?|looks) (?:to me )?(?:that|like|as if) (?:the |'')': ['It looks like the cache is shared']
  '是因为|由于|原因(?:很|有)?(?:可能|应该)|怀疑是|应该是|(?:跟踪|调试|排查|搜索).{0,6}发现': ['怀疑是路径问题', '调试后发现']

worked-round:
  '\b(?:a|the|my|our|as|this|current|temporary|ugly) work[ -]?around\b|\bwork(?:ed|s|ing)? around (?:it|this)|\bsolution(?: ?:| -)':
    ['As a workaround I pin it', 'UPDATE. SOLUTION: clone again']
  '\b(?:works|succeeds|builds|goes away)(?: fine| well| correctly| as expected)? (?:if|after|once|when i)\b|\bcan be (?:fixed|solved|resolved|avoided) by':
    ['It works if I drop the flag', 'It can be fixed by pinning']
  '临时(?:解决|方案)|(?:然后|之后)[^,。]{0,16}就(?:正常|好|可以)了': ['临时解决办法', '删掉之后再运行就正常了']

workaround-field:
  '^\W*(?:\w+ )?work[ -]?arounds?\W*$': ['Known workarounds']

compared:
  '\b(?:works?|worked|working|succeeds|installs|installed|builds|compiles)(?: just)?(?: fine| well| correctly| perfectly| ok)? (?:with|using|under|in|on) (?:the )?(?:plain |regular |version |v?\d|''|pip|poetry|conda|npm)|\bbut not (?:with|in|on|when)\b':
    ['It works fine with pip', 'with yarn but not with npm']
  '\b(?:since|starting (?:with|from)|as of) (?:version |release |v)?\d+\.\d|\bno longer works (?:with|in|on) |\b(?:used to|previously) work|\b(?:previous|older) (?:version|release)s? (?:work|ran|did)':
    ['It fails since 1.4', 'It no longer works on 10.11', 'This used to work', 'The previous release worked']

cited-source:
  'github\.com/[\w.-]+/[\w.-]+/(?:blob/\S+#l\d|commit/|pull/\d|compare/)': ['https://github.com/o/r/blob/main/a.py#L7']

reduced:
  '\b(?:minimal|simple|small|smallest|minimi[sz]ed) (?:\w+ )?(?:repro\w*|example|test ?case)|(?-i:\bM[RW]E\b)|最小复现':
    ['Here is a minimal reproduction', 'An MRE follows']

title-blames:
  '\b(?:ignor(?:es|ed|ing)|instead of|should(?:n''t)?|incorrect(?:ly)?|wrong(?:ly)?|obsolete|breaks|breaking|limited by|needs? to be)\b|(?:n''t|not|fails to) (?:respect|hono|set|apply|propagat|validat|includ|pass|us(?:e|ing)\b)':
    ['The runner ignores the proxy setting', 'sync does not respect the lock file']

# Before one of the cues above, in its sentence.
unsure:
  '\b(?:not|never|none|nothing|neither|no|if|whether|how|what|any\w*|maybe|hope|someone|can you|could you)\b|n''t\b|没|不是|是不是|是否|请问':
    ['None of that', 'I am not sure if', '不知道是不是']

tried:
  '\b(?:already|tried|even (?:with|after|when|though)|still|did(?:n''t| not) help|no luck|same (?:error|result))\b|已经|试过|试了|尝试|还是|仍然|依然|也不行|没用':
    ['I already pass it', '调小了还是不行']

# How a sentence speaks of a crash that it names: the words before the name, and those after.

hedged-before:
  '(?:\b(?:no|not|never|nothing|nobody|rarely|without|nor|no longer|instead of|rather than)|n''t)(?: (?:a|an|any|the|get|see|seeing|getting|have|hit|cause|throw|raise|even|ever|actually|really|more|seem to|an? \w+ or))* [''"]?$|\bnon-$':
    ['There is no ', 'Nothing ', 'I don''t get any ']
  '(?:没有?|不会|不再|并未|未|不|无)(?:再|直接|出现|发生|遇到|导致|造成|抛出?|报|过|任何)* ?$': ['也没有', '不会再出现']
  '\b(?:would|could|might|may|should|can|potential(?:ly)?|possible|supposed to|expect\w*(?: to)?)(?: (?:also|not|then|still|easily|be|an?|the|cause|lead to|result in|trigger|throw|raise|get|hit|run into))* [''"]?$|\b(?:could|might) (?:cause|lead to|result in)(?: \w+){1,3} $':
    ['That might cause a ']
  '\b(?:if|whether|in case(?: of)?|in the event of|unless)(?: (?:[\w'']{2,}|a)){0,4} [''"]?$|^\W*(?:would|will|could|might) (?:an?|the|this|that|it|i|my)\b[^,:]*$':
    ['If the worker ', 'Would a batch of 64 cause an ']
  '\b(?:avoid|prevent|against|risk of|worr\w+ about|simulate|handle|handling|catch|capture|detect|document|recover from|test for|survive|fix(?:e[ds]| for))(?:s|ing)?(?: [\w/+()''-]+){0,3} [''"]?$|^\W*fixed\b|^\W*fix $':
    ['to prevent a ', 'Fixed a ']
  '\b(?:restart|relaunch|retry|resume|save|recover|notify|alert|continue)(?: [\w-]+){0,3} (?:(?:on|upon)(?: an?)?|after(?: \w+){0,3}) $': ['restart the worker after a ']
  '\b(?:(?:would|''d) be (?:\w+ )?(?:nice|great|good|helpful|useful|cool|better) (?:to|if)|we (?:should|could|ought|might want|need)|there should be|i (?:propose|suggest))\b[^,]*$':
    ['It would be nice to collect a ']
  '^(?:\[[^\]]*\] ?)?(?:how )?(?:do|does|can|is|are) (?:the|this|it|we|your) .*\b(?:catch|handle|capture|detect|report|support|log|track|prevent|recover)':
    ['Can the SDK report errors that end in ']
  '(?:如果|假如|万一|一旦|会不会|是否会|可能会?|避免|防止|以免|免得|担心|捕获|监控|模拟|修复了|希望|想要)[^,。;?!就]{0,8}$': ['避免程序', '会不会']

# It hedges even a whole message.
prescribed-before:
  '\b(?:should|ought to|could) (?:\w+ ){0,3}(?:raises?|throws?|say|prints?|reads?)\b[^,]*$|应该(?:抛出|提示|报)[^,]*$': ['The docs should say it raises ', '应该抛出 ']

granted-before:
  '\b(?:when|whenever|once|until) (?:(?:an?|the|your|any) )?(?:\w*[^g\W] )?$|\bwhen (?:an?|the|its|your|any) \w+ (?:throws|raises) (?:an? )?$':
    ['When the app ', 'When the method throws ']
  '\b(?:after|before|having) (?:an? (?:\w+ ){0,2}|the |it )?$|\b(?:for|against|like|such as|on|so that \w+) $|(?:\bof|[的对]) ?$':
    ['a dump for ', 'Misuse of ']

# The name only describes another noun, or is itself talked about.
topic-after:
  '^[ -](?:messages?\b (?:is|tells)|messages|handl(?:er|ing)|report(?:er|ing)?|log(?:ging|ger|file)?|dump|alert|course|detect(?:ion|or)|recovery|analytics|test(?:ing)?|safe(?:ty)?|free|info\w*|trace|lib(?:rary)?|sdk|plugin|dialog|screen|counter|rate|monitor(?:ing)?|fix|captured|handled|supported)s?\b':
    [' dialog is cut off', ' reporting']
  '^ (?:was|were|got|is|has been) (?:\w+ )?fixed|^ (?:should|ought|means|isn''t|is never)\b': [' was fixed in March']
  '^ ?(?:库|插件|sdk|日志|报告|信息|窗口|次数|捕[获捉]|收集|上报|监控|统计|率|处理|信号|文件|分析|界面|防护|与|跟|及|(?:之|以)?后|时|的时候|(?:和|、|vs) ?[a-z]|了?[吗么嘛]|的?吧)':
    ['日志', '后自动恢复', '吗']

happened-before:
  '\b(?:get|gets|got|getting|hit|hits|hitting|see|seeing|saw|seen|encounter\w*|fac(?:e|ing|ed)|met|meet|receiv\w+|r[au]n(?:s|ning)? into|experienc\w+|fail(?:s|ed|ing)? with|threw|throw(?:s|ing)|gives?|gave|shows?|says?|keeps?|kept)(?: \S+){0,4} [''"]?$':
    ['Now I get a ', 'It keeps ']
  '(?:出现|遇到|碰到|报了?错?|提示|显示|发生|抛|弹)[^。]{0,12}$|(?:就|都|总是?|老是?|一直|直接|突然|忽然|还是|又|经常|频繁|偶|必|一定|莫名|随机)[^,是]{0,6}$':
    ['运行时出现', '点击导出就']
  ': \d+ $|\b(?:it|then|just|always|will|\w+ly) $': ['and then ', 'line 3: 4211 ']

software-before:
  '\b(?:app|application|program|process|server|service|daemon|client|game|browser|editor|kernel|notebook|script|container|worker|job|plugin|extension|window|wallet|node|tool|system|computer|pc|phone|training|build|this|which)(?: (?:has|had|is|was))? $':
    ['and the app ', 'My server has ']

happened-after:
  '^ ?(?:\(core dumped|了|掉)': [' (core dumped)', '了']

# An outcome, as a textbook might also state it.
outcome-before:
  '\b(?:caus\w+|le(?:ads?|d|ading) to|(?:result|end)\w* (?:up )?(?:in|with)|trigger\w*|due to|because of|ma[dk]es?|produces?|prints?|reports?|with|r[au]n\w*|go(?:es)?|went|is|was|are|had|have|has|having)(?: [\w''-]+){0,3} [''"]?$':
    ['Opening a folder results in a ']
  '(?:会|后|时|也|导致|造成|引起|引发|触发|容易|被)[^,]{0,6}$|: $': ['最终导致']

outcome-after:
  '^ (?:errors? |exception )?(?:on|at|in|when\w*|while|after|during|if|with|upon|every\w*|again|occur\w*|happen\w*|appear\w*|comes?|pops?|is (?:thrown|raised|reported))\b|^ ?(?:的?问题|,?怎么|,?是(?:什么|怎么|咋)|,?请问)':
    [' when saving', '怎么办']

# What may follow a crash's name without making it the name of something else.
no-noun-after:
  '^(?:$|[^ ]| [^a-z]| [a-z]\b| (?:\w+(?:ing|ed|ly)|on|at|in|when\w*|while|after|before|during|if|with\w*|for|from|to|by|of|and|or|as|due|because|since|upon|under|even|again|every\w*|all|always|right|just|once|here|now|too|still|some\w*|around|inside|the|an|my|it|is|was|has|that|which|but|so|how|wh\w+|errors?|exceptions?|issues?|bugs?|problems?|occur\w*|happen\w*|appear\w*|thrown|comes?|pops?|only|out|up)\b)':
    [' on exit', ', sadly']

noun-before:
  '(?:^|\b(?:an?|the|these|those|of|to|some|many|any|all|known|native) )\W*$': ['We see some ', 'Resuming a ']

# Failures that have no known form.

introduces-an-error:
  '(?:\b(?:get|gets|got|getting|gives?|gave|giving|throws?|shows?|see|hit|with|following|this|these|an|the|me) (?:\w+ ){0,2}(?:errors?|exception)\b|\b(?:crash|fail|die)(?:e?s|e?d)? with\b|^error (?:message|log|output)|what went wrong)(?: (?:related to|about|saying|like|that says) |[^.。:"'']{0,40}: ?|[^.。:"'']{0,15}$| ?["''])':
    ['I get the following error:', 'It fails with: ', 'Error message']
  '(?:报了?错|出错|(?:错误|异常)(?:信息|日志|提示|如下)|(?:出现|遇到|提示|如下|以下)[^,。]{0,5}(?:错误|异常))(?:[^.。:"'']{0,40}: ?|[^.。:"'']{0,15}$| ?["''])':
    ['运行时出现下面的错误:']
  '(?:fehler|erreur|\berro\b|błąd|ошибк|エラー|에러|오류)[^.:]{0,40}(?:: ?|\.?$)': ['Ich bekomme diesen Fehler:', '이런 에러가 납니다.']
  '\b(?:shows?|says|prints|get|got|see|with) an? ["'']|报错 ?\b': ['The log shows a "', '解析时报错has no text']

complaint:
  'error|exception|fail|fatal|abort|invalid|illegal|unable|unknown|expected|unsupported|denied|refused|already|empty|missing|mismatch|corrupt|timed? ?out|overflow|\b(?:not|no|cannot|bad|must)\b|n''t\b':
    ['ledger is not open yet']
  '错误|失败|异常|无法|无效|拒绝|找不到|不存在|不支持|不能|不正确|未': ['找不到账本']

# "Failed to" is how programs speak. People say "unable to" of anything that they cannot do.
printed-title:
  '(?-i:Failed to) \w.*': ['Failed to open the ledger']

failure-in-title:
  '\bfail(?:s|ed)? to (?:run|build|compile|install|import)\b|\b(?:build|compil\w+|install\w*) (?:fails|failed|failure|error)\b': ['It fails to build', 'Build fails on Fedora']
  '(?:运行|启动|安装|编译|训练|构建|打包|部署)(?:失败|报错|出错|中断)': ['项目启动失败']

failure-beside-a-file:
  '\b(?:crash\w*|traceback|stack ?trace|(?:get|got|getting|gives?|throw\w*|hit|this|an|following|below) (?:\w+ )?(?:error|exception)|error (?:when|while|during|on|in|below|above|occur\w*))\b|^\W*error\W*$':
    ['I get this error', 'Error when saving']
  '\b(?:fail(?:s|ed)? (?:to (?:start|launch|run|install|build|compile|load|import)|with)|(?:build|install\w*|compil\w+|training) (?:error|fail\w*)|(?:won''t|can''t|cannot|doesn''t|does not) (?:start|launch|run|install|build|compile))\b|^(?:\S+ ){1,3}failed\W*$':
    ['It won''t start', 'Export failed']
  '报.?.?.?错|报 \w+ 的?错|(?:^|[^果])出错|(?:出现|提示|遇到|如下|这个|以下|运行|训练|编译).?.?错误|错误(?:见|如)下?图':
    ['运行报错', '错误如图']
  '(?:运行|启动|安装|编译|训练|加载|导入|构建|打包)失败|无法(?:运行|启动|安装|编译)|(?:跑|启动|运行)不(?:了|起来|通)|起不来': ['安装失败', '跑不起来']
  'fehler(?:meldung)?\b|absturz|stürzt|\berreur\b|\berro\b|no funciona|não funciona|ошибк|вылет|エラー|クラッシュ|에러|오류':
    ['Fehler beim Start', 'El plugin no funciona', '起動するとエラー']

# Remedies, as a reporter who tried one and as a rule's advice name them.

remedy-reinstall:
  're-?install|重装|重新安装': ['I reinstalled it', '重装过了']
remedy-environment:
  '\b(?:fresh|new|clean) (?:conda |virtual |python )?v?env|(?:新建|重建|新的).{0,8}环境': ['in a fresh conda environment', '新建了虚拟环境']
remedy-batch-size:
  'batch[ _-]?size': ['with batch_size 1']
remedy-learning-rate:
  'learning[ _-]rate|\blr\b|学习率': ['a lower learning rate', '调小了学习率']
remedy-cache:
  '\b(?:clear|delet|remov|clean)\w* (?:\S+ ){0,3}cache|清(?:除|理|空|了|过).{0,6}缓存': ['cleared the npm cache', '清过缓存']
remedy-driver:
  '\b(?:updat|upgrad)\w* (?:\S+ ){0,3}drivers?\b|(?:更新|升级).{0,6}驱动': ['updated my GPU driver', '升级了显卡驱动']
remedy-rebuild:
  '\bclean (?:re)?build|\b(?:delet|remov)\w* (?:the )?''?build\b': ['a clean build', 'deleted the build folder']

# Frameworks that stand in for each other, as a report and as a rule's advice name them.

stack-torch:
  'torch': ['import torch', 'PyTorch']
stack-tensorflow:
  'tensorflow|\btf\.\w|keras': ['tf.tile(x)', 'Keras only']
stack-jax:
  '\bjax': ['jaxlib']
stack-paddle:
  'paddle|飞桨': ['PaddleOCR']

# Tools that a rule's advice may name, each with the signs of a platform that does not have them.

tools-nvidia:
  'nvcc|nvidia|cuda toolkit|libdevice|cuda_home': ['Look in nvidia-smi', 'Install the CUDA toolkit']
without-nvidia:
  '\+rocm\d|/opt/rocm|\bgfx\d{3}|\bhip error|\brocm[ -]?v?\d\.\d': ['torch 2.5.1+rocm6.2', 'gfx1100']
tools-desktop-java:
  '(?-i:-Xm[sx]|-XX:)': ['Raise it with -Xmx4g']
without-desktop-java:
  '\bdalvik|\bAndroidRuntime\b|\bat android\.\w|\bfailed to allocate a \d+ byte allocation': ['at dalvik.system.VMRuntime.newNonMovableArray', 'E/AndroidRuntime']
