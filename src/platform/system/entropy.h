/* Randomness that does not come from a seed. */
#pragma once

#include "support/error.h"

#include <stdint.h>

bool random_deal(uint32_t *deal, Error *error);
