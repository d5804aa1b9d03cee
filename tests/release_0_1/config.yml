# Every key that release 0.1.0 accepts.
mode: comment
language: auto
min_confidence: low
labels: {crash: "type: crash", python: null}
language_labels: {zh-Hans: chinese}
disable: [jvm.*, node.*]
enable: [node.*]
skip: {authors: [release-helper], labels: [no-bot]}
facts:
  widgets: 'widgets (\d[\d.]*)'
questions:
  widgets: {en: "Which release of widgets?", zh-Hans: widgets 是哪个版本？}
  gpu: null
ask: [widgets]
footer: See also the project's FAQ.
rules:
  - id: widgets.stale-cache
    match: ['cache version (?P<found>\d+) is not supported']
    ignore: [will be rebuilt]
    when: {widgets: "<3"}
    unless: {seen: cache rebuilt}
    role: cause
    explains: [python.import.missing-module]
    confidence: high
    last_output: true
    title: {en: Stale cache, zh-Hans: 缓存已过期}
    note: No data is lost.
    causes:
      - text: The cache was written in format {found}.
        fix: Delete the cache folder.
        when: {widgets: ">=2"}
        unless: {os: windows}
        ask: [os]
      - text: The driver is too old for the cached kernels.
        check: driver-cuda
    ask: [python]
    labels: [cache]
    links: ["https://example.com/cache"]
    known_issue: 12
    fixed_in: {fact: widgets, version: "2.5"}
    examples:
      match: ["widgets 2.1\nRuntimeError: cache version 3 is not supported"]
      no_match: ["widgets 2.1\ncache version 3 is not supported and will be rebuilt"]
      source: written for this file
  - id: cuda.memory.pytorch
    labels: [vram]
