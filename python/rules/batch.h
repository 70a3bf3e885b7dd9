#pragma once

#include "binding.h"

/* A ub_batch whose arrays are bytearrays. The stable ABI of Python 3.10 has no buffer protocol, so
 * we cannot write into NumPy's arrays, but NumPy can wrap these without copying. */
extern PyType_Spec batch_spec;
