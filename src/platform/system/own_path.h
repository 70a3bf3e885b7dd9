/* Where this program is, so that it can start itself again. */
#pragma once

/* Call this at startup with argv[0], which is used on systems without /proc. */
void own_path_find(const char *called);

const char *own_path(void);
