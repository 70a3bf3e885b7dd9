/* Finding the tools and libraries that submissions may use. */
#pragma once

#include "support/text.h"

/* Adds a line with the installation prefix of each language's tools, as the user's PATH finds them.
 * The programs on PATH are often only shims, as with pyenv and rustup, so each tool is asked where
 * it really lives. A tool that is missing adds nothing. */
void find_toolchains(Text *prefixes);

/* Adds two lines: the prefix that `pip install --user` installs into, and its folder of packages.
 * Adds nothing without Python. */
void find_user_packages(Text *folders);

/* Adds the path of the folder with libunderboss-rules and the Python package without its engine, if
 * there is one beside the program. */
void find_kit(Text *path);
