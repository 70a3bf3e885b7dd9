# The Python package, whole, in python/underboss of the build folder.
set(package ${PROJECT_BINARY_DIR}/python/underboss)

# add_extension(NAME LIBRARY_OBJECTS...) builds the folder NAME. utf8proc and jansson go inside it
# where they have static forms, so that a wheel needs only libc.
find_library(UTF8PROC_ARCHIVE NAMES libutf8proc.a utf8proc HINTS ${UTF8PROC_LIBRARY_DIRS})
find_library(JANSSON_ARCHIVE NAMES libjansson.a jansson HINTS ${JANSSON_LIBRARY_DIRS})
function(add_extension name)
  sources_in(sources ${name})
  list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
  add_library(python_${name} MODULE ${sources} ${objects})
  target_include_directories(python_${name} PRIVATE . ../include)
  target_link_libraries(python_${name} PRIVATE Python3::Module ${UTF8PROC_ARCHIVE} m)
  set_target_properties(python_${name} PROPERTIES PREFIX "" OUTPUT_NAME _${name} SUFFIX .abi3.so
                        LIBRARY_OUTPUT_DIRECTORY ${package})
  if(WIN32)
    set_target_properties(python_${name} PROPERTIES SUFFIX .pyd)
  elseif(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
    # Not LINKER:, which becomes -Xlinker, after which zig refuses these options.
    target_link_options(python_${name} PRIVATE
                        -Wl,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map
                        -Wl,--as-needed)
    if(NOT ZIG_TARGET) # Only Debian's build of jansson needs this (see rules/module.c).
      target_link_options(python_${name} PRIVATE -Wl,--wrap=stdin)
    endif()
  endif()
endfunction()

add_extension(rules rules_objects scenario_objects)
target_include_directories(python_rules PRIVATE ../src ../src/library)
target_link_libraries(python_rules PRIVATE ${JANSSON_ARCHIVE})
add_extension(engine rules_objects engine_objects duel_objects)
target_include_directories(python_engine PRIVATE ../src ../src/library ../src/platform)

file(GLOB files CONFIGURE_DEPENDS underboss/*.py underboss/*.pyi underboss/py.typed
     ../scenarios/classic.json ../scenarios/long.json ../scenarios/quick.json)
file(MAKE_DIRECTORY ${package})
foreach(file ${files})
  configure_file(${file} ${package}/ COPYONLY)
endforeach()
# The student's kit, which a contest's copy of the package leaves out.
file(GLOB kit_files CONFIGURE_DEPENDS underboss/_kit/*.py)
file(GLOB starters CONFIGURE_DEPENDS ../examples/bots/*[Bb]ot.*)
file(MAKE_DIRECTORY ${package}/_kit/starter_files)
foreach(file ${kit_files})
  configure_file(${file} ${package}/_kit/ COPYONLY)
endforeach()
foreach(file ${starters})
  configure_file(${file} ${package}/_kit/starter_files/ COPYONLY)
endforeach()
add_custom_target(python_package DEPENDS python_rules python_engine)
