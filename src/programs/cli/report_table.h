/* The balance report for a terminal. */
#pragma once

#include "balance/report.h"

void write_report_table(const Report *report, Text *text);
