# What a contest offers to submissions: libunderboss-rules with its headers, and the Python package
# without its engine. The program finds it in kit/ beside itself, or in ../lib/underboss/kit.
set(kit ${PROJECT_BINARY_DIR}/kit)
set(copy ${CMAKE_COMMAND} -E copy_if_different)
set(steps
    COMMAND ${CMAKE_COMMAND} -E make_directory ${kit}/lib
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/include ${kit}/include
    COMMAND ${copy} $<TARGET_SONAME_FILE:underboss_rules> ${kit}/lib
    COMMAND ${CMAKE_COMMAND} -E create_symlink $<TARGET_SONAME_FILE_NAME:underboss_rules>
            ${kit}/lib/$<TARGET_LINKER_FILE_NAME:underboss_rules>)
if(TARGET python_rules)
  get_directory_property(python_files DIRECTORY python DEFINITION files)
  list(FILTER python_files EXCLUDE REGEX "/(_?engine|__main__)\\.pyi?$")
  list(APPEND steps COMMAND ${CMAKE_COMMAND} -E make_directory ${kit}/python/underboss
       COMMAND ${copy} ${python_files} $<TARGET_FILE:python_rules> ${kit}/python/underboss)
endif()
add_custom_target(kit ALL ${steps} VERBATIM)
add_dependencies(kit underboss_rules)
if(TARGET python_rules)
  add_dependencies(kit python_rules)
endif()
install(DIRECTORY ${kit} DESTINATION lib/underboss PATTERN __pycache__ EXCLUDE)
