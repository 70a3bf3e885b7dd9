#pragma once

#include "store/schema.h"

extern const Schema tournament_schema;
