/* `arena check` on every entry. */
#pragma once

#include "arena/plan.h"
#include "bots/bot_check.h"

/* Fills in a check for each prepared entry. It returns true even if a bot is at fault. */
bool check_entries(const Plan *plan, Check *checks, Error *error);
