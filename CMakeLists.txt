cmake_minimum_required(VERSION 3.20)
project(hyperplane LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

option(HYPERPLANE_SANITIZE "Run the native tests under ASan and UBSan" OFF)

find_package(Eigen3 REQUIRED NO_MODULE)

add_compile_options(-Wall -Wextra)
if(EMSCRIPTEN)
  # Eigen vectorises only when both SIMD flags are given.
  add_compile_options(-msimd128 -msse4.2 -fwasm-exceptions)
  # WebAssembly loads from any address, so Eigen need not pad each allocation.
  add_compile_definitions(EIGEN_MALLOC_ALREADY_ALIGNED=1)
elseif(HYPERPLANE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS wasm/src/*.cpp)

if(EMSCRIPTEN)
  # Eigen vectorises by itself, so the compiler would only bloat the scalar ends of its loops. The
  # kernels have hot loops of their own, and code that only steers the work is kept small.
  set(kernel_sources ${core_sources})
  list(FILTER kernel_sources INCLUDE REGEX "/(cholesky|panels|products|rough_gram|screen|simd).cpp")
  set(steering_sources ${core_sources})
  list(FILTER steering_sources INCLUDE REGEX "/src/(data|drawing|models)/|/(descent|prototype).cpp")
  list(FILTER steering_sources EXCLUDE REGEX
    "/(convex_frame|moments|predict|profile|scaling|squared.*|surface).cpp")
  list(REMOVE_ITEM core_sources ${kernel_sources} ${steering_sources})
  set_source_files_properties(${core_sources} PROPERTIES
    COMPILE_OPTIONS "-fno-vectorize;-fno-unroll-loops")
  set_source_files_properties(${steering_sources} PROPERTIES COMPILE_OPTIONS "-Os;-fno-vectorize")
  file(GLOB binding_sources CONFIGURE_DEPENDS wasm/bindings/*.cpp)
  set_source_files_properties(${binding_sources} PROPERTIES COMPILE_OPTIONS -Oz)

  # The linker keeps its first copy of a template, so the fastest copies go first.
  add_executable(engine ${kernel_sources} ${core_sources} ${steering_sources} ${binding_sources})
  set_target_properties(engine PROPERTIES SUFFIX .mjs)
  target_include_directories(engine PRIVATE wasm/src)
  target_link_libraries(engine PRIVATE Eigen3::Eigen embind)
  # Eigen puts blocks of up to 128 KB on the stack, which is 64 KB by default.
  target_link_options(engine PRIVATE
    -Oz -fwasm-exceptions -Wno-version-check -sMODULARIZE -sENVIRONMENT=web -sFILESYSTEM=0
    -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
    -sINCOMING_MODULE_JS_API=wasmBinary,locateFile -sALLOW_TABLE_GROWTH
    -sEXPORTED_RUNTIME_METHODS=wasmMemory,wasmTable)

  # The innermost tile again, for browsers with relaxed SIMD.
  add_executable(fused wasm/bindings/fused/tiles.cpp)
  set_target_properties(fused PROPERTIES SUFFIX .wasm)
  target_include_directories(fused PRIVATE wasm/src)
  target_compile_options(fused PRIVATE -mrelaxed-simd -fPIC -fvisibility=hidden)
  target_link_options(fused PRIVATE -Wno-version-check -sSIDE_MODULE=2)
else()
  add_library(core STATIC ${core_sources})
  target_include_directories(core PUBLIC wasm/src)
  target_link_libraries(core PUBLIC Eigen3::Eigen)

  find_package(GTest REQUIRED)
  enable_testing()
  include(GoogleTest)
  file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/core/*.cpp)
  add_executable(core_tests ${test_sources})
  target_link_libraries(core_tests PRIVATE core GTest::gtest_main)
  gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST)
endif()
