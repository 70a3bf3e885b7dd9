# The library has no files, clocks, threads or global state. It needs utf8proc, and to read scenarios,
# jansson. Its sources fall into three groups.
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
if(UNDERBOSS_PROGRAM)
  pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson)
else()
  pkg_check_modules(JANSSON IMPORTED_TARGET GLOBAL jansson)
endif()

sources_in(rules_sources support core library/game library/json library/scenario library/words
           library/match library/api)
sources_in(engine_sources library/engine library/coach library/views)
split_off(rules_sources engine_sources "api/engine")
split_off(rules_sources scenario_sources
          "api/scenario|json/(fields|value)|match/import|scenario/(built_in|change|deal|goods|items|scenario|setup|syntax|values)")
embed_files(built_in_weights ${CMAKE_CURRENT_SOURCE_DIR}/library/engine standard.weights)
embed_files(built_in_scenarios ${PROJECT_SOURCE_DIR}/scenarios classic.json long.json quick.json)

add_library(rules_objects OBJECT ${rules_sources})
add_library(engine_objects OBJECT ${engine_sources} built_in_weights.c)
if(JANSSON_FOUND)
  set(jansson_target PkgConfig::JANSSON)
  add_library(scenario_objects OBJECT ${scenario_sources} built_in_scenarios.c)
else()
  set(jansson_target "")
  add_library(scenario_objects OBJECT library/api/scenario.c)
  target_compile_definitions(scenario_objects PRIVATE WITHOUT_JANSSON)
endif()
foreach(group rules_objects engine_objects scenario_objects)
  target_include_directories(${group} PRIVATE . library ../include)
  target_compile_definitions(${group} PRIVATE UB_BUILDING_LIBRARY UNDERBOSS_VERSION="${PROJECT_VERSION}")
  target_link_libraries(${group} PRIVATE PkgConfig::UTF8PROC ${jansson_target})
endforeach()

add_libraries(underboss underboss rules_objects engine_objects)
# For contests, where an entry must not be able to call the champion.
add_libraries(underboss_rules underboss-rules rules_objects)

if(NOT UNDERBOSS_PROGRAM AND NOT UNDERBOSS_PYTHON)
  return()
endif()

# What the program and the Python package share: playing bots, and writing pages about their games.
file(GLOB page_files CONFIGURE_DEPENDS LIST_DIRECTORIES false RELATIVE ${PROJECT_SOURCE_DIR}/web
     ${PROJECT_SOURCE_DIR}/web/* ${PROJECT_SOURCE_DIR}/web/*/*)
embed_files(web_files ${PROJECT_SOURCE_DIR}/web ${page_files})
# Without the display font, the page falls back on the visitor's own.
find_path(UNDERBOSS_FONT_FOLDER LeagueSpartan-SemiBold.otf
          PATHS /usr/share/fonts/opentype/league-spartan $ENV{HOME}/Library/Fonts NO_DEFAULT_PATH
          DOC "The folder of the League Spartan fonts")
if(UNDERBOSS_FONT_FOLDER)
  set(font LeagueSpartan-SemiBold.otf)
endif()
embed_files(font_files "${UNDERBOSS_FONT_FOLDER}" ${font})
include(../cmake/Page.cmake)
embed_files(bundle_files ${bundle_folder} ${bundle_files})
sources_in(duel_sources library/bots platform/html)
add_library(duel_objects OBJECT ${duel_sources} web_files.c font_files.c bundle_files.c)
target_include_directories(duel_objects PUBLIC . library platform ../include)
if(TARGET page_bundle)
  add_dependencies(duel_objects page_bundle)
endif()

if(NOT UNDERBOSS_PROGRAM)
  return()
endif()

# link_packages(TARGET PACKAGE...) links pkg-config packages, as archives under UNDERBOSS_STATIC.
function(link_packages target)
  pkg_check_modules(${target} REQUIRED IMPORTED_TARGET GLOBAL ${ARGN})
  if(UNDERBOSS_STATIC)
    set_target_properties(PkgConfig::${target} PROPERTIES
                          INTERFACE_LINK_LIBRARIES "${${target}_STATIC_LIBRARIES}"
                          INTERFACE_LINK_DIRECTORIES "${${target}_STATIC_LIBRARY_DIRS}")
  endif()
  target_link_libraries(${target} PUBLIC PkgConfig::${target})
endfunction()

# Everything but the server, the terminal and the command line. The tests and benchmarks link this
# archive, because it does not hide private symbols.
find_package(Threads REQUIRED)
sources_in(internal_sources library/service platform/system platform/store platform/computer
           platform/referee platform/ugi contests/* programs/arena programs/balance)
split_off(internal_sources encodings_sources "system/encodings(_without_iconv)?")
file(GLOB starters CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/examples/bots
     ${PROJECT_SOURCE_DIR}/examples/bots/*[Bb]ot.*)
embed_files(starter_files ${PROJECT_SOURCE_DIR}/examples/bots ${starters})
add_library(underboss_internal STATIC ${internal_sources} starter_files.c
            $<TARGET_OBJECTS:rules_objects> $<TARGET_OBJECTS:engine_objects>
            $<TARGET_OBJECTS:scenario_objects> $<TARGET_OBJECTS:duel_objects>)
target_compile_definitions(underboss_internal PUBLIC _GNU_SOURCE _FILE_OFFSET_BITS=64
                           UNDERBOSS_VERSION="${PROJECT_VERSION}")
target_include_directories(underboss_internal PUBLIC . library platform contests programs ../include)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  set(seccomp libseccomp)
endif()
link_packages(underboss_internal libutf8proc sqlite3 jansson libedit libsodium libarchive ${seccomp})
target_link_libraries(underboss_internal PUBLIC Threads::Threads m)

# The web game and the course's site.
sources_in(server_sources platform/http platform/background programs/server programs/site)
# Without CodeMirror, students edit their bots in a plain text area.
find_path(UNDERBOSS_CODEMIRROR lib/codemirror.js PATHS /usr/share/javascript/codemirror
          NO_DEFAULT_PATH DOC "The folder of CodeMirror 5")
if(UNDERBOSS_CODEMIRROR)
  set(editor lib/codemirror.js lib/codemirror.css addon/mode/simple.js mode/python/python.js
      mode/javascript/javascript.js mode/clike/clike.js mode/rust/rust.js)
endif()
embed_files(editor_files "${UNDERBOSS_CODEMIRROR}" ${editor})
add_library(underboss_server STATIC ${server_sources} editor_files.c)
target_link_libraries(underboss_server PUBLIC underboss_internal)

if(UNDERBOSS_STATIC)
  target_sources(underboss_internal PRIVATE platform/system/encodings_without_iconv.c)
  set_source_files_properties(programs/server/qr_code.c PROPERTIES COMPILE_DEFINITIONS WITHOUT_QRENCODE)
  link_packages(underboss_server libevent>=2.1)
  # libedit needs libmd, which its pkg-config file leaves out.
  target_link_libraries(underboss_internal PUBLIC md -static -s)
  # libarchive's zip writer names all its other writers, and the one for xar needs libxml2 and ICU.
  target_link_options(underboss_internal PUBLIC
                      LINKER:--defsym=archive_write_set_format_xar=archive_write_set_format_zip)
else()
  find_package(Iconv REQUIRED)
  target_sources(underboss_internal PRIVATE platform/system/encodings.c)
  target_link_libraries(underboss_internal PUBLIC Iconv::Iconv)
  link_packages(underboss_server libevent>=2.1 libqrencode)
endif()

sources_in(program_sources programs/terminal programs/cli)
add_library(program_objects OBJECT ${program_sources})
target_link_libraries(program_objects PUBLIC underboss_server)
add_executable(underboss_program)
target_link_libraries(underboss_program PRIVATE program_objects)
set_target_properties(underboss_program PROPERTIES OUTPUT_NAME underboss
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
