#pragma once

#include "binding.h"

/* The calls of the three core rule sets. Each takes values, and returns what they have become. */
extern PyMethodDef core_functions[];
