# The program as one file that needs nothing of the system. It is built only for cpack. The files
# here come first in the link, and so take the place of those of the same name in src.
pkg_check_modules(STATIC_LINK QUIET libutf8proc jansson sqlite3 libedit libsodium libevent
                  libarchive)
sources_in(stand_ins .)
add_executable(underboss_static_program EXCLUDE_FROM_ALL ${stand_ins}
               $<TARGET_OBJECTS:program_objects>)
target_include_directories(underboss_static_program PRIVATE ../src ../src/platform ../src/programs ../include
                           ${STATIC_LINK_INCLUDE_DIRS})
add_dependencies(underboss_static_program underboss_server)
target_link_directories(underboss_static_program PRIVATE ${STATIC_LINK_STATIC_LIBRARY_DIRS})
target_link_libraries(underboss_static_program PRIVATE -static -s $<TARGET_FILE:underboss_server>
                      $<TARGET_FILE:underboss_internal> ${STATIC_LINK_STATIC_LIBRARIES} md m
                      Threads::Threads)
set_target_properties(
  underboss_static_program PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  OUTPUT_NAME underboss-${PROJECT_VERSION}-static-${CMAKE_SYSTEM_PROCESSOR})

# For cpack to run. glibc warns of each call that can load a library, so its words are kept back.
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/PackStatic.cmake CONTENT "
  execute_process(COMMAND \"${CMAKE_COMMAND}\" --build \"${PROJECT_BINARY_DIR}\"
                  --target underboss_static_program RESULT_VARIABLE failed OUTPUT_QUIET
                  ERROR_VARIABLE complaints)
  if(failed)
    message(WARNING \"The static program is left out: \${complaints}\")
  else()
    file(COPY \"$<TARGET_FILE:underboss_static_program>\" DESTINATION \"\${CPACK_PACKAGE_DIRECTORY}\")
  endif()
")
