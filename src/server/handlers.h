/* What each route does. docs/openapi.yaml describes them. */
#pragma once

#include "server/request.h"

/* changes.c: these run inside a group commit. */
Handler handle_create, handle_move, handle_takeback, handle_resign, handle_rematch, handle_delete;

/* queries.c */
Handler handle_match, handle_events, handle_seat, handle_rules, handle_list, handle_record,
    handle_board;

/* advice.c: these answer once a worker has searched. */
Handler handle_hint, handle_review, handle_trial, handle_puzzle;

/* page.c */
Handler handle_file;
