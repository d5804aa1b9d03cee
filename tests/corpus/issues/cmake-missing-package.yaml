language: en
labels: crash, build
environment:
  os: linux
  gcc: 12.2.0
signature: By not providing "Findglfw3.cmake" in CMAKE_MODULE_PATH this project has
findings:
- rule: build.cmake.package-not-found
  confidence: high
  evidence:
  - body 11: By not providing "Findglfw3.cmake" in CMAKE_MODULE_PATH this project has
  - body 10: 'CMake Error at CMakeLists.txt:4 (find_package):'
comment: |-
  <!-- crashbot -->
  ### The build cannot find a dependency

  ```text
  By not providing "Findglfw3.cmake" in CMAKE_MODULE_PATH this project has
  ```

  **Likely causes**

  1. The library's development files are not installed, or not in the version that the project asks for. Install its `-dev` or `-devel` package, in the version that the README names.
  2. It is installed in a place that the build does not search. Add its prefix to `CMAKE_PREFIX_PATH` (`PKG_CONFIG_PATH` for pkg-config), delete `CMakeCache.txt` and configure again.

  <details><summary>Details</summary>

  From the same failure:

  ```text
  CMake Error at CMakeLists.txt:4 (find_package):
  ```

  Environment read: os linux · gcc 12.2.0

  Rules: `build.cmake.package-not-found`

  </details>

  <sub>I'm crashbot, a bot, and I can be wrong. Edit the issue and I'll update this comment.</sub>
