#include "channel.h"

/* Calls a method of the process, unless an earlier call has raised. */
#define CALL(channel, ...)                                                                         \
    (PyErr_Occurred() ? NULL                                                                       \
                      : PyObject_CallMethod(((PythonChannel *)(channel))->process, __VA_ARGS__))

/* Two exceptions are ordinary answers. Any other stays set. */
static PipeResult result_of_exception(void) {
    PipeResult result = PyErr_ExceptionMatches(PyExc_TimeoutError)      ? PIPE_LATE
                        : PyErr_ExceptionMatches(PyExc_BrokenPipeError) ? PIPE_CLOSED
                                                                        : PIPE_INTERRUPTED;
    if (result != PIPE_INTERRUPTED) {
        PyErr_Clear();
    }
    return result;
}

/* Keeps `bytes` alive in `holder`, in place of what was there, and returns their contents. */
static Span hold(PyObject **holder, PyObject *bytes) {
    Py_XDECREF(*holder);
    *holder = bytes;
    char *start = NULL;
    Py_ssize_t length = 0;
    return bytes && PyBytes_AsStringAndSize(bytes, &start, &length) == 0
               ? (Span){start, (size_t)length}
               : span_of("");
}

static bool is_true(PyObject *answer) {
    bool result = answer == Py_True;
    Py_XDECREF(answer);
    return result;
}

static bool start(Channel *channel, Error *error) {
    Py_XDECREF(CALL(channel, "start", NULL));
    return !PyErr_Occurred() || fail(error, ERROR_SYSTEM, "interrupted");
}

static PipeResult send_text(Channel *channel, Span text, double seconds) {
    PyObject *bytes = PyBytes_FromStringAndSize(text.start, (Py_ssize_t)text.length);
    Py_XDECREF(CALL(channel, "send", "Od", bytes, seconds));
    Py_XDECREF(bytes);
    return PyErr_Occurred() ? result_of_exception() : PIPE_OK;
}

static PipeResult read_line(Channel *channel, Span *line) {
    *line = hold(&((PythonChannel *)channel)->line, CALL(channel, "read_line", NULL));
    return PyErr_Occurred() ? result_of_exception() : PIPE_OK;
}

static Clue find_clue(Channel *channel) {
    return is_true(CALL(channel, "is_mid_line", NULL))        ? LINE_UNFINISHED
           : is_true(CALL(channel, "has_unread_input", NULL)) ? INPUT_UNREAD
                                                              : NO_CLUE;
}

static void close_input(Channel *channel, double seconds) {
    Py_XDECREF(CALL(channel, "close_input", "d", seconds));
}

static Exit stop(Channel *channel, double seconds) {
    Exit exit = {.kind = FAULT_STOPPED};
    PyObject *answer = CALL(channel, "stop", "d", seconds);
    int had_started = 0;
    const char *words = NULL;
    if (answer && PyArg_ParseTuple(answer, "py", &had_started, &words)) {
        exit.kind = had_started ? FAULT_STOPPED : FAULT_START;
        JOIN_INTO(exit.words, words);
    }
    Py_XDECREF(answer);
    return exit;
}

static Span take_errors(Channel *channel) {
    return hold(&((PythonChannel *)channel)->errors, CALL(channel, "take_errors", NULL));
}

static double now(Channel *channel) {
    PyObject *answer = CALL(channel, "now", NULL);
    double seconds = answer ? PyFloat_AsDouble(answer) : 0;
    Py_XDECREF(answer);
    return seconds;
}

PythonChannel python_channel(PyObject *process) {
    return (PythonChannel){
        .channel = {start, send_text, read_line, find_clue, close_input, stop, take_errors, now},
        .process = Py_NewRef(process)};
}

void python_channel_free(PythonChannel *channel) {
    Py_DECREF(channel->process);
    Py_XDECREF(channel->line);
    Py_XDECREF(channel->errors);
}
