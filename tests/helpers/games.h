/* Games through the public API. */
#pragma once

#include <underboss/underboss.h>

/* Under the standard rules, to be freed. */
ub_game *dealt(uint32_t deal);
