/* The balance report as one page. */
#pragma once

#include "balance/report.h"

void write_report_html(const Report *report, Text *html);
