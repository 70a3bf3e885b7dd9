/* The games that the network learns from. */
#pragma once

#include "engine/learner.h"
#include "engine/search.h"

/* Plays a random deal, stores a training example for each move, and returns how many. With a null
 * `search` it looks only one ply ahead. */
unsigned play_for_examples(const Network *network, Search *search, Random *random,
                           Example *examples);
