# A toolchain file that compiles with `zig cc`, which must be on the PATH. ZIG_TARGET names the
# system and its oldest version, as in x86_64-linux-gnu.2.17 or aarch64-macos.11.0.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ZIG_TARGET)
string(REGEX MATCH "^[^-]+" CMAKE_SYSTEM_PROCESSOR ${ZIG_TARGET})
if(ZIG_TARGET MATCHES windows)
  set(CMAKE_SYSTEM_NAME Windows)
elseif(ZIG_TARGET MATCHES macos)
  set(CMAKE_SYSTEM_NAME Darwin)
else()
  set(CMAKE_SYSTEM_NAME Linux)
endif()

set(CMAKE_C_COMPILER zig cc -target ${ZIG_TARGET})
find_program(CMAKE_AR llvm-ar REQUIRED)
find_program(CMAKE_RANLIB llvm-ranlib REQUIRED)

# Zig compiles its runtime afresh for each mode, which for Windows takes a minute. With these flags,
# CMake's own test programs use the same mode as the extensions: optimised and stripped.
set(CMAKE_C_FLAGS_INIT "-O2 -g0")
set(CMAKE_EXE_LINKER_FLAGS_INIT -s)
set(CMAKE_MODULE_LINKER_FLAGS_INIT -s)
