# embed_files(NAME FOLDER FILE...) writes NAME.c, which defines `const EmbeddedFile NAME[]`.
# The file runs itself as a script at build time, so that a changed input is embedded again.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(embed_files name folder)
    list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE paths)
    add_custom_command(
      OUTPUT ${name}.c
      COMMAND ${CMAKE_COMMAND} -Dname=${name} -Dfolder=${folder} "-Dfiles=${ARGN}"
              -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${paths} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      VERBATIM)
  endfunction()
  return()
endif()

set(arrays "")
set(entries "")
foreach(file ${files})
  file(READ ${folder}/${file} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(MAKE_C_IDENTIFIER "file_${file}" array)
  string(APPEND arrays "static const unsigned char ${array}[] = {${bytes}0};\n")
  string(APPEND entries "{\"${file}\", ${array}, sizeof ${array} - 1},\n")
endforeach()
file(WRITE ${name}.c
     "#include \"support/embedded.h\"\n${arrays}const EmbeddedFile ${name}[] = {\n${entries}{0}};\n")
