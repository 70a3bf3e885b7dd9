# Each NAME.c is a program that run.py measures.
sources_in(benchmarks .)
foreach(source ${benchmarks})
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench_${name} ${source})
  target_link_libraries(bench_${name} PRIVATE underboss_internal)
endforeach()
