// Restarts the firmware if it goes a second without a scan.
#pragma once

namespace watchdog {

void begin();
void feed();

}  // namespace watchdog
