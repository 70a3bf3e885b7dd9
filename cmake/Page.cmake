# What `underboss page` and a tournament's replays are made of: the library as WebAssembly, and the
# page's scripts as bundles. Sets `bundle_files` to their names, which is empty without the tools.
set(bundle_folder ${CMAKE_CURRENT_BINARY_DIR}/bundle)
set(bundle_files "")
if(NOT UNDERBOSS_PAGE)
  return()
endif()

# These files are the same for every system, so the builds of several wheels share one set.
set(entries main.js report.js worker.js)
set(UNDERBOSS_BUNDLE "" CACHE PATH "Use what the target page_bundle made in another build's src/bundle")
if(UNDERBOSS_BUNDLE)
  set(bundle_folder ${UNDERBOSS_BUNDLE})
  set(bundle_files underboss.wasm ${entries})
  return()
endif()

find_program(UNDERBOSS_WASM_CC clang DOC "A clang that can compile for wasm32-wasi")
find_program(UNDERBOSS_ESBUILD esbuild DOC "The bundler of the page's scripts")
set(UNDERBOSS_WASM_FLAGS "" CACHE STRING "More flags for that clang, such as --sysroot")
set(wasm_flags "--target=wasm32-wasi ${UNDERBOSS_WASM_FLAGS}")
set(wasm_failure "a tool is missing")
if(UNDERBOSS_WASM_CC AND UNDERBOSS_ESBUILD)
  file(WRITE ${bundle_folder}/probe.c "#include <stdio.h>\nint main(void) { return puts(\"\"); }\n")
  separate_arguments(probe_flags UNIX_COMMAND ${wasm_flags})
  execute_process(COMMAND ${UNDERBOSS_WASM_CC} ${probe_flags} probe.c -o probe.wasm
                  WORKING_DIRECTORY ${bundle_folder} RESULT_VARIABLE wasm_failure ERROR_QUIET)
endif()
if(wasm_failure)
  message(STATUS "Without clang for wasm32-wasi and esbuild, 'underboss page' is left out")
  return()
endif()

# A project of its own, since one project has one compiler. The empty flags keep out those of the
# environment, which are meant for the other.
include(ExternalProject)
ExternalProject_Add(
  wasm_module
  SOURCE_DIR ${PROJECT_SOURCE_DIR}/wasm
  BINARY_DIR ${bundle_folder}/module
  CMAKE_ARGS --log-level=WARNING -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_C_COMPILER=${UNDERBOSS_WASM_CC}
             -DCMAKE_C_FLAGS=${wasm_flags} -DCMAKE_EXE_LINKER_FLAGS= -DCMAKE_BUILD_TYPE=
             -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY -DUNDERBOSS_WERROR=${UNDERBOSS_WERROR}
             -DCMAKE_RUNTIME_OUTPUT_DIRECTORY=${bundle_folder}
  BUILD_ALWAYS ON
  BUILD_BYPRODUCTS ${bundle_folder}/underboss.wasm
  INSTALL_COMMAND "")

# A page that is opened from disk cannot load modules.
list(TRANSFORM entries PREPEND ${PROJECT_SOURCE_DIR}/web/backend/local/ OUTPUT_VARIABLE sources)
list(TRANSFORM entries PREPEND ${bundle_folder}/ OUTPUT_VARIABLE bundles)
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/*.js)
add_custom_command(
  OUTPUT ${bundles}
  COMMAND ${UNDERBOSS_ESBUILD} ${sources} --bundle --minify --log-level=warning
          --outdir=${bundle_folder}
  DEPENDS ${scripts})
add_custom_target(page_bundle DEPENDS ${bundles})
add_dependencies(page_bundle wasm_module)
set(bundle_files underboss.wasm ${entries})
