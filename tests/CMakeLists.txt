pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

sources_in(helper_sources helpers)
add_library(test_helpers STATIC ${helper_sources})
target_include_directories(test_helpers PUBLIC .)
target_compile_definitions(test_helpers PUBLIC TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_helpers PUBLIC underboss_internal PkgConfig::CMOCKA)

# Each FOLDER/test_NAME.c is a cmocka program, and becomes the test FOLDER.NAME.
file(GLOB c_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(source ${c_tests})
  string(REGEX REPLACE "(.*)/test_(.*)\\.c" "\\1.\\2" name ${source})
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_helpers)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

# This test fails each allocation in turn, which takes a linker that can wrap the allocator.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_link_options(core.allocation PRIVATE
                      LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free
                      LINKER:--wrap=aligned_alloc)
endif()

# Locales whose decimal point is a comma, and a character of two bytes. They define nothing else,
# which localedef warns of. Where they cannot be made, the test that uses them is skipped.
set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
target_compile_definitions(core.print PRIVATE LOCALES_FOLDER="${locales}")
foreach(point U002C U066B)
  file(WRITE ${locales}/${point}.txt "LC_NUMERIC\ndecimal_point \"<${point}>\"\n"
             "thousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n")
  if(NOT EXISTS ${locales}/${point}/LC_NUMERIC)
    execute_process(COMMAND localedef -c -f UTF-8 -i ${locales}/${point}.txt ${locales}/${point}
                    OUTPUT_QUIET ERROR_QUIET)
  endif()
endforeach()

# Each FOLDER/test_NAME.py runs the real program.
file(GLOB python_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.py)
list(FILTER python_tests EXCLUDE REGEX ^python/)
foreach(source ${python_tests})
  string(REGEX REPLACE "(.*)/test_(.*)\\.py" "\\1.\\2" name ${source})
  add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${source}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT UNDERBOSS_BUILD=${PROJECT_BINARY_DIR})
endforeach()

# The Python package, under pytest. A sanitizer's runtime must be loaded before Python is, and would
# take all that Python keeps to the end for leaks, so test_misuse.py looks for those itself.
if(TARGET python_package)
  find_program(UNDERBOSS_PYTEST pytest HINTS ${PROJECT_SOURCE_DIR}/build-python/bin)
  set(environment UNDERBOSS_BUILD=${PROJECT_BINARY_DIR} PYTHONPATH=${PROJECT_BINARY_DIR}/python
                  PYTHONDONTWRITEBYTECODE=1)
  if(UNDERBOSS_SANITIZE MATCHES address)
    execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=libasan.so OUTPUT_VARIABLE runtime
                    OUTPUT_STRIP_TRAILING_WHITESPACE)
    list(APPEND environment LD_PRELOAD=${runtime} ASAN_OPTIONS=detect_leaks=0 PYTHONMALLOC=malloc)
  endif()
  file(GLOB package_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} python/test_*.py)
  foreach(source ${package_tests})
    string(REGEX REPLACE "python/test_(.*)\\.py" "python.\\1" name ${source})
    add_test(NAME ${name} COMMAND ${UNDERBOSS_PYTEST} -q -p no:cacheprovider ${source}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
  endforeach()
endif()

# Each web/NAME.test.js drives Chromium against the real server. Node is looked up only when a test
# runs, so that the other tests can be built without it.
file(GLOB web_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} web/*.test.js)
foreach(source ${web_tests})
  string(REGEX REPLACE "web/(.*)\\.test\\.js" "web.\\1" name ${source})
  add_test(NAME ${name} COMMAND node ${source} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT UNDERBOSS_BUILD=${PROJECT_BINARY_DIR})
endforeach()

add_subdirectory(fuzz)

# Only for the linter, which reads how a file would be compiled here.
sources_in(module_sources ../wasm)
add_library(module_objects OBJECT EXCLUDE_FROM_ALL ${module_sources})
target_link_libraries(module_objects PRIVATE underboss_internal)

# label_tests(LABEL TEST...) fails for a name that is no test, so these lists cannot go stale.
# The Python package's tests are skipped in a build without it.
function(label_tests label)
  if(NOT TARGET python_package)
    list(FILTER ARGN EXCLUDE REGEX "^python\\.")
  endif()
  set_property(TEST ${ARGN} APPEND PROPERTY LABELS ${label})
endfunction()

# `./dev test` leaves out the tests with the label `slow`, and `./dev test-slow` runs them.
# These need more than the build's tools, Python and Chromium: tmux, other languages or browsers.
label_tests(slow arena.students arena.submissions arena.tournaments cli.practice cli.review cli.shells
            course.export project.headers python.kit_and_arena terminal.terminal web.engines web.hosting)
# These take long under the sanitizers, and a quicker test covers the same part of the product.
label_tests(slow arena.misbehaving arena.update cli.limits coach.claims course.recovery
            engine.train)

# `./dev check-threads` runs these with clang under TSan: the parts that use threads, and the tests
# whose pinned games, moves and weights show that clang and gcc agree.
label_tests(threads arena.tournaments cli.examples engine.search engine.train game.vectors
            server.matches server.recovery ugi.engine)
