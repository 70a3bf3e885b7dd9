# Defines the target Python3::Module, which an extension links, if Python's headers are there.
# A build for another system names them in Python3_INCLUDE_DIR, and for Windows also names
# Python3_LIBRARY. FindPython3 cannot be used then: before CMake 3.26 it refuses python3.lib.
if(NOT CMAKE_CROSSCOMPILING)
  find_package(Python3 3.10 QUIET COMPONENTS Interpreter Development.Module)
elseif(Python3_INCLUDE_DIR)
  add_library(Python3::Module INTERFACE IMPORTED)
  target_include_directories(Python3::Module INTERFACE ${Python3_INCLUDE_DIR})
  target_link_libraries(Python3::Module INTERFACE ${Python3_LIBRARY})
  if(APPLE)
    target_link_options(Python3::Module INTERFACE -Wl,-undefined,dynamic_lookup)
    # Zig cannot link with -bundle. Python loads a dynamic library just as well.
    set(CMAKE_SHARED_MODULE_CREATE_C_FLAGS ${CMAKE_SHARED_LIBRARY_CREATE_C_FLAGS})
  endif()
endif()
