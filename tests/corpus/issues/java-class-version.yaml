language: en
labels: crash, jvm
signature: 'java.lang.UnsupportedClassVersionError: Shop has been compiled by a more recent version of the Java Runtime (class file version <n>), this version of the Java Runtime only recognizes class file versio'
findings:
- rule: jvm.class.version
  confidence: high
  evidence:
  - body 4: 'java.lang.UnsupportedClassVersionError: Shop has been compiled by a more recent version of the Java Runtime (class file version 69.0), this version of the Java Runtime only recognizes class file versions up to 61.0'
  - body 3: 'Error: LinkageError occurred while loading main class Shop'
comment: |-
  <!-- crashbot -->
  ### This Java is too old for the program

  ```text
  java.lang.UnsupportedClassVersionError: Shop has been compiled by a more recent version of the Java Runtime (class file version 69.0), this version of the Java Runtime only recognizes class file versions up to 61.0
  ```

  **Likely causes**

  1. The program or a dependency needs a newer Java version than the one in use. The class was compiled for Java 25, and is being run on the older Java 17. Install that JDK and point `JAVA_HOME` and `PATH` at it, or use an older release of the program.
  2. The IDE, launcher or service picks another Java than your shell does. Set the JDK in its own settings.

  <details><summary>Details</summary>

  From the same failure:

  ```text
  Error: LinkageError occurred while loading main class Shop
  ```

  Rules: `jvm.class.version`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
