/* Where this program is, so that it can start itself again. */
#pragma once

/* Call it first, with argv[0], which serves where there is no /proc. */
void own_path_find(const char *called);

const char *own_path(void);
