/* The one table of commands, from which parsing and help both work. It ends with a null name. */
#pragma once

#include "cli/args.h"

extern const Command all_commands[];
