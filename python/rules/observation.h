/* Version 1 of the observation, which only Python offers. */
#pragma once

#include "views.h"

/* Each returns a bytearray of floats. */
ViewMethod view_observation_v1, view_observation_v1_bounds;
