name: crashbot
description: Answer crash reports with their likely causes, in English and Chinese.
branding:
  icon: alert-triangle
  color: red
inputs:
  ocr:
    description: Read screenshots. With false, the install is smaller and quicker.
    default: "true"
runs:
  using: composite
  steps:
    - id: python
      # Most events call for nothing, and need not pay for an install. See reconcile/events.py.
      if: >-
        github.event.issue && !github.event.issue.pull_request && github.event.sender.type != 'Bot'
        && (!github.event.comment
        || github.event.comment.user.login == github.event.issue.user.login
        || contains(github.event.comment.body, '/crashbot'))
      uses: actions/setup-python@v7
      with:
        python-version: "3.11"
        # The job's later steps keep their own Python.
        update-environment: false
    - name: Install crashbot and answer the issue
      if: steps.python.outcome == 'success'
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        OCR: ${{ inputs.ocr }}
        GITHUB_TOKEN: ${{ github.token }}
      run: |
        # On self-hosted and container runners, this Python cannot find its own library.
        export LD_LIBRARY_PATH="${PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        extras=ocr
        if [ "$OCR" = false ]; then extras=""; fi
        echo "::group::Install crashbot"
        env -u GITHUB_TOKEN sh "$GITHUB_ACTION_PATH/scripts/setup" "$extras" 2>&1
        echo "::endgroup::"
        "$GITHUB_ACTION_PATH/.venv/bin/crashbot" action
