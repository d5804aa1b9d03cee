rules:
  - id: container.compose.external-network
    match:
      - 'network (?P<network>[\w.-]+) declared as external, but could not be found'
    title:
      en: The Docker network `{network}` does not exist
      zh-Hans: Docker 网络 `{network}` 不存在
    causes:
      - text:
          en: The Compose file expects it to have been created beforehand.
          zh-Hans: Compose 文件要求事先创建好这个网络。
        fix:
          en: Run `docker network create {network}`, or start the stack that creates it first.
          zh-Hans: 运行 `docker network create {network}`，或先启动会创建它的那组服务。
    labels: [container]
    examples:
      match:
        - 'ERROR: Network internet declared as external, but could not be found. Please create the network manually using `docker network create internet` and try again.'
      no_match:
        - The network is declared as external.
      source: 'report: https://github.com/openhab/openhab-cloud/issues/296'

  - id: container.compose.missing-variable
    match:
      - 'required variable \w+ is missing a value|Missing mandatory value for "\w+" option'
    title:
      en: The Compose file needs a variable that is not set
      zh-Hans: Compose 文件需要的变量没有设置
    causes:
      - text:
          en: There is no `.env` beside the Compose file, or the variable is empty in it. An `env_file:` entry does not fill `$NAME`.
          zh-Hans: Compose 文件旁边没有 `.env`，或者其中这个变量是空的；`env_file:` 不会用于替换 `$NAME`。
        fix:
          en: Copy the project's example to `.env` and fill it in; `docker compose config` shows the result.
          zh-Hans: 把项目的示例文件复制为 `.env` 并填好；用 `docker compose config` 可以查看结果。
    labels: [container]
    examples:
      match:
        - 'invalid interpolation format for services.test.environment.TEST: "required variable TEST is missing a value: nope". You may need to escape any $ with another $.'
        - 'ERROR: Missing mandatory value for "environment" option in service "myservice":'
      no_match:
        - Is this a required variable?
      source: 'report: https://github.com/docker/compose/issues/8745'
