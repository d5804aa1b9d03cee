# Edit either side. The reply follows as you type.
facts:
  myproject: 'myproject v?(\d+(?:\.\d+)+)'
rules:
  - id: myproject.stale-cache
    match: ['cache version (?P<found>\d+) is not supported']
    title: {en: Stale cache, zh-Hans: 缓存已过期}
    causes:
      - text: The cache was written in format {found}.
        fix: Delete the cache folder and run again.
    fixed_in: {fact: myproject, version: "1.4"}
    labels: [cache]
    examples:
      match: ["RuntimeError: cache version 3 is not supported"]
      no_match: ["cache version 4 loaded"]

  # This one does not fire. "Why" shows where its pattern stops.
  - id: myproject.locked-cache
    match: ['cache version \d+ is locked']
    title: The cache is in use
    causes:
      - text: Another copy of myproject is running.
        fix: Close it and run again.
