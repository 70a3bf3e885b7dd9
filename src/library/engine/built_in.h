/* standard.weights, which the build turns into C. */
#pragma once

#include "support/embedded.h"

extern const EmbeddedFile built_in_weights[];
