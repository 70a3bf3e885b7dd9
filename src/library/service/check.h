/* Whether a command is allowed. */
#pragma once

#include "service/command.h"

/* Says whether the command would be accepted now, and changes nothing. */
bool service_check(const Match *match, const Lobby *lobby, ServiceOptions options,
                   const MatchCommand *command, Error *error);
