reason: no cause fits this report, no earlier issue matches, and nothing needed is missing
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
