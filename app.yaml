# The GitHub App manifest. `crashbot setup` registers an App from it.
name: crashbot
description: Answers crash reports with their likely causes, in English and Chinese.
public: false
default_events:
  - issues
  - issue_comment
default_permissions:
  issues: write
  metadata: read
  contents: read  # the config, the source that a trace names, and the release that holds a fix
