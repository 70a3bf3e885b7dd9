/* The tables of the match database, as one migration for each format. */
#pragma once

#include "store/schema.h"

extern const Schema match_schema;
