/* What each route does. docs/openapi.yaml describes them. */
#pragma once

#include "coach/recent_games.h"
#include "server/request.h"

/* seating.c and changes.c: these run inside a group commit. */
Handler handle_create, handle_join;
Handler handle_move, handle_resign;
Handler handle_takeback, handle_cancel_takeback, handle_rematch, handle_rematch_request,
    handle_cancel_rematch, handle_delete, handle_cancel_delete;

/* queries.c and lists.c */
Handler handle_match, handle_seat, handle_rules, handle_standard_rules, handle_board, handle_events,
    handle_live, handle_live_events;
Handler handle_list, handle_record, handle_theme;

/* advice.c: these answer once a worker has searched. */
Handler handle_hint, handle_review, handle_trial, handle_puzzle;

/* Finishes a request that handle_theme has handed over, once its games are loaded. */
void answer_with_theme(Request *request, const RecentGames *recent);

/* sharing.c and page.c */
Handler handle_address, handle_qr, handle_file;
