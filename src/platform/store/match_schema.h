/* The tables of the match database, format by format. */
#pragma once

#include "store/schema.h"

extern const Schema match_schema;
