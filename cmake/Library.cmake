# add_libraries(TARGET FILE_NAME OBJECTS...) makes a shared library TARGET and a static TARGET_static
# from those object libraries, and from scenario_objects.

# An archive would show the private symbols, whose short names could clash with a user's. So where the
# tools allow, objects are first linked into one, and the arguments of objcopy then hide those symbols.
function(link_into_one result file hiding)
  list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
  add_custom_command(
    OUTPUT ${file}
    COMMAND ${CMAKE_LINKER} -r -o ${file} ${objects}
    COMMAND ${CMAKE_OBJCOPY} ${hiding} ${file}
    DEPENDS ${ARGN} ${objects}
    COMMAND_EXPAND_LISTS)
  set(${result} ${CMAKE_CURRENT_BINARY_DIR}/${file} PARENT_SCOPE)
endfunction()

function(add_libraries target file_name)
  set(groups ${ARGN} scenario_objects)
  list(TRANSFORM groups REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
  add_library(${target} SHARED ${objects})
  target_link_libraries(${target} PRIVATE PkgConfig::UTF8PROC ${jansson_target} m)
  set_target_properties(${target} PROPERTIES VERSION ${PROJECT_VERSION}
                        SOVERSION ${PROJECT_VERSION_MAJOR})

  # The reader of scenarios is a member of its own, with private copies of what it calls, so that only
  # a program that uses it needs jansson.
  if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF AND CMAKE_OBJCOPY)
    link_into_one(most ${file_name}.o --localize-hidden ${ARGN})
    link_into_one(reader ${file_name}-scenario.o --keep-global-symbol=ub_rules_from_scenario
                  rules_objects scenario_objects)
    set(objects ${most} ${reader})
  endif()
  add_library(${target}_static STATIC ${objects})
  target_link_libraries(${target}_static INTERFACE
                        $<BUILD_INTERFACE:PkgConfig::UTF8PROC> $<INSTALL_INTERFACE:utf8proc> m)
  if(jansson_target)
    target_link_libraries(${target}_static INTERFACE
                          $<BUILD_INTERFACE:${jansson_target}> $<INSTALL_INTERFACE:jansson>)
  endif()

  foreach(library ${target} ${target}_static)
    add_library(Underboss::${library} ALIAS ${library})
    target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    set_target_properties(${library} PROPERTIES OUTPUT_NAME ${file_name} LINKER_LANGUAGE C
                          LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                          RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                          ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  endforeach()
endfunction()
