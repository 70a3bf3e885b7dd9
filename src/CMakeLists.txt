# libunderboss: no files, clocks, threads or global state, and no dependency but utf8proc.
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

sources_in(library_sources support core game words engine match coach api)
list(REMOVE_ITEM library_sources ${CMAKE_CURRENT_SOURCE_DIR}/match/import.c)
embed_files(built_in_weights ${CMAKE_CURRENT_SOURCE_DIR}/engine standard.weights)
add_library(underboss_objects OBJECT ${library_sources} built_in_weights.c)
target_include_directories(underboss_objects PUBLIC . ../include)
target_link_libraries(underboss_objects PUBLIC PkgConfig::UTF8PROC m)

add_library(underboss SHARED $<TARGET_OBJECTS:underboss_objects>)
add_library(Underboss::underboss ALIAS underboss)
target_include_directories(underboss PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(underboss PRIVATE PkgConfig::UTF8PROC m)
set_target_properties(underboss PROPERTIES VERSION ${PROJECT_VERSION}
                      SOVERSION ${PROJECT_VERSION_MAJOR}
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# An archive would show the private symbols, whose short names could clash with a user's. So where the
# tools allow, the objects are first linked into one, and those symbols made local to it.
set(static_objects $<TARGET_OBJECTS:underboss_objects>)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF AND CMAKE_OBJCOPY)
  add_custom_command(
    OUTPUT underboss.o
    COMMAND ${CMAKE_LINKER} -r -o underboss.o ${static_objects}
    COMMAND ${CMAKE_OBJCOPY} --localize-hidden underboss.o
    DEPENDS underboss_objects ${static_objects}
    COMMAND_EXPAND_LISTS)
  set(static_objects ${CMAKE_CURRENT_BINARY_DIR}/underboss.o)
endif()
add_library(underboss_static STATIC ${static_objects})
add_library(Underboss::underboss_static ALIAS underboss_static)
target_include_directories(underboss_static PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(underboss_static INTERFACE $<BUILD_INTERFACE:PkgConfig::UTF8PROC>
                      $<INSTALL_INTERFACE:utf8proc> m)
set_target_properties(underboss_static PROPERTIES OUTPUT_NAME underboss LINKER_LANGUAGE C
                      ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(NOT UNDERBOSS_PROGRAM)
  return()
endif()

# Everything but the command line, with private symbols in reach of the tests and benchmarks.
pkg_check_modules(DEPENDENCIES REQUIRED IMPORTED_TARGET GLOBAL sqlite3 jansson libedit)
find_package(Threads REQUIRED)
sources_in(internal_sources system json scenario views html store computer referee ugi arena balance)
embed_files(built_in_scenarios ${PROJECT_SOURCE_DIR}/scenarios classic.json long.json quick.json)
add_library(underboss_internal STATIC ${internal_sources} match/import.c built_in_scenarios.c
            $<TARGET_OBJECTS:underboss_objects>)
target_compile_definitions(underboss_internal PUBLIC _GNU_SOURCE
                           UNDERBOSS_VERSION="${PROJECT_VERSION}")
target_include_directories(underboss_internal PUBLIC . ../include)
target_link_libraries(underboss_internal PUBLIC PkgConfig::DEPENDENCIES PkgConfig::UTF8PROC
                      Threads::Threads m)

# The web game, with its page built in.
pkg_check_modules(SERVER_DEPENDENCIES REQUIRED IMPORTED_TARGET GLOBAL libevent>=2.1 libsodium)
sources_in(server_sources http server)
file(GLOB page_files CONFIGURE_DEPENDS LIST_DIRECTORIES false RELATIVE ${PROJECT_SOURCE_DIR}/web
     ${PROJECT_SOURCE_DIR}/web/*)
embed_files(web_files ${PROJECT_SOURCE_DIR}/web ${page_files})
add_library(underboss_server STATIC ${server_sources} web_files.c)
target_link_libraries(underboss_server PUBLIC underboss_internal PkgConfig::SERVER_DEPENDENCIES)

sources_in(program_sources terminal cli)
add_executable(underboss_program ${program_sources})
target_link_libraries(underboss_program PRIVATE underboss_server)
set_target_properties(underboss_program PROPERTIES OUTPUT_NAME underboss
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
