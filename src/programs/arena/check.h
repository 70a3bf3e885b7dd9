/* `arena check` on every entry. */
#pragma once

#include "arena/plan.h"
#include "bots/bot_check.h"

/* Fills in a check for each prepared entry. A bot's fault is no failure. */
bool check_entries(const Plan *plan, Check *checks, Error *error);
