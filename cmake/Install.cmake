include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Underboss)
install(TARGETS underboss underboss_static underboss_rules underboss_rules_static EXPORT Underboss
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/underboss TYPE INCLUDE)
install(EXPORT Underboss NAMESPACE Underboss:: FILE UnderbossConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(UnderbossConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/UnderbossConfigVersion.cmake DESTINATION ${package_folder})

# Relative paths, so that the installed tree can be moved.
file(RELATIVE_PATH prefix_from_pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
file(RELATIVE_PATH libdir_from_prefix ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH includedir_from_prefix ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
if(JANSSON_FOUND)
  set(jansson_flag " -ljansson")
endif()
foreach(library underboss underboss-rules)
  configure_file(cmake/underboss.pc.in ${library}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${library}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()

set(doc_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/underboss)
install(FILES LICENSE DESTINATION ${doc_folder})

if(NOT UNDERBOSS_PROGRAM)
  return()
endif()

install(TARGETS underboss_program)
if(NOT UNDERBOSS_SANITIZE) # No bot could load a sanitized library.
  include(cmake/Kit.cmake)
endif()
install(DIRECTORY scenarios examples/bots examples/python DESTINATION ${CMAKE_INSTALL_DATADIR}/underboss
        PATTERN __pycache__ EXCLUDE PATTERN jsconfig.json EXCLUDE)
install(FILES README.md DESTINATION ${doc_folder})
install(DIRECTORY docs DESTINATION ${doc_folder})

# install_printed(FILE FOLDER ARGUMENT...) installs what the program prints for those arguments.
function(install_printed file folder)
  set(path ${PROJECT_BINARY_DIR}/printed/${folder}/${file})
  string(MAKE_C_IDENTIFIER "print_${ARGN}" target)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/printed/${folder})
  add_custom_command(OUTPUT ${path} COMMAND underboss_program ${ARGN} > ${path}
                     DEPENDS underboss_program)
  add_custom_target(${target} ALL DEPENDS ${path})
  install(FILES ${path} DESTINATION ${folder})
endfunction()

if(NOT CMAKE_CROSSCOMPILING)
  install_printed(underboss.6 ${CMAKE_INSTALL_MANDIR}/man6 manual)
  install_printed(underboss ${CMAKE_INSTALL_DATADIR}/bash-completion/completions completions bash)
  install_printed(_underboss ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions completions zsh)
  install_printed(underboss.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d completions fish)
  if(TARGET wasm_module)
    install_printed(underboss.html ${CMAKE_INSTALL_DATADIR}/underboss page)
  endif()
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME underboss)
set(CPACK_PACKAGE_CONTACT "The Underboss authors")
set(CPACK_PACKAGE_DESCRIPTION "A duel for the terminal or the browser, a bot arena, and a C library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# CPack's own list would have the kit's copies in it too.
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/shlibs)
set(provider "${PROJECT_VERSION_MAJOR} underboss (>= ${PROJECT_VERSION})")
file(WRITE ${PROJECT_BINARY_DIR}/shlibs "libunderboss ${provider}\nlibunderboss-rules ${provider}\n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap, libutf8proc-dev, libjansson-dev")
include(CPack)
