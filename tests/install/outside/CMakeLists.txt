# Someone else's project, built against an installed Underboss.
cmake_minimum_required(VERSION 3.18)
project(Outside C)
find_package(Underboss 1.0 REQUIRED)

add_executable(with_shared main.c)
target_link_libraries(with_shared PRIVATE Underboss::underboss)
add_executable(with_static main.c)
target_link_libraries(with_static PRIVATE Underboss::underboss_static)
