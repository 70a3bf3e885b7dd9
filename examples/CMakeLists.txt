# The examples see only the public headers and the exported symbols, as a user's program does.
foreach(name mobs food match turf_war duel front_end)
  add_executable(${name} ${name}.c)
  target_link_libraries(${name} PRIVATE Underboss::underboss)
endforeach()

add_executable(bot bots/bot.c)
target_link_libraries(bot PRIVATE Underboss::underboss_rules)
add_executable(plain_bot bots/plain_bot.c)
