/* The starters that the site offers. */
#pragma once

#include "site/visit.h"

void put_starters(JsonWriter *json, const SiteState *state);
