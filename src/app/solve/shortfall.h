/* What `solve` tells when it has found no way. */
#pragma once
#include "app/solve/effort.h"

/* Says on standard error why the effort's last search ended and how near it came, and draws it. */
void shortfall_report(const Effort *effort, const Level *level);
