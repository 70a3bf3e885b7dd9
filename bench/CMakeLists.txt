sources_in(baseline_sources baseline)
embed_files(baseline_weights ${CMAKE_CURRENT_SOURCE_DIR}/baseline baseline.weights)
add_library(baseline STATIC ${baseline_sources} baseline_weights.c)
target_link_libraries(baseline PUBLIC underboss_internal)

# Each NAME.c is a program that a suite measures.
sources_in(benchmarks .)
foreach(source ${benchmarks})
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench_${name} ${source})
  target_link_libraries(bench_${name} PRIVATE baseline)
endforeach()
target_link_libraries(bench_serve PRIVATE underboss_server)
