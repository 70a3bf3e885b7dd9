/* The games that the network learns from. */
#pragma once

#include "engine/learner.h"
#include "engine/search.h"

/* Plays a random deal, and stores a lesson for each move. Returns how many. With a null `search`
 * it looks one ply ahead. */
unsigned play_for_lessons(const Network *network, Search *search, Random *random, Lesson *lessons);
