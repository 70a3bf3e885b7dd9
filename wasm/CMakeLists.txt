# The library as one WebAssembly module. cmake/Page.cmake builds this project with clang.
cmake_minimum_required(VERSION 3.18)
project(UnderbossModule LANGUAGES C)
include(../cmake/Flags.cmake)
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)

sources_in(sources . ../src/support ../src/core ../src/library/*)
split_off(sources unwanted "api/.*|support/unicode|json/value|scenario/(built_in|change)")
add_executable(underboss.wasm ${sources})
target_include_directories(underboss.wasm PRIVATE ../src ../src/library ../include)
target_compile_options(underboss.wasm PRIVATE -O3 -msimd128 -mbulk-memory -msign-ext
                       -mnontrapping-fptoint -ftls-model=local-exec)
# With the stack first, an overflow traps and overwrites nothing. What is left undefined is imported
# from web/backend/local/host.js.
target_link_options(underboss.wasm PRIVATE -mexec-model=reactor
                    LINKER:--stack-first,-z,stack-size=1048576,--strip-all,--import-undefined
                    LINKER:--export=answer,--export=use_weights,--export=malloc,--export=free)
