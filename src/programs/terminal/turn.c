#include "terminal/turn.h"

#include "game/legal.h"
#include "game/notation.h"
#include "support/list.h"
#include "support/spelling.h"
#include "system/clock.h"
#include "terminal/hint.h"
#include "terminal/how_to_play.h"
#include "terminal/layout.h"
#include "terminal/menu.h"
#include "terminal/narrate.h"
#include "terminal/screen.h"
#include "terminal/show.h"
#include "words/typed.h"
#include "words/warning.h"
#include <math.h>

typedef struct {
    Session *session;
    Record record;
    Table table;
    MoveSet legal;
    ShownHint hint;
    bool chosen;
    Choice choice;
} Dialogue;

typedef bool Reply(Dialogue *dialogue, Error *error);
static Reply give_help;

static bool choose(Dialogue *dialogue, CommandKind kind) {
    dialogue->chosen = true;
    dialogue->choice.command.kind = kind;
    return true;
}

static MatchCommand command_for_turn(const Dialogue *dialogue, CommandKind kind) {
    MatchCommand command = dialogue->choice.command;
    command.kind = kind;
    return command;
}

/* Input from a pipe needs no confirmation, since there is nobody to ask. */
static bool is_confirmed(Dialogue *dialogue, const char *question) {
    Prompt *prompt = &dialogue->session->prompt;
    return !prompt->is_person || prompt_confirm(prompt, question, false);
}

static bool give_hint(Dialogue *dialogue, Error *error) {
    Session *session = dialogue->session;
    MatchCommand hint = command_for_turn(dialogue, COMMAND_HINT);
    if (session_apply(session, &hint, error)) {
        return print_hint(&session->computer, &dialogue->record,
                          "'show' plays it on the board, and 'details' gives the evidence.",
                          &dialogue->hint, error);
    }
    if (error->kind == ERROR_STALE) {
        complain(error);
    }
    return error->kind == ERROR_STALE;
}

/* Without this, 'show' or 'details' would give a hint that the match does not record. */
static bool has_hint(const Dialogue *dialogue) {
    if (!dialogue->hint.is_found) {
        Error refusal;
        error_set(&refusal, ERROR_REFUSED, "That explains a hint, so type 'hint' first.");
        complain(&refusal);
    }
    return dialogue->hint.is_found;
}

static bool give_details(Dialogue *dialogue, Error *error) {
    return !has_hint(dialogue) || print_hint_details(&dialogue->record, &dialogue->hint, error);
}

static bool list_history(Dialogue *dialogue, Error *error) {
    Text text = {0};
    write_history(&dialogue->record, &text);
    return print_text(&text, error);
}

static bool undo(Dialogue *dialogue, Error *error) {
    const Session *session = dialogue->session;
    MatchCommand takeback = command_for_turn(dialogue, COMMAND_TAKEBACK);
    Lobby lobby = empty_lobby();
    /* A stale takeback goes on to play.c, which says so and shows the new board. */
    if (!service_check(&session->stored.match, &lobby, TERMINAL_OPTIONS, &takeback, error) &&
        error->kind != ERROR_STALE) {
        complain(error);
        return true;
    }
    bool needs_consent = kind_in_session(session, other_seat(takeback.seat)) == SEAT_PERSON;
    return (needs_consent &&
            !is_confirmed(dialogue, "This takes back a move of each player. Do both agree?")) ||
           choose(dialogue, COMMAND_TAKEBACK);
}

static bool list_moves(Dialogue *dialogue, Error *error) {
    Text text = {0};
    write_move_list(&dialogue->table, &text);
    return print_text(&text, error);
}

static bool show_board(Dialogue *dialogue, Error *error) {
    return narrate_game(dialogue->session, error) &&
           show_turn(dialogue->session, &dialogue->table, error) && flush_output(error);
}

/* It ends on the real board, so that nobody chooses a move while looking at a made-up one. */
static bool show_hint(Dialogue *dialogue, Error *error) {
    const Record *record = &dialogue->record;
    Prompt *prompt = &dialogue->session->prompt;
    if (!has_hint(dialogue)) {
        return true;
    }
    bool is_whole = false;
    if (!show_scenes(record, record->move_count, &dialogue->hint.hint.explanation, prompt,
                     &is_whole, error)) {
        return false;
    }
    if (is_whole) {
        prompt_read(prompt, "Enter goes back to your game> ", &(Span){0});
    }
    return show_board(dialogue, error);
}

static bool show_rules(Dialogue *dialogue, Error *error) {
    Text text = {0};
    write_how_to_play(dialogue->table.rules, &text);
    return print_text(&text, error);
}

static bool resign(Dialogue *dialogue, Error *error) {
    (void)error;
    return !is_confirmed(dialogue, "Give up this game?") || choose(dialogue, COMMAND_RESIGN);
}

static bool quit(Dialogue *dialogue, Error *error) {
    (void)error;
    dialogue->chosen = dialogue->choice.quits = true;
    return true;
}

static const struct {
    const char *word;
    const char *alias;
    Reply *reply;
    const char *help;
    bool ends_turn;
} prompt_commands[] = {
    {"hint", "hint", give_hint, "suggests a move, and says why", false},
    {"show", "show me", show_hint, "plays the hint's key moves on the board", false},
    {"details", "why", give_details, "gives the evidence for the hint", false},
    {"undo", "takeback", undo, "takes back your last move, and the reply", false},
    {"history", "history", list_history, "lists the moves so far", false},
    {"moves", "moves", list_moves, "lists your moves in full words", false},
    {"board", "board", show_board, "shows the board again", false},
    {"rules", "rules", show_rules, "explains the whole game", false},
    {"help", "?", give_help, "shows this list", false},
    {"resign", "resign", resign, "gives up this game, as a loss", true},
    {"quit", "exit", quit, "leaves, to resume later; every move is already saved", true},
};

static bool give_help(Dialogue *dialogue, Error *error) {
    (void)dialogue;
    Text text = {0};
    add_wrapped(&text, "Type a move's number, its name such as 'steal c', or a name on the board "
                       "such as 'conquer Reno'. Tab completes a move. Try one "
                       "that is not listed to learn why. These do not cost your turn:");
    for (size_t i = 0; i < COUNT_OF(prompt_commands); i++) {
        text_add(&text, prompt_commands[i].ends_turn && !prompt_commands[i - 1].ends_turn
                            ? "To stop playing:\n"
                            : "");
        text_addf(&text, "  " BOLD "%-8s" PLAIN "%s\n", prompt_commands[i].word,
                  prompt_commands[i].help);
    }
    return print_text(&text, error);
}

static void offer_completions(Dialogue *dialogue) {
    Prompt *prompt = &dialogue->session->prompt;
    prompt->completion_count = 0;
    for (MoveSet moves = dialogue->legal; moves;) {
        prompt->completions[prompt->completion_count++] =
            move_name(dialogue->table.rules, moves_take(&moves));
    }
    for (size_t i = 0; i < COUNT_OF(prompt_commands); i++) {
        prompt->completions[prompt->completion_count++] = prompt_commands[i].word;
    }
}

/* The prompt command that the line is a typo of, or null. A line that is nearer to a legal move
 * gives null. */
static const char *mistyped_command(const Dialogue *dialogue, Span line) {
    const Prompt *prompt = &dialogue->session->prompt;
    Spelling spelling = {.typed = line};
    for (size_t i = 0; i < prompt->completion_count; i++) {
        spelling_offer(&spelling, prompt->completions[i]);
    }
    bool near = spelling.nearest && spelling.distance <= SPELLING_ONE_TYPO;
    return near && move_read(dialogue->table.rules, span_of(spelling.nearest)) == MOVE_NONE
               ? spelling.nearest
               : NULL;
}

static bool read_move(const Dialogue *dialogue, Span line, Move *move, Error *error) {
    const char *command = mistyped_command(dialogue, line);
    if (command && !names_a_move(&dialogue->table, line)) {
        return refuse(error, "'%.*s' is not a move; did you mean %s?", SPAN_QUOTE(line), command);
    }
    return menu_move_read(&dialogue->table, line, move, error);
}

static bool confirm_move(Dialogue *dialogue, Move move, Error *error) {
    const Table *table = &dialogue->table;
    Offer offer = move_offer(table->rules, &table->position, move);
    Text caution = {0};
    if (dialogue->session->prompt.is_person) {
        write_caution(table, &offer, &caution);
    }
    bool is_risky = caution.length > 0;
    if (!print_paragraph(RED, &caution, error)) {
        return false;
    }
    dialogue->choice.command.move = move;
    return (is_risky && !is_confirmed(dialogue, offer_loses_fight(&offer) ? "Attack anyway?"
                                                                          : "Play it anyway?")) ||
           choose(dialogue, COMMAND_MOVE);
}

static bool answer(Dialogue *dialogue, Span line, Error *error) {
    for (size_t i = 0; i < COUNT_OF(prompt_commands); i++) {
        if (span_is(line, prompt_commands[i].word) || span_is(line, prompt_commands[i].alias)) {
            return prompt_commands[i].reply(dialogue, error);
        }
    }
    Move move = MOVE_NONE;
    Error refusal;
    if (!read_move(dialogue, line, &move, &refusal)) {
        complain(&refusal);
        return true;
    }
    return confirm_move(dialogue, move, error);
}

/* The clock in the prompt shows the time when the prompt appeared, and does not count down. */
static void write_label(const Dialogue *dialogue, Text *label) {
    const Record *record = &dialogue->record;
    unsigned mover = position_mover(&dialogue->table.position);
    double deadline = dialogue->session->prompt.deadline;
    text_clear(label);
    add_clipped(label, dialogue->table.players[mover].name, 24);
    text_addf(label, " (%c)", mob_letter(mover));
    if (record->times) {
        text_add(label, ", ");
        write_time(deadline > 0 ? (uint32_t)(1000 * fmax(0, deadline - clock_seconds()))
                                : record_time_left(record, record->move_count, mover),
                   label);
        text_add(label, " against ");
        write_time(record_time_left(record, record->move_count, mover ^ 1), label);
    }
    text_add(label, ", your move> ");
}

static bool converse(Dialogue *dialogue, Error *error) {
    Text label = {0};
    offer_completions(dialogue);
    bool ok = show_board(dialogue, error);
    while (ok && !dialogue->chosen) {
        Span line;
        dialogue->session->moves_in_view = 0;
        write_label(dialogue, &label);
        if (!prompt_read(&dialogue->session->prompt, text_string(&label), &line)) {
            ok = quit(dialogue, error);
        } else if (line.length > 0) {
            ok = answer(dialogue, line, error) && flush_output(error);
        }
    }
    text_free(&label);
    return ok;
}

bool ask_choice(Session *session, Choice *choice, Error *error) {
    const Match *match = &session->stored.match;
    Dialogue dialogue = {.session = session,
                         .choice = *choice,
                         .record = match_record(match, match->game_count - 1),
                         .legal = legal_moves(match->rules, &match->position)};
    Times times = dialogue.record.times ? *dialogue.record.times : (Times){0};
    /* A hint reloads the match, which may reallocate its times. */
    dialogue.record.times = dialogue.record.times ? &times : NULL;
    bool ok = succeeded(record_table(&dialogue.record, dialogue.record.move_count, &dialogue.table),
                        error) &&
              converse(&dialogue, error);
    *choice = dialogue.choice;
    text_free(&dialogue.hint.reason);
    table_free(&dialogue.table);
    return ok;
}
