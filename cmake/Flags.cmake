set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Without fused multiply-adds, floating point gives the same bits on every platform.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes
                    -Wmissing-prototypes -Wswitch-enum -Wvla)
if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND CMAKE_SYSTEM_PROCESSOR MATCHES "86|AMD64")
  add_compile_options(-msse2 -mfpmath=sse) # The x87 rounds otherwise.
endif()
if(CMAKE_C_COMPILER_ID MATCHES Clang)
  add_compile_options(-Wno-enum-float-conversion) # Enums are how C17 names whole constants.
endif()
if(MINGW)
  add_compile_options(-Wno-float-conversion) # Its own isfinite() sets this off.
  add_link_options(-static-libgcc)
endif()
if(UNDERBOSS_ASSERTIONS)
  add_compile_definitions(UNDERBOSS_ASSERTIONS)
endif()
if(UNDERBOSS_WERROR)
  add_compile_options(-Werror)
endif()
if(UNDERBOSS_SANITIZE)
  add_compile_options(-fsanitize=${UNDERBOSS_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${UNDERBOSS_SANITIZE})
endif()

# The C files in some folders below the present one.
function(sources_in result)
  list(TRANSFORM ARGN APPEND "/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB found CONFIGURE_DEPENDS ${patterns})
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# Moves the C files whose paths end in PATTERN from one list to another.
function(split_off from to pattern)
  set(moved ${${from}})
  list(FILTER moved INCLUDE REGEX "/(${pattern})\\.c$")
  list(REMOVE_ITEM ${from} ${moved})
  set(${from} ${${from}} PARENT_SCOPE)
  set(${to} ${${to}} ${moved} PARENT_SCOPE)
endfunction()
