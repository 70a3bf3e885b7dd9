/* The site's routes, and who may use each. */
#pragma once

#include "site/visit.h"

/* An HttpHandler, whose context is the SiteState. */
void route_visit(void *state, const Exchange *exchange);
