#pragma once

#include "binding.h"

/* The functions of the three core rule sets. Each takes objects as tuples (values.h), and returns
 * their new values. */
extern PyMethodDef core_functions[];
