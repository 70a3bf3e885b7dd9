#pragma once

#include "binding.h"

/* A ub_batch whose arrays are bytearrays. The stable ABI of 3.10 cannot take a buffer, but NumPy
 * can look into these without copying. */
extern PyType_Spec batch_spec;
