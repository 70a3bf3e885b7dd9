/* The system calls that nothing in the sandbox may make. A bot needs none of them. Most reach large
 * parts of the kernel, in which a flaw could let a program out. */
#pragma once

#include <stdbool.h>

/* Leaves the filter open as `descriptor`, in the form that bubblewrap's --seccomp reads. False on a
 * system without seccomp. */
bool call_filter_open(int descriptor);
